import { ABILITIES, type Ability } from "../creature/abilities.js";
import type { Status } from "../creature/statuses.js";
import { attackBonuses, checkBonuses, defenseOf, modifierOf, totalOf, type Roller } from "./bonuses.js";
import { bonusesIn, coverBonusOf, edgesIn, type Circumstances } from "./circumstances.js";
import { damageTaken, type DamageType, type Defense } from "./damage.js";
import { combineEdges, rollD20, type D20Roll, type Dice, type Edge } from "./dice.js";

/** What a weapon, spell or action does to its targets. */
export interface Attack {
  readonly resolution: "automatic" | "attack" | "save";
  readonly attack: { readonly ability: Ability | ""; readonly bonus: number; readonly defense?: Defense };
  readonly save: { readonly ability: Ability; readonly difficulty: number; readonly half: boolean };
  /** In feet; undefined for melee. */
  readonly range?: number;
  readonly longRange?: number;
  /** It has a range, and is also a melee weapon within its reach. */
  readonly isThrown?: boolean;
  /** Formulas, in which `@strength` and the like stand for the user's modifiers. Empty for none. */
  readonly damage: string;
  readonly healing: string;
  readonly damageType?: DamageType;
  readonly extraDamage?: string;
  readonly extraDamageType?: DamageType;
  /** Without rounds it lasts until it is removed. */
  readonly status?: { readonly id: Status; readonly rounds: number | null };
}

/** Rolled damage or healing. */
export interface Amount {
  readonly formula: string;
  readonly faces: readonly number[];
  readonly total: number;
  /** What a critical hit adds. */
  readonly critical?: number;
  readonly type?: DamageType;
}

/** An attack, a spell or a fall once its damage is rolled, and before it meets a target. */
export interface Impact {
  readonly damage?: Amount;
  readonly extraDamage?: Amount;
  readonly defense?: Defense;
  readonly healing?: Amount;
  readonly status?: Attack["status"];
  readonly save?: Attack["save"];
}

export type HitOrMiss = "hit" | "critical" | "miss" | "saved" | "failed" | "blocked";

/** What an impact does to one target. */
export interface Result {
  /** The attack, or the target's save. */
  readonly d20?: D20Roll;
  /** The defense that the attack was held against, with cover. */
  readonly armorClass?: number;
  readonly circumstances?: Circumstances;
  /** What the damage would be but for the target's resistances, vulnerabilities and immunities, if they changed it. */
  readonly unresisted?: number;
  /** The GM's halving or doubling. */
  readonly scale?: number;
  readonly verdict?: HitOrMiss;
  readonly damage: number;
  readonly healing: number;
  readonly inflictsStatus: boolean;
}

export const isMelee = ({ resolution, range, isThrown }: Attack): boolean =>
  resolution === "attack" && (range === undefined || Boolean(isThrown));

export const isHit = ({ verdict }: Result): boolean => verdict === "hit" || verdict === "critical";

export const changesTarget = ({ damage, healing, inflictsStatus }: Omit<Result, "d20">): boolean =>
  damage > 0 || healing > 0 || inflictsStatus;

const FACES = 20;

function termsOfAttack(attacker: Roller, attack: Attack, target: Roller | undefined, at: Circumstances, edge?: Edge) {
  const bonuses = [...attackBonuses(attacker, attack.attack, target), ...bonusesIn(at)];
  return { bonuses, edge: combineEdges([edge, ...edgesIn(at)]) };
}

export function rollAttack(
  dice: Dice,
  attacker: Roller,
  attack: Attack,
  target: Roller | undefined,
  circumstances: Circumstances,
  chosen?: Edge,
): D20Roll {
  const { bonuses, edge } = termsOfAttack(attacker, attack, target, circumstances, chosen);
  return rollD20(dice, bonuses, edge);
}

/** The chance that a d20 and this bonus make a number, from 0 to 1. */
export const chanceOf = (bonus: number, difficulty: number): number =>
  Math.max(0, Math.min(FACES, FACES + 1 - Math.ceil(difficulty - bonus))) / FACES;

function saveBonuses(target: Roller, { ability }: Attack["save"], circumstances: Circumstances | undefined) {
  const cover = { source: "cover", value: ability === "dexterity" ? coverBonusOf(circumstances) : 0 } as const;
  return [...checkBonuses(target, `${ability}Save`), cover];
}

/** The chance of a hit or a failed save, from 0 to 1. A natural 1 always misses, and a natural 20 always hits. */
export function chanceToHit(attacker: Roller, attack: Attack, target: Roller, circumstances: Circumstances): number {
  if (attack.resolution === "automatic") return 1;
  if (attack.resolution === "save") {
    return 1 - chanceOf(totalOf(saveBonuses(target, attack.save, circumstances)), attack.save.difficulty);
  }
  const { bonuses, edge } = termsOfAttack(attacker, attack, target, circumstances);
  const plain = chanceOf(totalOf(bonuses), defenseOf(target, attack.attack.defense) + coverBonusOf(circumstances));
  const once = Math.max(1 / FACES, Math.min(1 - 1 / FACES, plain));
  return edge === "advantage" ? 1 - (1 - once) ** 2 : edge === "disadvantage" ? once ** 2 : once;
}

/** The most that a formula's dice can show. Of dice that are kept, only so many count. */
const mostOfDice = (formula: string): number =>
  [...formula.matchAll(/(\d*)d(\d+)(?:k[hl]?(\d*))?/gi)].reduce(
    (sum, [, count, faces, kept]) => sum + Number((kept ?? count) || 1) * Number(faces),
    0,
  );

export function rollAmount(dice: Dice, formula: string, critical?: "twice" | "most"): Amount {
  const { total, faces, diceTotal } = dice(formula);
  const more = critical && {
    critical: critical === "twice" ? dice(formula).diceTotal : mostOfDice(formula) - diceTotal,
  };
  return { formula, faces, total: Math.max(0, Math.floor(total)), ...more };
}

export function rollImpact(dice: Dice, { statistics }: Roller, attack: Attack, critical?: "twice" | "most"): Impact {
  const filledIn = (formula: string) =>
    ABILITIES.reduce((text, name) => text.replaceAll(`@${name}`, `${modifierOf(statistics.abilities[name])}`), formula);
  const rollDamage = (formula: string, type?: DamageType) => ({
    ...rollAmount(dice, filledIn(formula), critical),
    type,
  });
  const { defense = "armorClass" } = attack.attack;
  return {
    ...(attack.damage && { damage: rollDamage(attack.damage, attack.damageType) }),
    ...(attack.extraDamage && { extraDamage: rollDamage(attack.extraDamage, attack.extraDamageType) }),
    ...(attack.healing && { healing: rollAmount(dice, filledIn(attack.healing)) }),
    ...(attack.status && { status: attack.status }),
    ...(attack.resolution === "save" && { save: attack.save }),
    ...(attack.resolution === "attack" && defense !== "armorClass" && { defense }),
  };
}

/** What an impact does to a target, once the roll has gone one way or the other. Parts of one type are resisted once. */
export function resultOf(impact: Impact, target: Roller, verdict?: HitOrMiss, scale = 1): Result {
  const isAvoided = verdict === "miss" || verdict === "saved" || verdict === "blocked";
  const share = verdict === "saved" && impact.save?.half ? 0.5 : Number(!isAvoided);
  const byType = new Map<DamageType | undefined, number>();
  for (const { total, critical = 0, type } of [impact.damage, impact.extraDamage].filter((part) => !!part)) {
    byType.set(type, (byType.get(type) ?? 0) + total + (verdict === "critical" ? critical : 0));
  }
  const parts = [...byType].map(([type, total]) => ({ type, amount: Math.floor(total * share) }));
  const unresisted = totalOf(parts.map(({ amount }) => ({ value: amount })));
  const taken = totalOf(parts.map((part) => ({ value: damageTaken(part, target.statistics) })));
  return {
    ...(verdict && { verdict }),
    ...(taken !== unresisted && { unresisted }),
    ...(scale !== 1 && { scale }),
    damage: Math.floor(taken * scale),
    healing: isAvoided ? 0 : Math.floor((impact.healing?.total ?? 0) * scale),
    inflictsStatus: !isAvoided && impact.status !== undefined,
  };
}

/** Holds the attack against the target's defense, or rolls the target's save, whichever the impact calls for. */
export function meetTarget(
  dice: Dice,
  impact: Impact,
  target: Roller,
  attack?: D20Roll,
  circumstances?: Circumstances,
): Result {
  const shown = circumstances && { circumstances };
  if (attack) {
    const armorClass = defenseOf(target, impact.defense) + coverBonusOf(circumstances);
    const lands = attack.natural > 1 && attack.total >= armorClass;
    const verdict = attack.natural === FACES ? "critical" : lands ? "hit" : "miss";
    return { ...resultOf(impact, target, verdict), d20: attack, armorClass, ...shown };
  }
  if (!impact.save) return { ...resultOf(impact, target), ...shown };
  const d20 = rollD20(dice, saveBonuses(target, impact.save, circumstances));
  return { ...resultOf(impact, target, d20.total >= impact.save.difficulty ? "saved" : "failed"), d20, ...shown };
}
