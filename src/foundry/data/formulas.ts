import { DAMAGE_TYPES, type DamageType, meanOf } from "../../core/index.js";
import { type ChoiceField, choiceField } from "./fields.js";
import { ABILITIES } from "./vocabulary.js";

const { fields } = foundry.data;

export const LONGEST_FORMULA = 200;
/** Foundry refuses to roll more than 999 dice at once, but only when they are rolled. */
const TOO_MANY_DICE = /\d{4}d/i;

const withoutModifiers = (text: string) => text.replace(new RegExp(`@(${ABILITIES.join("|")})\\b`, "g"), "0");

/** Dice and numbers, with `@strength` and the like for the user's ability modifiers. */
export function isFormula(text: unknown): boolean {
  if (typeof text !== "string" || text.length > LONGEST_FORMULA || TOO_MANY_DICE.test(text)) return false;
  const plain = withoutModifiers(text);
  return text === "" || (!plain.includes("@") && foundry.dice.Roll.validate(plain));
}

/** A die with no faces, no dice, or a division by 0. */
const NOTHING_TO_ROLL = /d0+(?!\d)|(?<![\d.])0+d|\/\s*0+(?![\d.])/i;

/** What a user may type. Stored formulas are held only to `isFormula`, so that an item with "1d0" still opens. */
export const isRollable = (text: string): boolean => isFormula(text) && !NOTHING_TO_ROLL.test(text);

/** The harm of a zone or an aura is a plain sum, since routes weigh it without rolling. */
export const isZoneHarm = (text: string): boolean => text === "" || !Number.isNaN(meanOf(withoutModifiers(text)));

const FORMULA_RULE = { validate: isFormula, validationError: "must be a dice formula" };

export const formulaField = (): foundry.data.fields.StringField<{ required: true }> =>
  new fields.StringField<{ required: true }>({ required: true, ...FORMULA_RULE });

export const damageTypeField = (): ChoiceField<"" | DamageType> => choiceField(["", ...DAMAGE_TYPES], "");
