import { bodyOf, gapOnMap, middleOf } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { CONDITION_RULES } from "../creature/conditions.js";
import type { FullPosition } from "../creature/creature.js";
import type { Entry } from "../movement/ledger.js";
import type { Situation } from "./situation.js";
import { isWalking } from "./walking.js";

/** The way of a grid's steps along a straight line is at most this much longer than the line. */
const STRAIGHT = 1.16;

/** The places that an entry took a creature through under its own power, with the one that it started from. */
export function wayOf(who: string, { command, changes, path }: Entry): FullPosition[] {
  const from = changes.find(({ id }) => id === who)?.at?.from;
  return from && isWalking(command) ? [from, ...path] : [];
}

/** Each place of a way, with its middle and the cells between it and another creature. */
function measured(now: Situation, who: string, other: string, way: readonly FullPosition[]) {
  const [mover, creature, board] = [
    now.creatureOf(who),
    now.creatureOf(other),
    now.table.surroundingsOf(who, "bare")?.board,
  ];
  if (!mover || !creature || !board) return [];
  const bodies = way.map((at) => bodyOf(board, { ...mover, at }));
  const goal = bodyOf(board, creature);
  return bodies.map((body) => ({ at: middleOf(board, body), gap: gapOnMap(board, body, goal), feet: board.cellSize }));
}

/** The feet of the straight run toward a target with which a creature's movement in this turn has ended. */
export function runToward(now: Situation, who: string, target: string): number {
  const ways = (now.turnRecordOf(who)?.entries ?? []).map((entry) => wayOf(who, entry));
  const way = ways.filter(({ length }) => length > 0).flatMap((each, index) => each.slice(index > 0 ? 1 : 0));
  const [end, ...back] = measured(now, who, target, way.toReversed());
  let [last, length] = [end, 0];
  for (const place of back) {
    const between = ({ at }: typeof place) => Math.hypot(at[0] - place.at[0], at[1] - place.at[1]);
    length += between(last);
    if (place.gap <= last.gap || length > STRAIGHT * between(end)) break;
    last = place;
  }
  return end ? (last.gap - end.gap + TOUCHING) * end.feet : 0;
}

/** Whether a way has a step that takes a creature nearer to one that it fears. */
export function nearsWhatItFears(now: Situation, who: string, way: readonly FullPosition[]): boolean {
  return now.effectsOf(who).some(({ status, terms }) => {
    const places = CONDITION_RULES[status]?.repels && terms?.source ? measured(now, who, terms.source, way) : [];
    return places.some(({ gap }, index) => index > 0 && gap < places[index - 1].gap - TOUCHING);
  });
}
