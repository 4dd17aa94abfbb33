import { extremesOf, type Extremes } from "./extremes.js";
import { boxAround, crossing, crossingsAt, holds, intersect, type Box } from "./geometry.js";
import type { Area, Point } from "./spec.js";
import type { Tiling } from "./tiling.js";

/** The shape of one area on a board. */
export class Patch {
  readonly box: Box;
  readonly extremes: Extremes;
  private readonly outlines: readonly (readonly (readonly Point[])[])[];
  private listed?: Set<number>;

  constructor(
    readonly area: Area,
    private readonly tiling: Tiling,
  ) {
    const { cells = [], polygon, rings } = area;
    this.outlines = [...(polygon ? [[polygon]] : []), ...(rings ? [rings] : [])];
    const points = this.outlines.length ? this.outlines.flat(2).concat(cells) : cells;
    this.box = intersect(boxAround(points, 1), tiling.bounds);
    this.extremes = extremesOf(area);
  }

  forEachCell(within: Box, visit: (column: number, row: number) => void): void {
    const box = intersect(this.box, within);
    for (const cell of this.area.cells ?? []) if (holds(box, cell[0], cell[1])) visit(cell[0], cell[1]);
    // Where columns are shifted, the even and the odd ones of a row have their centres on two lines.
    const stride = this.tiling.columnsShift + 1;
    for (const rings of this.outlines) {
      for (let row = box.top; row <= box.bottom; row++) {
        for (let first = 0; first < stride; first++) {
          const [firstX, y] = this.tiling.centreOf(first, row);
          const edges = crossingsAt(rings, y).map((x) => Math.ceil(x - firstX + first));
          for (let pair = 0; pair < edges.length; pair += 2) {
            const last = Math.min(box.right, edges[pair + 1] - 1);
            for (let column = Math.max(box.left, edges[pair]); column <= last; column++) {
              if (column % stride === first) visit(column, row);
            }
          }
        }
      }
    }
  }

  holdsPoint([x, y]: Point): boolean {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (!holds(this.box, column, row)) return false;
    this.listed ??= new Set(this.area.cells?.map((cell) => this.tiling.indexOf(...cell)));
    if (this.listed.has(this.tiling.indexOf(column, row))) return true;
    return this.outlines.some((rings) => crossingsAt(rings, y).filter((edge) => edge <= x).length % 2 === 1);
  }

  /** The fractions of a line at which it may enter or leave the area. */
  cuts(from: Point, to: Point): number[] {
    const cuts: number[] = [];
    for (const ring of this.outlines.flat()) {
      ring.forEach((corner, index) => {
        const cut = crossing(from, to, corner, ring[(index + 1) % ring.length]);
        if (cut !== undefined) cuts.push(cut);
      });
    }
    for (const axis of this.area.cells ? [0, 1] : []) {
      const last = Math.max(from[axis], to[axis]);
      for (let line = Math.floor(Math.min(from[axis], to[axis])) + 1; line < last; line++) {
        cuts.push((line - from[axis]) / (to[axis] - from[axis]));
      }
    }
    return cuts;
  }
}
