import type { Place } from "../board/space.js";
import { bearingAt, destination, type Bearing } from "../board/trace.js";
import type { FullPosition, Position } from "../creature/creature.js";
import { allowancesFor } from "../movement/allowances.js";
import type { Mode } from "../movement/commands.js";
import { isAirborne } from "../movement/falling.js";
import { afterEntry, attempt } from "../movement/performing.js";
import { isPayable, pricePath } from "../movement/pricing.js";
import type { Quote } from "../movement/quote.js";
import type { Allowance, MoveKind } from "../movement/rule-set.js";
import { State } from "../movement/state.js";
import { cheapestOf, coursesFrom, gridSpaceOf, type Course } from "./course.js";
import type { Explored } from "./graph.js";
import { OpenRouter } from "./open/router.js";
import type { Found } from "./paths.js";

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

/** Where a route through waypoints has got to, and the last leg from there that was asked for. */
interface Stop {
  readonly state: State;
  onward?: Leg;
}

interface Leg extends Stop {
  readonly key: string;
  readonly route: Route;
}

const LEGS_A_SLICE = 4;

const isExact = ({ spec }: Course): boolean => spec.keys.isExact;

/** Finds the routes of one moment of a turn. */
export class Router {
  readonly revision: number;
  readonly allowances: readonly Allowance[];
  /** On a grid it has courses, and without one it has `open`. */
  readonly courses: readonly Course[];
  readonly open: OpenRouter | undefined;
  /** The course if there is just one, and its cheapest path is all that counts. */
  private readonly only: Course | undefined;
  private readonly bearing: Bearing;
  private fallback?: Router;
  private readonly origin: Stop;
  /** Only the router from the last waypoint is kept, since each holds a search. */
  private latest: Router = this;

  constructor(
    readonly state: State,
    private readonly explored: Explored | undefined,
    readonly manner: Manner,
  ) {
    const { board, place } = state;
    this.revision = board.revision;
    this.origin = { state };
    this.allowances = allowancesFor(state, manner.as ?? "move");
    this.bearing = bearingAt(place, isAirborne(state.body, place));
    this.open = board.grid === "gridless" ? new OpenRouter(state, this.allowances, manner, explored) : undefined;
    this.courses = this.open
      ? []
      : coursesFrom(state, place, gridSpaceOf(state), this.allowances, explored, manner.mode);
    this.only = this.courses.length === 1 && !board.terrain.extremes.hasHarm ? this.courses[0] : undefined;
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
    const end = to[2] === undefined && this.bearing === "hold" ? goal.position : to;
    const route = yield* this.open ? this.open.route(goal, end) : this.routeOnGrid(goal);
    if (route || !this.manner.mode || !this.manner.lenient) return route;
    this.fallback ??= new Router(this.state, this.explored, { as: this.manner.as });
    const other = yield* this.fallback.route(to, passing);
    return other && { ...other, cost: this.quote(other.path).cost };
  }

  /** The legs up to the last waypoint are kept, since a drag moves only its goal. */
  *routeVia(via: readonly Position[], to: Position): Routing {
    const legs: Leg[] = [];
    let stop = this.origin;
    let work = 0;
    for (const waypoint of via) {
      const isKnown: boolean = stop.onward?.key === waypoint.join();
      const leg: Leg | undefined = isKnown ? stop.onward : yield* this.routerAt(stop).legTo(waypoint);
      if (!leg) return null;
      stop.onward = leg;
      stop = leg;
      legs.push(leg);
      if (!isKnown && ++work % LEGS_A_SLICE === 0) yield;
    }
    const last = yield* this.routerAt(stop).route(to);
    if (!last) return null;
    const routes = [...legs.map(({ route }) => route), last];
    const path = routes.flatMap((route) => route.path);
    let end = -1;
    return {
      path,
      cost: via.length ? this.quote(path).cost : last.cost,
      legEnds: routes.map((route) => (end += route.path.length)),
      ...(routes.some(({ approximate }) => approximate) && { approximate: true }),
      ...(last.waypoints && { waypoints: routes.flatMap(({ waypoints = [] }) => waypoints) }),
    };
  }

  quote(path: readonly Position[]): Quote {
    return pricePath(this.state, this.allowances, path, this.manner).quote;
  }

  private routerAt({ state }: Stop): Router {
    if (state === this.state) return this;
    return this.latest.state === state ? this.latest : (this.latest = new Router(state, this.explored, this.manner));
  }

  private *legTo(waypoint: Position): Generator<void, Leg | undefined> {
    const route = yield* this.route(waypoint, true);
    if (!route) return undefined;
    return { key: waypoint.join(), route, state: this.stateAfter(route.path) };
  }

  /** Most goals of a drag are on open ground, which need not be surveyed. */
  private known(to: Position): Route | undefined {
    const course = this.only;
    if (course === undefined || (to.length > 2 && to[2] !== undefined) || this.bearing !== "follow") return undefined;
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

  private *routeOnGrid(goal: Place): Routing {
    const found = yield* cheapestOf(this.courses, goal);
    if (!found) return null;
    const quote = this.state.board.terrain.extremes.hasHarm ? this.quote(found.path) : undefined;
    let best = { ...found, harm: quote && isPayable(quote) ? quote.danger : 0 };
    for (const course of best.harm ? this.courses : []) {
      const next = yield* course.safestTo(goal).find(goal);
      if (next && (next.harm - best.harm || next.cost - best.cost) < 0) best = next;
    }
    return this.routeOf(best, goal);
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
