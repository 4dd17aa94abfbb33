import { SYSTEM_ID } from "../host/system.js";
import { keepCombatActive } from "./active-combat.js";
import { watchAdventureImport } from "./adventure.js";
import { Welcome } from "./welcome.js";

declare global {
  interface SettingConfig {
    "fleetfoot.welcomed": boolean;
  }
}

async function greetNewWorld(): Promise<void> {
  // Foundry gives a new world a scene of its own, so only actors show that it is in use.
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed") || game.actors.size > 0) return;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  await new Welcome().render({ force: true });
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  watchAdventureImport();
  keepCombatActive();
  Hooks.once("ready", greetNewWorld);
}
