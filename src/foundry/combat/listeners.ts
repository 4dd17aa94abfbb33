import type { ActionItem } from "../data/item-kinds.js";

export interface Declaration {
  item: ActionItem;
  /** The rank at which an Interruptible action starts. An ordinary one has none. */
  start?: number;
}

export interface Interruption {
  /** Undefined if the item has been deleted. */
  item: ActionItem | undefined;
  cause: "damage" | "incapacitated";
}

export interface RankReached {
  round: number;
  rank: number;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "fleetfoot.preRank": (combat: Combat.Implementation, reached: RankReached) => unknown;
      "fleetfoot.rank": (combat: Combat.Implementation, reached: RankReached) => unknown;
      "fleetfoot.preDeclare": (combatant: Combatant.Implementation, declaration: Declaration) => unknown;
      "fleetfoot.declare": (combatant: Combatant.Implementation, declaration: Declaration) => unknown;
      "fleetfoot.preInterrupt": (combatant: Combatant.Implementation, interruption: Interruption) => unknown;
      "fleetfoot.interrupt": (combatant: Combatant.Implementation, interruption: Interruption) => unknown;
    }
  }
}

type TimelineListener = (combat: Combat.Implementation) => void;

const listeners: TimelineListener[] = [];

/** Calls `listener` on every client whenever a fight's rows may have changed. */
export function onTimelineChange(listener: TimelineListener): void {
  listeners.push(listener);
}

export function announceTimelineChange(combat: Combat.Implementation): void {
  for (const listener of listeners) listener(combat);
}
