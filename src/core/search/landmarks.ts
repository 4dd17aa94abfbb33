import { PLAIN } from "../board/exits.js";
import type { Fit } from "../board/fit.js";
import { Flood, UNREACHED } from "./flood.js";
import type { StepKeys } from "./step-keys.js";

const COUNT = 4;
/** Weights are in quarters of a key. A step is two weights long, so distances are in eighths. */
const QUARTERS = 4;
/** Building them is about this many expansions for each cell, so it waits until searches have spent as many. */
const PRICE = 1;

// Without branches, which here would go either way at random.
const magnitude = (value: number): number => (value ^ (value >> 31)) - (value >> 31);
const larger = (one: number, other: number): number => one - ((one - other) & ((one - other) >> 31));

const byKeys = new WeakMap<StepKeys, Map<Fit, Landmarks>>();

/** The landmarks as seen from one goal. */
export class Sighting {
  private first = 0;
  private second = 0;
  private third = 0;
  private fourth = 0;
  private weight = 0;

  constructor(private readonly table: Uint16Array) {}

  setGoal(cell: number): void {
    const { table } = this;
    const at = cell * (COUNT + 1);
    this.first = table[at];
    this.second = table[at + 1];
    this.third = table[at + 2];
    this.fourth = table[at + 3];
    this.weight = table[at + COUNT];
  }

  /** The bound on the way from a cell, in eighths of a key. */
  eighths(cell: number): number {
    const { table } = this;
    const at = cell * (COUNT + 1);
    const most = larger(
      larger(magnitude(table[at] - this.first), magnitude(table[at + 1] - this.second)),
      larger(magnitude(table[at + 2] - this.third), magnitude(table[at + 3] - this.fourth)),
    );
    // A path pays for the cells that it enters, where a distance has half of each end.
    return most + this.weight - table[at + COUNT];
  }
}

/**
 * Distances to a few far-apart cells. No way between two cells is shorter than the difference of their distances to a
 * landmark, and unlike a straight line that bound knows of walls and of difficult ground.
 */
export class Landmarks {
  /** What searches have spent without them. */
  work = 0;
  isBuilt = false;
  private readonly revision: number;
  /** For each cell its distance to each landmark, and then its weight. */
  private table = new Uint16Array(0);

  private constructor(
    private readonly keys: StepKeys,
    private readonly fit: Fit,
  ) {
    this.revision = fit.board.revision;
  }

  static of(keys: StepKeys, fit: Fit): Landmarks {
    const known = byKeys.get(keys)?.get(fit);
    if (known?.revision === fit.board.revision) return known;
    const landmarks = new Landmarks(keys, fit);
    byKeys.set(keys, (byKeys.get(keys) ?? new Map<Fit, Landmarks>()).set(fit, landmarks));
    return landmarks;
  }

  /** The bound takes each step to be possible both ways. */
  get isDue(): boolean {
    const { board } = this.fit;
    return !this.isBuilt && this.work > PRICE * board.columns * board.rows && !board.walls.oneWayCount;
  }

  cover(cell: number): boolean {
    return this.isBuilt && this.table[cell * (COUNT + 1)] !== UNREACHED;
  }

  sighting(): Sighting {
    return new Sighting(this.table);
  }

  /** Puts each landmark as far as can be from those before it, among the cells that connect with `seed`. */
  *build(seed: number): Generator<void, void> {
    const { board } = this.fit;
    // A big creature cannot always step back, so the distances are a small one's.
    const small = board.fitFor(board.footprintFor({ size: "medium" }));
    this.work = 0;
    const nearest = (yield* new Flood(small, seed).spread()) ?? new Uint16Array(0);
    const weights = this.weigh(nearest);
    const table = new Uint16Array(weights.length * (COUNT + 1));
    for (let landmark = 0; landmark < COUNT; landmark++) {
      const distances = (yield* new Flood(small, farthest(nearest), weights).spread()) ?? nearest;
      for (let cell = 0; cell < distances.length; cell++) {
        table[cell * (COUNT + 1) + landmark] = distances[cell];
        table[cell * (COUNT + 1) + COUNT] = weights[cell];
        nearest[cell] = landmark ? Math.min(nearest[cell], distances[cell]) : distances[cell];
      }
      yield;
    }
    this.table = table;
    this.isBuilt = true;
  }

  /** The least that a step into each cell can cost. Plain ground has just one price for a small creature on foot. */
  private weigh(distances: Uint16Array): Uint8Array {
    const { keys, fit } = this;
    const exits = fit.board.exitsFor(fit);
    const weightOf = (key: number): number => Math.min(255, Math.floor(key * QUARTERS));
    const weights = new Uint8Array(distances.length).fill(weightOf(keys.floors.straight));
    if (!fit.isSingle || keys.flies || keys.isChoosy || keys.likesCompany) return weights;
    for (let cell = 0; cell < weights.length; cell++) {
      if (distances[cell] !== UNREACHED && exits.of(cell) & PLAIN)
        weights[cell] = weightOf(keys.leastInto[exits.marksAt(cell)]);
    }
    return weights;
  }
}

function farthest(distances: Uint16Array): number {
  let found = distances.indexOf(0);
  for (let cell = 0; cell < distances.length; cell++)
    if (distances[cell] !== UNREACHED && distances[cell] > distances[found]) found = cell;
  return found;
}
