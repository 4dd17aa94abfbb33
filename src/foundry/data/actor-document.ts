import { statisticsOf } from "./bonuses.js";
import { type CreatureActor, isCreature } from "./creature-data.js";
import { recordOf } from "./fields.js";
import { personalRankOf } from "./ranks.js";
import { modifiersOf, speedsOf } from "./statistics.js";
import { SPEEDS } from "./vocabulary.js";

/** The numbers that gear changes, `@rank`, and `@strength` and the like as in an item's formula. */
function workedOut(actor: CreatureActor): object {
  const speeds = speedsOf(actor);
  return {
    ...modifiersOf(actor),
    armorClass: statisticsOf(actor).armorClass,
    speeds: recordOf(SPEEDS, (speed) => speeds[speed] ?? 0),
    rank: personalRankOf(actor).rank,
  };
}

class FleetfootActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** A copy, since Foundry gives the actor's own `system`. */
  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...(isCreature(this) && workedOut(this)) };
  }
}

export function registerActorClass(): void {
  CONFIG.Actor.documentClass = FleetfootActor;
}
