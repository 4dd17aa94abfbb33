import { refreshSheets } from "../sheets/extensions.js";
import { registerActions } from "./actions.js";
import { addOffer } from "./extensions.js";
import { offerExtraMove } from "./extra-move.js";
import { registerHeldKeys } from "./held-keys.js";
import { FleetfootTokenRuler } from "./ruler.js";
import { registerSettings } from "./settings.js";
import { showOnSheets } from "./sheet.js";
import { watchStatuses } from "./toggles.js";
import { FleetfootTokenDocument } from "./token-document.js";
import { FleetfootToken } from "./token.js";
import { everythingChanged, replan, watchDocuments } from "./watch.js";

export function registerMovement(): void {
  CONFIG.Token.documentClass = FleetfootTokenDocument;
  CONFIG.Token.objectClass = FleetfootToken;
  CONFIG.Token.rulerClass = FleetfootTokenRuler;
  registerSettings(() => {
    everythingChanged();
    refreshSheets();
  });
  registerActions();
  registerHeldKeys(replan);
  addOffer(offerExtraMove);
  watchDocuments();
  watchStatuses();
  showOnSheets();
}
