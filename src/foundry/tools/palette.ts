import { numberIn, refuseTyped, targetOf } from "../host/inputs.js";
import { SteadyForm } from "../host/steady-form.js";
import { templatePath } from "../host/system.js";
import { localize } from "../host/text.js";
import { kindName, LOOKS } from "../terrain/kinds.js";
import { undoEdit } from "./history.js";
import { KeyCursor } from "./key-cursor.js";
import { type PaletteField, sceneFields, toolFields } from "./palette-fields.js";
import { isPreset, PRESETS } from "./presets.js";
import { deleteRegion } from "./region-edits.js";
import { BRUSHES } from "./strokes.js";
import type { Stroke, Toolbox } from "./toolbox.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What the palette asks of the canvas. */
export interface Easel {
  readonly toolbox: Toolbox;
  preview(stroke?: Stroke): void;
  apply(stroke: Stroke): Promise<void>;
}

const isUndoKey = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean =>
  (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === "z";

/** Undefined after refusing it. */
function valueIn(input: HTMLInputElement, field: PaletteField): PaletteField["value"] | undefined {
  const { name, label, limits, options, accepts } = field;
  if (limits) return numberIn(input, { ...field, limits });
  if (options) return input.value;
  if (!accepts) return input.checked;
  const text = input.value.trim().toLowerCase();
  if (!text || accepts(text)) return text;
  return refuseTyped(input, localize(`FLEETFOOT.Terrain.BadText.${name}`, { field: label }));
}

/** The window of the Terrain tool: presets, their values, and the scene's heights. */
export class TerrainPalette extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-terrain-palette",
    window: { title: "FLEETFOOT.Terrain.Title", icon: "fa-solid fa-mountain" },
    position: { left: 112, top: 64, width: 300 },
    actions: { undo: TerrainPalette.#undo, turn: TerrainPalette.#turn, deleteRegion: TerrainPalette.#deleteRegion },
  };

  static override PARTS = { palette: { template: templatePath("terrain/palette") } };

  readonly #easel: Easel;
  readonly #steady = new SteadyForm();
  #cursor: KeyCursor | undefined;

  constructor(easel: Easel) {
    super();
    this.#easel = easel;
  }

  get #keyCursor(): KeyCursor {
    const { frame } = this.#easel.toolbox;
    if (this.#cursor?.frame !== frame) this.#cursor = new KeyCursor(frame);
    return this.#cursor;
  }

  protected override async _prepareContext(): Promise<
    foundry.applications.api.ApplicationV2.RenderContext & Record<string, unknown>
  > {
    const { toolbox } = this.#easel;
    const { tool, preset: chosen, scene } = toolbox;
    const isMarking = BRUSHES.some((brush) => brush === tool);
    const presets = Object.keys(PRESETS).filter(isPreset);
    return {
      tabs: {},
      presets: isMarking && presets.map((id) => ({ id, ...LOOKS[id], label: kindName(id), isChosen: id === chosen })),
      hint: localize(isMarking ? `FLEETFOOT.Terrain.PresetHint.${chosen}` : `FLEETFOOT.Terrain.ToolHint.${tool}`),
      groups: [
        {
          title: toolbox.selected?.region.name,
          fields: toolFields(toolbox).map((field) => ({ ...field, isText: Boolean(field.accepts) })),
        },
        { title: localize("FLEETFOOT.Terrain.Palette.Scene"), fields: sceneFields(scene) },
      ].filter(({ fields }) => fields.length),
      canTurn: toolbox.turnable !== undefined,
      canDelete: toolbox.selected !== undefined,
      cursor: this.#keyCursor.description,
    };
  }

  /** Takes what is being typed, which a press on the map does not always do. */
  commit(): void {
    this.#steady.commit();
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options);
    await this.#steady.untilIdle();
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#steady.redraw(() => super._replaceHTML(result, content, options));
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#steady.attach(this.element);
    const isPad = (event: Event) => targetOf(event, ".key-pad") !== undefined;
    this.element.addEventListener("change", (event) => {
      const input = targetOf(event, "input, select");
      if (input) void this.#change(input);
    });
    // Foundry leaves the keys to an input that has the focus.
    this.element.addEventListener("keydown", (event) => {
      if (!isUndoKey(event) || this.#steady.isTyping) return;
      event.preventDefault();
      event.stopPropagation();
      void undoEdit(this.#easel.toolbox.scene);
    });
    this.element.addEventListener("keydown", (event) => isPad(event) && this.#press(event));
    this.element.addEventListener("focusin", (event) => isPad(event) && this.#easel.preview(this.#keyCursor.stroke));
    this.element.addEventListener("focusout", (event) => isPad(event) && this.#easel.preview());
  }

  async #change(input: HTMLInputElement): Promise<void> {
    const { toolbox } = this.#easel;
    if (input.name === "preset" && isPreset(input.value)) {
      toolbox.choosePreset(input.value);
      await this.render();
      return;
    }
    const field = [...toolFields(toolbox), ...sceneFields(toolbox.scene)].find(({ name }) => name === input.name);
    if (!field) return;
    const value = valueIn(input, field);
    if (value === undefined) return;
    await field.set(value);
    await this.render();
  }

  #press(event: KeyboardEvent): void {
    const cursor = this.#keyCursor;
    if (event.key === "Enter" || event.key === " ") void this.#easel.apply(cursor.stroke);
    else if (cursor.press(event)) {
      this.#easel.preview(cursor.stroke);
      this.element.querySelector("output")?.replaceChildren(cursor.description);
      void canvas.animatePan({ ...cursor.stroke.trail[1], duration: 100 });
    } else return;
    // Foundry would pan on the arrows and pause on the space bar.
    event.preventDefault();
    event.stopPropagation();
  }

  static async #undo(this: TerrainPalette): Promise<void> {
    await undoEdit(this.#easel.toolbox.scene);
  }

  static async #turn(this: TerrainPalette): Promise<void> {
    await this.#easel.toolbox.turn();
  }

  static async #deleteRegion(this: TerrainPalette): Promise<void> {
    const { scene, selected } = this.#easel.toolbox;
    if (selected) await deleteRegion(scene, selected.region);
  }
}
