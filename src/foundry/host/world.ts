import { DATA_VERSION, SYSTEM_ID } from "./system.js";

declare global {
  interface SettingConfig {
    "fleetfoot.dataVersion": number;
  }
}

/** The data version of a world that no GM has opened yet. */
export const NEW_WORLD = 0;

export const storedVersion = (): number => game.settings.get(SYSTEM_ID, "dataVersion");

/** Until an older world has been migrated, and in a newer one, no history is kept. */
export const isWorldCurrent = (): boolean => [NEW_WORLD, DATA_VERSION].includes(storedVersion());
