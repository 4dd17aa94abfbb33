import type { Card } from "./cards.js";
import type { Fight } from "./fight.js";
import { fold, History, type Log } from "./history.js";

/** Outside combat the log is cut to this many entries, whenever it has twice as many. */
export const SHORT_LOG = 20;
const WAITING_CARDS_KEPT = 20;

const isWaiting = (card: Card | undefined) =>
  card?.kind === "result" && Object.values(card.rows).some(({ state }) => state === "waiting");

function countOfOld(log: Log): number {
  const { lazy: fight, standing } = new History(log);
  if (!fight.timeline) return log.entries.length >= 2 * SHORT_LOG ? log.entries.length - SHORT_LOG : 0;
  const lastRound = fight.timeline.round - 1;
  const first = standing.find(({ round = 0 }) => round >= lastRound);
  return first ? log.entries.indexOf(first) : 0;
}

/** Folds the entries that are older than the last round into the snapshot. `pending` are the ids still stored as such. */
export function compact(log: Log, pending: readonly string[], exists: (id: string) => boolean): Log {
  const old = log.entries.slice(0, countOfOld(log)).filter(({ number = 0 }) => number <= log.written);
  if (old.length === 0) return log;
  const { timeline, fighters, cards } = fold(log.snapshot, log.entries, old.length).plain;
  const snapshot: Fight = {
    timeline,
    fighters: Object.fromEntries(Object.entries(fighters).filter(([id]) => exists(id))),
    cards: Object.fromEntries(
      Object.entries(cards)
        .filter(([, card]) => isWaiting(card))
        .slice(-WAITING_CARDS_KEPT),
    ),
  };
  const settled = [...log.settled, ...old.map(({ id }) => id)].filter((id) => pending.includes(id));
  return { ...log, snapshot, entries: log.entries.slice(old.length), settled };
}
