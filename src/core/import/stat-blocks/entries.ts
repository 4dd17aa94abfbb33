import { actionOf, attackOf, powerHeadOf, readEntry, saveActionOf } from "./actions.js";
import { FOR_THE_USER } from "./effects.js";
import type { Speaker } from "./grammar/phrases.js";
import type { Reading } from "./grammar/reading.js";
import { wordingOf } from "./grammar/sentences.js";
import { isMultiattack, readRoutine } from "./multiattack.js";
import type { Entry, Outline } from "./outline.js";
import { isSpellcasting, spellsIn } from "./spells.js";
import type { StatBlock, StatBlockAction, StatBlockPower } from "./stat-block.js";
import { addCharge, auraOf, isNamedAura } from "./traits.js";
import { legendaryActionsIn, usageIn } from "./usage.js";

/** Such an entry is an attack even where it is listed among the traits. */
const OPENS_AS_ATTACK = /^(?:melee|ranged)[a-z ]{0,20} attack(?: roll)?:/i;

function speakerOf({ name, type, speeds }: StatBlock, { edition }: Outline): Speaker {
  const words = `${wordingOf(name)} ${name.toLowerCase()} ${type ?? ""} swarm monster`.match(/[\p{L}\d]+/gu) ?? [];
  const names = words.filter((word) => !/^(?:the|of|an?|and|in|one)$/.test(word));
  return { edition, speeds, names: new Set(names) };
}

/** "Breath Weapons (Recharge 5-6)" has no effect of its own, and limits the breaths that are listed under it. */
function sharePools(entries: Entry[], actions: Map<Entry, StatBlockAction>): void {
  let pool: Entry | undefined;
  for (const entry of entries) {
    const action = actions.get(entry);
    const isOption = action && pool && entry.section === pool.section && !action.recharge && !action.uses;
    const word = / (\p{L}+)$/u.exec(entry.name)?.[1].toLowerCase();
    if (isOption && pool && word && pool.name.toLowerCase().includes(word)) {
      Object.assign(action, usageIn(pool.name.toLowerCase()), { pool: pool.name });
    } else pool = !action && /one of the following/i.test(entry.text) && /\(/.test(entry.name) ? entry : undefined;
  }
}

function powerOf(entry: Entry, reading: Reading, creature: StatBlock): StatBlockPower | undefined {
  const action = actionOf(entry, reading);
  const text = entry.text.slice(powerHeadOf(entry.text, reading.speaker).length);
  // An attack that depends on something, or is made on each creature met, is more than a list of attacks.
  const isPlain = !/\b(?:if|when|whenever|while|each|all|against)\b/i.test(text.slice(0, 600).split(". ")[0]);
  const routine = isPlain
    ? readRoutine(text.split(/(?<=\.) /)[0], { ...creature, others: [] }, reading.speaker)
    : undefined;
  if (!routine && action.effects.always.length === 0) return undefined;
  // Harm that an unread save may prevent must not be dealt without fail.
  const affectsOthers = action.effects.always.some(({ kind }) => !FOR_THE_USER.includes(kind));
  if (
    affectsOthers &&
    action.unread.some((sentence) =>
      /\bdc ?\d+ \(?(?:str|dex|con|int|wis|cha)(?![a-z]* (?:\([a-z ]+\) )?check)/i.test(sentence),
    )
  )
    return undefined;
  const isRead = (sentence: string) => routine?.prose.length === 0 && text.startsWith(sentence);
  return { ...action, attacks: routine?.attacks ?? [], prose: action.prose.filter((sentence) => !isRead(sentence)) };
}

/** Puts a block's traits and actions into the creature, and returns those of which nothing was understood. */
export function readEntries(creature: StatBlock, outline: Outline): Entry[] {
  const { entries, edition } = outline;
  const speaker = speakerOf(creature, outline);
  const hasHeadings = entries.some(({ section }) => section === "action");
  const isAction = (entry: Entry) =>
    entry.name !== "" &&
    entry.section !== "passive" &&
    (entry.section ?? (!hasHeadings || OPENS_AS_ATTACK.test(entry.text))) &&
    !isNamedAura(entry);

  const taken = new Set<Entry>();
  const actions = new Map<Entry, StatBlockAction>();
  const rollless = new Map<Entry, Reading>();
  for (const entry of entries) {
    if (isSpellcasting(entry)) {
      for (const spell of spellsIn(entry)) creature.spells.push(spell);
      continue;
    }
    const aura = entry.name && (entry.section ?? "passive") === "passive" && auraOf(entry, speaker);
    if (aura) {
      creature.auras.push(aura);
      taken.add(entry);
    }
    if (aura || !isAction(entry)) continue;
    const reading = readEntry(entry, speaker);
    if (reading.charge && !reading.roll) continue;
    const attack = attackOf(entry, reading);
    const saveAction = edition === "fifth" && isMultiattack(entry, edition) ? undefined : saveActionOf(entry, reading);
    if (attack) creature.attacks.push(attack);
    if (saveAction) creature.saveActions.push(saveAction);
    const action = attack ?? saveAction;
    if (action) actions.set(entry, action);
    else rollless.set(entry, reading);
  }
  sharePools(entries, actions);

  // These name the attacks, which may be listed after them.
  for (const [entry, reading] of rollless) {
    const { name, text } = entry;
    if (!creature.multiattack && isMultiattack(entry, edition)) {
      const known = { attacks: creature.attacks, others: creature.saveActions };
      const routine = readRoutine(text.slice(powerHeadOf(text, speaker).length), known, speaker);
      if (routine) creature.multiattack = { name, text, ...routine };
      if (routine) taken.add(entry);
      if (routine ?? edition === "fifth") continue;
    }
    const isTrait = entry.section === undefined && (edition === "fifth" || !text.startsWith("("));
    const power = isTrait ? undefined : powerOf(entry, reading, creature);
    if (power) creature.powers.push(power);
    if (power) taken.add(entry);
  }

  const legendary = entries.filter(({ section }) => section === "legendary");
  if (legendary.length > 0) creature.legendaryActions = legendaryActionsIn(legendary[0].whole);
  return entries.filter(
    (entry) => !taken.has(entry) && !actions.has(entry) && !addCharge(entry, creature.attacks, speaker),
  );
}
