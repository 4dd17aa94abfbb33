import { FROM_BURIED } from "../board/meets.js";
import { OUTSIDE } from "../board/site.js";
import type { Place } from "../board/space.js";
import { bearingAt, destination, type Bearing } from "../board/trace.js";
import type { FullPosition, Position } from "../creature/creature.js";
import { allowancesFor } from "../movement/allowances.js";
import type { Mode } from "../movement/commands.js";
import { isAirborne } from "../movement/falling.js";
import { afterEntry, attempt } from "../movement/performing.js";
import { pricePath } from "../movement/pricing.js";
import type { Quote } from "../movement/quote.js";
import type { Allowance, MoveKind } from "../movement/rule-set.js";
import { State } from "../movement/state.js";
import { Course, gridSpaceOf } from "./course.js";
import type { Found } from "./finder.js";
import type { Explored } from "./graph.js";
import { asWaypoints, cornersOf, nearestCell, pullTaut } from "./gridless.js";

export interface Route {
  /** Every step; without a grid, every corner. */
  readonly path: FullPosition[];
  readonly cost: number;
  /** It is legal and priced truly, but there may be a cheaper one. */
  readonly approximate?: true;
  /** With `via`: the index in `path` of each waypoint and of the goal, or −1 for one that is the start. */
  readonly legEnds?: number[];
  /** Without a grid: the same route with no elevations where it keeps to the surface, which bears rounding to pixels. */
  readonly waypoints?: Position[];
}

export interface Manner {
  readonly as?: MoveKind;
  readonly mode?: Mode;
  /** Where the mode asked for has no route, any other will do. */
  readonly lenient?: boolean;
}

export type Routing = Generator<void, Route | null>;

const isExact = ({ spec }: Course): boolean => spec.keys.isExact;

/** Finds the routes of one moment of a turn. */
export class Router {
  readonly revision: number;
  readonly allowances: readonly Allowance[];
  readonly courses: readonly Course[];
  /** On a grid, the course if there is just one. */
  private readonly only: Course | undefined;
  private readonly bearing: Bearing;
  private fallback?: Router;
  /** The last first leg asked for, and the router from its end. */
  private onward?: { key: string; leg: Route; router: Router };

  constructor(
    readonly state: State,
    private readonly explored: Explored | undefined,
    readonly manner: Manner,
  ) {
    const { board, place } = state;
    const cells = gridSpaceOf(state);
    const start = board.grid === "gridless" ? nearestCell(state.space, cells, place) : place;
    const canStart = start && start.site !== OUTSIDE && start.support !== FROM_BURIED;
    this.revision = board.revision;
    this.allowances = allowancesFor(state, manner.as ?? "move");
    this.bearing = bearingAt(place, isAirborne(state.body, place));
    this.courses = canStart
      ? this.allowances.map((each) => new Course(state, cells, start, each, explored, manner.mode))
      : [];
    this.only = this.courses.length === 1 && board.grid !== "gridless" ? this.courses[0] : undefined;
  }

  /** The answer of `route` if one slice of work finds it, as in most of a drag. */
  quickly(to: Position): Route | undefined {
    const course = this.only;
    if (course === undefined) return undefined;
    const known = this.known(to);
    if (known !== undefined) return known;
    const goal = this.goalAt(to, false);
    const found = goal && course.quickly(goal);
    return goal && found ? this.routeOf(found, goal) : undefined;
  }

  /** `passing` allows a goal in another creature's space. */
  *route(to: Position, passing = false): Routing {
    const known = this.known(to);
    if (known) return known;
    const goal = this.goalAt(to, passing);
    if (!goal) return null;
    const route = yield* this.state.board.grid === "gridless"
      ? this.routeWithoutGrid(to, goal)
      : this.routeOnGrid(goal);
    if (route || !this.manner.mode || !this.manner.lenient) return route;
    this.fallback ??= new Router(this.state, this.explored, { as: this.manner.as });
    const other = yield* this.fallback.route(to, passing);
    return other && { ...other, cost: this.quote(other.path).cost };
  }

  *routeVia([first, ...rest]: readonly Position[], to: Position): Routing {
    if (!first) {
      const route = yield* this.route(to);
      return route && { ...route, legEnds: [route.path.length - 1] };
    }
    if (this.onward?.key !== first.join()) {
      const leg = yield* this.route(first, true);
      if (!leg) return null;
      this.onward = {
        key: first.join(),
        leg,
        router: new Router(this.stateAfter(leg.path), this.explored, this.manner),
      };
    }
    const { leg, router } = this.onward;
    const later = yield* router.routeVia(rest, to);
    if (!later) return null;
    const path = [...leg.path, ...later.path];
    const legEnds = [-1, ...(later.legEnds ?? [])].map((end) => end + leg.path.length);
    const waypoints = later.waypoints && [...(leg.waypoints ?? []), ...later.waypoints];
    return { ...leg, ...later, path, cost: this.quote(path).cost, legEnds, ...(waypoints && { waypoints }) };
  }

  quote(path: readonly Position[]): Quote {
    return pricePath(this.state, this.allowances, path, this.manner).quote;
  }

  /** Most goals of a drag are on open ground, which need not be surveyed. */
  private known(to: Position): Route | undefined {
    const course = this.only;
    if (course === undefined || to[2] !== undefined || this.bearing !== "follow") return undefined;
    const found = course.known(to[0], to[1]);
    return found && { path: found.path, cost: found.cost };
  }

  private goalAt(to: Position, passing: boolean): Place | undefined {
    const { space, place } = this.state;
    const goal = destination(space, place, to, this.bearing);
    const isHere = goal.column === place.column && goal.row === place.row && goal.level === place.level;
    return isHere || ((space.fits(goal) || !space.fits(place)) && (passing || space.canStopAt(goal)))
      ? goal
      : undefined;
  }

  private *cheapest(goal: Place): Generator<void, Found | undefined> {
    let best: { found: Found; isPayable: boolean } | undefined;
    for (const course of this.courses) {
      const next = yield* course.find(goal);
      if (next && (!best || (next.isPayable === best.isPayable ? next.found.cost < best.found.cost : next.isPayable)))
        best = next;
    }
    return best?.found;
  }

  private *routeOnGrid(goal: Place): Routing {
    const found = yield* this.cheapest(goal);
    return found ? this.routeOf(found, goal) : null;
  }

  private routeOf({ path, cost, approximate }: Found, goal: Place): Route {
    // The search knows levels. The mover keeps the exact elevation that it asked for, if a step can end there.
    if (path.length && path[path.length - 1][2] !== goal.elevation) {
      const exact = path.with(-1, goal.position);
      if (pricePath(this.state, this.allowances, exact, this.manner).isPassable) path = exact;
    }
    if (approximate) return { path, cost: this.quote(path).cost, approximate };
    return { path, cost: this.courses.every(isExact) ? cost : this.quote(path).cost };
  }

  private *routeWithoutGrid(to: Position, goal: Place): Routing {
    const { state } = this;
    const start = state.place.position;
    const end = to[2] === undefined && this.bearing === "hold" ? goal.position : to;
    const candidates: Position[][] = [[end]];
    const [course] = this.courses;
    const straight = this.costFrom(start, [end]);
    const least =
      Math.hypot(goal.column - start[0], goal.row - start[1]) *
      state.board.cellSize *
      (course?.spec.keys.floors.straight ?? 0);
    const cell = course && straight > least + 1e-6 ? nearestCell(state.space, course.spec.space, goal) : undefined;
    const found = cell && (yield* this.cheapest(cell));
    if (found) {
      const waypoints = asWaypoints(
        course.spec.space,
        [course.spec.start.position, ...found.path],
        course.spec.keys.flies,
      );
      const last = waypoints.some((waypoint, index) => index && waypoint[2] !== undefined) ? goal.position : end;
      candidates.push(yield* pullTaut(start, [...waypoints, last], (from, path) => this.costFrom(from, path)));
    }
    const costs = candidates.map((each, index) => (index ? this.costFrom(start, each) : straight));
    const waypoints = candidates[costs.indexOf(Math.min(...costs))];
    if (Math.min(...costs) === Infinity) return null;
    const path = cornersOf(this.quote(waypoints), start, waypoints);
    return { path, cost: this.quote(path).cost, waypoints, ...(cell && { approximate: true }) };
  }

  /** Without a grid: the cost of waypoints from any start, or `Infinity` if they are barred or cross unexplored ground. */
  costFrom(start: Position, waypoints: readonly Position[]): number {
    const { state, explored } = this;
    const { quote, isPassable } = pricePath(
      state,
      this.allowances,
      waypoints,
      this.manner,
      state.space.standing(start),
    );
    const isSeen = !explored || quote.steps.every(({ at }) => explored(Math.round(at[0]), Math.round(at[1])));
    return isSeen && isPassable ? quote.cost : Infinity;
  }

  /** The state after a leg, with no check made and nothing refused. */
  private stateAfter(path: readonly Position[]): State {
    const { state, manner } = this;
    const unchecked = new State(
      { ...state, options: { ...state.options, budget: false } },
      state.mover,
      state.others,
      state.tally,
    );
    const outcome = attempt(unchecked, { ...manner, type: manner.as ?? "move", path, overrule: true, passing: true });
    return outcome.ok ? afterEntry(state, outcome.entry) : state;
  }
}
