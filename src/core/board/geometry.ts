import { orient2d } from "robust-predicates";
import type { Point } from "./spec.js";

/** A range of cells, both ends included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The cells that hold these points, and `margin` more on each side. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  return grow(
    { left: Math.floor(left), top: Math.floor(top), right: Math.floor(right), bottom: Math.floor(bottom) },
    margin,
  );
}

export const grow = ({ left, top, right, bottom }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const intersect = (one: Box, other: Box): Box => ({
  left: Math.max(one.left, other.left),
  top: Math.max(one.top, other.top),
  right: Math.min(one.right, other.right),
  bottom: Math.min(one.bottom, other.bottom),
});

export const holds = (box: Box, column: number, row: number): boolean =>
  column >= box.left && column <= box.right && row >= box.top && row <= box.bottom;

export const overlap = (one: Box, other: Box): boolean =>
  one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom;

/** Zeroes the part of a table of cells that lies in the box. */
export function clearBox(table: Uint8Array | Uint16Array | Uint32Array | Int32Array, columns: number, box: Box): void {
  if (box.left > box.right) return;
  for (let row = box.top; row <= box.bottom; row++)
    table.fill(0, row * columns + box.left, row * columns + box.right + 1);
}

/** 1 if the point is to the left of someone who looks from `from` to `to` on the map, −1 to the right, 0 in line. */
export const sideOf = (from: Point, to: Point, point: Point): number =>
  Math.sign(orient2d(from[0], from[1], to[0], to[1], point[0], point[1]));

const spansOverlap = (a: number, b: number, c: number, d: number): boolean =>
  Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);

/** Whether two segments share a point, their ends included. */
export const touches = (a: Point, b: Point, c: Point, d: Point): boolean =>
  spansOverlap(a[0], b[0], c[0], d[0]) &&
  spansOverlap(a[1], b[1], c[1], d[1]) &&
  sideOf(a, b, c) * sideOf(a, b, d) <= 0 &&
  sideOf(c, d, a) * sideOf(c, d, b) <= 0;

/** How far a point is to one side of a line, times the line's length. Quicker than `sideOf`, and not exact. */
export const offsetFrom = (from: Point, to: Point, point: Point): number =>
  (point[0] - from[0]) * (to[1] - from[1]) - (point[1] - from[1]) * (to[0] - from[0]);

/** A quick test of whether a segment may come within `margin` of a line along both axes, allowing for rounding. */
export function nearnessTo(from: Point, to: Point, margin: number): (a: Point, b: Point) => boolean {
  const reach = margin + 1e-9;
  const [left, right] = [Math.min(from[0], to[0]) - reach, Math.max(from[0], to[0]) + reach];
  const [top, bottom] = [Math.min(from[1], to[1]) - reach, Math.max(from[1], to[1]) + reach];
  const width = reach * (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]));
  return (a, b) =>
    spansOverlap(a[0], b[0], left, right) &&
    spansOverlap(a[1], b[1], top, bottom) &&
    spansOverlap(offsetFrom(from, to, a), offsetFrom(from, to, b), -width, width);
}

/** How far along `from`–`to`, as a fraction, it crosses the segment `a`–`b`, if it does. */
export function crossing(from: Point, to: Point, a: Point, b: Point): number | undefined {
  if (!touches(from, to, a, b)) return undefined;
  const [before, after] = [from, to].map(([x, y]) => orient2d(a[0], a[1], b[0], b[1], x, y));
  return before === after ? undefined : before / (before - after);
}

export const pointAlong = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** The x of each crossing of the outlines with the level line at `y`, in order. Between each pair is inside. */
export function crossingsAt(rings: readonly (readonly Point[])[], y: number): number[] {
  const crossings: number[] = [];
  forEachCrossing(rings, y, (x) => crossings.push(x));
  return crossings.sort((one, other) => one - other);
}

/** The same, in no order. */
export function forEachCrossing(rings: readonly (readonly Point[])[], y: number, visit: (x: number) => void): void {
  for (const ring of rings) {
    for (let index = 0, last = ring.length - 1; index < ring.length; last = index++) {
      const a = ring[last];
      const b = ring[index];
      if (a[1] <= y !== b[1] <= y) visit(a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
    }
  }
}

/** Visits each cell of the box whose centre is within `reach` of the segment along both axes, and a few more. */
export function scanAlong(
  from: Point,
  to: Point,
  reach: number,
  box: Box,
  visit: (column: number, row: number) => void,
): void {
  const [low, high] = from[1] <= to[1] ? [from, to] : [to, from];
  const margin = reach + 1e-6;
  const xAt = (y: number): number => low[0] + ((y - low[1]) / (high[1] - low[1])) * (high[0] - low[0]);
  const lastRow = Math.min(box.bottom, Math.floor(high[1] - 0.5 + margin));
  for (let row = Math.max(box.top, Math.ceil(low[1] - 0.5 - margin)); row <= lastRow; row++) {
    const enters = row + 0.5 - margin <= low[1] ? low[0] : xAt(row + 0.5 - margin);
    const leaves = row + 0.5 + margin >= high[1] ? high[0] : xAt(row + 0.5 + margin);
    const lastColumn = Math.min(box.right, Math.floor(Math.max(enters, leaves) - 0.5 + margin));
    for (
      let column = Math.max(box.left, Math.ceil(Math.min(enters, leaves) - 0.5 - margin));
      column <= lastColumn;
      column++
    ) {
      visit(column, row);
    }
  }
}

/** Visits the index of each cell of a box, in a table that has so many columns. */
export function forEachIndex(columns: number, { left, top, right, bottom }: Box, visit: (index: number) => void): void {
  for (let row = Math.ceil(top); row <= bottom; row++)
    for (let column = Math.ceil(left); column <= right; column++) visit(row * columns + column);
}
