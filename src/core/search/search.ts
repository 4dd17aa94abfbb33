import { PLAIN } from "../board/exits.js";
import type { Place } from "../board/space.js";
import { Agenda, NODE } from "./agenda.js";
import type { Estimate } from "./estimate.js";
import { Expansion } from "./expansion.js";
import type { Graph } from "./graph.js";
import { CLOSED } from "./workspace.js";

export type Progress = "done" | "paused" | "outgrown";

/** About a millisecond. */
export const WORK_A_SLICE = 6_000;
/** A general expansion is about this many times the work of a plain one. */
const GENERAL_WORK = 8;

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
    const { graph, agenda, estimate, expansion, closed: list } = this;
    const { frontier, stamps, keys } = graph.tables;
    const { shift, cells } = graph;
    const closed = this.open + CLOSED;
    const { isStale } = agenda;
    const hasLevels = graph.band.high > graph.band.low;
    // Up to this key, every gait can pay for any step along the ground.
    const ample = graph.ample - graph.keys.dearestOnGround;
    // With no goal to aim at, and no reason to rise over plain ground, most nodes can be closed in bulk.
    const spreads = estimate === undefined && (!hasLevels || graph.risesTo === -Infinity);
    expansion.load();
    for (const until = this.work + work; this.work < until;) {
      const entry = spreads ? this.spread(until, ample) : frontier.pop(this.bound);
      if (entry < 0) return "done";
      const node = entry >> 2;
      const stamp = stamps[node];
      const isNode = (entry & 3) === NODE;
      if ((isNode && stamp >= closed) || (isStale && agenda.putsBack(entry))) continue;
      if (isNode) {
        const spot = node >> shift;
        stamps[node] = stamp + CLOSED;
        if (!graph.isOpenTo(node)) continue;
        if (list !== undefined) list.push(node);
        if (spot === this.goal) this.bound = -Infinity;
        if (hasLevels) agenda.addRises(node);
        const exits = spot < cells ? graph.groundExits(spot) : -1;
        const key = keys[node];
        if (exits >= 0 && key <= ample) {
          const bettered = expansion.alongGround(node, stamp, key, exits);
          if (bettered !== 0) agenda.addBettered(expansion.bettered, spot, graph.surfaceLevel(spot), bettered);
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

  /** Closes the nodes that need nothing but their steps along the ground. Returns the first entry that needs more. */
  private spread(until: number, ample: number): number {
    const { graph, expansion, bound, goal, closed: list } = this;
    const { frontier, stamps } = graph.tables;
    const { shift, cells, isUnhindered } = graph;
    const { words } = graph.exits;
    const closed = this.open + CLOSED;
    for (let work = this.work; ;) {
      const entry = frontier.pop(bound);
      const node = entry >> 2;
      const spot = node >> shift;
      const key = frontier.lowestKey;
      const isEasy = (entry & 3) === NODE && spot < cells && spot !== goal && key <= ample && work < until;
      const stamp = isEasy ? stamps[node] : 0;
      if (stamp >= closed) continue;
      const word = isEasy ? words[spot] : 0;
      if (!(word & PLAIN) || !(isUnhindered || (graph.isPlain(spot) && graph.isOpenTo(node)))) {
        this.work = work;
        return entry;
      }
      stamps[node] = stamp + CLOSED;
      if (list !== undefined) list.push(node);
      expansion.alongGround(node, stamp, key, word & 0xff);
      work++;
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
    if (bettered !== 0) this.agenda.addBettered(expansion.bettered, cell, level + rise, bettered);
  }
}
