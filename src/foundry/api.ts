import * as library from "../core/index.js";
import { actorsApi } from "./data/api.js";
import { combatApi } from "./combat/api.js";
import { importApi } from "./import/api.js";
import { maneuversApi } from "./maneuvers/api.js";
import { movementApi } from "./movement/api.js";
import { reachApi } from "./reach/api.js";
import { rollsApi } from "./rolls/api.js";
import { terrainApi } from "./terrain/api.js";

const api = {
  ...library,
  ...actorsApi,
  ...combatApi,
  ...importApi,
  ...maneuversApi,
  ...movementApi,
  ...reachApi,
  ...rollsApi,
  ...terrainApi,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
