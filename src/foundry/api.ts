import * as library from "../core/index.js";
import { reachApi } from "./canvas/reach/api.js";
import { actorsApi } from "./data/api.js";
import { fightApi } from "./fight/api.js";
import { importApi } from "./import/api.js";
import { panelApi } from "./panel/api.js";
import { terrainApi } from "./terrain/api.js";

const api = { ...library, ...actorsApi, ...fightApi, ...importApi, ...panelApi, ...reachApi, ...terrainApi };

export function registerApi(): void {
  Object.assign(game.system, { api });
}
