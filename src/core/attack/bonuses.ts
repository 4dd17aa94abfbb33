import { ABILITIES, SKILLS, type Ability, type Skill } from "../creature/abilities.js";
import type { Status } from "../creature/statuses.js";
import type { Circumstance } from "./circumstances.js";
import type { Defense, Protections } from "./damage.js";

/** The numbers of a creature that its rolls need. */
export interface Statistics extends Protections {
  readonly abilities: Readonly<Record<Ability, number>>;
  /** Added to the ability's modifier. */
  readonly saves: Readonly<Record<Ability, number>>;
  readonly skills: Readonly<Record<Skill, number>>;
  /** With worn armor. */
  readonly armorClass: number;
  readonly defenses?: Readonly<Record<Exclude<Defense, "armorClass">, number>>;
  /** 0 or negative. */
  readonly armorPenalty: number;
}

/** A creature as it rolls, or is rolled against. */
export interface Roller {
  readonly statistics: Statistics;
  readonly statuses: { has(status: Status): boolean };
}

/** One term of what is added to a d20. */
export interface Bonus {
  readonly source: Ability | "bonus" | "armor" | "area" | "sprinting" | "grantsAdvantage" | "cover" | Circumstance;
  readonly value: number;
}

/** Something that a creature rolls a d20 for, other than an attack. */
export type CheckName = Ability | `${Ability}Save` | Skill;
export const CHECK_NAMES: readonly CheckName[] = [
  ...ABILITIES,
  ...ABILITIES.map((ability) => `${ability}Save` as const),
  ...SKILLS,
];

const SKILL_ABILITIES: Record<Skill, Ability> = {
  athletics: "strength",
  acrobatics: "dexterity",
  endurance: "constitution",
};
const SPRINT_PENALTY = -2;
const GRANTED_ADVANTAGE = 2;

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const totalOf = (terms: readonly { readonly value: number }[]): number =>
  terms.reduce((total, { value }) => total + value, 0);

const abilityBonus = ({ statistics }: Roller, ability: Ability): Bonus => ({
  source: ability,
  value: modifierOf(statistics.abilities[ability]),
});

const sprintBonus = ({ statuses }: Roller): Bonus => ({
  source: "sprinting",
  value: statuses.has("sprinting") ? SPRINT_PENALTY : 0,
});

export function readCheck(check: CheckName): { ability: Ability; skill?: Skill; isSave: boolean } {
  const skill = SKILLS.find((each) => each === check);
  const ability = ABILITIES.find((each) => check.startsWith(each)) ?? SKILL_ABILITIES[skill ?? "athletics"];
  return { ability, skill, isSave: check.endsWith("Save") };
}

export function checkBonuses(roller: Roller, check: CheckName, { withoutArmor = false } = {}): Bonus[] {
  const { ability, skill, isSave } = readCheck(check);
  const { saves, skills, armorPenalty } = roller.statistics;
  const base = abilityBonus(roller, ability);
  if (isSave) return [base, { source: "bonus", value: saves[ability] }, sprintBonus(roller)];
  if (!skill) return [base];
  const armor = withoutArmor ? 0 : armorPenalty * (roller.statuses.has("sprinting") ? 2 : 1);
  return [base, { source: "bonus", value: skills[skill] }, { source: "armor", value: armor }];
}

export function attackBonuses(
  attacker: Roller,
  { ability, bonus }: { readonly ability: Ability | ""; readonly bonus: number },
  target?: Roller,
): Bonus[] {
  return [
    ...(ability ? [abilityBonus(attacker, ability)] : []),
    { source: "bonus", value: bonus },
    sprintBonus(attacker),
    { source: "grantsAdvantage", value: target?.statuses.has("grantsAdvantage") ? GRANTED_ADVANTAGE : 0 },
  ];
}

/** A creature that lacks a defense is attacked at its armor class. */
export function defenseOf(roller: Roller, defense: Defense = "armorClass"): number {
  const { armorClass, defenses } = roller.statistics;
  return ((defense === "armorClass" ? undefined : defenses?.[defense]) ?? armorClass) + sprintBonus(roller).value;
}
