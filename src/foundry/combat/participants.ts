import { type Participant, type Ranked, speedRank } from "../../core/index.js";
import { FIRST_RANK } from "../../core/ranks/speed-rank.js";
import { isCreature } from "../data/creature-data.js";
import { rankedOf } from "../data/ranks.js";
import { hasStatus } from "../data/statuses.js";
import { SYSTEM_ID } from "../host/system.js";
import { combatantOf } from "../movement/ledger.js";
import { movementLeft } from "../movement/summary.js";
import { riderOf } from "../movement/turns.js";
import { asOrdinaryAction, ordinaryDeedOf } from "./deeds.js";
import type { Side } from "./flags.js";
import { usesRanks } from "./settings.js";

/** Stands in for a token with no actor, or with one of a module's type. */
const AVERAGE: Ranked = { size: "medium", dexterity: 10 };

export const idOf = ({ id }: { id: string | null }): string => id ?? "";

export function sideOf({ token }: Combatant.Implementation): Side {
  if (token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE ? "hostile" : "neutral";
}

/** A trained mount takes its rider's place, and its action is one that the rider spends. Others lead themselves. */
export function leaderOf(combatant: Combatant.Implementation): Combatant.Implementation {
  const { actor, token } = combatant;
  const riding = token && isCreature(actor) && actor.system.mount.trained ? riderOf(token) : undefined;
  const rider = riding && combatantOf(riding);
  return rider && rider.parent === combatant.parent && !rider.isDefeated ? rider : combatant;
}

const isIncapacitated = ({ actor }: Combatant.Implementation): boolean => !!actor && hasStatus(actor, "incapacitated");

function hasSpentAction({ token }: Combatant.Implementation): boolean {
  const action = token && movementLeft(token)?.actions.find(({ id }) => id === "action");
  return action?.count === 0;
}

/** Players' creatures, and everyone under d20 initiative, have rows of their own. */
function groupOf(combatant: Combatant.Implementation, personal: number): string {
  const isOneOfMany = usesRanks() && combatant.actor?.type === "npc" && combatant.isNPC;
  return isOneOfMany ? [combatant.actorId, personal, sideOf(combatant)].join("-") : idOf(combatant);
}

export function participantOf(combatant: Combatant.Implementation): Participant {
  const leader = leaderOf(combatant);
  const ranked = isCreature(leader.actor) ? rankedOf(leader.actor) : AVERAGE;
  const personal = usesRanks() ? speedRank(ranked).rank : FIRST_RANK;
  const deed = isIncapacitated(combatant) ? undefined : ordinaryDeedOf(combatant);
  return {
    id: idOf(combatant),
    // This sorts a mount straight after its rider.
    name: leader === combatant ? `${combatant.name}` : `${leader.name} ${combatant.name}`,
    personal,
    dexterity: ranked.dexterity,
    side: sideOf(leader),
    group: groupOf(leader, personal),
    initiative: usesRanks() ? undefined : (leader.initiative ?? undefined),
    action: deed && asOrdinaryAction(deed),
    // Read from the ledger, which is the costly part, and only asked of those whose turn is under way.
    get actionSpent() {
      return isIncapacitated(combatant) || hasSpentAction(leader);
    },
    defeated: combatant.isDefeated,
    surprised: combatant.parent?.getFlag(SYSTEM_ID, "surprised")?.includes(sideOf(leader)),
  };
}

export const participantsOf = (combat: Combat.Implementation): Participant[] => combat.combatants.map(participantOf);
