import { partWay } from "../board/tiling.js";
import type { FullPosition } from "../creature/creature.js";
import type { Graph } from "./graph.js";
import { Trail } from "./trail.js";
import { Walk } from "./walk.js";
import { LENGTH_UNIT } from "./workspace.js";

// No reading pauses, so all can share it.
const trail = new Trail();

/** Reads paths out of a graph: straight lines, and those of a search's tree. */
export class Paths {
  /** The key of the last line that `lineTo` gave. */
  key = 0;
  private readonly walk: Walk;

  constructor(private readonly graph: Graph) {
    this.walk = new Walk(graph);
  }

  /** The tree's path to a node. One that was aimed at its goal has not tried every way, and `maySwerve` for nothing. */
  pathTo(goal: number, maySwerve: boolean): FullPosition[] {
    const { graph } = this;
    const { parents } = graph.tables;
    let steps = 0;
    for (let node = goal; node !== graph.startNode; node = parents[node]) steps++;
    const nodes = trail.reserve(steps);
    for (let node = goal, step = steps; step >= 0; node = parents[node], step--) nodes[step] = node;
    if (maySwerve) trail.straighten(graph, this.walk, steps);
    return this.positions(nodes, steps);
  }

  /**
   * The straight line from the start to a spot, if its key is at most `most`. No way that is so cheap is shorter than
   * `shortest`, a stamp's length.
   */
  lineTo(spot: number, most: number, shortest = 0): FullPosition[] | undefined {
    const { graph } = this;
    const { tiling } = graph;
    const end = graph.cellOf(spot);
    const endRow = (end / tiling.columns) | 0;
    const endColumn = end - endRow * tiling.columns;
    const endLevel = graph.levelOf(spot);
    const { column, row, level } = graph.spec.start;
    const across = tiling.distance(column, row, endColumn, endRow);
    const height = Math.abs(endLevel - level);
    const length = (tiling.isHex ? across : Math.abs(endColumn - column) + Math.abs(endRow - row)) + height;
    return length * LENGTH_UNIT < shortest
      ? undefined
      : this.walkLine(endColumn, endRow, endLevel, Math.max(across, height), most);
  }

  private walkLine(
    endColumn: number,
    endRow: number,
    endLevel: number,
    steps: number,
    most: number,
  ): FullPosition[] | undefined {
    const { graph, walk } = this;
    const { tiling } = graph;
    const { start } = graph.spec;
    let { column, row, level } = start;
    const least = endLevel === level ? graph.keys.floors.straight : graph.keys.floors.any;
    const nodes = trail.reserve(steps);
    let key = 0;
    walk.node = graph.startNode;
    for (let step = 1; step <= steps; step++) {
      const hex = tiling.isHex ? tiling.along(start.column, start.row, endColumn, endRow, step, steps) : undefined;
      const toColumn = hex === undefined ? partWay(start.column, endColumn, step, steps) : hex[0];
      const toRow = hex === undefined ? partWay(start.row, endRow, step, steps) : hex[1];
      const toLevel = level === endLevel ? level : partWay(start.level, endLevel, step, steps);
      key = walk.step(
        tiling.direction(column, row, toColumn, toRow),
        tiling.indexOf(toColumn, toRow),
        toLevel - level,
        key,
      );
      if (key + (steps - step) * least > most) return undefined;
      nodes[step] = walk.node;
      column = toColumn;
      row = toRow;
      level = toLevel;
    }
    this.key = key;
    return this.positions(nodes, steps);
  }

  /** The key of a path that another graph gave, or `Infinity`. */
  keyOf(path: readonly FullPosition[]): number {
    const { graph, walk } = this;
    const { tiling, board } = graph;
    let { column, row, level } = graph.spec.start;
    let key = 0;
    walk.node = graph.startNode;
    for (let step = 0; step < path.length && key < Infinity; step++) {
      const to = path[step];
      const rise = board.levelOf(to[2]) - level;
      key = walk.step(tiling.direction(column, row, to[0], to[1]), tiling.indexOf(to[0], to[1]), rise, key);
      column = to[0];
      row = to[1];
      level += rise;
    }
    return key;
  }

  private positions(nodes: Int32Array, steps: number): FullPosition[] {
    const { graph } = this;
    const { shift, cellsAtZero } = graph;
    const { columns } = graph.tiling;
    const positions = new Array<FullPosition>(steps);
    for (let step = 0; step < steps; step++) {
      const spot = nodes[step + 1] >> shift;
      const row = (spot / columns) | 0;
      positions[step] = spot < cellsAtZero ? [spot - row * columns, row, 0] : graph.positionOf(spot);
    }
    return positions;
  }
}
