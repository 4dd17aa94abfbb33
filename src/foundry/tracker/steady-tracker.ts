import { pointerReleased } from "../host/clicks.js";
import { targetOf } from "../host/inputs.js";
import { mapShownIn } from "./round-view.js";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

interface RenderRequest {
  force?: boolean;
}

/** Long enough to take in the several updates that one step of the round makes. */
const BURST_MS = 25;

/** Foundry's tracker, kept usable while the whole table is changing what it shows. */
export class SteadyTracker extends CombatTracker {
  #pendingRender: Promise<this> | undefined;
  #mapShown: string | undefined;
  #click: Promise<void> | undefined;

  /** Foundry asks for a render at every update of every combatant. A burst of those is drawn once. */
  override render(options: boolean | RenderRequest = {}, legacyOptions?: RenderRequest): Promise<this> {
    const wanted = typeof options === "object" ? options : { ...legacyOptions, force: options };
    const isRoutine = this.rendered && !("combat" in wanted) && !wanted.force;
    if (!isRoutine) return super.render(wanted);
    return (this.#pendingRender ??= new Promise((resolve) => setTimeout(resolve, BURST_MS)).then(() => {
      this.#pendingRender = undefined;
      return super.render();
    }));
  }

  /** Draws it again after a change to the fight. Painting terrain or opening a door seldom changes what it shows. */
  follow({ isOnlyMap }: { isOnlyMap: boolean }): void {
    if (!this.viewed) return;
    const isSame = isOnlyMap && this.#mapShown !== undefined && this.#mapShown === mapShownIn(this.viewed);
    if (!isSame) void this.render();
  }

  /** A button that is replaced between the press and the release loses its click. */
  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options);
    await this.#click;
    this.#mapShown = this.viewed ? mapShownIn(this.viewed) : undefined;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("pointerdown", ({ button }) => {
      const view = element.ownerDocument.defaultView;
      if (view && button === 0) this.#click = pointerReleased(view);
    });
    // Foundry would open the creature's sheet, as for the rest of its line (foundryvtt/foundryvtt#12036).
    element.addEventListener(
      "dblclick",
      (event) => targetOf(event, ".ff-button, .ff-button *") && event.stopPropagation(),
      { capture: true },
    );
    // Foundry binds Tab and Space to the canvas. They stay here for one who came by keyboard, and only for them.
    element.addEventListener("keydown", (event) => {
      if (event.code === "Tab" || event.code === "Space") event.stopPropagation();
    });
    element.addEventListener("mousedown", (event) => {
      if (targetOf(event, ":is(.ff-line, .ff-controls, .ff-line *, .ff-controls *):not(input)")) event.preventDefault();
    });
  }
}
