import type { Edge } from "../attack/dice.js";
import { isHit, rollAttack, rollImpact } from "../attack/hits.js";
import type { Position } from "../creature/creature.js";
import type { Command } from "../movement/commands.js";
import { hindranceToMove, hindranceToStrike } from "../ranks/hindrances.js";
import { castRanks } from "../ranks/row-events.js";
import { progressOf } from "../ranks/timeline.js";
import type { ResultRow } from "./cards.js";
import { declare } from "./casting.js";
import { attacksOf, isInterruptible, isMainAction, itemOf, ordinaryActionOf, strikesOf } from "./items.js";
import { act, befall } from "./moving.js";
import { hasBegunTurn, participantOf } from "./participants.js";
import type { Play } from "./play.js";
import { answerOpening, takeOpening } from "./provoking.js";
import { deny } from "./refusals.js";
import { isHitPending, postResult } from "./results.js";
import { changeTimeline, timelineFor } from "./rounds.js";
import type { Situation } from "./situation.js";
import type { FightItem } from "./table.js";

export interface Use {
  readonly item: string;
  readonly targets?: readonly string[];
  readonly edge?: Edge;
  /** Where its teleport goes. */
  readonly to?: Position;
  /** The id of the card on which it is an opportunity attack. */
  readonly opening?: string;
}

/** The movement that an item grants. A teleport is to where the creature stands, until a place is picked. */
export function powerOf(now: Situation, who: string, item: FightItem): Command<"power" | "teleport"> | undefined {
  const at = now.placeOf(who)?.at;
  if (!item.power || !at) return undefined;
  const { kind, distance, needsSight, allowsOccupied } = item.power;
  // An Interruptible power was paid for when it began, and its own rules say when it may be used.
  const isPaid = isInterruptible(now, item) && now.isFighting(who);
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
function cast(play: Play, who: string, item: FightItem): boolean {
  const earlier = play.now.castOf(who);
  if (earlier?.action !== item.id || earlier.stage === "declared") {
    declare(play, who, item.id);
    if (play.now.castOf(who)?.stage !== "ready") return false;
  } else if (earlier.stage === "casting") {
    const { resolve } = castRanks(timelineFor(play), participantOf(play.now, who), earlier);
    play.heed(who, { code: "casting", rank: resolve });
  }
  if (isHitPending(play.now, who)) deny("hit-pending");
  changeTimeline(play, { type: "resolve", combatant: who });
  return true;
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
  const hindrances = strikes
    .toSorted((one, other) => other.delay - one.delay)
    .map((each) => hindranceToStrike(timeline, participantOf(now, who), action.id, each));
  play.heed(who, hindrances.find(Boolean));
  if (now.fighterOf(who).choice !== action.id) play.emit({ kind: "choice", who, item: action.id });
  for (const { id } of strikes) changeTimeline(play, { type: "strike", combatant: who, action: action.id, strike: id });
  return true;
}

function useMinor(play: Play, who: string, { cost, power }: FightItem): void {
  const { now } = play;
  // A power is timed and paid for as the movement that it grants.
  if (power) return;
  const isOffTurn = (cost === "reaction" || cost === "free") && hasBegunTurn(now, who);
  const isPaid = now.turnOf(who, { knowledge: "bare" })?.preview({ type: "action", cost }).ok ?? true;
  const hindrance = isOffTurn ? undefined : hindranceToMove(timelineFor(play), participantOf(now, who));
  play.heed(who, hindrance ?? (isPaid ? undefined : { code: "action-spent" }));
  befall(play, who, { type: "action", cost });
}

/** Holds a weapon, spell or action to its rank, and spends what it takes. Says whether it is to be rolled now. */
function takeTime(play: Play, who: string, item: FightItem): boolean {
  if (!play.now.isFighting(who) || item.kind === "feature") return true;
  if (isInterruptible(play.now, item)) return cast(play, who, item);
  if (!strike(play, who, item)) useMinor(play, who, item);
  return true;
}

/** One attack roll for each target, since their statuses differ; one for nobody when there are none. */
function roll(
  play: Play,
  who: string,
  item: FightItem,
  { edge, opening }: Use,
  targets: readonly string[],
): ResultRow[] {
  const { now, dice } = play;
  const attacker = now.rollerOf(who) ?? deny("no-creature");
  const defenders = item.resolution !== "attack" ? [] : targets.length > 0 ? targets : [""];
  const attacks = defenders.map((target) => {
    const attack = rollAttack(dice, attacker, item, now.rollerOf(target), edge);
    // Dice that tumble for a hidden target would give it away.
    if (now.table.pieceOf(target)?.isHidden) play.untold.pop();
    return attack;
  });
  const isCritical = attacks.some(({ natural }) => natural === 20);
  const card = {
    ...rollImpact(dice, attacker, item, isCritical),
    item: { id: item.id, name: item.name },
    ...(opening !== undefined && { isOpportunity: true }),
    ...(targets.length === 0 && { attack: attacks.at(0) }),
  };
  return postResult(play, who, card, targets, attacks);
}

/** Its movement is all that such an item has to show. */
const isOnlyMovement = ({ kind, power, resolution, damage, healing, status }: FightItem): boolean =>
  kind === "feature" || (!!power && resolution === "automatic" && !damage && !healing && !status);

export function use(play: Play, who: string, command: Use): void {
  const item = itemOf(play.now, who, command.item) ?? deny("gone");
  if (item.isPutAway) deny("put-away");
  if (play.now.has(who, "incapacitated")) play.object({ code: "incapacitated", who });
  if (command.opening !== undefined) {
    const target = takeOpening(play, who, command.opening, item);
    const results = roll(play, who, item, command, [target]);
    return answerOpening(play, who, command.opening, results.some(isHit) ? "hit" : "missed");
  }
  if (!takeTime(play, who, item)) return;
  usePower(play, who, item, command.to);
  const targets = [...new Set(command.targets)].filter((target) => play.now.rollerOf(target));
  for (const attack of isOnlyMovement(item) ? [] : attacksOf(play.now, who, item)) {
    roll(play, who, attack, command, targets);
  }
}
