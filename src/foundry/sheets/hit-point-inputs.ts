import { type CreatureActor, HIT_POINTS } from "../data/creature-data.js";
import { isWithin } from "../host/limits.js";
import { readNumber } from "../host/read-number.js";

const [VALUE, MAX] = ["system.hitPoints.value", "system.hitPoints.max"];

export const isHitPoints = (name: string): boolean => name === VALUE || name === MAX;

/** The amount in "+5" or "-5". */
export function amountIn(text: string): number | undefined {
  const typed = readNumber(text);
  return typed?.hasSign && isWithin(Math.abs(typed.value), HIT_POINTS) ? typed.value : undefined;
}

/** The value comes before the maximum on the sheet, so one that was cut down counts once the maximum is typed. */
const cutDown = new WeakMap<CreatureActor, { typed: number; stored: number }>();

async function saveValue(actor: CreatureActor, wanted: number): Promise<void> {
  const value = Math.clamp(wanted, 0, actor.system.hitPoints.max);
  await actor.update({ system: { hitPoints: { value } } });
}

/** Saves the value or the maximum, or adds to it, and keeps the value within the maximum. */
export async function saveHitPoints(
  actor: CreatureActor,
  name: string,
  typed: number,
  isAdded: boolean,
): Promise<void> {
  const { value, max } = actor.system._source.hitPoints;
  const earlier = cutDown.get(actor);
  cutDown.delete(actor);
  if (name === MAX) {
    await actor.update({
      system: { hitPoints: { max: Math.clamp(isAdded ? max + typed : typed, 0, HIT_POINTS.max) } },
    });
    const now = actor.system._source.hitPoints.value;
    return saveValue(actor, earlier?.stored === now ? earlier.typed : now);
  }
  await saveValue(actor, isAdded ? value + typed : typed);
  if (!isAdded) cutDown.set(actor, { typed, stored: actor.system._source.hitPoints.value });
}
