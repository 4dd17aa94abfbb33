import type { Command, Refusal, RefusalCode } from "../movement/commands.js";
import type { Hindrance } from "../ranks/hindrances.js";

/** Why a move that was accepted may end before its goal. */
export const EARLY_ENDS = ["cut-short", "halted", "new-storey"] as const;

export const FIGHT_CODES = [
  "not-yours",
  "only-gm",
  "paused",
  "no-creature",
  "gone",
  "nonsense",
  "cancelled",
  "moved",
  "stale",
  "not-started",
  "bad-rank",
  "put-away",
  "no-uses",
  "own-row",
  "fighting",
  "incapacitated",
  "frightened",
  "abandons",
  "hit-pending",
  "needs-place",
  "needs-target",
  "needs-area",
  "beyond-range",
  "no-line",
  "too-large",
  "needs-power",
  "already-so",
  "chance-over",
  "not-ready",
  "reaction-spent",
  "too-late",
  "nothing-to-undo",
  "undo-by-gm",
  "undo-rolled",
  "undo-acted-on",
  "acted-since",
  "no-earlier-row",
  "stranded",
  "too-many",
  "no-gm",
  "would-fall",
  ...EARLY_ENDS,
] as const;

/** Why the judge refuses a request, or what it warns of. */
export interface FightRefusal extends Omit<Refusal, "code"> {
  readonly code: RefusalCode | Hindrance["code"] | (typeof FIGHT_CODES)[number] | "dice-needed";
  readonly who?: string;
  readonly rank?: number;
  /** With `too-far`: the feet that were left of the speed, or for the Shift, that fell short. */
  readonly left?: number;
  /** With `too-far`: the mode or `shift`, where the creature has other allowances that are not short. */
  readonly allowance?: string;
  /** With `beyond-range`: the feet to the target, and the most that the attack reaches. */
  readonly distance?: number;
  readonly most?: number;
  /** With `dice-needed`: roll this, add it to the request's dice, and ask again. */
  readonly formula?: string;
  /** With `needs-place`: the teleport that a place is to be picked for. */
  readonly teleport?: Command<"teleport">;
  /** In a warning: a rule of movement was set aside, for the GM or by a setting. */
  readonly isWaived?: boolean;
}

export class RequestRefused extends Error {
  constructor(readonly refusal: FightRefusal) {
    super(refusal.code);
  }
}

export function deny(refusal: FightRefusal | FightRefusal["code"]): never {
  throw new RequestRefused(typeof refusal === "string" ? { code: refusal } : refusal);
}

export const isEarlyEnd = ({ code }: FightRefusal): boolean => EARLY_ENDS.some((each) => each === code);
