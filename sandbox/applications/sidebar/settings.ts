import { game } from "../../client/game.js";
import { session } from "../../client/session.js";
import type { Options } from "../api/options.js";
import { h, icon, localize } from "../dom.js";
import { ControlsConfig } from "../keyboard/controls-config.js";
import { SettingsConfig } from "../sheets/settings-config.js";
import { AbstractSidebarTab } from "./sidebar.js";

/** [api Settings] */
export class Settings extends AbstractSidebarTab {
  static override tabName = "settings" as const;
  static override DEFAULT_OPTIONS: Options = { classes: ["flexcol"] };

  #apps = { configure: new SettingsConfig(), controls: new ControlsConfig() };

  override async _renderHTML(): Promise<Node[]> {
    const buttons = Object.entries(this.#apps).map(([name, app]) =>
      h(
        "button",
        { type: "button", "data-action": "openApp", "data-app": name },
        icon(app.options.window.icon),
        app.title,
      ),
    );
    const { title, version } = game.system;
    const folder = session.savedIn;
    const saving = folder ? localize("SANDBOX.Saving.On", { folder }) : localize("SANDBOX.Saving.Off");
    return [
      h("section", { class: "info" }, h("h4", { class: "divider" }, `${title} ${version}`)),
      h("section", { class: "settings flexcol" }, ...buttons),
      h("p", { class: "hint", style: "overflow-wrap: anywhere" }, saving),
      h("p", { class: "hint" }, localize("SANDBOX.About")),
    ];
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.app === "configure" || dataset.app === "controls") void this.#apps[dataset.app].render({ force: true });
  }
}
