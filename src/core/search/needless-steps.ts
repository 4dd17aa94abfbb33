import { HEX_STEPS, type Offset, SQUARE_STEPS } from "../board/tiling.js";

/** Where each part of `NEEDLESS` starts. */
export const [NONE_NEEDLESS, ON_SQUARES, ON_HEXES] = [0, 1 << 11, 2 << 11];

/**
 * At `direction * 256 + exits`: after that step from a cell with those exits, the directions that lead back to it or to
 * where it can step itself. Where a step costs the same in every direction, a search need not try them.
 */
export const NEEDLESS = new Uint8Array(3 << 11);

function fill(start: number, steps: readonly Offset[]): void {
  steps.forEach((first, direction) => {
    steps.forEach((second, next) => {
      const [q, r] = [first[0] + second[0], first[1] + second[1]];
      const direct = steps.findIndex((step) => step[0] === q && step[1] === r);
      for (let exits = 0; exits < 256; exits++)
        if ((!q && !r) || (direct >= 0 && exits & (1 << direct)))
          NEEDLESS[start + direction * 256 + exits] |= 1 << next;
    });
  });
}

fill(ON_SQUARES, SQUARE_STEPS);
fill(ON_HEXES, HEX_STEPS);
