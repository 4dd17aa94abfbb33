import type { Defense, Status } from "../../core/index.js";

export {
  ABILITIES,
  type Ability,
  type Skill,
  SKILLS,
  type Speed,
  SPEEDS,
  type Status,
  STATUSES,
} from "../../core/index.js";

/** Open 4E's defenses beside armor class. */
export const OTHER_DEFENSES = ["fortitude", "reflex", "will"] as const satisfies Defense[];

/** The traits that a creature simply has or lacks. */
export const KNACKS = ["climber", "hover", "opportunist", "surefooted", "swarm", "elusive", "phasing"] as const;
export type Knack = (typeof KNACKS)[number];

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
  "restrained",
  "stunned",
  "frightened",
  "dazed",
  "poisoned",
  "weakened",
  "dodging",
  "hobbled",
  "ongoing",
] as const satisfies Status[];
