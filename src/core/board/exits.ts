import type { Fit } from "./fit.js";
import { clearBox, grow, intersect, type Box } from "./geometry.js";
import type { Site } from "./site.js";
import { NO_WALL } from "./walls.js";

/** A word's lowest byte has the directions that are open at some height, and the next those open along the ground. */
export const GROUND_SHIFT = 8;
/** Every step from the ground here that neither rises nor sinks is dry and meets only `marks` of its target. */
export const LEVEL = 1 << 16;
/** Besides, no ground beside it is higher. */
const EVEN = 1 << 17;
/** So it is with each cell that it leads to: the air over it is as simple as the ground. Most cells are like that. */
export const PLAIN = 1 << 18;
const SURVEYED = 1 << 19;
const COMPLETE = 1 << 20;

/** A square's diagonal needs the directions on both sides of it. */
const withoutCorners = (open: number): number => open & (0x55 | ((open << 1) & ((open >> 1) | (open << 7))));

/** A word for each cell, worked out when it is first asked for, that spares a search most questions to the board. */
export class Exits {
  /** What a plain step into each cell meets, shifted down by `MARKS_SHIFT`. `of` sets it for a cell and those beside it. */
  readonly marks: Uint8Array;
  /** The level of each cell's surface, set as `marks` is. */
  readonly levels: Int32Array;
  private readonly words: Int32Array;

  constructor(private readonly fit: Fit) {
    const cells = fit.board.columns * fit.board.rows;
    this.words = new Int32Array(cells);
    this.marks = new Uint8Array(cells);
    this.levels = new Int32Array(cells);
  }

  forget(changed: Box): void {
    const { tiling } = this.fit.board;
    clearBox(this.words, tiling.columns, intersect(grow(changed, this.fit.footprint.radius + 4), tiling.bounds));
  }

  of(cell: number): number {
    const word = this.words[cell];
    return word & COMPLETE ? word : this.complete(cell);
  }

  private complete(cell: number): number {
    const { board } = this.fit;
    const word = this.words[cell] || this.survey(cell);
    let isPlain = (word & EVEN) !== 0;
    if (!board.isFlat) {
      const lane = board.tiling.laneAt(cell);
      for (let direction = 0; direction < 8 && isPlain; direction++) {
        const other = cell + board.tiling.cellSteps[lane + direction];
        if (word & (1 << direction)) isPlain = ((this.words[other] || this.survey(other)) & EVEN) !== 0;
      }
    }
    return (this.words[cell] = word | COMPLETE | (isPlain ? PLAIN : 0));
  }

  private survey(cell: number): number {
    const { fit, marks, levels } = this;
    const { tiling, ceiling } = fit.board;
    const { cellSteps } = tiling;
    const here = fit.site(cell);
    const lane = tiling.laneAt(cell);
    const inside = tiling.directionsInside(cell);
    let isLevel = !here.solid && this.isSimple(here) && here.bed.elevation <= ceiling;
    let clear = inside;
    let higher = 0;
    let walled = 0;
    marks[cell] = here.plainMarks;
    levels[cell] = here.surface.level;
    for (let direction = 0; direction < 8; direction++) {
      if (!(inside & (1 << direction))) continue;
      const target = cell + cellSteps[lane + direction];
      const site = fit.site(target);
      marks[target] = site.plainMarks;
      levels[target] = site.surface.level;
      if (site.solid) clear ^= 1 << direction;
      else if (site.isSimple && site.bed.level > here.bed.level) higher |= 1 << direction;
      else if (!this.isSimple(site) || site.bed.elevation !== here.bed.elevation) isLevel = false;
    }
    for (let direction = fit.isUnwalled(cell) ? 8 : 0; direction < 8; direction++) {
      if (!(inside & (1 << direction))) continue;
      const barrier = fit.barrier(cell, direction, cell + cellSteps[lane + direction]);
      if (barrier === Infinity) walled |= 1 << direction;
      else if (barrier !== NO_WALL) isLevel = false;
    }
    isLevel &&= fit.isSingle || fit.straddled(cell) === NO_WALL;
    const isEven = isLevel && !higher && (fit.isSingle || fit.faceLevel(cell) <= here.bed.level);
    const open = (tiling.isHex ? clear : withoutCorners(clear)) & ~walled;
    const onGround = open & (tiling.isHex ? ~higher : withoutCorners(clear & ~higher));
    return (this.words[cell] =
      open | (onGround << GROUND_SHIFT) | SURVEYED | (isLevel ? LEVEL : 0) | (isEven ? EVEN : 0));
  }

  private isSimple(site: Site): boolean {
    // What a big creature newly covers depends on where it comes from.
    return site.isSimple && (this.fit.isSingle || !site.footing.marks);
  }
}
