import { afterAll, beforeAll, expect, test } from "vitest";
import { storedSize } from "../support/soak/checks.js";
import { startSoak } from "../support/soak/soak.js";
import { loadDice } from "../support/table.js";

let soak;
beforeAll(async () => {
  soak = await startSoak(20_240);
});
afterAll(() => soak.table.close());

test("four users who act at random, reload and lose their GM stay in agreement, and stored data does not grow", async () => {
  await soak.play(30, { mishaps: false });
  for (const mishap of ["reloadInMidMove", "cutOff", "gmDropsOut"]) {
    await soak.act(mishap);
    await soak.play(10, { mishaps: false });
  }

  // A failed save stores more than one that is made, so rounds can be compared only if their dice fall alike.
  await loadDice(soak.table.gm, 20);
  const sizeAfter = async (rounds) => {
    for (let round = 0; round < rounds; round++) await soak.act("nextRound").then(soak.check);
    return storedSize(await soak.table.savedWorld());
  };
  const early = await sizeAfter(3);
  expect(await sizeAfter(4)).toBeLessThan(early + 300);
});
