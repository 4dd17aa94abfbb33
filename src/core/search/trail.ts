import type { Graph } from "./graph.js";
import type { Walk } from "./walk.js";

/** A path while its swerves are taken out: for the start and each step, its node, its key and where it is. */
export class Trail {
  nodes = new Int32Array(0);
  keys = new Float64Array(0);
  private columns = new Int32Array(0);
  private rows = new Int32Array(0);
  private levels = new Int32Array(0);
  /** What a change that is being tried would make of `nodes` and `keys`. */
  private triedNodes = new Int32Array(0);
  private triedKeys = new Float64Array(0);

  /** Makes room for so many steps. What it held is lost. */
  reserve(steps: number): Int32Array {
    if (steps >= this.nodes.length) this.allocate(2 * steps + 64);
    return this.nodes;
  }

  /** Takes on the way to a node in a graph's tree. Returns its number of steps. */
  follow({ tables: { parents }, startNode }: Graph, goal: number): number {
    let steps = 0;
    for (let node = goal; node !== startNode; node = parents[node]) steps++;
    const nodes = this.reserve(steps);
    for (let node = goal, step = steps; step >= 0; node = parents[node], step--) nodes[step] = node;
    return steps;
  }

  /** Cancels each swerve that ends after the step `after`, if the path can do without it. Returns whether any was. */
  straighten(graph: Graph, walk: Walk, steps: number, after = 0): boolean {
    const { nodes, columns, rows, levels } = this;
    for (let step = 0; step <= steps; step++) {
      const spot = nodes[step] >> graph.shift;
      const cell = graph.cellOf(spot);
      const row = (cell / graph.tiling.columns) | 0;
      this.keys[step] = graph.tables.keys[nodes[step]];
      columns[step] = cell - row * graph.tiling.columns;
      rows[step] = row;
      levels[step] = graph.levelOf(spot);
    }
    const cut = (axis: Int32Array): boolean => this.cutSwerves(graph, walk, axis, steps, after);
    let isCut = false;
    while (cut(columns) || cut(rows) || cut(levels)) isCut = true;
    return isCut;
  }

  private allocate(length: number): void {
    [this.keys, this.triedKeys] = [0, 1].map(() => new Float64Array(length));
    [this.nodes, this.triedNodes, this.columns, this.rows, this.levels] = Array.from(
      { length: 5 },
      () => new Int32Array(length),
    );
  }

  /** Tries each place where the path turns back along one axis. Returns whether it took any out. */
  private cutSwerves(graph: Graph, walk: Walk, axis: Int32Array, steps: number, after: number): boolean {
    let isCut = false;
    let out = 0;
    let heading = 0;
    for (let step = 1; step <= steps; step++) {
      const change = axis[step] - axis[step - 1];
      if (!change) continue;
      let cancels = false;
      if (change + heading === 0 && step > after) {
        for (let each = out; each < step; each++) axis[each] += change;
        cancels = this.adopts(graph, walk, out, step);
        for (let each = out; each < step && !cancels; each++) axis[each] -= change;
      }
      isCut ||= cancels;
      heading = cancels ? 0 : change;
      out = step;
    }
    return isCut;
  }

  /** Takes on the changed positions between the steps `out` and `back`, if they cost no more. */
  private adopts({ tiling }: Graph, walk: Walk, out: number, back: number): boolean {
    const { nodes, keys, columns, rows, levels, triedNodes, triedKeys } = this;
    let key = keys[out - 1];
    walk.node = nodes[out - 1];
    for (let step = out; step <= back; step++) {
      const rise = levels[step] - levels[step - 1];
      const across = tiling.distance(columns[step - 1], rows[step - 1], columns[step], rows[step]);
      if (across > 1 || (!across && !rise)) return false;
      const direction = tiling.direction(columns[step - 1], rows[step - 1], columns[step], rows[step]);
      key = walk.step(direction, tiling.indexOf(columns[step], rows[step]), rise, key);
      if (key > keys[back]) return false;
      triedNodes[step] = walk.node;
      triedKeys[step] = key;
    }
    if (walk.node !== nodes[back]) return false;
    for (let step = out; step < back; step++) {
      nodes[step] = triedNodes[step];
      keys[step] = triedKeys[step];
    }
    return true;
  }
}
