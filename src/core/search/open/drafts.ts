import type { Place } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import type { Position } from "../../creature/creature.js";
import { bendsOf } from "./bends.js";
import { lengthOf, partOf } from "./segment.js";
import type { Trip, Wayfinder } from "./wayfinder.js";

const HALVINGS = 7;
const SHORT = 0.05;

/** The waypoints of a trip just as it was planned. */
export function waypointsOf({ tree, last, plan }: Trip, start: Place, goal: Place): Position[] {
  const { stratum } = tree.chart;
  const { elevation } = stratum;
  const bends = last === tree.root ? [] : bendsOf(tree, last, stratum.space.middleOf(goal));
  const points = bends.map(([x, y]) => stratum.positionOf(x, y));
  if (elevation === undefined) return [...points, [goal.column, goal.row]];
  if (plan.level !== start.level) points.unshift([start.column, start.row]);
  if (plan.level !== goal.level) points.push([goal.column, goal.row]);
  return [...points.map(([column, row]): Position => [column, row, elevation]), goal.position];
}

/**
 * A flight for which a slant is cheaper than its two sides. It rises all the way to the first thing that is in the way
 * at its start's level, and sinks from the last that is at its goal's.
 */
export function slantOf(finder: Wayfinder, trip: Trip, goal: Place): { waypoints: Position[]; cost: number } {
  const { start } = finder;
  const { stratum } = trip.tree.chart;
  const { level = start.level, vertical } = trip.plan;
  const end = stratum.space.middleOf(goal);
  const points = [stratum.space.middleOf(start), ...bendsOf(trip.tree, trip.last, end), end];
  const lengths = points.slice(1).map(([x, y], leg) => lengthOf(x - points[leg][0], y - points[leg][1]));
  const whole = lengths.reduce((sum, length) => sum + length, 0);
  const [up, down] = [level - start.level, level - goal.level];
  const clearOut = up ? clearFor(finder, start.level, points, lengths, false) : 0;
  const clearIn = down ? clearFor(finder, goal.level, points.toReversed(), lengths.toReversed(), true) : 0;
  const share = Math.min(1, whole / (clearOut + clearIn));
  const [out, back] = [clearOut * share, whole - clearIn * share];

  const levelAt = (along: number): number =>
    level -
    Math.round(along < out ? up * (1 - along / out) : along > back ? (down * (along - back)) / (whole - back) : 0);
  const waypointAt = ([x, y]: Point, along: number): Position => [
    ...stratum.positionOf(x, y),
    levelAt(along) === level ? (stratum.elevation ?? 0) : levelAt(along) * stratum.board.cellSize,
  ];
  const waypoints: Position[] = [];
  let covered = 0;
  lengths.forEach((length, leg) => {
    const turns = [...(up ? [out] : []), ...(down ? [back] : [])].filter(
      (along) => along >= covered && along < covered + length,
    );
    for (const along of turns)
      waypoints.push(waypointAt(partOf(points[leg], points[leg + 1], (along - covered) / length), along));
    covered += length;
    if (leg < lengths.length - 1 || (down && back >= whole)) waypoints.push(waypointAt(points[leg + 1], covered));
  });
  const [rate, perLevel] = [trip.cost / (whole || 1), vertical / (Math.abs(up) + Math.abs(down))];
  const cost =
    lengthOf(rate * out, perLevel * up) + rate * (back - out) + lengthOf(rate * (whole - back), perLevel * down);
  return { waypoints: [...waypoints, goal.position], cost };
}

/** How far a line through some points is clear at a level. One that `isBackward` is travelled from its last point. */
function clearFor(
  finder: Wayfinder,
  level: number,
  points: readonly Point[],
  lengths: readonly number[],
  isBackward: boolean,
): number {
  let covered = 0;
  for (let leg = 0; leg < lengths.length; leg++) {
    const upTo = (share: number): [Point, Point] => {
      const end = partOf(points[leg], points[leg + 1], share);
      return isBackward ? [end, points[leg]] : [points[leg], end];
    };
    let clear = 1;
    for (let blocks; clear > 0 && (blocks = finder.obstacleAlong(level, ...upTo(clear)));) {
      const blocked = clear;
      clear = 0;
      for (let part = 0.5; part >= 2 ** -HALVINGS; part /= 2) {
        const [from, to] = upTo(clear + part);
        if (clear + part < blocked && !blocks(from, to)) clear += part;
      }
    }
    // Well short of it, so that rounding to pixels does no harm.
    if (clear < 1) return covered + Math.max(0, clear * lengths[leg] - SHORT);
    covered += lengths[leg];
  }
  return covered;
}
