import { hashOf } from "../hash.js";
import type { Condition, Stance } from "./creature.js";
import type { Terms } from "./terms.js";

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
  "grappled",
  "grappling",
  "restrained",
  "stunned",
  "frightened",
  "dazed",
  "poisoned",
  "weakened",
  "dodging",
  "hobbled",
  "ongoing",
  "zone",
  // Foundry's own ids, on which its tracker and its vision rely.
  "dead",
  "invisible",
  "blind",
] as const;
export type Status = (typeof STATUSES)[number];

export const CONDITION_STATUSES: Record<Condition, Status> = {
  slow: "slow",
  fast: "fast",
  prone: "prone",
  incapacitated: "incapacitated",
  immobile: "immobile",
  squeezing: "squeezing",
  "grants-advantage": "grantsAdvantage",
  defeated: "dead",
};

export const STANCE_STATUSES: Record<Stance["kind"], Status> = {
  climb: "climbing",
  swim: "swimming",
  sprint: "sprinting",
  ride: "riding",
};

/** One cause of a status. A creature has the status for as long as any of its causes lasts. */
export interface StatusEffect {
  readonly id: string;
  readonly status: Status;
  /** How many more of its bearer's turns it lasts for. */
  readonly rounds?: number;
  /** It came with dropping to 0 hit points. */
  readonly downed?: boolean;
  /** It is part of something else, such as an item, so the rules cannot end it. */
  readonly isFixed?: boolean;
  readonly terms?: Terms;
}

/** A `fleeting` status lasts only while the creature's movement keeps it up, as after a failed Strength save. */
const CAUSES = { rules: "R", timed: "T", downed: "D", fleeting: "F" } as const;

/** The same on every client, so that two who add an effect add one. It has the 16 characters of a document's id. */
export const effectId = (cause: keyof typeof CAUSES, status: Status): string =>
  `ff${CAUSES[cause]}${status}`.padEnd(16, "0").slice(0, 16);

const WITH_TERMS = "ffTerms";

/** The same for the same status on the same terms, so that a second hit renews the first. */
export const idWithTerms = (status: Status, terms: Terms): string =>
  WITH_TERMS + hashOf(JSON.stringify([status, terms])).padStart(16 - WITH_TERMS.length, "0");

export const isMadeByRules = ({ id }: Pick<StatusEffect, "id">): boolean =>
  id.startsWith(WITH_TERMS) ||
  (/^ff[RTDF]/.test(id) && STATUSES.some((status) => id.startsWith(status.slice(0, 13), 3)));

const isSameEffect = (one: StatusEffect, other: StatusEffect): boolean =>
  one.id === other.id && one.rounds === other.rounds && !one.downed === !other.downed;

/** What turns one list of effects into another. An effect whose terms have changed is among the added. */
export function effectsDifference(
  before: readonly StatusEffect[],
  after: readonly StatusEffect[],
): { added: StatusEffect[]; removed: StatusEffect[] } {
  return {
    added: after.filter((effect) => !before.some((earlier) => isSameEffect(earlier, effect))),
    removed: before.filter(({ id }) => !after.some((effect) => effect.id === id)),
  };
}

export function withEffects(
  effects: readonly StatusEffect[],
  added: readonly StatusEffect[],
  removed: readonly StatusEffect[] = [],
): StatusEffect[] {
  return [...effects.filter(({ id }) => ![...added, ...removed].some((other) => other.id === id)), ...added];
}
