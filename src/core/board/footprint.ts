import { has, type Creature } from "../creature/creature.js";
import { sideInCells } from "../creature/size.js";
import { touches } from "./geometry.js";
import type { Point, Wall } from "./spec.js";
import type { Offset, Tiling } from "./tiling.js";
import { lengthened, NO_WALL, stops, topOf, type Walls } from "./walls.js";

export type Shaped = Pick<Creature, "size" | "conditions" | "footprint">;

/** The side of the cube that a creature needs to fit: one size less while it squeezes. */
export const fittingSide = (creature: Shaped): number =>
  Math.max(1, sideInCells(creature.size) - Number(has(creature, "squeezing")));

/** A square; or on hexes the roundest shape that is `side` across, starting at its top left cell. */
export function usualOffsets(tiling: Tiling, side: number): Offset[] {
  const offsets: Offset[] = [];
  const half = side >> 1;
  for (let r = 0; r < side; r++) {
    for (let q = 0; q < side; q++) {
      if (!tiling.isHex) offsets.push([q, r]);
      else if (q + r >= half && q + r < half + side) offsets.push([q - half, r]);
    }
  }
  return offsets;
}

/** The cells that a creature covers, as offsets from the cell of its position. */
export class Footprint {
  /** Where its middle is, from the centre of the cell of its position. */
  readonly middle: Point;
  /** How many cells it reaches from that cell. */
  readonly radius: number;
  /** By direction: its cells whose neighbour that way is not one of its own. */
  readonly leading: readonly (readonly Offset[])[];
  /** Each pair of its cells that share a side, as one of them and the direction to the other. */
  readonly joints: readonly (readonly [Offset, direction: number])[];
  private readonly vectors: readonly Point[];
  /** How far those reach along each axis, and a hair more. */
  private readonly lowest: readonly number[];
  private readonly highest: readonly number[];

  constructor(
    private readonly tiling: Tiling,
    readonly offsets: readonly Offset[],
    readonly side: number,
  ) {
    const covers = ([q, r]: Offset, step: Offset): boolean =>
      offsets.some((other) => other[0] === q + step[0] && other[1] === r + step[1]);
    const mean = (axis: number): number => offsets.reduce((sum, offset) => sum + offset[axis], 0) / offsets.length;
    this.middle = tiling.vector([mean(0), mean(1)]);
    this.vectors = [...offsets.map((offset) => tiling.vector(offset)), this.middle];
    this.lowest = [0, 1].map((axis) => Math.min(...this.vectors.map((vector) => vector[axis])) - 1e-9);
    this.highest = [0, 1].map((axis) => Math.max(...this.vectors.map((vector) => vector[axis])) + 1e-9);
    this.radius = Math.max(
      ...offsets.map(([q, r]) => Math.max(Math.abs(q), Math.abs(r), tiling.isHex ? Math.abs(q + r) : 0)),
    );
    this.leading = tiling.steps.map((step) => offsets.filter((offset) => !covers(offset, step)));
    this.joints = tiling.steps
      .slice(0, tiling.steps.length / 2)
      .flatMap((step, direction) =>
        offsets
          .filter((offset) => !tiling.isDiagonal(direction) && covers(offset, step))
          .map((offset) => [offset, direction] as const),
      );
  }

  /** The centres of its cells, and last its middle, when the cell of its position has its centre here. */
  pointsAt([x, y]: Point): Point[] {
    return this.vectors.map((vector) => [x + vector[0], y + vector[1]]);
  }

  /**
   * The top of the highest wall in the way of a straight move, leaving out those that it already overlaps. It tests
   * geometry, which is for gridless boards, and for a creature that was put down across a wall. Walls
   * count as `margin` longer at each end.
   */
  barrier(walls: Walls, from: Point, to: Point, margin = 0): number {
    const { lowest, highest } = this;
    const near = walls.near({
      left: Math.min(from[0], to[0]) + lowest[0],
      top: Math.min(from[1], to[1]) + lowest[1],
      right: Math.max(from[0], to[0]) + highest[0],
      bottom: Math.max(from[1], to[1]) + highest[1],
    });
    let top = NO_WALL;
    for (const wall of near) if (topOf(wall) > top && this.isStoppedBy(wall, from, to, margin)) top = topOf(wall);
    return top;
  }

  /** The same test for one wall, whatever its top. */
  isStoppedBy(given: Wall, from: Point, to: Point, margin: number): boolean {
    const isApart = (axis: number): boolean =>
      Math.min(given.from[axis], given.to[axis]) - margin > Math.max(from[axis], to[axis]) + this.highest[axis] ||
      Math.max(given.from[axis], given.to[axis]) + margin < Math.min(from[axis], to[axis]) + this.lowest[axis];
    if (isApart(0) || isApart(1)) return false;
    const wall = margin ? lengthened(given, margin) : given;
    if (this.offsets.length === 1) return stops(wall, from, to);
    const parts = (at: Point): boolean =>
      !wall.blocks && this.jointsAt(at).some(([a, b]) => touches(wall.from, wall.to, a, b));
    const ends = this.pointsAt(to);
    return !parts(from) && (this.pointsAt(from).some((start, index) => stops(wall, start, ends[index])) || parts(to));
  }

  /** The lines between the centres of its cells that share a side. */
  jointsAt([x, y]: Point): Point[][] {
    return this.joints.map(([[q, r], direction]) => {
      const step = this.tiling.steps[direction];
      const ends = [this.tiling.vector([q, r]), this.tiling.vector([q + step[0], r + step[1]])];
      return ends.map((end): Point => [x + end[0], y + end[1]]);
    });
  }
}
