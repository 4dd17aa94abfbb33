import { ABILITIES } from "../../../creature/abilities.js";
import { DAMAGE_TYPES } from "../../../creature/damage-types.js";
import { SIZES } from "../../../creature/size.js";
import { AMOUNT, UNIT } from "../distance.js";

// The sources of patterns that phrases are made of. They meet text in lower case, as `wordingOf` gives it.
export const r = String.raw;

const DIE = r`\d{1,3}d[1-9]\d{0,2}`;
export const DICE = r`${DIE}(?: ?(?:[+-]|plus) ?(?:${DIE}|\d{1,3}(?! ?[\d(d]\d))){0,4}`;
/** "7 (1d8 + 3)", "(1d8 + 3)" or "1d8 + 3". */
export const ROLLED = r`(?:(?:\d{1,4} ?)?[([] ?${DICE} ?[)\]]|${DICE})`;
export const QUANTITY = r`(?:${ROLLED}|\d{1,4}(?: \([\d +-]{1,9}\))?)`;

const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
export const TYPES = r`${TYPE}(?:(?:,? (?:or|and) |, |/)${TYPE}){0,12}`;

export const ABILITY = `(?:${ABILITIES.join("|")}|str|dex|con|int|wis|cha)`;
export const SIZE = `(?:${SIZES.join("|")})`;
export const BONUS = r`[+-] ?\d{1,2}\b`;
export const SAVE = r`sav(?:ing throws?|ing|es?)\b`;

/** A number with its unit. */
export const LENGTH = r`${AMOUNT} ?(?:${UNIT})`;
/** Fourth edition may leave the squares unsaid. */
export const DISTANCE = r`${AMOUNT}(?: ?(?:${UNIT}))?`;

export const TARGET_NOUN = r`(?:targets?|creatures?|victims?|attackers?|enem(?:y|ies)|foes?|opponents?|characters?|humanoids?)`;
export const THE_TARGET = r`(?:(?:the|that|each|a) ${TARGET_NOUN}|it|them)`;
/** A short noun phrase, such as "the young red dragon". */
export const SOMEONE = r`[^ ,;:()]{1,30}(?: [^ ,;:()]{1,30}){0,4}?`;
