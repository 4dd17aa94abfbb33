import type { Board } from "./board.js";
import { heightOf, middleOf, type Body } from "./body.js";
import { pointAlong } from "./geometry.js";
import { isInTheWay, isStopped, profileOf, stripAlong, type Strip } from "./profile.js";
import type { Point } from "./spec.js";

/** The directions from a space's middle to the centres of its quarters, seen from above. */
export const QUARTERS: readonly Point[] = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
];

/** What starts within this share of a line is something that the line's start is already on. */
const AT_THE_START = 1e-6;

export const eyeHeightOf = (board: Board, body: Body): number => body.elevation + 0.9 * heightOf(board, body);

export const markHeightsOf = (board: Board, body: Body): readonly [lower: number, upper: number] => [
  body.elevation + 0.25 * heightOf(board, body),
  body.elevation + 0.75 * heightOf(board, body),
];

/** A quarter of its side. On hexes that of a square as large, in sixteenths of a cell so that sums stay exact. */
export const quarterOffsetOf = ({ footprint }: Body): number =>
  Math.round(4 * Math.sqrt(footprint.offsets.length)) / 16;

/** The strip that holds every line between the eyes and marks of two bodies. */
export const stripBetween = (board: Board, one: Body, other: Body): Strip =>
  stripAlong(
    board,
    middleOf(board, one),
    middleOf(board, other),
    Math.max(quarterOffsetOf(one), quarterOffsetOf(other)),
  );

/**
 * Where a quarter's two marks and its eye are on the map. A wall that is off the grid's lines can run through a space,
 * and they are then drawn in to the middle's side of it, so that nobody strikes or is struck through it.
 */
export function quarterOf(strip: Strip, body: Body, [across, down]: Point): Point {
  const { board } = strip;
  const middle = middleOf(board, body);
  const offset = quarterOffsetOf(body);
  const centre: Point = [middle[0] + across * offset, middle[1] + down * offset];
  const [height] = markHeightsOf(board, body);
  let share = 1;
  for (const each of profileOf(strip, middle, centre, height, true)) {
    if (each.part[0] < AT_THE_START || !isInTheWay(each, height, height)) continue;
    while (share > each.part[0] - AT_THE_START / 2) share /= 2;
  }
  return share === 1 ? centre : pointAlong(middle, centre, share);
}

/** Whether the target has less than total cover: some line from an eye to a mark is not stopped. */
export function hasLine(board: Board, attacker: Body, target: Body, isMelee: boolean): boolean {
  const strip = stripBetween(board, attacker, target);
  const height = eyeHeightOf(board, attacker);
  const [lower, upper] = markHeightsOf(board, target);
  // Mostly the first line is clear, so nothing is worked out before it is needed.
  const marks: Point[] = [];
  return QUARTERS.some((own) => {
    const eye = quarterOf(strip, attacker, own);
    return QUARTERS.some((theirs, index) => {
      const mark = (marks[index] ??= quarterOf(strip, target, theirs));
      const profile = profileOf(strip, eye, mark, Math.min(height, lower));
      return !isStopped(profile, height, upper, isMelee) || !isStopped(profile, height, lower, isMelee);
    });
  });
}
