import { reportFault } from "../host/faults.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { NEW_WORLD, storedVersion } from "../host/world.js";
import { protectNewerWorld } from "./newer-world.js";
import { type Migratable, runSteps } from "./steps.js";
import { TO_HISTORIES } from "./to-histories.js";

/** In order: one for each rise of `DATA_VERSION`. */
const STEPS = [TO_HISTORIES];

const record = (version: number) => game.settings.set(SYSTEM_ID, "dataVersion", version);

function* documents(): Generator<Migratable> {
  for (const collection of game.collections) {
    for (const document of collection) {
      yield document;
      for (const [, embedded] of document.traverseEmbeddedDocuments()) yield embedded;
    }
  }
}

async function bringUpToDate(): Promise<void> {
  if (!game.user.isActiveGM || storedVersion() >= DATA_VERSION) return;
  if (storedVersion() === NEW_WORLD) await record(DATA_VERSION);
  else await runSteps(STEPS, storedVersion(), { documents, record });
}

/** `onCurrent` is called on every client once the world's data is of this version. */
export function registerMigration(onCurrent: () => void): void {
  const setting = { scope: "world", config: false, type: Number, default: NEW_WORLD, onChange: onCurrent } as const;
  game.settings.register(SYSTEM_ID, "dataVersion", setting);
  Hooks.once("setup", () => {
    if (storedVersion() > DATA_VERSION) protectNewerWorld(storedVersion());
  });
  Hooks.once("ready", () => void bringUpToDate().then(onCurrent).catch(reportFault));
}
