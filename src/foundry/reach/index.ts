import { onTimelineChange } from "../combat/listeners.js";
import { addRowNote } from "../combat/tracker/notes.js";
import { SYSTEM_ID } from "../host/system.js";
import { onTurnChange } from "../movement/extensions.js";
import { failSafe, reportFault } from "../movement/faults.js";
import { onBoardChange, onSightChange } from "../terrain/changes.js";
import { registerOverlaySwitch } from "../host/overlay-switch.js";
import { REACH_LAYER, ReachLayer } from "./layer.js";
import { forgetStoppers, noteOnStoppers, stoppersIn } from "./stoppers.js";

const redraw = (): void => void ReachLayer.drawn?.refresh().catch(reportFault);

function reconsider(): void {
  forgetStoppers();
  redraw();
}

/** For changes that the tracker does not watch. */
function reconsiderNotes(): void {
  reconsider();
  const { combat } = game;
  if (combat && failSafe(() => stoppersIn(combat))?.length) void ui.combat?.render();
}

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
  game.settings.register(SYSTEM_ID, "showAllStoppers", {
    name: "FLEETFOOT.Reach.Stoppers.Setting.Name",
    hint: "FLEETFOOT.Reach.Stoppers.Setting.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: reconsiderNotes,
  });
  addRowNote((combatant) => failSafe(() => noteOnStoppers(combatant)));
  onTimelineChange(reconsider);
  onTurnChange(reconsider);
  onBoardChange(reconsiderNotes);
  onSightChange(reconsiderNotes);
  Hooks.on("controlToken", redraw);
  Hooks.on("hoverToken", () => failSafe(() => ReachLayer.drawn?.refreshThreat()));
}
