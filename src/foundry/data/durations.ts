import { SYSTEM_ID } from "../host/system.js";
import { removeEffects, termsOf } from "./statuses.js";
import { inOrder } from "./write-queue.js";

// Counted at a turn's start and removed at its end, a status of N rounds covers N whole turns whenever it was cast.

/** Call once when the actor's turn starts. */
export function countDownStatuses(actor: Actor.Implementation): Promise<void> {
  return inOrder(actor, async () => {
    const updates = actor.effects.contents.flatMap((effect) => {
      const { rounds } = termsOf(effect);
      return rounds ? [{ _id: effect.id, flags: { [SYSTEM_ID]: { rounds: rounds - 1 } } }] : [];
    });
    if (updates.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updates);
  });
}

/** Call once when the actor's turn ends. */
export function expireStatuses(actor: Actor.Implementation): Promise<void> {
  return inOrder(actor, () => removeEffects(actor, (effect) => termsOf(effect).rounds === 0));
}
