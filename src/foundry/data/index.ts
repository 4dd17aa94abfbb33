import { ACTOR_MODELS } from "./creature-data.js";
import { registerEffectChecks } from "./effect-checks.js";
import { registerTokenBar } from "./hit-points.js";
import { registerStatuses } from "./statuses.js";
import { registerTokenSizes } from "./tokens.js";

export function registerActors(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  const attributes = () => ({ bar: ["hitPoints"], value: [] });
  CONFIG.Actor.trackableAttributes = { character: attributes(), npc: attributes() };
  registerStatuses();
  registerTokenSizes();
  registerTokenBar();
  registerEffectChecks();
}
