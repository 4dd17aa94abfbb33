import type { Mode } from "../../movement/commands.js";
import { TOLERANCE } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import { feetLeft, routedGaits } from "../course.js";
import type { Allows } from "./tree.js";
import { Wayfinder } from "./wayfinder.js";

/** The feet that a point of harm counts for, in the searches for a safer way. The first takes any detour. */
export const CAUTIONS = [200, 4, 1];

/** Those gaits of an allowance that have at least `left` feet left. With mixed speeds there are several tiers. */
export class Tier {
  /** For all of the board, and with no mind to harm. */
  readonly finder: Wayfinder;
  private readonly others = new Map<string, Wayfinder>();

  private constructor(
    private readonly state: State,
    readonly allowance: Allowance,
    readonly left: number,
    /** What the whole allowance has left in its best gait. */
    readonly mostLeft: number,
    readonly isFirst: boolean,
  ) {
    this.finder = new Wayfinder(state, allowance);
  }

  static of(state: State, allowance: Allowance, mode?: Mode): Tier[] {
    const gaits = routedGaits(allowance, mode);
    const lefts = [...new Set(gaits.map((gait) => feetLeft(allowance, gait)))].sort((one, other) => one - other);
    return lefts.map((left, index) => {
      const lasting = { ...allowance, gaits: gaits.filter((gait) => feetLeft(allowance, gait) >= left) };
      return new Tier(state, lasting, left, lefts[lefts.length - 1] + TOLERANCE, index === 0);
    });
  }

  /** A turn has only one `allows`. */
  finderFor(allows: Allows | undefined, caution = 0): Wayfinder {
    if (!allows && !caution) return this.finder;
    const key = `${Boolean(allows)} ${caution}`;
    const finder = this.others.get(key) ?? new Wayfinder(this.state, this.allowance, allows, caution);
    this.others.set(key, finder);
    return finder;
  }
}
