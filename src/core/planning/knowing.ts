import { bodyOf, gapBetween } from "../board/body.js";
import { sideOf } from "../fight/participants.js";
import { Situation } from "../fight/situation.js";
import type { Surroundings } from "../fight/table.js";
import { STRICT, tableWith } from "./staging.js";

/** Nobody can count another's wounds: its hit points are known only to within a factor of two, or as whole. */
export function apparentHitPointsOf(now: Situation, id: string): number {
  const [value = 0, max = 0] = [now.hitPointsOf(id), now.table.pieceOf(id)?.sheet?.maxHitPoints];
  return value <= 0 ? 0 : Math.min(2 ** Math.ceil(Math.log2(value)), Math.max(max, value));
}

/** Whether a creature stands next to one of a side, who can then tell where it is. */
function isBeside(now: Situation, id: string, { board }: Surroundings, side: readonly string[]): boolean {
  const [body, ...others] = [id, ...side].flatMap((each) => now.creatureOf(each) ?? []).map((it) => bodyOf(board, it));
  return others.some((other) => gapBetween(board, body, other) < 1);
}

/**
 * The fight as a creature's side knows it: without hidden creatures of other sides, or Invisible ones that none of it
 * stands next to. The hostile side is at home, and only it knows the map's secrets.
 */
export function knownTo(now: Situation, who: string): Situation {
  const { table } = now;
  const [all, side] = [table.surroundingsOf(who, "known"), sideOf(now, who)];
  if (!all) return now;
  const own = [who, ...all.others.filter((id) => sideOf(now, id) === side)];
  const isKnown = (id: string) =>
    own.includes(id) || (!table.pieceOf(id)?.isHidden && (!now.has(id, "invisible") || isBeside(now, id, all, own)));
  const others = all.others.filter(isKnown);
  const { board } = (side !== "hostile" && table.surroundingsOf(who, "public")) || all;
  const isStrict = Object.keys(STRICT).every((name) => table.settings[name as keyof typeof STRICT] === "automatic");
  if (isStrict && board === all.board && others.length === all.others.length) return now;
  const [known, bare] = [
    { board, others },
    { board, others: [] },
  ];
  const surroundingsOf: typeof table.surroundingsOf = (id, knowledge) =>
    id !== who ? table.surroundingsOf(id, knowledge) : knowledge === "bare" || knowledge === "public" ? bare : known;
  const settings = { ...table.settings, ...STRICT };
  return new Situation(tableWith(table, { settings, surroundingsOf }), now.history, now.lazy);
}
