import type { Place } from "../board/space.js";
import { Agenda, NODE } from "./agenda.js";
import type { Estimate } from "./estimate.js";
import { Expansion } from "./expansion.js";
import type { Graph } from "./graph.js";
import { CLOSED } from "./workspace.js";

export type Progress = "done" | "paused" | "outgrown";

/** Less than a millisecond. */
export const WORK_A_SLICE = 6_000;
/** A big creature's steps take longer, and it is shut out of more places, which is tested after the first slices. */
export const BIG_WORK = 6;
/** A general expansion is about this many times the work of a plain one. */
const GENERAL_WORK = 32;
/** And a question that the board has not answered before is so many. */
const WORK_OF_ASKING = 8;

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
    const { graph, agenda, expansion } = this;
    const { frontier, keys } = graph.tables;
    const { shift, cells } = graph;
    const hasLevels = graph.band.high > graph.band.low;
    // Up to this key, every gait can pay for any step along the ground.
    const ample = graph.ample - graph.keys.dearestOnGround;
    const spreads = this.estimate === undefined && (!hasLevels || graph.risesTo === -Infinity);
    for (const until = this.effort + work; this.effort < until;) {
      const entry = spreads ? this.spread(until - this.effort, ample) : frontier.pop(this.bound);
      if (entry < 0) return "done";
      const node = entry >> 2;
      const isNode = (entry & 3) === NODE;
      if ((isNode && graph.isClosed(node)) || (agenda.isStale && agenda.putsBack(entry))) continue;
      if (isNode) {
        if (!this.close(node)) continue;
        if (hasLevels) agenda.addRises(node);
        const spot = node >> shift;
        const exits = spot < cells && keys[node] <= ample ? graph.groundExits(spot) : -1;
        if (exits >= 0) {
          const bettered = expansion.alongGround(node, spot, keys[node], exits);
          if (bettered !== 0) agenda.addBettered(node, spot, graph.surfaceLevel(spot), bettered);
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

  private get effort(): number {
    return this.work + this.graph.exits.asked * WORK_OF_ASKING;
  }

  /** Returns whether paths may go on from it. */
  private close(node: number): boolean {
    const { graph } = this;
    graph.tables.stamps[node] += CLOSED;
    if (!graph.isOpenTo(node)) return false;
    this.closed?.push(node);
    if (node >> graph.shift === this.goal) this.bound = -Infinity;
    return true;
  }

  /**
   * With no goal to aim at and no reason to rise, ground that is known to be plain needs no agenda. This takes up to
   * `most` such nodes, and returns the first entry that is none.
   */
  private spread(most: number, ample: number): number {
    const { graph, expansion } = this;
    const { frontier } = graph.tables;
    const { shift, cells } = graph;
    for (let count = 0; ;) {
      const entry = frontier.pop(this.bound);
      const node = entry >> 2;
      const key = frontier.lowestKey;
      const isOnSurface = (entry & 3) === NODE && node >> shift < cells;
      if (isOnSurface && graph.isClosed(node)) continue;
      const exits = isOnSurface && key <= ample && count < most ? graph.knownPlainExits(node >> shift) : -1;
      if (exits < 0) {
        this.work += count;
        return entry;
      }
      if (this.close(node)) expansion.alongGround(node, node >> shift, key, exits);
      count++;
    }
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
