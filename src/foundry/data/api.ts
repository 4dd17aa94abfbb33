import type { SpeedRank } from "../../core/index.js";
import { actionItemsOf } from "./item-kinds.js";
import { personalRankOf, rankOf } from "./ranks.js";
import { speedsOf } from "./statistics.js";
import { readSubject, type Subject } from "./subject.js";

export const actorsApi = {
  /** Each speed that the creature has, in feet, with its features, armor and effects. */
  speedsOf: (who: Subject): ReturnType<typeof speedsOf> => speedsOf(readSubject(who).actor),

  /** The Personal rank, and by name the rank of each equipped weapon, spell and action. */
  ranksOf(who: Subject): { personal: SpeedRank; items: Record<string, SpeedRank> } {
    const { actor } = readSubject(who);
    const items = actionItemsOf(actor).map((actionItem) => [actionItem.name, rankOf(actor, actionItem)]);
    return { personal: personalRankOf(actor), items: Object.fromEntries(items) };
  },
};
