import { type Defense, type Status, STATUSES } from "../../core/index.js";

export {
  ABILITIES,
  type Ability,
  type Knack,
  KNACKS,
  type Skill,
  SKILLS,
  type Speed,
  SPEEDS,
  type Status,
  STATUSES,
} from "../../core/index.js";

/** Open 4E's defenses beside armor class. */
export const OTHER_DEFENSES = ["fortitude", "reflex", "will"] as const satisfies Defense[];

/** The rules give these for a stance, a cast, a grapple or a zone, and nothing else can. */
const KEPT_BY_RULES = [
  "squeezing",
  "casting",
  "climbing",
  "swimming",
  "sprinting",
  "riding",
  "grappled",
  "grappling",
  "zone",
  "dead",
] as const satisfies Status[];

/** The statuses that an attack or a spell can put on its target. */
export const INFLICTED_STATUSES = STATUSES.filter(
  (status): status is Exclude<Status, (typeof KEPT_BY_RULES)[number]> => !KEPT_BY_RULES.some((each) => each === status),
);
