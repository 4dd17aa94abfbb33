import { hideOwnerField, TERRAIN_TYPE, TerrainBehavior } from "./behavior.js";
import { watchScenes } from "./changes.js";
import { refuseBadHeights } from "./heights.js";
import { revealSecretsOnEntry } from "./secrets.js";
import { keepSunkenTokensInView } from "./sunken-tokens.js";

export function registerTerrain(): void {
  CONFIG.RegionBehavior.dataModels[TERRAIN_TYPE] = TerrainBehavior;
  CONFIG.RegionBehavior.typeIcons[TERRAIN_TYPE] = "fa-solid fa-mountain";
  hideOwnerField();
  refuseBadHeights();
  watchScenes();
  revealSecretsOnEntry();
  keepSunkenTokensInView();
}
