import { registerOverlaySwitch } from "../host/overlay-switch.js";
import { onBoardChange } from "../terrain/changes.js";
import { addTerrainControl } from "./controls.js";
import { warnOfSecondDecks } from "./decks.js";
import { TERRAIN_LAYER, TerrainLayer } from "./layer.js";

export function registerTerrainTool(): void {
  Object.assign(CONFIG.Canvas.layers, { [TERRAIN_LAYER]: { layerClass: TerrainLayer, group: "interface" } });
  Hooks.on("getSceneControlButtons", addTerrainControl);
  warnOfSecondDecks();
  registerOverlaySwitch({
    setting: "showTerrain",
    name: "FLEETFOOT.Terrain.Show.Name",
    hint: "FLEETFOOT.Terrain.Show.Hint",
    icon: "fa-solid fa-mountain-sun",
    isOn: false,
    onChange: () => TerrainLayer.drawn?.refresh(),
  });
  onBoardChange((scene) => {
    if (scene === canvas.scene) TerrainLayer.drawn?.refresh();
  });
}
