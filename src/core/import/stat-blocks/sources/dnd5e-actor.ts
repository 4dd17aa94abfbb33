import { listAt, numberAt, textAt, valueAt } from "./records.js";

// dnd5e stores what a GM typed, and works out the totals when it loads. These work them out as it does.

export const modifierOf = (actor: unknown, ability: string): number =>
  Math.floor(((numberAt(actor, `system.abilities.${ability}.value`) ?? 10) - 10) / 2);

export const proficiencyOf = (actor: unknown): number =>
  Math.floor((Math.max(numberAt(actor, "system.details.cr") ?? 0, 1) + 7) / 4);

export const spellAbilityOf = (actor: unknown): string => textAt(actor, "system.attributes.spellcasting") || "int";

export const difficultyOf = (actor: unknown, ability: string): number =>
  8 + proficiencyOf(actor) + modifierOf(actor, ability);

/** A formula with its references to the actor filled in, and its numbers added up: "2d6 + @mod + 1" is "2d6 + 4". */
export function filledIn(formula: string, actor: unknown, modifier = 0): string {
  const filled = formula
    .slice(0, 200)
    .replace(/\[[^[\]]*\]/g, "")
    .replace(/@mod\b/g, String(modifier))
    .replace(/@(?:attributes\.)?prof\b/g, String(proficiencyOf(actor)))
    .replace(/@abilities\.(\w+)\.mod\b/g, (_, ability: string) => String(modifierOf(actor, ability)))
    .replace(/@abilities\.(\w+)\.dc\b/g, (_, ability: string) => String(difficultyOf(actor, ability)))
    .replace(/@attributes\.spell\.?dc\b/g, String(difficultyOf(actor, spellAbilityOf(actor))))
    .replace(/\s/g, "")
    .replace(/\+(?=[+-]|$)/g, "")
    .replaceAll("--", "+");
  if (!/^(?:[+-]?\d+(?:d\d+)?)(?:[+-]\d+(?:d\d+)?)*$/.test(filled)) return filled;
  const terms = filled.split(/(?=[+-])/);
  const sum = terms.reduce((total, term) => total + (Number(term) || 0), 0);
  const dice = terms
    .filter((term) => term.includes("d"))
    .join("")
    .replace(/^\+/, "");
  return dice ? `${dice}${sum ? ` ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}` : ""}` : String(sum);
}

export const bonusAt = (holder: unknown, path: string, actor: unknown): number =>
  Number(filledIn(textAt(holder, path), actor)) || 0;

/** Undefined where it comes from a formula that only dnd5e can work out. */
export function armorClassOf(actor: unknown): number | undefined {
  const calculation = textAt(actor, "system.attributes.ac.calc") || "flat";
  const flat = numberAt(actor, "system.attributes.ac.flat") ?? numberAt(actor, "system.attributes.ac.value");
  if (calculation === "flat") return flat;

  const worn = listAt(actor, "items").filter(
    (item) => textAt(item, "type") === "equipment" && valueAt(item, "system.equipped"),
  );
  const kindOf = (item: unknown) => textAt(item, "system.type.value") || textAt(item, "system.armor.type");
  const valueOf = (item: unknown) =>
    (numberAt(item, "system.armor.value") ?? 0) + (numberAt(item, "system.armor.magicalBonus") ?? 0);
  const armor = worn.find((item) => ["light", "medium", "heavy", "natural"].includes(kindOf(item)));
  const dexterity = modifierOf(actor, "dex");
  const allowed = kindOf(armor) === "heavy" ? 0 : Math.min(dexterity, numberAt(armor, "system.armor.dex") ?? Infinity);
  const base = new Map([
    ["natural", flat],
    ["default", (armor ? valueOf(armor) : 10) + allowed],
    ["mage", 13 + dexterity],
    ["draconic", 13 + dexterity],
    ["unarmoredMonk", 10 + dexterity + modifierOf(actor, "wis")],
    ["unarmoredBarb", 10 + dexterity + modifierOf(actor, "con")],
  ]).get(calculation);
  return base === undefined ? undefined : base + valueOf(worn.find((item) => kindOf(item) === "shield"));
}
