import { type Limits, limitsOf } from "../data/fields.js";
import { localize } from "../host/text.js";
import { HEIGHT, type Terrain, TerrainBehavior, terrainWith } from "../terrain/behavior.js";
import { ceilingOf, defaultTopOf, type SceneHeights } from "../terrain/heights.js";
import { type Kind, kindsOf } from "../terrain/kinds.js";
import { setSceneHeights } from "./height-edits.js";
import { isPreset, LENGTH_FIELDS, PRESETS, type TerrainField } from "./presets.js";
import { changeTerrain } from "./region-edits.js";
import type { Toolbox } from "./toolbox.js";

/** One input of the palette. Without limits it is a checkbox. */
export interface PaletteField {
  readonly name: string;
  readonly label: string;
  readonly value: number | boolean | null;
  readonly units?: string;
  readonly limits?: Limits;
  readonly mayBeBlank?: boolean;
  readonly placeholder?: string;
  set(value: number | boolean | null): void | Promise<void>;
}

function labelOf(name: TerrainField, kinds: readonly Kind[]): string {
  if (name === "height" && kinds.includes("ramp")) return localize("FLEETFOOT.Terrain.Palette.Bottom");
  if (name === "height" && (kinds.includes("water") || kinds.includes("ford"))) {
    return localize("FLEETFOOT.Terrain.Palette.Surface");
  }
  return TerrainBehavior.schema.fields[name].label;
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
    return {
      name,
      label: labelOf(name, kinds),
      value: terrain[name],
      units: isLength ? scene.grid.units : name === "direction" ? "°" : undefined,
      limits: limitsOf(field),
      mayBeBlank: field.nullable,
      set: (value) => set({ [name]: value }),
    };
  });
}

const heightField = (scene: Scene.Implementation, placeholder: string) => ({
  units: scene.grid.units,
  limits: HEIGHT,
  mayBeBlank: true,
  placeholder,
});

const heightOf = (value: PaletteField["value"]) => (typeof value === "number" ? value : null);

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
    const names = kinds.filter(isPreset).flatMap((kind) => PRESETS[kind].asks ?? []);
    return terrainFields(names, kinds, selected.terrain, scene, (marks) => changeTerrain(scene, selected, marks));
  }
  if (tool === "edit" || tool === "erase") return [];
  // A ramp's direction comes from the drag that draws it.
  const names = (PRESETS[preset].asks ?? []).filter((name) => preset !== "ramp" || name !== "direction");
  const set = (marks: Partial<Terrain>) => void (toolbox.marks = { ...toolbox.marks, ...marks });
  return terrainFields(names, [preset], terrainWith(toolbox.marks), scene, set);
}

export function sceneFields(scene: Scene.Implementation): PaletteField[] {
  const field = (name: keyof SceneHeights, value: number | undefined): PaletteField => ({
    ...heightField(scene, localize("FLEETFOOT.Terrain.Palette.None")),
    name,
    label: localize(`FLEETFOOT.Terrain.Scene.${name}`),
    value: value ?? null,
    set: (height) => setSceneHeights(scene, { [name]: heightOf(height) }),
  });
  return [field("wallTop", defaultTopOf(scene)), field("ceiling", ceilingOf(scene))];
}
