import type { Point, Wall } from "../../board/spec.js";

/**
 * A wall or a border, grown by a square that reaches `half` each way: the mover's middle keeps out of that. A creature
 * is one with no length.
 */
export class Segment {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
  readonly length: number;
  /** The unit normal, towards the left hand of someone who looks along it on the map. */
  readonly nx: number;
  readonly ny: number;
  /** How far a square reaches along the normal, for each unit that it reaches along the axes. */
  readonly slant: number;
  /** 1 or −1 for a one-way wall: the side from which it stops a mover. */
  readonly stoppedSide: number;

  /** One that `isGated` can be crossed, but only at its gates. */
  constructor(
    readonly from: Point,
    readonly to: Point,
    readonly half: number,
    readonly isGated = false,
    readonly wall?: Wall,
  ) {
    [this.ax, this.ay] = from;
    [this.bx, this.by] = to;
    this.length = lengthOf(this.bx - this.ax, this.by - this.ay);
    this.nx = this.length ? (this.by - this.ay) / this.length : 1;
    this.ny = this.length ? (this.ax - this.bx) / this.length : 0;
    this.slant = Math.abs(this.nx) + Math.abs(this.ny);
    this.stoppedSide = wall?.blocks ? (wall.blocks === "left" ? 1 : -1) : 0;
  }

  holds(x: number, y: number, half = this.half): boolean {
    const { ax, ay, bx, by } = this;
    if (x <= Math.min(ax, bx) - half || x >= Math.max(ax, bx) + half) return false;
    if (y <= Math.min(ay, by) - half || y >= Math.max(ay, by) + half) return false;
    return Math.abs(this.offsetOf(x, y)) < half * this.slant;
  }

  /** Two convex shapes meet unless an edge of one of them parts them. */
  isHitBy(x: number, y: number, toX: number, toY: number, half = this.half): boolean {
    const { ax, ay, bx, by } = this;
    if (passesBy(ax - x, ay - y, bx - x, by - y, half, toX - x, toY - y)) return false;
    const before = this.offsetOf(x, y);
    const after = this.offsetOf(toX, toY);
    if (areBeyond(before, after, half * this.slant)) return false;
    if (this.stoppedSide !== 0 && (after - before) * this.stoppedSide >= 0) return false;
    return (
      !areBeyond(x - (ax + bx) / 2, toX - (ax + bx) / 2, half + Math.abs(bx - ax) / 2) &&
      !areBeyond(y - (ay + by) / 2, toY - (ay + by) / 2, half + Math.abs(by - ay) / 2)
    );
  }

  /** How far a point is from its line, along the normal. */
  offsetOf(x: number, y: number): number {
    return (x - this.ax) * this.nx + (y - this.ay) * this.ny;
  }

  /** How far along its line a point lies. */
  alongOf(x: number, y: number): number {
    return (y - this.ay) * this.nx - (x - this.ax) * this.ny;
  }

  pointAt(along: number, offset: number): Point {
    return [this.ax - along * this.ny + offset * this.nx, this.ay + along * this.nx + offset * this.ny];
  }
}

/** Several times as fast as `Math.hypot`. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Whether a line costs less than so many feet, at a rate for each cell. */
export const isWithin = (dx: number, dy: number, feet: number, rate: number): boolean =>
  feet > 0 && rate * rate * (dx * dx + dy * dy) < feet * feet;

const areBeyond = (one: number, other: number, reach: number): boolean =>
  one > 0 ? one >= reach && other >= reach : one <= -reach && other <= -reach;

/** Whether a line from the origin, however long, keeps clear of a segment. Most do. */
export const passesBy = (
  ax: number,
  ay: number,
  bx: number,
  by: number,
  half: number,
  dx: number,
  dy: number,
): boolean => areBeyond(ax * dy - ay * dx, bx * dy - by * dx, half * (Math.abs(dx) + Math.abs(dy)));

/** The shares of a line between which it lies in a box. It misses the box if the first is the larger. */
export function clip([x, y]: Point, [toX, toY]: Point, low: Point, high: Point): [enters: number, leaves: number] {
  let [enters, leaves] = [0, 1];
  for (const [axis, start, change] of [
    [0, x, toX - x],
    [1, y, toY - y],
  ]) {
    if (change === 0 && (start < low[axis] || start > high[axis])) return [1, 0];
    if (change === 0) continue;
    const [one, other] = [(low[axis] - start) / change, (high[axis] - start) / change];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return [enters, leaves];
}

export const partOf = (from: Point, to: Point, share: number): Point =>
  share === 1 ? to : [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** Asks about each unit square that a line passes, in order, until one gives an answer. */
export function findAlong<Answer>(
  x: number,
  y: number,
  toX: number,
  toY: number,
  ask: (column: number, row: number) => Answer | undefined,
): Answer | undefined {
  let column = Math.floor(x);
  let row = Math.floor(y);
  const lastColumn = Math.floor(toX);
  const lastRow = Math.floor(toY);
  const across = Math.abs(toX - x);
  const down = Math.abs(toY - y);
  // Below 0 while the next line between columns comes before the next between rows.
  let lead = (toX > x ? column + 1 - x : x - column) * down - (toY > y ? row + 1 - y : y - row) * across;
  for (;;) {
    const answer = ask(column, row);
    if (answer !== undefined || (column === lastColumn && row === lastRow)) return answer;
    if (row === lastRow || (column !== lastColumn && lead < 0)) {
      column += toX > x ? 1 : -1;
      lead += down;
    } else {
      row += toY > y ? 1 : -1;
      lead -= across;
    }
  }
}
