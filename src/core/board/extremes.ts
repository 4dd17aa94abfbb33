import { LIMITS } from "../validate.js";
import type { Area } from "./spec.js";

/** What some areas hold anywhere. It lets a search leave out what cannot occur on a board. */
export interface Extremes {
  /** No heights, water or decks. */
  readonly isLevel: boolean;
  readonly lowest: number;
  readonly highest: number;
  readonly lowestDeck: number;
  /** Some multipliers hold only between two elevations. */
  readonly hasBand: boolean;
  readonly hasWater: boolean;
  readonly hasZone: boolean;
  readonly hasFastZone: boolean;
  readonly hasSlope: boolean;
  readonly hasHard: boolean;
  readonly leastMultiplier: number;
}

export function extremesOf({
  height = 0,
  ramp,
  deck,
  band,
  water,
  zone,
  slope,
  hard,
  multipliers = {},
}: Area): Extremes {
  const ends = (band ?? []).filter((end) => Math.abs(end) < LIMITS.elevation);
  const heights = [0, height, deck ?? 0, ramp?.bottom ?? 0, ramp?.top ?? 0, ...ends];
  return {
    isLevel: heights.every((each) => each === 0) && !water && deck === undefined && !band,
    lowest: Math.min(...heights),
    highest: Math.max(...heights),
    lowestDeck: deck ?? Infinity,
    hasBand: Boolean(band),
    hasWater: Boolean(water),
    hasZone: Boolean(zone),
    hasFastZone: zone === "fast",
    hasSlope: Boolean(slope || ramp),
    hasHard: hard !== undefined,
    leastMultiplier: Math.min(1, ...Object.values(multipliers).map((each = 1) => each)),
  };
}

export const NO_EXTREMES = extremesOf({});

export const joinExtremes = (one: Extremes, other: Extremes): Extremes => ({
  isLevel: one.isLevel && other.isLevel,
  lowest: Math.min(one.lowest, other.lowest),
  highest: Math.max(one.highest, other.highest),
  lowestDeck: Math.min(one.lowestDeck, other.lowestDeck),
  hasBand: one.hasBand || other.hasBand,
  hasWater: one.hasWater || other.hasWater,
  hasZone: one.hasZone || other.hasZone,
  hasFastZone: one.hasFastZone || other.hasFastZone,
  hasSlope: one.hasSlope || other.hasSlope,
  hasHard: one.hasHard || other.hasHard,
  leastMultiplier: Math.min(one.leastMultiplier, other.leastMultiplier),
});

export const areSame = (one: Extremes, other: Extremes): boolean =>
  (Object.keys(one) as (keyof Extremes)[]).every((name) => one[name] === other[name]);
