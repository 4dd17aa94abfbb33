import type { Board } from "../board/board.js";
import { GROUND_SHIFT, LEVEL, PLAIN, stepOf, STEPS_AROUND, type Exits } from "../board/exits.js";
import { forEachIndex, grow, intersect, type Box } from "../board/geometry.js";
import type { GridSpace } from "../board/grid-space.js";
import { BY_EDGE, DIAGONAL, LONG, PROVOKES } from "../board/meets.js";
import type { Place } from "../board/space.js";
import type { Tiling } from "../board/tiling.js";
import type { FullPosition } from "../creature/creature.js";
import { TOLERANCE } from "../movement/pricing.js";
import type { Choice } from "../movement/step-cost-table.js";
import type { Band } from "./band.js";
import { plainMeets } from "./plain-steps.js";
import { RaisedSpots } from "./spots.js";
import { costOfKey } from "./keys.js";
import type { StepKeys } from "./step-keys.js";
import type { Strides } from "./strides.js";
import { claimWorkspace, CLOSED, LENGTH, type Workspace } from "./workspace.js";

export type Explored = (column: number, row: number) => boolean;

/** Graphs of one purpose share their tables. Each may meet so many spots off the surface. */
export interface Use {
  readonly purpose: string;
  readonly mostRaised: number;
  /** The highest level of a goal that is off the surface. */
  readonly highestAloft: number;
}

/** A creature is in a cell's `nearby` box; or so close that it can bar, slow or be provoked by a step from there. */
const [NEAR, BESIDE] = [0, 1];

export interface GraphSpec {
  readonly space: GridSpace;
  readonly start: Place;
  readonly keys: StepKeys;
  readonly provokes: boolean;
  /** Whether the first diagonal counts double. */
  readonly startsLong: boolean;
  /** What has harmed the mover this turn, and will not again. */
  readonly harmed: readonly string[];
  readonly explored?: Explored;
}

/**
 * The places that a mover can be in, and the keys of the steps between them. A spot on the surface has its
 * cell's number, and any other a number past the last cell.
 */
export class Graph {
  readonly board: Board;
  readonly tiling: Tiling;
  readonly exits: Exits;
  readonly keys: StepKeys;
  readonly strides: Strides;
  readonly cells: number;
  /** How many bits of a node are not the spot: 0 or 1. */
  readonly shift: number;
  readonly startNode: number;
  /** The spots below this number are known to be at elevation 0. */
  readonly cellsAtZero: number;
  /** Over plain ground, no step need rise from this level or above. */
  readonly risesTo: number;
  /** Up to this key every gait can still pay. */
  readonly ample: number;

  readonly tables: Workspace;
  /** The stamp of its open nodes. */
  readonly generation: number;
  private readonly raised: RaisedSpots;
  /** Places are made only near something unusual. Null where no step can end. */
  private readonly places: Map<number, Place | null>;
  /** The highest level up to which the air over plain ground is plain too. */
  private readonly plainTop: number;
  /** Its places are those of any mover of its size, so what their steps meet can be kept for the board. */
  private readonly sharesSteps: boolean;
  private readonly isAllUsual: boolean;
  private readonly seen: Map<number, boolean> | undefined;

  /** With `left`, the feet left in each gait, it has only the steps that can be paid for. It numbers spots as `twin` does. */
  constructor(
    readonly spec: GraphSpec,
    readonly band: Band,
    readonly use: Use,
    readonly left?: readonly number[],
    twin?: Graph,
  ) {
    this.raised = twin?.raised ?? new RaisedSpots();
    this.places = twin?.places ?? new Map();
    const { space, start, keys } = spec;
    this.board = space.board;
    this.tiling = space.board.tiling;
    this.exits = space.board.exitsFor(space.fit);
    this.keys = keys;
    this.cells = this.tiling.columns * this.tiling.rows;
    this.strides = keys.strides;
    this.shift = keys.strides.shift;
    this.risesTo = !keys.flies ? -Infinity : keys.risesLate && !left ? use.highestAloft : Infinity;
    this.ample = left ? Math.min(...left) / this.board.cellSize : Infinity;
    this.plainTop =
      space.mover.traits?.flightCeiling === undefined ? this.board.ceiling / this.board.cellSize - 0.5 : -Infinity;
    this.seen = spec.explored && new Map();
    const isOnSurface = start.level === start.site.surface.level;
    const raised = band.high > band.low || !isOnSurface ? use.mostRaised + 2 * STEPS_AROUND : 0;
    this.tables = claimWorkspace(this.board, use.purpose, (this.cells + raised) << this.shift, this);
    this.generation = this.tables.generation;

    const cell = this.tiling.indexOf(start.column, start.row);
    const id = this.idAt(cell, start.level);
    this.places.set(id, start);
    // A mover knows the cell that it is in, and may rise there.
    this.seen?.set(cell, true);
    this.startNode = (id << this.shift) + Number(spec.startsLong);
    const { hindrances } = space.crowd;
    const isUneven = isOnSurface && start.elevation !== start.site.surface.elevation;
    for (const { nearby } of hindrances) this.mark(nearby, NEAR);
    for (const { nearby, reach } of hindrances) this.mark(grow(nearby, reach >= 1 ? -1 : 0), BESIDE);
    if (isUneven) this.tables.unusual[cell] = this.generation + BESIDE;
    this.sharesSteps = this.plainTop > -Infinity && start.elevation === start.level * this.board.cellSize;
    this.cellsAtZero = this.board.terrain.extremes.isLevel && !isUneven ? this.cells : 0;
    this.isAllUsual = !isUneven && !hindrances.length && !keys.isChoosy;
  }

  /** False once another graph has taken its tables, or it has met too many spots. */
  get isIntact(): boolean {
    return this.tables.owner === this && this.raised.count <= this.use.mostRaised;
  }

  /** The directions of the steps along the ground from a cell, if they are all plain; otherwise −1. */
  groundExits(cell: number): number {
    const word = this.exits.of(cell);
    return word & LEVEL && this.isUsual(cell) ? (word >> GROUND_SHIFT) & 0xff : -1;
  }

  /** The same, also where a creature is near enough to make rising worth while, but bears on no step from here. */
  levelExits(cell: number): number {
    const word = this.exits.of(cell);
    return word & LEVEL && this.isAlone(cell) && !this.keys.isChoosy ? (word >> GROUND_SHIFT) & 0xff : -1;
  }

  /** The same for the steps from a level over a cell that are not along the ground. */
  airExits(cell: number, level: number): number {
    return this.isPlain(cell) && level + 1 <= this.plainTop ? this.exits.of(cell) & 0xff : -1;
  }

  /** The exits of a cell that is already known to be plain; otherwise −1. */
  knownPlainExits(cell: number): number {
    const word = this.exits.words[cell];
    return word & PLAIN && this.isUsual(cell) ? word & 0xff : -1;
  }

  isPlain(cell: number): boolean {
    return (this.exits.of(cell) & PLAIN) !== 0 && this.isUsual(cell);
  }

  /** The key of a path to a node after one more step, a plain one, into a cell. */
  afterPlain(before: number, motion: number, node: number, direction: number, cell: number): number {
    const index = motion + this.strides.shapes[this.strides.from(node, cell) + direction] + this.exits.marksAt(cell);
    const key = before + this.keys.plain[index];
    return key <= this.ample ? key : before + this.keyOf(plainMeets(index), before);
  }

  isExplored(cell: number): boolean {
    return this.seen === undefined || (this.seen.get(cell) ?? this.askExplored(cell));
  }

  /** Whether a path may go on from a node. */
  isOpenTo(node: number): boolean {
    return this.seen === undefined || this.isExplored(this.cellOf(node >> this.shift));
  }

  /** For a cell that a step has met. */
  surfaceLevel(cell: number): number {
    return this.exits.levels[cell];
  }

  idAt(cell: number, level: number): number {
    this.exits.of(cell);
    return level === this.surfaceLevel(cell) ? cell : this.raisedId(cell, level);
  }

  /** The same, or −1 for a spot off the surface that no step has met. */
  knownIdAt(cell: number, level: number): number {
    if (level === this.surfaceLevel(cell)) return cell;
    const number = this.raised.find(cell, level);
    return number < 0 ? -1 : this.cells + number;
  }

  raisedId(cell: number, level: number): number {
    return this.cells + this.raised.numberOf(cell, level);
  }

  /** Whether a level over a cell that a step has met lies in rock or in the ground. */
  isBuried(cell: number, level: number): boolean {
    return (
      this.exits.isSolid(cell) || (level < this.surfaceLevel(cell) && level < this.spec.space.fit.site(cell).bed.level)
    );
  }

  /** The spot for a step into a cell, or −1 where plainly there is none. */
  idToEnter(cell: number, level: number): number {
    const { space, start } = this.spec;
    const { solid, bed } = space.fit.site(cell);
    if (
      cell < 0 ||
      (solid && !start.site.solid) ||
      level < bed.level ||
      level < this.band.low ||
      level > this.band.high
    )
      return -1;
    return this.idAt(cell, level);
  }

  /** The spot of a goal, or −1 if no step can end there. */
  idOf(goal: Place): number {
    const { start } = this.spec;
    const cell = this.tiling.indexOf(goal.column, goal.row);
    const isStart = goal.column === start.column && goal.row === start.row && goal.level === start.level;
    return isStart || (cell >= 0 && this.keys.canEndAt(goal) && this.isExplored(cell))
      ? this.idAt(cell, goal.level)
      : -1;
  }

  /** With nothing in the way. */
  stepsFromStart(cell: number): number {
    const { tiling, spec } = this;
    const row = (cell / tiling.columns) | 0;
    return tiling.distance(spec.start.column, spec.start.row, cell - row * tiling.columns, row);
  }

  cellOf(id: number): number {
    return id < this.cells ? id : this.raised.cells[id - this.cells];
  }

  levelOf(id: number): number {
    return id < this.cells ? this.surfaceLevel(id) : this.raised.levels[id - this.cells];
  }

  /** For a spot that a step has ended on. */
  positionOf(id: number): FullPosition {
    const { columns } = this.tiling;
    const cell = this.cellOf(id);
    const row = (cell / columns) | 0;
    if (id === cell && this.exits.isAtZero(cell) && id !== this.startNode >> this.shift)
      return [cell - row * columns, row, 0];
    const { surface, decks } = this.spec.space.fit.site(cell);
    const isOnSurface = id === cell && id !== this.startNode >> this.shift && decks.length === 0;
    const height = isOnSurface ? surface : this.placeOf(id);
    return [cell - row * columns, row, height?.elevation ?? 0];
  }

  /** Null where no step can end. */
  placeOf(id: number): Place | null {
    let place = this.places.get(id);
    if (place === undefined) {
      place = this.survey(id);
      this.places.set(
        id,
        (place = place.support & this.keys.supports && this.isExplored(this.cellOf(id)) ? place : null),
      );
    }
    return place;
  }

  /** What the step from a node to a spot meets, or its obstacle. */
  meet(node: number, to: number, direction: number): number {
    const meets = this.meetBetween(node >> this.shift, to, direction);
    if (meets < 0) return meets;
    return meets + (node & this.shift && meets & DIAGONAL ? LONG : 0) - (this.spec.provokes ? 0 : meets & PROVOKES);
  }

  /** The key of a step that follows a path with the key `before`, or `Infinity`. */
  keyOf(meets: number, before: number): number {
    if (meets < 0) return Infinity;
    return this.left ? this.keys.keyOf(this.choiceFor(meets, before), meets) : this.keys.keyFor(meets);
  }

  choiceFor(meets: number, before: number): Choice | undefined {
    for (const choice of this.keys.costTable.choices(meets)) if (this.canPay(choice, before)) return choice;
    return undefined;
  }

  canPay({ onRequest, cost, gait }: Choice, before: number): boolean {
    return !onRequest && costOfKey(before) * this.board.cellSize + cost <= (this.left?.[gait] ?? Infinity) + TOLERANCE;
  }

  isClosed(node: number): boolean {
    return this.tables.stamps[node] >= this.generation + CLOSED;
  }

  /** Takes a way to a node as the cheapest. `length` is as a stamp counts it. */
  close(node: number, parent: number, key: number, length: number): void {
    const { stamps, keys, parents } = this.tables;
    stamps[node] = this.generation + CLOSED + Math.min(length, LENGTH);
    keys[node] = key;
    parents[node] = parent;
  }

  private meetBetween(from: number, to: number, direction: number): number {
    const { space } = this.spec;
    const cell = this.cellOf(from);
    if (!this.sharesSteps || !this.isAlone(cell) || from === this.startNode >> this.shift) {
      const start = this.placeOf(from);
      const end = start && this.placeOf(to);
      return start && end ? space.meet(start, end, direction) : BY_EDGE;
    }
    if (!this.isExplored(this.cellOf(to))) return BY_EDGE;
    const level = this.levelOf(from);
    const steps = this.exits.stepsFrom(cell, level);
    return (steps[stepOf(direction, this.levelOf(to) - level)] ||= this.askBoard(from, to, direction));
  }

  private askBoard(from: number, to: number, direction: number): number {
    this.exits.asked++;
    return this.spec.space.meet(
      this.placeOf(from) ?? this.survey(from),
      this.placeOf(to) ?? this.survey(to),
      direction,
    );
  }

  private survey(id: number): Place {
    const { space, start } = this.spec;
    const cell = this.cellOf(id);
    const row = (cell / this.tiling.columns) | 0;
    return space.atLevel(cell - row * this.tiling.columns, row, this.levelOf(id), start.elevation);
  }

  private askExplored(cell: number): boolean {
    const column = cell % this.tiling.columns;
    const isSeen = Boolean(this.spec.explored?.(column, (cell - column) / this.tiling.columns));
    this.seen?.set(cell, isSeen);
    return isSeen;
  }

  private isUsual(cell: number): boolean {
    return this.isAllUsual || (this.tables.unusual[cell] < this.generation && !this.keys.isChoosy);
  }

  private isAlone(cell: number): boolean {
    return this.isAllUsual || this.tables.unusual[cell] !== this.generation + BESIDE;
  }

  private mark(box: Box, how: number): void {
    const { unusual } = this.tables;
    forEachIndex(
      this.tiling.columns,
      intersect(box, this.tiling.bounds),
      (cell) => (unusual[cell] = this.generation + how),
    );
  }
}
