import type { Place } from "../board/space.js";
import { Backtrack, GIVEN_UP, NO_PATH, PAUSED } from "./backtrack.js";
import { bandFor } from "./band.js";
import { Graph, type GraphSpec, type Use } from "./graph.js";
import { Paths, type Found } from "./paths.js";
import { Rings } from "./rings.js";
import { LENGTH } from "./workspace.js";

const USE: Use = { purpose: "flight", mostRaised: 40_000, highestAloft: Infinity };
const PAYABLE_USE: Use = { ...USE, purpose: "payable flight" };

interface Limit {
  /** The feet left in each gait, and a key that no path which they pay for comes to. */
  readonly left: readonly number[];
  readonly most: number;
  readonly unlimited: Flight;
}

/**
 * Serves a flier's drag. The air holds many paths of equal cost, and a search from the start must try them all. So most
 * goals are proved from the ground, and the rest are searched for backwards, as far as the nearest that was.
 */
export class Flight {
  private readonly graph: Graph;
  private readonly paths: Paths;
  private readonly rings: Rings;
  private readonly backtrack: Backtrack;
  /** The last spot that took too long, and the last that has no path. */
  private givenUp = -1;
  private shutOff = -1;

  /** With `limit`, it finds only paths that can be paid for. */
  constructor(
    spec: GraphSpec,
    private readonly limit?: Limit,
  ) {
    const unlimited = limit?.unlimited;
    const band = bandFor(spec, spec.start.level);
    this.graph = new Graph(spec, band, limit ? PAYABLE_USE : USE, limit?.left, unlimited?.graph);
    this.paths = new Paths(this.graph);
    this.rings = unlimited?.rings ?? new Rings(this.graph, this.paths.walk);
    this.backtrack = new Backtrack(this.graph, this.paths.walk, this.rings, unlimited?.backtrack);
  }

  get isIntact(): boolean {
    return this.graph.tables.owner === this.graph && (this.limit?.unlimited ?? this.rings).isIntact;
  }

  /** Does a slice of what `find` needs first. Returns whether that is done. */
  prepareFor(goal: Place): boolean {
    return this.rings.growTo(this.graph.tiling.indexOf(goal.column, goal.row)) && this.settle(this.spotOf(goal));
  }

  /** The path, or null if there is none; or undefined if it takes too long to tell. */
  find(goal: Place): Found | null | undefined {
    return this.pathTo(this.spotOf(goal));
  }

  /** Both for the ground of a cell, if that is dry and has no deck. */
  onGround(column: number, row: number): Found | null | undefined {
    const { graph } = this;
    const cell = graph.tiling.indexOf(column, row);
    if (cell < 0) return undefined;
    const site = graph.exits.isAtZero(cell) ? undefined : graph.spec.space.fit.site(cell);
    if (site && (site.solid || !site.isSimple)) return undefined;
    return this.rings.growTo(cell) && this.settle(cell) ? this.pathTo(cell) : undefined;
  }

  private spotOf(goal: Place): number {
    const { graph } = this;
    return goal.level < graph.band.low || goal.level > graph.band.high ? -1 : graph.idOf(goal);
  }

  /** Searches back from a spot for a slice. Returns whether there is no more to do. */
  private settle(spot: number): boolean {
    if (spot < 0 || spot === this.givenUp || spot === this.shutOff || !this.rings.has(this.graph.cellOf(spot)))
      return true;
    const proved = this.backtrack.close(spot, this.limit?.most ?? Infinity);
    if (proved === NO_PATH) this.shutOff = spot;
    else if (proved === GIVEN_UP) this.givenUp = spot;
    else if (proved !== PAUSED && proved !== spot) this.paths.straightenTree(spot, proved);
    return proved !== PAUSED;
  }

  private pathTo(spot: number): Found | null | undefined {
    const { graph, paths } = this;
    if (spot < 0 || spot === this.givenUp) return undefined;
    if (!graph.isClosed(spot)) return spot === this.shutOff ? null : undefined;
    const cell = graph.cellOf(spot);
    const key = graph.tables.keys[spot];
    // The rings keep the shortest of the cheapest ways. The length of one that was searched for is not known.
    const length = graph.tables.stamps[spot] & LENGTH;
    const mayBeStraight = this.rings.ringOf(cell) === graph.stepsFromStart(cell);
    const line = mayBeStraight ? paths.lineTo(spot, key, length === LENGTH ? 0 : length) : undefined;
    return paths.found(line ?? paths.pathTo(spot, false), key);
  }
}
