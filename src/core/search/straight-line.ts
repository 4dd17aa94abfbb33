import { marksOf, PLAIN } from "../board/exits.js";
import { partWay } from "../board/tiling.js";
import type { Graph } from "./graph.js";
import type { Walk } from "./walk.js";
import { LENGTH_UNIT } from "./workspace.js";

/** The straight line from a graph's start to a spot. */
export class StraightLine {
  steps = 0;
  /** Its length, as a stamp counts it. */
  length = 0;
  private column = 0;
  private row = 0;
  private level = 0;

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
  ) {}

  aimAt(spot: number): void {
    const { graph } = this;
    const { tiling } = graph;
    const { start } = graph.spec;
    const cell = graph.cellOf(spot);
    const row = (this.row = (cell / tiling.columns) | 0);
    const column = (this.column = cell - row * tiling.columns);
    const height = Math.abs((this.level = graph.levelOf(spot)) - start.level);
    const across = tiling.distance(start.column, start.row, column, row);
    const alongAxes = tiling.isHex ? across : Math.abs(column - start.column) + Math.abs(row - start.row);
    this.steps = Math.max(across, height);
    this.length = (alongAxes + height) * LENGTH_UNIT;
  }

  /** Most lines cross dear ground, which shows without walking them. */
  private isPlainlyDearer(most: number): boolean {
    const { graph, steps, column, row } = this;
    const { tolls, floors, isChoosy, likesCompany } = graph.keys;
    const { start, space } = graph.spec;
    if (graph.tiling.isHex || this.level !== start.level || isChoosy || likesCompany || !space.fit.isSingle)
      return false;
    const { columns } = graph.tiling;
    const { words } = graph.exits;
    let spare = most - steps * floors.straight;
    for (let step = 1; step <= steps && spare >= 0; step++) {
      const word = words[partWay(start.row, row, step, steps) * columns + partWay(start.column, column, step, steps)];
      if (word & PLAIN) spare -= tolls[marksOf(word)];
    }
    return spare < 0;
  }

  /** Its key, or `Infinity` if that is more than `most`. It puts the node of each step into `nodes`. */
  follow(nodes: Int32Array, most: number): number {
    const { graph, walk, steps } = this;
    const { tiling } = graph;
    const { start } = graph.spec;
    let { column, row, level } = start;
    const least = this.level === level ? graph.keys.floors.straight : graph.keys.floors.any;
    let key = 0;
    if (this.isPlainlyDearer(most)) return Infinity;
    walk.node = graph.startNode;
    for (let step = 1; step <= steps; step++) {
      const hex = tiling.isHex ? tiling.along(start.column, start.row, this.column, this.row, step, steps) : undefined;
      const toColumn = hex === undefined ? partWay(start.column, this.column, step, steps) : hex[0];
      const toRow = hex === undefined ? partWay(start.row, this.row, step, steps) : hex[1];
      const toLevel = level === this.level ? level : partWay(start.level, this.level, step, steps);
      const direction = tiling.direction(column, row, toColumn, toRow);
      key = walk.step(direction, tiling.indexOf(toColumn, toRow), toLevel - level, key);
      if (key + (steps - step) * least > most) return Infinity;
      nodes[step] = walk.node;
      column = toColumn;
      row = toRow;
      level = toLevel;
    }
    return key;
  }
}
