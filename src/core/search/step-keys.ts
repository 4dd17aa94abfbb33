import {
  DIAGONAL,
  FAST_ZONE,
  FROM_AIR,
  FROM_FACE,
  FROM_GROUND,
  FROM_TREACHEROUS,
  FROM_WATER,
  LONG,
  PROVOKES,
  RISES,
  SINKS,
  SLOPE,
  STRAIGHT,
  TO_SHIFT,
  TOO_HIGH,
  TREACHEROUS,
} from "../board/meets.js";
import type { Place } from "../board/space.js";
import { SPEEDS } from "../creature/creature.js";
import { lengthsOf, meetsFooting, type Choice, type StepCostTable } from "../movement/step-cost-table.js";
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

// A key is a cost in cells, rounded to 24 binary places so that sums are exact and equal paths tie. Each hazard adds
// less than the last place, and so decides only between paths of equal cost.
const PLACES = 2 ** 24;
const HAZARD = 2 ** -34;
export const costOfKey = (key: number): number => Math.floor(key * PLACES) / PLACES;

const SHAPES = [0, STRAIGHT, DIAGONAL, DIAGONAL | LONG];
const SUPPORTS = [FROM_GROUND, FROM_WATER, FROM_FACE, FROM_AIR];

/** The least that steps can cost, whatever they meet. */
export interface Floors {
  readonly straight: number;
  readonly diagonal: number;
  /** What a long diagonal costs more than a short one. */
  readonly long: number;
  readonly rise: number;
  readonly sink: number;
  /** What a level costs on top of the way across: anywhere, on taking off, and where there is only air. */
  readonly extraRise: number;
  readonly extraSink: number;
  readonly takeOff: number;
  readonly airRise: number;
  readonly airSink: number;
  readonly any: number;
}

const byTariff = new WeakMap<StepCostTable, StepKeys>();

/** A costTable as a search reads it. The search knows no rule but through this. */
export class StepKeys {
  readonly plain = new Float64Array(PLAIN_STEPS).fill(Infinity);
  readonly floors: Floors;
  /** The highest key of a plain step along the ground that can be made at all. */
  readonly dearestOnGround: number;
  /** Whether a plain step costs the same in every direction. */
  readonly isUniform: boolean;
  /** Whether, over plain ground, a step across and up or down never costs less than its two parts. */
  readonly risesInPlace: boolean;
  /** Whether, besides, the ground is never dearer than the air, so that rising can wait until something is in the way. */
  readonly risesLate: boolean;
  /** By its marks, what any step into plain ground costs above the floor for its shape. */
  readonly tolls: Float64Array;
  /** The supports on which a step can end. */
  supports = 0;
  /** Whether `costOfKey` gives back exactly what was priced. */
  isExact = true;
  /** Some gait is only for some steps, so that none is plain. */
  readonly isChoosy: boolean;
  private readonly known = new Map<number, number>();
  private readonly extremes: object;

  private constructor(readonly costTable: StepCostTable) {
    this.extremes = costTable.board.terrain.extremes;
    this.isChoosy = costTable.gaits.some((gait) => gait.only);
    this.floors = this.findFloors();
    const { board } = costTable;
    const { plain } = this;
    const last = this.flies ? PLAIN_STEPS : TAKING_OFF;
    for (let index = 0; index < last; index++) plain[index] = this.keyFor(plainMeets(index));
    this.dearestOnGround = Math.max(0, ...plain.subarray(0, VERTICAL_STEP).filter(Number.isFinite));
    const isEven = (motion: number): boolean =>
      plain.subarray(motion, motion + LONG_STEP).every((key, index) => key === plain[motion + (index & 15)]);
    this.isUniform = board.tiling.isHex || (isEven(ON_GROUND) && isEven(FLYING));
    const splits = (motion: number): boolean =>
      [STRAIGHT_STEP, DIAGONAL_STEP, LONG_STEP].every(
        (shape) => plain[motion + shape] >= plain[motion + VERTICAL_STEP] + plain[FLYING + shape],
      );
    this.risesInPlace = !board.terrain.extremes.hasZone && [TAKING_OFF, RISING, SINKING, LANDING].every(splits);
    this.risesLate =
      this.risesInPlace && plain.subarray(0, VERTICAL_STEP).every((key, index) => key <= plain[FLYING + index]);
    this.tolls = plain.slice(0, DIAGONAL_STEP).map((_, marks) => this.findToll(marks));
  }

  static of(costTable: StepCostTable): StepKeys {
    let keys = byTariff.get(costTable);
    if (keys?.extremes !== costTable.board.terrain.extremes) byTariff.set(costTable, (keys = new StepKeys(costTable)));
    return keys;
  }

  /** Whether a step can end in the air. */
  get flies(): boolean {
    return (this.supports & FROM_AIR) !== 0;
  }

  /** The key of the cheapest way to make a step, or `Infinity`. */
  keyFor(meets: number): number {
    let key = this.known.get(meets);
    if (key === undefined)
      this.known.set(
        meets,
        (key = this.keyOf(
          this.costTable.choices(meets).find((each) => !each.onRequest),
          meets,
        )),
      );
    return key;
  }

  canEndAt({ support, arriving }: Place): boolean {
    if (!(arriving & TOO_HIGH) || support !== FROM_AIR) return Boolean(support & this.supports);
    return this.keyFor(FROM_AIR | STRAIGHT | arriving) < Infinity;
  }

  keyOf(choice: Choice | undefined, meets: number): number {
    if (!choice) return Infinity;
    const cost = this.round(choice.cost);
    this.isExact &&= cost * this.costTable.board.cellSize === choice.cost;
    const hazards = (meets & PROVOKES ? 1 : 0) + (meets & TREACHEROUS && meetsFooting(choice.mode, meets) ? 1 : 0);
    return cost + hazards * HAZARD;
  }

  private round(feet: number): number {
    return Math.round((feet / this.costTable.board.cellSize) * PLACES) / PLACES;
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

  private findFloors(): Floors {
    const { board } = this.costTable;
    const { hasFastZone, hasSlope, leastMultiplier } = board.terrain.extremes;
    const multipliers = Object.fromEntries(SPEEDS.map((mode) => [mode, leastMultiplier]));
    const helps = (hasSlope ? SLOPE : 0) | FROM_TREACHEROUS | (hasFastZone ? FAST_ZONE : 0);
    const probes: { meets: number; cost: number }[] = [];
    for (const from of SUPPORTS) {
      for (const to of SUPPORTS) {
        for (const shape of SHAPES.flatMap((across) => [across, across | RISES, across | SINKS]).filter(Boolean)) {
          const meets = from | (to << TO_SHIFT) | shape | helps;
          const choice = this.costTable
            .choicesOver(meets, lengthsOf(board, meets), multipliers)
            .find((each) => !each.onRequest);
          if (choice) probes.push({ meets, cost: this.round(choice.cost) });
          if (choice) this.supports |= to;
        }
      }
    }
    const least = (bits: number, less: (meets: number) => number = () => 0): number =>
      Math.min(...probes.filter(({ meets }) => (meets & bits) === bits).map(({ meets, cost }) => cost - less(meets)));
    const finite = (value: number): number => (value === Infinity ? 0 : Math.max(0, value));

    const straight = finite(Math.min(least(STRAIGHT), least(DIAGONAL)));
    const diagonal = Math.min(least(DIAGONAL), 2 * straight);
    const long = board.diagonals.startsWith("alternating")
      ? Math.min(least(DIAGONAL | LONG), 2 * straight) - diagonal
      : 0;
    const across = (meets: number): number =>
      meets & DIAGONAL ? diagonal + (meets & LONG ? long : 0) : meets & STRAIGHT ? straight : 0;
    const inAir = FROM_AIR | (FROM_AIR << TO_SHIFT);
    const [rise, sink] = [RISES, SINKS].map((bit) => finite(least(bit)));
    const [airRise, airSink] = [RISES, SINKS].map((bit) => finite(least(inAir | bit, across)));
    const [extraRise, extraSink] = [RISES, SINKS].map((bit) => finite(least(bit, across)));
    const takeOff = finite(least(FROM_GROUND | (FROM_AIR << TO_SHIFT) | RISES, across));
    return {
      straight,
      diagonal,
      long,
      rise,
      sink,
      extraRise,
      extraSink,
      takeOff,
      airRise,
      airSink,
      any: finite(least(0)),
    };
  }
}
