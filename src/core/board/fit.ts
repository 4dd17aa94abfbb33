import type { Board } from "./board.js";
import type { Footprint } from "./footprint.js";
import { clearBox, grow, intersect, type Box } from "./geometry.js";
import type { Ground } from "./ground.js";
import type { Lattice } from "./lattice.js";
import { FIRM, OUTSIDE, Site, worse, type Footing } from "./site.js";
import type { Offset, Tiling } from "./tiling.js";
import { NO_WALL } from "./walls.js";

const NO_FACE = -(2 ** 30);
// Above a bit for each direction in which a big creature's step meets a wall:
const STRADDLES = 1 << 8;
const KNOWN = 1 << 9;

/** The board as one footprint finds it, cell by cell. What takes work is kept until the board changes nearby. */
export class Fit {
  readonly isSingle: boolean;
  private readonly tiling: Tiling;
  private readonly centres: Lattice;
  private readonly middles: Lattice;
  private readonly sites: Site[] = [OUTSIDE];
  private readonly siteIdsByGrounds = new Map<string, number>();
  /** In each table 0 means not worked out yet. */
  private siteIds?: Uint32Array;
  private faces?: Uint32Array;
  private walled?: Uint16Array;

  constructor(
    readonly board: Board,
    readonly footprint: Footprint,
  ) {
    this.tiling = board.tiling;
    this.isSingle = footprint.offsets.length === 1;
    this.centres = board.lattice([0, 0]);
    this.middles = board.lattice(footprint.middle);
  }

  forget(changed: Box): void {
    const box = intersect(grow(changed, this.footprint.radius + 3), this.tiling.bounds);
    for (const table of [this.siteIds, this.faces, this.walled]) if (table) clearBox(table, this.tiling.columns, box);
  }

  site(cell: number): Site {
    if (cell < 0) return OUTSIDE;
    if (this.isSingle) return this.board.siteOf(this.board.terrain.groundIds[cell]);
    this.siteIds ??= new Uint32Array(this.board.terrain.groundIds.length);
    return this.sites[(this.siteIds[cell] ||= this.findSite(cell) + 1) - 1];
  }

  /** The top of the highest wall that a step's lines touch, or that would run through the creature after it. */
  barrier(cell: number, direction: number, target: number): number {
    if (this.isSingle) return this.centres.barrier(cell, direction);
    return Math.max(this.topOf(cell, 1 << direction) ?? this.findBarrier(cell, direction), this.straddled(target));
  }

  /** A quick way to know that no step from a cell has a barrier. */
  isUnwalled(cell: number): boolean {
    return this.isSingle ? !this.centres.stopped[cell] : !this.board.walls.all.size;
  }

  /** The top of the highest wall that runs between two of the creature's cells. One-way walls let it through. */
  straddled(cell: number): number {
    return this.isSingle || cell < 0 ? NO_WALL : (this.topOf(cell, STRADDLES) ?? this.findStraddled(cell));
  }

  /** The top of what one of a cell's bits stands for, unless that is a wall and some walls have tops. */
  private topOf(cell: number, bit: number): number | undefined {
    const { walls, columns, rows } = this.board;
    if (!walls.all.size) return NO_WALL;
    this.walled ??= new Uint16Array(columns * rows);
    if (!((this.walled[cell] ||= this.findWalled(cell)) & bit)) return NO_WALL;
    return walls.highestTop === NO_WALL ? Infinity : undefined;
  }

  private findWalled(cell: number): number {
    this.middles.bakeAround(cell);
    const cells = this.footprint.offsets.map((offset) => this.cellAt(cell, offset));
    const bits = cells.reduce(
      (all, each) => all | (each < 0 ? 0 : this.centres.stopped[each]),
      this.middles.stopped[cell],
    );
    return KNOWN | ((bits | (bits >> 8)) & 0xff) | (bits && this.findStraddled(cell) !== NO_WALL ? STRADDLES : 0);
  }

  private findBarrier(cell: number, direction: number): number {
    const tops = this.footprint.offsets.map((offset) => this.lineBarrier(cell, offset, direction));
    return Math.max(this.middles.barrier(cell, direction), ...tops);
  }

  private findStraddled(cell: number): number {
    let top = NO_WALL;
    for (const [[q, r], direction] of this.footprint.joints) {
      const there = this.lineBarrier(cell, [q, r], direction);
      if (there === NO_WALL) continue;
      const step = this.tiling.steps[direction];
      const back = this.lineBarrier(cell, [q + step[0], r + step[1]], this.tiling.opposite(direction));
      top = Math.max(top, Math.min(there, back));
    }
    return top;
  }

  /** The footing of the cells that a step from this cell newly covers. */
  footingAhead(cell: number, direction: number, level: number): Footing {
    const { board } = this;
    return this.cellsAhead(cell, direction).reduce(
      (footing, ahead) => worse(footing, board.siteOf(board.terrain.groundIds[ahead]).footingAt(level)),
      FIRM,
    );
  }

  groundsAhead(cell: number, direction: number): Ground[] {
    const { grounds, groundIds } = this.board.terrain;
    return this.cellsAhead(cell, direction).map((ahead) => grounds[groundIds[ahead]]);
  }

  /** The ground of each cell beside the creature that no wall cuts off. */
  groundsBeside(cell: number): Ground[] {
    const { grounds, groundIds } = this.board.terrain;
    const beside: Ground[] = [];
    for (let direction = 0; direction < this.tiling.steps.length; direction++)
      for (const each of this.cellsAhead(cell, direction, true)) beside.push(grounds[groundIds[each]]);
    return beside;
  }

  /** The highest level at which there is a face to hold: higher ground, or a wall with a top, up to that top. */
  faceLevel(cell: number): number {
    if (this.board.isFlat) return NO_FACE;
    this.faces ??= new Uint32Array(this.board.terrain.groundIds.length);
    return (this.faces[cell] ||= this.findFaceLevel(cell) - NO_FACE + 1) + NO_FACE - 1;
  }

  hasWallBeside(cell: number): boolean {
    return this.footprint.leading.some((offsets, direction) =>
      offsets.some((offset) => this.lineBarrier(cell, offset, direction) === Infinity),
    );
  }

  private findFaceLevel(cell: number): number {
    const { board } = this;
    let level = NO_FACE;
    for (const { sheer, solid, bed } of this.groundsBeside(cell))
      if (!sheer && !solid) level = Math.max(level, board.levelOf(bed) - 1);
    for (let direction = 0; direction < this.tiling.steps.length && board.walls.highestTop > NO_WALL; direction++) {
      for (const offset of this.footprint.offsets) {
        const top = this.lineBarrier(cell, offset, direction);
        if (Number.isFinite(top)) level = Math.max(level, board.levelClearing(top));
      }
    }
    return level;
  }

  private cellsAhead(cell: number, direction: number, skipWalled = false): number[] {
    const step = this.tiling.steps[direction];
    const cells: number[] = [];
    for (const offset of this.footprint.leading[direction]) {
      if (skipWalled && this.lineBarrier(cell, offset, direction) === Infinity) continue;
      const ahead = this.cellAt(cell, [offset[0] + step[0], offset[1] + step[1]]);
      if (ahead >= 0) cells.push(ahead);
    }
    return cells;
  }

  private lineBarrier(cell: number, offset: Offset, direction: number): number {
    const start = this.cellAt(cell, offset);
    return start < 0 ? NO_WALL : this.centres.barrier(start, direction);
  }

  private cellAt(cell: number, offset: Offset): number {
    const { tiling } = this;
    if (offset[0] === 0 && offset[1] === 0) return cell;
    const column = cell % tiling.columns;
    const shifted = tiling.shifted(column, (cell - column) / tiling.columns, offset);
    return tiling.indexOf(shifted[0], shifted[1]);
  }

  private findSite(cell: number): number {
    const { grounds, groundIds } = this.board.terrain;
    const cells = this.footprint.offsets.map((offset) => this.cellAt(cell, offset));
    if (cells.includes(-1)) return 0;
    const ids = [...new Set(cells.map((each) => groundIds[each]))].sort((one, other) => one - other);
    const key = ids.join();
    const id =
      this.siteIdsByGrounds.get(key) ??
      this.sites.push(
        new Site(
          ids.map((each) => grounds[each]),
          this.board.cellSize,
        ),
      ) - 1;
    this.siteIdsByGrounds.set(key, id);
    return id;
  }
}
