import { SYSTEM_ID } from "../host/system.js";
import { awaitOrders } from "./partner.js";
import { removeScratch } from "./scratch.js";
import { SelfCheckWindow } from "./window.js";

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "FLEETFOOT.SelfCheck.Title",
    label: "FLEETFOOT.SelfCheck.Open",
    hint: "FLEETFOOT.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
  awaitOrders();
  Hooks.once("ready", () => void (game.user.isGM && removeScratch()));
}
