import type { Board } from "../board/board.js";
import { type Body, cellCentresOf, gapOnAxis, gapOnMap, heightOf, middleOf, siteAt } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { usualOffsets } from "../board/footprint.js";
import { partInside } from "../board/outline.js";
import type { Point } from "../board/spec.js";
import type { Position } from "../creature/creature.js";
import type { Eye } from "./cover.js";
import { reachAcross } from "./distance.js";

export const SHAPES = ["sphere", "burst", "cube", "cone", "line", "wall"] as const;
export type Shape = (typeof SHAPES)[number];

export interface AreaShape {
  readonly shape: Shape;
  /** In feet: a radius, a side or a length. */
  readonly size: number;
  /** It may have fractions. Without an elevation it is on the surface. Only a burst can do without it. */
  readonly at?: Position;
  /** A line's, in feet. 5 unless set. */
  readonly width?: number;
}

/** A point of the map and a height, all in cells. The centres of the cells of level 0 are at a height of 0.5. */
export type Vector = readonly [x: number, y: number, z: number];

/** A shape on a board, before walls and ground cut it. */
export interface Volume {
  readonly source: Eye;
  /** The corners of a box that has every centre which it holds. */
  readonly low: Vector;
  readonly high: Vector;
  /** Gives a test of whether it holds the centre of a level over a point of the map. */
  over(point: Point): (level: number) => boolean;
}

/** Where a shape was put. */
interface Anchor extends Eye {
  readonly centre: Vector;
}

const USUAL_WIDTH = 5;
const WALL_LEVELS = 2;
const NOWHERE = (): boolean => false;

const vectorOf = (each: (axis: number) => number): Vector => [each(0), each(1), each(2)];

function boxOf(points: readonly Vector[], margin: number): Pick<Volume, "low" | "high"> {
  return {
    low: vectorOf((axis) => Math.min(...points.map((point) => point[axis])) - margin),
    high: vectorOf((axis) => Math.max(...points.map((point) => point[axis])) + margin),
  };
}

/** The true length of one unit of each axis, in cells. Rows or columns of hexes lie closer than a cell apart. */
function scaleOf({ tiling }: Board): Vector {
  const closer = Math.sqrt(3) / 2;
  return [tiling.columnsShift ? closer : 1, tiling.rowsShift ? closer : 1, 1];
}

/** A radius in cells spans at most so many units of an axis. */
const spanOf = (board: Board, radius: number): number => radius / Math.min(...scaleOf(board));

function squaredSpan(scale: Vector, from: Vector, x: number, y: number, z: number): number {
  return ((x - from[0]) * scale[0]) ** 2 + ((y - from[1]) * scale[1]) ** 2 + (z - from[2]) ** 2;
}

/** The centre of `at`. On a floor that lies between two levels, it is on the level of those who stand there. */
function anchorAt(board: Board, [column, row, given]: Position): Anchor {
  const [x, y] = board.tiling.centreOf(Math.floor(column), Math.floor(row));
  const point: Point = [x + column - Math.floor(column), y + row - Math.floor(row)];
  const surface = siteAt(board, point).surfaceUnder(board.levelOf(given ?? 0));
  const elevation = given ?? surface.elevation;
  const level = Math.abs(elevation - surface.elevation) < TOUCHING ? surface.level : elevation / board.cellSize;
  return { point, elevation: elevation + board.cellSize / 2, centre: [...point, level + 0.5] };
}

const centreOf = (board: Board, body: Body): Eye => ({
  point: middleOf(board, body),
  elevation: body.elevation + heightOf(board, body) / 2,
});

/** Makes the body of the one cell that has its centre over a point. */
function cellsOn(board: Board): (point: Point, level: number) => Body {
  const footprint = board.footprintFor({ size: "medium" });
  return (point, level) => {
    const cell = board.tiling.isHex ? board.cellAt(point) : [point[0] - 0.5, point[1] - 0.5];
    return { footprint, column: cell[0], row: cell[1], level, elevation: level * board.cellSize };
  };
}

function sphere(board: Board, anchor: Anchor, radius: number): Volume {
  const scale = scaleOf(board);
  return {
    source: anchor,
    ...boxOf([anchor.centre], spanOf(board, radius)),
    over: (point) => (level) =>
      squaredSpan(scale, anchor.centre, point[0], point[1], level + 0.5) <= (radius + TOUCHING) ** 2,
  };
}

function burst(board: Board, user: Body, anchor: Anchor | undefined, radius: number): Volume {
  const cellAt = cellsOn(board);
  const origin = anchor ? cellAt(anchor.point, board.levelOf(anchor.elevation - board.cellSize / 2)) : user;
  const corners = cellCentresOf(board, origin).flatMap((point): Vector[] => [
    [...point, origin.level + 0.5],
    [...point, origin.level + origin.footprint.side - 0.5],
  ]);
  return {
    source: anchor ?? centreOf(board, user),
    ...boxOf(corners, radius + Number(board.grid === "gridless")),
    over(point) {
      const onMap = gapOnMap(board, origin, cellAt(point, origin.level));
      return (level) => {
        const gap = Math.max(onMap, gapOnAxis(level, 1, origin.level, origin.footprint.side));
        const isUsers = !anchor && gap <= -0.5;
        return !isUsers && reachAcross(board, gap) <= radius * board.cellSize + TOUCHING;
      };
    },
  };
}

/** A cube seen from above. */
interface Base {
  readonly middle: Point;
  /** Less than 1 if it is next to the user's space. */
  readonly gap: number;
  holds(point: Point): boolean;
}

/** On hexes it has the cells of a creature of its size. */
function baseOf(board: Board, anchor: Point, side: number, user: Body): Base {
  const { tiling } = board;
  if (!tiling.isHex) {
    const [left, top] = [anchor[0] - 0.5, anchor[1] - 0.5];
    const middle: Point = [left + side / 2, top + side / 2];
    const own = user.footprint.side;
    return {
      middle,
      gap: Math.max(gapOnAxis(left, side, user.column, own), gapOnAxis(top, side, user.row, own)),
      holds: ([x, y]) => Math.max(Math.abs(x - middle[0]), Math.abs(y - middle[1])) <= side / 2 + TOUCHING,
    };
  }
  const first = board.cellAt(anchor);
  const cells = usualOffsets(tiling, Math.round(side)).map((offset) => tiling.shifted(...first, offset));
  const own = user.footprint.offsets.map((offset) => tiling.shifted(user.column, user.row, offset));
  const mean = (axis: number): number =>
    cells.reduce((sum, cell) => sum + board.centreOf(cell)[axis], 0) / cells.length;
  const isNext = cells.some((cell) => own.some((other) => tiling.distance(...cell, ...other) <= 1));
  const names = new Set(cells.map(String));
  return {
    middle: cells.length ? [mean(0), mean(1)] : anchor,
    gap: Number(!isNext),
    holds: (point) => names.has(String(board.cellAt(point))),
  };
}

function cube(board: Board, user: Body, anchor: Anchor, side: number): Volume {
  const base = baseOf(board, anchor.point, side, user);
  const bottom = anchor.centre[2] - 0.5;
  const gap = Math.max(base.gap, gapOnAxis(bottom, side, user.level, user.footprint.side));
  const own = { point: base.middle, elevation: anchor.elevation + ((side - 1) * board.cellSize) / 2 };
  return {
    source: gap < 1 - TOUCHING ? centreOf(board, user) : own,
    ...boxOf([[...base.middle, bottom + side / 2]], side / 2 + Number(board.tiling.isHex)),
    over: (point) =>
      base.holds(point) ? (level) => Math.abs(level + 0.5 - bottom - side / 2) <= side / 2 + TOUCHING : NOWHERE,
  };
}

/** The centre of the user's cell that is nearest to a point. Between cells that tie, it is their middle. */
function nearestCentre(board: Board, user: Body, to: Vector): Vector {
  const scale = scaleOf(board);
  const centres = cellCentresOf(board, user).flatMap((point) =>
    Array.from({ length: user.footprint.side }, (_, up): Vector => [...point, user.level + up + 0.5]),
  );
  const spans = centres.map((centre) => squaredSpan(scale, to, ...centre));
  const least = Math.min(...spans);
  const nearest = centres.filter((_, index) => spans[index] < least + TOUCHING);
  return vectorOf((axis) => nearest.reduce((sum, centre) => sum + centre[axis], 0) / nearest.length);
}

/** A cone or a line, which is `radiusAt` cells thick at each distance along its axis. */
function beam(board: Board, user: Body, to: Vector, length: number, radiusAt: (along: number) => number): Volume {
  const scale = scaleOf(board);
  const from = nearestCentre(board, user, to);
  const point: Point = [from[0], from[1]];
  const source = { point, elevation: user.elevation + (from[2] - user.level) * board.cellSize };
  const span = Math.sqrt(squaredSpan(scale, from, ...to));
  // Aimed at its own source, it has no direction.
  if (span < TOUCHING) return { source, ...boxOf([from], 0), over: () => NOWHERE };
  const step = vectorOf((axis) => (to[axis] - from[axis]) / span);
  const pointAt = (along: number): Vector => vectorOf((axis) => from[axis] + step[axis] * along);
  const [, leavesSide = 1] = partInside(board.tiling, point, [from[0] + step[0], from[1] + step[1]], point) ?? [];
  const start = Math.min(leavesSide, 0.5 / Math.abs(step[2]));
  const [x, y, z] = vectorOf((axis) => step[axis] * scale[axis] ** 2);
  const [near, far] = [0, length].map((along) => boxOf([pointAt(start + along)], spanOf(board, radiusAt(along))));
  return {
    source,
    ...boxOf([near.low, near.high, far.low, far.high], 0),
    over: (centre) => (level) => {
      const along = (centre[0] - from[0]) * x + (centre[1] - from[1]) * y + (level + 0.5 - from[2]) * z;
      if (along - start <= TOUCHING || along - start > length + TOUCHING) return false;
      const squaredAside = squaredSpan(scale, from, centre[0], centre[1], level + 0.5) - along ** 2;
      return squaredAside <= (radiusAt(along - start) + TOUCHING) ** 2;
    },
  };
}

/** It stands on `at`, across the way there from its user, one cell thick and with no gap between its cells. */
function wall(board: Board, user: Body, anchor: Anchor, length: number): Volume {
  const [scale, from] = [scaleOf(board), middleOf(board, user)];
  const [x, y, level] = anchor.centre;
  const facing = Math.atan2((y - from[1]) * scale[1], (x - from[0]) * scale[0]);
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)];
  const thickness = board.tiling.isHex ? 1 : Math.max(Math.abs(cos), Math.abs(sin));
  const spans = (value: number, whole: number) => value > TOUCHING - whole / 2 && value <= whole / 2 + TOUCHING;
  return {
    source: anchor,
    ...boxOf([anchor.centre], spanOf(board, Math.max(length / 2, WALL_LEVELS))),
    over(point) {
      const [across, down] = [(point[0] - x) * scale[0], (point[1] - y) * scale[1]];
      const isOnIt = spans(across * cos + down * sin, thickness) && spans(down * cos - across * sin, length);
      return isOnIt ? (each) => each + 1 > level && each + 1 - WALL_LEVELS < level : NOWHERE;
    },
  };
}

export function volumeOf(board: Board, user: Body, { shape, size, at, width = USUAL_WIDTH }: AreaShape): Volume {
  const cells = size / board.cellSize;
  const anchor = at && anchorAt(board, at);
  if (shape === "burst" || !anchor) return burst(board, user, anchor, cells);
  if (shape === "sphere") return sphere(board, anchor, cells);
  if (shape === "cube") return cube(board, user, anchor, cells);
  if (shape === "wall") return wall(board, user, anchor, cells);
  const radiusAt = (along: number): number => (shape === "cone" ? along / 2 + 0.25 : width / 2 / board.cellSize);
  return beam(board, user, anchor.centre, cells, radiusAt);
}
