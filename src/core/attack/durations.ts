import { effectId, type StatusEffect } from "../creature/statuses.js";
import type { Attack } from "./hits.js";

// Counted at a turn's start and removed at its end, a status of N rounds covers N whole turns whenever it was cast.

export const countDown = (effects: readonly StatusEffect[]): StatusEffect[] =>
  effects.map((effect) => (effect.rounds ? { ...effect, rounds: effect.rounds - 1 } : effect));

export const expire = (effects: readonly StatusEffect[]): StatusEffect[] =>
  effects.filter(({ rounds }) => rounds !== 0);

/** Adds the status unless the same cause of it already lasts as long. Its other causes are left to their own ends. */
export function inflict(
  effects: readonly StatusEffect[],
  { id: status, rounds }: NonNullable<Attack["status"]>,
): readonly StatusEffect[] {
  const id = effectId(rounds === null ? "rules" : "timed", status);
  const outlasts = (effect: StatusEffect) =>
    effect.status === status &&
    !effect.downed &&
    effect.id !== effectId("fleeting", status) &&
    (effect.rounds ?? Infinity) >= (rounds ?? Infinity);
  if (effects.some(outlasts)) return effects;
  return [...effects.filter((effect) => effect.id !== id), { id, status, ...(rounds !== null && { rounds }) }];
}
