import {
  CROWDED,
  DIAGONAL,
  DIFFICULT,
  FAST_ZONE,
  FROM_AIR,
  FROM_FACE,
  FROM_GROUND,
  FROM_TREACHEROUS,
  FROM_WATER,
  LONG,
  PROVOKES,
  RISES,
  SHEER,
  SINKS,
  SLOPE,
  STRAIGHT,
  TO_AIR,
  TO_FACE,
  TO_GROUND,
  TO_SHIFT,
  TO_WATER,
  TOO_HIGH,
  TREACHEROUS,
} from "../board/meets.js";
import { canMake } from "../movement/gait.js";
import { open4e } from "../movement/open4e/index.js";
import { psr } from "../movement/psr/index.js";
import type { RuleSet } from "../movement/rule-set.js";
import { alternates, lengthsOf, type StepCostTable } from "../movement/step-cost-table.js";
import { keyOfFeet } from "./keys.js";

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

/** What a search may take for granted. A rule set can make any mark cheap, so it is asked about every kind of step. */
export interface Bounds {
  readonly floors: Floors;
  /** The supports on which a step can end. */
  readonly supports: number;
  /** Rising or sinking can pay where nothing is in the way. */
  readonly strays: boolean;
  /** A level step's price depends on a slope or on what it leaves, which the table of plain steps does not know. */
  readonly isChoosy: boolean;
  /** A creature beside the way can make a step cheaper. */
  readonly likesCompany: boolean;
}

const VERTICAL = RISES | SINKS;
const ACROSS = STRAIGHT | DIAGONAL;
const FOOTING = DIFFICULT | TREACHEROUS | FROM_TREACHEROUS;
const [ON_GROUND, IN_WATER, IN_AIR] = [FROM_GROUND | TO_GROUND, FROM_WATER | TO_WATER, FROM_AIR | TO_AIR];
/** Under the built-in rates no other mark opens a step or makes it cheaper, which spares thousands of questions. */
const HELPS = SLOPE | FAST_ZONE | TREACHEROUS | FROM_TREACHEROUS;
const MOST_KEPT = 256;

const known = new WeakMap<RuleSet, Map<string, Bounds>>();

export function boundsOf(table: StepCostTable): Bounds {
  const { grid, diagonals, terrain } = table.board;
  const { marks, multipliers, hasWater } = terrain.extremes;
  const key = [table.key, grid, diagonals, marks, hasWater, multipliers].join();
  const byKey = known.get(table.rules) ?? new Map<string, Bounds>();
  const bounds = byKey.get(key) ?? findBounds(table);
  if (byKey.size >= MOST_KEPT) byKey.clear();
  known.set(table.rules, byKey.set(key, bounds));
  return bounds;
}

/** Every pair of supports with every shape of step, as bits of `meets`. */
function motionsOn({ board }: StepCostTable): number[] {
  const supports = [FROM_GROUND, FROM_FACE, FROM_AIR, ...(board.terrain.extremes.hasWater ? [FROM_WATER] : [])];
  const shapes = [0, STRAIGHT, DIAGONAL, ...(alternates(board) ? [DIAGONAL | LONG] : [])]
    .flatMap((across) => [across, across | RISES, across | SINKS])
    .filter(Boolean);
  return supports.flatMap((from) => supports.flatMap((to) => shapes.map((shape) => from | (to << TO_SHIFT) | shape)));
}

/** The marks that can go with a motion, of those that a board has. */
function marksWith(motion: number, onBoard: number): number {
  let marks = onBoard | CROWDED | PROVOKES | (motion & (TO_AIR | TO_FACE) ? TOO_HIGH : 0);
  if (!(motion & ACROSS && motion & (TO_GROUND | TO_WATER))) marks &= ~(DIFFICULT | TREACHEROUS);
  if (!(motion & FROM_GROUND)) marks &= ~FROM_TREACHEROUS;
  return (motion & RISES && motion & TO_GROUND) || (motion & SINKS && motion & FROM_GROUND) ? marks : marks & ~SHEER;
}

/** The steps that a search passes over in favour of a level one, taking them to be no cheaper. */
function straysFrom(meets: number): number[] {
  if (meets & VERTICAL) return [];
  if ((meets & IN_AIR) === IN_AIR || (meets & IN_WATER) === IN_WATER) return [meets | RISES, meets | SINKS];
  if ((meets & ON_GROUND) !== ON_GROUND) return [];
  const [leaving, arriving] = [
    meets & ~(TO_GROUND | DIFFICULT | TREACHEROUS),
    meets & ~(FROM_GROUND | FROM_TREACHEROUS),
  ];
  return [leaving | TO_AIR | RISES, arriving | FROM_AIR | SINKS, (meets & ~(ON_GROUND | FOOTING)) | IN_AIR];
}

/** What one gait pays under one multiplier, in feet, for each step that it can make on the board. */
function pricesOf(table: StepCostTable, gait: number, multiplier: number): Map<number, number> {
  const prices = new Map<number, number>();
  const asked = [psr.rate, open4e.rate].includes(table.rules.rate) ? HELPS : ~0;
  for (const motion of motionsOn(table).filter((each) => canMake(table.gaits[gait].mode, each | SLOPE))) {
    const possible = marksWith(motion, table.board.terrain.extremes.marks) & asked;
    const lengths = lengthsOf(table.board, motion);
    for (let marks = possible; marks >= 0; marks = marks ? (marks - 1) & possible : -1) {
      const rate = table.rateOf(gait, motion | marks, multiplier);
      if (rate) prices.set(motion | marks, table.costAt(gait, rate, lengths));
    }
  }
  return prices;
}

function findBounds(table: StepCostTable): Bounds {
  const { board, gaits } = table;
  const least = new Map<number, number>();
  let [supports, strays, likesCompany, isChoosy] = [0, false, false, gaits.some((gait) => gait.only)];
  for (const gait of [...gaits.keys()].filter((index) => !gaits[index].onRequest)) {
    for (const multiplier of board.terrain.extremes.multipliers) {
      const prices = pricesOf(table, gait, multiplier);
      for (const [meets, feet] of prices) {
        const motion = meets & (SLOPE - 1);
        least.set(motion, Math.min(feet, least.get(motion) ?? Infinity));
        supports |= (meets >> TO_SHIFT) & (TO_GROUND - 1);
        strays ||= straysFrom(meets).some((other) => (prices.get(other) ?? Infinity) < feet);
        likesCompany ||= feet < (prices.get(meets & ~(CROWDED | PROVOKES)) ?? feet);
        isChoosy ||= (prices.get(meets & ~(SLOPE | FROM_TREACHEROUS)) ?? feet) !== feet;
      }
    }
  }
  const probes = [...least].map(([meets, feet]) => ({ meets, cost: keyOfFeet(feet, board) }));
  return { floors: floorsOf(probes), supports, strays, isChoosy, likesCompany };
}

function floorsOf(probes: readonly { meets: number; cost: number }[]): Floors {
  const least = (bits: number, less: (meets: number) => number = () => 0): number =>
    Math.min(...probes.filter(({ meets }) => (meets & bits) === bits).map(({ meets, cost }) => cost - less(meets)));
  const finite = (value: number): number => (value === Infinity ? 0 : Math.max(0, value));

  const straight = finite(Math.min(least(STRAIGHT), least(DIAGONAL)));
  const diagonal = Math.min(least(DIAGONAL), 2 * straight);
  const long = least(LONG) < Infinity ? Math.min(least(LONG), 2 * straight) - diagonal : 0;
  const across = (meets: number): number =>
    meets & DIAGONAL ? diagonal + (meets & LONG ? long : 0) : meets & STRAIGHT ? straight : 0;
  const [rise, sink] = [RISES, SINKS].map((bit) => finite(least(bit)));
  const [airRise, airSink] = [RISES, SINKS].map((bit) => finite(least(IN_AIR | bit, across)));
  const [extraRise, extraSink] = [RISES, SINKS].map((bit) => finite(least(bit, across)));
  const takeOff = finite(least(FROM_GROUND | TO_AIR | RISES, across));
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
