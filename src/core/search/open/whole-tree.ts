import FlatQueue from "flatqueue";
import { HAIR, type Label } from "./labels.js";
import type { View } from "./nodes.js";
import { isWithin, lengthOf } from "./segment.js";
import { type Goal, Tree, type TreePath, WORK_A_SLICE } from "./tree.js";

/** Grown in order of cost, for reach. Each bucket lists the labels that see into it, so a goal tries only those. */
export class WholeTree extends Tree {
  private readonly open = new FlatQueue<Label>();
  private readonly tried = new FlatQueue<Label>();
  /** Both in order of cost. */
  private readonly closed: Label[] = [];
  /** The x, y, cost and rate of each, side by side, since a goal passes over most labels by these alone. */
  private readonly figures: number[] = [];
  /** A bucket has the indices of those from which a taut way leads into it. */
  private readonly seeing: (number[] | undefined)[] = new Array(this.chart.columns * this.chart.rows);

  /** Whether `find` knows every way that costs less than this. */
  covers(cost: number): boolean {
    return this.root.isClosed && (this.open.peekValue() ?? Infinity) >= cost;
  }

  *growTo(cost: number): Generator<void, void> {
    const { root, open } = this;
    while (!this.covers(cost)) {
      for (const until = this.effort + WORK_A_SLICE; this.effort < until && !this.covers(cost);) {
        const label = root.isClosed ? (open.peek() ?? root) : root;
        if (!label.isClosed && !this.looksFrom(label, until)) break;
        open.pop();
        if (label.isClosed) continue;
        this.closed.push(label);
        this.figures.push(label.x, label.y, label.cost, label.going.rate);
        this.expand(label);
      }
      if (!this.covers(cost)) yield;
    }
  }

  /** The cheapest way to a goal, if it costs less than `bound`; or any that costs `enough`. */
  find(goal: Goal, bound: number, enough: number): TreePath | undefined {
    const way = this.wayTo(goal, bound, enough);
    const doorstep = way && way.cost <= enough ? undefined : this.doorstepOf(goal, way);
    const other = doorstep && this.wayTo(doorstep.goal, (way?.cost ?? bound) - doorstep.rest, 0);
    return other ? doorstep.finish(other) : way;
  }

  protected onBettered(label: Label): void {
    this.open.push(label, label.cost);
  }

  protected override onView(label: Label, { buckets }: View): void {
    const { chart, seeing } = this;
    const { columns, side } = chart;
    // From the label to that corner of the first bucket which lies furthest to the side that it turns to.
    const dx = chart.startOf(Number(label.sideX > 0)) - label.x;
    const dy = chart.startOf(Number(label.sideY > 0)) - label.y;
    for (const bucket of buckets) {
      const row = (bucket / columns) | 0;
      if (label.turnsTo(dx + (bucket - row * columns) * side, dy + row * side))
        (seeing[bucket] ??= []).push(this.closed.length - 1);
    }
  }

  private wayTo(goal: Goal, bound: number, enough: number): TreePath | undefined {
    const { x, y } = goal;
    const seeing = this.seeing[this.chart.indexAt(x, y)] ?? [];
    if (this.tryStraight(goal, bound, seeing[0] === 0)) return this.answer();
    this.tryAsBefore();
    if (this.best && this.bound <= enough) return this.answer();
    const { tried, closed, figures } = this;
    // So near to something, a way may turn towards it at its last corner.
    for (const corner of this.bystanders.cornersAround(x, y)) {
      const label = this.labelAt(corner, goal.floor);
      if (label?.isClosed) this.tryLast(label);
    }
    const isTight = this.chart.isTight(x, y);
    const most = this.bound - HAIR;
    tried.clear();
    for (let each = 0, count = isTight ? closed.length : seeing.length; each < count; each++) {
      const index = isTight ? each : seeing[each];
      const cost = figures[4 * index + 2];
      if (cost >= most) break;
      const dx = x - figures[4 * index];
      const dy = y - figures[4 * index + 1];
      const rate = figures[4 * index + 3];
      if (isWithin(dx, dy, most - cost, rate) && (isTight || closed[index].leadsOn(dx, dy)))
        tried.push(closed[index], cost + rate * lengthOf(dx, dy));
    }
    while ((tried.peekValue() ?? Infinity) < this.bound - HAIR) this.tryLast(tried.pop() ?? this.root);
    return this.answer();
  }
}
