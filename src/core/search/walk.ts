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
    const { graph, node } = this;
    const from = node >> graph.shift;
    const exits = rise === 0 && from < graph.cells ? graph.levelExits(from) : -1;
    const to = exits >= 0 ? cell : graph.idToEnter(cell, graph.levelOf(from) + rise);
    if (to < 0 || (exits < 0 && !graph.isIntact)) return Infinity;
    this.node = graph.strides.nodeAfter(node, direction, to);
    return exits >= 0
      ? this.plainly(node, direction, cell, exits, ON_GROUND, before)
      : this.between(node, direction, to, before);
  }

  /** The key after a step from a node to a spot. */
  between(node: number, direction: number, to: number, before: number): number {
    const { graph } = this;
    const from = node >> graph.shift;
    const over = graph.cellOf(from);
    const level = graph.levelOf(from);
    const motion = motionOf(level - graph.surfaceLevel(over), graph.levelOf(to) - level);
    const exits = motion === ON_GROUND ? graph.levelExits(over) : graph.airExits(over, level);
    return exits >= 0 && direction !== IN_PLACE
      ? this.plainly(node, direction, graph.cellOf(to), exits, motion, before)
      : before + graph.keyOf(graph.meet(node, to, direction), before);
  }

  private plainly(
    node: number,
    direction: number,
    cell: number,
    exits: number,
    motion: number,
    before: number,
  ): number {
    const { graph } = this;
    if (!(exits & (1 << direction)) || !graph.isExplored(cell)) return Infinity;
    return graph.afterPlain(before, motion, node, direction, cell);
  }
}
