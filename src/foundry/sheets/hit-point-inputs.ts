import { type CreatureActor, HIT_POINTS } from "../data/creature-data.js";
import { hitPointsPlus } from "../data/hit-points.js";
import { isWithin } from "../host/limits.js";
import { readNumber } from "../host/read-number.js";

const [VALUE, MAX, TEMP] = ["value", "max", "temp"].map((part) => `system.hitPoints.${part}`);

export const isHitPoints = (name: string): boolean => [VALUE, MAX, TEMP].includes(name);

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

/** Saves the value, the maximum or the temporary ones, or adds to it, and keeps the value within the maximum. */
export async function saveHitPoints(
  actor: CreatureActor,
  name: string,
  typed: number,
  isAdded: boolean,
): Promise<void> {
  const { max, temp } = actor.system._source.hitPoints;
  const wanted = (now: number) => Math.clamp(isAdded ? now + typed : typed, 0, HIT_POINTS.max);
  if (name === TEMP) return void (await actor.update({ system: { hitPoints: { temp: wanted(temp) } } }));
  const earlier = cutDown.get(actor);
  cutDown.delete(actor);
  if (name === MAX) {
    await actor.update({ system: { hitPoints: { max: wanted(max) } } });
    const now = actor.system._source.hitPoints.value;
    return saveValue(actor, earlier?.stored === now ? earlier.typed : now);
  }
  if (isAdded) return void (await actor.update({ system: { hitPoints: hitPointsPlus(actor, typed) } }));
  await saveValue(actor, typed);
  cutDown.set(actor, { typed, stored: actor.system._source.hitPoints.value });
}
