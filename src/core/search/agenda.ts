import type { Place } from "../board/space.js";
import { IN_PLACE } from "../board/tiling.js";
import type { Estimate } from "./estimate.js";
import type { Frontier } from "./frontier.js";
import type { Graph } from "./graph.js";
import { CLOSED } from "./workspace.js";

// An entry is a node and two more bits. Rising is dear and seldom needed, so a node's rising steps wait apart.
export const NODE = 0;
const RISES = 1;
const TAKE_OFFS = 2;

const SQUARES_AROUND = [IN_PLACE, 1, 3, 5, 7, 0, 2, 4, 6];
const HEXES_AROUND = [IN_PLACE, 0, 1, 2, 3, 4, 5];
/** How far into the tree, in cells, the nodes to put first for a new goal are looked for. */
const FAVOURED_DEPTH = 2;

/** Gives the entries of a search's frontier their priorities, for a goal that may move. */
export class Agenda {
  /**
   * Added to every priority. It grows by as much as a new goal can have lowered any estimate, so the priorities that
   * wait are never too high, and each is put right only when its turn comes.
   */
  drift = 0;
  /** Some entries were made for an earlier goal. */
  isStale = false;
  /** The start's own priority. None is truly lower, so an entry that has it need not wait for others to be put right. */
  private floor = 0;
  private readonly frontier: Frontier;

  constructor(
    private readonly graph: Graph,
    private readonly estimate: Estimate | undefined,
  ) {
    this.frontier = graph.tables.frontier;
  }

  /** `least` is the estimate from the start. */
  aimAt(goal: Place, least: number, hasMoved: boolean): void {
    if (this.estimate === undefined) return;
    const fallen = this.estimate.aimAt(goal);
    if (hasMoved) this.drift += fallen;
    this.isStale ||= hasMoved;
    this.floor = this.drift + least;
    if (hasMoved) this.favourNearest(goal);
  }

  /** Adds the nodes at a level that the expansion of one in a cell has bettered, in these directions. */
  addBettered(parent: number, from: number, level: number, directions: number): void {
    const { estimate, graph } = this;
    if (estimate === undefined) return;
    const { tiling, shift, tables } = graph;
    const { columns, columnSteps, rowSteps } = tiling;
    const row = (from / columns) | 0;
    const column = from - row * columns;
    const lane = tiling.laneOf(column, row);
    estimate.startAt(level, 0);
    // The highest bit goes first. The last step is the first to be taken among equals, so it is the most promising.
    const last = directions & (1 << estimate.headingFrom(column, row));
    for (let rest = ((directions ^ last) << 16) | last; rest !== 0;) {
      const bit = 31 - Math.clz32(rest);
      rest ^= 1 << bit;
      const toColumn = column + columnSteps[lane + (bit & 15)];
      const toRow = row + rowSteps[lane + (bit & 15)];
      const cell = toRow * columns + toColumn;
      const node = graph.strides.nodeAfter(parent, bit & 15, graph.knownIdAt(cell, level));
      this.add(node << 2, tables.keys[node] + estimate.from(cell, toColumn, toRow, node & shift) + this.drift);
    }
  }

  addRises(node: number): void {
    const { graph } = this;
    const spot = node >> graph.shift;
    const level = graph.levelOf(spot);
    const isPlain = graph.isPlain(graph.cellOf(spot));
    if (level >= graph.band.high || (isPlain && level >= graph.risesTo)) return;
    const entry = (node << 2) + (isPlain && spot < graph.cells ? TAKE_OFFS : RISES);
    this.add(entry, this.priorityOf(entry));
  }

  /** Has an entry that was taken wait again, if for the present goal its turn has not come. */
  putsBack(entry: number): boolean {
    const priority = this.priorityOf(entry);
    if (priority <= this.frontier.lowestKey || priority <= this.floor) return false;
    this.frontier.push(entry, priority);
    return true;
  }

  private add(entry: number, priority: number): void {
    const { frontier } = this;
    const isFirst = this.isStale && priority <= this.floor;
    frontier.push(entry, isFirst ? Math.min(priority, frontier.lowestKey) : priority);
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

  /** Puts first the open nodes where the line back from the goal meets the tree: they mostly lead straight to it. */
  private favourNearest(goal: Place): void {
    const { tiling, spec } = this.graph;
    const steps = tiling.distance(goal.column, goal.row, spec.start.column, spec.start.row);
    const favoured: number[] = [];
    for (let step = 0, depth = 0; step < steps && depth < FAVOURED_DEPTH; step++) {
      const at = tiling.along(goal.column, goal.row, spec.start.column, spec.start.row, step, steps);
      for (const direction of tiling.isHex ? HEXES_AROUND : SQUARES_AROUND) {
        const entry = this.openEntryAt(tiling.neighbour(at[0], at[1], direction), goal);
        if (entry >= 0 && this.priorityOf(entry) <= this.floor) favoured.push(entry);
      }
      if (favoured.length > 0) depth++;
    }
    for (const entry of favoured.reverse()) this.add(entry, this.floor);
  }

  /** The entry of the open node in a cell that is on the surface or as high as the goal is, or −1. */
  private openEntryAt(cell: number, goal: Place): number {
    const { graph } = this;
    if (cell < 0) return -1;
    const spot = goal.level === goal.site.surface.level ? cell : graph.knownIdAt(cell, goal.level);
    const stamp = spot < 0 ? 0 : graph.tables.stamps[spot << graph.shift];
    return stamp >= graph.generation && stamp < graph.generation + CLOSED ? (spot << graph.shift) << 2 : -1;
  }
}
