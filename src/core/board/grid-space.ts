import type { Ground } from "./ground.js";
import { BY_GROUND, BY_SOLID, BY_WALL, DIAGONAL, FROM_GROUND, FROM_WATER, STRAIGHT } from "./meets.js";
import { FIRM, OUTSIDE, type Footing, type Site } from "./site.js";
import { CARRIED, Space, type Halt, type Place } from "./space.js";
import { IN_PLACE } from "./tiling.js";
import { NO_WALL } from "./walls.js";

/** A space of squares or hexes. Everything is read from baked tables. */
export class GridSpace extends Space {
  readonly fit = this.board.fitFor(this.footprint);
  private readonly tiling = this.board.tiling;

  siteAt(column: number, row: number): Site {
    return this.fit.site(this.tiling.indexOf(column, row));
  }

  line(from: Place, column: number, row: number, levels: number): Halt[] {
    const steps = Math.max(this.tiling.distance(from.column, from.row, column, row), levels);
    return Array.from({ length: steps }, (_, index) => [
      ...this.tiling.along(from.column, from.row, column, row, index + 1, steps),
      (index + 1) / steps,
    ]);
  }

  barrier(
    from: Place,
    column: number,
    row: number,
    direction = this.tiling.direction(from.column, from.row, column, row),
  ): number {
    if (direction === IN_PLACE || from.site === OUTSIDE) return NO_WALL;
    const { tiling, fit } = this;
    const cell = from.row * tiling.columns + from.column;
    if (fit.isSingle || from.elevation >= fit.straddled(cell))
      return fit.barrier(cell, direction, tiling.indexOf(column, row));
    return this.footprint.barrier(
      this.board.walls,
      tiling.centreOf(from.column, from.row),
      tiling.centreOf(column, row),
    );
  }

  straddled(column: number, row: number): number {
    return this.fit.straddled(this.tiling.indexOf(column, row));
  }

  meet(from: Place, to: Place, direction = this.tiling.direction(from.column, from.row, to.column, to.row)): number {
    const obstacle = this.obstacle(from, to, this.barrier(from, to.column, to.row, direction));
    if (obstacle) return obstacle;
    if (direction === IN_PLACE) {
      const top = this.straddled(to.column, to.row);
      return to.elevation < top && from.elevation >= top ? BY_WALL : this.meetEnds(from, to, 0);
    }
    const { marks } = this.footingOf(from, to, direction);
    if (!this.tiling.isDiagonal(direction)) return this.meetEnds(from, to, STRAIGHT | marks);
    const corner =
      this.corner(from, to, this.siteAt(to.column, from.row)) ||
      this.corner(from, to, this.siteAt(from.column, to.row));
    return corner || this.meetEnds(from, to, DIAGONAL | marks);
  }

  footingOf(
    from: Place,
    to: Place,
    direction = this.tiling.direction(from.column, from.row, to.column, to.row),
  ): Footing {
    if (direction === IN_PLACE || !(to.support & (FROM_GROUND | FROM_WATER))) return FIRM;
    const under = to.site.footingAt(to.level);
    if (this.fit.isSingle || !under.marks || from.site === OUTSIDE) return under;
    return this.fit.footingAhead(from.row * this.tiling.columns + from.column, direction, to.level);
  }

  groundsEntered(from: Place, to: Place): readonly Ground[] {
    const { tiling, fit } = this;
    const direction = tiling.direction(from.column, from.row, to.column, to.row);
    const isAlong = direction !== IN_PLACE && from.support === FROM_GROUND && from.site !== OUTSIDE;
    return isAlong ? fit.groundsAhead(tiling.indexOf(from.column, from.row), direction) : to.site.grounds;
  }

  groundsBeside({ column, row, site }: Place): Ground[] {
    return site === OUTSIDE ? [] : this.fit.groundsBeside(this.tiling.indexOf(column, row));
  }

  protected unphased(): Space {
    return new GridSpace(this.whole, this.mover, [], this.crowd.rules, CARRIED);
  }

  protected hasFace(place: Place): boolean {
    const cell = place.row * this.tiling.columns + place.column;
    if (place.level <= this.fit.faceLevel(cell)) return true;
    if (!this.habits.clings) return false;
    return this.fit.hasWallBeside(cell) || this.groundsBeside(place).some((ground) => ground.solid);
  }

  /** What stops a diagonal step in a position that it cuts past, or 0. */
  private corner(from: Place, to: Place, site: Site): number {
    if (site.solid && !from.site.solid) return BY_SOLID;
    return site.bed.level > Math.max(from.level, to.level) && !this.habits.burrows ? BY_GROUND : 0;
  }
}
