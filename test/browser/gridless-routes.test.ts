import { expect, test } from "vitest";
import { dragToken, makeScene, placeOf } from "../support/canvas.js";
import { openTable } from "../support/table.js";

test("without a grid, a player's drag goes through a doorway that no cell's centre is in line with", async ({
  onTestFinished,
}) => {
  const { gm, player, players, close } = await openTable({ players: 1 });
  onTestFinished(close);
  const walls = [{ line: [5, 0, 5, 3.6] }, { line: [5, 4.4, 5, 10] }];
  await makeScene(
    gm,
    { grid: { type: 0, size: 50 }, walls, tokens: [{ name: "Pip", at: [3, 2], player: true }], combat: true },
    players,
  );
  // To the door's jamb and on from it is 2 × 1.86 cells.
  expect(parseFloat(await dragToken(player, "Pip", [6, 2]))).toBeCloseTo(19, 0);
  await expect.poll(async () => (await placeOf(gm, "Pip")).map(Math.round)).toEqual([6, 2, 0]);
});
