import { sideInCells, type Size } from "../../core/index.js";

// Foundry lets a token under one cell stand between cells, so small creatures fill a cell and have smaller art.
const ART_SCALES: Partial<Record<Size, number>> = { diminutive: 0.4, tiny: 0.6, small: 0.8 };

export interface TokenShape {
  width: number;
  height: number;
  texture: { scaleX: number; scaleY: number };
}

/** The token data for a creature of this size. */
export function tokenShapeOf(size: Size): TokenShape {
  const scale = ART_SCALES[size] ?? 1;
  return { width: sideInCells(size), height: sideInCells(size), texture: { scaleX: scale, scaleY: scale } };
}

/** Whether a token's art has a scale that some size gives, rather than one that a user chose. */
export const isAutomaticScale = (scale: number): boolean => [1, ...Object.values(ART_SCALES)].includes(scale);
