import { canHit, rangesOf, type Weapon } from "../attack/aim.js";
import { canThreaten, creatureIn } from "../attack/battlefield.js";
import { bodyOf } from "../board/body.js";
import { canReach, reachInCells } from "../board/crowd.js";
import type { Cell } from "../board/spec.js";
import type { State } from "../movement/state.js";
import type { Reached } from "./explore.js";
import type { Reach } from "./reach.js";

/** The cells, its own included, in which a creature could strike one that stands there. */
export function threatenedCells(state: State, id: string): Cell[] {
  const { board } = state;
  const creature = creatureIn(state, id);
  if (!canThreaten(creature)) return [];
  const body = bodyOf(board, creature, [state.mover, ...state.others]);
  const reach = reachInCells(board, creature);
  const footprint = board.footprintFor({ size: "medium" });
  const radius = Math.ceil(reach) + body.footprint.radius + 1;
  const cells: Cell[] = [];
  for (let row = Math.round(body.row) - radius; row <= body.row + radius; row++) {
    for (let column = Math.round(body.column) - radius; column <= body.column + radius; column++) {
      const ground = board.groundAt(column, row);
      if (!ground || ground.solid) continue;
      const isReached = (elevation: number): boolean =>
        canReach(board, body, { footprint, column, row, level: board.levelOf(elevation), elevation }, reach);
      if ([ground.deck ?? ground.height, Math.max(body.elevation, ground.bed)].some(isReached))
        cells.push([column, row]);
    }
  }
  return cells;
}

/** The cheapest place in reach from which the mover could hit a creature with a weapon, at long range if need be. */
export function* approach(state: State, reach: Reach, id: string, weapon: Weapon): Generator<void, Reached | null> {
  const { board, mover } = state;
  const target = bodyOf(board, creatureIn(state, id), [mover, ...state.others]);
  const own = rangesOf(board, mover, weapon);
  // A Tiny creature strikes from inside its target's space, where no move may end; beside it is as near as it can stop.
  const ranges = own.reach === 0 ? { ...own, reach: 1 } : own;
  const cells = Math.max(ranges.reach ?? 0, (ranges.longRange ?? 0) / board.cellSize);
  const radius = cells + target.footprint.radius + state.space.footprint.radius + 1;
  const isNear = (cell: number): boolean =>
    board.tiling.distance(cell % board.columns, Math.floor(cell / board.columns), target.column, target.row) <= radius;
  const away = board.tiling.distance(state.place.column, state.place.row, target.column, target.row);
  if (away > radius + reach.radius) return null;
  return yield* reach.cheapest(`${radius} around ${id}`, target.level, isNear, (place) =>
    canHit(board, place, target, ranges),
  );
}
