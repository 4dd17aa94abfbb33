import type { HitOrMiss } from "../../core/index.js";
import { checkName } from "../data/bonuses.js";
import { sum } from "../data/statistics.js";
import { effectText, saveText } from "../data/statuses.js";
import { knowsNumbersOf } from "../data/token-ref.js";
import { joinList } from "../data/working.js";
import type { CardData, TargetData } from "../fight/card-data.js";
import { localize } from "../host/text.js";
import type { CardRow, Tone } from "./card-view.js";

type ResultData = CardData["impact"];

const TONES: Record<HitOrMiss, Tone> = {
  hit: "good",
  critical: "magic",
  miss: "bad",
  saved: "good",
  failed: "bad",
  blocked: "bad",
};

const knowsSource = ({ source }: ResultData) => !source || knowsNumbersOf(source);

/** With no source on the card, it is still a monster's number or the GM's: that of an aura, or of an escape. */
const knowsDifficulty = ({ source }: ResultData) => (source ? knowsNumbersOf(source) : game.user.isGM);

export function subtitleOf(data: ResultData): string {
  const { save, isOpportunity } = data;
  return joinList([
    isOpportunity && localize("FLEETFOOT.Card.Opportunity"),
    save && checkName(`${save.ability}Save`),
    save && knowsDifficulty(data) && localize("FLEETFOOT.Check.Difficulty", { difficulty: save.difficulty }),
    save?.half && localize("FLEETFOOT.Card.Half"),
  ]);
}

/** The rolls that all targets share. */
export function sharedRows(data: ResultData): CardRow[] {
  const parts = [data.damage, ...(data.furtherDamage ?? [])].filter((part) => !!part);
  const critical = sum(parts.map((part) => part.critical ?? 0));
  const damageName = (type: string | undefined) =>
    type
      ? localize("FLEETFOOT.Card.TypedDamage", { type: localize(`FLEETFOOT.DamageType.${type}`) })
      : localize("FLEETFOOT.Card.Damage");
  const rolls = [
    [localize("FLEETFOOT.Card.Attack"), data.attack] as const,
    ...parts.map((part) => [damageName(part.type), part] as const),
    [localize("FLEETFOOT.Card.CriticalDamage"), critical > 0 && { total: critical, working: "" }] as const,
    [localize("FLEETFOOT.Card.Healing"), data.healing] as const,
  ];
  return rolls.flatMap(([text, roll]) =>
    roll ? [{ text, total: roll.total, ...(knowsSource(data) && { detail: roll.working }) }] : [],
  );
}

export const descriptionOf = (data: ResultData): string | undefined =>
  knowsSource(data) ? data.description : undefined;

/** "7 damage, Slow". */
export const consequenceText = ({ damage, healing, conditions = [] }: TargetData): string =>
  joinList([
    damage > 0 && localize("FLEETFOOT.Card.DamageAmount", { amount: damage }),
    healing > 0 && localize("FLEETFOOT.Card.HealingAmount", { amount: healing }),
    ...conditions.map(effectText),
  ]);

/** The saves that a target has made besides the action's own. */
export const saveRows = (data: ResultData, { target, saves = [] }: TargetData): CardRow[] =>
  saves.map(({ total, working, ...save }) => {
    const verdict = total >= save.difficulty ? "saved" : "failed";
    const difficulty = knowsDifficulty(data) && localize("FLEETFOOT.Check.Difficulty", { difficulty: save.difficulty });
    return {
      text: localize("FLEETFOOT.Consequence.SaveOf", { name: target.name, save: saveText(save) }),
      ...(knowsNumbersOf(target) && { total, detail: joinList([working, difficulty]) }),
      verdict: { text: localize(`FLEETFOOT.Verdict.${verdict}`), tone: TONES[verdict] },
    };
  });

/** A target's row. Each side's bonuses and defenses are shown only to those who may read its sheet. */
export function outcomeRow(data: ResultData, outcome: TargetData): CardRow {
  const { target, d20, verdict, armorClass, circumstances, unresisted, scale = 1 } = outcome;
  const defense = localize(`FLEETFOOT.Defense.${data.defense ?? "armorClass"}`);
  const knowsTarget = knowsNumbersOf(target);
  const knowsRoller = data.save ? knowsTarget : knowsSource(data);
  return {
    text: target.name,
    total: knowsRoller || !data.save ? d20?.total : undefined,
    detail: joinList([
      knowsRoller && d20?.working,
      knowsTarget && armorClass !== undefined && localize("FLEETFOOT.Card.AgainstArmor", { defense, armorClass }),
      knowsTarget && typeof unresisted === "number" && localize("FLEETFOOT.Card.Unresisted", { amount: unresisted }),
      scale !== 1 && `×${scale}`,
    ]),
    note: circumstances,
    verdict: verdict && { text: localize(`FLEETFOOT.Verdict.${verdict}`), tone: TONES[verdict] },
  };
}
