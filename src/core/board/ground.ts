import { hazardsOf, type Hazard } from "./harm.js";
import type { Area, CostMultipliers, Point } from "./spec.js";

export interface Surcharge {
  readonly multipliers: CostMultipliers;
  readonly band?: readonly [bottom: number, top: number];
}

/** All that the areas say of one spot. Spots that are alike share one object. */
export interface Ground {
  /** Of the ground, or of the water's surface. */
  readonly height: number;
  /** The same as `height` unless `isWater`. */
  readonly bed: number;
  /** Deep enough to swim in. */
  readonly isWater: boolean;
  /** Water too shallow to swim in, which is difficult ground. */
  readonly isShallow: boolean;
  readonly deck?: number;
  readonly solid: boolean;
  readonly slope: boolean;
  readonly sheer: boolean;
  readonly slowZone: boolean;
  readonly fastZone: boolean;
  readonly difficult: boolean;
  readonly treacherous?: number;
  /** A deck has only the marks that were laid with it or on it: the rubble or weeds beneath do not hinder it. */
  readonly deckDifficult: boolean;
  readonly deckTreacherous?: number;
  readonly hard?: number;
  readonly modifier: number;
  readonly current?: Point;
  readonly surcharges: readonly Surcharge[];
  readonly hazards: readonly Hazard[];
}

export const BARE_GROUND: Ground = {
  height: 0,
  bed: 0,
  isWater: false,
  isShallow: false,
  deck: undefined,
  solid: false,
  slope: false,
  sheer: false,
  slowZone: false,
  fastZone: false,
  difficult: false,
  treacherous: undefined,
  deckDifficult: false,
  deckTreacherous: undefined,
  hard: undefined,
  modifier: 0,
  current: undefined,
  surcharges: [],
  hazards: [],
};

export const higher = (one: number | undefined, other: number | undefined): number | undefined =>
  one === undefined || other === undefined ? (one ?? other) : Math.max(one, other);

/** The height that an area gives to a point, if any. A ramp's are whole feet, so that its grounds stay few. */
export function heightAt({ ramp, height }: Area, [x, y]: Point): number | undefined {
  if (!ramp) return height;
  const [across, down] = [ramp.to[0] - ramp.from[0], ramp.to[1] - ramp.from[1]];
  const share = ((x - ramp.from[0]) * across + (y - ramp.from[1]) * down) / (across * across + down * down || 1);
  if (share <= 0 || share >= 1) return share <= 0 ? ramp.bottom : ramp.top;
  return Math.round(ramp.bottom + share * (ramp.top - ramp.bottom)) + 0;
}

function withHeight(ground: Ground, height: number, depth: number, cellSize: number): Ground {
  const isWater = depth >= cellSize - 1e-9;
  return { ...ground, height, bed: isWater ? height - depth : height, isWater, isShallow: depth > 0 && !isWater };
}

/** The ground that results from laying an area, whose height here is `height`, on top of `earlier`. */
export function layOn(earlier: Ground, area: Area, height: number | undefined, cellSize: number): Ground {
  const reshapes = height !== undefined || area.water !== undefined;
  const ground = reshapes ? withHeight(earlier, height ?? earlier.height, area.water ?? 0, cellSize) : earlier;
  const deck = area.deck ?? ground.deck;
  const marksDeck = deck !== undefined && !area.water;
  const marksBelow = area.deck === undefined || Boolean(area.water);
  const { multipliers, band, difficult = false } = area;
  return {
    ...ground,
    deck,
    solid: ground.solid || Boolean(area.solid),
    slope: ground.slope || Boolean(area.slope ?? area.ramp),
    sheer: ground.sheer || Boolean(area.sheer),
    slowZone: ground.slowZone || area.zone === "slow",
    fastZone: ground.fastZone || area.zone === "fast",
    difficult: ground.difficult || (marksBelow && difficult),
    treacherous: higher(ground.treacherous, marksBelow ? area.treacherous : undefined),
    deckDifficult: ground.deckDifficult || (marksDeck && difficult),
    deckTreacherous: higher(ground.deckTreacherous, marksDeck ? area.treacherous : undefined),
    hard: higher(ground.hard, area.hard),
    modifier: ground.modifier + (area.modifier ?? 0),
    current: area.current ?? ground.current,
    surcharges: multipliers ? [...ground.surcharges, { multipliers, band }] : ground.surcharges,
    hazards: [...ground.hazards, ...hazardsOf(area, marksDeck, marksBelow)],
  };
}
