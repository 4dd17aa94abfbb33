import type { Hindrance } from "../ranks/hindrances.js";
import { actingIn, takesPart } from "../ranks/timeline.js";
import { itemsOf } from "./items.js";
import { participantOf } from "./participants.js";
import type { Situation } from "./situation.js";
import type { FightItem } from "./table.js";
import { isLegendary, isSpent } from "./uses.js";

/** A legendary action is taken in another's row, by one that has rows of its own in this round. */
export function hindranceToLegend(now: Situation, who: string): Hindrance["code"] | "own-row" | undefined {
  const { timeline } = now;
  if (timeline && !takesPart(participantOf(now, who), timeline.round))
    return now.isDefeated(who) ? "turn-over" : "surprised";
  return actingIn(timeline).includes(who) ? "own-row" : undefined;
}

/** Those that a creature could take now. */
export function legendaryActionsOf(now: Situation, who: string): FightItem[] {
  const items = itemsOf(now, who).filter((item) => isLegendary(item) && !item.isPutAway && !isSpent(now, who, item));
  return items.length === 0 || now.has(who, "incapacitated") || hindranceToLegend(now, who) ? [] : items;
}
