import { FROM_AIR, FROM_FACE, FROM_WATER, RISES, SINKS, TO_AIR, TO_SHIFT } from "../../board/meets.js";
import type { Site } from "../../board/site.js";
import type { Place } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import { TOLERANCE } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import { type Choice, StepCostTable } from "../../movement/step-cost-table.js";
import type { Arrival } from "../explore.js";
import { StepKeys } from "../step-keys.js";
import { AimedTree } from "./aimed-tree.js";
import { Bystanders } from "./bystanders.js";
import type { Chart } from "./chart.js";
import { chartFor } from "./charts.js";
import type { Label } from "./labels.js";
import { lengthOf } from "./segment.js";
import { floorOf } from "./stratum.js";
import type { Allows, Goal, Tree, TreePath } from "./tree.js";
import { WholeTree } from "./whole-tree.js";

/** A flier tries so many levels above its start and its goal, and the one that clears everything. */
const MOST_LEVELS = 3;

/** How to get to a goal: along the surface, or else up or down to one level, along that, and up or down again. */
export interface Plan {
  readonly level: number | undefined;
  /** In feet, for the rising and sinking alone. */
  readonly vertical: number;
  /** That is paid on top of the way across, and not as the other side of a slant. */
  readonly adds: boolean;
}

export interface Trip extends TreePath {
  readonly plan: Plan;
  readonly tree: Tree;
  /** Of the way across and of the plan together. */
  readonly total: number;
}

interface Layer {
  /** Names the start, and all else that its ways depend on. */
  readonly key: string;
  readonly chart: Chart;
  readonly bystanders: Bystanders;
  /** Null until it is asked for. */
  aimed: AimedTree | null | undefined;
  whole: WholeTree | null | undefined;
  arrivals: Map<number, Arrival> | undefined;
}

/** By the other creatures of a turn, as its moments share them. */
const sharedLayers = new WeakMap<object, WeakMap<Chart, Layer>>();

export const ALONG_SURFACE: Plan = { level: undefined, vertical: 0, adds: true };
/** What is left of a total for the way across. */
const acrossOf = ({ vertical, adds }: Plan, total: number): number =>
  adds ? total - vertical : Math.sqrt(Math.max(0, total * total - vertical * vertical));
const tripOf = (plan: Plan, tree: Tree, way: TreePath | undefined): Trip | undefined =>
  way && {
    last: way.last,
    cost: way.cost,
    plan,
    tree,
    total: plan.adds ? way.cost + plan.vertical : lengthOf(way.cost, plan.vertical),
  };
export const isOnSurface = (place: Place): boolean => place.level === place.surface.level;

/** Whether a test holds for any straight line of a trip. */
export function someLeg(
  { tree, last }: Trip,
  goal: Place,
  test: (from: Label, x: number, y: number) => boolean,
): boolean {
  let [x, y] = tree.chart.stratum.space.middleOf(goal);
  for (let label: Label | undefined = last; label; { x, y, parent: label } = label) if (test(label, x, y)) return true;
  return false;
}

/** Finds ways through the geometry from where a mover is, for gaits that an allowance has. */
export class Wayfinder {
  readonly keys: StepKeys;
  /** The least that a cell of length can cost, in feet. */
  readonly leastRate: number;
  readonly start: Place;
  private readonly origin: Point;
  private readonly plans = new Map<Site, Map<number, Plan[]>>();
  private readonly layers = new Map<number | undefined, Layer>();
  private tops: number[] | undefined = undefined;

  constructor(
    private readonly state: State,
    private readonly allowance: Allowance,
    private readonly allows?: Allows,
    /** The feet that a point of harm counts for. */
    private readonly caution = 0,
  ) {
    const { rules, body } = state;
    const { board } = state.space;
    this.keys = StepKeys.of(StepCostTable.of(board, rules, body, allowance.gaits));
    this.leastRate = this.keys.floors.straight * board.cellSize;
    this.start = state.place;
    this.origin = state.space.middleOf(this.start);
  }

  /** The plans know nothing of a ceiling of flight, or of climbing in order to glide. */
  get fliesOddly(): boolean {
    const {
      body,
      space: { board },
    } = this.state;
    const glides = !board.isFlat && !this.keys.costTable.choices(FROM_AIR | TO_AIR | RISES).length;
    return this.keys.flies && (glides || body.traits?.flightCeiling !== undefined);
  }

  /** Whether it is cheaper to rise somewhere than in plain air: up a slope or a cliff, or in a Fast zone. */
  get risesUnevenly(): boolean {
    const [inAir] = this.keys.costTable.choices(FROM_AIR | TO_AIR | RISES);
    return (inAir?.cost ?? Infinity) > this.keys.floors.rise * this.state.board.cellSize + TOLERANCE;
  }

  /** Those that are worth trying, the plainest first. */
  plansFor(goal: Place): readonly Plan[] {
    let byLevel = this.plans.get(goal.site);
    if (!byLevel) this.plans.set(goal.site, (byLevel = new Map()));
    let plans = byLevel.get(goal.level);
    if (!plans) byLevel.set(goal.level, (plans = this.findPlans(goal)));
    return plans;
  }

  private findPlans(goal: Place): Plan[] {
    const { start, keys } = this;
    const follows = isOnSurface(goal) && (isOnSurface(start) || start.support === FROM_FACE);
    if (follows && !keys.flies) return [ALONG_SURFACE];
    const [low, high] = [Math.min(start.level, goal.level), Math.max(start.level, goal.level)];
    const above = keys.flies ? (this.tops ??= this.findTops()).filter((level) => level > high) : [];
    const levels = [high, ...above.filter((_, index) => index < MOST_LEVELS || index === above.length - 1)];
    // Higher is freer, but for decks, and for a swimmer.
    if (low < high && (!keys.flies || start.site.decks.length || goal.site.decks.length)) levels.push(low);
    const plans = follows ? [ALONG_SURFACE] : [];
    for (const level of levels) {
      const [first, last] = [this.riseOf(start, start.level, level), this.riseOf(goal, level, goal.level)];
      const vertical =
        Math.abs(level - start.level) * (first?.cost ?? 0) + Math.abs(level - goal.level) * (last?.cost ?? 0);
      if (first !== null && last !== null)
        plans.push({ level, vertical, adds: Boolean((first ?? last)?.rate.adds) || !vertical });
    }
    return plans;
  }

  /** The cheapest trip by a plan, if it costs less than `bound` in all. */
  *tripBy(plan: Plan, place: Place, bound: number): Generator<void, Trip | undefined> {
    if (bound < Infinity && !this.mayPay(plan, place, bound)) return undefined;
    const goal = this.goalOf(place, plan);
    const layer = this.layers.get(plan.level) ?? (yield* this.newLayerAt(plan.level));
    if (layer.aimed === null) layer.aimed = this.plant(AimedTree, layer);
    const tree = layer.chart.isOnBoard(goal.x, goal.y) ? layer.aimed : undefined;
    return tree && tripOf(plan, tree, yield* tree.find(goal, acrossOf(plan, bound)));
  }

  /** The work that `tripInReach` needs done first, if any. */
  preparation(plan: Plan, bound: number): Generator<void, void> | undefined {
    const isReady =
      this.layers.has(plan.level) && this.wholeTreeAt(plan.level)?.covers(acrossOf(plan, bound)) !== false;
    return isReady ? undefined : this.prepare(plan, bound);
  }

  private *prepare(plan: Plan, bound: number): Generator<void, void> {
    if (!this.layers.has(plan.level)) yield* this.newLayerAt(plan.level);
    yield* this.wholeTreeAt(plan.level)?.growTo(acrossOf(plan, bound)) ?? [];
  }

  /** Making a new chart is a slice of work by itself. */
  private *newLayerAt(level: number | undefined): Generator<void, Layer> {
    yield;
    const layer = this.layerAt(level);
    if (layer.chart.effort === 0) yield;
    return layer;
  }

  /** As `tripBy`, for one of very many goals. It is content with a trip that costs `enough`. */
  tripInReach(plan: Plan, place: Place, bound: number, enough = 0): Trip | undefined {
    const goal = this.goalOf(place, plan);
    const tree = this.wholeTreeAt(plan.level);
    if (!tree?.chart.isOnBoard(goal.x, goal.y)) return undefined;
    return tripOf(plan, tree, tree.find(goal, acrossOf(plan, bound), acrossOf(plan, enough)));
  }

  /** Whether a trip by a plan would cost less than `bound` with nothing in its way. */
  mayPay(plan: Plan, { column, row }: Place, bound: number): boolean {
    return this.leastRate * lengthOf(column - this.start.column, row - this.start.row) < acrossOf(plan, bound);
  }

  /** The places that reach has found, by their keys. More movement leaves them as they are. */
  *arrivals(): Generator<void, Map<number, Arrival>> {
    const layer = yield* this.newLayerAt(this.keys.flies ? this.start.level : undefined);
    return (layer.arrivals ??= new Map());
  }

  private wholeTreeAt(level: number | undefined): WholeTree | undefined {
    const layer = this.layerAt(level);
    if (layer.whole === null) layer.whole = this.plant(WholeTree, layer);
    return layer.whole;
  }

  /** Undefined where the mover cannot set out. */
  private plant<Kind extends Tree>(
    Kind: new (...parts: ConstructorParameters<typeof Tree>) => Kind,
    { chart, bystanders }: Layer,
  ): Kind | undefined {
    const { stratum } = chart;
    const spot = chart.isOnBoard(...this.origin) ? stratum.spotAt(...this.origin) : undefined;
    const going = spot && stratum.goingAt(spot, stratum.elevation === undefined ? floorOf(this.start) : 0);
    return going && new Kind(chart, bystanders, spot, going, this.leastRate, this.allows);
  }

  /** If something is in the way of a straight line at a level, or changes its price: a test for other lines against it. */
  obstacleAlong(level: number, from: Point, to: Point): ((from: Point, to: Point) => boolean) | undefined {
    const { chart, bystanders } = this.layerAt(level);
    const blocker = chart.blockerOf(from[0], from[1], to[0], to[1]);
    if (blocker) return (from, to) => chart.blocks(blocker, from[0], from[1], to[0], to[1], false);
    const square = bystanders.squareAlong(from[0], from[1], to[0], to[1]);
    return square && ((from, to) => square.isHitBy(from[0], from[1], to[0], to[1]));
  }

  private layerAt(level: number | undefined): Layer {
    const { state, start } = this;
    let layer = this.layers.get(level);
    if (layer) return layer;
    const elevation =
      level === undefined ? undefined : level === start.level ? start.elevation : level * state.board.cellSize;
    const chart = chartFor(state, this.allowance, elevation, this.caution);
    this.layers.set(level, (layer = this.layerOn(chart)));
    return layer;
  }

  /** More movement changes no way, so a Dash goes on with the trees of the move before it. */
  private layerOn(chart: Chart): Layer {
    const { start, state } = this;
    const { space, others, board } = state;
    const company = space.crowd.occupants.length ? space.crowd : others;
    const byChart = sharedLayers.get(company) ?? new WeakMap<Chart, Layer>();
    const key = [start.position, board.revision, Boolean(this.allows), this.allowance.provokes].join();
    const known = byChart.get(chart);
    if (known?.key === key) return known;
    const bystanders = new Bystanders(chart, space, start.company.overlaps);
    const layer: Layer = { key, chart, bystanders, aimed: null, whole: null, arrivals: undefined };
    sharedLayers.set(company, byChart.set(chart, layer));
    return layer;
  }

  private goalOf(place: Place, { level }: Plan): Goal {
    const { middle } = place.footprint;
    return {
      x: place.column + 0.5 + middle[0],
      y: place.row + 0.5 + middle[1],
      floor: level === undefined ? floorOf(place) : 0,
    };
  }

  /** How each level of a move straight up or down over a place is made: undefined if there are none, null if it cannot be. */
  private riseOf(place: Place, from: number, to: number): Choice | undefined | null {
    if (from === to) return undefined;
    const { decks, water, zones } = place.site;
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    if (decks.some(({ level }) => low < level && level < high + place.footprint.side)) return null;
    const support = water && high <= water.level ? FROM_WATER : FROM_AIR;
    return (
      this.keys.costTable.choices(support | (support << TO_SHIFT) | (to > from ? RISES : SINKS) | zones)[0] ?? null
    );
  }

  /** The levels at which a flier clears something, from the lowest up. */
  private findTops(): number[] {
    const { space } = this.state;
    const { board } = space;
    const tops = new Set([0, ...(this.keys.strays ? [this.start.level + 1] : [])]);
    for (const { height = 0, ramp, deck = 0, water, band = [] } of board.terrain.areas) {
      const surface = board.levelOf(Math.max(height, ramp?.top ?? height, ramp?.bottom ?? height));
      tops.add(surface + Number(Boolean(water))).add(board.levelOf(deck));
      if (Number.isFinite(band[1])) tops.add(board.levelOf(band[1] ?? 0) + 1);
    }
    for (const { top } of Number.isFinite(board.walls.highestTop) ? board.walls.all : [])
      if (top !== undefined) tops.add(board.levelClearing(top));
    for (const { level, footprint, slows } of space.crowd.occupants) if (slows) tops.add(level + footprint.side);
    return [...tops].sort((one, other) => one - other);
  }
}
