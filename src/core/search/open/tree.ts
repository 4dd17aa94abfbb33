import type { Bystanders } from "./bystanders.js";
import type { Chart } from "./chart.js";
import { HAIR, Label, Labels } from "./labels.js";
import { Node, QUARTERS, type View } from "./nodes.js";
import { lengthOf } from "./segment.js";
import { viewFrom } from "./sight.js";
import type { Going, Spot } from "./stratum.js";

/** In about microseconds, like a chart's effort. */
export const WORK_A_SLICE = 300;
const WORK = { last: 0.4, node: 0.15, newView: 4, bucketOfView: 1.5 };

/** Whether a straight line may be taken, for what the chart does not know: fog. */
export type Allows = (x: number, y: number, toX: number, toY: number) => boolean;

export interface Goal {
  readonly x: number;
  readonly y: number;
  readonly floor: number;
}

/** A way to a goal: the tree's way to `last`, and then straight on. */
export interface TreePath {
  readonly last: Label;
  readonly cost: number;
}

/** A goal that lies just behind a border may be reached through a gate of its own. */
export interface Doorstep {
  /** The gate's far side, and the cost from there on. */
  readonly goal: Goal;
  readonly rest: number;
  /** Carries a way to the far side on to the goal. */
  finish(way: TreePath): TreePath;
}

/** The cheapest ways from one start to the nodes of a chart. A subclass decides in which order they are found. */
export abstract class Tree {
  readonly root: Label;
  /** The start is nearer to a wall or a border than routes go of their own accord. */
  readonly isStartTight: boolean;
  private work = 0;
  // The question in hand, the best answer so far, and the last label of the answer before.
  protected goal: Goal = { x: 0, y: 0, floor: 0 };
  protected best: Label | undefined = undefined;
  protected bound = Infinity;
  private previous: Label;
  private readonly byNode = [new Labels(), new Labels()];

  /** No ground costs less than `leastRate`. */
  constructor(
    readonly chart: Chart,
    readonly bystanders: Bystanders,
    start: Spot,
    going: Going,
    protected readonly leastRate: number,
    private readonly allows?: Allows,
    /** It grows from a goal, so that it passes each gate the other way. */
    private readonly isReversed = false,
  ) {
    this.root = this.previous = new Label(new Node(start.x, start.y, start.ground), going);
    this.isStartTight = chart.isTight(start.x, start.y);
    this.root.cost = 0;
    this.root.marks = going.marks;
  }

  /** A cheaper way to an open label was found, or the first. */
  protected abstract onBettered(label: Label): void;

  /** A label that has just been closed has this in sight. */
  protected onView?(label: Label, view: View): void;

  /** The cost of a straight line that the chart does not block, or `Infinity`. */
  costOf(going: Going, x: number, y: number, toX: number, toY: number): number {
    if (this.allows?.(x, y, toX, toY) === false) return Infinity;
    return going.rate * lengthOf(toX - x, toY - y) + this.bystanders.tollOf(going, x, y, toX, toY);
  }

  /** All that it and its chart have done so far. */
  get effort(): number {
    return this.work + this.chart.effort;
  }

  /** Takes on a question, and tries the straight line. Returns whether nothing can be cheaper. */
  protected tryStraight(goal: Goal, bound: number, mayBeInSight = true): boolean {
    const { root } = this;
    this.goal = goal;
    this.best = undefined;
    this.bound = bound;
    if (mayBeInSight) this.tryLast(root);
    return this.best !== undefined && this.bound <= this.leastRate * lengthOf(goal.x - root.x, goal.y - root.y) + HAIR;
  }

  /** A goal is mostly reached as the one before it was. */
  protected tryAsBefore(): void {
    const { previous } = this;
    this.tryLast(previous);
    if (!this.best && previous.parent) this.tryLast(previous.parent);
  }

  /** So near to something, a way may turn towards it at its last corner. */
  protected isTight({ x, y }: Goal): boolean {
    return this.chart.isTight(x, y) || this.bystanders.isTight(x, y);
  }

  protected labelAt(node: Node, floor: number): Label | undefined {
    return this.byNode[floor].get(node);
  }

  protected answer(): TreePath | undefined {
    return this.best && { last: (this.previous = this.best), cost: this.bound };
  }

  /** Undefined if there is none, or if `way` is as cheap as can be. */
  protected doorstepOf(goal: Goal, way: TreePath | undefined): Doorstep | undefined {
    if (way?.last === this.root && way.last.going.rate <= this.leastRate) return undefined;
    const { stratum } = this.chart;
    const near = this.chart.gateBeside(goal.x, goal.y);
    const far = near?.twin;
    if (!near || !far) return undefined;
    const [before, after] = [stratum.goingAt(far, goal.floor), stratum.goingAt(near, goal.floor)];
    const toll = before && stratum.tollOf(far, goal.floor, near);
    if (!before || !after || toll?.floor !== goal.floor || this.chart.blockerOf(near.x, near.y, goal.x, goal.y))
      return undefined;
    const rest = toll.cost + this.costOf(after, near.x, near.y, goal.x, goal.y);
    const finish = ({ last, cost }: TreePath): TreePath => {
      const [outside, inside] = [new Label(far, before), new Label(near, after)];
      outside.follow(last, cost, 0);
      inside.follow(outside, cost + toll.cost, toll.marks);
      return { last: inside, cost: cost + rest };
    };
    return { goal: { x: far.x, y: far.y, floor: goal.floor }, rest, finish };
  }

  protected tryLast(label: Label): void {
    const { chart, goal } = this;
    const { x, y, going, blocker } = label;
    if (going.floor !== goal.floor || label.cost + going.rate * lengthOf(goal.x - x, goal.y - y) >= this.bound - HAIR)
      return;
    this.work += WORK.last;
    // The straight line is the mover's own choice, and no corner of it will be rounded.
    const mayGraze = label === this.root;
    if (blocker !== undefined && chart.blocks(blocker, x, y, goal.x, goal.y, mayGraze)) return;
    if ((label.blocker = chart.blockerOf(x, y, goal.x, goal.y, mayGraze)) !== undefined) return;
    const cost = label.cost + this.costOf(going, x, y, goal.x, goal.y);
    if (cost >= this.bound) return;
    this.best = label;
    this.bound = cost;
  }

  /** Works out what `expand` needs. Returns false if that would take its effort past `until`. */
  protected looksFrom(label: Label, until: number): boolean {
    const { node } = label;
    for (let quarter = 0; quarter < QUARTERS.length; quarter++) {
      if (node.views[quarter] || !label.faces(QUARTERS[quarter][0], QUARTERS[quarter][1])) continue;
      const view = (node.views[quarter] = viewFrom(this.chart, node, quarter, until - this.work));
      if (!view) return false;
      this.work += WORK.newView + WORK.bucketOfView * view.buckets.length + WORK.last * view.nodes.length;
    }
    return true;
  }

  protected expand(label: Label): void {
    const { chart, bystanders } = this;
    const { node, cost } = label;
    const { rate, floor } = label.going;
    const labels = this.byNode[floor];
    label.isClosed = true;
    for (let quarter = 0; quarter < QUARTERS.length; quarter++) {
      const view = node.views[quarter];
      if (!view || !label.faces(QUARTERS[quarter][0], QUARTERS[quarter][1])) continue;
      this.work += WORK.last + (WORK.node * view.figures.length) / 4;
      this.onView?.(label, view);
      const { nodes, figures } = view;
      for (let at = 0; at < figures.length; at += 4) {
        const length = figures[at + 2];
        if (
          label.turnsTo(figures[at], figures[at + 1]) &&
          cost + rate * length < labels.costAt(figures[at + 3] | 0) - HAIR
        )
          this.stepTo(label, nodes[at >> 2], length, true);
      }
      for (const next of bystanders.cornersIn(view)) {
        const dx = next.x - node.x;
        const dy = next.y - node.y;
        if (dx * QUARTERS[quarter][0] < -HAIR || dy * QUARTERS[quarter][1] < -HAIR || !label.turnsTo(dx, dy)) continue;
        if (label === this.root || next.isGrazedBy(dx, dy)) this.stepTo(label, next, lengthOf(dx, dy), false);
      }
    }
    const gate = label === this.root ? chart.gateBeside(node.x, node.y) : undefined;
    if (gate) this.stepTo(label, gate, lengthOf(gate.x - node.x, gate.y - node.y), false);
    this.passGate(label);
  }

  private stepTo(from: Label, node: Node, length: number, isInSight: boolean): void {
    const { x, y, going } = from;
    const known = this.byNode[going.floor].get(node);
    if (known !== undefined && (known.isClosed || from.cost + going.rate * length >= known.cost - HAIR)) return;
    const dx = node.x - x;
    const dy = node.y - y;
    if (!isInSight && this.chart.blockerOf(x, y, node.x, node.y)) return;
    const label = this.offer(from, node, going.floor, from.cost + this.costOf(going, x, y, node.x, node.y), 0);
    if (label === undefined) return;
    const sign = node.isGrazedBy(dx, dy) ? Math.sign(dx * node.outX - dy * node.outY) : 0;
    label.onX = (sign * node.outX) | 0;
    label.onY = (-sign * node.outY) | 0;
    // Fog has no corners of its own, so any may serve to go round it.
    const turn = this.allows || sign === 0 ? 0 : Math.sign(dx * node.outY - dy * node.outX);
    label.sideX = turn * dy;
    label.sideY = -turn * dx;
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
    const label = known ?? new Label(node, going);
    label.follow(from, cost, marks);
    this.byNode[floor].set(label);
    this.onBettered(label);
    return label;
  }
}
