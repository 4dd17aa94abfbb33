import { SHORT_LOG } from "./compaction.js";
import { hasCommand, type HistoryEntry } from "./entry.js";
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

/** Puts back the tokens that a player's client moved for a void entry, too late for an arriving GM's client to see. */
export function writesAfterVoid(now: Situation, entry: HistoryEntry): Write[] {
  return entry.changes.flatMap(([who, aspect]) => {
    const { place } = now.fighterOf(who);
    const shown = now.table.pieceOf(who)?.place;
    return aspect === "place" && place && !isSameValue(aspect, place, shown) ? { who, entry, place } : [];
  });
}
