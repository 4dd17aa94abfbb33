import { localize } from "../host/text.js";
import type { ActionItem } from "./item-kinds.js";
import type { CreatureActor } from "./creature-data.js";
import { abilityModifier, armorPenaltyOf, sprintPenaltyOf, sum } from "./statistics.js";
import { hasStatus, statusName } from "./statuses.js";
import { ABILITIES, SKILL_ABILITIES, SKILLS, type Ability, type Skill } from "./vocabulary.js";
import type { Term } from "./working.js";

/** Something that a creature rolls a d20 for, other than an attack. */
export type Check = Ability | `${Ability}Save` | Skill;

export const CHECKS: Check[] = [...ABILITIES, ...ABILITIES.map((ability) => `${ability}Save` as const), ...SKILLS];

export const abilityName = (ability: Ability): string => localize(`FLEETFOOT.Ability.${ability}`);

export const totalOf = (terms: Term[]): number => sum(terms.map(({ value }) => value));

const abilityTerm = (actor: CreatureActor, ability: Ability): Term => ({
  label: abilityName(ability),
  value: abilityModifier(actor, ability),
});
const bonusTerm = (value: number): Term => ({ label: localize("FLEETFOOT.Working.Bonus"), value });
const sprintTerm = (actor: CreatureActor): Term => ({ label: statusName("sprinting"), value: sprintPenaltyOf(actor) });

function readCheck(check: Check) {
  const skill = SKILLS.find((each) => each === check);
  const ability = ABILITIES.find((each) => check.startsWith(each)) ?? SKILL_ABILITIES[skill ?? "athletics"];
  return { ability, skill, isSave: check.endsWith("Save") };
}

export function checkName(check: Check): string {
  const { ability, skill, isSave } = readCheck(check);
  if (skill) return localize(`FLEETFOOT.Skill.${skill}`);
  return localize(isSave ? "FLEETFOOT.Check.Save" : "FLEETFOOT.Check.Ability", { ability: abilityName(ability) });
}

/** All that is added to the d20. */
export function checkTerms(actor: CreatureActor, check: Check, { withoutArmor = false } = {}): Term[] {
  const { ability, skill, isSave } = readCheck(check);
  if (isSave) return [abilityTerm(actor, ability), bonusTerm(actor.system.saves[ability]), sprintTerm(actor)];
  if (!skill) return [abilityTerm(actor, ability)];
  const value = withoutArmor ? 0 : armorPenaltyOf(actor) * (hasStatus(actor, "sprinting") ? 2 : 1);
  return [
    abilityTerm(actor, ability),
    bonusTerm(actor.system.skills[skill]),
    { label: localize("FLEETFOOT.Working.Armor"), value },
  ];
}

/** All that is added to the d20, whoever the target is. */
export function attackTerms(actor: CreatureActor, actionItem: ActionItem): Term[] {
  const { ability, bonus } = actionItem.system.attack;
  return [...(ability ? [abilityTerm(actor, ability)] : []), bonusTerm(bonus), sprintTerm(actor)];
}
