import type { Place } from "../board/space.js";
import { Backtrack } from "./backtrack.js";
import { bandFor } from "./band.js";
import { Graph, type GraphSpec, type Use } from "./graph.js";
import { Paths, type Found } from "./paths.js";
import { Rings } from "./rings.js";
import { LENGTH } from "./workspace.js";

const USE: Use = { purpose: "flight", mostRaised: 40_000, highestAloft: Infinity };
/** A goal that is more steps away than this is left to the general search. */
const MOST_STEPS = 80;

/**
 * Serves a flier's drag. The air holds many paths of equal cost, and a search from the start must try them all. So most
 * goals are proved from the ground, and the rest are searched for backwards, as far as the nearest that was.
 */
export class Flight {
  private readonly graph: Graph;
  private readonly paths: Paths;
  private readonly rings: Rings;
  private readonly backtrack: Backtrack;

  constructor(spec: GraphSpec) {
    this.graph = new Graph(spec, bandFor(spec, spec.start.level), USE);
    this.paths = new Paths(this.graph);
    this.rings = new Rings(this.graph, this.paths.walk);
    this.backtrack = new Backtrack(this.graph, this.paths.walk, this.rings);
  }

  get isIntact(): boolean {
    return this.graph.tables.owner === this.graph && this.rings.isIntact;
  }

  /** The path to the ground of a cell, if that is level and bare, and the rings have proved it. */
  onGround(column: number, row: number): Found | undefined {
    const { graph } = this;
    const cell = graph.tiling.indexOf(column, row);
    const isProved =
      cell >= 0 && graph.groundExits(cell) >= 0 && this.rings.growTo(cell, MOST_STEPS) && graph.isClosed(cell);
    return isProved ? this.read(cell) : undefined;
  }

  /** Undefined if there is no path, or it takes too long to tell. */
  find(goal: Place): Found | undefined {
    const { graph } = this;
    const spot = goal.level < graph.band.low || goal.level > graph.band.high ? -1 : graph.idOf(goal);
    if (spot < 0 || !this.rings.growTo(graph.cellOf(spot), MOST_STEPS)) return undefined;
    return graph.isClosed(spot) || this.backtrack.closes(spot) ? this.read(spot) : undefined;
  }

  private read(spot: number): Found {
    const { graph, paths } = this;
    const key = graph.tables.keys[spot];
    // The rings keep the shortest of the cheapest ways. One that was searched for may swerve.
    const isSearched = this.backtrack.found.has(spot);
    const line = paths.lineTo(spot, key, isSearched ? 0 : graph.tables.stamps[spot] & LENGTH);
    return paths.found(line ?? paths.pathTo(spot, isSearched), key);
  }
}
