import type { Speed } from "../creature/creature.js";

/**
 * A point of the map, in cells: cell [0, 0] spans 0..1. On hexes too, the centres of cells [0, 0], [2, 0] and [0, 2]
 * are [0.5, 0.5], [2.5, 0.5] and [0.5, 2.5], so that each axis has its own scale.
 */
export type Point = readonly [x: number, y: number];
export type Cell = readonly [column: number, row: number];

export const GRIDS = ["square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", "gridless"] as const;
export type GridKind = (typeof GRIDS)[number];

/** `alternating` counts 1, 2, 1…, and `alternating-2` counts 2, 1, 2… */
export const DIAGONALS = [
  "equal",
  "alternating",
  "alternating-2",
  "approximate",
  "exact",
  "rectilinear",
  "none",
] as const;
export type Diagonals = (typeof DIAGONALS)[number];

export interface Wall {
  /** Needed only to change it later, with `Board#setWall`. */
  readonly id?: string;
  readonly from: Point;
  readonly to: Point;
  /** The elevation of its top, in feet. Without one it blocks at every height. */
  readonly top?: number;
  /** A one-way wall stops only movers on this hand of someone who looks from `from` to `to` on the map. */
  readonly blocks?: "left" | "right";
  /** An open door is no wall. */
  readonly open?: boolean;
  /** A window or a fence does not block a teleport's line of sight. */
  readonly seeThrough?: boolean;
}

/** Multipliers of cost by mode, as another tool marks them. `Infinity` shuts the mode out. */
export type CostMultipliers = { readonly [speed in Speed]?: number };

export interface Harm {
  /** A sum such as `2d4` or `1d6 + 2`. */
  readonly dice: string;
  /** The type of damage. It does not harm a creature that is immune to that. */
  readonly type?: string;
  /** For each step on the ground that newly covers one of its cells, or once a turn on first being in it. */
  readonly when: "step" | "turn";
  /** The side whose creatures it does not harm. */
  readonly spares?: string;
  /** The id of a creature that it never harms, such as the one whose aura it is. */
  readonly owner?: string;
  /** What else it does to whom it harms. The host deals it, and `dice` may then be `0`. */
  readonly condition?: {
    readonly status: string;
    readonly save?: { readonly ability: string; readonly difficulty: number };
    readonly rounds?: number;
  };
}

export interface Area {
  /** Lets a turn remember that this area has harmed, even if it then changes. Without one it is known by all it holds. */
  readonly id?: string;
  readonly cells?: readonly Cell[];
  /** Has the cells whose centres it holds. */
  readonly polygon?: readonly Point[];
  /** Several outlines as one shape: a point inside an even number of them is in a hole. */
  readonly rings?: readonly (readonly Point[])[];
  /** Of the ground, or of the water's surface, in feet. */
  readonly height?: number;
  /** A slope whose height runs evenly from `bottom` at `from` to `top` at `to`. In place of `height` and `slope`. */
  readonly ramp?: { readonly from: Point; readonly to: Point; readonly bottom: number; readonly top: number };
  readonly slope?: boolean;
  readonly sheer?: boolean;
  readonly solid?: boolean;
  /** Depth below `height`, in feet. */
  readonly water?: number;
  /** A second surface at this height. */
  readonly deck?: number;
  readonly difficult?: boolean;
  /** The difficulty of the Acrobatics check. */
  readonly treacherous?: number;
  readonly zone?: "slow" | "fast";
  /** The difficulty of the Strength save for climbing or swimming here (PSR). */
  readonly hard?: number;
  /** Added to Climb, Swim and Balance checks here (Open 4E). */
  readonly modifier?: number;
  /** How far the water carries a swimmer who makes no progress, as a vector in cells (Open 4E). */
  readonly current?: Point;
  /** Where one meets difficult ground or a Slow, the larger counts. */
  readonly multipliers?: CostMultipliers;
  readonly harm?: Harm;
  /** Its harm once a turn lies on the ground, and does not reach one who is a cell or more above it. */
  readonly hugsGround?: boolean;
  /** A word such as `web` or `ice`, for the creatures that are at home on it. */
  readonly ground?: string;
  /** The elevations between which `multipliers` and harm once a turn hold, both included. All of them unless set. */
  readonly band?: readonly [bottom: number, top: number];
}

export interface BoardSpec {
  readonly columns: number;
  readonly rows: number;
  /** In feet. 5 unless set. */
  readonly cellSize?: number;
  readonly grid?: GridKind;
  readonly diagonals?: Diagonals;
  /** The highest elevation, in feet. */
  readonly ceiling?: number;
  readonly walls?: readonly Wall[];
  /** Later areas lie on top of earlier ones. */
  readonly areas?: readonly Area[];
}
