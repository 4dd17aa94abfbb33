import type { Force, ForcedMove } from "../attack/forced-moves.js";
import { bodyOf, middleOf } from "../board/body.js";
import { isSameCell, isSamePosition, type Position } from "../creature/creature.js";
import type { Card, ResultCard } from "./cards.js";
import type { OwnCommand } from "./commands.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { postSave, resultCard } from "./results.js";
import type { Situation } from "./situation.js";

/** Whether a card's push, pull or slide is still to be made. It lapses once its target has moved on. */
export function isForcePending(now: Situation, { rows }: ResultCard, target: string): boolean {
  const [from, at] = [rows[target]?.forceFrom, now.placeOf(target)?.at];
  return !!from && !!at && isSamePosition(from, at);
}

/** The commands that make each of a card's pushes, pulls and slides in the usual way. */
export const usualForces = (now: Situation, card: Card): OwnCommand<"force-target">[] =>
  card.kind === "result"
    ? Object.keys(card.rows)
        .filter((target) => forcedPlacesOf(now, card, target))
        .map((target) => ({ type: "force-target", card: card.id, target }))
    : [];

/** Where it can leave its target, as far as this client's user knows. */
export function forcedPlacesOf(now: Situation, card: Card<ResultCard>, target: string): ForcedMove[] | undefined {
  const force = card.rows[target]?.force;
  const turn = force && now.turnOf(card.who);
  const isThere = isForcePending(now, card, target) && turn?.others.some(({ id }) => id === target);
  return force && isThere ? turn?.forcedMoves(target, force, now.turnOf(target, { knowledge: "bare" })) : undefined;
}

/** As far as it goes, and as straight away from its source as it can, or for a pull toward it. */
export function usualForcedMove(
  now: Situation,
  who: string,
  target: string,
  { kind }: Force,
  moves: readonly ForcedMove[],
): ForcedMove | undefined {
  const [turn, moved] = [now.turnOf(who, { knowledge: "bare" }), now.creatureOf(target)];
  if (!turn || !moved) return undefined;
  const [source, start] = [turn.mover, moved].map((each) => middleOf(turn.board, bodyOf(turn.board, each)));
  const away = Math.atan2(start[1] - source[1], start[0] - source[0]) + (kind === "pull" ? Math.PI : 0);
  const meritOf = ({ at }: ForcedMove) => {
    const [x, y] = middleOf(turn.board, bodyOf(turn.board, { ...moved, at })).map((each, axis) => each - start[axis]);
    return x * Math.cos(away) + y * Math.sin(away) - Math.abs(y * Math.cos(away) - x * Math.sin(away)) / 2;
  };
  return moves.toSorted((one, other) => meritOf(other) - meritOf(one)).at(0);
}

function carryOut(play: Play, who: string, { path, fall, firstHarm }: ForcedMove): void {
  const difficulty = play.now.rulesOf(who).attacks.catchItself;
  const safe = firstHarm ?? (fall > 0 ? path.length - 1 : undefined);
  const isCaught =
    safe !== undefined &&
    difficulty !== undefined &&
    !play.isPreview &&
    postSave(play, who, { cause: "edge" }, { ability: "", difficulty });
  const gone = isCaught ? path.slice(0, safe) : path;
  if (gone.length > 0) befall(play, who, { type: "force", path: gone });
  if (isCaught) befall(play, who, { type: "affect", condition: "prone", active: true });
}

/** The attacker's choice of where a target goes. Without `to` it is the usual one, and where it stands is none. */
export function forceTarget(play: Play, id: string, target: string, to?: Position): void {
  const [{ now }, card] = [play, resultCard(play, id)];
  if (!play.user.owns(card.who)) deny("not-yours");
  if (now.table.isPaused && !play.user.isGM) deny("paused");
  const moves = forcedPlacesOf(now, card, target) ?? deny("too-late");
  const { forceFrom, ...row } = card.rows[target];
  const usual = () => row.force && usualForcedMove(now, card.who, target, row.force, moves);
  const isMoving = to && forceFrom && !isSameCell(to, forceFrom);
  // A secret may be in the way of a place that looked open to the player.
  const away = ({ at }: ForcedMove) => (to ? Math.hypot(at[0] - to[0], at[1] - to[1]) : 0);
  const nearest = moves.toSorted((one, other) => away(one) - away(other)).at(0);
  if (isMoving && !(nearest && isSameCell(nearest.at, to)) && !play.request.isJudged) deny("out-of-range");
  const move = isMoving ? nearest : to ? undefined : usual();
  play.cause = card.entry;
  play.emit({ kind: "card-change", card: id, rows: { [target]: row } });
  if (move) carryOut(play, target, move);
}
