import type { Status } from "./statuses.js";

/** What a status does, besides what the rules of movement say of it. */
interface ConditionRule {
  /** Its bearer counts as having these too. */
  readonly implies?: readonly Status[];
  /** Its bearer's attacks are hindered: all of them, or those at anyone but its source. */
  readonly hinders?: "all" | "others";
  /** Attacks at its bearer are hindered. */
  readonly guards?: boolean;
  readonly provokesNothing?: boolean;
  readonly halvesDamage?: boolean;
  /** In feet. */
  readonly topSpeed?: number;
  /** Its bearer cannot step nearer to its source. */
  readonly repels?: boolean;
  /** The actions that a turn starts without, of those that its rules have. */
  readonly lacks?: readonly ("move" | "bonus" | "reaction")[];
}

export const CONDITION_RULES: { readonly [status in Status]?: ConditionRule } = {
  grappled: { implies: ["immobile"], hinders: "others" },
  restrained: { implies: ["immobile", "grantsAdvantage"], hinders: "all" },
  stunned: { implies: ["incapacitated", "immobile", "grantsAdvantage"] },
  frightened: { hinders: "all", repels: true },
  dazed: { implies: ["grantsAdvantage"], lacks: ["move", "bonus", "reaction"] },
  poisoned: { hinders: "all" },
  weakened: { halvesDamage: true },
  dodging: { guards: true, provokesNothing: true },
  hobbled: { topSpeed: 10 },
};

type Bearing = readonly { readonly status: Status }[];

export const statusesIn = (effects: Bearing): Set<Status> =>
  new Set(effects.flatMap(({ status }) => [status, ...(CONDITION_RULES[status]?.implies ?? [])]));

export const rulesIn = (effects: Bearing): ConditionRule[] =>
  effects.flatMap(({ status }) => CONDITION_RULES[status] ?? []);

const BOONS: readonly string[] = ["fast", "invisible", "dodging"] satisfies Status[];

/** Whether a status is one that its bearer wants. */
export const isBoon = (status = ""): boolean => BOONS.includes(status);
