import type { Ability, Skill } from "../../core/creature/abilities.js";

export { ABILITIES, SKILLS, type Ability, type Skill } from "../../core/creature/abilities.js";
export { SPEEDS, type Speed } from "../../core/creature/creature.js";

export const SKILL_ABILITIES: Record<Skill, Ability> = {
  athletics: "strength",
  acrobatics: "dexterity",
  endurance: "constitution",
};

/** The traits that a creature simply has or lacks. */
export const KNACKS = ["climber", "hover", "opportunist", "surefooted"] as const;
export type Knack = (typeof KNACKS)[number];

export const STATUSES = [
  "slow",
  "fast",
  "prone",
  "incapacitated",
  "immobile",
  "squeezing",
  "grantsAdvantage",
  "casting",
  "climbing",
  "swimming",
  "sprinting",
  "riding",
  // Foundry's own ids, on which its tracker and its vision rely.
  "dead",
  "invisible",
  "blind",
] as const;
export type Status = (typeof STATUSES)[number];

/** The statuses that an attack or a spell can put on its target. */
export const INFLICTED_STATUSES = [
  "slow",
  "fast",
  "prone",
  "incapacitated",
  "immobile",
  "grantsAdvantage",
  "invisible",
  "blind",
] as const satisfies Status[];
