import type { Token } from "../fight/holders.js";
import { undo } from "../fight/undo.js";
import { SYSTEM_ID } from "../host/system.js";
import { openPanel } from "./hud.js";
import { MANEUVER_NAMES, type ManeuverName, pressNamed } from "./pressing.js";

/** Letters that Foundry leaves free. The other maneuvers have no key until the user gives them one. */
const DEFAULT_KEYS: Partial<Record<ManeuverName, string>> = {
  dash: "KeyG",
  prone: "KeyP",
  teleport: "KeyB",
  undo: "KeyY",
};
const FOR_THE_GM: readonly ManeuverName[] = ["force", "strength-save"];
const ONE_AT_A_TIME: readonly ManeuverName[] = ["teleport", "force"];

function withSelected(act: (tokens: Token[]) => unknown): boolean {
  const tokens = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  if (tokens.length > 0) act(tokens);
  return tokens.length > 0;
}

async function pressForEach(tokens: Token[], name: ManeuverName): Promise<void> {
  if (name === "undo") await undo(...tokens);
  else
    await Promise.all(
      tokens.slice(0, ONE_AT_A_TIME.includes(name) ? 1 : undefined).map((token) => pressNamed(token, name)),
    );
}

export function registerKeys(): void {
  game.keybindings.register(SYSTEM_ID, "maneuvers", {
    name: "FLEETFOOT.Maneuver.OpenPanel",
    editable: [{ key: "KeyM" }],
    onDown: () => withSelected(([token]) => openPanel(token)),
  });
  for (const name of MANEUVER_NAMES) {
    const key = DEFAULT_KEYS[name];
    game.keybindings.register(SYSTEM_ID, name, {
      name: `FLEETFOOT.Maneuver.${name}`,
      editable: key ? [{ key }] : [],
      restricted: FOR_THE_GM.includes(name),
      onDown: () => withSelected((tokens) => pressForEach(tokens, name)),
    });
  }
}
