import type { Token } from "../fight/holders.js";
import { setPickers } from "../fight/use.js";
import { isRepeatedClick, watchPresses } from "../host/clicks.js";
import { pickArea } from "./aiming/areas.js";
import { pickForce } from "./aiming/forces.js";
import { pickTargets } from "./aiming/targets.js";
import { maneuversOf } from "./catalog.js";
import { showGhosts } from "./ghosts.js";
import { registerHud } from "./hud.js";
import { registerKeys } from "./keys.js";
import type { Maneuver } from "./maneuver.js";
import { press } from "./pressing.js";
import { pickTeleport } from "./teleport.js";

/** Powers are left out: their items are on the sheet already. */
export const sheetButtonsOf = (token: Token): (Maneuver & { onClick(event: Event): unknown })[] =>
  maneuversOf(token)
    .filter(({ id }) => !id.startsWith("power:"))
    .map((maneuver) => ({
      ...maneuver,
      icon: `fa-solid ${maneuver.icon}`,
      onClick: (event: Event) => isRepeatedClick(event) || press(token, maneuver),
    }));

export function registerPanel(): void {
  setPickers({ place: pickTeleport, area: pickArea, targets: pickTargets, force: pickForce });
  watchPresses();
  showGhosts();
  registerHud();
  registerKeys();
}
