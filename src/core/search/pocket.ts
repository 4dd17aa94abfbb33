import { IN_PLACE } from "../board/tiling.js";
import type { Graph } from "./graph.js";

const MOST_SPOTS = 120;
const SPOTS_A_SLICE = 12;

/**
 * Whether only a few spots lead to a goal, and a search has met none of them. Unlike a flood of the cells, this knows of
 * creatures and cliffs.
 */
export function* isShutIn(graph: Graph, goal: number): Generator<void, boolean> {
  const { tiling, shift, tables, generation } = graph;
  const spots = new Set([goal]);
  let count = 0;
  for (const spot of spots) {
    if (count++ % SPOTS_A_SLICE === 0) yield;
    const isMet = Math.max(tables.stamps[spot << shift], tables.stamps[(spot << shift) + shift]) >= generation;
    if (isMet || spots.size > MOST_SPOTS || !graph.isIntact) return false;
    const [cell, level] = [graph.cellOf(spot), graph.levelOf(spot)];
    for (let rest = tiling.directionsInside(cell) | (1 << IN_PLACE); rest !== 0; rest &= rest - 1) {
      const direction = 31 - Math.clz32(rest & -rest);
      const back = direction === IN_PLACE ? IN_PLACE : tiling.opposite(direction);
      for (let rise = -1; rise <= 1; rise++) {
        const from = graph.idToEnter(cell + tiling.cellSteps[tiling.laneAt(cell) + direction], level - rise);
        const meets = from < 0 || spots.has(from) ? -1 : graph.meet(from << shift, spot, back);
        if (meets >= 0 && graph.keys.keyFor(meets) < Infinity) spots.add(from);
      }
    }
  }
  return true;
}
