import type { Fit } from "./fit.js";
import { clearBox, forEachIndex, grow, intersect, type Box } from "./geometry.js";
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
// The rest is what the cell itself is like, whatever lies beside it.
const SEEN = 1 << 21;
const SOLID = 1 << 22;
/** It is simple, and at elevation 0. */
const BASIC = 1 << 23;
/** What a plain step into it meets lies this far up. */
const ENTRY_SHIFT = 24;

/** Nine directions, `IN_PLACE` among them, each for sinking, keeping the level and rising. */
export const STEPS_AROUND = 27;
export const stepOf = (direction: number, rise: number): number => 9 * (rise + 1) + direction;
const MOST_STEPS_KEPT = 20_000;

/** What a plain step into the cell of a word meets, shifted down by `MARKS_SHIFT`. */
export const marksOf = (word: number): number => word >> ENTRY_SHIFT;

/** A square's diagonal needs the directions on both sides of it. */
const withoutCorners = (open: number): number => open & (0x55 | ((open << 1) & ((open >> 1) | (open << 7))));

/** A word for each cell, worked out when it is first asked for, that spares a search most questions to the board. */
export class Exits {
  /** `of` fills in a cell's word, and enough of those beside it for `marksOf`. */
  readonly words: Int32Array;
  /** The level of the surface of each cell that has a word. */
  readonly levels: Int32Array;

  /** How many questions have been put to the board, so that a search can tell when it is time to pause. */
  asked = 0;
  private readonly steps = new Map<number, number[]>();

  constructor(private readonly fit: Fit) {
    const cells = fit.board.columns * fit.board.rows;
    this.words = new Int32Array(cells);
    this.levels = new Int32Array(cells);
  }

  forget(changed: Box): void {
    const { words, fit } = this;
    const { columns, bounds } = fit.board.tiling;
    const within = (margin: number): Box => intersect(grow(changed, fit.footprint.radius + margin), bounds);
    this.steps.clear();
    clearBox(words, columns, within(2));
    // The cells further out keep what they themselves are like, which those beyond rely on.
    forEachIndex(columns, within(5), (cell) => (words[cell] &= -SEEN));
  }

  /** Room to keep what each of the steps from a level over a cell meets, creatures aside. 0 is for not known yet. */
  stepsFrom(cell: number, level: number): number[] {
    const key = level * this.words.length + cell;
    let steps = this.steps.get(key);
    if (steps !== undefined) return steps;
    if (this.steps.size >= MOST_STEPS_KEPT) this.steps.clear();
    this.steps.set(key, (steps = new Array<number>(STEPS_AROUND).fill(0)));
    return steps;
  }

  marksAt(cell: number): number {
    return marksOf(this.words[cell]);
  }

  isSolid(cell: number): boolean {
    return (this.words[cell] & SOLID) !== 0;
  }

  isAtZero(cell: number): boolean {
    return (this.words[cell] & BASIC) !== 0;
  }

  of(cell: number): number {
    const word = this.words[cell];
    return word & COMPLETE ? word : this.complete(cell);
  }

  private complete(cell: number): number {
    const { board } = this.fit;
    const word = this.survey(cell);
    this.asked += board.isFlat && this.fit.isSingle ? 1 : 4;
    let isPlain = (word & EVEN) !== 0;
    if (!board.isFlat) {
      const lane = board.tiling.laneAt(cell);
      for (let direction = 0; direction < 8 && isPlain; direction++) {
        const other = cell + board.tiling.cellSteps[lane + direction];
        if (word & (1 << direction)) isPlain = (this.survey(other) & EVEN) !== 0;
      }
    }
    return (this.words[cell] = word | COMPLETE | (isPlain ? PLAIN : 0));
  }

  private survey(cell: number): number {
    const { fit, words } = this;
    const own = words[cell] || this.look(cell);
    if (own & SURVEYED) return own;
    const { tiling, ceiling } = fit.board;
    const { cellSteps } = tiling;
    const here = fit.site(cell);
    const lane = tiling.laneAt(cell);
    const inside = tiling.directionsInside(cell);
    let isLevel = !here.solid && this.isSimple(here) && here.bed.elevation <= ceiling;
    let clear = inside;
    let higher = 0;
    let walled = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (!(inside & (1 << direction))) continue;
      const target = cell + cellSteps[lane + direction];
      const other = words[target] || this.look(target);
      if (other & SOLID) clear ^= 1 << direction;
      if (other & (SOLID | (own & BASIC))) continue;
      const site = fit.site(target);
      if (site.isSimple && site.bed.level > here.bed.level) higher |= 1 << direction;
      else if (!this.isSimple(site) || site.bed.elevation !== here.bed.elevation) isLevel = false;
    }
    const isNearWall = !fit.isUnwalled(cell);
    for (let direction = 0; isNearWall && direction < 8; direction++) {
      if (!(inside & (1 << direction))) continue;
      const barrier = fit.barrier(cell, direction, cell + cellSteps[lane + direction]);
      if (barrier === Infinity) walled |= 1 << direction;
      else if (barrier !== NO_WALL) isLevel = false;
    }
    isLevel &&= fit.isSingle || fit.straddled(cell) === NO_WALL;
    // A wall with a top gives a face to climb even where no step crosses it: along the board's edge.
    const mayHaveFace = !fit.isSingle || isNearWall;
    const isEven = isLevel && !higher && !(mayHaveFace && fit.faceLevel(cell) > here.bed.level);
    const open = (tiling.isHex ? clear : withoutCorners(clear)) & ~walled;
    const onGround = open & (tiling.isHex ? ~higher : withoutCorners(clear & ~higher));
    return (words[cell] =
      own | open | (onGround << GROUND_SHIFT) | SURVEYED | (isLevel ? LEVEL : 0) | (isEven ? EVEN : 0));
  }

  private look(cell: number): number {
    const site = this.fit.site(cell);
    const kind = site.solid ? SOLID : this.isSimple(site) && site.bed.elevation === 0 ? BASIC : 0;
    this.levels[cell] = site.surface.level;
    return (this.words[cell] = SEEN | kind | (site.plainMarks << ENTRY_SHIFT));
  }

  private isSimple(site: Site): boolean {
    // What a big creature newly covers depends on where it comes from.
    return site.isSimple && (this.fit.isSingle || !site.footing.marks);
  }
}
