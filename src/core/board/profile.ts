import type { Board } from "./board.js";
import { siteAt } from "./body.js";
import { nearnessTo, offsetFrom, pointAlong, scanAlong } from "./geometry.js";
import type { Ground } from "./ground.js";
import { GRAZE, partInside, type Part } from "./outline.js";
import type { Point, Wall } from "./spec.js";
import { isOnBlockedSide, topOf } from "./walls.js";

/** A `low-wall` is one that has a top. */
export type ObstructionKind = "wall" | "low-wall" | "see-through-wall" | "solid" | "ground" | "deck" | "creature";

/** Something that stands on a part of a line of the map, between two elevations. */
export interface Obstruction {
  readonly kind: ObstructionKind;
  /** A creature's. */
  readonly id?: string;
  readonly part: Part;
  readonly bottom: number;
  readonly top: number;
}

/** All that stands along a line of the map, in no order. It serves every line above that one, whatever its heights. */
export type Profile = Obstruction[];

/** Without a grid, the ground is looked at this far to each side of a line, so that an edge or a corner counts. */
const BESIDE = 1e-7;
/** Without a grid, a slope is taken in treads this many cells long. */
const TREAD = 0.25;

/** Whether the line that runs from one elevation to another touches it. */
export function isInTheWay({ part, bottom, top }: Obstruction, from: number, to: number): boolean {
  const first = from + (to - from) * part[0];
  const last = from + (to - from) * part[1];
  return Math.min(first, last) <= top + GRAZE && Math.max(first, last) >= bottom - GRAZE;
}

/** Whether it stops a line, and does not only screen it. */
export const isBarrier = ({ kind }: Obstruction, isMelee: boolean): boolean =>
  kind !== "creature" && (isMelee || kind !== "see-through-wall");

export const isStopped = (profile: Profile, from: number, to: number, isMelee = false): boolean =>
  profile.some((each) => isBarrier(each, isMelee) && isInTheWay(each, from, to));

function partOnWall(wall: Wall, from: Point, to: Point): Part {
  const [before, after] = [from, to].map((end) => offsetFrom(wall.from, wall.to, end));
  const share = Math.min(1, Math.max(0, before / (before - after)));
  if (Math.abs(before - after) > GRAZE) return [share, share];
  // The line runs along the wall, or one of them is a point.
  const axis = Number(Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]));
  if (to[axis] === from[axis]) return [0, 1];
  const shares = [wall.from, wall.to].map((end) => (end[axis] - from[axis]) / (to[axis] - from[axis]));
  return [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
}

const rises = ({ solid, bed, deck = bed }: Ground, lowest: number): boolean =>
  solid || Math.max(bed, deck) >= lowest - GRAZE;

function addGround(profile: Profile, { solid, bed, deck }: Ground, part: Part): void {
  profile.push({ kind: solid ? "solid" : "ground", part, bottom: -Infinity, top: solid ? Infinity : bed });
  if (deck !== undefined && deck > bed) profile.push({ kind: "deck", part, bottom: deck, top: deck });
}

function addCells(profile: Profile, { tiling, terrain }: Board, from: Point, to: Point, lowest: number): void {
  scanAlong(from, to, tiling.isHex ? 1 : 0.5, tiling.bounds, (column, row) => {
    const ground = terrain.grounds[terrain.groundIds[row * tiling.columns + column]];
    const part = rises(ground, lowest) && partInside(tiling, from, to, tiling.centreOf(column, row));
    if (part) addGround(profile, ground, part);
  });
}

/** Without a grid the areas' own outlines count, as they do for a move. */
function addAreas(profile: Profile, board: Board, from: Point, to: Point, lowest: number): void {
  const width = Math.max(board.columns, board.rows);
  const onBoard = partInside(board.tiling, from, to, [width / 2, width / 2], width);
  if (!onBoard) return;
  const [first, last] = onBoard;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const aside = length ? [((to[1] - from[1]) / length) * BESIDE, ((from[0] - to[0]) / length) * BESIDE] : [BESIDE, 0];
  const add = (start: number, end: number): void => {
    const [x, y] = pointAlong(from, to, (start + end) / 2);
    const left = siteAt(board, [x + aside[0], y + aside[1]]).grounds[0];
    const right = siteAt(board, [x - aside[0], y - aside[1]]).grounds[0];
    if ((left.slope || right.slope) && (end - start) * length > TREAD + GRAZE) {
      add(start, (start + end) / 2);
      return add((start + end) / 2, end);
    }
    if (rises(left, lowest)) addGround(profile, left, [start, end]);
    if (right !== left && rises(right, lowest)) addGround(profile, right, [start, end]);
  };
  const cuts = board.terrain.cuts(pointAlong(from, to, first), pointAlong(from, to, last));
  let start = first;
  for (const cut of [...new Set(cuts)].sort((one, other) => one - other)) {
    const end = first + cut * (last - first);
    add(start, end);
    add(end, end);
    start = end;
  }
  add(start, last);
}

/** A strip of the board, with the few walls that a line within it can touch. */
export interface Strip {
  readonly board: Board;
  readonly walls: readonly Wall[];
}

export const stripAlong = (board: Board, from: Point, to: Point, margin = 0): Strip => ({
  board,
  walls: board.walls.along(from, to, margin),
});

/**
 * What the board has along a line of the map, for lines that go no lower than `lowest`. With `bothWays`, a one-way wall
 * counts from either side.
 */
export function profileOf({ board, walls }: Strip, from: Point, to: Point, lowest: number, bothWays = false): Profile {
  const profile: Profile = [];
  // The middles of hexes are not exact, and a line from one through a wall's very end must still touch it.
  const isNear = nearnessTo(from, to, 0);
  for (const wall of walls) {
    if (!isNear(wall.from, wall.to) || !nearnessTo(wall.from, wall.to, 0)(from, to)) continue;
    if (wall.blocks && !bothWays && !isOnBlockedSide(wall, from)) continue;
    const kind = wall.seeThrough ? "see-through-wall" : wall.top === undefined ? "wall" : "low-wall";
    profile.push({ kind, part: partOnWall(wall, from, to), bottom: -Infinity, top: topOf(wall) });
  }
  (board.grid === "gridless" ? addAreas : addCells)(profile, board, from, to, lowest);
  return profile;
}
