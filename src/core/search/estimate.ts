import type { Place } from "../board/space.js";
import type { Tiling } from "../board/tiling.js";
import { skyLevel } from "./band.js";
import type { Graph } from "./graph.js";
import type { Landmarks, Sighting } from "./landmarks.js";
import type { Floors } from "./bounds.js";

/** How much a search that has given up on the cheapest path trusts its estimate over the cost so far. */
const HASTE = 2.5;

/** A bound from below on the key of the way to a goal. It obeys the triangle inequality. */
export class Estimate {
  protected readonly floors: Floors;
  /** What the levels between `startAt` and the goal cost by themselves. */
  protected vertical = 0;
  /** What is paid on top of the way across, unless that and `vertical` are paid as one. */
  private extra = 0;
  private readonly tiling: Tiling;
  private readonly sky: number;
  private readonly sighting: Sighting | undefined;
  private spare: Estimate | undefined = undefined;
  private cell = 0;
  private column = 0;
  private row = 0;
  private level = 0;
  /** What the step into the goal is known to cost above its floor. */
  private toll = 0;

  constructor(
    private readonly graph: Graph,
    readonly landmarks?: Landmarks,
  ) {
    this.tiling = graph.tiling;
    this.floors = graph.keys.floors;
    this.sighting = landmarks?.sighting();
    this.sky = skyLevel(graph.board);
  }

  /** The bound on the whole way to a goal other than the one that it is aimed at. */
  fromStartTo(goal: Place): number {
    const { start, startsLong } = this.graph.spec;
    this.spare ??= new Estimate(this.graph, this.landmarks);
    this.spare.setGoal(goal);
    return this.spare.fromPlace(start, Number(startsLong));
  }

  /** Returns the most by which any estimate has fallen. */
  aimAt(goal: Place): number {
    const fallen = this.fromPlace(goal, 1);
    this.setGoal(goal);
    return fallen;
  }

  /** The direction in which a step from a cell closes in on the goal along both axes. */
  headingFrom(column: number, row: number): number {
    const { tiling } = this;
    return tiling.isHex ? 0 : tiling.direction(0, 0, Math.sign(this.column - column), Math.sign(this.row - row));
  }

  /** Sets the level that `from` speaks of. `first` is what is known to be paid before leaving it. */
  startAt(level: number, first: number): void {
    this.vertical = this.extra = first;
    if (level !== this.level) this.addHeight(level);
  }

  from(cell: number, column: number, row: number, isLong: number): number {
    const { sighting } = this;
    const toll = cell === this.cell ? 0 : this.toll;
    const across = this.across(column, row, isLong) + toll + this.extra;
    const inOpen = Math.max(across, this.vertical);
    return sighting === undefined ? inOpen : Math.max(inOpen, sighting.eighths(cell) / 8);
  }

  protected across(column: number, row: number, isLong: number): number {
    const { floors } = this;
    if (this.tiling.isHex) return floors.straight * this.tiling.distance(column, row, this.column, this.row);
    const columns = Math.abs(column - this.column);
    const rows = Math.abs(row - this.row);
    const straights = Math.abs(columns - rows);
    const diagonals = (columns + rows - straights) >> 1;
    return floors.straight * straights + floors.diagonal * diagonals + floors.long * ((diagonals + isLong) >> 1);
  }

  private fromPlace({ column, row, level }: Place, isLong: number): number {
    this.startAt(level, 0);
    return this.from(row * this.tiling.columns + column, column, row, isLong);
  }

  private setGoal({ column, row, level }: Place): void {
    const { graph } = this;
    this.cell = row * this.tiling.columns + column;
    this.column = column;
    this.row = row;
    this.level = level;
    this.sighting?.setGoal(this.cell);
    this.toll = graph.isPlain(this.cell) ? graph.keys.tolls[graph.exits.marksAt(this.cell)] : 0;
  }

  private addHeight(level: number): void {
    const { floors, sky } = this;
    const levels = Math.abs(this.level - level);
    const rises = this.level > level;
    const inAir = Math.abs(Math.max(this.level, sky) - Math.max(level, sky));
    this.vertical += levels * (rises ? floors.rise : floors.sink);
    this.extra +=
      inAir * (rises ? floors.airRise : floors.airSink) +
      (levels - inAir) * (rises ? floors.extraRise : floors.extraSink);
  }
}

/** No bound any more: it leads straight to the goal, by the number of steps to it from each cell. */
export class HastyEstimate extends Estimate {
  constructor(
    graph: Graph,
    private readonly stepsToGoal: Uint16Array,
  ) {
    super(graph);
  }

  override from(cell: number, column: number, row: number, isLong: number): number {
    const across = Math.max(this.across(column, row, isLong), this.stepsToGoal[cell] * this.floors.straight);
    return HASTE * (across + this.vertical);
  }
}
