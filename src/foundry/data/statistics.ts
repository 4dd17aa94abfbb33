import { modifierOf } from "../../core/index.js";
import type { CreatureActor } from "./creature-data.js";
import { recordOf } from "./fields.js";
import { ArmorData, FeatureData, WeaponData } from "./item-data.js";
import { dataOfItems } from "./item-kinds.js";
import { groundsIn } from "./movement-fields.js";
import { type Protection, PROTECTIONS, readList, type Susceptibilities } from "./protections-field.js";
import { ABILITIES, type Ability, type Knack, KNACKS, type Speed, SPEEDS } from "./vocabulary.js";

// These are worked out on demand, not in `prepareDerivedData`, so that they see effects of either of 14's phases.

export type Traits = Record<Knack, boolean> & {
  flightCeiling?: number;
  laboredFlight?: number;
  reach?: number;
  homeGround: string[];
};

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function largest(values: (number | null)[]): number | undefined {
  const numbers = values.filter((value) => value !== null);
  return numbers.length > 0 ? Math.max(...numbers) : undefined;
}

const wornArmor = (actor: CreatureActor) => dataOfItems(actor, ArmorData).filter((armor) => armor.equipped);
const featuresOf = (actor: CreatureActor) => dataOfItems(actor, FeatureData);

const modifierTotal = (actor: CreatureActor, modifier: "speedBonus" | "rankModifier") =>
  sum([actor.system, ...wornArmor(actor), ...featuresOf(actor)].map((source) => source[modifier]));

export const abilityModifier = (actor: CreatureActor, ability: Ability): number =>
  modifierOf(actor.system.abilities[ability]);

/** The data for `@strength` and the like in a formula. */
export const modifiersOf = (actor: CreatureActor): Record<Ability, number> =>
  recordOf(ABILITIES, (ability) => abilityModifier(actor, ability));

/** What the sheet, effects, armor and features add to the Personal rank. */
export const rankModifierOf = (actor: CreatureActor): number => modifierTotal(actor, "rankModifier");

function speedChangeOf(actor: CreatureActor): (feet: number) => number {
  const bonus = modifierTotal(actor, "speedBonus");
  return (feet) => Math.max(0, (feet + bonus) * actor.system.speedFactor);
}

/** Each speed that the creature has, in feet, with features, armor and effects. One that was slowed to 0 is listed. */
export function speedsOf(actor: CreatureActor): Partial<Record<Speed, number>> {
  const change = speedChangeOf(actor);
  const speeds: Partial<Record<Speed, number>> = {};
  for (const speed of SPEEDS) {
    const feet = actor.system.speeds[speed];
    if (feet > 0) speeds[speed] = change(feet);
  }
  return speeds;
}

/** How far the creature strikes with the longest of these weapons, or with none. Undefined for its size's reach. */
export const reachWith = (actor: CreatureActor, weapons: WeaponData[]): number | undefined =>
  largest([actor.system.traits, ...weapons].map(({ reach }) => reach));

const isMelee = ({ range, thrown, area }: WeaponData) => area.shape === "" && (range === null || thrown);

/** The creature's traits, with those of its features and the reach of its equipped melee weapons. */
export function traitsOf(actor: CreatureActor): Traits {
  const { flightCeiling, laboredFlight, ...traits } = actor.system.traits;
  const weapons = dataOfItems(actor, WeaponData).filter((weapon) => weapon.equipped && isMelee(weapon));
  return {
    ...recordOf(KNACKS, (knack) => traits[knack]),
    flightCeiling: flightCeiling ?? undefined,
    laboredFlight: laboredFlight ? speedChangeOf(actor)(laboredFlight) : undefined,
    reach: reachWith(actor, weapons),
    homeGround: groundsIn(traits.homeGround),
  };
}

/** The check penalty of worn armor, 0 or negative, before a sprint doubles it. */
export const armorPenaltyOf = (actor: CreatureActor): number => sum(wornArmor(actor).map((worn) => worn.checkPenalty));

/** What the creature resists, is vulnerable to and is immune to, less any entry of an effect's that cannot be read. */
export const protectionsOf = ({ system }: CreatureActor): Record<Protection, Susceptibilities> =>
  recordOf(PROTECTIONS, (list) => readList(String(system[list])).entries);
