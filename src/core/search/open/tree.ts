import FlatQueue from "flatqueue";
import type { Bystanders } from "./bystanders.js";
import type { Chart } from "./chart.js";
import { Node, QUARTERS } from "./nodes.js";
import { lengthOf, type Segment } from "./segment.js";
import { viewFrom } from "./sight.js";
import type { Going, Spot } from "./stratum.js";

const HAIR = 1e-9;
/** About a millisecond, in expansions whose views are known. Working a view out counts for many. */
const WORK_A_SLICE = 400;
const WORK_OF_A_VIEW = 12;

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
  /** Where its numbers start in its tree's `figures`. */
  place = 0;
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

// No slice of work pauses, so all trees can share it.
const queue = new FlatQueue<Label>();

/**
 * The cheapest ways from one start to the nodes of a chart, grown by A* only as far as each goal needs. A closed label
 * is right whatever the goal was, so one tree serves a whole drag.
 */
export class Tree {
  readonly root: Label;
  /** The start is nearer to a wall or a border than routes go of their own accord. */
  readonly isStartTight: boolean;
  private readonly labels: Label[] = [];
  /** The x, y, cost and least rate onward of each label, side by side: every goal reads them all. */
  private readonly figures: number[] = [];
  private readonly byNode = [new Map<Node, Label>(), new Map<Node, Label>()];
  private previous: Label;
  private work = 0;
  // The question in hand, and the best answer so far.
  private goal: Goal = { x: 0, y: 0, floor: 0 };
  private isGoalTight = false;
  private best: Label | undefined = undefined;
  private bound = Infinity;

  /** No ground costs less than `leastRate`. */
  constructor(
    readonly chart: Chart,
    readonly bystanders: Bystanders,
    start: Spot,
    going: Going,
    private readonly leastRate: number,
    private readonly allows?: Allows,
  ) {
    this.root = this.previous = this.labelOf(new Node(start.x, start.y, start.ground), going);
    this.isStartTight = chart.isTight(start.x, start.y);
    this.root.cost = 0;
    this.root.marks = going.marks;
  }

  /** The cheapest way to a goal that costs less than `bound`, or null; or undefined if this slice of work does not tell. */
  advance(goal: Goal, bound: number, enough = 0): Way | null | undefined {
    const way = this.straightTo(goal, bound, enough);
    const isLeast = way && (way.cost <= enough || (way.last === this.root && way.last.going.rate <= this.leastRate));
    const near = way === undefined || isLeast ? undefined : this.chart.gateBeside(goal.x, goal.y);
    const through = near?.twin ? this.throughGate(near.twin, near, goal, way?.cost ?? bound) : null;
    return through === null ? way : through;
  }

  private throughGate(far: Node, near: Node, goal: Goal, bound: number): Way | null | undefined {
    const { stratum } = this.chart;
    const [before, after] = [stratum.goingAt(far, goal.floor), stratum.goingAt(near, goal.floor)];
    const toll = before && stratum.tollOf(far, goal.floor, near);
    if (!after || toll?.floor !== goal.floor || !before || this.chart.blockerOf(near.x, near.y, goal.x, goal.y))
      return null;
    const rest = toll.cost + this.costOf(after, near.x, near.y, goal.x, goal.y);
    const way = this.straightTo({ x: far.x, y: far.y, floor: goal.floor }, bound - rest);
    if (!way) return way;
    const [outside, inside] = [new Label(far, before), new Label(near, after)];
    outside.follow(way.last, way.cost, 0);
    inside.follow(outside, way.cost + toll.cost, toll.marks);
    return { last: inside, cost: way.cost + rest };
  }

  /** The same as `advance`, for the ways whose last line starts at one of the tree's own labels. */
  private straightTo(goal: Goal, bound: number, enough = 0): Way | null | undefined {
    const { root, previous } = this;
    this.goal = goal;
    this.best = undefined;
    this.bound = bound;
    this.tryLast(root);
    if (this.best === undefined || this.bound > this.leastRate * lengthOf(goal.x - root.x, goal.y - root.y) + HAIR) {
      this.isGoalTight = this.chart.isTight(goal.x, goal.y) || this.bystanders.isTight(goal.x, goal.y);
      this.tryLast(previous);
      if (this.best === undefined && previous.parent) this.tryLast(previous.parent);
      if (!(this.best && this.bound <= enough) && !this.search()) return undefined;
    }
    if (this.best === undefined) return null;
    return { last: (this.previous = this.best), cost: this.bound };
  }

  /** A tree from a goal, if a way from there can be followed backwards. It soon runs out if the goal is shut in. */
  reversedAt({ x, y, floor }: Goal): Tree | undefined {
    const { stratum } = this.chart;
    const spot = stratum.spotAt(x, y);
    const going = stratum.board.walls.oneWayCount ? undefined : stratum.goingAt(spot, floor);
    return going && new Tree(this.chart, this.bystanders, spot, going, this.leastRate);
  }

  /** Whether it has met a gate, which may cost more one way than the other. */
  get hasGates(): boolean {
    return this.labels.some(({ node }) => node.gate);
  }

  /** The cost of a straight line that the chart does not block, or `Infinity`. */
  costOf(going: Going, x: number, y: number, toX: number, toY: number): number {
    if (this.allows?.(x, y, toX, toY) === false) return Infinity;
    return going.rate * lengthOf(toX - x, toY - y) + this.bystanders.tollOf(going, x, y, toX, toY);
  }

  /** Returns whether it got to the end. */
  private search(): boolean {
    const { labels, figures, bound } = this;
    const { x, y } = this.goal;
    queue.clear();
    for (let at = 0; at < figures.length; at += 4)
      if (isWithin(x - figures[at], y - figures[at + 1], bound - figures[at + 2], figures[at + 3]))
        this.enqueue(labels[at >> 2]);
    const until = this.work + WORK_A_SLICE;
    while ((queue.peekValue() ?? Infinity) < this.bound - HAIR) {
      const label = queue.pop() as Label;
      if (label.isClosed) this.tryLast(label);
      else if (this.work >= until) return false;
      else this.expand(label);
    }
    return true;
  }

  /** An open label waits to be expanded, and a closed one to be tried as the last before the goal. */
  private enqueue(label: Label): void {
    const dx = this.goal.x - label.x;
    const dy = this.goal.y - label.y;
    const rate = label.isClosed ? label.going.rate : this.leastRate;
    this.figures[label.place + 2] = label.cost;
    this.figures[label.place + 3] = rate;
    if (label.isClosed && !this.isGoalTight && !label.leadsOn(dx, dy)) return;
    if (isWithin(dx, dy, this.bound - label.cost, rate)) queue.push(label, label.cost + rate * lengthOf(dx, dy));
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
      this.work += node.views[quarter] ? 1 : WORK_OF_A_VIEW;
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
    const toll = other && this.chart.stratum.tollOf(node, going.floor, other, node.gate?.segment.wall?.top);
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
    label.place = this.figures.length;
    this.labels.push(label);
    this.figures.push(node.x, node.y, 0, this.leastRate);
    this.byNode[going.floor].set(node, label);
    return label;
  }
}
