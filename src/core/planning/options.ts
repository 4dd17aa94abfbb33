import { isHarmful } from "../attack/hits.js";
import { attacksOf, choicesOf, delayOf, isInterruptible, itemOf, strikesOf } from "../fight/items.js";
import { legendaryActionsOf } from "../fight/legendary.js";
import { participantOf } from "../fight/participants.js";
import type { Situation } from "../fight/situation.js";
import type { FightItem } from "../fight/table.js";
import { isSpent } from "../fight/uses.js";
import { hindranceToAct, hindranceToStrike } from "../ranks/hindrances.js";
import { progressOf, rankReached } from "../ranks/timeline.js";
import type { Option } from "./tactic.js";
import { isHealing, isRollable } from "./worth.js";

/** Whether a proposal can weigh an item: it harms, or heals at a stated range, with dice that are a plain sum. */
export function isPlayable(now: Situation, who: string, action: FightItem | undefined): boolean {
  const roller = now.rollerOf(who);
  if (!roller || !action) return false;
  const attacks = attacksOf(now, who, action);
  const isUseful = (item: FightItem) => isHarmful(item) || (isHealing(item) && item.range !== undefined && !item.area);
  const teleports = action.consequences.some(({ kind }) => kind === "teleport");
  return !teleports && attacks.some(isUseful) && attacks.every((item) => isRollable(roller, item));
}

const asOne = (action: FightItem, wait = 0): Option => ({ action, strikes: [{ item: action, isDue: true }], wait });

/** An action's attacks at creatures. Its areas are passed over, unless it has nothing else. */
function strikesFor(now: Situation, who: string, action: FightItem) {
  const strikes = strikesOf(now, who, action).filter(({ item }) => item === action || !isSpent(now, who, item));
  const aimed = strikes.filter(({ item }) => !item.area);
  return aimed.length > 0 ? aimed : strikes.slice(0, 1);
}

/** What a creature can still do with its action in this round. */
export function optionsOf(now: Situation, who: string): Option[] {
  const { timeline } = now;
  const cast = now.castOf(who);
  const resolving = cast && (cast.stage === "resolving" || cast.stage === "ready") && itemOf(now, who, cast.action);
  if (cast) return resolving ? [asOne(resolving)] : [];
  const turn = timeline && now.isFighting(who) ? progressOf(timeline, who) : undefined;
  const isOpen = (action: FightItem) => (turn?.action ? turn.action === action.id : !isSpent(now, who, action));
  const actions = choicesOf(now, who).filter((action) => isOpen(action) && isPlayable(now, who, action));
  const participant = turn && actions.length > 0 ? participantOf(now, who) : undefined;
  return actions.flatMap((action): Option | [] => {
    if (isInterruptible(now, action))
      return timeline && participant && hindranceToAct(timeline, participant)
        ? []
        : asOne(action, delayOf(now, who, action));
    let wait = Infinity;
    const strikes = strikesFor(now, who, action).flatMap((strike) => {
      const hindrance = timeline && participant && hindranceToStrike(timeline, participant, action.id, strike);
      if (hindrance && hindrance.code !== "too-early" && hindrance.code !== "row-ahead") return [];
      wait = Math.min(wait, timeline && hindrance ? (hindrance.rank ?? 0) - rankReached(timeline) : 0);
      return { item: strike.item, isDue: !hindrance };
    });
    return strikes.length > 0 ? { action, strikes, wait } : [];
  });
}

/** Each is used whole, at one target. */
export const legendaryOptionsOf = (now: Situation, who: string): Option[] =>
  legendaryActionsOf(now, who)
    .filter((action) => isPlayable(now, who, action))
    .map((action) => ({ action, strikes: [{ item: attacksOf(now, who, action)[0], isDue: true }], wait: 0 }));
