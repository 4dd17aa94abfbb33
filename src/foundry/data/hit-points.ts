import { type CreatureActor, isCreature } from "./creature-data.js";

/** The hit points after an amount is added. A loss comes off the temporary ones first. */
export function hitPointsAfter({ system }: CreatureActor, amount: number): { value: number; temp: number } {
  const { value, temp } = system._source.hitPoints;
  const absorbed = Math.clamp(-amount, 0, temp);
  return { value: Math.clamp(value + amount + absorbed, 0, system.hitPoints.max), temp: temp - absorbed };
}

/** Makes "-5" in a token's bar do what it does on the sheet. */
export function registerTokenBar(): void {
  // The actor is optional only because the typings leave it out: the API's hookEvents.modifyTokenAttribute has it.
  Hooks.on("modifyTokenAttribute", ({ attribute, value, isDelta }, updates, actor?: Actor.Implementation) => {
    if (attribute !== "hitPoints" || !isDelta || !isCreature(actor)) return true;
    const after = hitPointsAfter(actor, value);
    Object.assign(updates, { "system.hitPoints.value": after.value, "system.hitPoints.temp": after.temp });
    return true;
  });
}
