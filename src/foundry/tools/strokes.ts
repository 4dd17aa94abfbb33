import type { Board, Cell } from "../../core/index.js";
import type { Frame, Pixel } from "../terrain/frame.js";
import { distinctCells, type Loop, traceCells } from "../terrain/outline.js";
import { endsOf } from "../terrain/walls.js";
import { wallsInView } from "./overlay/wall-tops.js";

export const BRUSHES = ["paint", "rectangle", "ellipse", "lasso"] as const;
/** A block is whole cells between two corners, also on a gridless scene. */
export type Brush = (typeof BRUSHES)[number] | "block";

/** What a stroke covers. On a grid the loops follow the cells' edges. */
export interface Swath {
  readonly cells: readonly Cell[];
  readonly loops: readonly Loop[];
}

/** The pixels that the pointer has passed, the first where it was pressed. */
export type Trail = readonly Pixel[];

export const endsOfTrail = (trail: Trail): [Pixel, Pixel] => [trail[0], trail[trail.length - 1]];

export const pixelsAlong = (trail: Trail, frame: Frame): Pixel[] =>
  trail.flatMap((to, index) => frame.along(trail[Math.max(0, index - 1)], to));

const swathOfCells = (cells: readonly Cell[], frame: Frame): Swath => ({
  cells,
  loops: traceCells(cells, frame),
});

function cellsBetween([column0, row0]: Cell, [column1, row1]: Cell): Cell[] {
  const span = (from: number, to: number) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index);
  return span(row0, row1).flatMap((row) => span(column0, column1).map((column): Cell => [column, row]));
}

const ELLIPSE_CORNERS = 48;

function outlineOf(brush: Exclude<Brush, "paint" | "block">, trail: Trail): Pixel[] {
  if (brush === "lasso") return [...trail];
  const [from, to] = endsOfTrail(trail);
  if (brush === "rectangle") return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
    return {
      x: (from.x + to.x + (to.x - from.x) * Math.cos(angle)) / 2,
      y: (from.y + to.y + (to.y - from.y) * Math.sin(angle)) / 2,
    };
  });
}

export function swathOf(brush: Brush, trail: Trail, frame: Frame, board: Board): Swath {
  const ofCells = (cells: readonly Cell[]) =>
    swathOfCells(
      cells.filter((cell) => board.groundAt(...cell)),
      frame,
    );
  if (brush === "paint") return ofCells(distinctCells(pixelsAlong(trail, frame).map((pixel) => frame.cellAt(pixel))));
  const [from, to] = endsOfTrail(trail);
  const isGridless = frame.kind === "gridless";
  if (brush === "block" || (brush === "rectangle" && !isGridless)) {
    return ofCells(cellsBetween(frame.cellAt(from), frame.cellAt(to)));
  }
  const corners = outlineOf(brush, trail);
  const cells = corners.length < 3 ? [] : board.cellsOf({ polygon: corners.map((pixel) => frame.pointOf(pixel)) });
  if (!cells.length) return swathOf("paint", trail, frame, board);
  return isGridless ? { cells, loops: [{ corners, isHole: false }] } : ofCells(cells);
}

function distanceToLine({ x, y }: Pixel, [from, to]: [Pixel, Pixel]): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(from.x + part * dx - x, from.y + part * dy - y);
}

/** The nearest wall to each pixel, if it is within about half a cell. */
export function wallsNear(pixels: readonly Pixel[], { scene }: Frame): WallDocument.Implementation[] {
  const walls = wallsInView(scene).map((wall) => ({ wall, ends: endsOf(wall) }));
  const nearest = pixels.flatMap((pixel) => {
    let best: WallDocument.Implementation | undefined;
    let shortest = 0.55 * scene.grid.size;
    for (const { wall, ends } of walls) {
      const distance = distanceToLine(pixel, ends);
      if (distance < shortest) [best, shortest] = [wall, distance];
    }
    return best ?? [];
  });
  return [...new Set(nearest)];
}
