import { IN_PLACE } from "../board/tiling.js";
import type { Graph } from "./graph.js";
import { motionOf } from "./plain-steps.js";

/** Follows a given path through a graph, a step at a time. */
export class Walk {
  /** Where it has got to. */
  node = 0;

  constructor(private readonly graph: Graph) {}

  /** Moves `node` on by one step, and returns the key after it. */
  step(direction: number, cell: number, rise: number, before: number): number {
    const { graph, node } = this;
    const isLong = node & graph.shift;
    const from = node >> graph.shift;
    const onGround = rise === 0 && from < graph.cells ? graph.levelExits(from) : -1;
    const level = graph.levelOf(from);
    const to = onGround >= 0 ? cell : graph.idToEnter(cell, level + rise);
    if (to < 0 || (onGround < 0 && !graph.isIntact)) return Infinity;
    this.node = (to << graph.shift) + graph.flip(isLong, direction);
    const over = graph.cellOf(from);
    const exits = onGround >= 0 || direction === IN_PLACE ? onGround : graph.airExits(over, level);
    if (exits < 0) return before + graph.keyOf(graph.meet(node, to, direction), before);
    if (!(exits & (1 << direction)) || !graph.isExplored(cell)) return Infinity;
    const motion = motionOf(level - graph.surfaceLevel(over), rise);
    return graph.afterPlain(before, motion + graph.shapeOf(direction, isLong) + graph.exits.marksAt(cell));
  }
}
