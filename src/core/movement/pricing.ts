import type { Board } from "../board/board.js";
import { DIAGONAL, FROM_GROUND, obstacleName, PROVOKES, TREACHEROUS } from "../board/meets.js";
import { higher } from "../board/ground.js";
import { OpenSpace } from "../board/open-space.js";
import type { Place, Space } from "../board/space.js";
import { bearingAt, checkStepCount, traceLeg } from "../board/trace.js";
import type { Position } from "../creature/creature.js";
import { bestLeft } from "./allowances.js";
import type { Mode, PathOptions, Refusal } from "./commands.js";
import { isAirborne } from "./falling.js";
import type { Gait } from "./gait.js";
import { harmOfStep, marksOf, totalHarm, type StepHarm, type Suffering } from "./harm.js";
import type { Quote, QuotedStep } from "./quote.js";
import type { Allowance } from "./rule-set.js";
import type { State } from "./state.js";
import { costOf, lengthsOf, longBit, meetsFooting, PLAIN_RATE, StepCostTable, type Choice } from "./step-cost-table.js";

/** Sums of costs such as √2, or thirds from metres, may miss a budget by this much. */
export const TOLERANCE = 1e-6;

const isDiagonalStep = ({ grid }: Board, from: Place, to: Place): boolean =>
  grid === "square" && from.column !== to.column && from.row !== to.row;

export interface PriceOptions extends PathOptions {
  /** Prices the steps past one that is blocked or has no mode, as the GM may take them. */
  readonly overrule?: boolean;
}

/** What the ledger needs to know of a step, beyond its quote. */
export interface Footfall {
  readonly from: Place;
  readonly to: Place;
  /** Which move of the turn pays for it. */
  readonly move: number;
  readonly countsDiagonal: boolean;
  readonly takesOff: boolean;
  /** Only the GM's word allows it. */
  readonly isOverruled: boolean;
  readonly danger: number;
  readonly suffered: readonly Suffering[];
}

export interface Priced {
  readonly quote: Quote;
  readonly footfalls: readonly Footfall[];
  readonly allowance: Allowance;
  /** No step is blocked or without a mode, whatever else the quote refuses. */
  readonly isPassable: boolean;
}

const WALKING: Gait = { mode: "walk", speed: Infinity };
const NOBODY: readonly string[] = [];
const UNHARMED: readonly Suffering[] = [];
const isSpecial = (mode: Mode): boolean => mode === "jump" || mode === "drop" || mode === "burrow";
export const isFlight = (mode: Mode): boolean => mode === "fly" || mode === "glide";

/** Nothing keeps the mover from getting there, though it may not be allowed to stop. */
export const isPayable = ({ refusal }: Quote): boolean => !refusal || refusal.code === "occupied";

/** Walks one path under one allowance, and prices each step. */
class Pricer {
  private readonly steps: QuotedStep[] = [];
  private readonly footfalls: Footfall[] = [];
  private readonly provoked: string[] = [];
  private readonly costTable: StepCostTable;
  private readonly space: Space;
  private place: Place;
  private cost = 0;
  private harm = 0;
  private danger = 0;
  /** The areas that harm once a turn, and have. */
  private harmed: readonly string[];
  private left: number;
  private diagonals: number;
  private gap = 0;
  private jumps = 0;
  private impassable?: Refusal;
  private tooFar?: Refusal;

  constructor(
    private readonly state: State,
    private readonly allowance: Allowance,
    private readonly options: PriceOptions,
    start: Place,
  ) {
    const asks = (mode: Mode): true | undefined => options.mode === mode || options.modes?.includes(mode) || undefined;
    const habits = { clings: asks("climb"), burrows: state.body.speeds.burrow ? asks("burrow") : undefined };
    this.space = habits.clings || habits.burrows ? state.spaceOf(state.body, habits) : state.space;
    this.place = this.space === state.space ? start : this.space.at(start.position);
    this.costTable = StepCostTable.of(this.space.board, state.rules, state.body, allowance.gaits);
    this.harmed = state.tally.harmed;
    this.left = bestLeft(allowance);
    this.diagonals = state.tally.diagonals;
  }

  price(path: readonly Position[]): Priced {
    path.every((waypoint, index) => this.takeLeg(waypoint, index));
    const { steps, cost, left, allowance } = this;
    const isOccupied = steps.length && !steps[steps.length - 1].canStop;
    const occupied: Refusal | undefined = isOccupied ? { code: "occupied", step: steps.length - 1 } : undefined;
    const refusal = allowance.refusal ?? this.impassable ?? this.tooFar ?? occupied;
    const passable = allowance.refusal ? 0 : Math.min(this.impassable?.step ?? Infinity, this.tooFar?.step ?? Infinity);
    const legalSteps = steps.findLastIndex((step, index) => index < passable && step.canStop) + 1;
    const quote = {
      cost,
      harm: this.harm,
      danger: this.danger,
      steps,
      provokes: this.provoked,
      left,
      legalSteps,
      ...(refusal && { refusal }),
    };
    return { quote, footfalls: this.footfalls, allowance, isPassable: !this.impassable };
  }

  /** Returns whether the path goes on. */
  private takeLeg(waypoint: Position, index: number): boolean {
    const wish = this.options.modes?.[index] ?? this.options.mode;
    const last = this.steps.at(-1);
    const flies = last ? isFlight(last.mode) : isAirborne(this.state.body, this.place);
    const bearing = wish === "jump" || wish === "drop" ? "leap" : bearingAt(this.place, flies);
    const places = traceLeg(this.space, this.place, waypoint, bearing);
    checkStepCount(this.steps.length + places.length);
    return places.every((place) => this.takeStep(place, wish, index));
  }

  private takeStep(to: Place, wish: Mode | undefined, waypoint: number): boolean {
    const { space, state, allowance, place: from } = this;
    const step = this.steps.length;
    const found = space.meet(from, to);
    const isDiagonal = isDiagonalStep(state.board, from, to);
    const unprovoked = allowance.provokes ? 0 : found & PROVOKES;
    const meets = found < 0 ? found : found - unprovoked + (isDiagonal ? longBit(state.board, this.diagonals) : 0);
    const choices = meets < 0 ? [] : this.choose(meets, to, wish);
    const stepHarm = to.site.hazards.length
      ? harmOfStep(space, from, to, choices.length ? choices : [this.plainChoice(from, to)], this.harmed)
      : undefined;
    const picked = choices.length ? (stepHarm?.choice ?? choices[0]) : undefined;
    const takesOff = picked?.mode === "jump" && from.support === FROM_GROUND;
    const fault = picked ? this.jumpFault(picked, to, takesOff) : this.faultOf(meets, wish);
    if (fault) this.impassable ??= { ...fault, step };
    if (fault && !this.options.overrule) return false;

    const choice = picked ?? this.plainChoice(from, to);
    const gait = allowance.gaits[choice.gait] ?? allowance.gaits[0] ?? WALKING;
    this.cost += choice.cost;
    this.left = allowance.leftFor(gait) - this.cost;
    if (state.options.budget && this.left < -TOLERANCE) this.tooFar ??= { code: "too-far", step };
    const countsDiagonal = isDiagonal && !gait.shifting;
    this.diagonals += Number(countsDiagonal);
    const risk = picked && this.riskOf(choice.mode, meets, to);
    this.footfalls.push({
      from,
      to,
      move: allowance.moveAt(this.cost, gait),
      countsDiagonal,
      takesOff,
      isOverruled: Boolean(fault),
      danger: stepHarm?.danger ?? 0,
      suffered: stepHarm?.suffered ?? UNHARMED,
    });
    this.steps.push({
      at: to.position,
      mode: choice.mode,
      cost: choice.cost,
      reasons: choice.rate.reasons,
      distance: choice.distance,
      waypoint,
      affordable: !this.tooFar,
      canStop: space.canStopAt(to),
      overWall:
        Boolean(picked) &&
        (space.isPhasing
          ? space.whole.walls.cutOff(space.middleOf(from), space.middleOf(to), -Infinity)
          : Number.isFinite(space.board.walls.highestTop) && Number.isFinite(space.barrier(from, to.column, to.row))),
      provokes: allowance.provokes && (meets < 0 || meets & PROVOKES) ? this.provoke(to) : NOBODY,
      ...(risk && { risk }),
      ...(stepHarm?.suffered.length && { harms: this.suffer(stepHarm) }),
    });
    this.place = to;
    return choice.mode !== "drop";
  }

  /** The ways to make a step that can still be paid for, or else all of them: the cheapest first. */
  private choose(meets: number, to: Place, wish: Mode | undefined): readonly Choice[] {
    const { space, costTable, allowance, place: from } = this;
    const choices =
      space instanceof OpenSpace ? costTable.choicesOver(meets, space.lengths(from, to)) : costTable.choices(meets);
    const canJump = from.support === FROM_GROUND || this.steps.at(-1)?.mode === "jump";
    const wished = wish && (wish !== "jump" || canJump) ? choices.filter(({ mode }) => mode === wish) : [];
    const isStrict = wish && !isSpecial(wish) && !this.options.lenient;
    const usable = wished.length || isStrict ? wished : choices.filter(({ onRequest }) => !onRequest);
    if (!this.state.options.budget || usable.length < 2) return usable;
    const payable = usable.filter(
      ({ gait, cost }) => this.cost + cost <= allowance.leftFor(allowance.gaits[gait]) + TOLERANCE,
    );
    return payable.length ? payable : usable;
  }

  private suffer({ suffered, danger }: StepHarm): QuotedStep["harms"] {
    this.harm += totalHarm(suffered, "mean");
    this.danger += danger;
    this.harmed = [...this.harmed, ...marksOf(this.space.mover, suffered)];
    return suffered.map(({ hazard, times }) => ({ harm: hazard.harm, times }));
  }

  private faultOf(meets: number, wish: Mode | undefined): Refusal {
    if (meets < 0) return { code: "blocked", detail: obstacleName(meets) };
    const isShift = this.allowance.gaits.some((gait) => gait.shifting);
    if (meets & DIAGONAL && this.state.board.diagonals === "none" && !isShift)
      return { code: "blocked", detail: "diagonal" };
    const hasOtherWay = wish && this.costTable.choices(meets).some(({ onRequest }) => !onRequest);
    return hasOtherWay ? { code: "no-mode" } : this.state.rules.refusalOf(meets);
  }

  private jumpFault({ mode, distance }: Choice, to: Place, takesOff: boolean): Refusal | undefined {
    if (mode !== "jump") return undefined;
    const { state } = this;
    this.gap = (takesOff ? 0 : this.gap) + (to.support === FROM_GROUND ? 0 : distance);
    this.jumps += Number(takesOff);
    if (state.options.budget && this.jumps > state.actionsLeft(state.rules.jumpCost)) return state.lackOfAction();
    const isTooWide = this.gap > (state.body.strength ?? 10) + 1e-3;
    return (
      state.rules.forbids(state.body, "jump") ?? (isTooWide ? { code: "no-mode", detail: "gap-too-wide" } : undefined)
    );
  }

  /** The price of a step that only the GM's word allows: its length. */
  private plainChoice(from: Place, to: Place): Choice {
    const { board } = this.state;
    const across = isDiagonalStep(board, from, to)
      ? lengthsOf(board, DIAGONAL | longBit(board, this.diagonals))[0]
      : board.tiling.span(from.column, from.row, to.column, to.row);
    const cost = costOf(board, PLAIN_RATE, [across, Math.abs(to.level - from.level)]);
    const gait = this.allowance.gaits.findIndex(({ mode }) => mode === "walk");
    return { gait, mode: "walk", cost, distance: cost, rate: PLAIN_RATE, onRequest: false };
  }

  private riskOf(mode: Mode, meets: number, to: Place): QuotedStep["risk"] {
    const { space, state, place: from } = this;
    if (!state.options.budget) return undefined;
    if (meets & TREACHEROUS && meetsFooting(mode, meets) && this.allowance.risksFooting) {
      return { purpose: "treacherous", difficulty: space.footingOf(from, to).difficulty ?? 0 };
    }
    if (
      (mode !== "climb" && mode !== "swim") ||
      !state.board.terrain.extremes.hasHard ||
      !state.rules.commands["strength-save"]
    )
      return undefined;
    const cliffs =
      mode === "climb"
        ? space.groundsBeside(to).filter((ground) => ground.bed > Math.min(from.elevation, to.elevation))
        : [];
    const difficulty = [...to.site.grounds, ...cliffs].map(({ hard }) => hard).reduce(higher);
    return difficulty === undefined ? undefined : { purpose: "strength-save", difficulty };
  }

  private provoke(to: Place): string[] {
    const { tally } = this.state;
    const earlier = tally.activity === this.allowance.activity ? tally.provoked : NOBODY;
    const ids = this.space.crowd.provoked(this.place.company, to.company).map(({ id }) => id);
    const fresh = ids.filter((id) => !earlier.includes(id) && !this.provoked.includes(id));
    this.provoked.push(...fresh);
    return fresh;
  }
}

/** Prices a path under the first allowance that allows it, or else under the one that gets furthest. */
export function pricePath(
  state: State,
  allowances: readonly Allowance[],
  path: readonly Position[],
  options: PriceOptions,
  start = state.place,
): Priced {
  const progress = ({ quote, allowance }: Priced): number => {
    if (isPayable(quote)) return Infinity;
    return allowance.refusal ? -1 : quote.legalSteps;
  };
  const tried = allowances.map((allowance) => new Pricer(state, allowance, options, start).price(path));
  return tried.reduce((best, each) => (progress(each) > progress(best) ? each : best));
}
