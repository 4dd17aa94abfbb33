import type { Graph } from "./graph.js";
import { HAZARD } from "./keys.js";
import type { Walk } from "./walk.js";
import { claimWorkspace, CLOSED, LENGTH, LENGTH_UNIT, type Workspace } from "./workspace.js";

/**
 * The fewest steps from a flier's start to each cell, with only rock and full walls in the way, counted ring by ring. No
 * path costs less than that many of the cheapest step. So a path at the start's level that costs just that is the
 * cheapest, whatever the air above holds, and its nodes are closed in the graph's tables. Most cells get one.
 */
export class Rings {
  /** Every cell that is this many steps away has been met. */
  private radius = 0;
  private readonly tables: Workspace;
  /** The cells in the order that they were met, of which those from `next` on have not been left yet. */
  private readonly cells: Int32Array;
  private next = 0;
  private count = 0;
  /** What any first step adds to the key, where it cannot but provoke. */
  private readonly toll: number;

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
  ) {
    const { board, tiling, startNode, spec } = graph;
    const cell = tiling.indexOf(spec.start.column, spec.start.row);
    this.tables = claimWorkspace(board, "rings", graph.cells, this);
    this.cells = this.tables.parents;
    this.meet(cell, 0);
    const isPinned =
      spec.provokes && spec.start.company.threats.length > 0 && !spec.space.crowd.rules.provokedOnlyByLeaving;
    this.toll = isPinned ? HAZARD : 0;
    graph.close(startNode, -1, 0, 0);
  }

  get isIntact(): boolean {
    return this.tables.owner === this;
  }

  /** Counts on until it has met a cell. Returns false if that is more than `most` steps away, or cannot be reached. */
  growTo(cell: number, most: number): boolean {
    const { stamps, generation } = this.tables;
    while (stamps[cell] < generation && this.radius < most && this.next < this.count) this.addRing();
    return stamps[cell] >= generation;
  }

  /** A bound from below on the key of the way to a spot, or to one from which it is `within` so many steps. */
  leastTo(cell: number, level: number, within = 0): number {
    const { floors } = this.graph.keys;
    const steps = this.tables.stamps[cell] - this.tables.generation;
    const rise = level - this.graph.spec.start.level;
    const across = Math.max(0, (steps < 0 ? this.radius + 1 : steps) - within) * floors.straight;
    return (
      (across > 0 ? this.toll : 0) +
      (rise > 0
        ? Math.max(across + rise * floors.extraRise, rise * floors.rise)
        : Math.max(across - rise * floors.extraSink, -rise * floors.sink))
    );
  }

  private meet(cell: number, steps: number): void {
    this.tables.stamps[cell] = this.tables.generation + steps;
    this.cells[this.count++] = cell;
  }

  private addRing(): void {
    const { graph, walk, cells } = this;
    const { tiling, exits, diagonalBit } = graph;
    const { stamps: rings, generation } = this.tables;
    const { stamps, keys } = graph.tables;
    const { plain, floors } = graph.keys;
    const { level } = graph.spec.start;
    const ring = generation + ++this.radius;
    const key = this.radius * floors.straight + this.toll;
    const closed = graph.generation + CLOSED;
    for (const last = this.count; this.next < last; this.next++) {
      const from = cells[this.next];
      const lane = tiling.laneAt(from);
      let rest = exits.of(from) & 0xff;
      const spot = graph.knownIdAt(from, level);
      const isCheapest =
        spot >= 0 && stamps[spot] >= closed && (this.radius === 1 || keys[spot] + floors.straight === key);
      const onGround = isCheapest && spot === from && this.radius > 1 ? graph.levelExits(from) : -1;
      for (; rest !== 0; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        const cell = from + tiling.cellSteps[lane + direction];
        if (rings[cell] < generation) this.meet(cell, this.radius);
        if (!isCheapest || rings[cell] !== ring) continue;
        const length = (stamps[spot] & LENGTH) + (LENGTH_UNIT << (direction & diagonalBit));
        const known = onGround >= 0 ? cell : graph.knownIdAt(cell, level);
        if (known >= 0 && stamps[known] >= closed && (stamps[known] & LENGTH) <= length) continue;
        if (onGround >= 0) {
          const isFree = onGround & (1 << direction) && plain[exits.marksAt(cell)] === floors.straight;
          if (isFree && graph.isExplored(cell)) graph.close(cell, spot, key, length);
        } else {
          walk.node = spot;
          if (walk.step(direction, cell, 0, keys[spot]) === key) graph.close(walk.node, spot, key, length);
        }
      }
    }
  }
}
