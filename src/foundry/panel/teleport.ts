import type { Command, Position } from "../../core/index.js";
import type { Token } from "../fight/holders.js";
import { perform, type PerformOptions } from "../fight/perform.js";
import { ask } from "../fight/questions.js";
import { distanceText } from "../fight/units.js";
import { localize } from "../host/text.js";
import { pickDestination } from "./aiming/aim.js";

export type TeleportOptions = Omit<Command<"teleport">, "type" | "to">;

function confirmWaste({ id, name }: Token): Promise<boolean | undefined> {
  const anyway = { id: "teleport", label: localize("FLEETFOOT.Aim.Anyway"), icon: "fa-check", answer: true };
  const text = localize("FLEETFOOT.Movement.Warning", { name, reason: localize("FLEETFOOT.Aim.WouldFail") });
  return ask({ about: id ?? "", title: localize("FLEETFOOT.History.teleport"), text }, [anyway]);
}

/** Has the user pick where the token teleports to. */
export async function pickTeleport(token: Token, options: TeleportOptions): Promise<Position | undefined> {
  const { name, parent } = token;
  const title =
    options.range === undefined
      ? localize("FLEETFOOT.Aim.Teleport", { name })
      : localize("FLEETFOOT.Aim.TeleportWithin", { name, range: distanceText(options.range, parent) });
  const choice = await pickDestination(token, title, (to) => ({ ...options, type: "teleport", to }));
  return choice && (!choice.landing.isWasted || (await confirmWaste(token))) ? choice.at : undefined;
}

export async function aimTeleport(token: Token, options: TeleportOptions = {}, how?: PerformOptions): Promise<void> {
  const to = await pickTeleport(token, options);
  if (to) await perform(token, { ...options, type: "teleport", to }, how);
}
