import { assetPath, SYSTEM_ID, templatePath } from "../host/system.js";
import { importSampleAdventure } from "./adventure.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const OFFERED_RULES = ["psr", "open4e"];

/** The first thing that the GM of a new world sees. */
export class Welcome extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-welcome",
    tag: "form",
    classes: ["ff-welcome"],
    window: { title: "FLEETFOOT.Welcome.Title", icon: "fa-solid fa-person-running" },
    position: { width: 560 },
    form: { handler: Welcome.#onSubmit, closeOnSubmit: true },
  };

  static override PARTS = { body: { template: templatePath("welcome/welcome") } };

  static async #onSubmit(
    event: Event,
    form: HTMLFormElement,
    { object: { rules } }: foundry.applications.ux.FormDataExtended,
  ): Promise<void> {
    const wantsAdventure = (event as Partial<SubmitEvent>).submitter?.dataset.start === "adventure";
    for (const button of form.querySelectorAll<HTMLButtonElement>("[data-start]")) button.disabled = true;
    await game.settings.set(SYSTEM_ID, "movementRules", String(rules));
    if (wantsAdventure) await importSampleAdventure();
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    const chosen = game.settings.get(SYSTEM_ID, "movementRules");
    return Object.assign(await super._prepareContext(options), {
      banner: assetPath("maps/the-ruined-chapel.svg"),
      ruleSets: OFFERED_RULES.map((id) => ({
        id,
        isChosen: id === chosen,
        name: `FLEETFOOT.Setting.movementRules.${id}`,
        summary: `FLEETFOOT.Welcome.Rules.${id}`,
      })),
    });
  }
}
