import type { Command, Entry } from "../../core/index.js";
import { sum } from "../data/statistics.js";
import { ledgerOf, type Line } from "../movement/ledger.js";
import { perform } from "../movement/perform.js";
import type { Opening } from "./provocation.js";

type Token = TokenDocument.Implementation;

const stepCostsOf = ({ stretches }: Entry): number[] =>
  stretches.flatMap(({ steps, cost }) => Array<number>(steps).fill(cost / steps));

/** What an earlier putting back gave: a line of a `place` and an `adjust`. */
const givenBackBy = ({ entries: [first, second] }: Line): number =>
  first?.command.type === "place" && second?.command.type === "adjust" ? second.command.feet : 0;

/** The feet that the mover has paid for the step that provoked, and for all its steps since. */
function paidSince(mover: Token, lineId: string, step: number): number {
  const all = ledgerOf(mover)?.lines ?? [];
  const lines = all.slice(all.findIndex(({ id }) => id === lineId));
  const entries = lines.flatMap((line) => line.entries);
  const first = entries.findIndex(({ events }) =>
    events.some((event) => event.type === "provokes" && event.step === step),
  );
  return sum(entries.slice(first).flatMap(stepCostsOf).slice(step)) - sum(lines.map(givenBackBy));
}

/** Puts the mover where it stood before the step that provoked, with the movement that it had there. */
export async function putBack(mover: Token, lineId: string, { at, step }: Opening): Promise<boolean> {
  const feet = paidSince(mover, lineId, step);
  const refund: Command[] = feet > 0 ? [{ type: "adjust", feet }] : [];
  const { ok } = await perform(mover, [{ type: "place", to: at }, ...refund], { quiet: true, overrule: true });
  return ok;
}
