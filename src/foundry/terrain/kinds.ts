import { localize } from "../host/text.js";
import type { Terrain } from "./behavior.js";
import type { Marking } from "./markings.js";

export interface Look {
  readonly color: string;
  /** An SVG path on a tile 24 units wide, so that a kind can be told without its colour. */
  readonly pattern: string;
}

export const LOOKS = {
  difficult: { color: "#e8b04a", pattern: "M3 10l4-7 4 7zM13 21l4-7 4 7z" },
  treacherous: { color: "#ff7a5c", pattern: "M0 9l6-5 6 5 6-5 6 5M0 21l6-5 6 5 6-5 6 5" },
  ford: { color: "#8fdcea", pattern: "M2 7q4-4 8 0M14 19q4-4 8 0" },
  water: { color: "#58a8ff", pattern: "M0 6q6-6 12 0t12 0M0 18q6-6 12 0t12 0" },
  raised: { color: "#a9d46c", pattern: "M6 15l6-6 6 6" },
  pit: { color: "#c79a7a", pattern: "M6 9l6 6 6-6" },
  ramp: { color: "#e3e07a", pattern: "M3 20h6v-6h6v-6h6" },
  bridge: { color: "#f0c896", pattern: "M4 0v24M12 0v24M20 0v24" },
  sheer: { color: "#f58ac0", pattern: "M0 24L24 0M0 12L12 0M12 24l12-12" },
  solid: { color: "#c3c8d2", pattern: "M0 0l24 24M0 24L24 0M12 0l12 12-12 12L0 12z" },
  slow: { color: "#b79cff", pattern: "M7 5h10L7 19h10z" },
  fast: { color: "#62e6bd", pattern: "M5 7l5 5-5 5M13 7l5 5-5 5" },
  hard: { color: "#ff9f43", pattern: "M12 4v10M12 18v2" },
  spikes: { color: "#e6e9f0", pattern: "M2 11l3-9 3 9 3-9 3 9M10 23l3-9 3 9 3-9 3 9" },
  lava: { color: "#ff5a2b", pattern: "M12 3q7 8 5 13a5 5 0 0 1-10 0q-1-3 2-6l2 3z" },
  harmful: { color: "#e879f9", pattern: "M14 3L7 13h10l-7 8" },
  multiplier: { color: "#d9d2c0", pattern: "M8 8l8 8M8 16l8-8" },
} as const satisfies Record<string, Look>;

export type Kind = keyof typeof LOOKS;

export const kindName = (kind: Kind): string => localize(`FLEETFOOT.Terrain.Kind.${kind}`);

/** All that a terrain is, the most telling first. `cell` is a cell's length in scene units. */
export function kindsOfTerrain(terrain: Terrain, cell: number): Kind[] {
  const { height, rampTop, treacherous } = terrain;
  const depth = terrain.depth ?? 0;
  const isDryGround = height !== null && rampTop === null && !depth;
  const hasHarm = Boolean(terrain.harm || terrain.condition);
  const harmKind = terrain.ground === "spikes" || terrain.ground === "lava" ? terrain.ground : "harmful";
  const holds: [Kind, boolean][] = [
    ["solid", terrain.solid],
    [harmKind, hasHarm],
    ["bridge", terrain.deck !== null],
    ["ramp", rampTop !== null],
    ["water", depth >= cell],
    ["ford", depth > 0 && depth < cell],
    ["sheer", terrain.sheer],
    ["raised", isDryGround && height >= 0],
    ["pit", isDryGround && height < 0],
    ["treacherous", treacherous !== null],
    ["difficult", terrain.difficult && treacherous === null],
    ["slow", terrain.zone === "slow"],
    ["fast", terrain.zone === "fast"],
    ["hard", terrain.strengthSave !== null || terrain.checkModifier < 0],
  ];
  return holds.filter(([, isSo]) => isSo).map(([kind]) => kind);
}

export const kindsOf = ({ terrain }: Marking, scene: Scene.Implementation): Kind[] =>
  terrain ? kindsOfTerrain(terrain, scene.grid.distance) : ["multiplier"];
