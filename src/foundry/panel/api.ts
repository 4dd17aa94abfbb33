import type { Position } from "../../core/index.js";
import { readToken, refuseArgument, type Subject } from "../data/subject.js";
import { perform } from "../fight/perform.js";
import { MANEUVER_NAMES, type ManeuverName, pressNamed } from "./pressing.js";
import { aimTeleport, type TeleportOptions } from "./teleport.js";

export const panelApi = {
  /** Presses a button of the token's HUD, such as "dash", "prone", "teleport", "undo" or "sprint". */
  async maneuver(who: Subject, name: ManeuverName): Promise<void> {
    await pressNamed(readToken(who), MANEUVER_NAMES.includes(name) ? name : refuseArgument("name", name));
  },

  /** Teleports to the cell `to`, or without one to a place that the user picks. `range` is in feet. */
  async teleport(who: Subject, { to, ...options }: TeleportOptions & { to?: Position } = {}): Promise<void> {
    const token = readToken(who);
    const { range = 0 } = options;
    if (!(typeof range === "number" && range >= 0)) refuseArgument("range", range);
    const how = { isMacro: true };
    await (to ? perform(token, { ...options, type: "teleport", to }, how) : aimTeleport(token, options, how));
  },
};
