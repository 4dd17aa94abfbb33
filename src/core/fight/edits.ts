import { statusesIn } from "../creature/conditions.js";
import { type FullPosition, isSamePosition, STANCES } from "../creature/creature.js";
import {
  effectsDifference,
  isMadeByRules,
  STANCE_STATUSES,
  type StatusEffect,
  withEffects,
} from "../creature/statuses.js";
import { interrupt } from "./casting.js";
import { hasCommand, moves } from "./entry.js";
import { befall, couldRide, startTurn } from "./moving.js";
import type { Play } from "./play.js";
import { drawConsequences, emitHitPoints, TOPPLING } from "./results.js";
import type { Situation } from "./situation.js";
import type { Aspect } from "./table.js";
import { lastEntryOf, takeBack } from "./undo.js";

/** What a user has changed in a creature's documents, which show it already. */
export interface Edit {
  readonly hitPoints?: number;
  readonly temporary?: number;
  readonly added?: readonly StatusEffect[];
  readonly removed?: readonly StatusEffect[];
  readonly moved?: { readonly from: FullPosition; readonly to: FullPosition };
}

/** How a creature's hit points and statuses differ from what the history knows, where nothing is yet to be written. */
export function editOf(now: Situation, who: string): Edit | undefined {
  const [known, piece] = [now.fighterOf(who), now.table.pieceOf(who)];
  if (!piece?.sheet) return undefined;
  const isComparable = (aspect: Aspect) => known[aspect] !== undefined && !now.isAhead(who, aspect);
  const { added, removed } = effectsDifference(known.statuses ?? [], piece.statuses);
  const edit: Edit = {
    ...(isComparable("hitPoints") && piece.hitPoints !== known.hitPoints && { hitPoints: piece.hitPoints }),
    ...(isComparable("temporary") && (piece.temporary ?? 0) !== known.temporary && { temporary: piece.temporary ?? 0 }),
    ...(isComparable("statuses") && added.length + removed.length > 0 && { added, removed }),
  };
  return Object.keys(edit).length > 0 ? edit : undefined;
}

function editPlace(play: Play, who: string, { from, to }: NonNullable<Edit["moved"]>): void {
  const { now } = play;
  const place = now.placeOf(who);
  if (!place) return;
  play.open(who, "place", { ...place, at: from });
  play.emit({ kind: "place", who, at: to });
  const [mount, partner] = [now.mountOf(who), now.partnerOf(who)];
  const left = partner === undefined ? undefined : now.placeOf(partner)?.at;
  const follows = left && isSamePosition(left, from) && (mount === undefined || couldRide(now, who, mount));
  if (partner !== undefined && follows) play.emit({ kind: "place", who: partner, at: to });
}

/** A stance follows its status when that is toggled by hand. */
function editStance(play: Play, who: string, added: readonly StatusEffect[], removed: readonly StatusEffect[]): void {
  const kind = play.now.placeOf(who)?.stance?.kind;
  const taken = STANCES.find((each) =>
    added.some((one) => one.status === STANCE_STATUSES[each] && !isMadeByRules(one)),
  );
  if (taken && taken !== "ride" && taken !== kind && kind !== "ride") {
    const ended = play.now.effectsOf(who).filter(({ status }) => kind && status === STANCE_STATUSES[kind]);
    play.emit({ kind: "place", who, stance: { kind: taken } });
    if (ended.length > 0) play.emit({ kind: "statuses", who, added: [], removed: ended });
  } else if (kind && removed.some(({ status }) => status === STANCE_STATUSES[kind] && !play.now.has(who, status))) {
    befall(play, who, { type: "end-stance" });
  }
}

/** Enters a hand edit, with all that follows from it. */
export function enterEdit(play: Play, who: string, { hitPoints, temporary, moved, ...edit }: Edit): void {
  const { now } = play;
  const known = now.fighterOf(who);
  if (moved) editPlace(play, who, moved);
  if (!now.table.pieceOf(who)?.sheet) return;

  const { added = [], removed = [] } = edit;
  const was = withEffects(now.effectsOf(who), removed, added);
  const earlier = TOPPLING.filter((status) => statusesIn(was).has(status));
  if (added.length + removed.length > 0) {
    play.open(who, "statuses", was);
    play.emit({ kind: "statuses", who, added, removed });
    editStance(play, who, added, removed);
    for (const [condition, status] of [
      ["immobile", "immobile"],
      ["grants-advantage", "grantsAdvantage"],
    ] as const) {
      const isGone = removed.some((effect) => effect.status === status) && !play.now.has(who, status);
      if (isGone) befall(play, who, { type: "affect", condition, active: false });
    }
  }
  // Both are opened before either changes, since the documents show both changes already.
  if (hitPoints !== undefined) play.open(who, "hitPoints", known.hitPoints ?? hitPoints);
  if (temporary !== undefined) {
    play.open(who, "temporary", known.temporary ?? temporary);
    emitHitPoints(play, who, { temporary });
  }
  if (hitPoints !== undefined) {
    emitHitPoints(play, who, { value: hitPoints });
    if (hitPoints < (known.hitPoints ?? 0)) interrupt(play, who, "damage");
  }
  if (hitPoints !== undefined || added.length > 0) drawConsequences(play, who, earlier);
}

/** Where a creature would stand if it kept to the ground under it. */
function surfaceUnder(now: Situation, who: string): FullPosition | undefined {
  const turn = now.turnOf(who, { knowledge: "bare", isFresh: true });
  if (!turn) return undefined;
  const [column, row] = turn.mover.at;
  const fallen = turn.after({ type: "fall", overrule: true }) ?? turn;
  return [column, row, fallen.mover.at[2] ?? 0];
}

/**
 * Answers a change of the ground under a creature. In a fight it falls into a pit that opens, and if the pit is closed
 * again it never fell. Outside one it is put on the new surface. Secret ground leaves it alone until it moves.
 */
export function followGround(play: Play, who: string): void {
  const { now } = play;
  const [surface, last] = [surfaceUnder(now, who), lastEntryOf(now, who)];
  if (!surface) return;
  const fall = last && hasCommand(last, "follow-ground") && moves(last, who) ? last : undefined;
  const from = fall?.effects.find((effect) => effect.kind === "turn" && effect.entry.changes.some(({ at }) => at));
  const origin = from?.kind === "turn" ? from.entry.changes.find(({ at }) => at)?.at?.from : undefined;
  if (fall && origin && isSamePosition(origin, surface)) return takeBack(play, [fall]);
  if (now.table.hidesGroundUnder(who)) return;
  if (now.isFighting(who)) return befall(play, who, { type: "settle" });
  // This lifts one that the ground has risen over.
  startTurn(play, who);
  const outcome = play.now.turnOf(who, { knowledge: "bare" })?.preview({ type: "settle", overrule: true });
  const isUnsettled = outcome?.ok && outcome.entry.changes.some(({ at }) => at);
  if (isUnsettled) befall(play, who, { type: "place", to: surface });
}
