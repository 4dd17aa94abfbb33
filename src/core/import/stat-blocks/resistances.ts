import { conditionNamed, damageTypeNamed } from "./effects.js";
import type { StatBlock } from "./stat-block.js";

export type ResistanceField = "immunities" | "resistances" | "vulnerabilities";

const PHYSICAL = /\b(?:bludgeoning|piercing|slashing)\b/;
const CONDITIONAL = /\b(?:from|while|when|if|except|unless|that|against|nonmagical|non-magical|magical|by)\b/;

/** Adds a list such as "cold; bludgeoning and piercing from nonmagical attacks". False if some of it is left. */
export function readResistances(creature: StatBlock, field: ResistanceField, value: string): boolean {
  let isWhole = true;
  for (const group of value.toLowerCase().split(";")) {
    const items = group.split(/,? (?:and|or) |,/).map((item) => item.replace(/\.$/, "").trim());
    const limited = items.findIndex((item) => CONDITIONAL.test(item));
    // A condition covers its whole group, but one on weapons' damage reaches back only over the weapons' types.
    const isOnWeapons = limited >= 0 && PHYSICAL.test(items[limited]) && !/\b(?:while|when|if)\b/.test(group);
    const free = limited < 0 ? items : items.slice(0, isOnWeapons ? items.findIndex((item) => PHYSICAL.test(item)) : 0);
    isWhole &&= limited < 0;

    // "Acid, cold, fire 15" has one amount for all. Beside several amounts, a type without one is not understood.
    const amounts = group.match(/\d+/g) ?? [];
    const shared = amounts.length === 1 ? amounts[0] : undefined;

    for (const item of free.filter(Boolean)) {
      const [, before, word = "", after] = /^(?:(\d{1,3}) )?([a-z]+)(?: damage)?(?: (\d{1,3}))?$/.exec(item) ?? [];
      const [type, condition, amount] = [damageTypeNamed(word), conditionNamed(word), before ?? after ?? shared];
      if (field === "immunities" && type) creature.immunities.push(type);
      else if (field === "immunities" && condition) creature.conditionImmunities.push(condition);
      else if (field !== "immunities" && (type ?? word === "all") && (amount ?? amounts.length === 0)) {
        creature[field].push({ type: type ?? "all", ...(amount && { amount: Number(amount) }) });
      } else isWhole = false;
    }
  }
  return isWhole;
}
