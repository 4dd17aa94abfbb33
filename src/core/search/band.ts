import type { Board } from "../board/board.js";
import type { Place, Space } from "../board/space.js";
import type { StepKeys } from "./step-keys.js";

/** The levels that a search keeps to. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

const EVERY_LEVEL: Band = { low: -Infinity, high: Infinity };

/** The first level above all ground, decks and walls that have a top. */
export function skyLevel(board: Board): number {
  const { highestTop } = board.walls;
  return (
    Math.max(
      board.levelOf(board.terrain.extremes.highest),
      Number.isFinite(highestTop) ? board.levelClearing(highestTop) : 0,
    ) + 1
  );
}

/** No cheapest path goes higher or lower than it must to pass the ground and the creatures, or to reach its start and `level`. */
export function bandFor(
  { space, start, keys }: { space: Space; start: Place; keys: StepKeys },
  level: number | undefined,
): Band {
  if (keys.strays || level === undefined) return EVERY_LEVEL;
  const { board, footprint, crowd } = space;
  const { isLevel, hasBand, hasWater, lowest, lowestDeck } = board.terrain.extremes;
  let high = Math.max(start.level, level, board.isFlat ? 0 : skyLevel(board));
  // Climbing out of water from just below its surface can be cheaper than wading onto a bad bank.
  let low = Math.min(start.level, level, board.levelOf(lowest) - Number(hasBand || hasWater));
  if (lowestDeck < Infinity) low = Math.min(low, board.levelOf(lowestDeck) - footprint.side);
  for (const other of crowd.hindrances) {
    const reach = Math.ceil(Math.max(0, other.reach));
    high = Math.max(high, other.level + other.footprint.side + reach);
    if (!isLevel) low = Math.min(low, other.level - footprint.side - reach);
  }
  return { low, high };
}
