export interface Limits {
  min: number;
  max: number;
  /** Whether fractions are allowed. */
  fractional?: boolean;
  /** Whether it is a distance, which sheets show in the unit of play. */
  inFeet?: boolean;
}

export const isWithin = (value: unknown, { min, max, fractional }: Limits): boolean =>
  typeof value === "number" && value >= min && value <= max && (fractional === true || Number.isInteger(value));
