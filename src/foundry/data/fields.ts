import { isWithin, type Limits } from "../host/limits.js";
import { DATA_VERSION } from "../host/system.js";

const { fields } = foundry.data;

export type Numeric = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type OptionalNumeric = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type ChoiceField<Value extends string> = foundry.data.fields.StringField<
  { required: true; blank: boolean; initial: Value; choices: Value[] },
  Value | null | undefined,
  Value,
  Value
>;
export type SchemaOf<Schema extends foundry.data.fields.DataSchema> = foundry.data.fields.SchemaField<Schema>;

export const BONUS: Limits = { min: -100, max: 100 };
export const DIFFICULTY: Limits = { min: 0, max: 100 };
export const RANK_MODIFIER: Limits = { min: -20, max: 20 };
export const FEET: Limits = { min: 0, max: 10_000, fractional: true, inFeet: true };
export const FEET_BONUS: Limits = { ...FEET, min: -FEET.max };

const limitsByField = new WeakMap<object, Limits>();

export const limitsOf = (field: object): Limits | undefined => limitsByField.get(field);

// Foundry's own `min`, `max` and `integer` would clamp and round nonsense in silence; a validator refuses it.
const refusingOutside = (limits: Limits) => ({
  validate: (value: unknown) => isWithin(value, limits),
  validationError: `must be a ${limits.fractional ? "" : "whole "}number from ${limits.min} to ${limits.max}`,
});

/** An effect, unlike a user, is not refused for going too far: a plain field keeps its result within the limits. */
function limit(field: { applyChange: unknown }, limits: Limits): void {
  const clamping = new fields.NumberField({ min: limits.min, max: limits.max, integer: !limits.fractional });
  field.applyChange = (...change: Parameters<typeof clamping.applyChange>) => {
    // Not every version of Foundry cleans the result itself.
    const result = clamping.applyChange(...change);
    return typeof result === "number" ? clamping.clean(result) : result;
  };
  limitsByField.set(field, limits);
}

export function numberField(initial: number, limits: Limits): Numeric {
  const options = { required: true, nullable: false, initial, ...refusingOutside(limits) } as const;
  const field: Numeric = new fields.NumberField<Numeric["options"]>(options);
  limit(field, limits);
  return field;
}

/** A number that may be left blank, which is stored as null. */
export function optionalNumberField(limits: Limits): OptionalNumeric {
  const options = { required: true, nullable: true, initial: null, ...refusingOutside(limits) } as const;
  const field: OptionalNumeric = new fields.NumberField<OptionalNumeric["options"]>(options);
  limit(field, limits);
  return field;
}

/** One of `choices`, which include "" where the field may be left blank. */
export function choiceField<const Value extends string>(
  choices: readonly Value[],
  initial: Value,
): ChoiceField<NoInfer<Value>> {
  const blank = choices.some((choice) => choice === "");
  return new fields.StringField({ required: true, blank, initial, choices: [...choices] });
}

export const versionField = (): Numeric => numberField(DATA_VERSION, { min: 1, max: Number.MAX_SAFE_INTEGER });

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
