import { SYSTEM_ID } from "./system.js";

declare global {
  interface SettingConfig {
    "fleetfoot.showTerrain": boolean;
    "fleetfoot.showReach": boolean;
    "fleetfoot.showProposals": boolean;
  }
}

interface OverlaySwitch {
  readonly setting: "showTerrain" | "showReach" | "showProposals";
  /** Language keys. */
  readonly name: string;
  readonly hint: string;
  readonly icon: string;
  readonly isOn: boolean;
  readonly isForGM?: boolean;
  readonly onChange: () => void;
}

/** Gives each user a switch for an overlay: a setting, a toggle in the token controls, and a key that they can bind. */
export function registerOverlaySwitch({ setting, name, hint, icon, isOn, isForGM, onChange }: OverlaySwitch): void {
  const set = (value: boolean) => void game.settings.set(SYSTEM_ID, setting, value);
  game.settings.register(SYSTEM_ID, setting, {
    name,
    hint,
    scope: "user",
    config: !isForGM,
    type: Boolean,
    default: isOn,
    onChange: () => {
      onChange();
      void ui.controls?.render({ reset: true });
    },
  });
  game.keybindings.register(SYSTEM_ID, setting, {
    name,
    restricted: isForGM ?? false,
    onDown: () => {
      set(!game.settings.get(SYSTEM_ID, setting));
      return true;
    },
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (isForGM && !game.user.isGM) return;
    tokens.tools[setting] = {
      name: setting,
      title: name,
      icon,
      order: Object.keys(tokens.tools).length + 1,
      toggle: true,
      active: game.settings.get(SYSTEM_ID, setting),
      onChange: (_event, active) => set(active),
    };
  });
}
