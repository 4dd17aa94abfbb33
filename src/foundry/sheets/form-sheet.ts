import { acceptChange, storeInFeet } from "./form.js";

type ItemSheetClass = typeof foundry.applications.sheets.ItemSheetV2;
type SheetClass = ItemSheetClass | typeof foundry.applications.sheets.ActorSheetV2;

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

/** Makes an actor or item sheet that renders templates, refuses nonsense and stores its distances in feet. */
export function formSheet<Base extends SheetClass>(base: Base): Base {
  // The casts keep the compiler from Foundry's mixin type, which is too deep for it to check a subclass against.
  const Sheet = foundry.applications.api.HandlebarsApplicationMixin(base) as unknown as ItemSheetClass;

  class FormSheet extends Sheet {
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
      if (acceptChange(event)) super._onChangeForm(config, event);
    }

    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      formData: foundry.applications.ux.FormDataExtended,
    ): object {
      const data = super._processFormData(event, form, formData);
      storeInFeet(form, data);
      return data;
    }
  }
  return FormSheet as unknown as Base;
}
