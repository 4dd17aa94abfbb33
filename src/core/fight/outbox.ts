import { type FightCommand, isOwnCommand } from "./commands.js";
import { moves } from "./entry.js";
import type { Accepted } from "./judge.js";

/** An entry that a client has judged and not yet seen saved. */
export interface Unsaved {
  readonly verdict: Accepted;
  /** The active GM's own entries are not stored as pending, but `handed` straight to the numbering. */
  state: "queued" | "saving" | "handed";
  /** Quick steps of one creature are saved as one move. */
  readonly isStep: boolean;
}

/** Whether a command may be part of a move: one of the rule set's, or giving up the cast that the move abandons. */
export const goesWithMove = (command: FightCommand): boolean => !isOwnCommand(command) || command.type === "give-up";

/** A move is saved with its token's own update. */
export const isMove = ({ verdict: { entry } }: Unsaved): boolean =>
  moves(entry, entry.who) && entry.commands.every(goesWithMove);

/** The queue in runs that each become one entry: the steps of one creature with nothing else between, or one input. */
export function runsOf(queued: readonly Unsaved[]): Unsaved[][] {
  const runs: Unsaved[][] = [];
  for (const unsaved of queued) {
    const run = runs.findLast(([first]) => !first.isStep || first.verdict.entry.who === unsaved.verdict.entry.who);
    if (unsaved.isStep && run?.[0].isStep) run.push(unsaved);
    else runs.push([unsaved]);
  }
  return runs;
}

/** The first entries that can be saved at once: a move for each of several tokens, or any number that are no moves. */
export function nextBatch(queued: readonly Unsaved[]): Unsaved[] {
  const isFirstOfItsToken = ({ verdict }: Unsaved, index: number) =>
    queued.findIndex((each) => each.verdict.entry.who === verdict.entry.who) === index;
  const goesWithFirst = (unsaved: Unsaved, index: number) =>
    isMove(queued[0]) ? isMove(unsaved) && isFirstOfItsToken(unsaved, index) : !isMove(unsaved);
  const end = queued.findIndex((unsaved, index) => !goesWithFirst(unsaved, index));
  return queued.slice(0, end < 0 ? undefined : end);
}
