import { LIMITS } from "../validate.js";
import { DIFFICULT, FAST_ZONE, FROM_TREACHEROUS, SHEER, SLOPE, SLOW_ZONE, TREACHEROUS } from "./meets.js";
import type { Area } from "./spec.js";

/** What some areas hold anywhere. It lets a search leave out what cannot occur on a board. */
export interface Extremes {
  /** No heights, water or decks. */
  readonly isLevel: boolean;
  readonly lowest: number;
  readonly highest: number;
  readonly lowestDeck: number;
  /** Some multipliers or harm hold only between two elevations. */
  readonly hasBand: boolean;
  readonly hasWater: boolean;
  readonly hasHard: boolean;
  readonly hasHarm: boolean;
  /** The bits of `meets` that they can give a step. */
  readonly marks: number;
  /** Each multiplier that a step can meet, in order. 1 is always among them. */
  readonly multipliers: readonly number[];
}

const marksOf = ({ difficult, water, treacherous, zone, slope, ramp, sheer }: Area): number =>
  (difficult || water ? DIFFICULT : 0) |
  (treacherous === undefined ? 0 : TREACHEROUS | FROM_TREACHEROUS) |
  (zone === "slow" ? SLOW_ZONE : zone === "fast" ? FAST_ZONE : 0) |
  (slope || ramp ? SLOPE : 0) |
  (sheer ? SHEER : 0);

const distinct = (values: readonly number[]): number[] => [...new Set(values)].sort((one, other) => one - other);

export function extremesOf(area: Area): Extremes {
  const { height = 0, ramp, deck, band, water, hard, multipliers = {} } = area;
  const ends = (band ?? []).filter((end) => Math.abs(end) < LIMITS.elevation);
  const heights = [0, height, deck ?? 0, ramp?.bottom ?? 0, ramp?.top ?? 0, ...ends];
  return {
    isLevel: heights.every((each) => each === 0) && !water && deck === undefined && !band && !area.hugsGround,
    lowest: Math.min(...heights),
    highest: Math.max(...heights),
    lowestDeck: deck ?? Infinity,
    hasBand: Boolean(band),
    hasWater: Boolean(water),
    hasHard: hard !== undefined,
    hasHarm: area.harm !== undefined,
    marks: marksOf(area),
    multipliers: distinct([1, ...Object.values(multipliers).filter(Number.isFinite)]),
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
  hasHard: one.hasHard || other.hasHard,
  hasHarm: one.hasHarm || other.hasHarm,
  marks: one.marks | other.marks,
  multipliers: other.multipliers.length > 1 ? distinct([...one.multipliers, ...other.multipliers]) : one.multipliers,
});

export const areSame = (one: Extremes, other: Extremes): boolean =>
  (Object.keys(one) as (keyof Extremes)[]).every((name) => String(one[name]) === String(other[name]));
