import { expect, test } from "vitest";
import { playRandomFight } from "./random-play.js";

test.each([1, 2, 3, 6])(
  "a random fight keeps its charges, its undo and all its folds right (seed %i)",
  async (seed) => {
    const { accepted, commands } = await playRandomFight(seed, 80);
    expect(accepted).toBeGreaterThan(commands / 5);
  },
);
