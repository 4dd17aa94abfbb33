import { changesTarget, resultOf, type HitOrMiss } from "../attack/hits.js";
import type { ResultRow } from "./cards.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { resultCard, rowFor, rowOf } from "./results.js";
import { entryApplying, takeBack } from "./undo.js";

export const AMENDMENTS = ["turn", "halve", "double", "give"] as const;

export interface Amendment {
  readonly target: string;
  readonly change: (typeof AMENDMENTS)[number];
  /** With `give`: who gets it instead. */
  readonly to?: string;
}

const OPPOSITES: Record<HitOrMiss, HitOrMiss> = {
  hit: "miss",
  critical: "miss",
  miss: "hit",
  blocked: "hit",
  saved: "failed",
  failed: "saved",
};

/** The GM's word on one row of a card. What it had done is taken back, and the new result is applied in its place. */
export function amend(play: Play, id: string, { target, change, to = "" }: Amendment): void {
  const card = resultCard(play, id);
  const row: ResultRow = card.rows[target] ?? deny("gone");
  const isStale = row.isGivenAway || (change === "turn" && !row.verdict) || (change === "give" && to in card.rows);
  if (isStale) deny("already-so");
  const applying = row.state === "applied" ? (entryApplying(play.now, id, target) ?? deny("too-late")) : undefined;
  if (applying) takeBack(play, [applying]);
  play.cause = card.entry;

  const kept = (made: ResultRow): ResultRow => (applying && changesTarget(made) ? { ...made, state: "due" } : made);
  const { d20, armorClass, circumstances, verdict, scale = 1 } = row;
  if (change === "give") {
    const given = rowFor(play, card, { target: to, attack: card.save ? undefined : d20 });
    const left = { damage: 0, healing: 0, inflictsStatus: false, state: "declined", isGivenAway: true };
    return play.emit({ kind: "card-change", card: id, rows: { [target]: left, [to]: kept(given) } });
  }
  const turned = change === "turn" && verdict ? OPPOSITES[verdict] : verdict;
  const factor = { turn: 1, halve: 0.5, double: 2 }[change];
  const result = resultOf(card, play.now.rollerOf(target) ?? deny("gone"), turned, scale * factor);
  const amended = rowOf(play, target, { ...result, d20, armorClass, circumstances });
  play.emit({ kind: "card-change", card: id, rows: { [target]: kept(amended) } });
}
