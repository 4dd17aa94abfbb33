import { SHORT_LOG } from "./compaction.js";
import { hasCommand, type HistoryEntry } from "./entry.js";
import { History } from "./history.js";
import { isSameValue } from "./play.js";
import type { Situation } from "./situation.js";
import type { User } from "./table.js";
import type { Write } from "./writes.js";

/** Whether some of an entry can take effect only once a GM is there. */
export const waitsForGM = (entry: HistoryEntry, user: User): boolean =>
  hasCommand(entry, "next", "done", "wait") ||
  entry.changes.some(([who]) => !user.owns(who)) ||
  entry.effects.some(
    (effect) =>
      effect.kind === "card" &&
      effect.card.kind === "result" &&
      Object.entries(effect.card.rows).some(([target, { state }]) => state === "due" && !user.owns(target)),
  );

/** Outside combat nothing is lost with a plain move that many later entries of its creature have followed. */
export const isOldMove = (entry: HistoryEntry, pending: readonly HistoryEntry[]): boolean =>
  entry.effects.every(({ kind }) => kind === "turn" || kind === "place") &&
  pending.filter((each) => each.who === entry.who && (each.order ?? 0) > (entry.order ?? 0)).length >= SHORT_LOG;

/**
 * Puts back the tokens that a player's client moved for a void entry, and the uses that it spent or gave back, too late
 * for an arriving GM's client to see. That client takes other aspects for hand edits.
 */
export function writesAfterVoid(now: Situation, entry: HistoryEntry): Write[] {
  return entry.changes.flatMap(([who, aspect]) => {
    if (aspect !== "place" && aspect !== "spent") return [];
    // A pending move has taken its token along already, but a pending use waits for its number.
    const fight = aspect === "place" ? now.lazy : new History(now.history.log).lazy;
    const [value, shown] = [fight.fighterOf(who)[aspect], now.table.pieceOf(who)?.[aspect]];
    return value && !isSameValue(aspect, value, shown) ? { who, entry, [aspect]: value } : [];
  });
}
