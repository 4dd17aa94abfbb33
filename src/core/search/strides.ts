import type { Board } from "../board/board.js";
import { IN_PLACE } from "../board/tiling.js";
import { alternates, type StepCostTable } from "../movement/step-cost-table.js";
import { DIAGONAL_STEP, VERTICAL_STEP } from "./plain-steps.js";
import { LENGTH_UNIT } from "./workspace.js";

/** A place in the tables is a direction, a lane of the tiling, and this if the next diagonal is long. */
const AFTER_SHORT = 32;

/** What a step in each direction does, whatever it meets. A node is a spot and, under alternating diagonals, one more bit. */
export class Strides {
  /** How many bits of a node are not the spot: 0 or 1. That bit says whether the next diagonal is long. */
  readonly shift: number;
  /** What a step along the surface adds to a node. */
  readonly offsets = new Int32Array(2 * AFTER_SHORT);
  /** Its shape, as part of its index among the plain steps. */
  readonly shapes = new Int32Array(2 * AFTER_SHORT);
  /** By direction alone: its length across, as a stamp counts it. */
  readonly lengths = new Int32Array(IN_PLACE + 1);
  /** 1 if a diagonal step flips the last bit of a node. */
  private readonly countsDiagonals: number;
  private readonly tiling: Board["tiling"];

  constructor({ board, gaits }: StepCostTable) {
    const tiling = (this.tiling = board.tiling);
    this.shift = Number(alternates(board));
    this.countsDiagonals = gaits.some((gait) => gait.shifting) ? 0 : this.shift;
    for (let at = 0; at < AFTER_SHORT << this.shift; at++) {
      const [direction, isLong] = [at & 15, Number(at >= AFTER_SHORT)];
      const isDiagonal = Number(tiling.isDiagonal(direction));
      this.offsets[at] = this.nodeAfter(isLong, direction, tiling.cellSteps[at % AFTER_SHORT]) - isLong;
      this.shapes[at] = direction === IN_PLACE ? VERTICAL_STEP : (isDiagonal * DIAGONAL_STEP) << isLong;
      if (at < IN_PLACE) this.lengths[at] = LENGTH_UNIT << isDiagonal;
    }
  }

  /** Where the steps from a node in a cell begin in the tables. */
  from(node: number, cell: number): number {
    return this.tiling.laneAt(cell) + (node & this.shift) * AFTER_SHORT;
  }

  /** The node that a step from another to a spot ends in. */
  nodeAfter(node: number, direction: number, spot: number): number {
    return (spot << this.shift) | ((node & this.shift) ^ (direction & this.countsDiagonals));
  }
}
