import { remembering, withCondition, withStance } from "../creature/creature.js";
import type { Condition, Creature, FullPosition, Memory, Stance } from "../creature/creature.js";
import type { Command, Event, Mode } from "./commands.js";
import type { Reason } from "./quote.js";

/** What a turn has used so far. Entries hold differences, so that each stands without those around it. */
export interface Counts {
  /** Feet of movement paid. */
  spent: number;
  /** The part of `spent` that powers paid for. */
  granted: number;
  /** Feet that the GM has added. */
  adjustment: number;
  /** Cells moved under its own power. */
  paces: number;
  diagonals: number;
  extraMoves: number;
  action: number;
  move: number;
  bonus: number;
  reaction: number;
  /** The move actions pooled in the activity, the feet that it allows, and the feet used of those. */
  pooled: number;
  allowed: number;
  used: number;
}

export type Activity = "none" | "move" | "shift" | "climb" | "swim" | "balance" | "granted-move" | "granted-shift";

export interface Marks {
  /** The movement that is under way, and that the next drag may go on with. */
  activity: Activity;
  /** Those whom the activity has provoked. */
  provoked: readonly string[];
  /** The last check against treacherous ground, and the move of the turn that it holds for. */
  footing: readonly [move: number, total: number] | null;
  /** The areas that harm once a turn and have, each with whom it harmed. */
  harmed: readonly string[];
  hasSaved: boolean;
  beganInWater: boolean;
  owesUpkeep: boolean;
  ended: boolean;
}

export type Tally = Counts & Marks;

interface Difference<Value> {
  readonly from: Value;
  readonly to: Value;
}

/** What a command did to one creature, with all that is needed to take it back. */
export interface Change {
  readonly id: string;
  readonly at?: Difference<FullPosition>;
  readonly gained?: readonly Condition[];
  readonly lost?: readonly Condition[];
  readonly stance?: Difference<Stance | null>;
  readonly memory?: Difference<Memory>;
}

/** Steps in a row that have the same mode and reasons. */
export interface Stretch {
  readonly mode: Mode;
  readonly reasons: readonly Reason[];
  readonly steps: number;
  readonly distance: number;
  readonly cost: number;
}

/** A command with its outcome, as plain data that survives JSON. */
export interface Entry {
  readonly command: Command;
  readonly events: readonly Event[];
  /** Feet of movement paid. */
  readonly cost: number;
  /** The steps taken or pushed along: fewer than asked when a check failed. A fall comes after them. */
  readonly path: readonly FullPosition[];
  readonly stretches: readonly Stretch[];
  /** The mover's, and those of a mount, a rider or an ally. */
  readonly changes: readonly Change[];
  readonly counts: Partial<Counts>;
  readonly marks: Partial<Marks & typeof NO_ACTIVITY>;
}

/** An entry that begins an activity counts these from nothing, so that it stands when the one before is taken back. */
export const NO_ACTIVITY = { pooled: 0, allowed: 0, used: 0 };

const NO_COUNTS: Counts = {
  spent: 0,
  granted: 0,
  adjustment: 0,
  paces: 0,
  diagonals: 0,
  extraMoves: 0,
  action: 0,
  move: 0,
  bonus: 0,
  reaction: 0,
  pooled: 0,
  allowed: 0,
  used: 0,
};
const NO_MARKS: Marks = {
  activity: "none",
  provoked: [],
  footing: null,
  harmed: [],
  hasSaved: false,
  beganInWater: false,
  owesUpkeep: false,
  ended: false,
};
const COUNT_NAMES = Object.keys(NO_COUNTS) as (keyof Counts)[];
const MARK_NAMES = Object.keys(NO_MARKS) as (keyof Marks)[];
export const FRESH_TALLY: Readonly<Tally> = { ...NO_COUNTS, ...NO_MARKS };

const differ = (one: unknown, other: unknown): boolean =>
  one !== other && JSON.stringify(one) !== JSON.stringify(other);

export function addToTally(tally: Readonly<Tally>, { counts, marks }: Entry): Tally {
  const sum = { ...tally, ...marks };
  for (const name of Object.keys(counts) as (keyof Counts)[]) sum[name] += counts[name] ?? 0;
  return sum;
}

export function tallyDifference(before: Tally, after: Tally): Pick<Entry, "counts" | "marks"> {
  const counts: Partial<Counts> = {};
  const marks: Partial<Marks> = {};
  if (before === after) return { counts, marks };
  for (const name of COUNT_NAMES) if (after[name] !== before[name]) counts[name] = after[name] - before[name];
  for (const name of MARK_NAMES) if (differ(before[name], after[name])) Object.assign(marks, { [name]: after[name] });
  return { counts, marks };
}

export function creatureDifference(before: Creature, after: Creature): Change | undefined {
  const difference = <Value>(from: Value, to: Value) => differ(from, to) && { from, to };
  const only = (one: Creature, other: Creature) => one.conditions?.filter((each) => !other.conditions?.includes(each));
  const fullPosition = ({ at: [column, row, elevation = 0] }: Creature): FullPosition => [column, row, elevation];
  const at = difference(fullPosition(before), fullPosition(after));
  const stance = difference(before.stance ?? null, after.stance ?? null);
  const memory = difference(before.memory ?? {}, after.memory ?? {});
  const [gained, lost] = [only(after, before), only(before, after)];
  const change = {
    ...(at && { at }),
    ...(gained?.length && { gained }),
    ...(lost?.length && { lost }),
    ...(stance && { stance }),
    ...(memory && { memory }),
  };
  return Object.keys(change).length ? { id: after.id, ...change } : undefined;
}

export function applyChange(creature: Creature, { at, gained = [], lost = [], stance, memory }: Change): Creature {
  let changed = at ? { ...creature, at: at.to } : creature;
  for (const condition of gained) changed = withCondition(changed, condition, true);
  for (const condition of lost) changed = withCondition(changed, condition, false);
  if (stance) changed = withStance(changed, stance.to);
  return memory ? remembering({ ...changed, memory: {} }, memory.to) : changed;
}

/** The change that takes this one back. */
export function reverseChange({ id, at, gained, lost, stance, memory }: Change): Change {
  const swap = <Value>({ from, to }: Difference<Value>): Difference<Value> => ({ from: to, to: from });
  return {
    id,
    ...(at && { at: swap(at) }),
    ...(lost && { gained: lost }),
    ...(gained && { lost: gained }),
    ...(stance && { stance: swap(stance) }),
    ...(memory && { memory: swap(memory) }),
  };
}
