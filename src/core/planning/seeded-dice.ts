import type { Dice } from "../attack/dice.js";

const TERM = /([+\s-]*)(?:(\d*)d(\d+)(k[hl]?\d*)?|(\d+))/gi;

/** Rolls sums such as `2d6 + 3` or `2d20kh - 1`, with each die's face from `faceOf`. */
export const diceShowing =
  (faceOf: (sides: number) => number): Dice =>
  (formula) => {
    const faces: number[] = [];
    let [diceTotal, total] = [0, 0];
    for (const [, signs, count, sides, keep, number] of formula.matchAll(TERM)) {
      const sign = signs.split("-").length % 2 ? 1 : -1;
      const own = sides ? Array.from({ length: Number(count || 1) }, () => faceOf(Number(sides))) : [];
      const best = keep && own.toSorted((one, other) => (keep.startsWith("kl") ? one - other : other - one));
      const kept = (best ? best.slice(0, Number(keep.replace(/\D/g, "") || 1)) : own).reduce(
        (sum, face) => sum + face,
        0,
      );
      faces.push(...own);
      diceTotal += kept;
      total += sign * (kept + Number(number ?? 0));
    }
    return { formula, faces, diceTotal, total };
  };

/** Whether `diceShowing` can roll a formula. */
export const isSum = (formula: string): boolean => formula.replace(TERM, "").trim() === "";

/** Dice that fall the same way for the same seed. The generator is Mulberry32. */
export function seededDice(seed: number): Dice {
  let state = seed | 0;
  return diceShowing((sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  });
}
