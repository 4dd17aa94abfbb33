import type { FullPosition } from "../creature/creature.js";
import type { Graph } from "./graph.js";
import { costOfKey } from "./keys.js";
import { StraightLine } from "./straight-line.js";
import { Trail } from "./trail.js";
import { Walk } from "./walk.js";
import { LENGTH } from "./workspace.js";

export interface Found {
  readonly path: FullPosition[];
  /** In feet. */
  readonly cost: number;
  readonly key: number;
  readonly approximate: boolean;
}

// No reading pauses, so all can share it.
const trail = new Trail();

/** Reads paths out of a graph: straight lines, and those of a search's tree. */
export class Paths {
  /** The key of the last line that `lineTo` gave. */
  key = 0;
  readonly walk: Walk;
  private readonly line: StraightLine;

  constructor(private readonly graph: Graph) {
    this.walk = new Walk(graph);
    this.line = new StraightLine(graph, this.walk);
  }

  found(path: FullPosition[], key: number): Found {
    return { path, cost: costOfKey(key) * this.graph.board.cellSize, key, approximate: false };
  }

  /** The tree's path to a node. One that was aimed at its goal has not tried every way, and `maySwerve` for nothing. */
  pathTo(goal: number, maySwerve: boolean): FullPosition[] {
    const steps = trail.follow(this.graph, goal);
    if (maySwerve && this.isLongerThanLine(goal)) trail.straighten(this.graph, this.walk, steps);
    return this.positions(trail.nodes, steps);
  }

  /** Takes the swerves out of the tree's way to a node, which has none as far as `proved`. */
  straightenTree(goal: number, proved: number): void {
    const { graph } = this;
    const steps = trail.follow(graph, goal);
    const { nodes, keys } = trail;
    if (!trail.straighten(graph, this.walk, steps, nodes.indexOf(proved))) return;
    for (let step = 1; step <= steps; step++) {
      const isShortest = graph.isClosed(nodes[step]) && (graph.tables.stamps[nodes[step]] & LENGTH) < LENGTH;
      if (!isShortest) graph.close(nodes[step], nodes[step - 1], keys[step], LENGTH);
    }
  }

  /** The straight line from the start to a spot, if its key is at most `most` and its length at least `shortest`. */
  lineTo(spot: number, most: number, shortest = 0): FullPosition[] | undefined {
    const { line } = this;
    line.aimAt(spot);
    if (line.length < shortest) return undefined;
    const nodes = trail.reserve(line.steps);
    this.key = line.follow(nodes, most);
    return this.key < Infinity ? this.positions(nodes, line.steps) : undefined;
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

  /** On squares, a path that is no longer than the straight line never turns back along an axis. */
  private isLongerThanLine(node: number): boolean {
    const { graph, line } = this;
    if (graph.tiling.isHex) return true;
    line.aimAt(node >> graph.shift);
    return (graph.tables.stamps[node] & LENGTH) !== line.length;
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
