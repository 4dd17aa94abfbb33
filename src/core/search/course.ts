import { GridSpace } from "../board/grid-space.js";
import { FROM_BURIED } from "../board/meets.js";
import { OUTSIDE } from "../board/site.js";
import type { Place } from "../board/space.js";
import type { Mode } from "../movement/commands.js";
import type { Gait } from "../movement/gait.js";
import { TOLERANCE } from "../movement/pricing.js";
import type { Allowance } from "../movement/rule-set.js";
import type { State } from "../movement/state.js";
import { longBit, StepCostTable } from "../movement/step-cost-table.js";
import { bandFor } from "./band.js";
import { Finder } from "./finder.js";
import type { Explored, GraphSpec } from "./graph.js";
import type { Found } from "./paths.js";
import { Safest } from "./safest.js";
import { StepKeys } from "./step-keys.js";

/** The mover's space on the board's cells, which a gridless board also has. Routes neither cling nor burrow. */
export function gridSpaceOf({ space }: State): GridSpace {
  if (space instanceof GridSpace && !space.habits.clings && !space.habits.burrows) return space;
  return new GridSpace(space.whole, space.mover, space.others, space.crowd.rules, {});
}

/** The gaits that routes use: none that must be asked for, and only those of `mode` if that is given. */
export const routedGaits = ({ gaits }: Allowance, mode?: Mode): Gait[] =>
  gaits.filter((gait) => !gait.onRequest && (!mode || gait.mode === mode));

export const feetLeft = (allowance: Allowance, gait: Gait): number => (allowance.refusal ? 0 : allowance.leftFor(gait));

/** The cheapest path of any course that can be paid for, or else the cheapest of all. */
export function* cheapestOf(courses: readonly Course[], goal: Place): Generator<void, Found | undefined> {
  let best: { found: Found; isPayable: boolean } | undefined;
  for (const course of courses) {
    const next = yield* course.find(goal);
    if (next && (!best || (next.isPayable === best.isPayable ? next.found.cost < best.found.cost : next.isPayable)))
      best = next;
  }
  return best?.found;
}

/** A course for each allowance, unless the start is off the board or under ground. */
export function coursesFrom(
  state: State,
  start: Place | undefined,
  space: GridSpace,
  allowances: readonly Allowance[],
  explored?: Explored,
  mode?: Mode,
): Course[] {
  if (!start || start.site === OUTSIDE || start.support === FROM_BURIED) return [];
  return allowances.map((allowance) => new Course(state, space, start, allowance, explored, mode));
}

/** All that searches need in order to spend one allowance from one place. */
export class Course {
  readonly spec: GraphSpec;
  /** The feet left in each gait. */
  readonly left: readonly number[];
  readonly mostLeft: number;
  private readonly leastLeft: number;
  private readonly anyPath: Finder;
  private safest: Safest | undefined = undefined;
  private payableFinder: Finder | undefined = undefined;

  constructor(state: State, space: GridSpace, start: Place, allowance: Allowance, explored?: Explored, mode?: Mode) {
    const gaits = routedGaits(allowance, mode);
    const keys = StepKeys.of(StepCostTable.of(space.board, state.rules, state.body, gaits));
    const startsLong = longBit(state.board, state.tally.diagonals) > 0;
    this.spec = { space, start, keys, provokes: allowance.provokes, startsLong, harmed: state.tally.harmed, explored };
    this.left = gaits.map((gait) => feetLeft(allowance, gait));
    this.mostLeft = state.options.budget ? Math.max(...this.left) + TOLERANCE : Infinity;
    this.leastLeft = state.options.budget ? Math.min(...this.left) + TOLERANCE : Infinity;
    this.anyPath = new Finder(this.spec);
  }

  /** The answer of `find`, or undefined if that takes more than one slice of work. */
  quickly(goal: Place): Found | null | undefined {
    const found = this.anyPath.wantsToPrepare ? undefined : this.anyPath.quickly(goal);
    if (!found || !this.dependsOnGait(found)) return found;
    const payable = this.payablePath.agreesWith(found, goal) ? found : this.payablePath.quickly(goal);
    return payable === null ? found : payable;
  }

  /** The answer of `find` for the ground of a cell, if a drag's tree has it. */
  known(column: number, row: number): Found | undefined {
    const { keys, space } = this.spec;
    if (!keys.isExact || space.isPhasing || !space.crowd.isClearOf(column, row)) return undefined;
    const found = this.anyPath.inTree(column, row) ?? undefined;
    if (found === undefined || !this.dependsOnGait(found)) return found;
    const payable = this.payablePath.inTree(column, row);
    return payable === null ? found : payable;
  }

  /** The cheapest path that can be paid for, or else the cheapest of all. */
  *find(goal: Place): Generator<void, { found: Found; isPayable: boolean } | null> {
    const found = yield* this.anyPath.find(goal);
    if (!found || !this.dependsOnGait(found)) return found && { found, isPayable: found.cost <= this.mostLeft };
    const payable = this.payablePath.agreesWith(found, goal) ? found : yield* this.payablePath.find(goal);
    return { found: payable ?? found, isPayable: Boolean(payable) };
  }

  /** The search for the least harmful paths that can be paid for, as far up or down as a goal. */
  safestTo({ level }: Place): Safest {
    const known = this.safest;
    if (known?.isIntact && level >= known.band.low && level <= known.band.high) return known;
    return (this.safest = new Safest(
      this.spec,
      bandFor(this.spec, level),
      this.mostLeft < Infinity ? this.left : undefined,
    ));
  }

  private get payablePath(): Finder {
    return (this.payableFinder ??= new Finder(this.spec, this.left, this.anyPath));
  }

  /** With mixed speeds, some gaits run out on the way, and another path may be the cheapest that is left. */
  private dependsOnGait({ cost, path }: Found): boolean {
    if (cost <= this.leastLeft || cost > this.mostLeft) return false;
    const { keys, start } = this.spec;
    const isLevel = path.every((at) => at[2] === start.elevation);
    return !this.left.some((feet, gait) => cost <= feet + TOLERANCE && keys.suffices(gait, isLevel));
  }
}
