import type { Place } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import type { Position } from "../../creature/creature.js";
import { bendsOf } from "./bends.js";
import { lengthOf, partOf } from "./segment.js";
import type { Trip } from "./wayfinder.js";

/** A leg of a flight gets a point for each cell, up to so many, at which it may stop rising or begin to sink. */
const MOST_POINTS = 32;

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

/** Lists of waypoints for a trip, to be pulled taut. Where a slant is cheaper than its two sides, they leave room for it. */
export function draftsOf(trip: Trip, start: Place, goal: Place): Position[][] {
  const waypoints = waypointsOf(trip, start, goal);
  if (trip.plan.adds) return [waypoints];
  const points = [start.position, ...waypoints];
  const lengths = waypoints.map((to, index) => lengthOf(to[0] - points[index][0], to[1] - points[index][1]));
  const divided = waypoints.flatMap((to, index): Position[] => {
    const count = Math.max(1, Math.min(MOST_POINTS, Math.ceil(lengths[index])));
    const ends = [points[index], to].map(([column, row]): Point => [column, row]);
    return Array.from({ length: count }, (_, part) => [...partOf(ends[0], ends[1], (part + 1) / count), to[2]]);
  });
  if (trip.plan.level !== Math.max(start.level, goal.level) || trip.last === trip.tree.root) return [divided];

  const whole = lengths.reduce((sum, length) => sum + length, 0);
  const { cellSize } = trip.tree.chart.stratum.board;
  let covered = 0;
  const even = waypoints.flatMap(([column, row], index): Position[] => {
    covered += lengths[index];
    const level = Math.round(start.level + ((goal.level - start.level) * covered) / whole);
    return lengths[index] && covered < whole ? [[column, row, level * cellSize]] : [];
  });
  return [[...even, goal.position], divided];
}
