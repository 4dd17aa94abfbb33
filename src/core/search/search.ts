import type { Place } from "../board/space.js";
import { IN_PLACE } from "../board/tiling.js";
import type { Estimate } from "./estimate.js";
import { betteredKeys, betteredNodes, Expansion } from "./expansion.js";
import type { Graph } from "./graph.js";
import { CLOSED } from "./workspace.js";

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
  private readonly expansion: Expansion;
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
    this.expansion = new Expansion(graph, estimate ? undefined : tables.frontier);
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
    const { graph, expansion, closed: list } = this;
    const { frontier, stamps, keys } = graph.tables;
    const { shift, cells } = graph;
    const closed = this.open + CLOSED;
    const isStale = this.drift > 0;
    const hasLevels = graph.band.high > graph.band.low;
    // Up to this key, every gait can pay for any step along the ground.
    const ample = graph.ample - graph.keys.dearestOnGround;
    expansion.load();
    for (const until = this.work + work; this.work < until;) {
      const entry = frontier.pop(this.bound);
      if (entry < 0) return "done";
      const node = entry >> 2;
      const stamp = stamps[node];
      const isNode = (entry & 3) === NODE;
      if ((isNode && stamp >= closed) || (isStale && this.putsBack(entry))) continue;
      if (isNode) {
        const spot = node >> shift;
        stamps[node] = stamp + CLOSED;
        if (!graph.isOpenTo(node)) continue;
        if (list !== undefined) list.push(node);
        if (spot === this.goal) this.bound = -Infinity;
        if (hasLevels) this.deferRises(node);
        const exits = spot < cells ? graph.groundExits(spot) : -1;
        const key = keys[node];
        if (exits >= 0 && key <= ample) {
          const bettered = expansion.alongGround(node, stamp, key, exits);
          if (bettered !== 0) this.enqueue(spot, graph.surfaceLevel(spot), bettered);
          this.work++;
          continue;
        }
        this.expand(node, -1);
      }
      this.expand(node, isNode ? 0 : 1);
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
    const { graph, expansion } = this;
    const spot = node >> graph.shift;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot);
    if (level + rise < graph.band.low || (rise < 0 && spot === cell && graph.groundExits(cell) >= 0)) return;
    const exits = graph.airExits(cell, level);
    const bettered =
      exits < 0
        ? expansion.anywhere(node, cell, level, rise)
        : expansion.overPlain(node, cell, level - graph.surfaceLevel(cell), rise, exits);
    this.work += exits < 0 ? GENERAL_WORK : 1;
    if (bettered !== 0) this.enqueue(cell, level + rise, bettered);
  }

  /** Has the bettered nodes in these directions from a cell wait their turn. */
  private enqueue(from: number, level: number, directions: number): void {
    const { estimate, drift, floor } = this;
    const { tiling, shift } = this.graph;
    const { frontier } = this.graph.tables;
    const { columns } = tiling;
    const row = (from / columns) | 0;
    const column = from - row * columns;
    const lane = tiling.laneOf(column, row);
    let rest = directions;
    if (estimate !== undefined) {
      // The highest bit goes first. The last step is the first to be taken among equals, so it is the most promising.
      const last = directions & (1 << estimate.headingFrom(column, row));
      rest = ((directions ^ last) << 16) | last;
      estimate.startAt(level, 0);
    }
    while (rest !== 0) {
      const bit = 31 - Math.clz32(rest);
      rest ^= 1 << bit;
      const direction = bit & 15;
      const next = betteredNodes[direction];
      const toColumn = column + tiling.columnSteps[lane + direction];
      const toRow = row + tiling.rowSteps[lane + direction];
      const ahead =
        estimate === undefined ? 0 : estimate.from(toRow * columns + toColumn, toColumn, toRow, next & shift);
      const priority = betteredKeys[direction] + ahead + drift;
      frontier.push(next << 2, priority <= floor && frontier.lowestKey < priority ? frontier.lowestKey : priority);
    }
  }
}
