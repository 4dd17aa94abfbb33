import { clearBox, grow, intersect, scanAlong, type Box } from "./geometry.js";
import type { Point, Wall } from "./spec.js";
import type { Tiling } from "./tiling.js";
import { NO_WALL, stops, topOf, type Walls } from "./walls.js";

const BLOCK_SIDE = 8;

/**
 * The walls, baked for one point of every cell: which of its lines to the same point of a neighbour they stop. The
 * point is the centre, moved by `shift` for the middle of a big creature.
 */
export class Lattice {
  /** For each cell, a bit for each direction that a wall without a top stops; then eight more for walls with one. */
  readonly stopped: Uint16Array;
  private readonly tops = new Map<number, number>();
  private readonly bakedBlocks: Set<number> | undefined;
  private readonly vectors: readonly Point[];

  constructor(
    private readonly tiling: Tiling,
    private readonly walls: Walls,
    private readonly shift: Point,
  ) {
    this.stopped = new Uint16Array(tiling.columns * tiling.rows);
    this.vectors = tiling.steps.map((step) => tiling.vector(step));
    this.bakedBlocks = shift[0] || shift[1] ? new Set() : undefined;
    for (const wall of this.bakedBlocks ? [] : walls.all) this.bakeWall(wall, tiling.bounds);
  }

  /** A shifted lattice is first needed in the middle of a drag, so it bakes only the blocks of cells that this names. */
  bakeAround(cell: number): void {
    const { bakedBlocks, tiling } = this;
    const left = (cell % tiling.columns) & -BLOCK_SIDE;
    const top = Math.floor(cell / tiling.columns) & -BLOCK_SIDE;
    if (!bakedBlocks || bakedBlocks.has(top * tiling.columns + left)) return;
    bakedBlocks.add(top * tiling.columns + left);
    this.bake({ left, top, right: left + BLOCK_SIDE - 1, bottom: top + BLOCK_SIDE - 1 });
  }

  /** The top of the highest wall on one line. */
  barrier(cell: number, direction: number): number {
    const bits = this.stopped[cell] >> direction;
    if (bits & 1) return Infinity;
    return bits & 0x100 ? (this.tops.get(cell * 8 + direction) ?? NO_WALL) : NO_WALL;
  }

  /** Bakes again the lines that can reach into the box. */
  rebake(changed: Box): void {
    this.bake(grow(changed, this.margin));
  }

  private get margin(): number {
    return 2 + Math.ceil(Math.max(...this.shift.map(Math.abs)));
  }

  private bake(cells: Box): void {
    const box = intersect(cells, this.tiling.bounds);
    clearBox(this.stopped, this.tiling.columns, box);
    for (const wall of this.walls.near(grow(box, this.margin))) this.bakeWall(wall, box);
  }

  private bakeWall(wall: Wall, box: Box): void {
    const { tiling, shift, stopped, vectors } = this;
    const everyWay = (1 << vectors.length) - 1;
    const unshift = ([x, y]: Point): Point => [x - shift[0], y - shift[1]];
    scanAlong(unshift(wall.from), unshift(wall.to), tiling.isHex ? 1.5 : 1, box, (column, row) => {
      const cell = row * tiling.columns + column;
      if ((stopped[cell] & everyWay) === everyWay) return;
      const centre = tiling.centreOf(column, row);
      const from: Point = [centre[0] + shift[0], centre[1] + shift[1]];
      for (let direction = 0; direction < vectors.length; direction++) {
        if (stopped[cell] & (1 << direction)) continue;
        if (!stops(wall, from, [from[0] + vectors[direction][0], from[1] + vectors[direction][1]])) continue;
        if (wall.top !== undefined)
          this.tops.set(cell * 8 + direction, Math.max(topOf(wall), this.barrier(cell, direction)));
        stopped[cell] |= (wall.top === undefined ? 1 : 0x100) << direction;
      }
    });
  }
}
