import { game } from "../../client/game.js";
import { Hooks } from "../../client/hooks.js";
import type { Macro } from "../../documents/macro.js";
import { fromUuid } from "../../documents/uuid.js";
import { ApplicationV2 } from "../api/application.js";
import type { Options } from "../api/options.js";
import { closest, h, localize } from "../dom.js";
import { DragDrop, getDragEventData } from "../ux/drag-drop.js";

export const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

const slotOf = (element: HTMLElement | null) => Number(element?.dataset.slot);
export const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot] ?? "");

/** One page of ten slots. [api Hotbar] */
export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  override async _renderHTML(): Promise<Node[]> {
    const slots = SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const label = { "aria-label": macro?.name ?? localize("HOTBAR.Empty"), "data-tooltip-text": macro?.name };
      const picture = macro?.img && h("img", { class: "slot-icon", src: macro.img, alt: "" });
      const attributes = {
        type: "button",
        class: `slot ${macro ? "full" : "open"}`,
        "data-slot": slot,
        "data-action": "execute",
      };
      return h(
        "li",
        {},
        h("button", { ...attributes, ...label }, picture, h("span", { class: "key" }, String(slot % 10))),
      );
    });
    return [h("menu", { id: "action-bar", "data-tooltip-direction": "UP" }, ...slots)];
  }

  override async _onFirstRender(): Promise<void> {
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => void this.render());
    new DragDrop({ callbacks: { drop: (event) => this.#drop(event) } }).bind(this.element);
    const remove = (button: HTMLElement) => game.user.assignHotbarMacro(null, slotOf(button));
    this._createContextMenu(
      () => [{ name: "HOTBAR.Remove", icon: "fa-solid fa-xmark", callback: remove }],
      ".slot.full",
    );
  }

  async #drop(event: DragEvent) {
    const slot = slotOf(closest(event, "[data-slot]"));
    const data = getDragEventData(event);
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false || data.type !== "Macro") return;
    const dropped = await fromUuid(data.uuid ?? "");
    const macro = dropped?.pack ? await game.macros.documentClass.create(dropped.toObject()) : dropped;
    if (macro) await game.user.assignHotbarMacro(macro as Macro, slot);
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    void macroIn(slotOf(target))?.execute();
  }
}
