import type { Board } from "../board/board.js";
import type { Body } from "../board/body.js";
import { canReach, isWithinReach, reachInCells, TOUCHING } from "../board/crowd.js";
import { hasLine } from "../board/sight.js";
import { areAllies, type Creature } from "../creature/creature.js";
import { canThreaten, goTogether, type Battlefield, type Figure } from "./battlefield.js";
import { coverFromAttack, type CoverWorking } from "./cover.js";
import { rangeDistance, reachDistance } from "./distance.js";
import { isFlanked } from "./flanking.js";

/** In feet. With a reach and a range it can be thrown; with neither it has the attacker's own reach. */
export interface Weapon {
  readonly reach?: number;
  readonly range?: number;
  readonly longRange?: number;
}

export type RangeBand = "within" | "long" | "out";

export interface Aim extends CoverWorking {
  /** In feet: by range if the weapon has one, and otherwise by reach. */
  readonly distance: number;
  readonly band: RangeBand;
  /** False for a melee attack, which a thrown weapon makes within its reach. */
  readonly ranged: boolean;
  /** As geometry, under either rule set. */
  readonly flanked: boolean;
  /** The target is in the next cell, or nearer. */
  readonly adjacent: boolean;
  /** So is some enemy that can act, with no total cover between. */
  readonly enemyAdjacent: boolean;
}

/** A weapon in one creature's hands. It has a reach, in cells, or both ranges, in feet, or all three. */
export type Ranges = Weapon;

export function rangesOf(board: Board, attacker: Creature, { reach, range, longRange = range }: Weapon): Ranges {
  const isOnlyRanged = range !== undefined && reach === undefined;
  return { reach: isOnlyRanged ? undefined : reachInCells(board, attacker, reach), range, longRange };
}

function measure(board: Board, from: Body, to: Body, ranges: Ranges): Pick<Aim, "distance" | "band" | "ranged"> {
  const { reach, range, longRange = 0 } = ranges;
  const isInReach = reach !== undefined && isWithinReach(board, from, to, reach);
  if (range === undefined)
    return { distance: reachDistance(board, from, to), band: isInReach ? "within" : "out", ranged: false };
  const distance = rangeDistance(board, from, to);
  const band = isInReach || distance <= range + TOUCHING ? "within" : distance <= longRange + TOUCHING ? "long" : "out";
  return { distance, band, ranged: !isInReach };
}

/** Whether an attack is neither out of range nor against total cover. It is `aim` without the working. */
export function canHit(board: Board, attacker: Body, target: Body, ranges: Ranges): boolean {
  const { band, ranged } = measure(board, attacker, target, ranges);
  return band !== "out" && hasLine(board, attacker, target, !ranged);
}

function hasEnemyAdjacent({ board, figures }: Battlefield, attacker: Figure): boolean {
  const isEnemy = (other: Creature): boolean =>
    !areAllies(other, attacker.creature) && !goTogether(other, attacker.creature) && canThreaten(other);
  return figures.some(({ creature, body }) => isEnemy(creature) && canReach(board, body, attacker.body, 1));
}

export function aim(battlefield: Battlefield, attacker: Figure, target: Figure, weapon: Weapon): Aim {
  const { board } = battlefield;
  const ranges = rangesOf(board, attacker.creature, weapon);
  const { distance, band, ranged } = measure(board, attacker.body, target.body, ranges);
  return {
    distance,
    band,
    ranged,
    ...coverFromAttack(battlefield, attacker, target, !ranged),
    flanked: isFlanked(battlefield, attacker, target, ranges.reach ?? reachInCells(board, attacker.creature)),
    adjacent: isWithinReach(board, attacker.body, target.body, 1),
    enemyAdjacent: hasEnemyAdjacent(battlefield, attacker),
  };
}
