import type { Speaker } from "./grammar/phrases.js";
import { Reading } from "./grammar/reading.js";
import { wordingOf } from "./grammar/sentences.js";
import { namedIn } from "./multiattack.js";
import type { Entry } from "./outline.js";
import { AURA_SPARES_ALLIES } from "./sparing.js";
import type { StatBlockAttack, StatBlockAura } from "./stat-block.js";

const NAMED_AURA = /^(?:\([^()]{0,60}\) )?(?:[^\w\s] )?aura \d/i;
const TIMED = /\b(?:starts?|ends?|begins?|beginning)\b[^.]{1,50}\bturn|difficult terrain/i;

export const isNamedAura = ({ text }: Entry): boolean => NAMED_AURA.test(text);

/** Fourth edition calls an aura one. In fifth it is a trait that does something, turn by turn, to those who are near. */
export function auraOf(entry: Entry, speaker: Speaker): StatBlockAura | undefined {
  const { name, text } = entry;
  if (!isNamedAura(entry) && !TIMED.test(text.slice(0, 600).split(". ", 2).join(". "))) return undefined;
  const { aura, effects, remainder } = new Reading(text, speaker, "aura");
  const { size, when, difficult } = aura;
  const isUnderstood = difficult ?? (when && effects.length > 0);
  if (size === undefined || (!(isUnderstood ?? false) && !isNamedAura(entry))) return undefined;
  const affects = AURA_SPARES_ALLIES.test(text) ? "enemies" : "all";
  // Without a time to happen at, as for an attack on whoever tries to enter, nothing of it can be played.
  if (!when && effects.length > 0) return { name, text, size, affects, effects: [], unread: [text], prose: [] };
  return { name, text, ...aura, size, affects, effects, ...remainder };
}

/** Adds a trait such as Charge or Pounce to the attacks that it names. False if it is no such trait. */
export function addCharge({ text }: Entry, attacks: StatBlockAttack[], speaker: Speaker): boolean {
  if (!/\btowards?\b/i.test(text.slice(0, 300))) return false;
  const { charge, remainder } = new Reading(text, speaker);
  if (!charge?.effects.length) return false;
  const named = namedIn(wordingOf(charge.attack), attacks.slice(0, 30));
  const isAnyMelee = named.length === 0 && /^an? (?:melee )?(?:weapon )?attack$/.test(charge.attack);
  const charging = isAnyMelee ? attacks.slice(0, 30).filter(({ reach }) => reach !== undefined) : named;
  if (charging.length === 0 || charging.some((attack) => attack.charge)) return false;
  for (const attack of charging) {
    attack.charge = { distance: charge.distance, effects: charge.effects };
    attack.unread.push(...remainder.unread);
    attack.prose.push(...remainder.prose);
  }
  return true;
}
