import type { Place } from "../board/space.js";
import { IN_PLACE } from "../board/tiling.js";
import { coverTable, NOTHING_COVERED } from "./cover.js";
import type { Estimate } from "./estimate.js";
import type { Graph } from "./graph.js";
import { motionOf, ON_GROUND, VERTICAL_STEP } from "./plain-steps.js";
import { CLOSED, COVERED, LENGTH, LENGTH_UNIT } from "./workspace.js";

export type Progress = "done" | "paused" | "outgrown";

/** About a millisecond. */
export const WORK_A_SLICE = 6_000;
/** A general expansion is about this many times the work of a plain one. */
const GENERAL_WORK = 8;
const SQUARE_ORDER = [IN_PLACE, 1, 3, 5, 7, 0, 2, 4, 6];
const HEX_ORDER = [IN_PLACE, 0, 1, 2, 3, 4, 5];

// The frontier holds a node and two more bits. Rising is dear and seldom needed, so a node's rising steps wait apart.
const NODE = 0;
const RISES = 1;
const TAKE_OFFS = 2;

/**
 * A* over a graph, or with no estimate Dijkstra's search. It keeps its tree from one goal to the next, which is sound
 * because the estimate is consistent: a closed node has its cheapest key whatever the goal was.
 */
export class Search {
  /** Expansions so far, a general one counting for several. */
  work = 0;
  /** Every closed node in order, if it is set to a list. */
  closed: number[] | undefined = undefined;
  private readonly open: number;
  private readonly cover: Uint8Array;
  private goal = -1;
  /** The search is done when no waiting priority is below this. */
  private bound = Infinity;
  /**
   * Added to every priority. It grows by as much as a new goal can have lowered any estimate, so the priorities that
   * wait are never too high, and each is put right only when its turn comes.
   */
  private drift = 0;
  /** The start's own priority. None is truly lower, so a node that has it need not wait for others to be put right. */
  private floor = 0;

  constructor(
    readonly graph: Graph,
    readonly estimate?: Estimate,
  ) {
    const { tables, startNode } = graph;
    this.open = graph.generation;
    this.cover = graph.keys.isUniform && !graph.shift ? coverTable(graph.tiling) : NOTHING_COVERED;
    tables.stamps[startNode] = this.open;
    tables.keys[startNode] = 0;
    tables.parents[startNode] = -1;
    tables.frontier.push(startNode << 2, 0);
  }

  /** The cheapest closed node of a spot, or −1. */
  nodeOf(spot: number): number {
    const { stamps, keys } = this.graph.tables;
    const first = spot << this.graph.shift;
    const last = first + this.graph.shift;
    const isFirstClosed = stamps[first] >= this.open + CLOSED;
    if (stamps[last] < this.open + CLOSED) return isFirstClosed ? first : -1;
    return isFirstClosed && keys[first] <= keys[last] ? first : last;
  }

  /** `least` is the estimate from the start. It looks no further than for paths whose key is below `most`. */
  aimAt(spot: number, goal: Place, least: number, most: number): void {
    const { estimate } = this;
    const fallen = estimate?.aimAt(goal) ?? 0;
    if (this.work && spot !== this.goal) this.drift += fallen;
    const node = this.nodeOf(spot);
    this.goal = spot;
    this.bound = this.drift + (node < 0 ? most : this.graph.tables.keys[node]);
    this.floor = this.drift + least;
    if (this.drift) this.favourNearest(goal);
  }

  /** Expands nodes until the goal is closed, none is left, or it has done this much work. */
  run(work: number): Progress {
    const { graph } = this;
    const { frontier, stamps } = graph.tables;
    const closed = this.open + CLOSED;
    const isStale = this.drift > 0;
    for (const until = this.work + work; this.work < until;) {
      const entry = frontier.pop(this.bound);
      if (entry < 0) return "done";
      const node = entry >> 2;
      const kind = entry & 3;
      if (kind === NODE && stamps[node] >= closed) continue;
      if (isStale && this.putsBack(entry)) continue;
      if (kind === NODE) this.close(node);
      else this.expand(node, 1);
      if (!graph.isIntact) return "outgrown";
    }
    return "paused";
  }

  /** Puts first the open nodes where the line back from the goal meets the tree: they mostly lead straight to it. */
  private favourNearest(goal: Place): void {
    const { graph, open } = this;
    const { tiling, spec, shift } = graph;
    const { stamps, frontier } = graph.tables;
    const steps = tiling.distance(goal.column, goal.row, spec.start.column, spec.start.row);
    const found: number[] = [];
    for (let step = 0, met = 0; step < steps && met < 2; step++) {
      const at = tiling.along(goal.column, goal.row, spec.start.column, spec.start.row, step, steps);
      for (const direction of tiling.isHex ? HEX_ORDER : SQUARE_ORDER) {
        const cell = tiling.neighbour(at[0], at[1], direction);
        if (cell < 0) continue;
        const node = (goal.level === goal.site.surface.level ? cell : graph.idAt(cell, goal.level)) << shift;
        if (stamps[node] >= open && stamps[node] < open + CLOSED && this.priorityOf(node << 2) <= this.floor)
          found.push(node);
      }
      if (found.length) met++;
    }
    for (const node of found.reverse()) frontier.push(node << 2, frontier.lowestKey);
  }

  private close(node: number): void {
    const { graph } = this;
    const spot = node >> graph.shift;
    const stamp = (graph.tables.stamps[node] += CLOSED);
    this.closed?.push(node);
    if (spot === this.goal) this.bound = -Infinity;
    if (graph.band.high > graph.band.low) this.deferRises(node);
    const exits = spot < graph.cells ? graph.groundExits(spot) : -1;
    if (exits >= 0) return this.expandPlain(node, spot, ON_GROUND, 0, exits & ~(stamp & COVERED), exits);
    this.expand(node, -1);
    this.expand(node, 0);
  }

  private deferRises(node: number): void {
    const { graph } = this;
    const spot = node >> graph.shift;
    const level = graph.levelOf(spot);
    const isPlain = graph.isPlain(graph.cellOf(spot));
    if (level >= graph.band.high || (isPlain && level >= graph.risesTo)) return;
    const entry = (node << 2) + (isPlain && spot < graph.cells ? TAKE_OFFS : RISES);
    this.wait(entry, this.priorityOf(entry));
  }

  private wait(entry: number, priority: number): void {
    const { frontier } = this.graph.tables;
    frontier.push(entry, priority <= this.floor && frontier.lowestKey < priority ? frontier.lowestKey : priority);
  }

  private priorityOf(entry: number): number {
    const { graph, estimate } = this;
    const node = entry >> 2;
    const kind = entry & 3;
    const { floors } = graph.keys;
    const key = graph.tables.keys[node] + this.drift;
    const first = kind === NODE ? 0 : kind === RISES ? floors.extraRise : floors.takeOff;
    if (estimate === undefined) return key + first;
    const cell = graph.cellOf(node >> graph.shift);
    const row = (cell / graph.tiling.columns) | 0;
    estimate.startAt(graph.levelOf(node >> graph.shift) + (kind === NODE ? 0 : 1), first);
    return key + estimate.from(cell, cell - row * graph.tiling.columns, row, node & graph.shift);
  }

  private putsBack(entry: number): boolean {
    const { frontier } = this.graph.tables;
    const priority = this.priorityOf(entry);
    if (priority <= frontier.lowestKey || priority <= this.floor) return false;
    frontier.push(entry, priority);
    return true;
  }

  /** Tries the steps that change the level by `rise`. */
  private expand(node: number, rise: number): void {
    const { graph } = this;
    const spot = node >> graph.shift;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot);
    if (level + rise < graph.band.low) return;
    const exits = graph.airExits(cell, level);
    if (exits < 0) return this.expandGeneral(node, level + rise, rise);
    const height = level - graph.surfaceLevel(cell);
    const motion = motionOf(height, rise);
    const covered = graph.tables.stamps[node] & COVERED;
    if (!rise) return this.expandPlain(node, cell, motion, height, exits & ~covered, exits);
    this.expandPlain(node, cell, motion + VERTICAL_STEP, height + rise, 1 << IN_PLACE, -1);
    if (!graph.keys.risesInPlace) this.expandPlain(node, cell, motion, height + rise, exits, -1);
  }

  /**
   * On and over plain ground, keys come from one small table. The steps end `height` levels above the ground. `exits`
   * are all that the cell has, or −1 for steps that rise or sink.
   */
  private expandPlain(node: number, from: number, motion: number, height: number, steps: number, exits: number): void {
    const { graph, open, estimate } = this;
    const { tiling, shift } = graph;
    const { stamps, keys, parents, frontier } = graph.tables;
    const row = (from / tiling.columns) | 0;
    const column = from - row * tiling.columns;
    const lane = tiling.laneOf(column, row);
    const before = keys[node];
    const isLong = node & shift;
    const length = Math.min(stamps[node] & LENGTH, LENGTH - 3 * LENGTH_UNIT) + (exits < 0 ? LENGTH_UNIT : 0);
    let level = height;
    let rest = steps;
    if (height !== 0 || estimate !== undefined) level += graph.surfaceLevel(from);
    if (estimate !== undefined) {
      // The highest bit goes first. The last step is the first to be taken among equals, so it is the most promising.
      const last = steps & (1 << estimate.headingFrom(column, row));
      rest = ((steps ^ last) << 16) | last;
      estimate.startAt(level, 0);
    }
    this.work++;
    while (rest !== 0) {
      const bit = 31 - Math.clz32(rest);
      rest ^= 1 << bit;
      const direction = bit & 15;
      const cell = from + tiling.cellSteps[lane + direction];
      const spot = height === 0 ? cell : graph.raisedId(cell, level);
      const next = shift === 0 ? spot : 2 * spot + graph.flip(isLong, direction);
      const known = stamps[next];
      if (known >= open + CLOSED) continue;
      const key = graph.afterPlain(before, motion + graph.shapeOf(direction, isLong) + graph.exits.marks[cell]);
      const stamp = open + length + (direction === IN_PLACE ? 0 : LENGTH_UNIT << (direction & graph.diagonalBit));
      const least = known >= open ? keys[next] : Infinity;
      if (key > least || (key === least && stamp >= (known & ~COVERED))) continue;
      if (known < open && !graph.isExplored(cell)) continue;
      stamps[next] = exits < 0 ? stamp : stamp + this.cover[(direction << 8) + exits];
      parents[next] = node;
      if (key === least) continue;
      keys[next] = key;
      if (estimate === undefined) frontier.push(next << 2, key);
      else {
        const toColumn = column + tiling.columnSteps[lane + direction];
        const ahead = estimate.from(cell, toColumn, row + tiling.rowSteps[lane + direction], next & shift);
        this.wait(next << 2, key + ahead + this.drift);
      }
    }
  }

  /** Anywhere else, the board is asked what each step meets. */
  private expandGeneral(node: number, level: number, rise: number): void {
    const { graph, open, estimate } = this;
    const { tiling, shift } = graph;
    const { stamps, keys, parents } = graph.tables;
    const place = graph.placeOf(node >> shift);
    if (!place) return;
    const { floors } = graph.keys;
    const before = keys[node];
    const atLeast = before + (rise > 0 ? floors.rise : rise < 0 ? floors.sink : floors.straight);
    const isLong = node & shift;
    const length = Math.min(stamps[node] & LENGTH, LENGTH - 3 * LENGTH_UNIT) + (rise ? LENGTH_UNIT : 0);
    this.work += GENERAL_WORK;
    estimate?.startAt(level, 0);
    for (const direction of tiling.isHex ? HEX_ORDER : SQUARE_ORDER) {
      const cell = tiling.neighbour(place.column, place.row, direction);
      const spot = rise || direction !== IN_PLACE ? graph.idToEnter(cell, level) : -1;
      if (spot < 0) continue;
      const next = (spot << shift) + graph.flip(isLong, direction);
      const known = stamps[next];
      const stamp = open + length + (direction === IN_PLACE ? 0 : LENGTH_UNIT << (direction & graph.diagonalBit));
      const least = known >= open ? keys[next] : Infinity;
      const isShorter = stamp < (known & ~COVERED);
      if (known >= open + CLOSED || atLeast > least || (atLeast === least && !isShorter)) continue;
      const target = graph.placeOf(spot);
      if (!target) continue;
      const key = before + graph.keyOf(graph.meet(place, target, direction, isLong), before);
      if (key > least || (key === least && !isShorter)) continue;
      stamps[next] = stamp;
      parents[next] = node;
      if (key === least) continue;
      keys[next] = key;
      const ahead = estimate ? estimate.from(cell, target.column, target.row, next & shift) : 0;
      this.wait(next << 2, key + ahead + this.drift);
    }
  }
}
