import { TOUCHING } from "../board/crowd.js";
import { bodyOf } from "../board/body.js";
import { hasLine } from "../board/sight.js";
import type { Position } from "../creature/creature.js";
import type { Battlefield, Figure } from "./battlefield.js";
import { rangeDistance, reachDistance } from "./distance.js";
import type { AreaShape } from "./shapes.js";

/** Whether a creature can put an area where it is aimed. */
export interface Placing {
  /** In feet, to the area's centre or to a cube's nearest cell. */
  readonly distance: number;
  readonly isInRange: boolean;
  readonly hasLine: boolean;
}

/** A cone or a line starts at its user. Any other shape with no `range` is put next to it. */
export function placingOf(
  { board }: Battlefield,
  user: Figure,
  { shape, size, at }: AreaShape,
  range?: number,
): Placing {
  if (!at || shape === "cone" || shape === "line") return { distance: 0, isInRange: true, hasLine: true };
  const { column, row, elevation } = user.body;
  const extent = shape === "cube" ? Math.max(0, size - board.cellSize) : 0;
  const nearest = (own: number, low: number, span: number) => Math.max(low, Math.min(low + span, own));
  // A point on a grid line counts as in the nearer cell.
  const [x, y] = [column, row].map((own, axis) => {
    const near = nearest(own, at[axis] ?? 0, extent / board.cellSize);
    return board.grid === "gridless" ? near : near > own ? Math.ceil(near - 0.5) : Math.floor(near + 0.5);
  });
  const place: Position = at[2] === undefined ? [x, y] : [x, y, nearest(elevation, at[2], extent)];
  const spot = bodyOf(board, { id: "", size: "medium", speeds: {}, at: place });
  const distance = (range === undefined ? reachDistance : rangeDistance)(board, user.body, spot);
  const isInRange = distance <= (range ?? board.cellSize) + TOUCHING;
  return { distance, isInRange, hasLine: hasLine(board, user.body, spot, false) };
}
