import type { Box } from "./geometry.js";
import type { Cell, GridKind, Point } from "./spec.js";

/** A step in axial coordinates, in which it is the same from every cell. On squares they are columns and rows. */
export type Offset = readonly [q: number, r: number];

// In order round the compass, so that opposites are half the list apart and square diagonals are the odd ones.
export const SQUARE_STEPS: readonly Offset[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
export const HEX_STEPS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** The direction of a step that only rises or sinks. */
export const IN_PLACE = 8;

/** The whole number that is `step / steps` of the way between two others, rounded half up. */
export const partWay = (from: number, to: number, step: number, steps: number): number =>
  Math.floor(from + ((to - from) * step) / steps + 0.5);

/** How the cells of a board lie: squares, or one of the four hex layouts. Cells are numbered row by row. */
export class Tiling {
  readonly isHex: boolean;
  readonly steps: readonly Offset[];
  readonly bounds: Box;
  /** 1 where every other row, or every other column, is shifted by half a cell. */
  readonly rowsShift: number;
  readonly columnsShift: number;
  /** What a direction adds to a column and to a row, at `laneOf(cell) + direction`. */
  readonly columnSteps = new Int32Array(32);
  readonly rowSteps = new Int32Array(32);
  /** And what it adds to a cell's number. */
  readonly cellSteps = new Int32Array(32);
  private readonly even: number;
  private readonly directions = new Int8Array(9).fill(IN_PLACE);

  constructor(
    kind: GridKind,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.isHex = kind.startsWith("hex");
    this.rowsShift = Number(kind.endsWith("-r"));
    this.columnsShift = Number(kind.endsWith("-q"));
    this.even = Number(kind.includes("even"));
    this.steps = this.isHex ? HEX_STEPS : SQUARE_STEPS;
    this.bounds = { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
    this.steps.forEach((step, direction) => {
      this.directions[step[0] * 3 + step[1] + 4] = direction;
      for (const parity of [0, 1]) {
        const [column, row] = this.shifted(parity, parity, step);
        this.columnSteps[parity * 16 + direction] = column - parity;
        this.rowSteps[parity * 16 + direction] = row - parity;
        this.cellSteps[parity * 16 + direction] = (row - parity) * columns + column - parity;
      }
    });
  }

  laneOf(column: number, row: number): number {
    return ((row & this.rowsShift) | (column & this.columnsShift)) << 4;
  }

  laneAt(cell: number): number {
    return this.isHex ? this.laneOf(cell % this.columns, (cell / this.columns) | 0) : 0;
  }

  /** A bit for each direction in which a cell has a neighbour on the board. */
  directionsInside(cell: number): number {
    const row = (cell / this.columns) | 0;
    const column = cell - row * this.columns;
    let inside = (1 << this.steps.length) - 1;
    if (column > 0 && row > 0 && column < this.columns - 1 && row < this.rows - 1) return inside;
    for (let direction = 0; direction < this.steps.length; direction++)
      if (this.neighbour(column, row, direction) < 0) inside ^= 1 << direction;
    return inside;
  }

  q(column: number, row: number): number {
    return this.rowsShift ? column - ((row + this.even) >> 1) : column;
  }

  r(column: number, row: number): number {
    return this.columnsShift ? row - ((column + this.even) >> 1) : row;
  }

  fromAxial(q: number, r: number): Cell {
    return [this.rowsShift ? q + ((r + this.even) >> 1) : q, this.columnsShift ? r + ((q + this.even) >> 1) : r];
  }

  shifted(column: number, row: number, offset: Offset): Cell {
    return this.fromAxial(this.q(column, row) + offset[0], this.r(column, row) + offset[1]);
  }

  /** The cell's number, or −1 outside the board. */
  indexOf(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? row * this.columns + column : -1;
  }

  neighbour(column: number, row: number, direction: number): number {
    const step = this.laneOf(column, row) + direction;
    return this.indexOf(column + this.columnSteps[step], row + this.rowSteps[step]);
  }

  /** The direction of the step between two cells that are neighbours, or the same. */
  direction(column: number, row: number, toColumn: number, toRow: number): number {
    if (!this.isHex) return this.directions[(toColumn - column) * 3 + toRow - row + 4];
    const q = this.q(toColumn, toRow) - this.q(column, row);
    return this.directions[q * 3 + this.r(toColumn, toRow) - this.r(column, row) + 4];
  }

  /** The same for the cells' numbers. */
  directionBetween(cell: number, to: number): number {
    const [row, toRow] = [(cell / this.columns) | 0, (to / this.columns) | 0];
    return this.direction(cell - row * this.columns, row, to - toRow * this.columns, toRow);
  }

  opposite(direction: number): number {
    const half = this.steps.length >> 1;
    return direction < half ? direction + half : direction - half;
  }

  isDiagonal(direction: number): boolean {
    return !this.isHex && (direction & 1) === 1;
  }

  /** The fewest steps between two cells. */
  distance(column: number, row: number, toColumn: number, toRow: number): number {
    if (!this.isHex) return Math.max(Math.abs(toColumn - column), Math.abs(toRow - row));
    const q = this.q(toColumn, toRow) - this.q(column, row);
    const r = this.r(toColumn, toRow) - this.r(column, row);
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  }

  /** What an axial offset adds to a point of the map. */
  vector([q, r]: Offset): Point {
    return [q + (this.rowsShift * r) / 2, r + (this.columnsShift * q) / 2];
  }

  centreOf(column: number, row: number): Point {
    if (!this.isHex) return [column + 0.5, row + 0.5];
    const [x, y] = this.vector([this.q(column, row), this.r(column, row)]);
    return [x + 0.5, y + 0.5];
  }

  cornersOf(column: number, row: number): Point[] {
    const [x, y] = this.centreOf(column, row);
    const sums = this.steps.map(([q, r], index): Offset => {
      const next = this.steps[(index + 1) % this.steps.length];
      return this.isHex ? [(q + next[0]) / 3, (r + next[1]) / 3] : [q / 2, r / 2];
    });
    const corners = sums.filter((_, index) => this.isHex || this.isDiagonal(index)).map((sum) => this.vector(sum));
    return corners.map((corner) => [x + corner[0], y + corner[1]]);
  }

  cellAt([x, y]: Point): Cell {
    const [right, down] = [x - 0.5, y - 0.5];
    return this.nearest(right - (this.rowsShift * down) / 2, down - (this.columnsShift * right) / 2);
  }

  /** The cell that is `step / steps` of the way along a straight line, rounded half up. */
  along(column: number, row: number, toColumn: number, toRow: number, step: number, steps: number): Cell {
    if (!this.isHex) return [partWay(column, toColumn, step, steps), partWay(row, toRow, step, steps)];
    const q = this.q(column, row);
    const r = this.r(column, row);
    return this.nearestHex(
      q + ((this.q(toColumn, toRow) - q) * step) / steps,
      r + ((this.r(toColumn, toRow) - r) * step) / steps,
    );
  }

  /** The straight-line distance between two cells' centres, in cells. */
  span(column: number, row: number, toColumn: number, toRow: number): number {
    const q = this.q(toColumn, toRow) - this.q(column, row);
    const r = this.r(toColumn, toRow) - this.r(column, row);
    return Math.sqrt(q * q + r * r + (this.isHex ? q * r : 0));
  }

  private nearest(q: number, r: number): Cell {
    return this.isHex ? this.nearestHex(q, r) : [Math.floor(q + 0.5), Math.floor(r + 0.5)];
  }

  private nearestHex(q: number, r: number): Cell {
    // The nudge keeps a line that runs along an edge to one side of it.
    const exact = [q + 1e-6, r + 2e-6, -q - r - 3e-6];
    const [wholeQ, wholeR, wholeS] = exact.map((value) => Math.floor(value + 0.5));
    const [offQ, offR, offS] = [wholeQ - exact[0], wholeR - exact[1], wholeS - exact[2]].map(Math.abs);
    if (offQ > offR && offQ > offS) return this.fromAxial(0 - wholeR - wholeS, wholeR);
    return this.fromAxial(wholeQ, offR > offS ? 0 - wholeQ - wholeS : wholeR);
  }
}
