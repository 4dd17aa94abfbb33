import { extremesOf, type Extremes } from "./extremes.js";
import { boxAround, crossing, crossingsAt, forEachCrossing, holds, intersect, type Box } from "./geometry.js";
import type { Area, Point } from "./spec.js";
import type { Tiling } from "./tiling.js";

export type Edge = readonly [from: Point, to: Point];

/** The shape of one area on a board. */
export class Patch {
  readonly box: Box;
  readonly extremes: Extremes;
  private readonly outlines: readonly (readonly (readonly Point[])[])[];
  private listed?: Set<number>;
  private knownEdges?: readonly Edge[];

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

  /** Its outlines, and the straight runs of the border of its cells. */
  get edges(): readonly Edge[] {
    if (this.knownEdges) return this.knownEdges;
    const edges: Edge[] = [];
    for (const rings of this.outlines)
      for (const ring of rings) ring.forEach((corner, index) => edges.push([corner, ring[(index + 1) % ring.length]]));
    return (this.knownEdges = this.area.cells ? edges.concat(this.runsAlong(1, 0), this.runsAlong(0, 1)) : edges);
  }

  holdsPoint([x, y]: Point): boolean {
    const column = Math.floor(x);
    const row = Math.floor(y);
    if (!holds(this.box, column, row)) return false;
    return this.isListed(column, row) || this.outlines.some((rings) => isInside(rings, x, y));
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

  private isListed(column: number, row: number): boolean {
    const { area, tiling } = this;
    if (!area.cells) return false;
    this.listed ??= new Set(area.cells.map((cell) => tiling.indexOf(cell[0], cell[1])).filter((cell) => cell >= 0));
    return this.listed.has(tiling.indexOf(column, row));
  }

  /** The runs of its cells' border that go one way: along rows, or along columns. */
  private runsAlong(across: number, down: number): Edge[] {
    const runs: Edge[] = [];
    const seen = new Set<number>();
    for (const [column, row] of this.area.cells ?? []) {
      for (let far = 0; far < 2; far++) {
        const [outX, outY] = [down * (2 * far - 1), across * (2 * far - 1)];
        const isBorder = (x: number, y: number): boolean => this.isListed(x, y) && !this.isListed(x + outX, y + outY);
        const key = 2 * this.tiling.indexOf(column, row) + far;
        if (!isBorder(column, row) || isBorder(column - across, row - down) || seen.has(key)) continue;
        seen.add(key);
        let length = 1;
        while (isBorder(column + length * across, row + length * down)) length++;
        const [x, y] = [column + down * far, row + across * far];
        runs.push([
          [x, y],
          [x + length * across, y + length * down],
        ]);
      }
    }
    return runs;
  }
}

/** Whether an odd number of the outlines' edges cross the level line through a point, at it or to its left. */
function isInside(rings: readonly (readonly Point[])[], x: number, y: number): boolean {
  let crossings = 0;
  forEachCrossing(rings, y, (edge) => (crossings += Number(edge <= x)));
  return crossings % 2 === 1;
}
