import { isBoon } from "../creature/conditions.js";
import { hashOf } from "../hash.js";
import type { Area, Harm } from "./spec.js";

/** The harm of one area, as a ground holds it. */
export interface Hazard {
  readonly harm: Harm;
  /** Tells areas apart, since each harms once a turn. */
  readonly source: number;
  /** Names the area alike on every client, which `source` does not. */
  readonly key: string;
  readonly mean: number;
  /** What a route avoids: the mean, and a point for a condition that nobody wants. */
  readonly danger: number;
  readonly hugsGround: boolean;
  readonly band: Area["band"];
  /** Like difficult ground, harm at each step lies on a deck, under it, or both. */
  readonly isOnDeck: boolean;
  readonly isBelow: boolean;
}

const TERM = /^(?:(\d{0,4})d([1-9]\d{0,3})|(\d{1,6}))$/i;

/** The mean of dice such as `2d4` or `d6 + 1`. NaN if the text is no such sum. */
export function meanOf(dice: string): number {
  const terms = dice.split(/(?=[+-])/).map((text) => {
    const [, count, faces, number] = TERM.exec(text.replace(/^[+-]/, "").trim()) ?? [];
    return (text.startsWith("-") ? -1 : 1) * (faces ? (Number(count || 1) * (Number(faces) + 1)) / 2 : Number(number));
  });
  return Math.max(
    0,
    terms.reduce((sum, term) => sum + term),
  );
}

/** An aura is the same wherever it has moved to. */
const keyOf = (area: Area, harm: Harm): string =>
  area.id ?? hashOf(JSON.stringify(harm.owner === undefined ? area : harm));

const names = new WeakMap<Area, Pick<Hazard, "source" | "key">>();
let sourceCount = 0;

export function hazardsOf(area: Area, isOnDeck: boolean, isBelow: boolean): Hazard[] {
  const { harm, band, hugsGround = false } = area;
  if (!harm) return [];
  const name = names.get(area) ?? { source: sourceCount++, key: keyOf(area, harm) };
  names.set(area, name);
  const mean = meanOf(harm.dice);
  const danger = mean + Number(harm.condition !== undefined && !isBoon(harm.condition.status));
  return [{ harm, ...name, mean, danger, hugsGround, band, isOnDeck, isBelow }];
}

export const distinctHazards = (hazards: readonly Hazard[]): Hazard[] => [
  ...new Map(hazards.map((hazard) => [hazard.source, hazard])).values(),
];
