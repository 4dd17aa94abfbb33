import { afterAll, beforeAll, expect, test } from "vitest";
import { holdDrag, hoverCell, makeScene, placeOf, pressKeys, selectTokens } from "../support/canvas.js";
import { fight, hero, statusesOf, terrain } from "../support/movement.js";
import { openTable } from "../support/table.js";

let table, gm, player;
beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
afterAll(() => table.close());

const hillAndPit = [terrain([1, 1, 2, 2], { height: 15 }), terrain([5, 1, 2, 2], { height: -10 })];

async function pasteAt(cell) {
  await hoverCell(gm, cell);
  await pressKeys(gm, "Control+v");
}

test("a copy of a token stands on the surface where it is pasted", async () => {
  await makeScene(gm, { regions: hillAndPit, tokens: [{ name: "Goblin", at: [1, 1] }] });
  await selectTokens(gm, "Goblin");
  await pressKeys(gm, "Control+c");
  for (const column of [4, 5, 2]) await pasteAt([column, 2]);
  const elevations = () => gm.evaluate(() => canvas.scene.tokens.map(({ _source }) => _source.elevation));
  await expect.poll(elevations).toEqual([15, 0, -10, 15]);
});

test("a token that is cut and pasted in a fight stands on the surface, and has not fallen", async () => {
  await fight(gm, player, { regions: hillAndPit, tokens: [hero([1, 1])] });
  for (const place of [
    [5, 1, -10],
    [8, 4, 0],
    [2, 2, 15],
  ]) {
    await selectTokens(gm, "Hero");
    await pressKeys(gm, "Control+x");
    await pasteAt(place);
    await expect.poll(() => placeOf(player, "Hero")).toEqual(place);
  }
  expect(await statusesOf(gm)).toEqual([]);
});

test("without a grid, a drag up a cliff that a deck seals is measured along the ground and up the face", async () => {
  const regions = [terrain([6, 0, 8, 10], { height: 15 }), terrain([4, 0, 2, 10], { deck: 10 })];
  await fight(gm, player, { grid: { type: 0 }, regions, tokens: [hero([2, 3], { speeds: { walk: 100 } })] });
  const drag = await holdDrag(player, "Hero", [8, 3]);
  // 3.5 cells to the face, and one level up it at double cost, where the deck stops a medium creature.
  expect(await drag.label()).toBe("27.5 ft, 72.5 left walk 17.5 ft: 17.5; climb 5 ft: 10 The ground is in the way.");
  await drag.drop();
  await expect.poll(() => placeOf(player, "Hero")).toEqual([5.49, 3, 0]);
});
