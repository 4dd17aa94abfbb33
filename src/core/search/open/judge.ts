import type { Place } from "../../board/space.js";
import type { Position } from "../../creature/creature.js";
import { isPayable, pricePath, TOLERANCE, type Priced } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import type { Manner, Route } from "../router.js";
import { cornersOf, pullTaut } from "./taut.js";
import type { Allows, Tree } from "./tree.js";

/** Waypoints that lead to a goal, and their price. */
export interface Candidate extends Priced {
  readonly waypoints: Position[];
}

/** What can be paid for comes first, and of that the least harmful; and then the cheapest by more than `margin`. */
export function isBetter({ quote: one }: Candidate, { quote: other }: Candidate, margin = TOLERANCE): boolean {
  if (isPayable(one) !== isPayable(other)) return isPayable(one);
  return isPayable(one) && Math.abs(one.danger - other.danger) > 1e-3
    ? one.danger < other.danger
    : one.cost < other.cost - margin;
}

/** Holds what the geometry proposes to the same pricing as any path. */
export class Judge {
  constructor(
    private readonly state: State,
    private readonly allowances: readonly Allowance[],
    private readonly manner: Manner,
    private readonly allows: Allows | undefined,
  ) {}

  /** The price of waypoints, unless they are barred or cross unexplored ground. */
  price(waypoints: readonly Position[], from = this.state.place): Priced | undefined {
    const priced = pricePath(this.state, this.allowances, waypoints, this.manner, from);
    return this.passes(priced) ? priced : undefined;
  }

  candidateOf(waypoints: Position[], goal: Place, priced = this.price(waypoints)): Candidate | undefined {
    const end = priced?.footfalls.at(-1)?.to ?? this.state.place;
    return priced && end.level === goal.level ? { ...priced, waypoints } : undefined;
  }

  /** The same after short cuts, which keep clear of what is in `tree`'s way. */
  *tautOf(waypoints: Position[], goal: Place, tree?: Tree): Generator<void, Candidate | undefined> {
    const { state, manner } = this;
    const whole = pricePath(state, this.allowances, waypoints, { ...manner, overrule: true });
    yield;
    const priceLine = (from: Place, to: Position): Priced | undefined => {
      const line = [...state.space.middleOf(from), ...state.space.middleOf({ column: to[0], row: to[1] })] as const;
      return tree?.chart.isGrazing(...line) || tree?.bystanders.isGrazing(...line) ? undefined : this.price([to], from);
    };
    const fewer = yield* pullTaut(state.place, waypoints, priceLine, whole, tree?.chart.stratum.caution ?? 0);
    yield;
    const slack = this.passes(whole) ? this.candidateOf(waypoints, goal, whole) : undefined;
    const taut = fewer.length < waypoints.length ? this.candidateOf(fewer, goal) : undefined;
    yield;
    return slack && (!taut || isBetter(slack, taut, 1e-3)) ? slack : taut;
  }

  routeOf({ waypoints, quote }: Candidate, isApproximate: boolean): Route {
    const start = this.state.place.position;
    const path = cornersOf(quote, start, waypoints);
    const isSame =
      path.length === waypoints.length &&
      waypoints.every((at, index) => (at[2] ?? (path[index - 1] ?? start)[2]) === path[index][2]);
    const { cost } = isSame ? quote : pricePath(this.state, this.allowances, path, this.manner).quote;
    const isPlain = quote.steps.every(({ reasons }) => !reasons.length);
    return { path, cost, waypoints, ...((isApproximate || !isPlain) && { approximate: true }) };
  }

  private passes({ isPassable, footfalls }: Priced): boolean {
    const { allows, state } = this;
    const isSeen = ([x, y]: readonly number[]): boolean => !allows || allows(x, y, x, y);
    return isPassable && (!allows || footfalls.every(({ to }) => isSeen(state.space.middleOf(to))));
  }
}
