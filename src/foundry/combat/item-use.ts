import { castRanks } from "../../core/ranks/row-events.js";
import { hindranceToMove, hindranceToStrike } from "../../core/ranks/hindrances.js";
import { castOf, currentRow, isInEarlierRound, isUnderWay, memberOf, progressOf } from "../../core/ranks/timeline.js";
import { localize, notify } from "../host/text.js";
import { type ActionItem, isActionItem } from "../data/item-kinds.js";
import { perform } from "../movement/perform.js";
import { turnOf } from "../movement/turns.js";
import { addUseGuard, type ItemUse, onItemUsed } from "../rolls/use.js";
import { combatantOf } from "../movement/ledger.js";
import { declare, rememberAction } from "./declaring.js";
import { type Attack, attacksIn, isInterruptible, isMainAction, ordinaryDeedOf } from "./deeds.js";
import { idOf, participantOf } from "./participants.js";
import { requestEndOfCast, requestStrike } from "./requests.js";
import { timelineOf } from "./state.js";
import { describeRank, hasBegunTurn, mayProceed } from "./timing.js";

interface UseInFight {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  token: TokenDocument.Implementation;
  deed: ActionItem;
}

/** A provoked attack has its own timing and cost, and a feature's power is timed as the movement that it grants. */
function inFight({ item, token, occasion }: ItemUse): UseInFight | undefined {
  const combatant = token && combatantOf(token);
  if (!token || !combatant?.parent || !isActionItem(item) || occasion === "opportunity") return undefined;
  return { combat: combatant.parent, combatant, token, deed: item };
}

/** A bite is part of the creature's action while that holds one still to be made. Otherwise it is an action itself. */
function asStrikes({ combat, combatant, deed }: UseInFight): { action: ActionItem; attacks: Attack[] } | undefined {
  const { struck } = progressOf(timelineOf(combat), idOf(combatant));
  const action = ordinaryDeedOf(combatant);
  const part = action && attacksIn(action).find((attack) => attack.deed === deed && !struck.includes(attack.id));
  if (part) return { action, attacks: [part] };
  return isMainAction(deed) && !isInterruptible(deed) ? { action: deed, attacks: attacksIn(deed) } : undefined;
}

/** After a step back into the round before, whose casts are forgotten, the row itself says what resolves in it. */
function resolvedLastRound({ combat, combatant, deed }: UseInFight): boolean {
  const timeline = timelineOf(combat);
  const beats = isInEarlierRound(timeline) ? memberOf(currentRow(timeline), idOf(combatant))?.beats : undefined;
  return beats?.some((beat) => beat.kind === "resolve" && beat.id === deed.id) ?? false;
}

async function mayCast({ combat, combatant, deed }: UseInFight): Promise<boolean> {
  const current = () => {
    const timeline = timelineOf(combat);
    const cast = castOf(timeline, idOf(combatant));
    return cast?.action === deed.id ? { cast, ...castRanks(timeline, participantOf(combatant), cast) } : undefined;
  };
  const earlier = current();
  if (earlier && earlier.cast.stage !== "declared") {
    const isEarly = earlier.cast.stage === "casting";
    return mayProceed(combatant, isEarly ? { code: "casting", rank: earlier.resolve } : undefined);
  }
  const declared = (await declare(combatant, deed)) ? current() : undefined;
  if (!declared) return false;
  if (declared.cast.stage === "ready") return true;
  const key = isUnderWay(declared.cast) ? "FLEETFOOT.Combat.CastStarted" : "FLEETFOOT.Combat.CastDeclared";
  const [start, resolve] = [declared.start, declared.resolve].map(describeRank);
  notify("info", localize(key, { name: `${combatant.name}`, item: deed.name, start, resolve }));
  return false;
}

function mayUseMinor({ combat, combatant, token, deed }: UseInFight): boolean {
  const { cost } = deed.system;
  const isOffTurn = (cost === "reaction" || cost === "free") && hasBegunTurn(token);
  const hindrance = isOffTurn ? undefined : hindranceToMove(timelineOf(combat), participantOf(combatant));
  const isPaid = turnOf(token)?.preview({ type: "action", cost, offTurn: true }).ok ?? true;
  return mayProceed(combatant, hindrance ?? (isPaid ? undefined : { code: "action-spent" }));
}

function mayUse(use: UseInFight): boolean | Promise<boolean> {
  const strikes = asStrikes(use);
  if (!strikes) return isInterruptible(use.deed) ? resolvedLastRound(use) || mayCast(use) : mayUseMinor(use);
  const timeline = timelineOf(use.combat);
  const participant = participantOf(use.combatant);
  const hindrance = strikes.attacks
    .toSorted((a, b) => b.delay - a.delay)
    .map((attack) => hindranceToStrike(timeline, participant, idOf(strikes.action), attack))
    .find(Boolean);
  return mayProceed(use.combatant, hindrance);
}

async function record(use: UseInFight): Promise<void> {
  const { combat, combatant, token, deed } = use;
  const { round } = timelineOf(combat);
  const strikes = asStrikes(use);
  if (strikes) {
    await rememberAction(combatant, strikes.action);
    const action = idOf(strikes.action);
    for (const { id } of strikes.attacks) await requestStrike(combatant, { action, strike: id, round });
  } else if (isInterruptible(deed)) {
    await requestEndOfCast(combatant, { resolved: true, round });
  } else if (deed.system.power.kind === "") {
    await perform(token, { type: "action", cost: deed.system.cost, offTurn: true }, { quiet: true });
  }
}

/** Holds the use of weapons, spells and actions to their ranks, and enters each in the timeline. */
export function registerItemUse(): void {
  addUseGuard((itemUse) => {
    const use = inFight(itemUse);
    return use ? mayUse(use) : true;
  });
  onItemUsed((itemUse) => {
    const use = inFight(itemUse);
    return use && record(use);
  });
}
