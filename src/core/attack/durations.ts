import { effectId, type StatusEffect } from "../creature/statuses.js";

// Counted at a turn's start and removed at its end, a status of N rounds covers N whole turns whenever it was cast.

/** Whose turns an effect counts. Undefined for its bearer's. */
export const clockOf = ({ terms }: StatusEffect): string | undefined =>
  terms?.followsSource ? terms.source : undefined;

export const countDown = (effects: readonly StatusEffect[], clock?: string): StatusEffect[] =>
  effects.flatMap((effect) => {
    if (!effect.rounds || clockOf(effect) !== clock) return effect;
    return effect.rounds === 1 && effect.terms?.endsAtStart ? [] : { ...effect, rounds: effect.rounds - 1 };
  });

export const expire = (effects: readonly StatusEffect[], clock?: string): StatusEffect[] =>
  effects.filter((effect) => effect.rounds !== 0 || clockOf(effect) !== clock);

/** Adds an effect unless the same cause of it already lasts as long. Its other causes are left to their own ends. */
export function inflict(effects: readonly StatusEffect[], added: StatusEffect): readonly StatusEffect[] {
  const { id, status, rounds, terms } = added;
  const outlasts = (effect: StatusEffect) =>
    (terms || effect.terms ? effect.id === id : effect.status === status) &&
    !effect.downed &&
    effect.id !== effectId("fleeting", status) &&
    (effect.rounds ?? Infinity) >= (rounds ?? Infinity);
  return effects.some(outlasts) ? effects : [...effects.filter((effect) => effect.id !== id), added];
}
