import type { Floors } from "./bounds.js";
import type { Graph } from "./graph.js";
import { HAZARD } from "./keys.js";
import { NEEDLESS, ON_HEXES, ON_SQUARES } from "./needless-steps.js";
import type { Walk } from "./walk.js";
import { claimWorkspace, CLOSED, LENGTH, type Workspace } from "./workspace.js";

/** A goal that is more steps away than this is left to the general search. */
const MOST_STEPS = 80;
/** In cells, and questions to the board. */
const WORK_A_SLICE = 1000;
/** Below a cell's ring in its stamp, and below its number in the list, is a bit for each direction. */
const DIRECTION_BITS = 8;

/**
 * The fewest steps from a flier's start to each cell, with only rock and full walls in the way, counted ring by ring. No
 * path costs less than that many of the cheapest step. So a path at the start's level that costs just that is the
 * cheapest, whatever the air above holds, and its nodes are closed in the graph's tables. Most cells get one.
 */
export class Rings {
  /** Every cell that is this many steps away has been met. */
  private radius = 0;
  private readonly tables: Workspace;
  /** The cells as they were met, each with the directions that cannot lead outward. From `next` on they wait. */
  private readonly cells: Int32Array;
  private next = 0;
  private count = 0;
  /** What any first step adds to the key, where it cannot but provoke. */
  private readonly toll: number;
  private readonly floors: Floors;
  private readonly level: number;

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
  ) {
    const { board, tiling, startNode, spec } = graph;
    const cell = tiling.indexOf(spec.start.column, spec.start.row);
    this.tables = claimWorkspace(board, "rings", graph.cells, this);
    this.cells = this.tables.parents;
    this.floors = graph.keys.floors;
    this.level = spec.start.level;
    this.meet(cell, 0);
    const isPinned =
      spec.provokes && spec.start.company.threats.length > 0 && !spec.space.crowd.rules.provokedOnlyByLeaving;
    this.toll = isPinned ? HAZARD : 0;
    graph.close(startNode, -1, 0, 0);
  }

  get isIntact(): boolean {
    return this.tables.owner === this;
  }

  /** Counts on until it has met a cell, or cannot. Returns false if that takes more than this slice of work. */
  growTo(cell: number): boolean {
    const { exits } = this.graph;
    const until = this.next + exits.asked + WORK_A_SLICE;
    while (cell >= 0 && !this.has(cell) && this.radius < MOST_STEPS && this.next < this.count) {
      if (this.next + exits.asked > until) return false;
      this.addRing();
    }
    return true;
  }

  /** The fewest steps to a cell, or for one that has not been met yet, the fewest that they can be. */
  ringOf(cell: number): number {
    return this.has(cell) ? (this.tables.stamps[cell] - this.tables.generation) >> DIRECTION_BITS : this.radius + 1;
  }

  /** A bound from below on the key of the way to a level over a ring. */
  leastAt(ring: number, level: number): number {
    const { floors } = this;
    const rise = level - this.level;
    const across = ring > 0 ? ring * floors.straight + this.toll : 0;
    return rise > 0
      ? Math.max(across + rise * floors.extraRise, rise * floors.rise)
      : Math.max(across - rise * floors.extraSink, -rise * floors.sink);
  }

  /** The directions from a cell to those of the ring before that lead to it. */
  inwardFrom(cell: number): number {
    return this.has(cell) ? this.tables.stamps[cell] & 0xff : this.leadingTo(cell, 0xff, this.radius, this.radius);
  }

  /** The same for its own ring, or for those after. */
  asideFrom(cell: number, isOutward: boolean): number {
    const ring = this.ringOf(cell);
    const rest = this.has(cell) ? ~this.tables.stamps[cell] : 0xff;
    return isOutward ? this.leadingTo(cell, rest, ring + 1, Infinity) : this.leadingTo(cell, rest, ring, ring);
  }

  private leadingTo(cell: number, directions: number, first: number, last: number): number {
    const { tiling, exits } = this.graph;
    const lane = tiling.laneAt(cell);
    let found = 0;
    for (let rest = directions & tiling.directionsInside(cell); rest !== 0; rest &= rest - 1) {
      const direction = 31 - Math.clz32(rest & -rest);
      const other = cell + tiling.cellSteps[lane + direction];
      const ring = this.ringOf(other);
      if (ring >= first && ring <= last && exits.of(other) & (1 << tiling.opposite(direction))) found |= 1 << direction;
    }
    return found;
  }

  has(cell: number): boolean {
    return this.tables.stamps[cell] >= this.tables.generation;
  }

  private meet(cell: number, covered: number): void {
    this.tables.stamps[cell] = this.tables.generation + (this.radius << DIRECTION_BITS);
    this.cells[this.count++] = (cell << DIRECTION_BITS) | covered;
  }

  private addRing(): void {
    const { graph, walk, cells, floors, level } = this;
    const { tiling, exits } = graph;
    const { stamps: rings, generation } = this.tables;
    const { stamps, keys } = graph.tables;
    const { plain } = graph.keys;
    const table = tiling.isHex ? ON_HEXES : ON_SQUARES;
    const ring = generation + (++this.radius << DIRECTION_BITS);
    const key = this.radius * floors.straight + this.toll;
    const closed = graph.generation + CLOSED;
    for (const last = this.count; this.next < last; this.next++) {
      const from = cells[this.next] >>> DIRECTION_BITS;
      const lane = tiling.laneAt(from);
      const open = exits.of(from) & 0xff;
      const spot = graph.knownIdAt(from, level);
      const isCheapest =
        spot >= 0 && stamps[spot] >= closed && (this.radius === 1 || keys[spot] + floors.straight === key);
      const onGround = isCheapest && spot === from && this.radius > 1 ? graph.levelExits(from) : -1;
      for (let rest = open & ~cells[this.next]; rest !== 0; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        const cell = from + tiling.cellSteps[lane + direction];
        if (rings[cell] < generation) this.meet(cell, NEEDLESS[table + (direction << 8) + open]);
        if (rings[cell] < ring) continue;
        rings[cell] |= 1 << tiling.opposite(direction);
        if (!isCheapest) continue;
        const length = (stamps[spot] & LENGTH) + graph.strides.lengths[direction];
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
