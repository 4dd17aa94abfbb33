import type { ActionCost } from "../../movement/commands.js";
import type { Force, StatBlockEffect } from "./effects.js";
import type { Speaker } from "./grammar/phrases.js";
import { Reading } from "./grammar/reading.js";
import type { Entry } from "./outline.js";
import { AREA_SPARES_ALLIES } from "./sparing.js";
import type { Aim, StatBlockAction, StatBlockAttack, StatBlockSave } from "./stat-block.js";
import { legendaryCostIn, usageIn } from "./usage.js";

const POWER_COSTS: [RegExp, ActionCost][] = [
  [/^\((?:minor|swift)/i, "bonus"],
  [/^\(move/i, "move"],
  [/^\((?:immediate|reaction|counter|opportunity)/i, "reaction"],
  [/^\((?:free|no action)/i, "free"],
];

const KEYWORD =
  "weapon|implement|acid|air|charm|cold|conjuration|disease|earth|fear|fire|force|gaze|healing|illusion|lightning|mount|" +
  "necrotic|poison|polymorph|psychic|radiant|sleep|stance|teleportation|thunder|water|zone";
const USE = String.raw`at-will|encounter|daily|(?:recharge|refresh)(?: ?[1-6⚀-⚅],?){0,6}`;
/** What follows a power's name: "(standard, at-will) ● Fire, Weapon" or "(weapon) ✦ At-Will". */
const POWER_HEAD = new RegExp(
  String.raw`^(?:\([^()]{0,100}\) ?)?(?:[^\w\s+(-] ?(?:(?:${USE}|${KEYWORD}|[a-z]+(?=, (?:${KEYWORD})\b))(?![a-z])(?:, (?=${KEYWORD}))?){1,6}|${USE})? ?`,
  "i",
);

export const powerHeadOf = (text: string, { edition }: Speaker): string =>
  edition === "fourth" ? (POWER_HEAD.exec(text)?.[0] ?? "") : "";

export const readEntry = ({ text }: Entry, speaker: Speaker): Reading =>
  new Reading(text.slice(powerHeadOf(text, speaker).length), speaker);

function costOf({ text, section = "action" }: Entry): ActionCost {
  const stated = POWER_COSTS.find(([pattern]) => pattern.test(text))?.[1];
  return stated ?? (section === "legendary" ? "free" : section === "passive" ? "action" : section);
}

function aimOf({ aim, speaker }: Reading, text: string): Aim {
  const { area, range } = aim;
  if (!area) return aim;
  const isPlaced =
    !["cone", "line"].includes(area.shape) && (range !== undefined || /\b(?:far|area) burst/i.test(text));
  // In fifth edition, what lies "within 10 feet" of a point is round.
  const shape = isPlaced && area.shape === "burst" && speaker.edition === "fifth" ? "sphere" : area.shape;
  return {
    ...aim,
    area: { ...area, shape },
    range: range ?? area.size,
    origin: isPlaced ? "point" : "user",
    ...(AREA_SPARES_ALLIES.test(text) && { sparesAllies: true }),
  };
}

const isForce = (effect: StatBlockEffect): effect is Force => ["push", "pull", "slide"].includes(effect.kind);

function summaryOf(
  effects: StatBlockEffect[],
): Pick<StatBlockAction, "damage" | "extraDamage" | "damageTypes" | "forces"> {
  const parts = effects.filter((effect) => effect.kind === "damage").filter(({ maxSize }) => !maxSize);
  const [damage = "", ...extra] = parts.map(({ formula }) => formula);
  const types = parts.map(({ types }) => types.at(0) ?? "");
  const force = effects.find(isForce);
  return {
    damage,
    ...(extra.length > 0 && { extraDamage: extra.join("+") }),
    damageTypes: types.some(Boolean) ? types : [],
    ...(force && { forces: { kind: force.kind, distance: force.distance } }),
  };
}

/** What every kind of action has. */
export function actionOf(entry: Entry, reading: Reading): StatBlockAction {
  const { name, text, section } = entry;
  const { roll, effects, speaker } = reading;
  const always = effects.filter((effect) => effect !== roll);
  const head = powerHeadOf(text, speaker) || (/^\([^()]{0,100}\)/.exec(text)?.[0] ?? "");
  return {
    name,
    text,
    cost: costOf(entry),
    ...usageIn(`${/\(.*/.exec(name)?.[0] ?? ""} ${head}`.toLowerCase()),
    ...(section === "legendary" && { legendary: legendaryCostIn(name) }),
    ...aimOf(reading, text),
    ...summaryOf(roll?.hit ?? always),
    effects: { hit: roll?.hit ?? [], miss: roll?.miss ?? [], always },
    ...reading.remainder,
  };
}

export function attackOf(entry: Entry, reading: Reading): StatBlockAttack | undefined {
  const { roll, otherDamage, charge } = reading;
  if (roll?.kind !== "attack") return undefined;
  return {
    ...actionOf(entry, reading),
    bonus: roll.bonus,
    ...(roll.defense && { defense: roll.defense }),
    ...(otherDamage.length > 0 && { otherDamage }),
    ...(charge && { charge: { distance: charge.distance, effects: charge.effects } }),
  };
}

export function saveActionOf(entry: Entry, reading: Reading): StatBlockSave | undefined {
  const { roll } = reading;
  if (roll?.kind !== "save") return undefined;
  const action = actionOf(entry, reading);
  const half = action.damage !== "" && roll.miss.some(({ kind }) => kind === "half");
  return { ...action, ability: roll.ability, difficulty: roll.difficulty, half };
}
