import type { Board } from "../board/board.js";

// A key is a cost in cells, rounded to 24 binary places so that sums are exact and equal paths tie. Each hazard adds
// less than the last place, and so decides only between paths of equal cost.
const PLACES = 2 ** 24;
export const HAZARD = 2 ** -34;

export const keyOfFeet = (feet: number, { cellSize }: Board): number => Math.round((feet / cellSize) * PLACES) / PLACES;
export const costOfKey = (key: number): number => Math.floor(key * PLACES) / PLACES;
