import { addSheetPanel } from "../sheets/extensions.js";
import { addOffer, onOutcome } from "../movement/extensions.js";
import { maneuversOf } from "./catalog.js";
import { registerFalling } from "./falling.js";
import { registerHud } from "./hud.js";
import { registerKeys } from "./keys.js";
import type { Token } from "./maneuver.js";
import { offerWayOn } from "./offers.js";
import { registerPowers } from "./powers.js";
import { press } from "./pressing.js";
import { reportOutcome } from "./reports.js";

/** Powers are left out: their items are on the sheet already. */
const sheetButtons = (token: Token) =>
  maneuversOf(token)
    .filter(({ id }) => !id.startsWith("power:"))
    .map((maneuver) => ({ ...maneuver, icon: `fa-solid ${maneuver.icon}`, onClick: () => press(token, maneuver) }));

export function registerManeuvers(): void {
  addOffer(offerWayOn);
  onOutcome(reportOutcome);
  addSheetPanel((_actor, token) => token && { buttons: sheetButtons(token) });
  registerFalling();
  registerHud();
  registerKeys();
  registerPowers();
}
