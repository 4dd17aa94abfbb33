import { registerHeldKeys } from "../fight/moves/held-keys.js";
import { onFightChange } from "../fight/store.js";
import { showGrapples } from "./grapples.js";
import { showNumbers } from "./numbers.js";
import { registerReach } from "./reach/index.js";
import { FleetfootTokenRuler } from "./ruler.js";
import { FleetfootTokenLayer } from "./token-layer.js";
import { FleetfootToken } from "./token.js";

/** A drag under way is priced again when the ground, another token or a held key changes. */
function replan(): void {
  if (canvas.ready) (canvas.tokens as typeof canvas.tokens & TokenLayerWithPlans).recalculatePlannedMovementPaths();
}

export function registerCanvas(): void {
  CONFIG.Token.objectClass = FleetfootToken;
  CONFIG.Token.rulerClass = FleetfootTokenRuler;
  CONFIG.Canvas.layers.tokens.layerClass = FleetfootTokenLayer;
  registerHeldKeys(replan);
  onFightChange(replan);
  registerReach();
  showGrapples();
  showNumbers();
}
