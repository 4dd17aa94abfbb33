import { idsOfGMs } from "../host/documents.js";
import { reportFault } from "../host/faults.js";
import { isModuleActive } from "../host/modules.js";
import { inOrder } from "../host/queue.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { viewedLevel } from "../host/versions.js";

declare global {
  interface SettingConfig {
    "fleetfoot.moduleAdvice": string[];
  }
}

/** Something for the GM to change. It is given once for each id. */
interface Advice {
  readonly id: string;
  readonly text: string;
}

/** Undefined for a setting that this version of its module does not have. */
function settingOf(module: string, key: string): unknown {
  const settings: { settings: Map<string, unknown>; get(module: string, key: string): unknown } = game.settings;
  return settings.settings.has(`${module}.${key}`) ? settings.get(module, key) : undefined;
}

function* adviceNow(): Generator<Advice> {
  const tokenBar = (key: string) => settingOf("monks-tokenbar", key);
  if (isModuleActive("tokenBar") && (tokenBar("change-to-combat") || tokenBar("movement") === "combat")) {
    yield { id: "tokenBar", text: localize("FLEETFOOT.Modules.TokenBar") };
  }
  const { scene } = canvas;
  const isConstrained = scene && foundry.utils.getProperty(scene, "flags.terrainmapper.constrainElevation");
  if (isModuleActive("terrainMapper") && isConstrained) {
    yield { id: `terrainMapper ${scene.id}`, text: localize("FLEETFOOT.Modules.TerrainMapper", { scene: scene.name }) };
  }
  // On 14 the module works through Foundry's own levels, each of which has a board.
  if (isModuleActive("levels") && scene && viewedLevel() === undefined)
    yield { id: "levels", text: localize("FLEETFOOT.Modules.Levels") };
}

async function advise(): Promise<void> {
  const given = game.settings.get(SYSTEM_ID, "moduleAdvice");
  const fresh = [...adviceNow()].filter(({ id }) => !given.includes(id));
  if (fresh.length === 0) return;
  const whisper = idsOfGMs();
  const speaker = { alias: game.system.title };
  await ChatMessage.implementation.createDocuments(
    fresh.map(({ text }) => ({ content: `<p>${Handlebars.escapeExpression(text)}</p>`, whisper, speaker })),
  );
  await game.settings.set(SYSTEM_ID, "moduleAdvice", [...given, ...fresh.map(({ id }) => id)]);
}

/** Whispers to the GMs, once, of each setting of a module that the system cannot work with. */
export function registerModuleAdvice(): void {
  game.settings.register(SYSTEM_ID, "moduleAdvice", { scope: "world", config: false, type: Array, default: [] });
  for (const hook of ["ready", "canvasReady", "updateScene", "createSetting", "updateSetting"] as const) {
    Hooks.on(hook, () => {
      if (game.ready && game.user.isActiveGM) inOrder("module advice", advise).catch(reportFault);
    });
  }
}
