import { afterAll, beforeAll, expect, test } from "vitest";
import { makeScene, selectTokens } from "../support/canvas.js";
import { questionsInStep } from "../support/fog.js";
import { openTable } from "../support/table.js";
import { terrain } from "../support/terrain.js";

let table;
beforeAll(async () => void (table = await openTable({ players: 1 })));
afterAll(() => table.close());

// Two rooms of 10 by 10 cells with a door between them, on a map of 3,600 cells that are all difficult.
async function start() {
  const walls = [{ line: [10, 0, 10, 10], door: 1 }, { line: [0, 10, 20, 10] }, { line: [20, 0, 20, 10] }];
  const tokens = [{ name: "Pip", at: [2, 2], player: true, token: { sight: { enabled: true, range: 100 } } }];
  const regions = [terrain([0, 0, 60, 60], { difficult: true })];
  const plan = { columns: 60, rows: 60, grid: { size: 50 }, walls, tokens, regions, scene: { tokenVision: true } };
  await makeScene(table.gm, plan, table.players);
  await selectTokens(table.player, "Pip");
  await expect.poll(knownCells).toBe(100);
  await questionsInStep(table.player, "Pip", [3, 2]);
}

const knownCells = () =>
  table.player.evaluate(() => {
    const board = game.system.api.boardOf(canvas.scene.tokens.getName("Pip"));
    return Array.from({ length: 3600 }).filter((_, at) => board.groundAt(at % 60, Math.floor(at / 60)).difficult)
      .length;
  });
const setDoor = (ds) =>
  table.gm.evaluate(async (ds) => void (await canvas.scene.walls.find(({ door }) => door).update({ ds })), ds);

test("a step that shows nothing new asks the fog only for samples", async () => {
  await start();
  await questionsInStep(table.player, "Pip", [4, 2]);
  // Each of 32 samples may be put to the record and to sight.
  expect(await questionsInStep(table.player, "Pip", [5, 2])).toBeLessThanOrEqual(64);
});

test("what an open door shows is known, also far off and after it is shut, until Foundry's record loses it", async () => {
  await start();
  await setDoor(1);
  await expect.poll(knownCells).toBe(200);
  await setDoor(0);
  await questionsInStep(table.player, "Pip", [2, 2]);
  expect(await knownCells()).toBe(200);
  await table.player.evaluate(() => {
    canvas.fog.isPointExplored = ({ x, y }) => x < 500 && y < 500;
    canvas.fog.dispatchEvent(new Event("explored"));
    delete canvas.fog.isPointExplored;
  });
  expect(await knownCells()).toBe(100);
});
