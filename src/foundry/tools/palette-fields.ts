import { limitsOf } from "../data/fields.js";
import type { Limits } from "../host/limits.js";
import { localize } from "../host/text.js";
import { HEIGHT, LENGTH, type Terrain, TerrainBehavior, terrainWith, TEXT_RULES } from "../terrain/behavior.js";
import { ceilingOf, defaultTopOf, type SceneHeights } from "../terrain/heights.js";
import { type Kind, kindsOf } from "../terrain/kinds.js";
import { setSceneHeights } from "./height-edits.js";
import { harmFieldsOf, isPreset, LENGTH_FIELDS, PRESETS, type TerrainField } from "./presets.js";
import { changeTerrain } from "./region-edits.js";
import type { Toolbox } from "./toolbox.js";

/** One input of the palette. Without limits, options or `accepts` it is a checkbox. */
export interface PaletteField {
  readonly name: string;
  readonly label: string;
  readonly value: number | boolean | string | null;
  readonly unit?: string;
  readonly limits?: Limits;
  readonly mayBeBlank?: boolean;
  readonly placeholder?: string;
  readonly options?: readonly { readonly value: string; readonly label: string; readonly isChosen: boolean }[];
  /** Of free text: whether it can be taken. */
  readonly accepts?: (text: string) => boolean;
  set(value: PaletteField["value"]): void | Promise<void>;
}

function labelOf(name: TerrainField, kinds: readonly Kind[]): string {
  if (name === "height" && kinds.includes("ramp")) return localize("FLEETFOOT.Terrain.Palette.Bottom");
  if (name === "height" && (kinds.includes("water") || kinds.includes("ford"))) {
    return localize("FLEETFOOT.Terrain.Palette.Surface");
  }
  return TerrainBehavior.schema.fields[name].label;
}

const heightOf = (value: PaletteField["value"]) => (typeof value === "number" ? value : null);

/** Without its field, a kind would become another, or nothing. */
const DEFINING_FIELDS: Partial<Record<Kind, TerrainField>> = {
  raised: "height",
  pit: "height",
  ramp: "rampTop",
  bridge: "deck",
  water: "depth",
};

/** A pit is given by its depth, with either sign, and raised ground stays above the floor. */
function asHeightOf([kind]: readonly Kind[], field: PaletteField): PaletteField {
  if (kind === "raised") return { ...field, limits: LENGTH };
  if (kind !== "pit") return field;
  const label = localize("FLEETFOOT.Terrain.Palette.PitDepth");
  return { ...field, label, value: -Number(field.value), set: (depth) => field.set(0 - Math.abs(Number(depth))) };
}

function optionsOf(field: object, chosen: unknown): PaletteField["options"] {
  if (!(field instanceof foundry.data.fields.StringField) || !field.choices) return undefined;
  const choices = Object.entries({ ...(field.blank && { "": "FLEETFOOT.Terrain.Palette.None" }), ...field.choices });
  return choices.map(([value, label]) => ({ value, label: localize(String(label)), isChosen: value === chosen }));
}

function terrainFields(
  names: readonly TerrainField[],
  kinds: readonly Kind[],
  terrain: Terrain,
  scene: Scene.Implementation,
  set: (marks: Partial<Terrain>) => void | Promise<void>,
): PaletteField[] {
  return [...new Set<TerrainField>([...names, "secret"])].map((name) => {
    const field = TerrainBehavior.schema.fields[name];
    const isLength = LENGTH_FIELDS.some((length) => length === name);
    const plain: PaletteField = {
      name,
      label: labelOf(name, kinds),
      value: terrain[name],
      unit: isLength ? scene.grid.units : name === "direction" ? "°" : undefined,
      limits: limitsOf(field),
      options: optionsOf(field, terrain[name]),
      accepts: name === "harm" || name === "ground" ? TEXT_RULES[name] : undefined,
      mayBeBlank: field.nullable && DEFINING_FIELDS[kinds[0]] !== name,
      set: (value) => set({ [name]: value }),
    };
    return name === "height" ? asHeightOf(kinds, plain) : plain;
  });
}

const heightField = (scene: Scene.Implementation, placeholder: string) => ({
  unit: scene.grid.units,
  limits: HEIGHT,
  mayBeBlank: true,
  placeholder,
});

/** The inputs for the tool in hand: a wall's top, the region being edited, or the preset's own. */
export function toolFields(toolbox: Toolbox): PaletteField[] {
  const { scene, tool, selected, preset } = toolbox;
  if (tool === "walls") {
    const label = localize("FLEETFOOT.Terrain.Palette.Top");
    const field = heightField(scene, localize("FLEETFOOT.Terrain.Palette.SceneDefault"));
    const set = (value: PaletteField["value"]) => void (toolbox.wallTop = heightOf(value));
    return [{ ...field, name: "top", label, value: toolbox.wallTop, set }];
  }
  if (selected?.terrain) {
    const kinds = kindsOf(selected, scene);
    const harmful = harmFieldsOf(selected.terrain);
    const own = kinds.filter(isPreset).flatMap((kind) => PRESETS[kind].asks ?? []);
    const names = [...own.filter((name) => !harmful.includes(name)), ...harmful];
    return terrainFields(names, kinds, selected.terrain, scene, (marks) => changeTerrain(scene, selected, () => marks));
  }
  if (tool === "edit" || tool === "erase") return [];
  const set = (marks: Partial<Terrain>) => void (toolbox.marks = { ...toolbox.marks, ...marks });
  const fields = terrainFields(PRESETS[preset].asks ?? [], [preset], terrainWith(toolbox.marks), scene, set);
  // Unless it is typed, a ramp's direction comes from the drag that draws it.
  const asUphill = (field: PaletteField): PaletteField => ({
    ...field,
    value: toolbox.marks.direction ?? null,
    mayBeBlank: true,
    placeholder: localize("FLEETFOOT.Terrain.Palette.ByDrag"),
    set: (value) => set({ direction: heightOf(value) ?? undefined }),
  });
  return fields.map((field) => (preset === "ramp" && field.name === "direction" ? asUphill(field) : field));
}

export function sceneFields(scene: Scene.Implementation): PaletteField[] {
  const field = (name: keyof SceneHeights, value: number | undefined): PaletteField => ({
    ...heightField(scene, localize("FLEETFOOT.Terrain.Palette.None")),
    limits: LENGTH,
    name,
    label: localize(`FLEETFOOT.Terrain.Scene.${name}`),
    value: value ?? null,
    set: (height) => setSceneHeights(scene, { [name]: heightOf(height) }),
  });
  return [field("wallTop", defaultTopOf(scene)), field("ceiling", ceilingOf(scene))];
}
