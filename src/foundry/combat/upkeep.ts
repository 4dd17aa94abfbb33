import type { Timeline, TimelineEvent } from "../../core/index.js";
import { castOf, isUnderWay } from "../../core/ranks/timeline.js";
import { isCreature } from "../data/creature-data.js";
import { countDownStatuses, expireStatuses } from "../data/durations.js";
import { setStatus } from "../data/statuses.js";
import { perform } from "../movement/perform.js";
import { endTurn, startTurn } from "../movement/turn-events.js";
import { idOf, leaderOf } from "./participants.js";

async function spendAction(combatant: Combatant.Implementation): Promise<void> {
  for (const { token } of new Set([combatant, leaderOf(combatant)])) {
    if (token) await perform(token, { type: "action" }, { quiet: true });
  }
}

/** What an event does to a creature's movement, actions and statuses. */
export async function keepBooks(combat: Combat.Implementation, event: TimelineEvent): Promise<void> {
  const combatant = "combatant" in event ? combat.combatants.get(event.combatant) : undefined;
  if (!combatant || !isCreature(combatant.actor)) return;
  if (event.type === "action-spent") return spendAction(combatant);
  if (event.type === "turn-start") {
    await countDownStatuses(combatant.actor);
    await startTurn(combatant);
  } else {
    await endTurn(combatant);
    await expireStatuses(combatant.actor);
  }
}

export async function showCasting({ actor }: Combatant.Implementation, isCasting: boolean): Promise<void> {
  if (isCreature(actor)) await setStatus(actor, "casting", isCasting);
}

/** Puts the Casting status on those whose cast has got under way, and takes it off those whose cast is over. */
export async function showCasts(combat: Combat.Implementation, before: Timeline, after: Timeline): Promise<void> {
  for (const combatant of combat.combatants) {
    const [was, is] = [before, after].map((timeline) => isUnderWay(castOf(timeline, idOf(combatant))));
    if (was || is) await showCasting(combatant, is);
  }
}
