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
    const { graph } = this;
    const isLong = this.node & graph.shift;
    const from = this.node >> graph.shift;
    const exits = rise !== 0 || from >= graph.cells ? -1 : graph.groundExits(from);
    if (exits < 0) return this.stepOffGround(direction, cell, rise, before);
    if (!(exits & (1 << direction)) || !graph.isExplored(cell)) return Infinity;
    this.node = (cell << graph.shift) + graph.flip(isLong, direction);
    return graph.afterPlain(before, graph.shapeOf(direction, isLong) + graph.exits.marksAt(cell));
  }

  private stepOffGround(direction: number, cell: number, rise: number, before: number): number {
    const { graph } = this;
    const isLong = this.node & graph.shift;
    const from = this.node >> graph.shift;
    const level = graph.levelOf(from);
    const to = graph.idToEnter(cell, level + rise);
    if (to < 0 || !graph.isIntact) return Infinity;
    this.node = (to << graph.shift) + graph.flip(isLong, direction);
    const over = graph.cellOf(from);
    const exits = direction === IN_PLACE ? -1 : graph.airExits(over, level);
    if (exits < 0)
      return before + graph.keyOf(graph.meet(graph.placeOf(from), graph.placeOf(to), direction, isLong), before);
    if (!(exits & (1 << direction)) || !graph.isExplored(cell)) return Infinity;
    const motion = motionOf(level - graph.surfaceLevel(over), rise);
    return graph.afterPlain(before, motion + graph.shapeOf(direction, isLong) + graph.exits.marksAt(cell));
  }
}
