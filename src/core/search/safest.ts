import FlatQueue from "flatqueue";
import type { Place } from "../board/space.js";
import { IN_PLACE } from "../board/tiling.js";
import type { FullPosition } from "../creature/creature.js";
import { harmOfStep } from "../movement/harm.js";
import type { Band } from "./band.js";
import { Graph, type GraphSpec, type Use } from "./graph.js";
import { type Found, Paths } from "./paths.js";
import { LENGTH_UNIT } from "./workspace.js";

const USE: Use = { purpose: "safest route", mostRaised: 100_000, highestAloft: Infinity };
const LABELS_A_SLICE = 400;

/** One way to a node. A node may have several, each more harmful and cheaper than the last. */
interface Label {
  readonly node: number;
  readonly harm: number;
  readonly key: number;
  /** As a stamp counts it: of two ways that are equal, the shorter has fewer swerves. */
  readonly length: number;
  readonly parent: Label | undefined;
}

/** The ways that wait with one amount of harm. */
interface Stage {
  readonly queue: FlatQueue<Label>;
  readonly byNode: Map<number, Label>;
}

/**
 * Finds the least harmful paths from one start, and of those the cheapest. It takes all ways of one harm before any of
 * more, and keeps what it has found for the next goal.
 */
export class Safest {
  private readonly graph: Graph;
  private readonly paths: Paths;
  private readonly stages = new Map<number, Stage>();
  /** The first way taken to each spot, and the key of the last one to each node. */
  private readonly safest = new Map<number, Label>();
  private readonly cheapest = new Map<number, number>();

  /** With `left`, the feet left in each gait, it finds only paths that can be paid for. */
  constructor(
    spec: GraphSpec,
    readonly band: Band,
    left?: readonly number[],
  ) {
    this.graph = new Graph(spec, band, USE, left);
    this.paths = new Paths(this.graph);
    this.offer({ node: this.graph.startNode, harm: 0, key: 0, length: 0, parent: undefined });
  }

  get isIntact(): boolean {
    return this.graph.isIntact;
  }

  /** Undefined if there is no path, or if the search has outgrown its limit. */
  *find(goal: Place): Generator<void, (Found & { readonly harm: number }) | undefined> {
    const label = yield* this.labelOf(goal);
    if (!label) return undefined;
    const path: FullPosition[] = [];
    for (let each = label; each.parent; each = each.parent)
      path.push(this.graph.positionOf(each.node >> this.graph.shift));
    return { ...this.paths.found(path.reverse(), label.key), harm: label.harm };
  }

  *isHarmless(goal: Place): Generator<void, boolean> {
    return (yield* this.labelOf(goal, 0))?.harm === 0;
  }

  private *labelOf(goal: Place, mostHarm = Infinity): Generator<void, Label | undefined> {
    const { graph, stages } = this;
    const spot = graph.idOf(goal);
    graph.tables.isHeld = true;
    try {
      for (let count = 1; spot >= 0 && !this.safest.has(spot) && graph.isIntact; count++) {
        const harm = Math.min(...stages.keys());
        const stage = harm <= mostHarm ? stages.get(harm) : undefined;
        if (!stage) break;
        const label = stage.queue.pop();
        if (!label) stages.delete(harm);
        else if (stage.byNode.get(label.node) === label && !this.isBeaten(label.node, label.key)) this.expand(label);
        if (count % LABELS_A_SLICE === 0) yield;
      }
    } finally {
      graph.tables.isHeld = false;
    }
    return this.safest.get(spot);
  }

  /** A way that is more harmful than one taken before is of use only if it leaves more to spend. */
  private isBeaten(node: number, key: number): boolean {
    const known = this.cheapest.get(node);
    return known !== undefined && (known <= key || !this.graph.left);
  }

  private offer(label: Label): void {
    const stage = this.stages.get(label.harm) ?? { queue: new FlatQueue<Label>(), byNode: new Map<number, Label>() };
    const known = stage.byNode.get(label.node);
    if (known && (known.key - label.key || known.length - label.length) <= 0) return;
    this.stages.set(label.harm, stage);
    stage.byNode.set(label.node, label);
    stage.queue.push(label, label.key);
  }

  private expand(parent: Label): void {
    const { graph } = this;
    const { tiling } = graph;
    const { walk } = this.paths;
    const spot = parent.node >> graph.shift;
    const [from, level] = [graph.cellOf(spot), graph.levelOf(spot)];
    this.cheapest.set(parent.node, parent.key);
    if (!this.safest.has(spot)) this.safest.set(spot, parent);
    for (let rise = level > graph.band.low ? -1 : 0; rise <= (level < graph.band.high ? 1 : 0); rise++) {
      for (let rest = tiling.directionsInside(from) | (rise ? 1 << IN_PLACE : 0); rest !== 0; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        walk.node = parent.node;
        const key = walk.step(direction, from + tiling.cellSteps[tiling.laneAt(from) + direction], rise, parent.key);
        if (key === Infinity || this.isBeaten(walk.node, key)) continue;
        const length = parent.length + Math.abs(rise) * LENGTH_UNIT + graph.strides.lengths[direction];
        this.offer({
          node: walk.node,
          harm: parent.harm + this.harmOf(parent, walk.node >> graph.shift, direction),
          key,
          length,
          parent,
        });
      }
    }
  }

  private harmOf({ node, key }: Label, spot: number, direction: number): number {
    const { graph } = this;
    const { space } = graph.spec;
    if (!space.fit.site(graph.cellOf(spot)).hazards.length) return 0;
    const [from, to] = [graph.placeOf(node >> graph.shift), graph.placeOf(spot)];
    const meets = graph.meet(node, spot, direction);
    const choices = graph.keys.costTable.choices(meets).filter((choice) => graph.canPay(choice, key));
    return from && to ? harmOfStep(space, from, to, choices, graph.spec.harmed).danger : 0;
  }
}
