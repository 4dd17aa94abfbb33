import type { Point } from "./spec.js";
import { HEX_STEPS, SQUARE_STEPS, type Offset, type Tiling } from "./tiling.js";

/** What comes this near touches, so that a line which grazes a corner does so from every direction. */
export const GRAZE = 1e-9;

/** A part of a line, as the fractions of it at which the part starts and ends. */
export type Part = readonly [start: number, end: number];

const SQUARE_AXES = [SQUARE_STEPS[0], SQUARE_STEPS[2]];
const HEX_AXES = HEX_STEPS.slice(0, 3);

/** How many cells a vector of the map goes in the direction of a step. A cell's side is half a cell from its centre. */
export function extentAlong(tiling: Tiling, step: Offset, x: number, y: number): number {
  const q = x - (tiling.rowsShift * y) / 2;
  const r = y - (tiling.columnsShift * x) / 2;
  return step[0] * q + step[1] * r + (tiling.isHex ? (step[0] * r + step[1] * q) / 2 : 0);
}

/** The part of a line that is in the square or hex of this width around a centre, its outline included. */
export function partInside(tiling: Tiling, from: Point, to: Point, centre: Point, width = 1): Part | undefined {
  const half = width / 2 + GRAZE;
  let start = 0;
  let end = 1;
  for (const axis of tiling.isHex ? HEX_AXES : SQUARE_AXES) {
    const offset = extentAlong(tiling, axis, from[0] - centre[0], from[1] - centre[1]);
    const run = extentAlong(tiling, axis, to[0] - from[0], to[1] - from[1]);
    if (!run && Math.abs(offset) > half) return undefined;
    if (!run) continue;
    start = Math.max(start, -offset / run - half / Math.abs(run));
    end = Math.min(end, -offset / run + half / Math.abs(run));
  }
  return start <= end ? [start, end] : undefined;
}
