import { onFightChange } from "../../fight/store.js";
import { failSafe, reportFault } from "../../host/faults.js";
import { registerOverlaySwitch } from "../../host/overlay-switch.js";
import { REACH_LAYER, ReachLayer } from "./layer.js";

const redraw = (): void => void ReachLayer.drawn?.refresh().catch(reportFault);

export function registerReach(): void {
  Object.assign(CONFIG.Canvas.layers, { [REACH_LAYER]: { layerClass: ReachLayer, group: "interface" } });
  registerOverlaySwitch({
    setting: "showReach",
    name: "FLEETFOOT.Reach.Show.Name",
    hint: "FLEETFOOT.Reach.Show.Hint",
    icon: "fa-solid fa-person-walking-dashed-line-arrow-right",
    isOn: true,
    onChange: redraw,
  });
  onFightChange(redraw);
  Hooks.on("controlToken", redraw);
  Hooks.on("targetToken", redraw);
  Hooks.on("sightRefresh", redraw);
  Hooks.on("hoverToken", () => failSafe(() => ReachLayer.drawn?.refreshThreat()));
}
