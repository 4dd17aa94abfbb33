import { FROM_FACE } from "../../board/meets.js";
import type { Place } from "../../board/space.js";
import type { Position } from "../../creature/creature.js";
import { pricePath, TOLERANCE, type Priced } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import { coursesFrom, feetLeft, gridSpaceOf, routedGaits, type Course } from "../course.js";
import type { Explored } from "../graph.js";
import type { Manner, Route, Routing } from "../router.js";
import { nearestCell, throughCells } from "./cells.js";
import { slantOf, waypointsOf } from "./drafts.js";
import { keepingTo } from "./fog.js";
import { CROSSES } from "./stratum.js";
import { cornersOf, pullTaut } from "./taut.js";
import type { Allows, Tree } from "./tree.js";
import { ALONG_SURFACE, isOnSurface, Wayfinder, type Trip } from "./wayfinder.js";

/** Those gaits of an allowance that have at least `left` feet left. With mixed speeds there are several tiers. */
export interface Tier {
  readonly left: number;
  /** What its allowance has left in its best gait. */
  readonly mostLeft: number;
  readonly isFirst: boolean;
  readonly provokes: boolean;
  readonly finder: Wayfinder;
  /** The same, keeping to explored ground. */
  readonly inFog: Wayfinder | undefined;
}

interface Candidate {
  readonly waypoints: Position[];
  readonly priced: Priced;
}

/** The best candidate so far for one goal. */
class Choice {
  best: Candidate | undefined = undefined;
  /** The plans may have missed a way. */
  isInDoubt = false;

  constructor(readonly goal: Place) {}

  /** No trip that costs more is of use. */
  get bound(): number {
    return this.best && isPayable(this.best) ? this.best.priced.quote.cost - TOLERANCE : Infinity;
  }

  offer(candidate: Candidate | undefined): void {
    if (candidate && (!this.best || isBetter(candidate, this.best))) this.best = candidate;
  }
}

const isPayable = ({ priced: { quote } }: Candidate): boolean => !quote.refusal || quote.refusal.code === "occupied";
const isBetter = (one: Candidate, other: Candidate): boolean =>
  isPayable(one) === isPayable(other) ? one.priced.quote.cost < other.priced.quote.cost - TOLERANCE : isPayable(one);

/** Finds routes without a grid. The geometry proposes them, and the same pricing as for any path judges them. */
export class OpenRouter {
  readonly tiers: readonly Tier[];
  /** The plans do not know all that this mover can do from here. */
  readonly isUnusual: boolean;
  private readonly allows: Allows | undefined;
  /** Nothing but length sets the price of a way that passes no gate, up to so many feet. */
  private readonly plainUpTo: number;
  private knownCourses: Course[] | undefined = undefined;

  constructor(
    readonly state: State,
    private readonly allowances: readonly Allowance[],
    private readonly manner: Manner,
    private readonly explored: Explored | undefined,
  ) {
    const { place, space } = state;
    this.allows = explored && keepingTo(explored, [place.column, place.row], space.footprint.middle);
    this.tiers = allowances.flatMap((allowance) => this.tiersOf(allowance));
    this.isUnusual =
      this.tiers.some(({ finder }) => finder.fliesOddly) || place.support === FROM_FACE || !space.fits(place);
    const isPlain =
      !this.isUnusual &&
      isOnSurface(place) &&
      allowances.length === 1 &&
      this.tiers.length > 0 &&
      !space.crowd.hindrances.length &&
      !this.tiers[0].finder.keys.flies;
    this.plainUpTo = !isPlain ? -1 : this.tiers.length === 1 ? Infinity : this.tiers[0].left;
  }

  /** The searches on the board's cells. */
  get courses(): readonly Course[] {
    const { state, allowances, explored, manner } = this;
    if (this.knownCourses) return this.knownCourses;
    const cells = gridSpaceOf(state);
    const start = nearestCell(state.space, cells, state.place);
    return (this.knownCourses = coursesFrom(state, start, cells, allowances, explored, manner.mode));
  }

  /** `end` is the goal as a waypoint. */
  *route(goal: Place, end: Position): Routing {
    const { state } = this;
    const [x, y] = state.space.middleOf(goal);
    if (this.allows?.(x, y, x, y) === false) return null;
    if (this.plainUpTo >= 0 && isOnSurface(goal)) {
      const trip = yield* this.tiers[0].finder.tripBy(ALONG_SURFACE, goal, Infinity);
      const route = trip && this.plainRoute(trip, goal);
      if (route) return route;
    }

    const choice = new Choice(goal);
    let needsNext = true;
    for (const tier of this.tiers) {
      if (!tier.isFirst && !needsNext) continue;
      const least = yield* this.tryTier(tier, choice);
      // Some gaits run out on the way, and another way may be the cheapest that is left.
      needsNext = least > tier.left && least <= tier.mostLeft && choice.bound > 1.02 * least;
      choice.isInDoubt ||= needsNext;
    }
    const isSimple = state.board.isFlat && isOnSurface(goal) && isOnSurface(state.place);
    if (!choice.best || !this.isStraight(choice.best)) choice.offer(this.candidateOf([end], goal));
    if (this.isUnusual || choice.isInDoubt || (!choice.best && !isSimple)) {
      const waypoints = yield* throughCells(state.space, this.courses, goal, end);
      if (waypoints) choice.offer(yield* this.tautOf(waypoints, goal));
    }
    return choice.best ? this.routeOf(choice.best, !isSimple || choice.isInDoubt) : null;
  }

  /** The price of waypoints, unless they are barred or cross unexplored ground. */
  price(waypoints: readonly Position[], from = this.state.place): Priced | undefined {
    const priced = pricePath(this.state, this.allowances, waypoints, this.manner, from);
    return priced.isPassable && this.isSeen(priced) ? priced : undefined;
  }

  private tiersOf(allowance: Allowance): Tier[] {
    const { state, allows } = this;
    const gaits = routedGaits(allowance, this.manner.mode);
    const lefts = [...new Set(gaits.map((gait) => feetLeft(allowance, gait)))].sort((one, other) => one - other);
    return lefts.map((left, index) => {
      const finder = new Wayfinder(state, {
        ...allowance,
        gaits: gaits.filter((gait) => feetLeft(allowance, gait) >= left),
      });
      const mostLeft = state.options.budget ? lefts[lefts.length - 1] + TOLERANCE : -Infinity;
      return {
        left,
        mostLeft,
        isFirst: !index,
        provokes: allowance.provokes,
        finder,
        inFog: allows && finder.within(allows),
      };
    });
  }

  /** Most routes of a drag only bend round corners, and need no pricing. */
  private plainRoute(trip: Trip, goal: Place): Route | undefined {
    const { last, cost, tree } = trip;
    const { place: start } = this.state;
    const { elevation, isSloped } = last.going;
    if (
      last.marks & CROSSES ||
      isSloped ||
      cost > this.plainUpTo ||
      start.elevation !== elevation ||
      goal.elevation !== elevation
    )
      return undefined;
    const [x, y] = this.state.space.middleOf(goal);
    if (tree.isStartTight || (goal.footprint.side > 1 && tree.chart.isTight(x, y)) || !this.isAllowed(trip, goal))
      return undefined;
    const waypoints = waypointsOf(trip, start, goal);
    return { path: cost ? waypoints.map((at) => [at[0], at[1], elevation]) : [], cost, waypoints };
  }

  /** Offers the routes of a tier's plans. Returns the least that any of them was expected to cost. */
  private *tryTier({ finder, inFog }: Tier, choice: Choice): Generator<void, number> {
    const { goal } = choice;
    let least = Infinity;
    let bound = choice.bound;
    for (const plan of finder.plansFor(goal)) {
      let trip = yield* finder.tripBy(plan, goal, bound);
      if (trip && inFog && !this.isAllowed(trip, goal)) {
        // Fog has no corners to go round.
        choice.isInDoubt = true;
        trip = yield* inFog.tripBy(plan, goal, bound);
      }
      if (!trip) continue;
      least = Math.min(least, trip.total);
      const isTaut = !(trip.last.marks & CROSSES) && !plan.vertical;
      const slanted = plan.adds
        ? undefined
        : yield* this.tautOf(slantOf(finder, trip, goal).waypoints, goal, trip.tree);
      const waypoints = waypointsOf(trip, finder.start, goal);
      const found =
        slanted ?? (isTaut ? this.candidateOf(waypoints, goal) : yield* this.tautOf(waypoints, goal, trip.tree));
      choice.offer(found);
      const climbs = finder.keys.flies && found?.priced.footfalls.some(({ from, to }) => to.level > from.level);
      choice.isInDoubt ||= !found || Boolean(climbs && finder.risesUnevenly);
      bound = Math.min(bound, (found?.priced.quote.cost ?? Infinity) - TOLERANCE);
    }
    return least;
  }

  private *tautOf(waypoints: Position[], goal: Place, tree?: Tree): Generator<void, Candidate | undefined> {
    const { state, manner } = this;
    const whole = pricePath(state, this.allowances, waypoints, { ...manner, overrule: true });
    const priceLine = (from: Place, to: Position): Priced | undefined => {
      const line = [...state.space.middleOf(from), ...state.space.middleOf({ column: to[0], row: to[1] })] as const;
      return tree?.chart.isGrazing(...line) || tree?.bystanders.isGrazing(...line) ? undefined : this.price([to], from);
    };
    const taut = yield* pullTaut(state.place, waypoints, priceLine, whole);
    const slack = whole.isPassable && this.isSeen(whole) ? this.candidateOf(waypoints, goal, whole) : undefined;
    const pulled = taut.length < waypoints.length ? this.candidateOf(taut, goal) : undefined;
    return slack && (!pulled || (isBetter(slack, pulled) && slack.priced.quote.cost < pulled.priced.quote.cost - 1e-3))
      ? slack
      : pulled;
  }

  private candidateOf(waypoints: Position[], goal: Place, priced = this.price(waypoints)): Candidate | undefined {
    const end = priced?.footfalls.at(-1)?.to ?? this.state.place;
    return priced && end.level === goal.level ? { waypoints, priced } : undefined;
  }

  private isStraight({ waypoints }: Candidate): boolean {
    return waypoints.length === 1;
  }

  private routeOf({ waypoints, priced }: Candidate, isApproximate: boolean): Route {
    const path = cornersOf(priced.quote, this.state.place.position, waypoints);
    const isSame =
      path.length === waypoints.length &&
      waypoints.every((at, index) => (at[2] ?? (path[index - 1] ?? this.state.place.position)[2]) === path[index][2]);
    const { cost } = isSame ? priced.quote : pricePath(this.state, this.allowances, path, this.manner).quote;
    const isPlain = priced.quote.steps.every(({ reasons }) => !reasons.length);
    return { path, cost, waypoints, ...((isApproximate || !isPlain) && { approximate: true }) };
  }

  private isAllowed({ last }: Trip, goal: Place): boolean {
    const { allows } = this;
    if (!allows) return true;
    let [x, y] = this.state.space.middleOf(goal);
    for (let label: Trip["last"] | undefined = last; label; { x, y, parent: label } = label)
      if (!allows(label.x, label.y, x, y)) return false;
    return true;
  }

  private isSeen({ footfalls }: Priced): boolean {
    const { allows, state } = this;
    return !allows || footfalls.every(({ to }) => allows(...state.space.middleOf(to), ...state.space.middleOf(to)));
  }
}
