import { game } from "../../client/game.js";
import { generation, resetWorld } from "../../client/session.js";
import { onNotice } from "../../client/socket.js";
import { ApplicationV2 } from "../api/application.js";
import { DialogV2 } from "../api/dialog.js";
import type { Options } from "../api/options.js";
import { h, icon, localize } from "../dom.js";
import { ui } from "../ui.js";
import { interfaceSettings, setTheme } from "./theme.js";

const RULES_SETTING = "fleetfoot.movementRules";

function currentRules() {
  const setting = game.settings.settings.get(RULES_SETTING);
  return setting ? game.settings.get(setting.namespace, setting.key) : "psr";
}

async function restart(changes: Parameters<typeof resetWorld>[0]): Promise<void> {
  const content = h("div", {}, h("p", {}, localize("SANDBOX.Discard.Question")));
  const yes = { label: "SANDBOX.Discard.Yes", icon: "fa-solid fa-trash" };
  const question = { window: { title: "SANDBOX.Discard.Title" }, content, modal: true, yes, no: { label: "Cancel" } };
  if (!(await DialogV2.confirm(question))) return;
  await resetWorld({ generation, settings: { [RULES_SETTING]: currentRules() }, ...changes }).catch(
    ({ message }: Error) => ui.notifications.error("SANDBOX.Discard.Failed", { format: { reason: message } }),
  );
}

let saveWarning: { remove(): void } | undefined;

onNotice("saving", ({ failure }) => {
  saveWarning?.remove();
  if (failure) saveWarning = ui.notifications.error("SANDBOX.Saving.Failed", { format: { failure }, permanent: true });
});

/** The line across the top: that this is no Foundry, what to try, and the ways to start again. */
export class StandInLine extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "stand-in",
    tag: "header",
    window: { frame: false, positioned: false },
  };

  override async _renderHTML(): Promise<Node[]> {
    const button = (action: string, classes: string, label: string, run: () => unknown) => {
      const attributes = { type: "button", "data-command": action, "data-tooltip": `SANDBOX.Hints.${action}` };
      const element = h("button", attributes, icon(`fa-solid ${classes}`), label);
      element.addEventListener("click", run);
      return element;
    };
    const otherRules = currentRules() === "psr" ? "open4e" : "psr";
    const otherGeneration = generation === 13 ? 14 : 13;
    const otherUser = game.user.isGM ? "player" : "gm";
    const toggleTheme = () => setTheme(interfaceSettings().colorScheme.interface === "dark" ? "light" : "dark");
    const notice = localize("SANDBOX.Notice", { generation: String(generation), user: game.user.name });
    const controls = [
      h(
        "a",
        { class: "button", href: `?user=${otherUser}`, target: "_blank" },
        icon("fa-solid fa-user-plus"),
        localize(`SANDBOX.Join.${otherUser}`),
      ),
      button("rules", "fa-book", localize(`SANDBOX.Rules.${otherRules}`), () =>
        restart({ settings: { [RULES_SETTING]: otherRules } }),
      ),
      button("generation", "fa-code-branch", `v${otherGeneration}`, () => restart({ generation: otherGeneration })),
      button("empty", "fa-file", localize("SANDBOX.Empty"), () => restart({ empty: true, settings: {} })),
      button("reset", "fa-rotate-left", localize("SANDBOX.Reset"), () => restart({})),
      button("theme", "fa-circle-half-stroke", localize("SANDBOX.Theme"), toggleTheme),
    ];
    return [
      h("p", {}, h("strong", {}, notice), " ", localize("SANDBOX.Try")),
      h("nav", { "aria-label": localize("SANDBOX.Controls") }, ...controls),
    ];
  }
}
