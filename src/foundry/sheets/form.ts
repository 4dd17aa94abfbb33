import { limitsOf } from "../data/fields.js";
import { PROTECTIONS } from "../data/protections-field.js";
import { unitOf } from "../fight/units.js";
import { localize } from "../host/text.js";

const { fields } = foundry.data;

/** What `templates/actors/field.hbs` draws. */
export interface FieldView {
  id: string;
  name: string;
  label: string;
  hint?: string;
  value: unknown;
  type: "number" | "checkbox" | "select" | "text";
  choices?: { value: string; label: string; isSelected: boolean }[];
  min?: number;
  max?: number;
  isFractional?: boolean;
  isRequired?: boolean;
  isFormula?: boolean;
  isZoneHarm?: boolean;
  isList?: boolean;
  /** It takes words for kinds of ground. */
  grounds?: "one" | "many";
  unit?: string;
  feetPerUnit?: number;
}

export interface FieldGroup {
  legend: string;
  fields: FieldView[];
  /** The list of what an item does follows this group. */
  hasLines?: boolean;
  lines?: object[];
}

interface Model {
  schema: { getField(path: string): unknown };
  _source: object;
}

const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

export const inSheetUnits = (feet: number): number => rounded(feet / unitOf().feet, 4);

export const sheetDistance = (feet: number): string => unitOf().text(feet);

/** The language file names each choice under the kind of thing that it is. */
function choiceLabel(path: string, value: string): string {
  const own = `FLEETFOOT.Option.${path.replace(/^aura\./, "").split(".")[0]}.${value || "none"}`;
  if (game.i18n.has(own)) return localize(own);
  if (value === "") return localize("FLEETFOOT.Sheet.None");
  if (path.endsWith("ability")) return localize(`FLEETFOOT.Ability.${value}`);
  if (/damageType$/i.test(path)) return localize(`FLEETFOOT.DamageType.${value}`);
  if (path === "attack.defense") return localize(`FLEETFOOT.Defense.${value}`);
  if (path.endsWith("status")) return localize(`FLEETFOOT.Status.${value}`);
  return localize(path === "size" ? `FLEETFOOT.Size.${value}` : `FLEETFOOT.Choice.${value}`);
}

function controlFor(field: unknown, path: string, value: unknown): Pick<FieldView, "type"> & Partial<FieldView> {
  if (field instanceof fields.BooleanField) return { type: "checkbox" };
  if (field instanceof fields.StringField) {
    if (PROTECTIONS.some((list) => list === path)) return { type: "text", isList: true };
    if (/ground$/i.test(path)) return { type: "text", grounds: path === "ground" ? "one" : "many" };
    if (!field.choices) return { type: "text", isFormula: path !== "uses.pool", isZoneHarm: path === "aura.dice" };
    const choices = Object.values(field.choices).map(String);
    return {
      type: "select",
      choices: choices.map((each) => ({ value: each, label: choiceLabel(path, each), isSelected: each === value })),
    };
  }
  const limits = field instanceof fields.NumberField && limitsOf(field);
  if (!limits) throw new Error(`A sheet cannot show the field "${path}".`);
  const number = { type: "number", isFractional: limits.fractional, isRequired: !field.nullable } as const;
  if (!limits.inFeet) return { ...number, min: limits.min, max: limits.max };
  const { feet, label } = unitOf();
  const [min, max] = [limits.min, limits.max].map(inSheetUnits);
  return {
    ...number,
    min,
    max,
    unit: label,
    feetPerUnit: feet,
    value: typeof value === "number" ? inSheetUnits(value) : "",
  };
}

export const without = (field: FieldView, choice: string): FieldView => ({
  ...field,
  choices: field.choices?.filter(({ value }) => value !== choice),
});

/** Inputs show what is stored, not what effects have made of it, or saving the form would apply them twice. */
export function fieldOf(
  sheetId: string,
  model: Model,
  path: string,
  { name, key } = { name: path, key: path },
): FieldView {
  const value = foundry.utils.getProperty(model._source, path);
  const hint = `FLEETFOOT.Hint.${key}`;
  return {
    id: `${sheetId}-${name.replaceAll(".", "-")}`,
    name: `system.${name}`,
    label: localize(`FLEETFOOT.Field.${key}`),
    hint: game.i18n.has(hint) ? localize(hint) : undefined,
    value,
    ...controlFor(model.schema.getField(path), path, value),
  };
}
