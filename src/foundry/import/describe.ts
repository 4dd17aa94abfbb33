import type {
  StatBlock,
  StatBlockAction,
  StatBlockAttack,
  StatBlockAura,
  StatBlockDuration,
  StatBlockEffect,
} from "../../core/index.js";
import { abilityName } from "../data/bonuses.js";
import { joinList } from "../data/working.js";
import { distanceText } from "../fight/text.js";
import { localize } from "../host/text.js";

// What was read from a stat block, as short phrases.

type Phrase = string | false | undefined;

const say = (key: string, values?: Record<string, string | number>) =>
  localize(`FLEETFOOT.StatBlocks.Read.${key}`, values);
const withDistance = (key: string, feet: number) => say(key, { distance: distanceText(feet) });
const noted = (text: string, notes: Phrase[]) =>
  notes.some(Boolean) ? say("Noted", { text, notes: joinList(notes) }) : text;
export const phrases = (list: (Phrase | 0)[]): string[] => list.flatMap((phrase) => phrase || []);

export const toHitText = (bonus: number): string => say("ToHit", { bonus: bonus < 0 ? bonus : `+${bonus}` });
export const reachText = (feet: number): string => withDistance("Reach", feet);
export const rangeText = (feet: number): string => withDistance("Range", feet);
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
  return say("Damage", { formula, types: list.format(types.map((type) => say(`Type.${type}`))) }).trim();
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
      return noted(toHitText(effect.bonus), [
        effect.defense && say(`Against.${effect.defense}`),
        outcomeText("Hit", effect.hit),
        outcomeText("Miss", effect.miss),
      ]);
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
  return types.size > 0 && say("Types", { types: joinList([...types].map((type) => say(`Type.${type}`))) });
};

/** Its area, its long range, and the limits on its use. */
export const limitsOf = ({ area, longRange, recharge, uses, pool, legendary }: StatBlockAction): string[] =>
  phrases([
    area && withDistance(`Area.${area.shape}`, area.size),
    area?.width && withDistance("Width", area.width),
    longRange && withDistance("LongRange", longRange),
    recharge && say("Recharge", { least: recharge }),
    uses && say(`Uses.${uses.per}`, { count: uses.count }),
    pool && say("Pool", { name: pool }),
    legendary && say("Legendary", { count: legendary }),
  ]);

export const attackExtrasOf = ({ defense, otherDamage = [], charge }: StatBlockAttack): string[] =>
  phrases([
    defense && say(`Against.${defense}`),
    ...otherDamage.map(({ when, formula }) => say(`OtherDamage.${when}`, { formula })),
    charge && noted(withDistance("Charge", charge.distance), charge.effects.map(effectText)),
  ]);

export const auraText = ({ size, affects, when, difficult, effects }: StatBlockAura): string =>
  noted(withDistance(`Aura.${affects}`, size), [
    difficult && say("Difficult"),
    when && effects.length > 0 && say(`At.${when.at}.${when.of}`, { effects: joinList(effects.map(effectText)) }),
  ]);

/** What an actor has no field for. */
export function creatureExtrasOf(block: StatBlock): string[] {
  const { defenses = {}, immunities, conditionImmunities, swarm, legendaryActions, auras } = block;
  const listed = (key: string, names: string[]) => names.length > 0 && say(key, { list: joinList(names) });
  const amounts = (modifiers: StatBlock["resistances"]) =>
    modifiers.map(({ type, amount = "" }) => say("Damage", { formula: amount, types: say(`Type.${type}`) }).trim());
  return phrases([
    ...Object.entries(defenses).map(([defense, value]) => say(`Defense.${defense}`, { value })),
    listed("Immune", [
      ...immunities.map((type) => say(`Type.${type}`)),
      ...conditionImmunities.map((condition) => say(`Condition.${condition}`)),
    ]),
    listed("Resists", amounts(block.resistances)),
    listed("Vulnerable", amounts(block.vulnerabilities)),
    swarm && say("Swarm"),
    legendaryActions && say("LegendaryActions", { count: legendaryActions }),
    ...auras.map((aura) => say("Named", { name: aura.name, text: auraText(aura) })),
  ]);
}
