import { FROM_FACE } from "../../board/meets.js";
import type { Place } from "../../board/space.js";
import type { Position } from "../../creature/creature.js";
import { isPayable, TOLERANCE } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import { coursesFrom, gridSpaceOf, type Course } from "../course.js";
import type { Explored } from "../graph.js";
import type { Manner, Route, Routing } from "../router.js";
import { nearestCell, throughCells } from "./cells.js";
import { slantOf, waypointsOf } from "./drafts.js";
import { keepingTo } from "./fog.js";
import { isBetter, Judge, type Candidate } from "./judge.js";
import { CROSSES } from "./stratum.js";
import { CAUTIONS, Tier } from "./tiers.js";
import type { Allows } from "./tree.js";
import { ALONG_SURFACE, isOnSurface, someLeg, type Trip, type Wayfinder } from "./wayfinder.js";

/** The best candidate so far for one goal. */
class Contest {
  best: Candidate | undefined = undefined;
  /** The plans may have missed a way. */
  isInDoubt = false;

  constructor(readonly goal: Place) {}

  /** The best, if it can be paid for. */
  get payable(): Candidate["quote"] | undefined {
    return this.best && isPayable(this.best.quote) ? this.best.quote : undefined;
  }

  offer(candidate: Candidate | undefined): void {
    if (candidate && (!this.best || isBetter(candidate, this.best))) this.best = candidate;
  }
}

/** Finds routes without a grid. */
export class OpenRouter {
  readonly tiers: readonly Tier[];
  readonly judge: Judge;
  /** Keeps lines to explored ground. */
  readonly allows: Allows | undefined;
  /** The plans do not know all that this mover can do from here. */
  readonly isUnusual: boolean;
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
    const { board } = space;
    this.allows = explored && keepingTo(explored, [place.column, place.row], space.footprint.middle);
    this.judge = new Judge(state, allowances, manner, this.allows);
    const tiers = (this.tiers = allowances.flatMap((allowance) => Tier.of(state, allowance, manner.mode)));
    this.isUnusual = tiers.some(({ finder }) => finder.fliesOddly) || place.support === FROM_FACE || !space.fits(place);
    const isAlone = !space.crowd.hindrances.length && !board.terrain.extremes.hasHarm;
    const walks = allowances.length === 1 && tiers.length > 0 && !tiers[0].finder.keys.flies && isOnSurface(place);
    this.plainUpTo = this.isUnusual || !isAlone || !walks ? -1 : tiers.length === 1 ? Infinity : tiers[0].left;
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
    const { state, judge } = this;
    if (this.allows?.(...state.space.middleOf(goal), ...state.space.middleOf(goal)) === false) return null;
    if (this.plainUpTo >= 0 && isOnSurface(goal)) {
      const trip = yield* this.tiers[0].finder.tripBy(ALONG_SURFACE, goal, Infinity);
      const route = trip && this.plainRoute(trip, goal);
      if (route) return route;
    }

    const contest = new Contest(goal);
    yield* this.tryTiers(contest, 0);
    // On a long way, each pricing is a slice of work.
    yield;
    if (contest.best?.waypoints.length !== 1) contest.offer(judge.candidateOf([end], goal));
    const isSimple = state.space.board.isFlat && isOnSurface(goal) && isOnSurface(state.place);
    if (this.isUnusual || contest.isInDoubt || (!contest.best && !isSimple)) {
      yield;
      const waypoints = yield* throughCells(state.space, this.courses, goal, end);
      yield;
      if (waypoints) contest.offer(yield* judge.tautOf(waypoints, goal));
    }
    const { best: cheapest } = contest;
    for (const caution of CAUTIONS)
      if (contest.best === cheapest && contest.payable?.danger) yield* this.tryTiers(contest, caution);
    yield;
    return contest.best
      ? judge.routeOf(contest.best, !isSimple || contest.isInDoubt || contest.best !== cheapest)
      : null;
  }

  /** Most routes of a drag only bend round corners, and need no pricing. */
  private plainRoute(trip: Trip, goal: Place): Route | undefined {
    const { last, cost, tree } = trip;
    const { place: start, space } = this.state;
    const { elevation, isSloped } = last.going;
    const isLevel =
      !(last.marks & CROSSES) && !isSloped && start.elevation === elevation && goal.elevation === elevation;
    const isTight = tree.isStartTight || (goal.footprint.side > 1 && tree.chart.isTight(...space.middleOf(goal)));
    if (!isLevel || isTight || cost > this.plainUpTo || this.entersFog(trip, goal)) return undefined;
    const waypoints = waypointsOf(trip, start, goal);
    return { path: cost ? waypoints.map((at) => [at[0], at[1], elevation]) : [], cost, waypoints };
  }

  private *tryTiers(contest: Contest, caution: number): Generator<void, void> {
    let needsNext = true;
    for (const tier of this.tiers) {
      if (!tier.isFirst && !needsNext) continue;
      const least = yield* this.tryTier(tier, contest, caution);
      // Some gaits run out on the way, and another way may be the cheapest that is left.
      const mayRunOut = this.state.options.budget && least > tier.left && least <= tier.mostLeft;
      needsNext = mayRunOut && (contest.payable?.cost ?? Infinity) > 1.02 * least;
      contest.isInDoubt ||= needsNext;
    }
  }

  /** Offers the routes of a tier's plans. Returns the least that any of them was expected to cost. */
  private *tryTier(tier: Tier, contest: Contest, caution: number): Generator<void, number> {
    const { goal, payable } = contest;
    const finder = tier.finderFor(undefined, caution);
    const weigh = (quote?: Candidate["quote"]): number =>
      quote ? quote.cost + quote.danger * caution - TOLERANCE : Infinity;
    let [least, bound] = [Infinity, weigh(payable)];
    for (const plan of finder.plansFor(goal)) {
      let trip = yield* finder.tripBy(plan, goal, bound);
      if (trip && this.entersFog(trip, goal)) {
        // Fog has no corners to go round.
        contest.isInDoubt = true;
        trip = yield* tier.finderFor(this.allows, caution).tripBy(plan, goal, bound);
      }
      if (!trip) continue;
      yield;
      const found = yield* this.candidateOf(finder, trip, goal);
      const climbs = finder.keys.flies && found?.footfalls.some(({ from, to }) => to.level > from.level);
      contest.offer(found);
      contest.isInDoubt ||= !found || Boolean(climbs && finder.risesUnevenly);
      least = Math.min(least, trip.total);
      bound = Math.min(bound, weigh(found?.quote));
    }
    return least;
  }

  private *candidateOf(finder: Wayfinder, trip: Trip, goal: Place): Generator<void, Candidate | undefined> {
    const { judge } = this;
    const { plan, last, tree } = trip;
    const slanted = plan.adds ? undefined : yield* judge.tautOf(slantOf(finder, trip, goal).waypoints, goal, tree);
    if (slanted) return slanted;
    const waypoints = waypointsOf(trip, finder.start, goal);
    if (last.marks & CROSSES) yield;
    return last.marks & CROSSES || plan.vertical
      ? yield* judge.tautOf(waypoints, goal, tree)
      : judge.candidateOf(waypoints, goal);
  }

  private entersFog(trip: Trip, goal: Place): boolean {
    const { allows } = this;
    return allows !== undefined && someLeg(trip, goal, ({ x, y }, toX, toY) => !allows(x, y, toX, toY));
  }
}
