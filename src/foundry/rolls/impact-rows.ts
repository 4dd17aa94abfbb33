import { checkName } from "../data/bonuses.js";
import { statusName } from "../data/statuses.js";
import { joinList } from "../data/working.js";
import { localize } from "../host/text.js";
import type { CardRow, Tone } from "./card-view.js";
import type { D20Result } from "./d20.js";
import type { Impact, Outcome, Verdict } from "./outcomes.js";
import { knowsNumbersOf, type Party } from "./parties.js";

export interface ImpactData extends Impact {
  title: string;
  img?: string;
  /** Who caused it, if anyone. */
  source?: Party;
  isOpportunity?: boolean;
  /** An attack that was rolled with no target. */
  attack?: D20Result;
  /** A record, so that two users can each update their own target's. */
  outcomes: Record<string, Outcome>;
}

const TONES: Record<Verdict, Tone> = { hit: "good", critical: "magic", miss: "bad", saved: "good", failed: "bad" };

const knowsSource = ({ source }: ImpactData) => !source || knowsNumbersOf(source);

function statusText({ id, rounds }: NonNullable<Impact["status"]>): string {
  if (rounds === null) return statusName(id);
  const key = rounds === 1 ? "FLEETFOOT.Card.StatusForRound" : "FLEETFOOT.Card.StatusForRounds";
  return localize(key, { status: statusName(id), rounds });
}

export function subtitleOf(data: ImpactData): string {
  const { save, status, isOpportunity } = data;
  return joinList([
    isOpportunity && localize("FLEETFOOT.Card.Opportunity"),
    save && checkName(`${save.ability}Save`),
    save && knowsSource(data) && localize("FLEETFOOT.Check.Difficulty", { difficulty: save.difficulty }),
    save?.half && localize("FLEETFOOT.Card.Half"),
    status && statusText(status),
  ]);
}

/** The rolls that all targets share. */
export function sharedRows(data: ImpactData): CardRow[] {
  const rolls = [
    ["FLEETFOOT.Card.Attack", data.attack],
    ["FLEETFOOT.Card.Damage", data.damage],
    ["FLEETFOOT.Card.Healing", data.healing],
  ] as const;
  return rolls.flatMap(([key, roll]) =>
    roll ? [{ text: localize(key), total: roll.total, ...(knowsSource(data) && { detail: roll.working }) }] : [],
  );
}

/** "7 damage, Slow". */
export const consequenceText = ({ status }: Impact, { damage, healing, inflictsStatus }: Outcome): string =>
  joinList([
    damage > 0 && localize("FLEETFOOT.Card.DamageAmount", { amount: damage }),
    healing > 0 && localize("FLEETFOOT.Card.HealingAmount", { amount: healing }),
    inflictsStatus && status && statusName(status.id),
  ]);

/** A target's row. Each side's bonuses and defenses are shown only to those who may read its sheet. */
export function outcomeRow(data: ImpactData, outcome: Outcome): CardRow {
  const { target, d20, verdict, armorClass } = outcome;
  const knowsTarget = knowsNumbersOf(target);
  const knowsRoller = data.save ? knowsTarget : knowsSource(data);
  return {
    text: target.name,
    total: knowsRoller || !data.save ? d20?.total : undefined,
    detail: joinList([
      knowsRoller && d20?.working,
      knowsTarget && armorClass !== undefined && localize("FLEETFOOT.Card.AgainstArmor", { armorClass }),
    ]),
    verdict: verdict && { text: localize(`FLEETFOOT.Verdict.${verdict}`), tone: TONES[verdict] },
  };
}
