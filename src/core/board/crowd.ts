import { areAllies, has, mountIdOf, type Creature } from "../creature/creature.js";
import { isTiny, sizeStep } from "../creature/size.js";
import type { Board } from "./board.js";
import type { Footprint } from "./footprint.js";
import { holds, type Box } from "./geometry.js";
import type { Point } from "./spec.js";

/** A footprint in one position. */
export interface Body {
  readonly footprint: Footprint;
  readonly column: number;
  readonly row: number;
  readonly level: number;
}

export interface Occupant extends Body {
  readonly id: string;
  readonly blocks: boolean;
  readonly slows: boolean;
  /** False for a rider, whose mount fills the space. */
  readonly fillsSpace: boolean;
  /** In cells; −1 for one that cannot be provoked. */
  readonly reach: number;
  /** The positions from which one step of the mover can have to do with it. */
  readonly nearby: Box;
}

/** Those whom a creature overlaps in one position, and those who threaten it there. */
export interface Company {
  readonly overlaps: readonly Occupant[];
  readonly threats: readonly Occupant[];
}

export const ALONE: Company = { overlaps: [], threats: [] };

export interface CrowdRules {
  /** False lets the mover through, and into, every creature's space. */
  readonly blocking: boolean;
  threatens(creature: Creature): boolean;
  /** Only a step out of an enemy's reach provokes it, and not one within that reach. */
  readonly provokedOnlyByLeaving: boolean;
}

const BLOCK_SIDE = 8;
const TOUCHING = 1e-6;

function surfaceUnder(board: Board, creature: Creature): number {
  const cells = board.cellsUnder(creature).map(([column, row]) => board.groundAt(Math.round(column), Math.round(row)));
  return Math.max(...cells.map((ground) => ground?.height ?? 0));
}

/** A creature's body. A rider's is its mount's. */
export function bodyOf(board: Board, creature: Creature, others: readonly Creature[] = []): Body {
  const mountId = mountIdOf(creature);
  const carrier = (mountId !== undefined && others.find(({ id }) => id === mountId)) || creature;
  const [column, row, elevation = surfaceUnder(board, carrier)] = carrier.at;
  return { footprint: board.footprintFor(carrier), column, row, level: board.levelOf(elevation) };
}

export function reachInCells(board: Board, creature: Creature, feet = creature.traits?.reach): number {
  const cells = (feet ?? (isTiny(creature.size) ? 0 : 5)) / board.cellSize;
  return board.grid === "gridless" ? cells : Math.ceil(cells - TOUCHING);
}

/** The cells of space between two bodies: 0 when they are side by side, and less when they overlap. */
export function gapBetween(board: Board, one: Body, other: Body): number {
  const apart = (offset: number): number => Math.max(offset - other.footprint.side, -offset - one.footprint.side);
  const above = apart(one.level - other.level);
  const { tiling } = board;
  if (!tiling.isHex) return Math.max(apart(one.column - other.column), apart(one.row - other.row), above);
  let steps = Infinity;
  for (const offset of one.footprint.offsets) {
    const [column, row] = tiling.shifted(one.column, one.row, offset);
    for (const theirs of other.footprint.offsets) {
      steps = Math.min(steps, tiling.distance(column, row, ...tiling.shifted(other.column, other.row, theirs)));
    }
  }
  return Math.max(steps - 1, above);
}

/** Whether the target is within `reach` cells of the attacker, with some line between them that no wall cuts. */
export function canReach(board: Board, attacker: Body, target: Body, reach: number): boolean {
  if (gapBetween(board, attacker, target) >= reach - TOUCHING) return false;
  if (!board.walls.all.size) return true;
  const pointsOf = (body: Body): Point[] => body.footprint.pointsAt(board.tiling.centreOf(body.column, body.row));
  const elevation = Math.max(attacker.level + attacker.footprint.side - 1, target.level) * board.cellSize;
  const targets = pointsOf(target);
  return pointsOf(attacker).some((from) => targets.some((to) => !board.walls.cutOff(from, to, elevation)));
}

/** The other creatures, as one mover finds them. */
export class Crowd {
  readonly occupants: Occupant[] = [];
  private blocks?: Map<number, Occupant[]>;

  constructor(
    private readonly board: Board,
    mover: Creature,
    others: readonly Creature[],
    readonly rules: CrowdRules,
  ) {
    const { radius } = board.footprintFor(mover);
    for (const other of others) {
      const mountId = mountIdOf(other);
      if (other.id === mover.id || mountId === mover.id || other.id === mountIdOf(mover) || has(other, "defeated"))
        continue;
      const body = bodyOf(board, other, others);
      const [isAlly, isOut] = [areAllies(mover, other), has(other, "incapacitated")];
      const isInTheWay = !isAlly && !isTiny(other.size);
      const reach = !isAlly && !isOut && rules.threatens(other) ? reachInCells(board, other) : -1;
      const margin = Math.max(reach, 0) + 1 + (board.tiling.isHex ? radius + body.footprint.radius : 0);
      const [before, after] = board.tiling.isHex ? [margin, margin] : [margin + radius, margin + body.footprint.radius];
      const { footprint, column, row, level } = body;
      this.occupants.push({
        footprint,
        column,
        row,
        level,
        reach,
        id: other.id,
        blocks: rules.blocking && isInTheWay && !isOut && Math.abs(sizeStep(mover.size) - sizeStep(other.size)) < 2,
        slows: isInTheWay,
        fillsSpace: mountId === undefined || !others.some(({ id }) => id === mountId),
        nearby: { left: column - before, top: row - before, right: column + after, bottom: row + after },
      });
    }
  }

  /** Those who can bar a step, slow it or be provoked by it. The rest only keep a move from ending. */
  get hindrances(): Occupant[] {
    return this.occupants.filter(({ slows, reach }) => slows || reach >= 0);
  }

  /** Whether no creature is near a position, at any height. */
  isClearOf(column: number, row: number): boolean {
    for (const other of this.inBlock(column, row)) if (holds(other.nearby, column, row)) return false;
    return true;
  }

  companyOf(body: Body): Company {
    let company = ALONE;
    for (const other of this.inBlock(body.column, body.row)) {
      if (!holds(other.nearby, body.column, body.row)) continue;
      if (other.fillsSpace && gapBetween(this.board, body, other) < -TOUCHING) {
        company = { overlaps: [...company.overlaps, other], threats: company.threats };
      }
      if (other.reach >= 0 && canReach(this.board, other, body, other.reach)) {
        company = { overlaps: company.overlaps, threats: [...company.threats, other] };
      }
    }
    return company;
  }

  /** Those whom a step between two companies provokes. */
  provoked(from: Company, to: Company): readonly Occupant[] {
    return this.rules.provokedOnlyByLeaving ? from.threats.filter((each) => !to.threats.includes(each)) : from.threats;
  }

  private inBlock(column: number, row: number): readonly Occupant[] {
    if (!this.occupants.length) return this.occupants;
    this.blocks ??= this.sortIntoBlocks();
    return this.blocks.get(blockKey(column, row)) ?? ALONE.overlaps;
  }

  private sortIntoBlocks(): Map<number, Occupant[]> {
    const blocks = new Map<number, Occupant[]>();
    const firstOf = (start: number): number => Math.floor(Math.max(0, start) / BLOCK_SIDE) * BLOCK_SIDE;
    for (const occupant of this.occupants) {
      const { left, top, right, bottom } = occupant.nearby;
      for (let row = firstOf(top); row <= Math.min(bottom, this.board.rows); row += BLOCK_SIDE) {
        for (let column = firstOf(left); column <= Math.min(right, this.board.columns); column += BLOCK_SIDE) {
          const key = blockKey(column, row);
          blocks.set(key, [...(blocks.get(key) ?? []), occupant]);
        }
      }
    }
    return blocks;
  }
}

const blockKey = (column: number, row: number): number =>
  (((row / BLOCK_SIDE) | 0) << 10) + ((column / BLOCK_SIDE) | 0);
