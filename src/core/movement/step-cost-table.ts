import type { Board } from "../board/board.js";
import {
  DIAGONAL,
  DIFFICULT,
  LONG,
  MULTIPLIERS_UNIT,
  RISES,
  SINKS,
  STRAIGHT,
  TO_GROUND,
  TREACHEROUS,
} from "../board/meets.js";
import type { Diagonals } from "../board/spec.js";
import type { Condition, Creature } from "../creature/creature.js";
import { MODES, type Mode } from "./commands.js";
import { canMake, type Gait } from "./gait.js";
import type { Rate, RuleSet } from "./rule-set.js";

type Join = (across: number, vertical: number) => number;
const sum: Join = (across, vertical) => across + vertical;

const DIAGONAL_RULES: Record<Diagonals, { readonly length: number; readonly join: Join }> = {
  equal: { length: 1, join: Math.max },
  alternating: { length: 1, join: Math.max },
  "alternating-2": { length: 1, join: Math.max },
  approximate: { length: 1.5, join: Math.max },
  exact: { length: Math.SQRT2, join: Math.hypot },
  rectilinear: { length: 2, join: sum },
  none: { length: 2, join: sum },
};

export const alternates = ({ diagonals }: Board): boolean =>
  diagonals === "alternating" || diagonals === "alternating-2";

/** `LONG` if the next diagonal counts double after this many, and otherwise 0. */
export const longBit = (board: Board, diagonalsMade: number): number =>
  alternates(board) && (diagonalsMade + Number(board.diagonals === "alternating-2")) % 2 ? LONG : 0;

/** A step's length on the map and in height, in cells. */
export type Lengths = readonly [across: number, vertical: number];

export function lengthsOf(board: Board, meets: number): Lengths {
  const diagonal = meets & LONG ? 2 : DIAGONAL_RULES[board.diagonals].length;
  return [meets & DIAGONAL ? diagonal : meets & STRAIGHT ? 1 : 0, meets & (RISES | SINKS) ? 1 : 0];
}

/** The length in cells of the shortest way across so many columns and rows, by the board's diagonal rule. */
export function lengthOnSquares(board: Board, columns: number, rows: number): number {
  if (board.grid === "gridless") return Math.hypot(columns, rows);
  const diagonals = Math.min(columns, rows);
  const doubled = alternates(board) ? Math.floor((diagonals + Number(longBit(board, 0) > 0)) / 2) : 0;
  return Math.max(columns, rows) + diagonals * (lengthsOf(board, DIAGONAL)[0] - 1) + doubled;
}

export const PLAIN_RATE: Rate = { across: 1, vertical: 1, reasons: [] };
const PLAIN_FLIGHT: Rate = { ...PLAIN_RATE, adds: true };

/** The one formula for the cost of a step, in feet. */
export function costOf(board: Board, rate: Rate, [across, vertical]: Lengths): number {
  const join = rate.adds ? sum : DIAGONAL_RULES[board.diagonals].join;
  return join(across * rate.across, vertical * rate.vertical) * board.cellSize;
}

/** One way to make a step. */
export interface Choice {
  /** Its index among the gaits. */
  readonly gait: number;
  readonly mode: Mode;
  readonly cost: number;
  /** The cost with no factors. */
  readonly distance: number;
  readonly rate: Rate;
  readonly onRequest: boolean;
}

export const meetsFooting = (mode: Mode, meets: number): boolean =>
  mode === "walk" || (mode === "jump" && Boolean(meets & TO_GROUND));

const MOST_TABLES = 64;
const costTables = new WeakMap<Board, Map<RuleSet, Map<string, StepCostTable>>>();

/** The prices of steps for movers that are alike, worked out by the rule set as each kind of step is first met. */
export class StepCostTable {
  private readonly known = new Map<number, readonly Choice[]>();
  private readonly rates = new Map<number, readonly (Rate | undefined)[]>();

  private constructor(
    readonly board: Board,
    readonly rules: RuleSet,
    /** The same for tables that give the same rates under one rule set. */
    readonly key: string,
    readonly gaits: readonly Omit<Gait, "speed">[],
    private readonly conditions: readonly Condition[],
    private readonly surefooted: boolean,
  ) {}

  static of(board: Board, rules: RuleSet, mover: Creature, gaits: readonly Gait[]): StepCostTable {
    const { conditions = [], traits } = mover;
    let key = traits?.surefooted ? "!" : "";
    for (const { mode, awkward, shifting, onRequest, only = 0 } of gaits) {
      key += `${MODES.indexOf(mode) + (awkward ? 8 : 0) + (shifting ? 16 : 0) + (onRequest ? 32 : 0) + only * 64} `;
    }
    if (conditions.length) key += conditions.join();
    const byRules = costTables.get(board) ?? new Map<RuleSet, Map<string, StepCostTable>>();
    const byKey = byRules.get(rules) ?? new Map<string, StepCostTable>();
    const known = byKey.get(key);
    if (known) return known;
    if (byKey.size >= MOST_TABLES) byKey.clear();
    const costTable = new StepCostTable(board, rules, key, gaits, [...conditions], Boolean(traits?.surefooted));
    costTables.set(board, byRules.set(rules, byKey.set(key, costTable)));
    return costTable;
  }

  /** The ways to make a step on a grid, the best first. */
  choices(meets: number): readonly Choice[] {
    let choices = this.known.get(meets);
    if (!choices) this.known.set(meets, (choices = this.choicesOver(meets, lengthsOf(this.board, meets))));
    return choices;
  }

  /** The ways to make a step of any length, the best first. */
  choicesOver(meets: number, lengths: Lengths): Choice[] {
    const choices: Choice[] = [];
    this.ratesOf(meets).forEach((rate, gait) => {
      if (!rate) return;
      const { mode, onRequest = false } = this.gaits[gait];
      const cost = this.costAt(gait, rate, lengths);
      const distance = this.costAt(gait, rate.adds ? PLAIN_FLIGHT : PLAIN_RATE, lengths);
      choices.push({ gait, mode, cost, distance, rate, onRequest });
    });
    // Among equals the order of the modes decides, except that a flier skims treacherous ground.
    const rank = ({ mode }: Choice): number =>
      mode === "walk" && meets & TREACHEROUS ? MODES.length : MODES.indexOf(mode);
    return choices.sort((one, other) => one.cost - other.cost || rank(one) - rank(other));
  }

  /** The rate of one gait for a step under a multiplier, or undefined if it cannot make that step. */
  rateOf(index: number, meets: number, multiplier: number): Rate | undefined {
    const gait = this.gaits[index];
    const { mode, only, shifting } = gait;
    if (!canMake(mode, meets) || (only && !(meets & only)) || multiplier === Infinity) return undefined;
    if (meets & DIAGONAL && this.board.diagonals === "none" && !shifting) return undefined;
    const isHindered = !this.surefooted && (mode === "swim" || meetsFooting(mode, meets));
    const { conditions } = this;
    return this.rules.rate({ gait, meets: isHindered ? meets : meets & ~DIFFICULT, multiplier, conditions });
  }

  /** On a grid, every step of a shift is one cell long. */
  costAt(gait: number, rate: Rate, lengths: Lengths): number {
    const { board } = this;
    return costOf(board, rate, this.gaits[gait].shifting && board.grid !== "gridless" ? [1, 0] : lengths);
  }

  private ratesOf(meets: number): readonly (Rate | undefined)[] {
    let rates = this.rates.get(meets);
    if (rates) return rates;
    const multipliers = this.board.multipliers[Math.floor(meets / MULTIPLIERS_UNIT)];
    rates = this.gaits.map(({ mode }, gait) =>
      this.rateOf(gait, meets, multipliers[mode === "jump" || mode === "drop" ? "walk" : mode] ?? 1),
    );
    this.rates.set(meets, rates);
    return rates;
  }
}
