import { type Figure, goTogether } from "../attack/battlefield.js";
import type { Board } from "../board/board.js";
import { type Body, bodyOf, middleOf, siteAt } from "../board/body.js";
import { areEnemies, type Creature, type FullPosition } from "../creature/creature.js";
import { meleeAttacksOf } from "../fight/items.js";
import type { Situation } from "../fight/situation.js";
import type { Temper } from "../fight/table.js";
import type { Turn } from "../turn.js";
import { apparentHitPointsOf } from "./knowing.js";
import type { Wish } from "./proposal.js";

/** An area that is about to land, with the damage that it would do. */
export interface Menace {
  readonly cells: readonly FullPosition[];
  readonly damage: number;
}

/** What those who act before a creature, in the same row, mean to do. */
export interface Plans {
  /** The harm that each enemy can expect. */
  readonly harm: Map<string, number>;
  readonly areas: Menace[];
  /** Those of the row who are still to be planned for. */
  waiting: readonly string[];
}

/** One creature, with the fight as its side knows it. */
export class Planner {
  readonly board: Board;
  readonly who: string;
  readonly body: Body;
  /** All others that are not defeated. */
  readonly figures: readonly Figure[];
  /** Those of the other side who are on their feet. */
  readonly enemies: readonly Figure[];
  readonly temper: Temper;
  #brawlers?: readonly Figure[];

  constructor(
    readonly now: Situation,
    readonly turn: Turn,
    readonly plans: Plans,
    readonly wish: Wish,
  ) {
    const { board, mover, others } = turn;
    const everyone = [mover, ...others];
    this.board = board;
    this.who = mover.id;
    this.body = bodyOf(board, mover, everyone);
    this.temper = now.table.pieceOf(mover.id)?.sheet?.temper ?? "rush";
    this.figures = others
      .filter(({ conditions }) => !conditions?.includes("defeated"))
      .map((creature) => ({ creature, body: bodyOf(board, creature, everyone) }));
    this.enemies = this.figures.filter(({ creature }) => wish.target === creature.id || isEnemy(now, mover, creature));
  }

  get at(): FullPosition {
    return [this.body.column, this.body.row, this.body.elevation];
  }

  /** The enemies who could strike it in melee. */
  get brawlers(): readonly Figure[] {
    const canStrike = ({ creature: { id } }: Figure) =>
      !this.now.has(id, "incapacitated") && meleeAttacksOf(this.now, id).length > 0;
    return (this.#brawlers ??= this.enemies.filter(canStrike));
  }

  /** A creature's hit points, less the harm that is planned for it. One that should drop may yet not. */
  leftOf(id: string): number {
    const whole = apparentHitPointsOf(this.now, id);
    return Math.max(whole - (this.plans.harm.get(id) ?? 0), whole > 0 ? 0.01 : 0);
  }

  /** Its body at a position that a move can end in. */
  bodyIn([column, row, elevation]: FullPosition): Body {
    return this.bodyAt(column, row, this.board.levelOf(elevation), elevation);
  }

  /** Its body in another cell, on the surface that is at or under a level. One that flies stays as high as `aloft`. */
  bodyAt(column: number, row: number, level: number, aloft = -Infinity): Body {
    const { board } = this;
    const { footprint } = this.body;
    const surface = siteAt(board, middleOf(board, { footprint, column, row })).surfaceUnder(level);
    return aloft > surface.elevation
      ? { footprint, column, row, level: board.levelOf(aloft), elevation: aloft }
      : { footprint, column, row, level: surface.level, elevation: surface.elevation };
  }
}

/** Outside a fight everyone on the map counts. */
export const isUp = (now: Situation, id: string): boolean =>
  (!now.timeline || now.isFighting(id)) && !now.isDefeated(id) && (now.hitPointsOf(id) ?? 0) > 0;

/** One who is on neither side has no enemies, and is nobody's. */
export const isEnemy = (now: Situation, one: Creature, other: Creature): boolean =>
  areEnemies(one, other) && !goTogether(one, other) && isUp(now, other.id);

/** It flees at half its hit points. */
export function isFleeing(now: Situation, id: string): boolean {
  const sheet = now.table.pieceOf(id)?.sheet;
  return sheet?.temper === "flee" && (now.hitPointsOf(id) ?? 0) <= sheet.maxHitPoints / 2;
}
