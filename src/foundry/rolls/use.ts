import { isCreature, type CreatureActor } from "../data/creature-data.js";
import { hasStatus } from "../data/statuses.js";
import { tokenOf } from "../data/tokens.js";
import { localize, notify } from "../host/text.js";
import { attacksOf, isActionItem, isUsable, type ActionItem, type Usable } from "../data/item-kinds.js";
import type { Edge } from "./d20.js";
import { targetsAmong } from "./impact-card.js";
import type { Outcome } from "./outcomes.js";
import { resolveDeed } from "./resolve.js";

/** `opportunity`: an enemy provoked it. `scheduled`: the turn order has reached it. */
export type Occasion = "action" | "opportunity" | "scheduled";

export interface ItemUse {
  item: Usable;
  actor: CreatureActor;
  token: TokenDocument.Implementation | undefined;
  occasion: Occasion;
}

export interface UseOptions {
  token?: TokenDocument.Implementation;
  edge?: Edge;
  /** The user's targets, unless given. */
  targets?: TokenDocument.Implementation[];
  occasion?: Occasion;
}

type Guard = (use: ItemUse) => boolean | Promise<boolean>;
type Listener = (use: ItemUse) => unknown;

const guards: Guard[] = [];
const listeners: Listener[] = [];

/** A guard returns false to stop a use before anything is rolled, and itself tells the user why. */
export function addUseGuard(guard: Guard): void {
  guards.push(guard);
}

/** Listeners are awaited in turn on the user's client, once the cards are posted. */
export function onItemUsed(listener: Listener): void {
  listeners.push(listener);
}

function canAct({ actor }: ItemUse): boolean {
  if (actor.isOwner && !hasStatus(actor, "incapacitated")) return true;
  const key = actor.isOwner ? "FLEETFOOT.Use.Incapacitated" : "FLEETFOOT.Use.NotOwner";
  notify("warn", localize(key, { name: actor.name }));
  return game.user.isGM;
}

/** Its movement is all that such a deed has to show. */
const isOnlyMovement = ({ system }: ActionItem) =>
  system.power.kind !== "" &&
  system.resolution === "automatic" &&
  !system.damage &&
  !system.healing &&
  !system.status.id;

/** Uses an actor's weapon, spell, action or power, with no dialog. Gives what it did, or undefined if refused. */
export async function useItem(item: Item.Implementation, options: UseOptions = {}): Promise<Outcome[] | undefined> {
  const { actor } = item;
  if (!isUsable(item) || !isCreature(actor)) {
    notify("warn", localize("FLEETFOOT.Use.NotUsable", { name: item.name }));
    return undefined;
  }
  const use: ItemUse = { item, actor, token: options.token ?? tokenOf(actor), occasion: options.occasion ?? "action" };
  for (const guard of [canAct, ...guards]) if (!(await guard(use))) return undefined;

  const targets = targetsAmong(options.targets ?? [...game.user.targets].map((token) => token.document));
  const outcomes: Outcome[] = [];
  for (const deed of isActionItem(item) && !isOnlyMovement(item) ? attacksOf(item) : [])
    outcomes.push(...(await resolveDeed(deed, use, targets, options.edge)));
  for (const listener of listeners) await listener(use);
  return outcomes;
}
