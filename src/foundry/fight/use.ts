import {
  type Accepted,
  type Card,
  cardsPostedBy,
  castRanks,
  type Command,
  type Edge,
  type FightCommand,
  type FightItem,
  type FightRefusal,
  isUnderWay,
  itemOf,
  participantOf,
  type Position,
  type ResultCard,
} from "../../core/index.js";
import { isPowerKind } from "../data/consequences.js";
import { isCreature } from "../data/creature-data.js";
import { isActionItem, isUsable } from "../data/item-kinds.js";
import { knowsOf } from "../data/token-ref.js";
import { tokenOf } from "../data/tokens.js";
import { reportFault } from "../host/faults.js";
import { localize, notify } from "../host/text.js";
import { storedCardOf, type TargetData } from "./card-data.js";
import { diceLanded } from "./dice-so-nice.js";
import { type Body, holderOf, type Token, tokenIn } from "./holders.js";
import { type Performed, request } from "./perform.js";
import { type Seat, seatAt, situationOf } from "./store.js";
import { noteTargetsUsed, targetsFor } from "./targets.js";
import { describeRank } from "./text.js";
import { distanceText } from "./units.js";

/** What has a user pick on the map. Each gives undefined if they give up. */
export interface Pickers {
  place(token: Token, teleport: Command<"teleport">): Promise<Position | undefined>;
  area(token: Token, item: FightItem): Promise<Position | undefined>;
  /** An empty list is for a roll with no target. */
  targets(token: Token, item: FightItem): Promise<string[] | undefined>;
  force(token: Token, card: Card<ResultCard>, target: Token): Promise<Position | undefined>;
}

let pickers: Pickers;

/** The canvas is a view, so its pickers are handed in. */
export const setPickers = (given: Pickers): void => void (pickers = given);

export const pickTarget: Pickers["targets"] = (token, item) => pickers.targets(token, item);

type Aimable = Extract<FightCommand, { type: "use" | "declare" }>;

/** The command with what the judge found missing, as the user picks it. */
async function completedByUser(token: Token, command: Aimable, { code, teleport }: FightRefusal) {
  const item = itemOf(situationOf(token), token.id ?? "", command.item);
  if (teleport) return pickers.place(token, teleport).then((to) => to && { ...command, to });
  if (item && code === "needs-area") return pickers.area(token, item).then((at) => at && { ...command, at });
  const targets = item && code === "needs-target" ? await pickers.targets(token, item) : undefined;
  return targets && { ...command, targets, asks: false };
}

/** Asks the judge, and the user for each place or target that it still needs. */
export async function requestAimed(seat: Seat, body: Body, command: Aimable): Promise<Performed> {
  const result = await request(seat, { who: body.id ?? "", commands: [command] });
  const fuller =
    !result.ok &&
    result.refusal &&
    body instanceof TokenDocument &&
    (await completedByUser(body, command, result.refusal));
  return fuller ? requestAimed(seat, body, fuller) : result;
}

/** Has the user say where a card's push, pull or slide takes a target. It stays on the card if they give up. */
export async function chooseForce(seat: Seat, id: string, target: string): Promise<void> {
  const card = seat.client.now.fight.cards[id];
  const [token, moved] = [card?.who, target].map((each) => tokenIn(seat.holder, each));
  if (card?.kind !== "result" || !token || !moved) return;
  await diceLanded(id);
  const to = await pickers.force(token, card, moved);
  if (to) await request(seat, { who: card.who, commands: [{ type: "force-target", card: id, target, to }] });
}

/** Asks for each in turn, once the history has the roll that calls for it. */
async function chooseForces(seat: Seat, { entry }: Accepted): Promise<void> {
  for (const card of cardsPostedBy(entry)) {
    for (const [target, { force }] of Object.entries(card.kind === "result" ? card.rows : {}))
      if (force) await chooseForce(seat, card.id, target);
  }
}

export interface UseOptions {
  token?: Token;
  edge?: Edge;
  /** The user's targets, unless given. */
  targets?: Token[];
  /** Where its area goes. */
  at?: Position;
  /** False rolls it as it is, where the user would be asked for a target or a place. */
  asks?: boolean;
}

/** Tells the user what comes next: when a cast resolves, or that a power's move is theirs to drag. */
function tellOfRest({ entry, after, movements }: Accepted, item: Item.Implementation, token?: Token): void {
  const [who, { timeline }] = [entry.who ?? "", after.fight];
  const [cast, name] = [after.castOf(who), token?.name ?? ""];
  if (timeline && cast?.action === item.id) {
    const { start, resolve } = castRanks(timeline, participantOf(after, who), cast);
    const key = isUnderWay(cast) ? "FLEETFOOT.Combat.CastStarted" : "FLEETFOOT.Combat.CastDeclared";
    notify(
      "info",
      localize(key, { name, item: item.name, start: describeRank(start), resolve: describeRank(resolve) }),
    );
  }
  for (const { command } of movements.map((each) => each.entry)) {
    if (command.type !== "power") continue;
    const distance = distanceText(command.distance, token?.parent, after.rulesOf(who));
    notify("info", localize(`FLEETFOOT.Power.Grants.${command.grants}`, { name, distance }));
  }
}

function outcomesOf({ holder, client }: Seat, { entry }: Accepted): TargetData[] {
  return cardsPostedBy(entry).flatMap((card) => {
    const stored =
      card.kind === "result" && card.item && storedCardOf(holder, client.now.fight.cards[card.id] ?? card, client.now);
    const outcomes = stored && stored.kind === "impact" ? Object.values(stored.data.outcomes) : [];
    return outcomes.filter(({ target }) => knowsOf(target));
  });
}

/** Uses an actor's weapon, spell, action or power. Gives what it did, or undefined if it did not yet. */
export async function useItem(item: Item.Implementation, options: UseOptions = {}): Promise<TargetData[] | undefined> {
  const { actor } = item;
  if (!isUsable(item) || !isCreature(actor))
    return void notify("warn", localize("FLEETFOOT.Use.NotUsable", { name: item.name }));
  const { token = tokenOf(actor), edge, at, asks = true } = options;
  const who = (token ?? actor).id ?? "";
  const { targets = targetsFor(who) } = options;
  const grantsMovement = !isActionItem(item) || item.system.consequences.some(({ kind }) => isPowerKind(kind));
  if (!token && grantsMovement) notify("warn", localize("FLEETFOOT.Power.NoToken", { item: item.name }));
  if (!token && !isActionItem(item)) return undefined;

  const seat = seatAt(token ? holderOf(token) : targets[0] ? holderOf(targets[0]) : (canvas.scene ?? actor));
  const use = { type: "use", item: item.id ?? "", targets: targets.flatMap(({ id }) => id ?? []), edge, at } as const;
  const result = await requestAimed(seat, token ?? actor, { ...use, asks: asks && token?.object !== null });
  if (result.ok && !options.targets) noteTargetsUsed(who);
  if (!result.ok) return undefined;
  tellOfRest(result.verdict, item, token);
  if (asks) chooseForces(seat, result.verdict).catch(reportFault);
  return result.verdict.after.castOf(token?.id ?? "")?.action === item.id
    ? undefined
    : outcomesOf(seat, result.verdict);
}
