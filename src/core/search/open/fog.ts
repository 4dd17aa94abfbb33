import type { Point } from "../../board/spec.js";
import type { Explored } from "../graph.js";
import { findAlong } from "./segment.js";
import type { Allows } from "./tree.js";

/** Allows the lines along which a mover's position stays in explored cells, or in the cell that it starts in. */
export function keepingTo(explored: Explored, start: Point, middle: Point): Allows {
  const keyOf = (column: number, row: number): number => row * 2 ** 12 + column;
  const known = new Map([[keyOf(Math.round(start[0]), Math.round(start[1])), true]]);
  const isHidden = (column: number, row: number): true | undefined => {
    let isExplored = known.get(keyOf(column, row));
    if (isExplored === undefined) known.set(keyOf(column, row), (isExplored = Boolean(explored(column, row))));
    return !isExplored || undefined;
  };
  const [left, top] = middle;
  return (x, y, toX, toY) => !findAlong(x - left, y - top, toX - left, toY - top, isHidden);
}
