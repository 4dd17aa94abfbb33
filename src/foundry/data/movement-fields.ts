import {
  FEET,
  type SchemaOf,
  numberField,
  type Numeric,
  optionalNumberField,
  type OptionalNumeric,
  recordOf,
} from "./fields.js";
import { listField } from "./protections-field.js";
import { type Knack, KNACKS, type Speed, SPEEDS } from "./vocabulary.js";

const { fields } = foundry.data;

/** The traits that are distances. */
export const MEASURED_TRAITS = ["flightCeiling", "laboredFlight", "reach"] as const;

export type SpeedsField = SchemaOf<Record<Speed, Numeric>>;
export type TraitsField = SchemaOf<
  Record<Knack, foundry.data.fields.BooleanField> &
    Record<(typeof MEASURED_TRAITS)[number], OptionalNumeric> & { homeGround: ReturnType<typeof listField> }
>;

export const groundsIn = (list: string): string[] => [
  ...new Set(
    list
      .toLowerCase()
      .split(/[,;]/)
      .map((word) => word.trim())
      .filter(Boolean),
  ),
];

const booleanField = () => new fields.BooleanField();

/** Speeds in feet. 0 means that the creature lacks that speed. */
export const speedsField = (walk: number): SpeedsField =>
  new fields.SchemaField(recordOf(SPEEDS, (speed) => numberField(speed === "walk" ? walk : 0, FEET)));

export const traitsField = (): TraitsField =>
  new fields.SchemaField({
    ...recordOf(KNACKS, booleanField),
    /** Low flight: the most feet above the surface. */
    flightCeiling: optionalNumberField(FEET),
    /** The fly speed that the creature has for a turn when it spends its action on it. */
    laboredFlight: optionalNumberField(FEET),
    reach: optionalNumberField(FEET),
    /** Kinds of ground, such as "web, ice". */
    homeGround: listField(),
  });
