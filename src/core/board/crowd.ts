import { areAllies, has, mountIdOf, type Creature } from "../creature/creature.js";
import { isTiny, sizeStep } from "../creature/size.js";
import type { Board } from "./board.js";
import { bodyOf, gapBetween, gapOnMap, type Body } from "./body.js";
import type { Footprint } from "./footprint.js";
import { holds, type Box } from "./geometry.js";
import { hasLine } from "./sight.js";

export interface Occupant extends Body {
  readonly id: string;
  readonly blocks: boolean;
  readonly slows: boolean;
  /** False for a rider, whose mount fills the space, and where a swarm shares it. */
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
const MOST_KEPT = 2_000;
/** Gaps that differ by less than this, in cells, are the same. */
export const TOUCHING = 1e-6;

export function reachInCells(board: Board, creature: Creature, feet = creature.traits?.reach): number {
  const cells = (feet ?? (isTiny(creature.size) ? 0 : 5)) / board.cellSize;
  return board.grid === "gridless" ? cells : Math.ceil(cells - TOUCHING);
}

export const isWithinReach = (board: Board, attacker: Body, target: Body, reach: number): boolean =>
  gapBetween(board, attacker, target) < reach - TOUCHING;

/** Whether the attacker can strike, and so threatens, the target: within `reach` cells, with less than total cover. */
export const canReach = (board: Board, attacker: Body, target: Body, reach: number): boolean =>
  isWithinReach(board, attacker, target, reach) && hasLine(board, attacker, target, true);

const BEARING_ON_OTHERS = ["id", "side", "size", "traits", "stance"] as const;
const latest = new WeakMap<readonly Creature[], Crowd>();

/** The other creatures, as one mover finds them. */
export class Crowd {
  readonly occupants: Occupant[] = [];
  private readonly footprint: Footprint;
  private readonly revision: number;
  private blocks?: Map<number, Occupant[]>;
  private readonly threatened = new Map<Occupant, Map<number | string, boolean>>();

  private constructor(
    private readonly board: Board,
    private readonly mover: Creature,
    others: readonly Creature[],
    readonly rules: CrowdRules,
    private readonly isPhasing: boolean,
  ) {
    this.revision = board.revision;
    const { radius } = (this.footprint = board.footprintFor(mover));
    for (const other of others) {
      const mountId = mountIdOf(other);
      if (other.id === mover.id || mountId === mover.id || other.id === mountIdOf(mover) || has(other, "defeated"))
        continue;
      const body = bodyOf(board, other, others);
      const [isAlly, isOut] = [areAllies(mover, other), has(other, "incapacitated")];
      const isShared = Boolean(mover.traits?.swarm || other.traits?.swarm);
      const isInTheWay = !isAlly && !isTiny(other.size) && !isShared && !isPhasing;
      const reach =
        !isAlly && !isOut && !mover.traits?.elusive && rules.threatens(other) ? reachInCells(board, other) : -1;
      const margin = Math.max(reach, 0) + 1 + (board.tiling.isHex ? radius + body.footprint.radius : 0);
      const [before, after] = board.tiling.isHex ? [margin, margin] : [margin + radius, margin + body.footprint.radius];
      const { footprint, column, row, level, elevation } = body;
      this.occupants.push({
        footprint,
        column,
        row,
        level,
        elevation,
        reach,
        id: other.id,
        blocks: rules.blocking && isInTheWay && !isOut && Math.abs(sizeStep(mover.size) - sizeStep(other.size)) < 2,
        slows: isInTheWay,
        fillsSpace: !isShared && (mountId === undefined || !others.some(({ id }) => id === mountId)),
        nearby: { left: column - before, top: row - before, right: column + after, bottom: row + after },
      });
    }
  }

  /** A crowd is the same wherever its mover is, so the moments of a turn share one until somebody else changes. */
  static of(board: Board, mover: Creature, others: readonly Creature[], rules: CrowdRules, isPhasing: boolean): Crowd {
    const known = others.length ? latest.get(others) : undefined;
    if (known?.serves(board, mover, rules, isPhasing)) return known;
    const crowd = new Crowd(board, mover, others, rules, isPhasing);
    if (others.length) latest.set(others, crowd);
    return crowd;
  }

  /** Those who can bar a step, slow it or be provoked by it. The rest only keep a move from ending. */
  get hindrances(): Occupant[] {
    return this.occupants.filter(({ slows, reach }) => slows || reach >= 0);
  }

  /** Whether the mover would share a position with nobody, at any height. */
  isClearOf(column: number, row: number): boolean {
    const { board, footprint } = this;
    for (const other of this.inBlock(column, row)) {
      if (holds(other.nearby, column, row) && gapOnMap(board, { footprint, column, row }, other) < -TOUCHING)
        return false;
    }
    return true;
  }

  companyOf(body: Body): Company {
    let company = ALONE;
    for (const other of this.inBlock(body.column, body.row)) {
      if (!holds(other.nearby, body.column, body.row)) continue;
      if (other.fillsSpace && gapBetween(this.board, body, other) < -TOUCHING) {
        company = { overlaps: [...company.overlaps, other], threats: company.threats };
      }
      if (other.reach >= 0 && this.isThreatened(body, other)) {
        company = { overlaps: company.overlaps, threats: [...company.threats, other] };
      }
    }
    return company;
  }

  /** Those whom a step between two companies provokes. */
  provoked(from: Company, to: Company): readonly Occupant[] {
    return this.rules.provokedOnlyByLeaving ? from.threats.filter((each) => !to.threats.includes(each)) : from.threats;
  }

  private serves(board: Board, mover: Creature, rules: CrowdRules, isPhasing: boolean): boolean {
    return (
      board === this.board &&
      board.revision === this.revision &&
      isPhasing === this.isPhasing &&
      board.footprintFor(mover) === this.footprint &&
      BEARING_ON_OTHERS.every((field) => mover[field] === this.mover[field]) &&
      rules.blocking === this.rules.blocking &&
      rules.threatens === this.rules.threatens &&
      rules.provokedOnlyByLeaving === this.rules.provokedOnlyByLeaving
    );
  }

  /** A drag comes back to the same places, and lines are dear, so what they showed is kept. */
  private isThreatened(body: Body, by: Occupant): boolean {
    if (!isWithinReach(this.board, by, body, by.reach)) return false;
    const { column, row, elevation } = body;
    const { left, top, right, bottom } = by.nearby;
    const key =
      this.board.grid !== "gridless" && Number.isInteger(elevation)
        ? (elevation * (bottom - top + 1) + row - top) * (right - left + 1) + column - left
        : `${column} ${row} ${elevation}`;
    let known = this.threatened.get(by);
    if (!known || known.size > MOST_KEPT) this.threatened.set(by, (known = new Map()));
    const isThreatened = known.get(key) ?? hasLine(this.board, by, body, true);
    known.set(key, isThreatened);
    return isThreatened;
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
          if (!blocks.get(key)?.push(occupant)) blocks.set(key, [occupant]);
        }
      }
    }
    return blocks;
  }
}

const blockKey = (column: number, row: number): number =>
  (((row / BLOCK_SIDE) | 0) << 10) + ((column / BLOCK_SIDE) | 0);
