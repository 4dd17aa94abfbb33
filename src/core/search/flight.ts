import type { Place } from "../board/space.js";
import { Backtrack, GIVEN_UP, NO_PATH } from "./backtrack.js";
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
  private givenUp = -1;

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
  prepareFor({ column, row }: Pick<Place, "column" | "row">): boolean {
    return this.rings.growTo(this.graph.tiling.indexOf(column, row));
  }

  /** The path, or null if there is none; or undefined if it takes too long to tell. */
  find(goal: Place): Found | null | undefined {
    const { graph } = this;
    const spot = goal.level < graph.band.low || goal.level > graph.band.high ? -1 : graph.idOf(goal);
    return spot < 0 ? undefined : this.pathTo(spot);
  }

  /** The same for the ground of a cell, if that is dry and has no deck. */
  onGround(column: number, row: number): Found | null | undefined {
    const { graph } = this;
    const cell = graph.tiling.indexOf(column, row);
    const { solid, isSimple, surface } = graph.spec.space.fit.site(cell);
    return !solid && isSimple && this.rings.growTo(cell) ? this.pathTo(graph.idAt(cell, surface.level)) : undefined;
  }

  private pathTo(spot: number): Found | null | undefined {
    const { graph, paths } = this;
    const cell = graph.cellOf(spot);
    if (spot === this.givenUp || !this.rings.has(cell)) return undefined;
    const proved = this.backtrack.close(spot, this.limit?.most ?? Infinity);
    if (proved === NO_PATH) return null;
    if (proved === GIVEN_UP) return void (this.givenUp = spot);
    if (proved !== spot) paths.straightenTree(spot, proved);
    const key = graph.tables.keys[spot];
    // The rings keep the shortest of the cheapest ways. The length of one that was searched for is not known.
    const length = graph.tables.stamps[spot] & LENGTH;
    const mayBeStraight = this.rings.ringOf(cell) === graph.stepsFromStart(cell);
    const line = mayBeStraight ? paths.lineTo(spot, key, length === LENGTH ? 0 : length) : undefined;
    return paths.found(line ?? paths.pathTo(spot, false), key);
  }
}
