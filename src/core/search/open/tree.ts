import FlatQueue from "flatqueue";
import type { Bystanders } from "./bystanders.js";
import type { Chart } from "./chart.js";
import { Fan } from "./fan.js";
import { Node, QUARTERS } from "./nodes.js";
import { lengthOf, type Segment } from "./segment.js";
import { viewFrom } from "./sight.js";
import type { Going, Spot } from "./stratum.js";

const HAIR = 1e-9;
/** About a millisecond, in labels that are tried for a goal. A view counts for more, and for far more if it is new. */
const WORK_A_SLICE = 2000;
const [WORK_OF_A_VIEW, WORK_OF_A_NEW_VIEW] = [10, 200];
/** For so many slices, a search takes turns with one from its goal. */
const POCKET_SLICES = 30;

/** Whether a straight line may be taken, for what the chart does not know: fog. */
export type Allows = (x: number, y: number, toX: number, toY: number) => boolean;

/** The cheapest way known to a node, on one floor. */
export class Label {
  readonly x: number;
  readonly y: number;
  cost = Infinity;
  parent: Label | undefined = undefined;
  /** What the way involves. */
  marks = 0;
  /** The quarter in which a taut way goes on from it; 0 for both if it may go anywhere. */
  onX = 0;
  onY = 0;
  isClosed = false;
  /** What last hid a goal from it. In a drag, that mostly hides the next one too. */
  blocker: Segment | undefined = undefined;

  constructor(
    readonly node: Node,
    readonly going: Going,
  ) {
    this.x = node.x;
    this.y = node.y;
  }

  follow(parent: Label, cost: number, marks: number): void {
    this.parent = parent;
    this.cost = cost;
    this.marks = parent.marks | marks | this.going.marks;
  }

  leadsOn(dx: number, dy: number): boolean {
    return dx * this.onX >= -HAIR && dy * this.onY >= -HAIR;
  }
}

export interface Goal {
  readonly x: number;
  readonly y: number;
  readonly floor: number;
}

/** A way to a goal: the tree's way to `last`, and then straight on. */
export interface Way {
  readonly last: Label;
  readonly cost: number;
}

const isWithin = (dx: number, dy: number, feet: number, rate: number): boolean =>
  feet > 0 && rate * rate * (dx * dx + dy * dy) < feet * feet;

/**
 * The cheapest ways from one start to the nodes of a chart, grown by A* only as far as each goal needs. A closed label
 * is right whatever the goal was, so one tree serves a whole drag.
 */
export class Tree {
  readonly root: Label;
  /** The start is nearer to a wall or a border than routes go of their own accord. */
  readonly isStartTight: boolean;
  private readonly labels: Fan<Label>;
  private readonly byNode = [new Map<Node, Label>(), new Map<Node, Label>()];
  private readonly queue = new FlatQueue<Label>();
  private previous: Label;
  private work = 0;
  // The question in hand, and the best answer so far.
  private goal: Goal = { x: 0, y: 0, floor: 0 };
  private isGoalTight = false;
  private best: Label | undefined = undefined;
  private bound = Infinity;
  private most = Infinity;

  /** No ground costs less than `leastRate`. */
  constructor(
    readonly chart: Chart,
    readonly bystanders: Bystanders,
    start: Spot,
    going: Going,
    private readonly leastRate: number,
    private readonly allows?: Allows,
    /** It grows from a goal, so that it passes each gate the other way. */
    private readonly isReversed = false,
  ) {
    this.labels = new Fan(start.x, start.y);
    this.root = this.previous = this.labelOf(new Node(start.x, start.y, start.ground), going);
    this.isStartTight = chart.isTight(start.x, start.y);
    this.root.cost = 0;
    this.root.marks = going.marks;
  }

  /** The cheapest way to a goal, if it costs less than `bound`; or any that costs `enough`. It pauses about every millisecond. */
  *find(goal: Goal, bound: number, enough = 0): Generator<void, Way | undefined> {
    const way = this.ask(goal, bound, enough) ? this.answer() : yield* this.finish(goal, bound, enough);
    if (way && (way.cost <= enough || (way.last === this.root && way.last.going.rate <= this.leastRate))) return way;
    const near = this.chart.gateBeside(goal.x, goal.y);
    return (near?.twin && (yield* this.throughGate(near.twin, near, goal, way?.cost ?? bound))) ?? way;
  }

  private *throughGate(far: Node, near: Node, goal: Goal, bound: number): Generator<void, Way | undefined> {
    const { stratum } = this.chart;
    const [before, after] = [stratum.goingAt(far, goal.floor), stratum.goingAt(near, goal.floor)];
    const toll = before && stratum.tollOf(far, goal.floor, near);
    if (!before || !after || toll?.floor !== goal.floor || this.chart.blockerOf(near.x, near.y, goal.x, goal.y))
      return undefined;
    const rest = toll.cost + this.costOf(after, near.x, near.y, goal.x, goal.y);
    const way =
      bound > rest ? yield* this.finish({ x: far.x, y: far.y, floor: goal.floor }, bound - rest, 0) : undefined;
    if (!way) return undefined;
    const [outside, inside] = [new Label(far, before), new Label(near, after)];
    outside.follow(way.last, way.cost, 0);
    inside.follow(outside, way.cost + toll.cost, toll.marks);
    return { last: inside, cost: way.cost + rest };
  }

  /** A goal behind a shut door would be refused only when all the rest had been searched, so it searches from there too. */
  private *finish(goal: Goal, bound: number, enough: number): Generator<void, Way | undefined> {
    const { root } = this;
    const start = { x: root.x, y: root.y, floor: 0 };
    const spot = this.chart.stratum.spotAt(goal.x, goal.y);
    const going = this.chart.stratum.goingAt(spot, goal.floor);
    if (!going) return undefined;
    let back: Tree | undefined;
    for (let slice = 0; ; slice++) {
      yield;
      if (this.resume(goal, bound, enough)) return this.answer();
      if (slice === 0) back = this.reversedAt(spot, going);
      if (!back || slice >= POCKET_SLICES) continue;
      yield;
      if (back.resume(start, Infinity, 0) && !back.best) return undefined;
      if (back.best) back = undefined;
    }
  }

  /** Undefined if a way from the goal might not be one to it. */
  private reversedAt(spot: Spot, going: Going): Tree | undefined {
    const { walls, terrain } = this.chart.stratum.board;
    if (walls.oneWayCount || terrain.extremes.lowestDeck < Infinity || this.isStartHeld) return undefined;
    return new Tree(this.chart, this.bystanders, spot, going, this.leastRate, undefined, true);
  }

  /** A wall or a creature that the mover was put on lets it out, and not back in. */
  private get isStartHeld(): boolean {
    return this.chart.isOnWall(this.root.x, this.root.y) || this.bystanders.overlapped.length > 0;
  }

  private answer(): Way | undefined {
    return this.best && { last: (this.previous = this.best), cost: this.bound };
  }

  /** One more slice of work on a question, which starts again if another was asked meanwhile. Returns whether it is done. */
  private resume(goal: Goal, bound: number, enough: number): boolean {
    return goal === this.goal ? this.search() : this.ask(goal, bound, enough);
  }

  private ask(goal: Goal, bound: number, enough: number): boolean {
    const { root, previous } = this;
    const moved = lengthOf(goal.x - this.goal.x, goal.y - this.goal.y);
    const likely = this.best ? this.bound + 1.5 * this.best.going.rate * moved + HAIR : Infinity;
    this.goal = goal;
    this.best = undefined;
    this.bound = this.most = bound;
    this.tryLast(root);
    if (this.best && this.bound <= this.leastRate * lengthOf(goal.x - root.x, goal.y - root.y) + HAIR) return true;
    this.isGoalTight = this.chart.isTight(goal.x, goal.y) || this.bystanders.isTight(goal.x, goal.y);
    this.tryLast(previous);
    if (!this.best && previous.parent) this.tryLast(previous.parent);
    if (this.best && this.bound <= enough) return true;
    // A goal mostly costs about as much as the one before, and a low bound leaves most labels out.
    this.startWithin(this.best ? this.bound : Math.min(likely, bound));
    return this.search();
  }

  /** The cost of a straight line that the chart does not block, or `Infinity`. */
  costOf(going: Going, x: number, y: number, toX: number, toY: number): number {
    if (this.allows?.(x, y, toX, toY) === false) return Infinity;
    return going.rate * lengthOf(toX - x, toY - y) + this.bystanders.tollOf(going, x, y, toX, toY);
  }

  private startWithin(bound: number): void {
    const { root, goal } = this;
    const spare = (this.bound = bound) / this.leastRate - lengthOf(goal.x - root.x, goal.y - root.y);
    this.queue.clear();
    this.labels.forEachTowards(goal.x, goal.y, Number.isNaN(spare) ? Infinity : spare, (label) => this.enqueue(label));
  }

  /** Returns whether it got to the end within a slice of work. */
  private search(): boolean {
    const { queue } = this;
    for (const until = this.work + WORK_A_SLICE; this.work++ < until;) {
      const label = (queue.peekValue() ?? Infinity) < this.bound - HAIR ? queue.pop() : undefined;
      if (label?.isClosed) this.tryLast(label);
      else if (label) this.expand(label);
      else if (this.best || this.bound >= this.most) return true;
      else this.startWithin(this.most);
    }
    return false;
  }

  /** An open label waits to be expanded, and a closed one to be tried as the last before the goal. */
  private enqueue(label: Label): void {
    const dx = this.goal.x - label.x;
    const dy = this.goal.y - label.y;
    const rate = label.isClosed ? label.going.rate : this.leastRate;
    if (label.isClosed && !this.isGoalTight && !label.leadsOn(dx, dy)) return;
    if (isWithin(dx, dy, this.bound - label.cost, rate)) this.queue.push(label, label.cost + rate * lengthOf(dx, dy));
  }

  private tryLast(label: Label): void {
    const { chart, goal } = this;
    const { x, y, going, blocker } = label;
    if (going.floor !== goal.floor || label.cost + going.rate * lengthOf(goal.x - x, goal.y - y) >= this.bound - HAIR)
      return;
    // The straight line is the mover's own choice, and no corner of it will be rounded.
    const mayGraze = label === this.root;
    if (blocker !== undefined && chart.blocks(blocker, x, y, goal.x, goal.y, mayGraze)) return;
    if ((label.blocker = chart.blockerOf(x, y, goal.x, goal.y, mayGraze)) !== undefined) return;
    const cost = label.cost + this.costOf(going, x, y, goal.x, goal.y);
    if (cost >= this.bound) return;
    this.best = label;
    this.bound = cost;
  }

  private expand(label: Label): void {
    const { chart, bystanders } = this;
    const { node } = label;
    label.isClosed = true;
    this.enqueue(label);
    for (let quarter = 0; quarter < QUARTERS.length; quarter++) {
      if (!label.leadsOn(QUARTERS[quarter][0], QUARTERS[quarter][1])) continue;
      this.work += node.views[quarter] ? WORK_OF_A_VIEW : WORK_OF_A_NEW_VIEW;
      const view = (node.views[quarter] ??= viewFrom(chart, node, quarter));
      for (const next of view.nodes) this.stepTo(label, next, true);
      if (bystanders.isEmpty) continue;
      for (const next of bystanders.cornersIn(view)) {
        const isAhead =
          (next.x - node.x) * QUARTERS[quarter][0] >= -HAIR && (next.y - node.y) * QUARTERS[quarter][1] >= -HAIR;
        if (isAhead && (label === this.root || next.isGrazedBy(next.x - node.x, next.y - node.y)))
          this.stepTo(label, next, false);
      }
    }
    const gate = label === this.root ? chart.gateBeside(node.x, node.y) : undefined;
    if (gate) this.stepTo(label, gate, false);
    this.passGate(label);
  }

  private stepTo(from: Label, node: Node, isInSight: boolean): void {
    const { x, y, going } = from;
    const known = this.byNode[going.floor].get(node);
    const dx = node.x - x;
    const dy = node.y - y;
    if (known !== undefined && (known.isClosed || from.cost + going.rate * lengthOf(dx, dy) >= known.cost - HAIR))
      return;
    if (!isInSight && this.chart.blockerOf(x, y, node.x, node.y)) return;
    const label = this.offer(from, node, going.floor, from.cost + this.costOf(going, x, y, node.x, node.y), 0);
    if (label === undefined) return;
    const sign = node.isGrazedBy(dx, dy) ? Math.sign(dx * node.outX - dy * node.outY) : 0;
    label.onX = sign * node.outX;
    label.onY = -sign * node.outY;
  }

  private passGate(from: Label): void {
    const { node, going } = from;
    const other = node.gate && this.chart.across(node, node.gate);
    const [near, far] = this.isReversed ? [other, node] : [node, other];
    const toll =
      other && near && far && this.chart.stratum.tollOf(near, going.floor, far, node.gate?.segment.wall?.top);
    if (toll && this.costOf(going, node.x, node.y, other.x, other.y) < Infinity)
      this.offer(from, other, toll.floor, from.cost + toll.cost, toll.marks);
  }

  /** Takes a way to a node if it is the cheapest so far, and then returns its label. */
  private offer(from: Label, node: Node, floor: number, cost: number, marks: number): Label | undefined {
    const known = this.byNode[floor].get(node);
    if (known?.isClosed || cost >= (known?.cost ?? Infinity)) return undefined;
    const going = known?.going ?? this.chart.stratum.goingAt(node, floor);
    if (going === undefined) return undefined;
    const label = known ?? this.labelOf(node, going);
    label.follow(from, cost, marks);
    this.enqueue(label);
    return label;
  }

  private labelOf(node: Node, going: Going): Label {
    const label = new Label(node, going);
    this.labels.add(label, node.x, node.y);
    this.byNode[going.floor].set(node, label);
    return label;
  }
}
