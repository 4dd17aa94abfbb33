import { type Cell, type Point, type Reached, type Turn, withExtraMove } from "../../../core/index.js";
import { cellKey } from "../../terrain/outline.js";

/** The elevation that is shown: none for the surface, or the mover's own if it is aloft or diving. */
function shownElevation(turn: Turn): number | undefined {
  const [column, row, elevation = 0] = turn.mover.at;
  const surface = turn.board.groundAt(Math.round(column), Math.round(row))?.height ?? 0;
  const isDiving = turn.support === "water" && elevation < surface;
  const isFlying = turn.support === "air" || (turn.support === "face" && Boolean(turn.left.byMode.fly));
  return isFlying || isDiving ? elevation : undefined;
}

const placesInReach = (turn: Turn): Generator<void, Reached[]> => turn.reach().layerInSteps(shownElevation(turn));

/** Without a grid: the outlines of where the mover's middle could end its move. */
export const outlineOfReach = (turn: Turn): Generator<void, Point[][]> =>
  turn.reach().outlineInSteps(shownElevation(turn));

export interface Reach {
  readonly move: Reached[];
  /** The places that only a Dash or a second move action would add. */
  readonly extraMove: Reached[];
}

/** Pauses about every millisecond. */
export function* searchReach(turn: Turn): Generator<void, Reach> {
  const move = yield* placesInReach(turn);
  const extended = withExtraMove(turn);
  const further = extended ? yield* placesInReach(extended) : [];
  yield;
  const known = new Set(move.map(({ at }) => cellKey(at)));
  return { move, extraMove: further.filter(({ at }) => !known.has(cellKey(at))) };
}

/** The cells that the mover, or its mount, would cover at a place. */
export const cellsCovered = ({ board, mount, mover }: Turn, { at }: Reached): Cell[] =>
  board.cellsUnder({ ...(mount ?? mover), at });
