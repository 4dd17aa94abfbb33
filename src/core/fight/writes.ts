import type { StatusEffect } from "../creature/statuses.js";
import type { Card } from "./cards.js";
import type { HistoryEntry } from "./entry.js";
import { byId } from "./history.js";
import { isSameValue } from "./play.js";
import type { Situation } from "./situation.js";
import type { Aspect, PiecePlace } from "./table.js";
import type { Spent } from "./uses.js";

/** What one creature's documents must be made to show, as absolute values. */
export interface Write {
  readonly who: string;
  /** The last entry that called for it. Undefined once that is in the snapshot. */
  readonly entry?: HistoryEntry;
  readonly place?: PiecePlace;
  readonly hitPoints?: number;
  readonly temporary?: number;
  readonly statuses?: readonly StatusEffect[];
  readonly spent?: Spent;
}

/** What a card must be made to show. */
export interface CardWrite {
  readonly card: Card;
  /** Only for a card that may not have been posted yet: the entry that it came of. */
  readonly entry?: HistoryEntry;
  readonly isUndone: boolean;
}

const ASPECTS: readonly Aspect[] = ["place", "hitPoints", "temporary", "statuses", "spent"];

/** Where the documents are behind the history. `isDue` is given the id of the entry that last changed an aspect. */
export function writesFor(now: Situation, isDue: (entry: string, who: string) => boolean = () => true): Write[] {
  return Object.entries(now.fight.fighters).flatMap(([who, fighter]) => {
    const piece = fighter?.changed && ASPECTS.some((aspect) => now.isAhead(who, aspect)) && now.table.pieceOf(who);
    if (!piece) return [];
    const idOf = (aspect: Aspect) => fighter.changed?.[aspect]?.id ?? "";
    const behind = ASPECTS.filter(
      (aspect) =>
        isDue(idOf(aspect), who) &&
        !isSameValue(aspect, piece[aspect] ?? now.valueOf(who, aspect), now.valueOf(who, aspect)),
    ).filter((aspect) => now.isAhead(who, aspect));
    if (behind.length === 0) return [];
    const entry = byId(now.history.entries).get(idOf(behind[0]));
    return { who, entry, ...Object.fromEntries(behind.map((aspect) => [aspect, now.valueOf(who, aspect)])) };
  });
}

/** The cards that these entries post, change or take back. */
export function cardWritesFor({ history, fight }: Situation, recent: readonly HistoryEntry[]): CardWrite[] {
  const takenBack = new Set(recent.flatMap(({ takesBack = [] }) => takesBack));
  // With no GM, a user's client may have had its own cards show an entry that has turned out void.
  const misled = new Set(recent.flatMap(({ voided, user }) => (voided ? user : [])));
  const touching = [...history.entries.filter(({ id, user }) => takenBack.has(id) || misled.has(user)), ...recent];
  const writes = new Map<string, CardWrite>();
  for (const effect of touching.flatMap(({ effects }) => effects)) {
    if (effect.kind !== "card" && effect.kind !== "card-change") continue;
    const id = effect.kind === "card" ? effect.card.id : effect.card;
    const card = fight.cards[id] ?? (effect.kind === "card" ? effect.card : undefined);
    const entry = fight.cards[id] && recent.find((each) => each.id === card?.entry);
    if (card) writes.set(id, { card, entry, isUndone: !fight.cards[id] });
  }
  return [...writes.values()];
}
