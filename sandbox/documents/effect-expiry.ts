import { game } from "../client/game.js";
import { getProperty } from "../common/utils.js";
import type { ActiveEffect } from "./active-effect.js";
import type { Combat } from "./combat.js";

/** A turn's event counts for the combatant that the effect started with. [crucible module/documents/active-effect.mjs] */
function isDue(effect: ActiveEffect, event: string, combat: Combat): boolean {
  const { value, units, expiry, expired } = effect.duration;
  const [round, combatant] = ["round", "combatant"].map((key) => getProperty(effect, `start.${key}`));
  if (expired || units !== "rounds" || expiry !== event || combat.round < Number(round) + Number(value)) return false;
  if (event === "turnStart") return combat.combatant?.id === combatant;
  return event !== "turnEnd" || combat.previous.combatantId === combatant;
}

/**
 * Version 14 marks the effects that have run out. The sandbox counts only rounds, of those in the combat.
 * [api ActiveEffectRegistry#refresh; api CONFIG.ActiveEffect.expiryAction]
 */
export async function expireEffects(event: string, { combat }: { combat?: Combat } = {}): Promise<void> {
  if (!combat || !game.user.isActiveGM) return;
  const effects = new Set(combat.combatants.contents.flatMap(({ actor }) => actor?.effects.contents ?? []));
  for (const effect of effects) if (isDue(effect, event, combat)) await effect.update({ "duration.expired": true });
}
