import { isOnTarget, isPower } from "../attack/consequences.js";
import type { Edge } from "../attack/dice.js";
import { isHit } from "../attack/hits.js";
import type { Position } from "../creature/creature.js";
import type { Command } from "../movement/commands.js";
import { hindranceToMove, hindranceToStrike } from "../ranks/hindrances.js";
import { castRanks } from "../ranks/row-events.js";
import { progressOf } from "../ranks/timeline.js";
import { affectUser, leaveBehind } from "./aftermath.js";
import { type Aimed, needsPlacing, shapeOf, shotAt } from "./aiming.js";
import { declare } from "./casting.js";
import { attacksOf, isInterruptible, isMainAction, itemOf, movementOf, ordinaryActionOf, strikesOf } from "./items.js";
import { hindranceToLegend } from "./legendary.js";
import { act, befall } from "./moving.js";
import { hasBegunTurn, participantOf } from "./participants.js";
import type { Play } from "./play.js";
import { answerOpening, postShotOpenings, takeOpening } from "./provoking.js";
import { deny } from "./refusals.js";
import { isHitPending } from "./results.js";
import { changeTimeline, timelineFor } from "./rounds.js";
import type { Situation } from "./situation.js";
import { rollAgainst, struckBy, targetsIn } from "./striking.js";
import type { FightItem } from "./table.js";
import { checkUses, isLegendary, spend } from "./uses.js";

export interface ItemUse extends Aimed {
  readonly item: string;
  /** Its user is there to be asked for a target or a place, so it is not rolled at nothing. */
  readonly asks?: boolean;
  readonly edge?: Edge;
  /** Where its teleport goes. */
  readonly to?: Position;
  /** The id of the card on which it is an opportunity attack. */
  readonly opening?: string;
}

/** The movement that an item grants. A teleport is to where the creature stands, until a place is picked. */
export function powerOf(now: Situation, who: string, item: FightItem): Command<"power" | "teleport"> | undefined {
  const [power, at] = [movementOf(item), now.placeOf(who)?.at];
  if (!power || !at) return undefined;
  const { kind, distance = 0, needsSight, allowsOccupied } = power;
  // An Interruptible power was paid for when it began, and its own rules say when it may be used.
  const isPaid = (isInterruptible(now, item) || isLegendary(item)) && now.isFighting(who);
  const price = { cost: isPaid ? "free" : item.cost, offTurn: isPaid || item.cost === "reaction" } as const;
  if (kind !== "teleport") return { type: "power", grants: kind, distance, ...price };
  return { type: "teleport", to: at, range: distance, needsSight, displaces: allowsOccupied, ...price };
}

function usePower(play: Play, who: string, item: FightItem, to: Position | undefined): void {
  const command = powerOf(play.now, who, item);
  if (!command || !play.now.turnOf(who, { knowledge: "bare" })) return;
  act(play, who, command.type === "teleport" && to ? { ...command, to } : command);
  if (command.type === "teleport" && !to && !play.isPreview) deny({ code: "needs-place", teleport: command });
}

/** Says whether the action resolves now. Otherwise it has only been declared or begun. */
function cast(play: Play, who: string, item: FightItem, aimed: Aimed): boolean {
  const earlier = play.now.castOf(who);
  if (earlier?.action !== item.id || earlier.stage === "declared") {
    declare(play, who, item.id, aimed);
    if (play.now.castOf(who)?.stage !== "ready") return false;
  } else if (earlier.stage === "casting") {
    const { resolve } = castRanks(timelineFor(play), participantOf(play.now, who), earlier);
    play.heed(who, { code: "casting", rank: resolve });
  }
  if (isHitPending(play.now, who)) deny("hit-pending");
  changeTimeline(play, { type: "resolve", combatant: who });
  return true;
}

function pay(play: Play, who: string, item: FightItem): void {
  checkUses(play, who, item);
  spend(play, who, item);
}

/** A bite is part of the creature's action while that holds one still to be made. Otherwise it is an action itself. */
function strike(play: Play, who: string, item: FightItem): boolean {
  const { now } = play;
  const timeline = timelineFor(play);
  const { struck } = progressOf(timeline, who);
  const chosen = ordinaryActionOf(now, who);
  const part = chosen && strikesOf(now, who, chosen).find((each) => each.item === item && !struck.includes(each.id));
  if (!part && !isMainAction(now, item)) return false;
  const [action, strikes] = part ? [chosen, [part]] : [item, strikesOf(now, who, item)];
  if (action !== item && progressOf(timeline, who).action !== action.id) pay(play, who, action);
  const hindrances = strikes
    .toSorted((one, other) => other.delay - one.delay)
    .map((each) => hindranceToStrike(timeline, participantOf(now, who), action.id, each));
  play.heed(who, hindrances.find(Boolean));
  if (now.fighterOf(who).choice !== action.id) play.emit({ kind: "choice", who, item: action.id });
  for (const { id } of strikes) changeTimeline(play, { type: "strike", combatant: who, action: action.id, strike: id });
  return true;
}

function useMinor(play: Play, who: string, item: FightItem): void {
  const [{ now }, { cost }] = [play, item];
  // A power is timed and paid for as the movement that it grants.
  if (movementOf(item)) return;
  const isOffTurn = (cost === "reaction" || cost === "free") && hasBegunTurn(now, who);
  const isPaid = now.turnOf(who, { knowledge: "bare" })?.preview({ type: "action", cost }).ok ?? true;
  const hindrance = isOffTurn ? undefined : hindranceToMove(timelineFor(play), participantOf(now, who));
  play.heed(who, hindrance ?? (isPaid ? undefined : { code: "action-spent" }));
  befall(play, who, { type: "action", cost });
}

/** Holds a weapon, spell or action to its rank, and spends what it takes. Says whether it is to be rolled now. */
function takeTime(play: Play, who: string, item: FightItem, aimed: Aimed): boolean {
  const isTimed = play.now.isFighting(who) && item.kind !== "feature";
  if (isTimed && isInterruptible(play.now, item)) return cast(play, who, item, aimed);
  checkUses(play, who, item);
  if (isTimed && isLegendary(item)) {
    const code = hindranceToLegend(play.now, who);
    if (code) play.object({ code, who });
  } else if (isTimed && !strike(play, who, item)) useMinor(play, who, item);
  spend(play, who, item);
  return true;
}

/** Its movement is all that such an item has to show. */
const isOnlyMovement = ({ resolution, consequences }: FightItem): boolean =>
  resolution === "automatic" && consequences.length > 0 && consequences.every(isPower);

/** Refuses an action that has nothing to go at, so that its user can be asked. */
function askForAim(play: Play, who: string, item: FightItem, { at, targets = [] }: Aimed, isResolving: boolean): void {
  if (!play.now.turnOf(who, { knowledge: "bare" }) || isOnlyMovement(item)) return;
  if (needsPlacing(item) && !at) deny("needs-area");
  const affects = (each: FightItem) => each.resolution !== "automatic" || each.consequences.some(isOnTarget);
  const isAtCreature = !item.area && attacksOf(play.now, who, item).some(affects);
  if (isResolving && isAtCreature && targets.length === 0) deny("needs-target");
}

/** What an Interruptible action that resolves now was aimed at when it began, if anything. */
function aimOfCast(now: Situation, who: string, item: FightItem): Aimed | undefined {
  const [cast, { aim }] = [now.castOf(who), now.fighterOf(who)];
  return cast?.action === item.id && cast.stage !== "declared" && (aim?.at ?? aim?.targets?.length) ? aim : undefined;
}

/** It follows its targets, and is lost if all of them are out of range or behind total cover by now. */
function followTargets(play: Play, who: string, item: FightItem, aim: Aimed): Aimed | undefined {
  const isHeeded = play.now.table.settings.range === "automatic" && !play.overrules;
  const isAway = (target: string) => shotAt(play.now, who, item, target, { knowledge: "true" })?.refusal;
  const targets = targetsIn(play.now, aim).filter((target) => !isHeeded || !isAway(target));
  if (aim.at || targets.length > 0) return { ...aim, targets };
  play.post(who, { kind: "notice", notice: "target-lost", distance: 0 });
  return undefined;
}

function attackOnOpening(play: Play, who: string, item: FightItem, opening: string, edge?: Edge): void {
  const { target, at } = takeOpening(play, who, opening, item);
  const circumstances = shotAt(play.now.supposing(target, at), who, item, target, { knowledge: "true" })?.circumstances;
  const results = rollAgainst(play, who, item, [{ target, circumstances }], {
    edge,
    isOpportunity: true,
    isAimed: true,
  });
  affectUser(play, who, item, results);
  answerOpening(play, who, opening, results.some(isHit) ? "hit" : "missed");
}

export function use(play: Play, who: string, command: ItemUse): void {
  const { now: before } = play;
  const item = itemOf(before, who, command.item) ?? deny("gone");
  if (item.isPutAway) deny("put-away");
  if (before.has(who, "incapacitated")) play.object({ code: "incapacitated", who });
  if (command.opening !== undefined) return attackOnOpening(play, who, item, command.opening, command.edge);

  const earlier = aimOfCast(before, who, item);
  const isResolving = takeTime(play, who, item, command);
  if (command.asks && !earlier) askForAim(play, who, item, command, isResolving);
  if (!isResolving) return;
  usePower(play, who, item, command.to);
  const aimed = earlier ? followTargets(play, who, item, earlier) : command;
  if (!aimed || isOnlyMovement(item)) return;
  for (const attack of attacksOf(play.now, who, item)) {
    if (attack !== item && !isLegendary(attack)) pay(play, who, attack);
    const struck = struckBy(play, who, attack, aimed, !earlier);
    const isAimed = struck.length > 0 || shapeOf(attack, aimed.at) !== undefined;
    const results = rollAgainst(play, who, attack, struck, { edge: command.edge, isAimed });
    leaveBehind(play, who, attack, aimed, results, !earlier);
  }
  if (!earlier) postShotOpenings(play, before, who, item, targetsIn(before, aimed));
}
