import { isWithin } from "../data/fields.js";
import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { kindName, LOOKS } from "../terrain/kinds.js";
import { undoEdit } from "./history.js";
import { KeyCursor } from "./key-cursor.js";
import { type PaletteField, sceneFields, toolFields } from "./palette-fields.js";
import { isPreset, PRESETS } from "./presets.js";
import { deleteRegion } from "./region-edits.js";
import { SHAPES } from "./strokes.js";
import type { Stroke, Toolbox } from "./toolbox.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What the palette asks of the canvas. */
export interface Easel {
  readonly toolbox: Toolbox;
  preview(stroke?: Stroke): void;
  apply(stroke: Stroke): Promise<void>;
}

/** What an input holds, or undefined, after telling the user, if its field cannot take that. */
function readInput(input: HTMLInputElement, field: PaletteField): PaletteField["value"] | undefined {
  const { limits, label, mayBeBlank } = field;
  if (!limits) return input.checked;
  if (mayBeBlank && input.value === "" && !input.validity.badInput) return null;
  if (isWithin(input.valueAsNumber, limits)) return input.valueAsNumber;
  const key = limits.fractional ? "FLEETFOOT.Terrain.NotANumber" : "FLEETFOOT.Terrain.NotAWholeNumber";
  notify("error", localize(key, { field: label, min: limits.min, max: limits.max }));
  return undefined;
}

/** The window of the Terrain tool: presets, their values, and the scene's heights. */
export class TerrainPalette extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-terrain-palette",
    window: { title: "FLEETFOOT.Terrain.Title", icon: "fa-solid fa-mountain" },
    position: { left: 112, top: 64, width: 300 },
    actions: { undo: TerrainPalette.#undo, deleteRegion: TerrainPalette.#deleteRegion },
  };

  static override PARTS = { palette: { template: templatePath("terrain/palette") } };

  readonly #easel: Easel;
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
    const isMarking = SHAPES.some((shape) => shape === tool);
    const presets = Object.keys(PRESETS).filter(isPreset);
    return {
      tabs: {},
      presets: isMarking && presets.map((id) => ({ id, ...LOOKS[id], label: kindName(id), isChosen: id === chosen })),
      hint: localize(isMarking ? `FLEETFOOT.Terrain.PresetHint.${chosen}` : `FLEETFOOT.Terrain.ToolHint.${tool}`),
      groups: [
        { title: toolbox.selected?.region.name, fields: toolFields(toolbox) },
        { title: localize("FLEETFOOT.Terrain.Palette.Scene"), fields: sceneFields(scene) },
      ].filter(({ fields }) => fields.length),
      canDelete: toolbox.selected !== undefined,
      cursor: this.#keyCursor.description,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const isPad = ({ target }: Event) => target instanceof HTMLElement && target.matches(".key-pad");
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) void this.#change(target);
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
    const value = readInput(input, field);
    if (value === undefined) input.value = String(field.value ?? "");
    else await field.set(value);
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

  static async #deleteRegion(this: TerrainPalette): Promise<void> {
    const { scene, selected } = this.#easel.toolbox;
    if (selected) await deleteRegion(scene, selected.region);
  }
}
