import type { Body } from "./body.js";
import { boxAround, crossing, overlap, touches } from "./geometry.js";
import type { Ground } from "./ground.js";
import { FROM_GROUND, FROM_WATER, STRAIGHT } from "./meets.js";
import { FIRM, OUTSIDE, type Footing, type Site } from "./site.js";
import { CARRIED, Place, Space, type Halt } from "./space.js";
import type { Point } from "./spec.js";
import { NO_WALL, stops, topOf } from "./walls.js";

/** How far short of a boundary a piece ends, in cells, so that it lies on one side of it. */
const SHY = 1e-5;
/** The ends of pieces are inexact, and hosts round them to pixels. A line through a wall's very end must still touch it. */
export const WALL_MARGIN = 0.02;

/** A space without a grid. A line is cut into pieces, each on one ground: the ground under the creature's middle. */
export class OpenSpace extends Space {
  /** Several questions in a row are mostly about one point. */
  private last = { column: NaN, row: NaN, revision: 0, site: OUTSIDE };

  siteAt(column: number, row: number): Site {
    const { last } = this;
    const { revision } = this.board;
    if (last.column !== column || last.row !== row || last.revision !== revision)
      this.last = { column, row, revision, site: this.siteUnder(this.middleOf({ column, row })) };
    return this.last.site;
  }

  /** The place part of the way through a rise, whose level is no whole number. */
  between(column: number, row: number, level: number): Place {
    return this.survey(
      new Place(this.footprint, column, row, level, level * this.board.cellSize, this.siteAt(column, row)),
    );
  }

  line(from: Body, column: number, row: number, levels: number): Halt[] {
    const length = Math.hypot(column - from.column, row - from.row);
    const haltAt = (share: number): Halt =>
      share === 1
        ? [column, row, 1]
        : [from.column + (column - from.column) * share, from.row + (row - from.row) * share, share];
    const levelAt = (share: number): number =>
      this.siteAt(haltAt(share)[0], haltAt(share)[1]).surfaceUnder(Infinity).level;
    // Pieces of a cell at most let a move that is too long stop on the way.
    const pieces = Math.max(length, levels);
    const shares = Array.from({ length: Math.ceil(pieces - SHY) }, (_, index) => Math.min(1, (index + 1) / pieces));
    const shy = length > SHY ? SHY / length : 0;
    const cuts = length > SHY ? this.cuts(from, column, row).filter((cut) => cut >= 0 && cut <= 1) : [];
    const clear = shares.filter((share) => share < 1 - SHY && cuts.every((cut) => Math.abs(cut - share) > shy));
    for (const cut of cuts) clear.push(cut - shy, ...(levelAt(cut - shy) === levelAt(cut + shy) ? [] : [cut + shy]));
    const inside = [...new Set(clear)]
      .filter((share) => share > shy / 2 && share < 1 - shy / 2)
      .sort((one, other) => one - other);
    return pieces ? [...inside, 1].map(haltAt) : [];
  }

  /** A piece's length on the map and in height, in cells. A slope's rise is part of its length on the map. */
  lengths(from: Place, to: Place): readonly [across: number, vertical: number] {
    const isOnSlope = from.support === FROM_GROUND && to.support === FROM_GROUND && (from.site.slope || to.site.slope);
    return [Math.hypot(to.column - from.column, to.row - from.row), isOnSlope ? 0 : Math.abs(to.level - from.level)];
  }

  barrier(from: Place, column: number, row: number): number {
    if (!this.board.walls.all.size) return NO_WALL;
    return this.footprint.barrier(
      this.board.walls,
      [from.column + 0.5, from.row + 0.5],
      [column + 0.5, row + 0.5],
      WALL_MARGIN,
    );
  }

  straddled(column: number, row: number): number {
    if (!this.footprint.joints.length) return NO_WALL;
    const joints = this.footprint.jointsAt([column + 0.5, row + 0.5]);
    const box = boxAround(joints.flat());
    let top = NO_WALL;
    for (const wall of this.board.walls.near(box)) {
      const isNear = !wall.blocks && overlap(box, boxAround([wall.from, wall.to]));
      if (isNear && joints.some(([a, b]) => touches(wall.from, wall.to, a, b))) top = Math.max(top, topOf(wall));
    }
    return top;
  }

  meet(from: Place, to: Place): number {
    const across = from.column === to.column && from.row === to.row ? 0 : STRAIGHT | this.footingOf(from, to).marks;
    return this.obstacle(from, to, this.barrier(from, to.column, to.row)) || this.meetEnds(from, to, across);
  }

  footingOf(_from: Place, to: Place): Footing {
    return to.support & (FROM_GROUND | FROM_WATER) ? to.site.footingAt(to.level) : FIRM;
  }

  groundsEntered(_from: Place, to: Place): readonly Ground[] {
    return to.site.grounds;
  }

  groundsBeside(place: Place): Ground[] {
    const middle = this.middleOf(place);
    const seen = this.pointsAround(middle).filter((point) => !this.board.walls.cutOff(middle, point, Number.MAX_VALUE));
    return seen.map((point) => this.siteUnder(point)).flatMap((site) => (site === OUTSIDE ? [] : site.grounds));
  }

  protected unphased(): Space {
    return new OpenSpace(this.whole, this.mover, [], this.crowd.rules, CARRIED);
  }

  protected hasFace(place: Place): boolean {
    const { board, habits } = this;
    const { walls } = board;
    const isOverWalls = place.level > board.levelClearing(walls.highestTop) && !habits.clings;
    if (isOverWalls && place.level >= board.levelOf(board.terrain.extremes.highest)) return false;
    const isFace = (ground: Ground): boolean =>
      ground.solid ? Boolean(habits.clings) : !ground.sheer && board.levelOf(ground.bed) > place.level;
    const middle = this.middleOf(place);
    const around = this.pointsAround(middle);
    const hasCliff = around.some((point) => {
      const site = this.siteUnder(point);
      return site !== OUTSIDE && site.grounds.some(isFace) && !walls.cutOff(middle, point, Number.MAX_VALUE);
    });
    if (hasCliff || isOverWalls) return hasCliff;
    return [...walls.near(boxAround(around))].some((wall) => {
      const isHigh = wall.top === undefined ? habits.clings : board.levelClearing(wall.top) >= place.level;
      return isHigh && around.some((point) => stops(wall, middle, point));
    });
  }

  private siteUnder(point: Point): Site {
    const { board } = this;
    const isInside = point[0] >= 0 && point[1] >= 0 && point[0] < board.columns && point[1] < board.rows;
    return isInside ? board.siteOf(board.terrain.groundIdAt(point)) : OUTSIDE;
  }

  /** Points at its middle's elbow, and in the cells that would be beside it on a grid. */
  private pointsAround([x, y]: Point): Point[] {
    const radii = [0.05, this.footprint.side / 2 + 0.51];
    return radii.flatMap((radius) => this.board.tiling.steps.map(([q, r]): Point => [x + q * radius, y + r * radius]));
  }

  /** The fractions of a line at which it crosses the edge of an area, of a creature's space or of its reach. */
  private cuts(from: Body, column: number, row: number): number[] {
    const cuts = this.board.terrain.cuts(this.middleOf(from), this.middleOf({ column, row }));
    const box = boxAround(
      [
        [from.column, from.row],
        [column, row],
      ],
      1,
    );
    for (const other of this.crowd.occupants.filter(({ nearby }) => overlap(box, nearby))) {
      for (const margin of other.reach > 0 ? [0, other.reach] : [0]) {
        const [before, after] = [this.footprint.side + margin, other.footprint.side + margin];
        const [left, top, right, bottom] = [
          other.column - before,
          other.row - before,
          other.column + after,
          other.row + after,
        ];
        const corners: Point[] = [
          [left, top],
          [right, top],
          [right, bottom],
          [left, bottom],
        ];
        corners.forEach((corner, index) => {
          const cut = crossing([from.column, from.row], [column, row], corner, corners[(index + 1) % 4]);
          if (cut !== undefined) cuts.push(cut);
        });
      }
    }
    return cuts;
  }
}
