import type { Ability } from "../creature/abilities.js";
import { isBoon } from "../creature/conditions.js";
import type { Save } from "../creature/terms.js";
import { sum } from "../sum.js";
import { attackBonuses, checkBonuses, defenseOf, modifierOf, type Roller, totalOf } from "./bonuses.js";
import { bonusesIn, type Circumstances, coverBonusOf, edgesIn } from "./circumstances.js";
import { type Consequence, forceOf, isOnTarget, isSameSave } from "./consequences.js";
import { damageTaken, type DamageType, type Defense } from "./damage.js";
import { combineEdges, type D20Roll, type Dice, type Edge, rollD20 } from "./dice.js";
import type { Force } from "./forced-moves.js";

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
  readonly consequences: readonly Consequence[];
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

export type RolledConsequence = Consequence & { readonly amount?: Amount };

/** Damage that has no attack behind it, such as a fall's. */
export const plainDamage = (amount: Amount): RolledConsequence => ({ on: "hit", kind: "damage", amount });

/** An attack, a spell or a fall once its damage is rolled, and before it meets a target. */
export interface Impact {
  readonly defense?: Defense;
  /** Each that is damage or healing has been rolled. */
  readonly consequences?: readonly RolledConsequence[];
  /** Its user is Weakened. */
  readonly isHalved?: boolean;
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
  readonly saves?: readonly RolledSave[];
  /** The conditions and grapples that follow. */
  readonly conditions: readonly Consequence[];
  readonly force?: Force;
}

export interface RolledSave extends Save {
  readonly d20: D20Roll;
}

export const succeeds = ({ d20, difficulty }: RolledSave): boolean => d20.total >= difficulty;

export const isMelee = ({ resolution, range, isThrown }: Attack): boolean =>
  resolution === "attack" && (range === undefined || Boolean(isThrown));

export const isHit = ({ verdict }: Result): boolean => verdict === "hit" || verdict === "critical";

export const changesTarget = ({
  damage,
  healing,
  conditions,
}: Pick<Result, "damage" | "healing" | "conditions">): boolean => damage > 0 || healing > 0 || conditions.length > 0;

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

function saveBonuses(target: Roller, { ability }: Save, circumstances?: Circumstances) {
  if (!ability) return [];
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
    (most, [, count, faces, kept]) => most + Number((kept ?? count) || 1) * Number(faces),
    0,
  );

export function rollAmount(dice: Dice, formula: string, critical?: "twice" | "most"): Amount {
  const { total, faces, diceTotal } = dice(formula);
  const more = critical && {
    critical: critical === "twice" ? dice(formula).diceTotal : mostOfDice(formula) - diceTotal,
  };
  return { formula, faces, total: Math.max(0, Math.floor(total)), ...more };
}

/** A formula with the roller's modifiers in place of `@strength` and the like. */
export const filledIn = ({ statistics }: Roller, formula: string): string =>
  formula
    .replace(/@(\w+)/g, (_, name: Ability) => `${modifierOf(statistics.abilities[name])}`)
    .replace(/([+-])\s*-/g, (_, sign: string) => (sign === "+" ? "- " : "+ "));

export function rollImpact(dice: Dice, roller: Roller, attack: Attack, critical?: "twice" | "most"): Impact {
  const { defense = "armorClass" } = attack.attack;
  const consequences = attack.consequences.filter(isOnTarget).map((each): RolledConsequence => {
    const { kind, damageType: type } = each;
    const own = each.dice ? { ...each, dice: filledIn(roller, each.dice) } : each;
    if (!own.dice || (kind !== "damage" && kind !== "healing")) return own;
    const amount = kind === "damage" ? { ...rollAmount(dice, own.dice, critical), type } : rollAmount(dice, own.dice);
    return { ...own, amount };
  });
  return {
    ...(consequences.length > 0 && { consequences }),
    ...(attack.resolution === "save" && { save: attack.save }),
    ...(attack.resolution === "attack" && defense !== "armorClass" && { defense }),
  };
}

export const does = ({ consequences }: Attack, kind: Consequence["kind"]): boolean =>
  consequences.some((each) => each.kind === kind);

/** Whether it does to its targets anything that they do not want. */
export const isHarmful = ({ consequences }: Attack): boolean =>
  consequences.some((line) => isOnTarget(line) && line.kind !== "healing" && !isBoon(line.status));

/** Whether it leaves ground that hurts or hinders those on it. */
export const spoilsGround = ({ consequences }: Attack): boolean =>
  consequences.some(
    ({ kind, zone = "plain", dice, status }) =>
      kind === "zone" &&
      (Boolean(dice) || (status !== undefined && !isBoon(status)) || (zone !== "plain" && zone !== "fast")),
  );

export const isAvoided = (verdict?: HitOrMiss): boolean =>
  verdict === "miss" || verdict === "saved" || verdict === "blocked";

export const rollSave = (dice: Dice, target: Roller, { ability, difficulty }: Save): RolledSave => ({
  ...{ ability, difficulty },
  d20: rollD20(dice, saveBonuses(target, { ability, difficulty })),
});

/** The consequences that follow, and the further saves against them. One that was rolled before is not rolled again. */
function consequencesOf(
  dice: Dice,
  impact: Impact,
  target: Roller,
  { verdict, saves: earlier = [], circumstances }: Meeting,
) {
  const saves: RolledSave[] = [];
  const fails = (save: Save) => {
    const isIt = (each: Save) => isSameSave(each, save);
    const rolled = saves.find(isIt) ?? earlier.find(isIt) ?? rollSave(dice, target, save);
    if (!saves.includes(rolled)) saves.push(rolled);
    return !succeeds(rolled);
  };
  const following = (verdict === "blocked" ? [] : (impact.consequences ?? []))
    .filter(({ on, charge = 0 }) => on !== (isAvoided(verdict) ? "hit" : "miss") && charge <= (circumstances?.run ?? 0))
    .filter(({ save }) => !save || fails(save));
  return { following, saves };
}

/** How an impact has met a target. */
type Meeting = Pick<Result, "verdict" | "d20" | "armorClass" | "circumstances" | "scale" | "saves">;

/** What an impact does to a target, once the roll has gone one way or the other. Parts of one type are resisted once. */
export function resultOf(dice: Dice, impact: Impact, target: Roller, meeting: Meeting): Result {
  const { verdict, d20, armorClass, circumstances, scale = 1 } = meeting;
  const { following, saves } = consequencesOf(dice, impact, target, meeting);
  const isHalved = ({ on, save, charge }: Consequence) => on === "hit" && !save && !charge;
  const halved = verdict === "saved" && impact.save?.half ? (impact.consequences ?? []).filter(isHalved) : [];
  const amounts = (list: readonly RolledConsequence[], wanted: Consequence["kind"]) =>
    list.flatMap(({ kind, amount }) => (kind === wanted && amount) || []);
  const byType = new Map<DamageType | undefined, number>();
  const add = (part: Amount, factor: number) => {
    const total = part.total + (verdict === "critical" ? (part.critical ?? 0) : 0);
    byType.set(part.type, (byType.get(part.type) ?? 0) + total * factor * (impact.isHalved ? 0.5 : 1));
  };
  for (const part of amounts(halved, "damage")) add(part, 0.5);
  for (const part of amounts(following, "damage")) add(part, 1);
  const healing = sum(amounts(following, "healing").map(({ total }) => total));
  const parts = [...byType].map(([type, total]) => ({ type, amount: Math.floor(total) }));
  const unresisted = sum(parts.map(({ amount }) => amount));
  const taken = sum(parts.map((part) => damageTaken(part, target.statistics)));
  const force = following.map(forceOf).find(Boolean);
  return {
    ...(verdict && { verdict }),
    ...(d20 && { d20 }),
    ...(armorClass !== undefined && { armorClass }),
    ...(circumstances && { circumstances }),
    ...(taken !== unresisted && { unresisted }),
    ...(scale !== 1 && { scale }),
    ...(saves.length > 0 && { saves }),
    ...(force && { force }),
    damage: Math.floor(taken * scale),
    healing: Math.floor(healing * scale),
    conditions: following.filter(({ kind, status }) => kind === "grapple" || (kind === "condition" && status)),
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
  if (attack) {
    const armorClass = defenseOf(target, impact.defense) + coverBonusOf(circumstances);
    const lands = attack.natural > 1 && attack.total >= armorClass;
    const verdict = attack.natural === FACES ? "critical" : lands ? "hit" : "miss";
    return resultOf(dice, impact, target, { verdict, d20: attack, armorClass, circumstances });
  }
  if (!impact.save) return resultOf(dice, impact, target, { circumstances });
  const d20 = rollD20(dice, saveBonuses(target, impact.save, circumstances));
  const verdict = d20.total >= impact.save.difficulty ? "saved" : "failed";
  return resultOf(dice, impact, target, { verdict, d20, circumstances });
}
