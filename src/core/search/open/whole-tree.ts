import FlatQueue from "flatqueue";
import type { View } from "./nodes.js";
import { lengthOf } from "./segment.js";
import { HAIR, Tree, WORK_A_SLICE, type Goal, type Label, type Way } from "./tree.js";

/** Grown in order of cost, for reach. Each bucket lists the labels that see into it, so a goal tries only those. */
export class WholeTree extends Tree {
  private readonly open = new FlatQueue<Label>();
  private readonly tried = new FlatQueue<Label>();
  /** Both in order of cost. */
  private readonly closed: Label[] = [];
  private readonly seeing: (Label[] | undefined)[] = new Array(this.chart.columns * this.chart.rows);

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
        this.expand(label);
      }
      if (!this.covers(cost)) yield;
    }
  }

  /** The cheapest way to a goal, if it costs less than `bound`; or any that costs `enough`. */
  find(goal: Goal, bound: number, enough: number): Way | undefined {
    const way = this.wayTo(goal, bound, enough);
    const doorstep = way && way.cost <= enough ? undefined : this.doorstepOf(goal, way);
    const other = doorstep && this.wayTo(doorstep.goal, (way?.cost ?? bound) - doorstep.rest, 0);
    return other ? doorstep.finish(other) : way;
  }

  protected onBettered(label: Label): void {
    this.open.push(label, label.cost);
  }

  protected override onView(label: Label, { buckets }: View): void {
    for (const bucket of buckets) (this.seeing[bucket] ??= []).push(label);
  }

  private wayTo(goal: Goal, bound: number, enough: number): Way | undefined {
    if (this.tryStraight(goal, bound)) return this.answer();
    this.tryAsBefore();
    if (this.best && this.bound <= enough) return this.answer();
    const { tried } = this;
    const isTight = this.isTight(goal);
    tried.clear();
    for (const label of isTight ? this.closed : (this.seeing[this.chart.indexAt(goal.x, goal.y)] ?? [])) {
      if (label.cost >= this.bound) break;
      const dx = goal.x - label.x;
      const dy = goal.y - label.y;
      const least = label.cost + label.going.rate * lengthOf(dx, dy);
      if (least < this.bound - HAIR && (isTight || label.leadsOn(dx, dy))) tried.push(label, least);
    }
    while ((tried.peekValue() ?? Infinity) < this.bound - HAIR) this.tryLast(tried.pop() ?? this.root);
    return this.answer();
  }
}
