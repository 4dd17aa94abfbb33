import type { Bin } from "./fan.js";
import type { Node } from "./nodes.js";
import type { Segment } from "./segment.js";
import type { Going } from "./stratum.js";

export const HAIR = 1e-9;
const STRAIGHT_ON = 1e-5;
const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const NO_COSTS = Array.from({ length: PAGE }, () => Infinity);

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
  /** A taut way turns towards the corner there. This points to that side of the way in, or is 0. */
  sideX = 0;
  sideY = 0;
  isClosed = false;
  /** Whether the way to it provokes, once reach has asked. */
  provokes: boolean | undefined = undefined;
  /** What last hid a goal from it. In a drag, that mostly hides the next one too. */
  blocker: Segment | undefined = undefined;
  /** Where a fan has it. */
  bin: Bin | undefined = undefined;
  slot = 0;

  constructor(
    readonly node: Node,
    readonly going: Going,
  ) {
    this.x = node.x;
    this.y = node.y;
  }

  follow(parent: Label, cost: number, marks: number): void {
    this.parent = parent;
    this.sideX = this.sideY = 0;
    this.cost = cost;
    this.marks = parent.marks | marks | this.going.marks;
  }

  faces(dx: number, dy: number): boolean {
    return dx * this.onX >= -HAIR && dy * this.onY >= -HAIR;
  }

  turnsTo(dx: number, dy: number): boolean {
    return dx * this.sideX + dy * this.sideY >= -STRAIGHT_ON;
  }

  leadsOn(dx: number, dy: number): boolean {
    return this.faces(dx, dy) && this.turnsTo(dx, dy);
  }
}

/**
 * The labels of one floor of a tree, by node. Most steps better nothing, and its table of costs tells so without a look at
 * the node or its label. The tables come in pages, since a drag meets few of a big chart's nodes.
 */
export class Labels {
  private readonly costs: (number[] | undefined)[] = [];
  private readonly pages: ((Label | undefined)[] | undefined)[] = [];
  private readonly uncharted = new Map<Node, Label>();

  /** What the best way known to the node of a chart with this id costs. */
  costAt(id: number): number {
    const page = id >> PAGE_BITS < this.costs.length ? this.costs[id >> PAGE_BITS] : undefined;
    return page === undefined ? Infinity : page[id & (PAGE - 1)];
  }

  get(node: Node): Label | undefined {
    const { id } = node;
    return id < 0
      ? this.uncharted.get(node)
      : this.costAt(id) < Infinity
        ? this.pages[id >> PAGE_BITS]?.[id & (PAGE - 1)]
        : undefined;
  }

  /** Takes a label that is new, or has a new cost. */
  set(label: Label): void {
    const { costs, pages } = this;
    const { id } = label.node;
    if (id < 0) return void this.uncharted.set(label.node, label);
    while (costs.length <= id >> PAGE_BITS) {
      costs.push(undefined);
      pages.push(undefined);
    }
    (costs[id >> PAGE_BITS] ??= NO_COSTS.slice())[id & (PAGE - 1)] = label.cost;
    (pages[id >> PAGE_BITS] ??= new Array<Label | undefined>(PAGE))[id & (PAGE - 1)] = label;
  }
}
