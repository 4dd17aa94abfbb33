import type { Board } from "../board/board.js";
import { middleOf, type Body } from "../board/body.js";
import { canReach, reachInCells, TOUCHING } from "../board/crowd.js";
import { pointAlong } from "../board/geometry.js";
import { extentAlong, partInside } from "../board/outline.js";
import type { Point } from "../board/spec.js";
import { areAllies } from "../creature/creature.js";
import { canThreaten, goTogether, type Battlefield, type Figure } from "./battlefield.js";

/** Whether a line touches the side of a space that faces in a direction. A corner belongs to both of its sides. */
function touchesSide({ tiling }: Board, from: Point, to: Point, body: Body, direction: number): boolean {
  return body.footprint.leading[direction].some((offset) => {
    const centre = tiling.centreOf(...tiling.shifted(body.column, body.row, offset));
    return partInside(tiling, from, to, centre)?.some((share) => {
      const [x, y] = pointAlong(from, to, share);
      return extentAlong(tiling, tiling.steps[direction], x - centre[0], y - centre[1]) > 0.5 - TOUCHING;
    });
  });
}

function areOpposite(board: Board, one: Body, other: Body, target: Body): boolean {
  const { tiling } = board;
  const [from, to] = [middleOf(board, one), middleOf(board, other)];
  const touched = tiling.steps.map(
    (_, direction) => !tiling.isDiagonal(direction) && touchesSide(board, from, to, target, direction),
  );
  return touched.some((isTouched, direction) => isTouched && touched[tiling.opposite(direction)]);
}

/** Whether the attacker, with a reach in cells, and one of its allies threaten the target from opposite sides. */
export function isFlanked({ board, figures }: Battlefield, attacker: Figure, target: Figure, reach: number): boolean {
  if (!canThreaten(attacker.creature) || !canReach(board, attacker.body, target.body, reach)) return false;
  return figures.some(
    ({ creature, body }) =>
      areAllies(creature, attacker.creature) &&
      !goTogether(creature, attacker.creature) &&
      canThreaten(creature) &&
      canReach(board, body, target.body, reachInCells(board, creature)) &&
      areOpposite(board, attacker.body, body, target.body),
  );
}
