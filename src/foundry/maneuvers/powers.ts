import type { Command } from "../../core/index.js";
import { isInterruptible } from "../combat/deeds.js";
import { localize, notify } from "../host/text.js";
import { isActionItem, isUsable, itemsOf, type Usable } from "../data/item-kinds.js";
import { combatantOf } from "../movement/ledger.js";
import { perform, warnAbout, whyNot } from "../movement/perform.js";
import { distanceText } from "../movement/text.js";
import { addUseGuard, type ItemUse, onItemUsed, useItem } from "../rolls/use.js";
import { positionOf } from "../terrain/positions.js";
import { iconOf, type Maneuver, type Token } from "./maneuver.js";
import { aimTeleport } from "./teleport.js";

/** A teleport's destination is yet to be picked. Undefined for an item that grants no movement. */
function commandOf(token: Token, item: Usable): Command<"power" | "teleport"> | undefined {
  const { kind, distance, needsSight, allowsOccupied } = item.system.power;
  if (kind === "") return undefined;
  // An interruptible power was paid for when it began, and its own rules say when it may be used.
  const isPaid = isActionItem(item) && isInterruptible(item) && combatantOf(token) !== undefined;
  const cost = isPaid ? "free" : item.system.cost;
  const price = { cost, offTurn: isPaid || cost === "reaction" };
  if (kind !== "teleport") return { type: "power", grants: kind, distance, ...price };
  return { type: "teleport", to: positionOf(token), range: distance, needsSight, displaces: allowsOccupied, ...price };
}

/** Refuses before an attack that comes with the power is rolled. */
function canPayFor({ token, item }: ItemUse): boolean {
  if (item.system.power.kind === "") return true;
  if (!token) {
    notify("warn", localize("FLEETFOOT.Power.NoToken", { item: item.name }));
    return isActionItem(item);
  }
  const command = commandOf(token, item);
  const refusal = command && !game.user.isGM && whyNot(token, command);
  if (refusal) warnAbout(token, refusal);
  return !refusal;
}

async function grant({ token, item }: ItemUse): Promise<void> {
  const command = token && commandOf(token, item);
  if (!token || !command) return;
  if (command.type === "teleport") return void aimTeleport(token, command);
  const { ok } = await perform(token, command);
  const distance = distanceText(command.distance, token.parent);
  if (ok) notify("info", localize(`FLEETFOOT.Power.Grants.${command.grants}`, { name: token.name, distance }));
}

export function powerManeuvers(token: Token): Maneuver[] {
  return (token.actor ? itemsOf(token.actor) : []).filter(isUsable).flatMap((item) => {
    const command = commandOf(token, item);
    if (!command) return [];
    const run = () => useItem(item, { token });
    return {
      id: `power:${item.id}`,
      label: item.name,
      icon: iconOf(command.type),
      refusal: whyNot(token, command),
      run,
    };
  });
}

export function registerPowers(): void {
  addUseGuard(canPayFor);
  onItemUsed(grant);
}
