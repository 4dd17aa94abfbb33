import { CHECK_NAMES } from "../../core/index.js";
import { checkName } from "../data/bonuses.js";
import { isUsable } from "../data/item-kinds.js";
import { assetPath, DATA_VERSION, SYSTEM_ID } from "../host/system.js";

declare global {
  interface FlagConfig {
    Macro: { [SYSTEM_ID]: { version: number } };
  }
}

/** The `type` in the drag data of a check, save or skill. */
export const CHECK_DRAG_TYPE = "FleetfootCheck";

interface Shortcut {
  name: string;
  img: string | null;
  command: string;
}

/** The macro acts for the selected token, so that one macro serves every goblin. */
function commandFor(method: "useItem" | "rollCheck", name: string, actor: Actor.Implementation): string {
  const fallback = JSON.stringify(actor.token?.actorId ?? actor.id);
  return [
    `const who = token ?? game.actors.get(${fallback});`,
    `await game.system.api.${method}(who, ${JSON.stringify(name)}, { event });`,
  ].join("\n");
}

function shortcutFor(data: { type?: string; uuid?: string; check?: string }): Shortcut | undefined {
  if (data.type !== "Item" && data.type !== CHECK_DRAG_TYPE) return undefined;
  if (!data.uuid || data.uuid.startsWith("Compendium.")) return undefined;
  const source = foundry.utils.fromUuidSync(data.uuid);
  if (source instanceof Item && isUsable(source) && source.actor)
    return { name: source.name, img: source.img, command: commandFor("useItem", source.name, source.actor) };
  const check = CHECK_NAMES.find((each) => each === data.check);
  if (!check || !(source instanceof Actor)) return undefined;
  return {
    name: checkName(check),
    img: assetPath("documents/check.svg"),
    command: commandFor("rollCheck", check, source),
  };
}

async function putOnHotbar(shortcut: Shortcut, slot: number | `${number}`): Promise<void> {
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === shortcut.command) ??
    (await Macro.implementation.create({
      ...shortcut,
      type: "script",
      flags: { [SYSTEM_ID]: { version: DATA_VERSION } },
    }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutFor(data);
    if (shortcut) void putOnHotbar(shortcut, slot);
    return !shortcut;
  });
}
