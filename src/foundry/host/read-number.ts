const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)$/;
/** Only these, since "20/60" and "4/8" are a weapon's two ranges. */
const FRACTION = /^(?:(\d+)\s+)?(1\/[2348]|2\/3|3\/4)$/;
/** A thousand to some, and one to others. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;

function readUnsigned(text: string): number | undefined {
  if (DECIMAL.test(text)) return AMBIGUOUS.test(text) ? undefined : Number(text.replace(",", "."));
  const [, whole = "0", fraction] = FRACTION.exec(text) ?? [];
  const [numerator, denominator] = fraction?.split("/").map(Number) ?? [];
  return fraction ? Number(whole) + numerator / denominator : undefined;
}

export interface TypedNumber {
  value: number;
  hasSign: boolean;
}

/** A number as people type one: "7.5", "7,5", "2 1/2", "−10", or "30 ft" if that is the unit. Otherwise undefined. */
export function readNumber(typed: string, unit = ""): TypedNumber | undefined {
  const text = typed.trim().toLowerCase();
  const bare = unit && text.endsWith(unit.toLowerCase()) ? text.slice(0, -unit.length) : text;
  const sign = /^[+\-−–]/.exec(bare)?.[0] ?? "";
  const size = readUnsigned(bare.slice(sign.length).trim());
  if (size === undefined) return undefined;
  return { value: sign === "" || sign === "+" ? size : 0 - size, hasSign: sign !== "" };
}
