import { changesTarget, type HitOrMiss, resultOf } from "../attack/hits.js";
import type { ResultRow } from "./cards.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { resultCard, rowFor, rowOf } from "./results.js";
import { entryAnswering, takeBack } from "./undo.js";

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
  const applying =
    row.state === "applied" ? (entryAnswering(play.now, "apply", id, target) ?? deny("too-late")) : undefined;
  const forcing =
    change === "turn" || change === "give" ? entryAnswering(play.now, "force-target", id, target) : undefined;
  const undone = [applying, forcing].filter((entry) => !!entry);
  if (undone.length > 0) takeBack(play, undone);
  play.cause = card.entry;

  const kept = (made: ResultRow): ResultRow => (applying && changesTarget(made) ? { ...made, state: "due" } : made);
  const { d20, verdict, scale = 1 } = row;
  if (change === "give") {
    const given = rowFor(play, card, { target: to, attack: card.save ? undefined : d20 });
    const left = { damage: 0, healing: 0, conditions: [], state: "declined", isGivenAway: true };
    return play.emit({ kind: "card-change", card: id, rows: { [target]: left, [to]: kept(given) } });
  }
  const turned = change === "turn" && verdict ? OPPOSITES[verdict] : verdict;
  const factor = { turn: 1, halve: 0.5, double: 2 }[change];
  const roller = play.now.rollerOf(target) ?? deny("gone");
  const made = rowOf(
    play,
    target,
    resultOf(play.dice, card, roller, { ...row, verdict: turned, scale: scale * factor }),
  );
  const amended = change === "turn" ? made : { ...made, forceFrom: row.forceFrom };
  play.emit({ kind: "card-change", card: id, rows: { [target]: kept(amended) } });
}
