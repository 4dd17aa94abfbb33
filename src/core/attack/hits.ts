import { ABILITIES, type Ability } from "../creature/abilities.js";
import type { Status } from "../creature/statuses.js";
import { armorClassOf, attackBonuses, checkBonuses, modifierOf, type Roller } from "./bonuses.js";
import { combineEdges, rollD20, type D20Roll, type Dice, type Edge } from "./dice.js";

/** What a weapon, spell or action does to its targets. */
export interface Attack {
  readonly resolution: "automatic" | "attack" | "save";
  readonly attack: { readonly ability: Ability | ""; readonly bonus: number };
  readonly save: { readonly ability: Ability; readonly difficulty: number; readonly half: boolean };
  /** In feet; undefined for melee. */
  readonly range?: number;
  /** Formulas, in which `@strength` and the like stand for the user's modifiers. Empty for none. */
  readonly damage: string;
  readonly healing: string;
  /** Without rounds it lasts until it is removed. */
  readonly status?: { readonly id: Status; readonly rounds: number | null };
}

/** Rolled damage or healing. */
export interface Amount {
  readonly formula: string;
  readonly faces: readonly number[];
  readonly total: number;
  /** The dice rolled again, which a critical hit adds. */
  readonly critical?: number;
}

/** An attack, a spell or a fall once its damage is rolled, and before it meets a target. */
export interface Impact {
  readonly damage?: Amount;
  readonly healing?: Amount;
  readonly status?: Attack["status"];
  readonly save?: Attack["save"];
}

export type HitOrMiss = "hit" | "critical" | "miss" | "saved" | "failed";

/** What an impact does to one target. */
export interface Result {
  /** The attack, or the target's save. */
  readonly d20?: D20Roll;
  readonly armorClass?: number;
  readonly verdict?: HitOrMiss;
  readonly damage: number;
  readonly healing: number;
  readonly inflictsStatus: boolean;
}

export const isMelee = ({ resolution, range }: Attack): boolean => resolution === "attack" && range === undefined;

export const isHit = ({ verdict }: Result): boolean => verdict === "hit" || verdict === "critical";

export const changesTarget = ({ damage, healing, inflictsStatus }: Omit<Result, "d20">): boolean =>
  damage > 0 || healing > 0 || inflictsStatus;

/** Prone hampers an attacker, and makes a target easy to hit in melee and hard to hit from afar. */
export function rollAttack(dice: Dice, attacker: Roller, attack: Attack, target?: Roller, edge?: Edge): D20Roll {
  const edges = [edge];
  if (attacker.statuses.has("prone")) edges.push("disadvantage");
  if (target?.statuses.has("prone")) edges.push(isMelee(attack) ? "advantage" : "disadvantage");
  return rollD20(dice, attackBonuses(attacker, attack.attack, target), combineEdges(edges));
}

export function rollAmount(dice: Dice, formula: string, isCritical = false): Amount {
  const { total, faces } = dice(formula);
  const critical = isCritical && { critical: dice(formula).diceTotal };
  return { formula, faces, total: Math.max(0, Math.floor(total)), ...critical };
}

export function rollImpact(dice: Dice, { statistics }: Roller, attack: Attack, isCritical: boolean): Impact {
  const filledIn = (formula: string) =>
    ABILITIES.reduce((text, name) => text.replaceAll(`@${name}`, `${modifierOf(statistics.abilities[name])}`), formula);
  return {
    ...(attack.damage && { damage: rollAmount(dice, filledIn(attack.damage), isCritical) }),
    ...(attack.healing && { healing: rollAmount(dice, filledIn(attack.healing)) }),
    ...(attack.status && { status: attack.status }),
    ...(attack.resolution === "save" && { save: attack.save }),
  };
}

function resultOf(impact: Impact, verdict?: HitOrMiss): Result {
  const isAvoided = verdict === "miss" || verdict === "saved";
  const share = verdict === "saved" && impact.save?.half ? 0.5 : Number(!isAvoided);
  const { total = 0, critical = 0 } = impact.damage ?? {};
  return {
    ...(verdict && { verdict }),
    damage: Math.floor(total * share) + (verdict === "critical" ? critical : 0),
    healing: isAvoided ? 0 : (impact.healing?.total ?? 0),
    inflictsStatus: !isAvoided && impact.status !== undefined,
  };
}

/** Holds the attack against the target's armor class, or rolls the target's save, whichever the impact calls for. */
export function meetTarget(dice: Dice, impact: Impact, target: Roller, attack?: D20Roll): Result {
  if (attack) {
    const armorClass = armorClassOf(target);
    const lands = attack.natural > 1 && attack.total >= armorClass;
    const verdict = attack.natural === 20 ? "critical" : lands ? "hit" : "miss";
    return { ...resultOf(impact, verdict), d20: attack, armorClass };
  }
  if (!impact.save) return resultOf(impact);
  const d20 = rollD20(dice, checkBonuses(target, `${impact.save.ability}Save`));
  return { ...resultOf(impact, d20.total >= impact.save.difficulty ? "saved" : "failed"), d20 };
}
