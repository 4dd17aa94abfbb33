import { boxAround, intersect, nearnessTo, scanAlong, sideOf, touches, type Box } from "./geometry.js";
import type { Point, Wall } from "./spec.js";

const BUCKET_SIDE = 8;
/** A wall longer than this would fill too many buckets, so it has one that every question looks in. */
const LONGEST_SORTED = 128;
const EVERYWHERE = -1;

/** The top of a wall that is not there: every elevation clears it. */
export const NO_WALL = -Infinity;

export const topOf = (wall: Wall): number => wall.top ?? Infinity;

export function lengthened(wall: Wall, margin: number): Wall {
  const { from, to } = wall;
  const share = margin / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  const [x, y] = [(to[0] - from[0]) * share, (to[1] - from[1]) * share];
  return { from: [from[0] - x, from[1] - y], to: [to[0] + x, to[1] + y], top: wall.top, blocks: wall.blocks };
}

export const isOnBlockedSide = (wall: Wall, point: Point): boolean =>
  sideOf(wall.from, wall.to, point) === (wall.blocks === "left" ? 1 : -1);

/** Whether a wall stops a point that moves along a line. One that the point is already on does not. */
export function stops(wall: Wall, from: Point, to: Point): boolean {
  if (!touches(wall.from, wall.to, from, to)) return false;
  if (wall.blocks) return isOnBlockedSide(wall, from);
  return !touches(wall.from, wall.to, from, from);
}

/** The walls that stand on a board, kept in buckets so that a question costs only what is near. */
export class Walls {
  /** The highest top that any wall has had. `NO_WALL` while none has a top. */
  highestTop = NO_WALL;
  oneWayCount = 0;
  readonly all = new Set<Wall>();
  private readonly buckets = new Map<number, Set<Wall>>();
  private readonly bucketBounds: Box;

  constructor(bounds: Box) {
    this.bucketBounds = this.bucketsOf(bounds);
  }

  add(wall: Wall): void {
    this.all.add(wall);
    this.highestTop = Math.max(this.highestTop, wall.top ?? NO_WALL);
    if (wall.blocks) this.oneWayCount++;
    this.forEachBucket(wall, (key) => this.buckets.set(key, (this.buckets.get(key) ?? new Set<Wall>()).add(wall)));
  }

  remove(wall: Wall): void {
    if (this.all.delete(wall) && wall.blocks) this.oneWayCount--;
    this.forEachBucket(wall, (key) => this.buckets.get(key)?.delete(wall));
  }

  /** Every wall that enters the box, and some that only come near. */
  near(box: Box): ReadonlySet<Wall> {
    const { left, top, right, bottom } = intersect(this.bucketsOf(box), this.bucketBounds);
    const everywhere = this.buckets.get(EVERYWHERE);
    const only =
      left === right && top === bottom && !everywhere?.size ? this.buckets.get(this.keyOf(left, top)) : undefined;
    if (only) return only;
    const found = new Set(everywhere);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (const wall of this.buckets.get(this.keyOf(column, row)) ?? []) found.add(wall);
      }
    }
    return found;
  }

  /** Every wall that comes within `margin` of a line along both axes, and some that are only near. */
  along(from: Point, to: Point, margin = 0): Wall[] {
    if (!this.all.size) return [];
    const isNear = nearnessTo(from, to, margin);
    const found = new Set<Wall>();
    const lookIn = (key: number): void => {
      for (const wall of this.buckets.get(key) ?? []) if (isNear(wall.from, wall.to)) found.add(wall);
    };
    lookIn(EVERYWHERE);
    this.scanBuckets(from, to, margin, lookIn);
    return [...found];
  }

  /** Whether a wall parts two points at an elevation. */
  cutOff(from: Point, to: Point, elevation: number, counts: (wall: Wall) => boolean = () => true): boolean {
    for (const wall of this.near(boxAround([from, to]))) {
      if (elevation < topOf(wall) && counts(wall) && stops(wall, from, to)) return true;
    }
    return false;
  }

  private keyOf(column: number, row: number): number {
    return row * (this.bucketBounds.right + 1) + column;
  }

  private bucketsOf({ left, top, right, bottom }: Box): Box {
    const shrink = (cell: number): number => Math.floor(cell / BUCKET_SIDE);
    return { left: shrink(left), top: shrink(top), right: shrink(right), bottom: shrink(bottom) };
  }

  private forEachBucket({ from, to }: Wall, visit: (key: number) => void): void {
    if (Math.hypot(to[0] - from[0], to[1] - from[1]) > LONGEST_SORTED) visit(EVERYWHERE);
    else this.scanBuckets(from, to, 0, visit);
  }

  private scanBuckets(from: Point, to: Point, margin: number, visit: (key: number) => void): void {
    const shrink = ([x, y]: Point): Point => [x / BUCKET_SIDE, y / BUCKET_SIDE];
    // Shifted hexes stick out of the board by half a cell, and so do the walls that matter to them.
    const reach = 0.5 + Math.max(1, margin) / BUCKET_SIDE;
    scanAlong(shrink(from), shrink(to), reach, this.bucketBounds, (column, row) => visit(this.keyOf(column, row)));
  }
}
