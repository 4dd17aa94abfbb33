import type { Terrain } from "../terrain/behavior.js";
import type { Kind } from "../terrain/kinds.js";
import { fromFeet } from "../terrain/units.js";

export type Preset = Exclude<Kind, "multiplier" | "harmful">;

/** The fields that the palette offers. */
export type TerrainField = Exclude<keyof Terrain, "version" | "order" | "zone" | "solid" | "owner">;

export const LENGTH_FIELDS = ["height", "rampTop", "depth", "current", "deck"] as const;

const HARM_FIELDS = ["harm", "harmType", "harmWhen", "spares"] as const;

interface PresetRule {
  /** Lengths in feet. */
  readonly marks: Partial<Terrain>;
  readonly asks?: readonly TerrainField[];
}

export const PRESETS: Readonly<Record<Preset, PresetRule>> = {
  difficult: { marks: { difficult: true } },
  treacherous: { marks: { difficult: true, treacherous: 10 }, asks: ["treacherous", "checkModifier"] },
  ford: { marks: { height: 0, depth: 2.5 }, asks: ["height"] },
  water: {
    marks: { height: 0, depth: 10 },
    asks: ["height", "depth", "current", "direction", "checkModifier", "difficult"],
  },
  raised: { marks: { height: 10 }, asks: ["height", "checkModifier"] },
  pit: { marks: { height: -10 }, asks: ["height", "checkModifier"] },
  ramp: { marks: { height: 0, rampTop: 10 }, asks: ["height", "rampTop", "direction"] },
  bridge: { marks: { deck: 0 }, asks: ["deck"] },
  sheer: { marks: { sheer: true }, asks: ["height"] },
  solid: { marks: { solid: true } },
  slow: { marks: { zone: "slow" } },
  fast: { marks: { zone: "fast" } },
  hard: { marks: { strengthSave: 10, checkModifier: -2 }, asks: ["strengthSave", "checkModifier"] },
  spikes: {
    marks: { difficult: true, harm: "2d4", harmType: "piercing", harmWhen: "step", ground: "spikes" },
    asks: [...HARM_FIELDS, "difficult"],
  },
  lava: { marks: { harm: "6d6", harmType: "fire", harmWhen: "turn", ground: "lava" }, asks: HARM_FIELDS },
};

/** Any region can harm. The details are offered once it does. */
export const harmFieldsOf = ({ harm, condition, conditionSave }: Terrain): TerrainField[] => [
  "harm",
  ...(harm ? (["harmType"] as const) : []),
  "condition",
  ...(condition ? (["conditionSave"] as const) : []),
  ...(condition && conditionSave ? (["conditionDifficulty"] as const) : []),
  ...(harm || condition ? (["harmWhen", "spares"] as const) : []),
  "ground",
];

export const isPreset = (name: unknown): name is Preset => typeof name === "string" && Object.hasOwn(PRESETS, name);

/** A preset's marks, with lengths in the scene's units. */
export function marksOfPreset(preset: Preset, scene: Scene.Implementation): Partial<Terrain> {
  const marks = { ...PRESETS[preset].marks };
  for (const field of LENGTH_FIELDS) {
    const feet = marks[field];
    if (feet) marks[field] = fromFeet(scene, feet);
  }
  return marks;
}
