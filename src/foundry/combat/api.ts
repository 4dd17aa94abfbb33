import { FIRST_RANK, LAST_RANK } from "../../core/ranks/speed-rank.js";
import { checkNumber, checkOptionalNumber } from "../../core/validate.js";
import { readSubject, refuseArgument, type Subject } from "../data/subject.js";
import { combatantOf } from "../movement/ledger.js";
import { declare } from "./declaring.js";
import { choicesOf } from "./deeds.js";
import { askForTurnChoice } from "./requests.js";

const RANK = { min: FIRST_RANK, max: LAST_RANK, whole: true };

function readCombatant(who: Subject): Combatant.Implementation {
  const { actor, token } = readSubject(who);
  const combatant = token && combatantOf(token);
  return combatant?.isOwner ? combatant : refuseArgument("token", actor.name);
}

/** Each takes a token of the user's in a fight that has begun, and gives false if it was refused. */
export const combatApi = {
  /** Chooses the action with this name or id. An Interruptible one starts at `start`, or as early as it can. */
  async declareAction(who: Subject, item: string, { start }: { start?: number } = {}): Promise<boolean> {
    const combatant = readCombatant(who);
    const deed = choicesOf(combatant).find(({ id, name }) => id === item || name === item);
    checkOptionalNumber(start, "start", RANK);
    return declare(combatant, deed ?? refuseArgument("item", item), start);
  },

  /** Puts off the rest of its turn until a later rank. */
  async waitUntil(who: Subject, rank: number): Promise<boolean> {
    checkNumber(rank, "rank", RANK);
    return (await askForTurnChoice([readCombatant(who)], "wait", rank)) !== "refused";
  },

  /** Ends all its rows this round, but for those of a cast. */
  async finishTurn(who: Subject): Promise<boolean> {
    return (await askForTurnChoice([readCombatant(who)], "done")) !== "refused";
  },
};
