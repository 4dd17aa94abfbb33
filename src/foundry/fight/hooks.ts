import type { Accepted, Entry, FightEvent, InterruptionCause } from "../../core/index.js";
import { combatantsOf, type Holder, type Token, tokenIn } from "./holders.js";

type Combatant = Combatant.Implementation;

/** `start` is the rank at which an Interruptible action starts. An ordinary one has none. */
interface Declaration {
  item: Item.Implementation | undefined;
  start?: number;
}

/** `item` is undefined if it has been deleted. */
interface Interruption {
  item: Item.Implementation | undefined;
  cause: InterruptionCause;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "fleetfoot.preMove": (token: Token, entry: Entry) => unknown;
      "fleetfoot.move": (token: Token, entry: Entry) => unknown;
      "fleetfoot.preRank": (combat: Combat.Implementation, reached: { round: number; rank: number }) => unknown;
      "fleetfoot.rank": (combat: Combat.Implementation, reached: { round: number; rank: number }) => unknown;
      "fleetfoot.preDeclare": (combatant: Combatant, declaration: Declaration) => unknown;
      "fleetfoot.declare": (combatant: Combatant, declaration: Declaration) => unknown;
      "fleetfoot.preInterrupt": (combatant: Combatant, interruption: Interruption) => unknown;
      "fleetfoot.interrupt": (combatant: Combatant, interruption: Interruption) => unknown;
    }
  }
}

/** Calls the hook that comes before an event, or the one after it. Says whether no listener has cancelled it. */
function callFor(holder: Holder, event: FightEvent, isBefore: boolean): boolean {
  if (!(holder instanceof Combat)) return true;
  if (event.type === "rank") {
    const reached = { round: event.round, rank: event.rank };
    return isBefore
      ? Hooks.call("fleetfoot.preRank", holder, reached)
      : Hooks.callAll("fleetfoot.rank", holder, reached);
  }
  const combatant = "who" in event ? combatantsOf(holder).get(event.who) : undefined;
  if (!combatant || !("who" in event)) return true;
  const item = combatant.actor?.items.get(event.item);
  if (event.type === "interrupt") {
    const details = [combatant, { item, cause: event.cause }] as const;
    return isBefore
      ? Hooks.call("fleetfoot.preInterrupt", ...details)
      : Hooks.callAll("fleetfoot.interrupt", ...details);
  }
  const details = [combatant, { item, ...(event.start !== undefined && { start: event.start }) }] as const;
  return isBefore ? Hooks.call("fleetfoot.preDeclare", ...details) : Hooks.callAll("fleetfoot.declare", ...details);
}

export const allowedByHooks = (holder: Holder, event: FightEvent): boolean => callFor(holder, event, true);

export const announceEvent = (holder: Holder, event: FightEvent): void => void callFor(holder, event, false);

/** Each entry of a turn that takes a creature anywhere, with its token. */
const movesIn = (holder: Holder, { movements }: Accepted) =>
  movements.flatMap(({ who, entry }) => {
    const token = tokenIn(holder, who);
    return token && (entry.path.length > 0 || entry.changes.some(({ at }) => at)) ? [[token, entry] as const] : [];
  });

const declarationsIn = ({ entry }: Accepted) => entry.events.filter(({ type }) => type === "declare");

/** The last word before a user's own request is saved: modules may cancel it. */
export const isAllowedByHooks = (holder: Holder, verdict: Accepted): boolean =>
  movesIn(holder, verdict).every((move) => Hooks.call("fleetfoot.preMove", ...move)) &&
  declarationsIn(verdict).every((event) => allowedByHooks(holder, event));

/** Tells modules, on the client that asked for it, of a request that has taken effect. */
export function announceDone(holder: Holder, verdict: Accepted): void {
  for (const move of movesIn(holder, verdict)) Hooks.callAll("fleetfoot.move", ...move);
  for (const event of declarationsIn(verdict)) announceEvent(holder, event);
}
