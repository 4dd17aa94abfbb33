import { SYSTEM_ID } from "../../host/system.js";

const KEYS = { straightLine: "KeyX", shift: "KeyZ" } as const;

/** Read from the keyboard, since a binding hears no release that comes with Control held or in another window. */
export const isHeld = (name: keyof typeof KEYS): boolean =>
  game.keybindings.get(SYSTEM_ID, name).some(({ key }) => game.keyboard.downKeys.has(key));

export function registerHeldKeys(onChange: () => void): void {
  for (const [name, key] of Object.entries(KEYS)) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `FLEETFOOT.HeldKey.${name}`,
      editable: [{ key }],
      onDown: () => queueMicrotask(onChange),
      onUp: () => queueMicrotask(onChange),
    });
  }
}
