import type { Board } from "../board/board.js";
import { gapBetween, gapInHeight, gapOnAxis, gapOnMap, type Body } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { costOf, lengthOnSquares, PLAIN_RATE } from "../movement/step-cost-table.js";

/** How many cells apart the nearest cells of two spaces are, when there is this gap between them. */
const cellsApart = (gap: number): number => Math.max(0, gap + 1);

/** The distance for reach across a gap, in feet. Without a grid it is in whole cells too, since a reach spans any less. */
export const reachAcross = (board: Board, gap: number): number =>
  (board.grid === "gridless" ? Math.floor(cellsApart(gap) + TOUCHING) : cellsApart(gap)) * board.cellSize;

export const reachDistance = (board: Board, one: Body, other: Body): number =>
  reachAcross(board, gapBetween(board, one, other));

function cellsOnMap(board: Board, one: Body, other: Body): number {
  if (board.tiling.isHex) return cellsApart(gapOnMap(board, one, other));
  const [columns, rows] = (["column", "row"] as const).map((axis) =>
    cellsApart(gapOnAxis(one[axis], one.footprint.side, other[axis], other.footprint.side)),
  );
  return lengthOnSquares(board, columns, rows);
}

/** The distance for range, in feet: by the board's diagonal rule, height included. */
export const rangeDistance = (board: Board, one: Body, other: Body): number =>
  costOf(board, PLAIN_RATE, [cellsOnMap(board, one, other), cellsApart(gapInHeight(one, other))]);
