import { marksOf } from "../board/exits.js";
import { IN_PLACE } from "../board/tiling.js";
import { COVER, HEX_COVER, NOTHING_COVERED, SQUARE_COVER } from "./cover.js";
import type { Frontier } from "./frontier.js";
import type { Graph } from "./graph.js";
import { motionOf, VERTICAL_STEP } from "./plain-steps.js";
import { CLOSED, COVERED, LENGTH, LENGTH_UNIT } from "./workspace.js";

// The JIT reads a constant table several times as fast as one that it finds in an object. No expansion pauses, so all
// searches can share these.
const cellSteps = new Int32Array(32);
const groundKeys = new Float64Array(VERTICAL_STEP);
let loaded: Float64Array | undefined;

/** The stamp of what follows a node, before the length of the step across is added. */
const onwardFrom = (stamp: number, open: number): number => open + Math.min(stamp & LENGTH, LENGTH - 3 * LENGTH_UNIT);

/**
 * Tries the steps from a closed node. A node that it betters goes straight to `frontier` if it is given one. Otherwise
 * each method returns a bit for the direction of each such node.
 */
export class Expansion {
  /** By direction, the nodes to which it last found a cheaper way. */
  readonly bettered = new Int32Array(IN_PLACE + 1);
  private readonly open: number;
  private readonly cover: number;
  private readonly shift: number;
  private readonly diagonalBit: number;
  private readonly countsDiagonals: number;
  private readonly words: Int32Array;
  private readonly stamps: Int32Array;
  private readonly keys: Float64Array;
  private readonly parents: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly frontier: Frontier | undefined,
  ) {
    this.open = graph.generation;
    this.cover = !graph.keys.isUniform || graph.shift ? NOTHING_COVERED : graph.tiling.isHex ? HEX_COVER : SQUARE_COVER;
    this.shift = graph.shift;
    this.diagonalBit = graph.diagonalBit;
    this.countsDiagonals = graph.countsDiagonals;
    this.words = graph.exits.words;
    this.stamps = graph.tables.stamps;
    this.keys = graph.tables.keys;
    this.parents = graph.tables.parents;
  }

  /** Call it whenever another search may have run. */
  load(): void {
    const { keys, tiling } = this.graph;
    if (loaded === keys.plain) return;
    loaded = keys.plain;
    cellSteps.set(tiling.cellSteps);
    groundKeys.set(keys.plain.subarray(0, VERTICAL_STEP));
  }

  /** Along level ground, by all of a cell's `exits`. Most steps are these, so nothing else is in this loop. */
  alongGround(node: number, stamp: number, before: number, exits: number): number {
    const { shift, diagonalBit, countsDiagonals, words, stamps, open } = this;
    const from = node >> shift;
    const isLong = node & shift;
    const lane = diagonalBit === 0 ? this.graph.tiling.laneAt(from) : 0;
    const onward = onwardFrom(stamp, open);
    const cover = this.cover | exits;
    let bettered = 0;
    for (let rest = exits & ~stamp; rest !== 0;) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const cell = (from + cellSteps[lane | direction]) | 0;
      const next = (cell << shift) | (isLong ^ (direction & countsDiagonals));
      if (stamps[next] >= open + CLOSED) continue;
      const isDiagonal = direction & diagonalBit;
      const key = before + groundKeys[((isDiagonal << 4) << isLong) | marksOf(words[cell])];
      const reached = (onward + (LENGTH_UNIT << isDiagonal)) | COVER[cover | (direction << 8)];
      bettered |= this.offer(node, next, direction, key, reached);
    }
    return bettered;
  }

  /** On and over plain ground, the keys of steps that change the level by `rise` come from one small table. */
  overPlain(node: number, from: number, height: number, rise: number, exits: number): number {
    const { graph, open, stamps } = this;
    const { shift } = graph;
    const lane = graph.tiling.laneAt(from);
    const before = this.keys[node];
    const isLong = node & shift;
    const motion = motionOf(height, rise);
    const level = graph.surfaceLevel(from) + height + rise;
    const onward = onwardFrom(stamps[node], open) + (rise === 0 ? 0 : LENGTH_UNIT);
    let rest = rise === 0 ? exits & ~stamps[node] : (1 << IN_PLACE) | (graph.keys.risesInPlace ? 0 : exits);
    let bettered = 0;
    while (rest !== 0) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const cell = from + cellSteps[lane + direction];
      const next = graph.nodeAfter(node, direction, height + rise === 0 ? cell : graph.raisedId(cell, level));
      if (stamps[next] >= open + CLOSED) continue;
      const shape = direction === IN_PLACE ? VERTICAL_STEP : graph.shapeOf(direction, isLong);
      const key = graph.afterPlain(before, motion + shape + graph.exits.marksAt(cell));
      const covered = rise === 0 ? COVER[this.cover + exits + (direction << 8)] : 0;
      bettered |= this.offer(node, next, direction, key, onward + this.lengthOf(direction) + covered);
    }
    return bettered;
  }

  /** Anywhere else, the board is asked what each step meets. */
  anywhere(node: number, from: number, level: number, rise: number): number {
    const { graph, open, stamps, keys } = this;
    const { tiling } = graph;
    const { floors } = graph.keys;
    const lane = tiling.laneAt(from);
    const before = keys[node];
    const atLeast = before + (rise > 0 ? floors.rise : rise < 0 ? floors.sink : floors.straight);
    const onward = onwardFrom(stamps[node], open) + (rise === 0 ? 0 : LENGTH_UNIT);
    let rest = tiling.directionsInside(from) | (rise === 0 ? 0 : 1 << IN_PLACE);
    let bettered = 0;
    while (rest !== 0) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const spot = graph.idToEnter(from + cellSteps[lane + direction], level + rise);
      if (spot < 0) continue;
      const next = graph.nodeAfter(node, direction, spot);
      const known = stamps[next];
      const stamp = onward + this.lengthOf(direction);
      if (known >= open + CLOSED) continue;
      if (known >= open && (atLeast > keys[next] || (atLeast === keys[next] && stamp >= (known & ~COVERED)))) continue;
      const meets = graph.meet(node, spot, direction);
      if (meets >= 0) bettered |= this.offer(node, next, direction, before + graph.keyOf(meets, before), stamp);
    }
    return bettered;
  }

  private lengthOf(direction: number): number {
    return direction === IN_PLACE ? 0 : LENGTH_UNIT << (direction & this.graph.diagonalBit);
  }

  /** Takes a way to a node that is not closed, if it is cheaper than the one known, or as cheap and shorter. */
  private offer(node: number, next: number, direction: number, key: number, stamp: number): number {
    const known = this.stamps[next];
    const least = known >= this.open ? this.keys[next] : Infinity;
    if (key > least || key === Infinity) return 0;
    const isBetter = key < least || stamp < (known & ~COVERED);
    // What one of its cheapest parents covers, it need not try, whichever of them it keeps.
    this.stamps[next] = key < least ? stamp : (isBetter ? stamp : known) | ((stamp | known) & COVERED);
    if (isBetter) this.parents[next] = node;
    if (key === least) return 0;
    this.keys[next] = key;
    if (this.frontier !== undefined) {
      this.frontier.push(next << 2, key);
      return 0;
    }
    this.bettered[direction] = next;
    return 1 << direction;
  }
}
