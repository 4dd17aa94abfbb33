import { SLOPE } from "../../board/meets.js";
import type { Place } from "../../board/space.js";
import { TOLERANCE } from "../../movement/pricing.js";
import type { Quote } from "../../movement/quote.js";
import { bandFor } from "../band.js";
import { explore, type Arrival, type Reached, type Wanted } from "../explore.js";
import { slantOf, waypointsOf } from "./drafts.js";
import type { OpenRouter } from "./router.js";
import { lengthOf } from "./segment.js";
import { CLIMBS, CROSSES, RISKS_FOOTING, SWIMS } from "./stratum.js";
import { CAUTIONS, type Tier } from "./tiers.js";
import { ALONG_SURFACE, isOnSurface, someLeg, type Plan, type Trip, type Wayfinder } from "./wayfinder.js";

const POINTS_A_SLICE = 100;
/** A way through gates may cost this many times as much as the route that is made of it. */
const ROUGH = 1.04;
/** Within reach, a way that costs at most this many times the least there can be is not improved on. */
const NEAR_ENOUGH = 1.02;

const reachedBy = ({ position }: Place, { cost, steps, provokes }: Quote): Reached => ({
  at: position,
  cost,
  provokes: provokes.length > 0,
  climbs: steps.some(({ mode }) => mode === "climb"),
  swims: steps.some(({ mode }) => mode === "swim"),
  treacherous: steps.some(({ risk }) => risk?.purpose === "treacherous"),
});

/** The wanted places, a cell apart, that a move without a grid can pay for: some more than once. */
export function* exploreOpen(
  router: OpenRouter,
  level: number | undefined,
  isWanted: Wanted,
): Generator<void, Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const tier of router.tiers) {
    let count = 0;
    for (const place of placesNear(router, tier, level, isWanted)) {
      const reached = yield* reachedAt(router, tier, place);
      if (reached) arrivals.push({ place, reached });
      if (++count % POINTS_A_SLICE === 0) yield;
    }
  }
  if (arrivals.length && !router.isUnusual && !router.allows) return arrivals;

  // The board's cells know fog, faces and low flight. What only they reach is put to a route.
  const keyOf = ({ column, row, level }: Place): string => `${column} ${row} ${level}`;
  const known = new Set(arrivals.map(({ place }) => keyOf(place)));
  for (const { spec, left } of router.courses) {
    for (const arrival of yield* explore(spec, left, bandFor(spec, level), isWanted)) {
      if (known.has(keyOf(arrival.place))) continue;
      known.add(keyOf(arrival.place));
      const { column, row, level, elevation } = arrival.place;
      const place = router.state.space.atLevel(column, row, level, elevation);
      const reached = router.state.space.fits(place) ? yield* routedTo(router, place) : undefined;
      if (reached) arrivals.push({ place, reached });
      yield;
    }
  }
  return arrivals;
}

export function* canEndAt(router: OpenRouter, place: Place): Generator<void, boolean> {
  const { space } = router.state;
  for (const tier of space.fits(place) && space.canStopAt(place) ? router.tiers : [])
    if (tier.finder.keys.canEndAt(place) && (yield* reachedAt(router, tier, place))) return true;
  return false;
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

function* reachedAt(router: OpenRouter, tier: Tier, place: Place): Generator<void, Reached | undefined> {
  const { state } = router;
  const finder = tier.finderFor(router.allows);
  const left = tier.left + TOLERANCE;
  const { start } = finder;
  const enough = Math.min(
    left,
    NEAR_ENOUGH * finder.leastRate * lengthOf(place.column - start.column, place.row - start.row),
  );
  let [trip, total]: [Trip | undefined, number] = [undefined, ROUGH * left];
  for (const plan of plansFor(router, finder, place)) {
    if (plan === ALONG_SURFACE && total <= left) continue;
    const bound = total <= left ? total / NEAR_ENOUGH : total;
    const next = yield* finder.tripBy(plan, place, bound, enough);
    const cost =
      next && !plan.adds && next.cost + plan.vertical > left ? slantOf(finder, next, place).cost : next?.total;
    if (next && cost !== undefined && cost < total) [trip, total] = [next, cost];
  }
  if (!trip) return undefined;
  const { last } = trip;
  if (total > left) {
    const quote = last.marks & CROSSES ? router.judge.price(waypointsOf(trip, start, place))?.quote : undefined;
    return quote && !quote.refusal ? reachedBy(place, quote) : undefined;
  }
  return {
    at: place.position,
    cost: total,
    provokes:
      tier.allowance.provokes &&
      mayProvoke(trip, place) &&
      Boolean(router.judge.price(waypointsOf(trip, state.place, place))?.quote.provokes.length),
    climbs: Boolean(last.marks & CLIMBS),
    swims: Boolean(last.marks & SWIMS),
    treacherous: Boolean(last.marks & RISKS_FOOTING),
  };
}

/** A free flier can do at some level whatever it can along the surface, which has many gates, but for walking up slopes. */
function plansFor({ state, isUnusual }: OpenRouter, finder: Wayfinder, place: Place): Plan[] {
  const plans = finder.plansFor(place);
  if (plans[0] !== ALONG_SURFACE || plans.length === 1) return plans;
  const { marks, lowestDeck } = state.space.board.terrain.extremes;
  const mayHelp = isUnusual || lowestDeck < Infinity || (marks & SLOPE && place.level !== finder.start.level);
  return mayHelp ? [...plans.slice(1), ALONG_SURFACE] : plans.slice(1);
}

const mayProvoke = (trip: Trip, goal: Place): boolean =>
  someLeg(trip, goal, ({ going, x, y }, toX, toY) => trip.tree.bystanders.mayProvoke(going, x, y, toX, toY));

/** Whether a way that takes no harm can be paid for. To the most cautious search, any harm is too dear. */
export function* isHarmlessOpen(router: OpenRouter, place: Place): Generator<void, boolean> {
  for (const tier of router.tiers) {
    const finder = tier.finderFor(router.allows, CAUTIONS[0]);
    for (const plan of finder.plansFor(place)) if (yield* finder.tripBy(plan, place, ROUGH * tier.left)) return true;
  }
  return false;
}
