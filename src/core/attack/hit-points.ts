import { effectId, withEffects, type Status, type StatusEffect } from "../creature/statuses.js";

/** Kept as what happened, and not as its result, so that hit points can be worked out again without an earlier one. */
export type HitPointChange =
  | { readonly damage: number }
  | { readonly healing: number; readonly max: number }
  /** Typed by hand. */
  | { readonly value: number }
  | { readonly temporary: number };

interface Pools {
  readonly hitPoints: number;
  readonly temporary: number;
}

/** Damage takes temporary hit points first, and healing never gives any back. */
export function hitPointsAfter({ hitPoints, temporary }: Pools, change: HitPointChange): Pools {
  if ("value" in change) return { hitPoints: change.value, temporary };
  if ("temporary" in change) return { hitPoints, temporary: change.temporary };
  if ("healing" in change) {
    return { hitPoints: Math.min(hitPoints + change.healing, Math.max(hitPoints, change.max)), temporary };
  }
  const absorbed = Math.min(temporary, change.damage);
  return { hitPoints: Math.max(0, hitPoints - change.damage + absorbed), temporary: temporary - absorbed };
}

/** What "+5" or "-5" asks for. */
export const changeBy = (amount: number, max: number): HitPointChange =>
  amount < 0 ? { damage: -amount } : { healing: amount, max };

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
