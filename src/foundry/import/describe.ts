import type {
  StatBlock,
  StatBlockAttack,
  StatBlockAura,
  StatBlockDuration,
  StatBlockEffect,
} from "../../core/index.js";
import { abilityName } from "../data/bonuses.js";
import { joinList } from "../data/working.js";
import { distanceText } from "../fight/units.js";
import { localize } from "../host/text.js";

// What was read from a stat block, as short phrases.

type Phrase = string | false | undefined;

const say = (key: string, values?: Record<string, string | number>) =>
  localize(`FLEETFOOT.StatBlocks.Read.${key}`, values);
const withDistance = (key: string, feet: number) => say(key, { distance: distanceText(feet) });
const noted = (text: string, notes: Phrase[]) =>
  notes.some(Boolean) ? say("Noted", { text, notes: joinList(notes) }) : text;
export const phrases = (list: (Phrase | 0)[]): string[] => list.flatMap((phrase) => phrase || []);

export const toHitText = ({ bonus, defense }: Pick<StatBlockAttack, "bonus" | "defense">): string =>
  phrases([say("ToHit", { bonus: bonus < 0 ? bonus : `+${bonus}` }), defense && say(`Against.${defense}`)]).join(" ");
export const reachText = (feet: number): string => withDistance("Reach", feet);
export const rangeText = (feet: number): string => withDistance("Range", feet);
export const longRangeText = (feet: number): string => withDistance("LongRange", feet);
export const saveText = ({
  ability,
  difficulty,
}: Pick<Extract<StatBlockEffect, { kind: "save" }>, "ability" | "difficulty">): string =>
  say("Save", { ability: abilityName(ability), difficulty });

function durationText(duration: StatBlockDuration): string {
  if (duration.until === "rounds") return say("Until.rounds", { rounds: duration.dice ?? duration.rounds });
  return say("of" in duration ? `Until.${duration.until}.${duration.of}` : `Until.${duration.until}`);
}

function harmText({ formula, types, anyOne }: Extract<StatBlockEffect, { kind: "damage" | "ongoing" }>): string {
  const list = new Intl.ListFormat(game.i18n.lang, { type: anyOne ? "disjunction" : "conjunction" });
  return say("Damage", {
    formula,
    types: list.format(types.map((type) => localize(`FLEETFOOT.DamageType.${type}`))),
  }).trim();
}

function coreText(effect: StatBlockEffect): string {
  switch (effect.kind) {
    case "damage":
      return harmText(effect);
    case "ongoing":
      return say(`Ongoing.${effect.turnOf}`, { damage: harmText(effect) });
    case "condition":
      return say(`Condition.${effect.condition}`);
    case "half":
      return say("Half");
    case "grapple":
      return noted(say("Condition.grappled"), [
        effect.escape !== undefined && say("Escape", { difficulty: effect.escape }),
      ]);
    case "healing":
      return say(effect.temporary ? "Temporary" : "Healing", { formula: effect.formula });
    case "save":
      return noted(saveText(effect), [outcomeText("Failure", effect.hit), outcomeText("Success", effect.miss)]);
    case "attack":
      return noted(toHitText(effect), [outcomeText("Hit", effect.hit), outcomeText("Miss", effect.miss)]);
    default:
      return withDistance(`Motion.${effect.kind}`, effect.distance);
  }
}

export const effectText = (effect: StatBlockEffect): string =>
  noted(coreText(effect), [
    "duration" in effect && effect.duration && durationText(effect.duration),
    "saveEnds" in effect && say("SaveEnds"),
    effect.maxSize && say("MaxSize", { size: localize(`FLEETFOOT.Size.${effect.maxSize}`) }),
  ]);

export const outcomeText = (outcome: "Hit" | "Miss" | "Failure" | "Success", effects: StatBlockEffect[]): Phrase =>
  effects.length > 0 && say(outcome, { effects: joinList(effects.map(effectText)) });

export const typesText = (effects: StatBlockEffect[]): Phrase => {
  const types = new Set(effects.flatMap((effect) => (effect.kind === "damage" ? effect.types : [])));
  return (
    types.size > 0 &&
    say("Types", { types: joinList([...types].map((type) => localize(`FLEETFOOT.DamageType.${type}`))) })
  );
};

export const attackExtrasOf = ({ otherDamage = [] }: StatBlockAttack): string[] =>
  otherDamage.map(({ when, formula }) => say(`OtherDamage.${when}`, { formula }));

export const chargeText = (feet: number, effects: StatBlockEffect[]): Phrase =>
  effects.length > 0 && noted(withDistance("Charge", feet), effects.map(effectText));

export const untimedText = (effect: StatBlockEffect): string => say("Untimed", { effect: effectText(effect) });

export const auraText = ({ size, affects, when, difficult, effects }: StatBlockAura): string =>
  noted(withDistance(`Aura.${affects}`, size), [
    difficult && say("Difficult"),
    when && effects.length > 0 && say(`At.${when.at}.${when.of}`, { effects: joinList(effects.map(effectText)) }),
  ]);

/** What an actor has no field for. */
export function creatureExtrasOf({ conditionImmunities }: StatBlock, auras: StatBlockAura[]): string[] {
  const conditions = conditionImmunities.map((condition) => say(`Condition.${condition}`));
  return phrases([
    conditions.length > 0 && say("Immune", { list: joinList(conditions) }),
    ...auras.map((aura) => say("Named", { name: aura.name, text: auraText(aura) })),
  ]);
}

export const defenseTexts = ({ defenses = {} }: StatBlock): string[] =>
  Object.entries(defenses).map(([defense, value]) => say(`Defense.${defense}`, { value }));
