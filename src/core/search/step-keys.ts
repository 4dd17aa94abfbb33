import {
  FAST_ZONE,
  FROM_AIR,
  MARKS_SHIFT,
  PROVOKES,
  RISES,
  SINKS,
  SLOW_ZONE,
  STRAIGHT,
  TOO_HIGH,
  TREACHEROUS,
} from "../board/meets.js";
import type { Place } from "../board/space.js";
import { alternates, type Choice, meetsFooting, type StepCostTable } from "../movement/step-cost-table.js";
import { boundsOf, type Floors } from "./bounds.js";
import { costOfKey, HAZARD, keyOfFeet } from "./keys.js";
import {
  DIAGONAL_STEP,
  FLYING,
  LANDING,
  LONG_STEP,
  ON_GROUND,
  PLAIN_STEPS,
  plainMeets,
  RISING,
  SINKING,
  STRAIGHT_STEP,
  TAKING_OFF,
  VERTICAL_STEP,
} from "./plain-steps.js";
import { Strides } from "./strides.js";

/** The marks of plain ground outside zones. */
const FOOTINGS = [0, 1, 2, 3];
const ALL_MARKS = 15 << MARKS_SHIFT;
const byTable = new WeakMap<StepCostTable, StepKeys>();

/** A table of step costs as a search reads it. The search knows no rule but through this. */
export class StepKeys {
  readonly plain = new Float64Array(PLAIN_STEPS).fill(Infinity);
  readonly floors: Floors;
  readonly strides: Strides;
  /** The highest key of a plain step along the ground that can be made at all. */
  readonly dearestOnGround: number;
  /** Whether a plain step costs the same in every direction. */
  readonly isUniform: boolean;
  /** Whether, over plain ground, a step across and up or down never costs less than its two parts. */
  readonly risesInPlace: boolean;
  /** Whether, besides, the ground is never dearer than the air, so that rising can wait until something is in the way. */
  readonly risesLate: boolean;
  /** It flies, and a plain level step in any direction is as cheap as a step across can be. */
  readonly fliesEvenly: boolean;
  /** By its marks, what any step into plain ground costs above the floor for its shape. */
  readonly tolls: Float64Array;
  /** By its marks, the least that a step along plain ground into a cell costs. */
  readonly leastInto: Float64Array;
  /** The supports on which a step can end. */
  readonly supports: number;
  /** Rising or sinking can pay where nothing is in the way. */
  readonly strays: boolean;
  /** Whether `costOfKey` gives back exactly what was priced. */
  isExact = true;
  /** Its prices depend on more than a plain step tells, so that none is plain. */
  readonly isChoosy: boolean;
  /** A creature beside the way can make a step cheaper. */
  readonly likesCompany: boolean;
  /** A bit for each gait that is as good as any other for every step so far priced: the level ones, and all. */
  private bestOnLevel = -1;
  private bestAnywhere = -1;
  private readonly known = new Map<number, number>();
  private readonly extremes: object;

  private constructor(readonly costTable: StepCostTable) {
    this.extremes = costTable.board.terrain.extremes;
    ({
      floors: this.floors,
      supports: this.supports,
      strays: this.strays,
      isChoosy: this.isChoosy,
      likesCompany: this.likesCompany,
    } = boundsOf(costTable));
    this.strides = new Strides(costTable);
    const { board } = costTable;
    const { plain } = this;
    const last = this.flies ? PLAIN_STEPS : TAKING_OFF;
    const absent = ALL_MARKS & ~board.terrain.extremes.marks;
    for (let index = 0; index < last; index++)
      if (!((index << MARKS_SHIFT) & absent)) plain[index] = this.keyFor(plainMeets(index));
    this.dearestOnGround = Math.max(0, ...plain.subarray(0, VERTICAL_STEP).filter(Number.isFinite));
    const isEven = (motion: number): boolean =>
      plain.subarray(motion, motion + LONG_STEP).every((key, index) => key === plain[motion + (index & 15)]);
    this.isUniform = board.tiling.isHex || (isEven(ON_GROUND) && isEven(FLYING));
    const splits = (motion: number): boolean =>
      [STRAIGHT_STEP, DIAGONAL_STEP, LONG_STEP].every((shape) =>
        FOOTINGS.every(
          (marks) => plain[motion + shape + marks] >= plain[motion + VERTICAL_STEP] + plain[FLYING + shape],
        ),
      );
    this.risesInPlace =
      !(board.terrain.extremes.marks & (SLOW_ZONE | FAST_ZONE)) && [TAKING_OFF, RISING, SINKING, LANDING].every(splits);
    this.risesLate =
      this.risesInPlace &&
      !this.strays &&
      plain.subarray(0, VERTICAL_STEP).every((key, index) => key <= plain[FLYING + index]);
    this.fliesEvenly =
      this.flies &&
      this.isUniform &&
      !alternates(board) &&
      !this.strays &&
      !this.isChoosy &&
      this.floors.any > 0 &&
      plain[FLYING] === this.floors.straight;
    this.leastInto = plain
      .slice(0, DIAGONAL_STEP)
      .map((key, marks) => Math.min(key, plain[DIAGONAL_STEP + marks], plain[LONG_STEP + marks]));
    this.tolls = plain.slice(0, DIAGONAL_STEP).map((_, marks) => this.findToll(marks));
  }

  static of(costTable: StepCostTable): StepKeys {
    let keys = byTable.get(costTable);
    if (keys?.extremes !== costTable.board.terrain.extremes) byTable.set(costTable, (keys = new StepKeys(costTable)));
    return keys;
  }

  /** Whether a step can end in the air. */
  get flies(): boolean {
    return (this.supports & FROM_AIR) !== 0;
  }

  /** The key of the cheapest way to make a step, or `Infinity`. */
  keyFor(meets: number): number {
    return this.known.get(meets) ?? this.price(meets);
  }

  /** Whether a gait alone can follow any path that was priced by `keyFor`, at that price. */
  suffices(gait: number, isLevel: boolean): boolean {
    return ((isLevel ? this.bestOnLevel : this.bestAnywhere) & (1 << gait)) !== 0;
  }

  canEndAt({ support, arriving }: Place): boolean {
    if (!(arriving & TOO_HIGH) || support !== FROM_AIR) return Boolean(support & this.supports);
    return this.keyFor(FROM_AIR | STRAIGHT | arriving) < Infinity;
  }

  keyOf(choice: Choice | undefined, meets: number): number {
    if (!choice) return Infinity;
    const cost = keyOfFeet(choice.cost, this.costTable.board);
    this.isExact &&= cost * this.costTable.board.cellSize === choice.cost;
    const hazards = (meets & PROVOKES ? 1 : 0) + (meets & TREACHEROUS && meetsFooting(choice.mode, meets) ? 1 : 0);
    return cost + hazards * HAZARD;
  }

  private price(meets: number): number {
    const choices = this.costTable.choices(meets).filter((each) => !each.onRequest);
    const key = this.keyOf(choices[0], meets);
    // A gait that runs out hands the step on to the next of equal cost.
    const equals = choices.filter(({ cost }) => cost === choices[0].cost);
    const isEven = equals.every((each) => this.keyOf(each, meets) === key);
    const best = !choices.length
      ? -1
      : (isEven ? equals : [choices[0]]).reduce((all, { gait }) => all | (1 << gait), 0);
    this.bestAnywhere &= best;
    if (!(meets & (RISES | SINKS))) this.bestOnLevel &= best;
    this.known.set(meets, key);
    return key;
  }

  private findToll(marks: number): number {
    const { plain, floors } = this;
    const toll = Math.min(
      plain[STRAIGHT_STEP + marks] - floors.straight,
      plain[DIAGONAL_STEP + marks] - floors.diagonal,
      plain[LONG_STEP + marks] - floors.diagonal - floors.long,
    );
    return this.flies || toll === Infinity ? 0 : costOfKey(Math.max(0, toll));
  }
}
