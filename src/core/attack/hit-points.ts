import { effectId, withEffects, type Status, type StatusEffect } from "../creature/statuses.js";

/** Kept as what happened, and not as its result, so that hit points can be worked out again without an earlier one. */
export type HitPointChange =
  | { readonly damage: number }
  | { readonly healing: number; readonly max: number }
  /** Typed by hand. */
  | { readonly value: number };

export function hitPointsAfter(before: number, change: HitPointChange): number {
  if ("value" in change) return change.value;
  if ("damage" in change) return Math.max(0, before - change.damage);
  return Math.min(before + change.healing, Math.max(before, change.max));
}

/** At 0 hit points a creature is Incapacitated, Immobile and Prone, and an NPC is dead. */
export function goDown(effects: readonly StatusEffect[], isNPC: boolean): StatusEffect[] {
  const statuses: Status[] = ["incapacitated", "immobile", ...(isNPC ? (["dead"] as const) : []), "prone"];
  const missing = statuses.filter(
    (status) => !effects.some((effect) => effect.status === status && (effect.downed || status === "prone")),
  );
  return withEffects(
    effects,
    missing.map((status) => ({ id: effectId("downed", status), status, downed: true })),
  );
}

/** A creature that is healed still has to stand up. */
export const comeRound = (effects: readonly StatusEffect[]): StatusEffect[] =>
  effects.flatMap(({ downed, ...effect }) => (!downed || effect.status === "prone" ? effect : []));
