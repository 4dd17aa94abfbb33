import type { SpeedRank } from "../../core/ranks/speed-rank.js";
import { actionItemsOf } from "./item-kinds.js";
import { changeHitPoints } from "./hit-points.js";
import { personalRankOf, rankOf } from "./ranks.js";
import { speedsOf } from "./statistics.js";
import { readSubject, refuseArgument, type Subject } from "./subject.js";

export const actorsApi = {
  /** Each speed that the creature has, in feet, with its features, armor and effects. */
  speedsOf: (who: Subject): ReturnType<typeof speedsOf> => speedsOf(readSubject(who).actor),

  /** The Personal rank, and by name the rank of each equipped weapon, spell and action. */
  ranksOf(who: Subject): { personal: SpeedRank; items: Record<string, SpeedRank> } {
    const { actor } = readSubject(who);
    const items = actionItemsOf(actor).map((actionItem) => [actionItem.name, rankOf(actor, actionItem)]);
    return { personal: personalRankOf(actor), items: Object.fromEntries(items) };
  },

  /** Heals by a positive amount and damages by a negative one. Gives the change really made. */
  async changeHitPoints(who: Subject, amount: number): Promise<number> {
    if (!Number.isInteger(amount)) refuseArgument("amount", amount);
    return changeHitPoints(readSubject(who).actor, amount);
  },
};
