import type { Fit } from "../board/fit.js";
import { Frontier } from "./frontier.js";

/** A cell that the board has to be asked about counts for more. */
const CELLS_A_SLICE = 5_000;
const CELLS_A_QUESTION = 12;
export const UNREACHED = 0xffff;

/**
 * The distance to a goal from each cell, for a creature that only rock and full walls stop. A step is as long as
 * the weights of its two cells together, or 1 without weights.
 */
export class Flood {
  readonly distances: Uint16Array;
  private readonly frontier = new Frontier();
  private reached = 0;

  constructor(
    private readonly fit: Fit,
    goal: number,
    private readonly weights?: Uint8Array,
  ) {
    this.distances = new Uint16Array(fit.board.columns * fit.board.rows).fill(UNREACHED);
    this.distances[goal] = 0;
    this.frontier.push(goal, 0);
  }

  /** Gives up, with no result, once it has reached `most` cells. */
  *spread(most = Infinity): Generator<void, Uint16Array | undefined> {
    while (!this.advance(Math.min(most, this.reached + CELLS_A_SLICE))) {
      if (this.reached >= most) return undefined;
      yield;
    }
    return this.distances;
  }

  private advance(until: number): boolean {
    const { fit, distances, frontier, weights } = this;
    const { board } = fit;
    const { tiling } = board;
    const { cellSteps } = tiling;
    const exits = board.exitsFor(fit);
    // A wall also lets a step leave it that it would not let arrive, so with walls each neighbour is asked.
    const isTwoWay = !board.walls.all.size;
    const mostAsked = exits.asked + CELLS_A_SLICE / CELLS_A_QUESTION;
    for (; this.reached < until && exits.asked < mostAsked; this.reached++) {
      const cell = frontier.pop(Infinity);
      if (cell < 0) return true;
      const lane = tiling.laneAt(cell);
      const before = distances[cell] + (weights ? weights[cell] : 0);
      for (let rest = isTwoWay ? exits.of(cell) & 0xff : tiling.directionsInside(cell); rest; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        const other = cell + cellSteps[lane + direction];
        const distance = Math.min(UNREACHED - 1, before + (weights ? weights[other] : 1));
        if (distance >= distances[other]) continue;
        if (!isTwoWay && (fit.site(other).solid || !(exits.of(other) & (1 << tiling.opposite(direction))))) continue;
        distances[other] = distance;
        frontier.push(other, distance);
      }
    }
    return false;
  }
}
