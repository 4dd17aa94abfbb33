import { IN_PLACE } from "../board/tiling.js";
import type { Graph } from "./graph.js";
import { motionOf, ON_GROUND } from "./plain-steps.js";

/** Follows a given path through a graph, a step at a time. */
export class Walk {
  /** Where it has got to. */
  node = 0;

  constructor(private readonly graph: Graph) {}

  /** Moves `node` on by one step, and returns the key after it. */
  step(direction: number, cell: number, rise: number, before: number): number {
    const { graph } = this;
    const from = this.node >> graph.shift;
    const exits = rise === 0 && from < graph.cells ? graph.levelExits(from) : -1;
    return exits < 0
      ? this.stepAnywhere(direction, cell, rise, before)
      : this.stepPlainly(direction, cell, cell, exits, ON_GROUND, before);
  }

  private stepAnywhere(direction: number, cell: number, rise: number, before: number): number {
    const { graph, node } = this;
    const over = graph.cellOf(node >> graph.shift);
    const level = graph.levelOf(node >> graph.shift);
    const to = graph.idToEnter(cell, level + rise);
    if (to < 0 || !graph.isIntact) return Infinity;
    const exits = direction === IN_PLACE ? -1 : graph.airExits(over, level);
    if (exits >= 0)
      return this.stepPlainly(direction, cell, to, exits, motionOf(level - graph.surfaceLevel(over), rise), before);
    this.node = graph.nodeAfter(node, direction, to);
    return before + graph.keyOf(graph.meet(node, to, direction), before);
  }

  private stepPlainly(
    direction: number,
    cell: number,
    to: number,
    exits: number,
    motion: number,
    before: number,
  ): number {
    const { graph, node } = this;
    if (!(exits & (1 << direction)) || !graph.isExplored(cell)) return Infinity;
    this.node = graph.nodeAfter(node, direction, to);
    return graph.afterPlain(before, motion + graph.shapeOf(direction, node & graph.shift) + graph.exits.marksAt(cell));
  }
}
