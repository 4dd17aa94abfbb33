import { marksOf } from "../board/exits.js";
import { IN_PLACE } from "../board/tiling.js";
import type { Frontier } from "./frontier.js";
import type { Graph } from "./graph.js";
import { NEEDLESS, NONE_NEEDLESS, ON_HEXES, ON_SQUARES } from "./needless-steps.js";
import { motionOf } from "./plain-steps.js";
import type { Strides } from "./strides.js";
import { CLOSED, COVERED, LENGTH, LENGTH_UNIT } from "./workspace.js";

/** The stamp of what follows a node, before the length of the step across is added. */
const onwardFrom = (stamp: number, open: number): number => open + Math.min(stamp & LENGTH, LENGTH - 3 * LENGTH_UNIT);

/**
 * Tries the steps from a closed node. A node that it betters goes straight to `frontier` if it is given one. Otherwise
 * each method returns a bit for the direction of each such node.
 */
export class Expansion {
  private readonly open: number;
  private readonly cover: number;
  private readonly strides: Strides;
  private readonly plain: Float64Array;
  private readonly words: Int32Array;
  private readonly stamps: Int32Array;
  private readonly keys: Float64Array;
  private readonly parents: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly frontier: Frontier | undefined,
  ) {
    this.open = graph.generation;
    this.cover = !graph.keys.isUniform || graph.shift ? NONE_NEEDLESS : graph.tiling.isHex ? ON_HEXES : ON_SQUARES;
    this.strides = graph.strides;
    this.plain = graph.keys.plain;
    this.words = graph.exits.words;
    this.stamps = graph.tables.stamps;
    this.keys = graph.tables.keys;
    this.parents = graph.tables.parents;
  }

  /** Along level ground by a cell's `exits`, while every gait can pay. Most steps are these. */
  alongGround(node: number, from: number, before: number, exits: number): number {
    const { open, stamps, strides, plain, words } = this;
    const { offsets, shapes, lengths, shift } = strides;
    const stamp = stamps[node];
    const first = strides.from(node, from);
    const onward = onwardFrom(stamp, open);
    const cover = this.cover | exits;
    let bettered = 0;
    for (let rest = exits & ~stamp; rest !== 0;) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const next = (node + offsets[first | direction]) | 0;
      if (stamps[next] >= open + CLOSED) continue;
      const key = before + plain[shapes[first | direction] | marksOf(words[next >> shift])];
      bettered |= this.offer(
        node,
        next,
        direction,
        key,
        (onward + lengths[direction]) | NEEDLESS[cover | (direction << 8)],
      );
    }
    return bettered;
  }

  /** On and over plain ground, by a cell's `exits`, the keys of steps that change the level by `rise` come from a table. */
  overPlain(node: number, from: number, height: number, rise: number, exits: number): number {
    const { graph, open, stamps } = this;
    const { cellSteps } = graph.tiling;
    const lane = graph.tiling.laneAt(from);
    const before = this.keys[node];
    const motion = motionOf(height, rise);
    const onward = onwardFrom(stamps[node], open) + (rise === 0 ? 0 : LENGTH_UNIT);
    const cover = rise === 0 ? this.cover + exits : NONE_NEEDLESS;
    let rest = rise === 0 ? exits & ~stamps[node] : (1 << IN_PLACE) | (graph.keys.risesInPlace ? 0 : exits);
    let bettered = 0;
    while (rest !== 0) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const cell = from + cellSteps[lane + direction];
      const spot = height + rise === 0 ? cell : graph.raisedId(cell, graph.surfaceLevel(from) + height + rise);
      const next = graph.strides.nodeAfter(node, direction, spot);
      if (stamps[next] >= open + CLOSED) continue;
      const key = graph.afterPlain(before, motion, node, direction, cell);
      const stamp = onward + graph.strides.lengths[direction] + NEEDLESS[cover + ((direction & 7) << 8)];
      bettered |= this.offer(node, next, direction, key, stamp);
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
      const spot = graph.idToEnter(from + tiling.cellSteps[lane + direction], level + rise);
      if (spot < 0) continue;
      const next = graph.strides.nodeAfter(node, direction, spot);
      const known = stamps[next];
      const stamp = onward + graph.strides.lengths[direction];
      if (known >= open + CLOSED) continue;
      if (known >= open && (atLeast > keys[next] || (atLeast === keys[next] && stamp >= (known & ~COVERED)))) continue;
      const meets = graph.meet(node, spot, direction);
      if (meets >= 0) bettered |= this.offer(node, next, direction, before + graph.keyOf(meets, before), stamp);
    }
    return bettered;
  }

  /** Takes a way to a node that is not closed, if it is cheaper than the one known, or as cheap and shorter. */
  private offer(node: number, next: number, direction: number, key: number, stamp: number): number {
    const known = this.stamps[next];
    if (known >= this.open ? key >= this.keys[next] : key === Infinity) {
      if (known < this.open || key > this.keys[next]) return 0;
      // What one of its cheapest parents covers, it need not try, whichever of them it keeps.
      const isShorter = stamp < (known & ~COVERED);
      this.stamps[next] = (isShorter ? stamp : known) | ((stamp | known) & COVERED);
      if (isShorter) this.parents[next] = node;
      return 0;
    }
    this.stamps[next] = stamp;
    this.parents[next] = node;
    this.keys[next] = key;
    if (this.frontier !== undefined) {
      this.frontier.push(next << 2, key);
      return 0;
    }
    return 1 << direction;
  }
}
