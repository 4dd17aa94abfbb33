import type { CreatureActor } from "../data/creature-data.js";
import { changeHitPoints } from "../data/hit-points.js";
import { addStatusEffects, removeEffects, termsOf } from "../data/statuses.js";
import { inOrder } from "../data/write-queue.js";
import type { Applied, Impact, Outcome } from "./outcomes.js";

function inflict(actor: CreatureActor, { id, rounds }: NonNullable<Impact["status"]>): Promise<string[]> {
  const outlasts = (effect: ActiveEffect.Implementation) => {
    const { rounds: left = Infinity, downed } = termsOf(effect);
    return effect.active && effect.statuses.has(id) && !downed && left >= (rounds ?? Infinity);
  };
  return inOrder(actor, async () =>
    actor.effects.some(outlasts) ? [] : addStatusEffects(actor, [id], rounds === null ? {} : { rounds }),
  );
}

export async function applyOutcome(actor: CreatureActor, impact: Impact, outcome: Outcome): Promise<Applied> {
  const effectIds = outcome.inflictsStatus && impact.status ? await inflict(actor, impact.status) : [];
  return { effectIds, hitPoints: await changeHitPoints(actor, outcome.healing - outcome.damage) };
}

export async function undoOutcome(actor: CreatureActor, { hitPoints, effectIds }: Applied): Promise<void> {
  await changeHitPoints(actor, -hitPoints, { isUndo: true });
  await inOrder(actor, () => removeEffects(actor, ({ id }) => effectIds.includes(id ?? "")));
}
