import type { Place } from "../board/space.js";
import { TOLERANCE } from "../movement/pricing.js";
import { bandFor } from "./band.js";
import { Estimate, HastyEstimate } from "./estimate.js";
import { Flight } from "./flight.js";
import { Flood, UNREACHED } from "./flood.js";
import { Graph, type GraphSpec, type Use } from "./graph.js";
import { Landmarks } from "./landmarks.js";
import { Paths, type Found } from "./paths.js";
import { isShutIn } from "./pocket.js";
import { BIG_WORK, Search, WORK_A_SLICE, type Progress } from "./search.js";
import { LENGTH } from "./workspace.js";

/** Past so many spots off the surface a search gives up on the cheapest path, and past more on any. */
const MOST_RAISED = 40_000;
const MOST_RAISED_ON_FOOT = 600_000;
const IN_HASTE: Use = { purpose: "hasty route", mostRaised: 200_000, highestAloft: Infinity };
/** A goal that fewer cells than this connect with is tested for being sealed off. */
const POCKET = 600;

/**
 * Within this many cells, a walker's drag is served faster by growing the whole tree than by aiming at each goal, and a
 * flier's by aiming without landmarks.
 */
const DRAG_RANGE = 32;
/** A first goal this near is taken for the start of a drag. */
const DRAG_START = 2;
/** Failing that, it takes so many goals to tell a drag. */
const DRAG_GOALS = 3;

/** Finds paths from one start, to one goal after another. */
export class Finder {
  private kept: { search: Search; paths: Paths; isDrag: boolean } | undefined = undefined;
  private flight: Flight | undefined = undefined;
  private goals = 0;
  /** Undefined for a creature that was put in rock or across a wall, which has ways out that floods do not know. */
  private readonly landmarks?: Landmarks;
  private readonly most: number;
  private progress: Progress = "done";

  /** With `left`, the feet left in each gait, it finds only paths that can be paid for, with help from `unlimited`. */
  constructor(
    private readonly spec: GraphSpec,
    private readonly left?: readonly number[],
    private readonly unlimited?: Finder,
  ) {
    const { start, space, keys } = spec;
    const isFree = !start.site.solid && start.elevation >= space.straddled(start.column, start.row);
    this.landmarks = isFree ? Landmarks.of(keys, space.fit) : undefined;
    this.most = left ? (Math.max(...left) + 2 * TOLERANCE) / space.board.cellSize : Infinity;
  }

  /** The path, or null if there is none; or undefined if one slice of work does not tell. */
  quickly(goal: Place): Found | null | undefined {
    const flight = this.flightTo(goal.column, goal.row);
    if (flight?.prepareFor(goal) === false) return undefined;
    const found = flight?.find(goal);
    return found === undefined ? this.searchTo(goal) : found;
  }

  private searchTo(goal: Place): Found | null | undefined {
    const { search, paths } = this.searchFor(goal);
    const { graph, estimate } = search;
    const spot = graph.idOf(goal);
    if (spot < 0) return null;
    if (!graph.shift && search.nodeOf(spot) >= 0) return this.read(search, paths, spot);

    const least = estimate === undefined ? 0 : estimate.fromStartTo(goal);
    const line = estimate && paths.lineTo(spot, least);
    if (line) return paths.found(line, paths.key);
    search.aimAt(spot, goal, least, this.most);
    return this.advance(search) === "done" ? this.read(search, paths, spot, least) : undefined;
  }

  /** The same for the ground of a cell, if that is bare, and within a slice of work of a drag's tree. */
  inTree(column: number, row: number): Found | null | undefined {
    if ((this.unlimited ?? this).flight !== undefined) return this.flightTo(column, row)?.onGround(column, row);
    if (this.kept === undefined || this.kept.search.estimate !== undefined) return undefined;
    const { search, paths } = this.kept;
    const { graph } = search;
    const cell = graph.tiling.indexOf(column, row);
    if (cell < 0 || graph.shift !== 0 || !graph.isIntact || graph.groundExits(cell) < 0 || !graph.isExplored(cell))
      return undefined;
    if (search.nodeOf(cell) < 0 && !graph.tables.isHeld && this.distanceTo(column, row) <= DRAG_RANGE) {
      search.stopAt(cell, this.most);
      this.advance(search);
    }
    return this.read(search, paths, cell) ?? undefined;
  }

  /** Whether a path that `unlimited` gave to this goal is no dearer here. A flight finds that out by itself. */
  agreesWith({ path, key }: Found, goal: Place): boolean {
    return !this.unlimited?.flight && this.searchFor(goal).paths.keyOf(path) <= key;
  }

  *find(goal: Place): Generator<void, Found | null> {
    const { board } = this.spec.space;
    const cell = board.tiling.indexOf(goal.column, goal.row);
    if (this.landmarks?.isDue) {
      yield* this.landmarks.build(cell);
      this.kept = undefined;
    }
    while (this.flightTo(goal.column, goal.row)?.prepareFor(goal) === false) yield;
    const found = this.quickly(goal);
    if (found !== undefined) return found;
    const { search, paths } = this.kept ?? this.searchFor(goal);
    const progress = this.progress === "paused" ? yield* this.finish(search, cell) : this.progress;
    return progress === "outgrown"
      ? yield* this.findInHaste(goal, cell)
      : this.read(search, paths, search.graph.idOf(goal));
  }

  /** Whether `find` would first spend time that later searches win back. */
  get wantsToPrepare(): boolean {
    return Boolean(this.landmarks?.isDue);
  }

  private distanceTo(column: number, row: number): number {
    const { start, space } = this.spec;
    return space.board.tiling.distance(start.column, start.row, column, row);
  }

  /** What serves a flier's drag, if this goal is part of one. */
  private flightTo(column: number, row: number): Flight | undefined {
    const { spec, left, most } = this;
    if (!this.landmarks || !spec.keys.fliesEvenly) return undefined;
    const unlimited = this.unlimited?.flight;
    if (left && !unlimited?.isIntact) return undefined;
    const isDrag = this.flight ?? unlimited ?? this.goals >= DRAG_GOALS - 1;
    if (this.distanceTo(column, row) > (isDrag ? DRAG_RANGE : DRAG_START)) return undefined;
    if (!this.flight?.isIntact) this.flight = new Flight(spec, left && unlimited && { left, most, unlimited });
    return this.flight;
  }

  private advance(search: Search): Progress {
    const before = search.work;
    this.progress = search.run(this.spec.space.fit.isSingle ? WORK_A_SLICE : WORK_A_SLICE / BIG_WORK);
    if (this.landmarks && !this.kept?.isDrag) this.landmarks.work += search.work - before;
    return this.progress;
  }

  private isCutOff(distances: Uint16Array | undefined): boolean {
    const { start, space } = this.spec;
    return Boolean(this.landmarks) && distances?.[space.board.tiling.indexOf(start.column, start.row)] === UNREACHED;
  }

  private *finish(search: Search, cell: number): Generator<void, Progress> {
    const { tables } = search.graph;
    const { fit } = this.spec.space;
    // Landmarks have already told that a small creature can get there.
    const mayBeShut = !search.estimate?.landmarks || !fit.isSingle;
    let progress: Progress = "paused";
    tables.isHeld = true;
    try {
      yield;
      if (mayBeShut && this.isCutOff(yield* new Flood(fit, cell).spread(POCKET))) return "done";
      if (mayBeShut && (yield* isShutIn(search.graph, search.goal))) return "done";
      while (progress === "paused") {
        yield;
        progress = this.advance(search);
      }
      return progress;
    } finally {
      tables.isHeld = false;
    }
  }

  private *findInHaste(goal: Place, cell: number): Generator<void, Found | null> {
    const steps = yield* new Flood(this.spec.space.fit, cell).spread();
    if (this.isCutOff(steps)) return null;
    const graph = new Graph(this.spec, bandFor(this.spec, goal.level), IN_HASTE, this.left);
    const search = new Search(graph, steps && new HastyEstimate(graph, steps));
    search.aimAt(graph.idOf(goal), goal, 0, Infinity);
    yield* this.finish(search, cell);
    const found = this.read(search, new Paths(graph), graph.idOf(goal));
    return found && { ...found, approximate: true };
  }

  private searchFor(goal: Place): NonNullable<Finder["kept"]> {
    const { kept, landmarks, spec } = this;
    const { tiling } = spec.space.board;
    const cell = tiling.indexOf(goal.column, goal.row);
    const { flies } = spec.keys;
    const isDrag = this.distanceTo(goal.column, goal.row) <= (++this.goals >= DRAG_GOALS ? DRAG_RANGE : DRAG_START);
    const highestAloft = goal.level === goal.site.surface.level ? -Infinity : goal.level;
    if (kept) {
      const { graph, estimate } = kept.search;
      const isApt = kept.isDrag
        ? isDrag
        : (!isDrag || this.goals !== DRAG_GOALS) && (estimate?.landmarks?.cover(cell) ?? true);
      if (
        isApt &&
        graph.isIntact &&
        !graph.tables.isHeld &&
        (!flies || highestAloft <= graph.risesTo) &&
        goal.level >= graph.band.low &&
        goal.level <= graph.band.high
      )
        return kept;
    }
    // What is off the surface for a creature without wings grows only with the board: cliffs, decks and deep water.
    const mostRaised = MOST_RAISED + (flies ? 0 : Math.min(2 * tiling.columns * tiling.rows, MOST_RAISED_ON_FOOT));
    const graph = new Graph(
      spec,
      bandFor(spec, goal.level),
      { purpose: this.left ? "payable route" : "route", mostRaised, highestAloft },
      this.left,
    );
    const estimate =
      isDrag && !flies ? undefined : new Estimate(graph, !isDrag && landmarks?.cover(cell) ? landmarks : undefined);
    return (this.kept = { search: new Search(graph, estimate), paths: new Paths(graph), isDrag });
  }

  /** `tried` is a key that the straight line is known to exceed. */
  private read(search: Search, paths: Paths, spot: number, tried = -1): Found | null {
    const node = search.nodeOf(spot);
    if (node < 0) return null;
    const { tables, shift } = search.graph;
    const key = tables.keys[node];
    // A whole tree has tried every way, and has kept the shortest of the cheapest.
    const shortest = search.estimate === undefined && shift === 0 ? tables.stamps[node] & LENGTH : 0;
    const line = key > tried || search.estimate === undefined ? paths.lineTo(spot, key, shortest) : undefined;
    return paths.found(line ?? paths.pathTo(node, search.estimate !== undefined), key);
  }
}
