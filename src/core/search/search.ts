import type { Place } from "../board/space.js";
import { Agenda, NODE } from "./agenda.js";
import type { Estimate } from "./estimate.js";
import { Expansion } from "./expansion.js";
import type { Graph } from "./graph.js";
import { CLOSED } from "./workspace.js";

export type Progress = "done" | "paused" | "outgrown";

/** About a millisecond. */
export const WORK_A_SLICE = 6_000;
/** A big creature's steps take longer, and it is shut out of more places, which is tested after the first slices. */
export const BIG_WORK = 6;
/** A general expansion is about this many times the work of a plain one. */
const GENERAL_WORK = 12;
/** And so is a question that the board has not answered before. */
const WORK_OF_ASKING = 4;

/**
 * A* over a graph, or with no estimate Dijkstra's search. It keeps its tree from one goal to the next, which is sound
 * because the estimate is consistent: a closed node has its cheapest key whatever the goal was.
 */
export class Search {
  /** Expansions so far, a general one counting for several. */
  work = 0;
  private readonly open: number;
  private readonly agenda: Agenda;
  private readonly expansion: Expansion;
  private readonly hasRises: boolean;
  goal = -1;
  /** The search is done when no waiting priority is below this. */
  private bound = Infinity;

  /** It adds each node that it closes to `closed`. */
  constructor(
    readonly graph: Graph,
    readonly estimate?: Estimate,
    private readonly closed?: number[],
  ) {
    const { tables, startNode } = graph;
    this.open = graph.generation;
    this.hasRises = graph.band.high > graph.band.low;
    this.agenda = new Agenda(graph, estimate);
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
    this.agenda.aimAt(goal, least, this.work > 0 && spot !== this.goal);
    this.stopAt(spot, most);
  }

  /** All that `aimAt` comes to without an estimate. */
  stopAt(spot: number, most: number): void {
    const node = this.nodeOf(spot);
    this.goal = spot;
    this.bound = this.agenda.drift + (node < 0 ? most : this.graph.tables.keys[node]);
  }

  /** Expands nodes until the goal is closed, none is left, or it has done this much work. */
  run(work: number): Progress {
    const until = this.effort + work;
    for (let entry = this.spread(until); entry >= 0; entry = this.spread(until)) {
      const isNode = (entry & 3) === NODE;
      if (isNode) this.expand(entry >> 2, -1);
      this.expand(entry >> 2, isNode ? 0 : 1);
      if (!this.graph.isIntact) return "outgrown";
    }
    return this.effort < until ? "done" : "paused";
  }

  private get effort(): number {
    return this.work + this.graph.exits.asked * WORK_OF_ASKING;
  }

  /** Closes nodes, and expands those that have only steps along the ground. Returns the first entry that has others. */
  private spread(until: number): number {
    const { graph, agenda, expansion, goal, hasRises, closed: list } = this;
    const { frontier, stamps, keys } = graph.tables;
    const { shift, cells } = graph;
    const { isStale } = agenda;
    const closed = this.open + CLOSED;
    const ample = graph.ample - graph.keys.dearestOnGround;
    while (this.effort < until) {
      const entry = frontier.pop(this.bound);
      if (entry < 0) break;
      const node = entry >> 2;
      const spot = node >> shift;
      const isNode = (entry & 3) === NODE;
      const stamp = stamps[node];
      if ((isNode && stamp >= closed) || (isStale && agenda.putsBack(entry))) continue;
      if (!isNode) return entry;
      stamps[node] = stamp + CLOSED;
      if (!graph.isOpenTo(node)) continue;
      if (list !== undefined) list.push(node);
      if (spot === goal) this.bound = -Infinity;
      if (hasRises) agenda.addRises(node);
      const key = keys[node];
      const exits = spot < cells && key <= ample ? graph.groundExits(spot) : -1;
      if (exits < 0) return entry;
      const bettered = expansion.alongGround(node, spot, stamp, key, exits);
      if (bettered !== 0) agenda.addBettered(node, spot, graph.surfaceLevel(spot), bettered);
      this.work++;
    }
    return -1;
  }

  /** Tries the steps that change the level by `rise`. */
  private expand(node: number, rise: number): void {
    const { graph, expansion } = this;
    const spot = node >> graph.shift;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot);
    // From level ground there is nowhere to sink to.
    if (level + rise < graph.band.low || (rise < 0 && spot === cell && graph.groundExits(cell) >= 0)) return;
    const exits = graph.airExits(cell, level);
    const bettered =
      exits < 0
        ? expansion.anywhere(node, cell, level, rise)
        : expansion.overPlain(node, cell, level - graph.surfaceLevel(cell), rise, exits);
    this.work += exits < 0 ? GENERAL_WORK : 1;
    if (bettered !== 0) this.agenda.addBettered(node, cell, level + rise, bettered);
  }
}
