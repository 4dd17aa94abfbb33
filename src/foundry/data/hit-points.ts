import { changeBy, hitPointsAfter } from "../../core/index.js";
import { type CreatureActor, isCreature } from "./creature-data.js";

/** What is stored once an amount is added. Like a value that is typed, it stays within the maximum. */
export function hitPointsPlus({ system }: CreatureActor, amount: number): { value: number; temp: number } {
  const [{ value, temp }, { max }] = [system._source.hitPoints, system.hitPoints];
  const after = hitPointsAfter({ hitPoints: value, temporary: temp }, changeBy(amount, max));
  return { value: Math.min(after.hitPoints, max), temp: after.temporary };
}

/** Makes "-5" in a token's bar do what it does on the sheet. */
export function registerTokenBar(): void {
  // The actor is optional only because the typings leave it out: the API's hookEvents.modifyTokenAttribute has it.
  Hooks.on("modifyTokenAttribute", ({ attribute, value, isDelta }, updates, actor?: Actor.Implementation) => {
    if (attribute !== "hitPoints" || !isDelta || !isCreature(actor)) return true;
    const after = hitPointsPlus(actor, value);
    Object.assign(updates, { "system.hitPoints.value": after.value, "system.hitPoints.temp": after.temp });
    return true;
  });
}
