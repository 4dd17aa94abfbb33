import type { Site } from "../board/site.js";
import type { Place } from "../board/space.js";
import type { Cell, Point } from "../board/spec.js";
import { bearingAt, destination } from "../board/trace.js";
import { checkPosition } from "../creature/check-creature.js";
import type { Position } from "../creature/creature.js";
import { isAirborne } from "../movement/falling.js";
import { checkOptionalNumber, ELEVATION, refuseInput } from "../validate.js";
import { bandFor } from "./band.js";
import { type Arrival, explore, keyOf, type Reached, stayingAt, type Wanted } from "./explore.js";
import { outlinesOf } from "./open/outline.js";
import { canEndAt, exploreOpen, isHarmlessOpen, mayReach } from "./open/reach.js";
import { finish } from "./pacing.js";
import type { Router } from "./router.js";
import type { StepKeys } from "./step-keys.js";

const PLACES_A_SLICE = 2000;
const HARMED_A_SLICE = 50;

const isInLayer = (site: Site, level: number, shown: number | undefined): boolean =>
  level === (shown === undefined || shown < site.bed.level ? site.surfaceUnder(level).level : shown);

/** Where a move could end now. It searches when asked, and only the levels that the question needs. */
export class Reach implements Iterable<Reached> {
  /** By question, and then by place. */
  private readonly answers = new Map<string, Map<number, Arrival>>();

  constructor(private readonly router: Router) {}

  *[Symbol.iterator](): Iterator<Reached> {
    for (const { reached } of finish(this.arrivals("all", undefined, () => true)).values()) yield reached;
  }

  /** No place in reach is more cells than this from the start. */
  get radius(): number {
    const { state, open, courses } = this.router;
    const { cellSize, columns, rows } = state.board;
    // The floor is also 0 for a gait that has no step to make, as swimming on a dry board.
    const cellsFor = (feet: number, { supports, floors }: StepKeys) =>
      supports && feet > 0 ? feet / cellSize / floors.straight : 0;
    const radii = open
      ? open.tiers.map(({ left, finder }) => cellsFor(left, finder.keys))
      : courses.map(({ left, spec }) => cellsFor(Math.max(...left), spec.keys));
    return Math.min(Math.max(0, ...radii), columns + rows) + 1;
  }

  /** For a planner, which asks about many places: false for one that is plainly out of reach. */
  mayHave(at: Position): boolean {
    const { open } = this.router;
    return open ? finish(mayReach(open, this.goalAt(at))) : this.costAt(at) !== undefined;
  }

  costAt(at: Position): number | undefined {
    const { board } = this.router.state;
    checkPosition(at, "at", board.grid !== "gridless");
    if (board.grid === "gridless") {
      const route = finish(this.router.route(at));
      return route && !this.router.quote(route.path).refusal ? route.cost : undefined;
    }
    if (board.tiling.indexOf(at[0], at[1]) < 0) return undefined;
    const goal = this.goalAt(at);
    const arrivals =
      this.answers.get("all") ??
      finish(this.arrivals(`level ${goal.level}`, goal.level, (_, level) => level === goal.level));
    return arrivals.get(keyOf(board, goal))?.reached.cost;
  }

  /** One position for each cell: on its surface, or at an elevation (on the ground where that is higher). */
  layer(elevation?: number): Reached[] {
    return finish(this.layerInSteps(elevation));
  }

  /** The same, pausing about every millisecond. Drop it if the turn or the board changes before it is done. */
  *layerInSteps(elevation?: number): Generator<void, Reached[]> {
    checkOptionalNumber(elevation, "elevation", ELEVATION);
    const { place: start, space } = this.router.state;
    const { board } = space;
    const { open } = this.router;
    const fit = board.fitFor(space.footprint);
    const shown = elevation === undefined ? undefined : board.levelOf(elevation);
    const isShown: Wanted = (cell, level) =>
      isInLayer(
        open ? space.siteAt(cell % board.columns, Math.floor(cell / board.columns)) : fit.site(cell),
        level,
        shown,
      );
    const arrivals = yield* this.arrivals(`layer ${shown}`, shown ?? start.level, isShown);
    yield;
    const byCell = new Map<number, Reached>();
    for (const { place, reached } of arrivals.values()) {
      const cell = board.tiling.indexOf(place.column, place.row);
      if (reached.cost < (byCell.get(cell)?.cost ?? Infinity)) byCell.set(cell, reached);
    }
    return [...byCell.values()];
  }

  /** Without a grid: the outlines of where the mover's middle can be in that layer. A point in two of them is in a hole. */
  outline(elevation?: number): Point[][] {
    return finish(this.outlineInSteps(elevation));
  }

  /** The same, pausing often. */
  *outlineInSteps(elevation?: number): Generator<void, Point[][]> {
    const { open, state } = this.router;
    const { board, space, place: start } = state;
    if (!open) refuseInput("the board's grid", "gridless", board.grid);
    const inside = (yield* this.layerInSteps(elevation)).map(({ at }): Cell => [at[0], at[1]]);
    const shown = elevation === undefined ? undefined : board.levelOf(elevation);
    const rings = yield* outlinesOf(inside, function* ([column, row]) {
      const site = space.siteAt(column, row);
      for (const level of new Set([
        shown ?? site.surface.level,
        site.surface.level,
        ...site.decks.map((deck) => deck.level),
      ])) {
        if (
          isInLayer(site, level, shown) &&
          (yield* canEndAt(open, space.atLevel(column, row, level, start.elevation)))
        )
          return true;
      }
      return false;
    });
    return rings.map((ring) => ring.map(([column, row]) => space.middleOf({ column, row })));
  }

  /** The cheapest of the places in an `area` that pass a test, looking at least as high or low as `level`. */
  *cheapest(
    area: string,
    level: number,
    isNear: Wanted,
    passes: (place: Place) => boolean,
  ): Generator<void, Reached | null> {
    const { place: start } = this.router.state;
    if (passes(start)) return stayingAt(start).reached;
    const arrivals = [...(yield* this.arrivals(area, level, isNear)).values()];
    for (const { place, reached } of arrivals.sort((one, other) => one.reached.cost - other.reached.cost)) {
      yield;
      if (passes(place)) return reached;
    }
    return null;
  }

  private goalAt(at: Position): Place {
    const { space, place, body } = this.router.state;
    return destination(space, place, at, bearingAt(place, isAirborne(body, place)));
  }

  private *arrivals(
    question: string,
    level: number | undefined,
    isWanted: Wanted,
  ): Generator<void, Map<number, Arrival>> {
    const answer = this.answers.get(question) ?? (yield* this.collect(level, isWanted));
    this.answers.set(question, answer);
    return answer;
  }

  private *collect(level: number | undefined, isWanted: Wanted): Generator<void, Map<number, Arrival>> {
    const { place: start, space, board } = this.router.state;
    const { open, courses } = this.router;
    const cell = board.tiling.indexOf(start.column, start.row);
    const arrivals = new Map(!open && isWanted(cell, start.level) ? [[keyOf(board, start), stayingAt(start)]] : []);
    const searches = open
      ? [exploreOpen(open, level, isWanted)]
      : courses.map(({ spec, left }) => explore(spec, left, bandFor(spec, level), isWanted));
    for (const search of searches) {
      for (const [index, arrival] of (yield* search).entries()) {
        if (index % PLACES_A_SLICE === 0) yield;
        const key = keyOf(board, arrival.place);
        const isCheaper = arrival.reached.cost < (arrivals.get(key)?.reached.cost ?? Infinity);
        if (isCheaper && space.canStopAt(arrival.place)) arrivals.set(key, arrival);
      }
    }
    let count = 0;
    for (const [key, { place, reached }] of board.terrain.extremes.hasHarm ? arrivals : []) {
      if (++count % HARMED_A_SLICE === 0) yield;
      if (reached.cost && !(yield* this.isHarmless(place)))
        arrivals.set(key, { place, reached: { ...reached, harmed: true } });
    }
    return arrivals;
  }

  private *isHarmless(place: Place): Generator<void, boolean> {
    const { open, courses } = this.router;
    for (const course of courses) if (yield* course.safestTo(place).isHarmless(place)) return true;
    return open ? yield* isHarmlessOpen(open, place) : false;
  }
}
