import type { Cell, Point } from "../../board/spec.js";
import { lengthOf, partOf } from "./segment.js";

/** Each edge is found to a 64th of a cell. */
const HALVINGS = 6;
/** A line of the outline gets a corner where the true edge is further from it than this, in cells, so many times over. */
const NEAR_ENOUGH = 0.04;
const DEPTH = 3;
/** Clockwise on the map. */
const SIDES: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export type Holds = (point: Point) => Generator<void, boolean>;

/** The outlines of a region, from the whole-numbered points that it has and a test for those between. */
export function* outlinesOf(inside: readonly Cell[], holds: Holds): Generator<void, Point[][]> {
  const keyOf = (column: number, row: number): number => row * 2 ** 12 + column;
  const known = new Set(inside.map(([column, row]) => keyOf(column, row)));
  const has = (column: number, row: number): boolean => known.has(keyOf(column, row));
  const traced = new Set<number>();
  const rings: Point[][] = [];
  for (const first of inside) {
    if (SIDES.every((side) => has(first[0] + side[0], first[1] + side[1]))) continue;
    for (let firstSide = 0; firstSide < SIDES.length; firstSide++) {
      const edges: Point[] = [];
      // It walks clockwise, from each pair of a point inside and a point outside to the next.
      for (let [[column, row], side] = [first, firstSide]; !has(column + SIDES[side][0], row + SIDES[side][1]);) {
        if (traced.has(4 * keyOf(column, row) + side)) break;
        traced.add(4 * keyOf(column, row) + side);
        const [out, ahead] = [SIDES[side], SIDES[(side + 1) % 4]];
        edges.push(yield* edgeBetween([column, row], [column + out[0], row + out[1]], holds));
        if (!has(column + ahead[0], row + ahead[1])) side = (side + 1) % 4;
        else if (!has(column + ahead[0] + out[0], row + ahead[1] + out[1]))
          [column, row] = [column + ahead[0], row + ahead[1]];
        else [column, row, side] = [column + ahead[0] + out[0], row + ahead[1] + out[1], (side + 3) % 4];
      }
      const ring: Point[] = [];
      for (const [index, from] of edges.entries())
        ring.push(from, ...(yield* cornersBetween(from, edges[(index + 1) % edges.length], holds, DEPTH)));
      if (ring.length) rings.push(ring);
    }
  }
  return rings;
}

function* edgeBetween(inside: Point, outside: Point, holds: Holds): Generator<void, Point> {
  let share = 0;
  for (let part = 0.5; part >= 2 ** -HALVINGS; part /= 2) {
    if (yield* holds(partOf(inside, outside, share + part))) share += part;
    yield;
  }
  return partOf(inside, outside, share);
}

/** The points at which the true edge leaves the line between two points on it. */
function* cornersBetween(from: Point, to: Point, holds: Holds, depth: number): Generator<void, Point[]> {
  const length = lengthOf(to[0] - from[0], to[1] - from[1]);
  if (!depth || length < 4 * NEAR_ENOUGH) return [];
  yield;
  const [x, y] = partOf(from, to, 0.5);
  const outBy = (cells: number): Point => [
    x + ((to[1] - from[1]) / length) * cells,
    y - ((to[0] - from[0]) / length) * cells,
  ];
  const sign = (yield* holds(outBy(NEAR_ENOUGH))) ? 1 : (yield* holds(outBy(-NEAR_ENOUGH))) ? 0 : -1;
  const [near, far] = [outBy(sign * NEAR_ENOUGH), outBy(sign * 0.6 * length)];
  if (!sign || (yield* holds(far)) === sign > 0) return [];
  const corner = yield* sign > 0 ? edgeBetween(near, far, holds) : edgeBetween(far, near, holds);
  return [
    ...(yield* cornersBetween(from, corner, holds, depth - 1)),
    corner,
    ...(yield* cornersBetween(corner, to, holds, depth - 1)),
  ];
}
