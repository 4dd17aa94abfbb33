import {
  type Accepted,
  castRanks,
  type Command,
  type Edge,
  type FightCommand,
  isUnderWay,
  participantOf,
  type Position,
} from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { isActionItem, isUsable } from "../data/item-kinds.js";
import { tokenOf } from "../data/tokens.js";
import { localize, notify } from "../host/text.js";
import { storedCardOf, type TargetData } from "./card-data.js";
import { holderOf, type Token } from "./holders.js";
import { request } from "./perform.js";
import { type Seat, seatAt } from "./store.js";
import { describeRank, distanceText } from "./text.js";

type PlacePicker = (token: Token, teleport: Command<"teleport">) => Promise<Position | undefined>;

let pickPlace: PlacePicker;

/** The canvas is a view, so what has a user pick a teleport's goal is handed in. */
export const setPlacePicker = (picker: PlacePicker): void => void (pickPlace = picker);

export interface UseOptions {
  token?: Token;
  edge?: Edge;
  /** The user's targets, unless given. */
  targets?: Token[];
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
  return entry.effects.flatMap((effect) => {
    const card = effect.kind === "card" && effect.card.kind === "result" && effect.card.item && effect.card;
    const stored = card && storedCardOf(holder, client.now.fight.cards[card.id] ?? card, client.now);
    return stored && stored.kind === "impact" ? Object.values(stored.data.outcomes) : [];
  });
}

/** Uses an actor's weapon, spell, action or power, with no dialog. Gives what it did, or undefined if it did not yet. */
export async function useItem(item: Item.Implementation, options: UseOptions = {}): Promise<TargetData[] | undefined> {
  const { actor } = item;
  if (!isUsable(item) || !isCreature(actor))
    return void notify("warn", localize("FLEETFOOT.Use.NotUsable", { name: item.name }));
  const { token = tokenOf(actor), edge, targets = [...game.user.targets].map(({ document }) => document) } = options;
  if (!token && item.system.power.kind !== "") notify("warn", localize("FLEETFOOT.Power.NoToken", { item: item.name }));
  if (!token && !isActionItem(item)) return undefined;

  const seat = seatAt(token ? holderOf(token) : targets[0] ? holderOf(targets[0]) : (canvas.scene ?? actor));
  const use = { type: "use", item: item.id ?? "", targets: targets.flatMap(({ id }) => id ?? []), edge } as const;
  const ask = (command: FightCommand) => request(seat, { who: (token ?? actor).id ?? "", commands: [command] });
  let result = await ask(use);
  if (!result.ok && result.refusal?.teleport && token) {
    const to = await pickPlace(token, result.refusal.teleport);
    if (to) result = await ask({ ...use, to });
  }
  if (!result.ok) return undefined;
  tellOfRest(result.verdict, item, token);
  return result.verdict.after.castOf(token?.id ?? "")?.action === item.id
    ? undefined
    : outcomesOf(seat, result.verdict);
}
