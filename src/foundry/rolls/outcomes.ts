import { checkTerms } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { armorClassOf, sum } from "../data/statistics.js";
import type { Ability, Status } from "../data/vocabulary.js";
import { joinList, showFormula } from "../data/working.js";
import { localize } from "../host/text.js";
import { facesOf, rollD20, type D20Result } from "./d20.js";
import type { Party } from "./parties.js";

/** Rolled damage or healing. */
export interface Amount {
  total: number;
  working: string;
  /** The dice rolled again, which a critical hit adds. */
  critical?: number;
}

/** What an attack, a spell or a fall does, once its damage is rolled and before it meets a target. */
export interface Impact {
  damage?: Amount;
  healing?: Amount;
  status?: { id: Status; rounds: number | null };
  save?: { ability: Ability; difficulty: number; half: boolean };
}

export type Verdict = "hit" | "critical" | "miss" | "saved" | "failed";

/** What applying an outcome really changed, so that it can be undone. */
export interface Applied {
  hitPoints: number;
  effectIds: string[];
}

/** What an impact does to one target. */
export interface Outcome {
  target: Party;
  /** The attack, or the target's save. */
  d20?: D20Result;
  armorClass?: number;
  verdict?: Verdict;
  damage: number;
  healing: number;
  inflictsStatus: boolean;
  applied: Applied | null;
}

export interface RolledAmount {
  amount: Amount;
  roll: foundry.dice.Roll;
}

export const diceTotal = (roll: foundry.dice.Roll): number => sum(roll.dice.map((die) => die.total ?? 0));

export async function rollAmount(formula: string, data: object = {}): Promise<RolledAmount> {
  const roll = await new foundry.dice.Roll(formula, { ...data }).evaluate();
  const shown = { formula: showFormula(roll.formula), faces: joinList(facesOf(roll).map(String)) };
  const working = shown.faces ? localize("FLEETFOOT.Card.Dice", shown) : shown.formula;
  return { roll, amount: { total: Math.max(0, Math.floor(roll.total)), working } };
}

function outcomeOf(impact: Impact, target: Party, verdict?: Verdict): Outcome {
  const isAvoided = verdict === "miss" || verdict === "saved";
  const share = verdict === "saved" && impact.save?.half ? 0.5 : Number(!isAvoided);
  const { total = 0, critical = 0 } = impact.damage ?? {};
  return {
    target,
    verdict,
    damage: Math.floor(total * share) + (verdict === "critical" ? critical : 0),
    healing: isAvoided ? 0 : (impact.healing?.total ?? 0),
    inflictsStatus: !isAvoided && impact.status !== undefined,
    applied: null,
  };
}

function attackVerdict({ natural, total }: D20Result, armorClass: number): Verdict {
  if (natural === 20) return "critical";
  return natural > 1 && total >= armorClass ? "hit" : "miss";
}

export interface Target {
  party: Party;
  actor: CreatureActor;
}

/** Holds the attack against the target's armor class, or rolls the target's save, whichever the impact calls for. */
export async function meetTarget(
  impact: Impact,
  { party, actor }: Target,
  attack?: D20Result,
): Promise<{ outcome: Outcome; saveRoll?: foundry.dice.Roll }> {
  if (attack) {
    const armorClass = armorClassOf(actor);
    return { outcome: { ...outcomeOf(impact, party, attackVerdict(attack, armorClass)), d20: attack, armorClass } };
  }
  if (!impact.save) return { outcome: outcomeOf(impact, party) };
  const { roll, ...d20 } = await rollD20(checkTerms(actor, `${impact.save.ability}Save`));
  const verdict = d20.total >= impact.save.difficulty ? "saved" : "failed";
  return { outcome: { ...outcomeOf(impact, party, verdict), d20 }, saveRoll: roll };
}

export const isHit = ({ verdict }: Outcome): boolean => verdict === "hit" || verdict === "critical";

export const changesTarget = ({ damage, healing, inflictsStatus }: Outcome): boolean =>
  damage > 0 || healing > 0 || inflictsStatus;
