import type { Bucket, Chart } from "./chart.js";
import { QUARTERS, type Node, type View } from "./nodes.js";
import { lengthOf } from "./segment.js";

const HAIR = 1e-9;

/** A direction within a quarter as a number that grows with its angle, from 0 along x to 1 along y. */
const angleOf = (x: number, y: number): number => y / (x + y);

/** The directions that nothing hides yet, as the starts and ends of their runs, in order. */
class Gaps {
  readonly ends = [-HAIR, 1 + HAIR];

  overlap(low: number, high: number): boolean {
    const { ends } = this;
    for (let index = 0; index < ends.length && ends[index] <= high; index += 2) if (ends[index + 1] >= low) return true;
    return false;
  }

  /** Hides what lies behind the line between two points, which need not be in the quarter. */
  hideBehind(x: number, y: number, toX: number, toY: number): void {
    const turn = x * toY - y * toX;
    if (turn < -HAIR) return this.hideBehind(toX, toY, x, y);
    if (turn <= HAIR) return;
    const low = x >= 0 && y >= 0 ? angleOf(x, y) : y < 0 && toY >= 0 ? -1 : 2;
    const high = toX >= 0 && toY >= 0 ? angleOf(toX, toY) : toX < 0 && x >= 0 ? 2 : -1;
    if (low < high) this.hide(low - HAIR, high + HAIR);
  }

  private hide(low: number, high: number): void {
    const { ends } = this;
    let first = 0;
    while (first < ends.length && ends[first] < low) first++;
    let last = first;
    while (last < ends.length && ends[last] <= high) last++;
    // An odd number of ends before a point puts it within a run.
    if (first & last & 1) ends.splice(first, last - first, low, high);
    else if ((first | last) & 1) ends.splice(first, last - first, first & 1 ? low : high);
    else if (last > first) ends.splice(first, last - first);
  }
}

/**
 * The nodes that a way can go straight to from a node, within one quarter. It looks through the buckets from near to
 * far until all is hidden, so its work depends on what is in sight and not on the size of the board. It gives up once the
 * chart's effort is past `most`, and gets further the next time.
 */
export function viewFrom(chart: Chart, from: Node, quarter: number, most: number): View | undefined {
  const [signX, signY] = QUARTERS[quarter];
  const { x, y } = from;
  const [column, row] = [chart.bucketOf(x), chart.bucketOf(y)];
  const lastAcross = signX > 0 ? chart.columns - 1 - column : column;
  const lastDown = signY > 0 ? chart.rows - 1 - row : row;
  // How far the first bucket's far sides are.
  const firstX = (chart.startOf(column + Number(signX > 0)) - x) * signX + HAIR;
  const firstY = (chart.startOf(row + Number(signY > 0)) - y) * signY + HAIR;
  const isTight = chart.isTight(x, y);
  const { side } = chart;
  const gaps = new Gaps();
  const nodes: Node[] = [];
  const figures: number[] = [];
  const seen: Bucket[] = [];
  const buckets: number[] = [];
  let [mostAcross, mostDown] = [0, 0];

  // A line out from the node meets the buckets in the order of `across + down`.
  for (let ring = 0; ring === 0 || seen.length > 0; ring++) {
    for (const { hiding, ends } of seen) {
      for (let index = 0; index < hiding.length; index++) {
        if (isTight && hiding[index].holds(x, y)) continue;
        const at = 4 * index;
        gaps.hideBehind(
          (ends[at] - x) * signX,
          (ends[at + 1] - y) * signY,
          (ends[at + 2] - x) * signX,
          (ends[at + 3] - y) * signY,
        );
      }
    }
    seen.length = 0;
    for (let down = Math.max(0, ring - lastAcross); down <= Math.min(ring, lastDown); down++) {
      const across = ring - down;
      const farX = firstX + across * side;
      const farY = firstY + down * side;
      if (!gaps.overlap(angleOf(farX, Math.max(0, farY - side)), angleOf(Math.max(0, farX - side), farY))) continue;
      if (chart.effort > most) return undefined;
      seen.push(chart.bucketAt(column + across * signX, row + down * signY));
      buckets.push((row + down * signY) * chart.columns + column + across * signX);
      mostAcross = Math.max(mostAcross, across);
      mostDown = Math.max(mostDown, down);
      for (const node of chart.nodesAt(column + across * signX, row + down * signY)) {
        const dx = node.x - x;
        const dy = node.y - y;
        if (dx * signX < -HAIR || dy * signY < -HAIR || (dx === 0 && dy === 0) || !(isTight || node.isGrazedBy(dx, dy)))
          continue;
        const angle = angleOf(Math.abs(dx), Math.abs(dy));
        if (!gaps.overlap(angle, angle) || chart.blockerOf(x, y, node.x, node.y)) continue;
        nodes.push(node);
        figures.push(dx, dy, lengthOf(dx, dy), node.id);
      }
    }
  }
  const [farColumn, farRow] = [column + mostAcross * signX, row + mostDown * signY];
  const box = {
    left: Math.min(column, farColumn),
    top: Math.min(row, farRow),
    right: Math.max(column, farColumn),
    bottom: Math.max(row, farRow),
  };
  return { nodes, figures, buckets, box };
}
