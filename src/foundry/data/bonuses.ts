import {
  ABILITIES,
  type Ability,
  attackBonuses,
  type Bonus,
  checkBonuses,
  type CheckName,
  readCheck,
  type Roller,
  type Statistics,
} from "../../core/index.js";
import { localize } from "../host/text.js";
import type { CreatureActor } from "./creature-data.js";
import { ArmorData } from "./item-data.js";
import { type ActionItem, dataOfItems } from "./item-kinds.js";
import { armorPenaltyOf, protectionsOf, sum } from "./statistics.js";
import { statusName } from "./statuses.js";
import type { Term } from "./working.js";

export const abilityName = (ability: Ability): string => localize(`FLEETFOOT.Ability.${ability}`);

export function statisticsOf(actor: CreatureActor): Statistics {
  const { abilities, saves, skills, armorClass, defenses } = actor.system;
  const armor = sum(dataOfItems(actor, ArmorData).map(({ equipped, armorBonus }) => (equipped ? armorBonus : 0)));
  const own = { abilities, saves, skills, defenses, ...protectionsOf(actor) };
  return { ...own, armorClass: armorClass + armor, armorPenalty: armorPenaltyOf(actor) };
}

export const rollerOf = (actor: CreatureActor): Roller => ({
  statistics: statisticsOf(actor),
  statuses: actor.statuses,
});

function labelOf(source: Bonus["source"]): string {
  if (source === "sprinting" || source === "grantsAdvantage") return statusName(source);
  if (source === "area") return localize("FLEETFOOT.Trial.Area");
  if (source === "bonus") return localize("FLEETFOOT.Working.Bonus");
  if (source === "armor") return localize("FLEETFOOT.Working.Armor");
  const ability = ABILITIES.find((each) => each === source);
  return ability ? abilityName(ability) : localize(`FLEETFOOT.Circumstance.${source}`);
}

export const termsOf = (bonuses: readonly Bonus[]): Term[] =>
  bonuses.map(({ source, value }) => ({ label: labelOf(source), value }));

export function checkName(check: CheckName): string {
  const { ability, skill, isSave } = readCheck(check);
  if (skill) return localize(`FLEETFOOT.Skill.${skill}`);
  return localize(isSave ? "FLEETFOOT.Check.Save" : "FLEETFOOT.Check.Ability", { ability: abilityName(ability) });
}

/** All that is added to the d20. */
export const checkTerms = (actor: CreatureActor, check: CheckName): Term[] =>
  termsOf(checkBonuses(rollerOf(actor), check));

/** All that is added to the d20, whoever the target is. */
export const attackTerms = (actor: CreatureActor, { system }: ActionItem): Term[] =>
  termsOf(attackBonuses(rollerOf(actor), system.attack));
