import { targetOf } from "../host/inputs.js";
import { SteadyForm } from "../host/steady-form.js";
import { saveField } from "./saving.js";

type ItemSheetClass = typeof foundry.applications.sheets.ItemSheetV2;
type SheetClass = ItemSheetClass | typeof foundry.applications.sheets.ActorSheetV2;

/** The system's own inputs, each of which is saved by itself. */
const FIELD = "[data-field]";

/** Makes the picture and the tabs work by keyboard and tell their state. */
function readyControls(sheet: HTMLElement): void {
  const picture = sheet.querySelector<HTMLElement>(".portrait[data-action]");
  if (picture) picture.onkeydown = ({ key }) => void (key === "Enter" && picture.click());
  for (const tab of sheet.querySelectorAll<HTMLButtonElement>(".tabs button")) {
    // Foundry disables every button on a sheet that the user may only read.
    tab.disabled = false;
    tab.ariaPressed = String(tab.classList.contains("active"));
  }
}

/** Makes an actor or item sheet that renders templates, and saves each field as it is changed. */
export function formSheet<Base extends SheetClass>(base: Base): Base {
  // The casts keep the compiler from Foundry's mixin type, which is too deep for it to check a subclass against.
  const Sheet = foundry.applications.api.HandlebarsApplicationMixin(base) as unknown as ItemSheetClass;

  class FormSheet extends Sheet {
    readonly #steady = new SteadyForm();

    protected override _attachFrameListeners(): void {
      this.#steady.attach(this.element);
      super._attachFrameListeners();
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      await super._preRender(context, options);
      await this.#steady.untilIdle();
    }

    protected override _replaceHTML(result: never, content: HTMLElement, options: object): void {
      this.#steady.redraw(() => super._replaceHTML(result, content, options));
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      readyControls(this.element);
    }

    override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
      super.changeTab(...args);
      readyControls(this.element);
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      const input = targetOf(event, FIELD);
      if (!input) super._onChangeForm(config, event);
      else if (this.isEditable) void this.#save(input);
    }

    async #save(input: HTMLInputElement): Promise<void> {
      await saveField(this.document, input);
      // What changes nothing, as "+5" at full health, is not redrawn by Foundry.
      if (input.isConnected) await this.render();
    }

    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      formData: foundry.applications.ux.FormDataExtended,
    ): object {
      for (const { name } of form.querySelectorAll<HTMLInputElement>(FIELD))
        Reflect.deleteProperty(formData.object, name);
      return super._processFormData(event, form, formData);
    }
  }
  return FormSheet as unknown as Base;
}
