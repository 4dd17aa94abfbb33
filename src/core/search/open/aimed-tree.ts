import FlatQueue from "flatqueue";
import { Fan } from "./fan.js";
import { HAIR, type Label } from "./labels.js";
import { isWithin, lengthOf } from "./segment.js";
import type { Going, Spot } from "./stratum.js";
import { type Goal, Tree, type TreePath, WORK_A_SLICE } from "./tree.js";

/** For so many slices, a search takes turns with one from its goal. */
const POCKET_SLICES = 120;

/** Grown by A* only as far as each goal needs. A closed label is right whatever the goal was, so it serves a whole drag. */
export class AimedTree extends Tree {
  private readonly labels = new Fan(this.root.x, this.root.y, this.leastRate);
  private readonly queue = new FlatQueue<Label>();
  private isGoalTight = false;
  private most = Infinity;

  /** The cheapest way to a goal, if it costs less than `bound`. It pauses about every millisecond. */
  *find(goal: Goal, bound: number): Generator<void, TreePath | undefined> {
    const { root, chart } = this;
    if (!chart.knows(goal.x, goal.y)) yield* chart.survey([root.x, root.y], [goal.x, goal.y], WORK_A_SLICE);
    const way = this.ask(goal, bound) ? this.answer() : yield* this.finish(goal, bound);
    const doorstep = this.doorstepOf(goal, way);
    const most = doorstep ? (way?.cost ?? bound) - doorstep.rest : 0;
    const other = doorstep && most > 0 ? yield* this.finish(doorstep.goal, most) : undefined;
    return other ? doorstep?.finish(other) : way;
  }

  protected onBettered(label: Label): void {
    this.labels.set(label);
    this.enqueue(label);
  }

  /** A goal behind a shut door would be refused only when all the rest had been searched, so it searches from there too. */
  private *finish(goal: Goal, bound: number): Generator<void, TreePath | undefined> {
    const { root } = this;
    const start = { x: root.x, y: root.y, floor: 0 };
    const spot = this.chart.stratum.spotAt(goal.x, goal.y);
    const going = this.chart.stratum.goingAt(spot, goal.floor);
    if (!going) return undefined;
    let back: AimedTree | undefined;
    for (let slice = 0; ; slice++) {
      yield;
      if (this.resume(goal, bound)) return this.answer();
      if (slice === 0 && bound === Infinity) back = this.reversedAt(spot, going);
      if (!back || slice >= POCKET_SLICES) continue;
      yield;
      if (back.resume(start, Infinity) && !back.best) return undefined;
      if (back.best) back = undefined;
    }
  }

  /** Undefined if a way from the goal might not be one to it. */
  private reversedAt(spot: Spot, going: Going): AimedTree | undefined {
    const { walls, terrain } = this.chart.stratum.board;
    if (walls.oneWayCount || terrain.extremes.lowestDeck < Infinity || this.isStartHeld) return undefined;
    return new AimedTree(this.chart, this.bystanders, spot, going, this.leastRate, undefined, true);
  }

  /** A wall or a creature that the mover was put on lets it out, and not back in. */
  private get isStartHeld(): boolean {
    return this.chart.isOnWall(this.root.x, this.root.y) || this.bystanders.overlapped.length > 0;
  }

  /** One more slice of work on a question, which starts again if another was asked meanwhile. Returns whether it is done. */
  private resume(goal: Goal, bound: number): boolean {
    return goal === this.goal ? this.search() : this.ask(goal, bound);
  }

  private ask(goal: Goal, bound: number): boolean {
    const moved = lengthOf(goal.x - this.goal.x, goal.y - this.goal.y);
    const likely = this.best ? this.bound + 1.5 * this.best.going.rate * moved + HAIR : Infinity;
    this.most = bound;
    if (this.tryStraight(goal, bound)) return true;
    this.isGoalTight = this.isTight(goal);
    this.tryAsBefore();
    // A goal mostly costs about as much as the one before, and a low bound leaves most labels out.
    this.startWithin(this.best ? this.bound : Math.min(likely, bound));
    return this.search();
  }

  private startWithin(bound: number): void {
    const { root, goal } = this;
    this.bound = bound;
    this.queue.clear();
    this.enqueue(root);
    this.labels.forEachTowards(goal.x, goal.y, bound, (label) => this.enqueue(label));
  }

  /** Returns whether it got to the end within a slice of work. */
  private search(): boolean {
    const { queue } = this;
    for (const until = this.effort + WORK_A_SLICE; this.effort < until;) {
      const label = (queue.peekValue() ?? Infinity) < this.bound - HAIR ? queue.peek() : undefined;
      if (!label) {
        if (this.best || this.bound >= this.most) return true;
        this.startWithin(this.most);
        continue;
      }
      if (!label.isClosed && !this.looksFrom(label, until)) return false;
      queue.pop();
      if (label.isClosed) this.tryLast(label);
      else {
        this.expand(label);
        this.enqueue(label);
      }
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
}
