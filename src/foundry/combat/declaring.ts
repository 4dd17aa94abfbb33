import { earliestRank } from "../../core/ranks/row-events.js";
import { hindranceToAct } from "../../core/ranks/hindrances.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import type { ActionItem } from "../data/item-kinds.js";
import { isInterruptible } from "./deeds.js";
import { idOf, participantOf } from "./participants.js";
import { requestCast, requestEndOfCast } from "./requests.js";
import { timelineOf } from "./state.js";
import { mayProceed } from "./timing.js";
import { castOf } from "../../core/ranks/timeline.js";

export async function rememberAction(combatant: Combatant.Implementation, deed: ActionItem): Promise<void> {
  if (combatant.getFlag(SYSTEM_ID, "action") === deed.id) return;
  await combatant.update({ flags: { [SYSTEM_ID]: { version: DATA_VERSION, action: idOf(deed) } } });
}

/** Withdraws a cast that has not started, or abandons one that has. */
export async function giveUpCast(combatant: Combatant.Implementation): Promise<void> {
  if (combatant.parent)
    await requestEndOfCast(combatant, { resolved: false, round: timelineOf(combatant.parent).round });
}

async function chooseOrdinary(combat: Combat.Implementation, combatant: Combatant.Implementation, item: ActionItem) {
  if (!Hooks.call("fleetfoot.preDeclare", combatant, { item })) return false;
  await rememberAction(combatant, item);
  if (castOf(timelineOf(combat), idOf(combatant))?.stage === "declared") await giveUpCast(combatant);
  Hooks.callAll("fleetfoot.declare", combatant, { item });
  return true;
}

async function declareCast(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  item: ActionItem,
  from = 0,
) {
  if (!combat.started) {
    notify("warn", localize("FLEETFOOT.Combat.NotStarted"));
    return false;
  }
  const timeline = timelineOf(combat);
  const participant = participantOf(combatant);
  const start = Math.max(from, earliestRank(timeline, participant));
  if (!mayProceed(combatant, hindranceToAct(timeline, participant))) return false;
  if (!Hooks.call("fleetfoot.preDeclare", combatant, { item, start })) return false;
  if ((await requestCast(combatant, { action: idOf(item), start, round: timeline.round })) === "refused") return false;
  Hooks.callAll("fleetfoot.declare", combatant, { item, start });
  return true;
}

/**
 * Makes `item` a creature's action, and says whether that was accepted. An Interruptible one starts at the rank
 * `start`, or else as early as it can.
 */
export async function declare(combatant: Combatant.Implementation, item: ActionItem, start?: number): Promise<boolean> {
  const combat = combatant.parent;
  if (!combat) return false;
  return isInterruptible(item) ? declareCast(combat, combatant, item, start) : chooseOrdinary(combat, combatant, item);
}
