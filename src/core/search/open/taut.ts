import type { Place } from "../../board/space.js";
import type { FullPosition, Position } from "../../creature/creature.js";
import type { Priced } from "../../movement/pricing.js";
import type { Quote } from "../../movement/quote.js";

/** The price of a straight line from a place, or undefined if it is not to be taken. */
export type PriceLine = (from: Place, to: Position) => Priced | undefined;

/**
 * Leaves out each run of waypoints that a straight line passes for no more. `whole` is their price as they are, and a
 * point of harm counts for `caution` feet.
 */
export function* pullTaut(
  start: Place,
  waypoints: readonly Position[],
  priceLine: PriceLine,
  whole: Priced,
  caution: number,
): Generator<void, Position[]> {
  const [places, sums] = arrivalsIn(whole, start, waypoints.length, caution);
  const isShortCut = (from: number, to: number): boolean => {
    const line = priceLine(places[from], waypoints[to - 1]);
    const arrives = (line?.footfalls.at(-1)?.to ?? places[from]).level === places[to].level;
    return (
      line !== undefined && arrives && line.quote.cost + line.quote.danger * caution <= sums[to] - sums[from] + 1e-4
    );
  };
  const end = waypoints.length;
  const taut: Position[] = [];
  for (let from = 0; from < end;) {
    let [good, bad] = [from + 1, end + 1];
    for (let tried = end; good + 1 < bad; tried = (good + bad) >> 1) {
      if (isShortCut(from, tried)) good = tried;
      else bad = tried;
      yield;
    }
    taut.push(waypoints[(from = good) - 1]);
  }
  return taut;
}

/** Where a path is at its start and after each waypoint, and what it has cost by then. */
function arrivalsIn(
  { quote, footfalls }: Priced,
  start: Place,
  count: number,
  caution: number,
): [places: Place[], sums: number[]] {
  const [places, sums] = [[start], [0]];
  let [step, place, sum] = [0, start, 0];
  for (let waypoint = 0; waypoint < count; waypoint++) {
    const first = step;
    for (; quote.steps[step]?.waypoint === waypoint; step++)
      [place, sum] = [footfalls[step].to, sum + quote.steps[step].cost + footfalls[step].danger * caution];
    // A leg that cannot be followed counts as very dear, so that any line past it is taken.
    if (footfalls.slice(first, step).some((each) => each.isOverruled)) sum += 1e6;
    places.push(place);
    sums.push(sum);
  }
  return [places, sums];
}

/** The fewest of a quote's steps that, as waypoints with their elevations, make the same move. */
export function cornersOf({ steps }: Quote, start: FullPosition, waypoints: readonly Position[]): FullPosition[] {
  const isCorner = ({ at, waypoint }: Quote["steps"][number], index: number): boolean => {
    if (steps[index + 1]?.waypoint !== waypoint) return true;
    const isLevel = at[2] === (steps[index - 1]?.at ?? start)[2] && at[2] === steps[index + 1].at[2];
    return waypoints[waypoint][2] === undefined && !isLevel;
  };
  return steps.filter(isCorner).map(({ at }) => at);
}
