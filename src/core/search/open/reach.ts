import type { Place } from "../../board/space.js";
import { TOLERANCE } from "../../movement/pricing.js";
import type { Quote } from "../../movement/quote.js";
import { bandFor } from "../band.js";
import { type Arrival, explore, keyOf, type Reached, type Wanted } from "../explore.js";
import { slantOf, waypointsOf } from "./drafts.js";
import { provokesOn } from "./provoking.js";
import type { OpenRouter } from "./router.js";
import { lengthOf } from "./segment.js";
import { CLIMBS, CROSSES, RISKS_FOOTING, SWIMS } from "./stratum.js";
import { CAUTIONS, type Tier } from "./tiers.js";
import { ALONG_SURFACE, isOnSurface, type Trip } from "./wayfinder.js";

const POINTS_A_SLICE = 16;
const SURVEYS_A_SLICE = 200;
/** So many places are found sooner by a search for each than by growing whole trees. */
const FEW = 60;
/** A way through gates may cost this share more than the route that is made of it, up to so many feet. */
const [ROUGH_SHARE, ROUGH_FEET] = [0.04, 2.5];
/** Within reach, a way that costs at most this many times the least there can be is not improved on. */
const NEAR_ENOUGH = 1.02;

const roughly = (feet: number): number => feet + Math.min(ROUGH_SHARE * feet, ROUGH_FEET);

const reachedBy = ({ position }: Place, { cost, steps, provokes }: Quote): Reached => ({
  at: position,
  cost,
  provokes: provokes.length > 0,
  climbs: steps.some(({ mode }) => mode === "climb"),
  swims: steps.some(({ mode }) => mode === "swim"),
  treacherous: steps.some(({ risk }) => risk?.purpose === "treacherous"),
});

/** The wanted places, a cell apart, that a move without a grid can pay for. */
export function* exploreOpen(
  router: OpenRouter,
  level: number | undefined,
  isWanted: Wanted,
): Generator<void, Arrival[]> {
  const known = new Map<number, Arrival>();
  // What the gaits that last longest can do, the others need only try to better.
  for (const tier of router.tiers.toSorted((one, other) => other.left - one.left)) {
    const places: Place[] = [];
    for (const place of placesNear(router, tier, level, isWanted))
      if (places.push(place) % SURVEYS_A_SLICE === 0) yield;
    yield* exploreTier(router, tier, places, known);
  }
  const arrivals = [...known.values()];
  if (arrivals.length && !router.isUnusual && !router.allows) return arrivals;

  // The board's cells know fog, faces and low flight. What only they reach is put to a route.
  for (const { spec, left } of router.courses) {
    for (const arrival of yield* explore(spec, left, bandFor(spec, level), isWanted)) {
      const key = keyOf(router.state.board, arrival.place);
      if (known.has(key)) continue;
      known.set(key, arrival);
      const { column, row, level, elevation } = arrival.place;
      const place = router.state.space.atLevel(column, row, level, elevation);
      const reached = router.state.space.fits(place) ? yield* routedTo(router, place) : undefined;
      if (reached) arrivals.push({ place, reached });
      yield;
    }
  }
  return arrivals;
}

/** Adds the places that a tier can pay for to `known`, where that is cheaper. */
function* exploreTier(
  router: OpenRouter,
  tier: Tier,
  places: Place[],
  known: Map<number, Arrival>,
): Generator<void, void> {
  const arrivals = yield* tier.finderFor(router.allows).arrivals();
  const asking = places.length <= FEW ? "one of few" : "one of many";
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    const key = keyOf(router.state.board, place);
    const cost = known.get(key)?.reached.cost ?? Infinity;
    let arrival = arrivals.get(key);
    if (!arrival || arrival.reached.cost > tier.left + TOLERANCE) {
      const trip = yield* bestTrip(router, tier, place, asking, cost);
      // It may have to be priced.
      if (trip && trip.total > tier.left + TOLERANCE) yield;
      const reached = trip && reachedAt(router, tier, trip, place);
      arrival = reached && { place, reached };
      if (arrival) arrivals.set(key, arrival);
    }
    if (arrival && arrival.reached.cost < cost) known.set(key, arrival);
    if (index % POINTS_A_SLICE === 0) yield;
  }
}

export function* canEndAt(router: OpenRouter, place: Place): Generator<void, boolean> {
  const { space } = router.state;
  for (const tier of space.fits(place) && space.canStopAt(place) ? router.tiers : []) {
    const best = tier.finder.keys.canEndAt(place) ? yield* bestTrip(router, tier, place, "outline") : undefined;
    if (best && (best.total <= tier.left + TOLERANCE || quoteOf(router, best, place))) return true;
  }
  return false;
}

/** False if no trip comes near to being paid for. That is far sooner known than a route, which looks without a bound. */
export function* mayReach(router: OpenRouter, place: Place): Generator<void, boolean> {
  for (const tier of router.tiers) if (yield* bestTrip(router, tier, place, "one of few")) return true;
  return router.isUnusual;
}

function* routedTo(router: OpenRouter, place: Place): Generator<void, Reached | undefined> {
  const follows = isOnSurface(place) && isOnSurface(router.state.place);
  const route = yield* router.route(place, follows ? [place.column, place.row] : place.position);
  const quote = route?.waypoints && router.judge.price(route.waypoints)?.quote;
  return quote && !quote.refusal ? reachedBy(place, quote) : undefined;
}

/** Row by row, to and fro, so that each is beside the one before. */
function* placesNear(
  { state }: OpenRouter,
  { left, finder }: Tier,
  level: number | undefined,
  isWanted: Wanted,
): Generator<Place> {
  const { space, place: start } = state;
  const { board } = space;
  const { keys } = finder;
  const radius = Math.min(board.columns + board.rows, left > 0 ? (left + TOLERANCE) / finder.leastRate : 0);
  const levels = (floor: number): number =>
    Math.min(board.columns + board.rows, Math.floor(left / board.cellSize / floor + TOLERANCE));
  const band = bandFor({ space, start, keys }, level);
  const low = Math.max(band.low, start.level - levels(keys.floors.sink));
  const high = Math.min(band.high, start.level + levels(keys.floors.rise));
  for (
    let row = Math.max(0, Math.ceil(start.row - radius));
    row <= Math.min(board.rows - 1, start.row + radius);
    row++
  ) {
    const half = Math.sqrt(Math.max(0, radius ** 2 - (row - start.row) ** 2));
    const first = Math.max(0, Math.ceil(start.column - half));
    const last = Math.min(board.columns - 1, Math.floor(start.column + half));
    for (let index = first; index <= last; index++) {
      const column = row % 2 ? first + last - index : index;
      const { bed, surface, decks } = space.siteAt(column, row);
      const top = Math.max(surface.level, ...decks.map((deck) => deck.level));
      for (let each = Math.max(low, bed.level); each <= (keys.flies ? high : Math.min(high, top)); each++) {
        const place = isWanted(row * board.columns + column, each) && space.atLevel(column, row, each, start.elevation);
        if (place && space.fits(place) && keys.canEndAt(place)) yield place;
      }
    }
  }
}

/** For the outline, any trip that can be paid for will do. */
type Asking = "one of few" | "one of many" | "outline";

/** The cheapest trip to a place, with what it should cost as a route, if that is below `known` and not far beyond what is left. */
function* bestTrip(
  router: OpenRouter,
  tier: Tier,
  place: Place,
  asking: Asking,
  known = Infinity,
): Generator<void, Trip | undefined> {
  const finder = tier.finderFor(router.allows);
  const left = tier.left + TOLERANCE;
  const { start } = finder;
  const enough = Math.min(
    left,
    NEAR_ENOUGH * finder.leastRate * lengthOf(place.column - start.column, place.row - start.row),
  );
  const plans = finder.plansFor(place);
  // A free flier can do at some level whatever it can along the surface, which has many gates, but for walking up slopes.
  const first = Number(plans.length > 1 && plans[0] === ALONG_SURFACE);
  let best: Trip | undefined;
  let total = Math.min(known, roughly(left));
  for (let index = first; index < plans.length; index++) {
    const plan = plans[index];
    const bound = total <= left ? total / NEAR_ENOUGH : total;
    if (!finder.mayPay(plan, place, bound)) continue;
    if (total <= left && asking === "outline") break;
    // Where height is paid for in full, too few places gain by it to grow a whole tree for each level.
    const isAimed =
      asking === "one of few" || (plan.adds && (index > first || (first > 0 && place.level > start.level)));
    const work = isAimed ? undefined : finder.preparation(plan, bound);
    if (work) yield* work;
    const trip = isAimed ? yield* finder.tripBy(plan, place, bound) : finder.tripInReach(plan, place, bound, enough);
    if (!trip) continue;
    const cost = !plan.adds && trip.cost + plan.vertical > left ? slantOf(finder, trip, place).cost : trip.total;
    if (cost >= total) continue;
    best = cost === trip.total ? trip : { ...trip, total: cost };
    total = cost;
  }
  if (!first || total <= left || known < Infinity || !maySurfaceHelp(router, place)) return best;
  return (yield* finder.tripBy(ALONG_SURFACE, place, total)) ?? best;
}

/** Whether the surface may hold a way to a place that no level does. */
function maySurfaceHelp({ state, isUnusual }: OpenRouter, place: Place): boolean {
  const { space, place: start } = state;
  const { terrain } = space.board;
  if (isUnusual || terrain.extremes.lowestDeck < Infinity) return true;
  return place.level !== start.level && [place, start].some((end) => terrain.isBySlope(space.middleOf(end)));
}

/** The price of a trip that seems too dear, if it can be paid for once its gates are slid. */
function quoteOf({ judge, state }: OpenRouter, trip: Trip, place: Place): Quote | undefined {
  const quote = trip.last.marks & CROSSES ? judge.price(waypointsOf(trip, state.place, place))?.quote : undefined;
  return quote?.refusal ? undefined : quote;
}

function reachedAt(router: OpenRouter, tier: Tier, trip: Trip, place: Place): Reached | undefined {
  if (trip.total > tier.left + TOLERANCE) {
    const quote = quoteOf(router, trip, place);
    return quote && reachedBy(place, quote);
  }
  const { marks } = trip.last;
  return {
    at: place.position,
    cost: trip.total,
    provokes: tier.allowance.provokes && provokesOn(router.state, trip, place),
    climbs: Boolean(marks & CLIMBS),
    swims: Boolean(marks & SWIMS),
    treacherous: Boolean(marks & RISKS_FOOTING),
  };
}

/** Whether a way that takes no harm can be paid for. To the most cautious search, any harm is too dear. */
export function* isHarmlessOpen(router: OpenRouter, place: Place): Generator<void, boolean> {
  for (const tier of router.tiers) {
    const finder = tier.finderFor(router.allows, CAUTIONS[0]);
    const bound = roughly(tier.left);
    for (const plan of finder.plansFor(place)) {
      if (!finder.mayPay(plan, place, bound)) continue;
      yield* finder.preparation(plan, bound) ?? [];
      if (finder.tripInReach(plan, place, bound, bound)) return true;
    }
  }
  return false;
}
