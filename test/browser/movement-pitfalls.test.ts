import { afterAll, beforeAll, expect, test } from "vitest";
import {
  chooseMovementAction,
  dragToken,
  holdDrag,
  hoverCell,
  placeOf,
  pressKeys,
  rulerLabels,
  selectTokens,
  setElevationInHud,
} from "../support/canvas.js";
import * as movement from "../support/movement.js";
import { fixDice, openTable } from "../support/table.js";
import { answerDialog } from "../support/ui.js";

const { call, expectAt, expectNotice, hero, moveByMacro, spent, statusesOf, terrain } = movement;

let table, gm, player;
const fight = (plan) => movement.fight(gm, player, plan);

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.timing": "off" } });
  ({ gm, player } = table);
});
afterAll(() => table.close());

test("one drag, several drags, keys and a macro pay the same for a path, as previewed", async () => {
  const names = ["One", "Several", "Keys", "Macro"];
  await fight({
    regions: [terrain([3, 0, 1, 10], { difficult: true }), terrain([4, 0, 10, 10], { height: 5 })],
    tokens: names.map((name, index) => hero([1, 1 + 2 * index], {}, name)),
  });
  // 5 on grass, 10 in rubble, and 10 for the Slowed climb up and over.
  expect(await dragToken(player, "One", [4, 1])).toContain("25 ft, 5 left");
  await dragToken(player, "Several", [3, 3]);
  await dragToken(player, "Several", [4, 3]);
  await selectTokens(player, "Keys");
  for (const column of [2, 3, 4]) {
    await pressKeys(player, "ArrowRight");
    await expect.poll(async () => (await placeOf(player, "Keys"))[0]).toBe(column);
  }
  await moveByMacro(player, "Macro", [4, 7]);
  for (const [index, name] of names.entries()) await expectAt(gm, name, [4, 1 + 2 * index, 5], 25);
});

test("the HUD's elevation box is charged as the elevation keys are", async () => {
  const flier = { speeds: { fly: 40 } };
  await fight({ tokens: [hero([2, 2], flier), hero([6, 5], flier, "Keys")] });
  await setElevationInHud(player, "Hero", 10);
  await expectAt(player, "Hero", [2, 2, 10], 20);
  expect(await dragToken(player, "Keys", [6, 5, 10])).toContain("20 ft, 20 left");
  await expectAt(player, "Keys", [6, 5, 10], 20);
});

const onEntering = (column, source = "") => ({
  box: [column, 0, 1, 10],
  behaviors: [{ type: "executeScript", system: { events: ["tokenMoveIn"], source } }],
});

test("a drag that three regions split is charged once, and undone as one", async () => {
  await fight({ regions: [2, 4, 6].map((column) => onEntering(column)), tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [7, 2]);
  await expectAt(player, "Hero", [7, 2, 0], 30);
  const parts = () => new Set(canvas.scene.tokens.getName("Hero").movementHistory.map((each) => each.movementId)).size;
  expect(await player.evaluate(parts)).toBeGreaterThan(3);
  expect(await call(player, "movesThisTurn", "Hero")).toEqual([{ label: "Move", cost: "30 ft", detail: "" }]);
  await pressKeys(player, "Control+z");
  await expectAt(player, "Hero", [1, 2, 0], 0);
});

test("a drag that a region stops midway is charged for the part made", async () => {
  const trap = onEntering(4, "if (event.user.isSelf) event.data.token.stopMovement();");
  await fight({ regions: [onEntering(2), trap], tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [7, 2]);
  await expect.poll(() => spent(player)).toBe(15);
  expect(await player.evaluate(() => game.system.api.turnOf(canvas.scene.tokens.getName("Hero")).mover.at)).toEqual([
    4, 2, 0,
  ]);
});

test("earlier moves keep their price and label when a drag is abandoned or the map changes", async () => {
  await fight({ regions: [terrain([2, 0, 2, 10], { difficult: true })], tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [3, 2]);
  await (await holdDrag(player, "Hero", [5, 2])).cancel();
  await gm.evaluate(() => canvas.scene.regions.contents[0].delete().then(() => {}));
  await movement.toggleStatus(player, "Hero", "fast");
  await expect.poll(() => player.evaluate(() => canvas.scene.regions.size)).toBe(0);
  const drag = await holdDrag(player, "Hero", [5, 2]);
  expect(await rulerLabels(player)).toEqual(["20 ft 2 × difficult ground", "5 ft, 5 left 2 × Fast"]);
  await drag.cancel();
  await expectAt(player, "Hero", [3, 2, 0], 20);
});

test.each([
  ["Ctrl+Z", () => pressKeys(player, "Control+z")],
  ["Undo", () => call(player, "undo", "Hero")],
])("%s brings back position, movement, a Dash, a fall and Prone", async (_, undo) => {
  await fight({
    regions: [terrain([0, 0, 8, 10], { height: 20 })],
    tokens: [hero([1, 2, 20], { hitPoints: { value: 40, max: 40 } })],
  });
  await chooseMovementAction(player, "Hero", "drop");
  await dragToken(player, "Hero", [8, 2]);
  await answerDialog(player, "extra-move");
  await expectAt(player, "Hero", [8, 2, 0], 35);
  await expect.poll(() => statusesOf(player)).toEqual(["prone"]);

  await undo();
  await expectAt(player, "Hero", [1, 2, 20], 0);
  await expect.poll(() => statusesOf(player)).toEqual([]);
  const { feet, actions } = await call(player, "movementLeft", "Hero");
  expect([feet, actions.find(({ id }) => id === "action").count]).toEqual([30, 1]);
});

test("a player cannot undo past the start of the turn", async () => {
  await fight({ tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [3, 2]);
  await expectAt(gm, "Hero", [3, 2, 0], 10);
  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  await expectAt(player, "Hero", [3, 2, 0], 0);
  await pressKeys(player, "Control+z");
  await expectNotice(player, "nothing to undo");
  await expectAt(player, "Hero", [3, 2, 0], 0);
});

test("9 m of speed buys exactly six 1.5 m cells in every direction", async () => {
  await fight({ columns: 15, rows: 15, grid: { distance: 1.5, units: "m" }, tokens: [hero([7, 7])] });
  const drag = await holdDrag(player, "Hero");
  for (const across of [-1, 0, 1]) {
    for (const down of across ? [-1, 0, 1] : [-1, 1]) {
      await drag.to([7 + 6 * across, 7 + 6 * down]);
      expect(await drag.label()).toBe("9 m, 0 left");
    }
  }
  await drag.to([14, 7]);
  expect(await drag.label()).toBe("10.5 m, 7.5 left With a Dash");
  await drag.to([13, 1]);
  await drag.drop();
  await expectAt(player, "Hero", [13, 1, 0], 30);
});

test("a 2×2 token pays for one cell of rubble, and does not fit a 5 ft door", async () => {
  await fight({
    walls: [{ line: [5, 0, 5, 1] }, { line: [5, 2, 5, 10] }],
    regions: [terrain([3, 1, 1, 1], { difficult: true })],
    tokens: [hero([1, 1], { size: "large" })],
  });
  await selectTokens(player, "Hero");
  await pressKeys(player, "ArrowRight");
  await expectAt(player, "Hero", [2, 1, 0], 10);
  expect(await dragToken(player, "Hero", [6, 1])).toContain("A wall is in the way.");
  await expectAt(player, "Hero", [3, 1, 0], 15);
});

test("a key press into a wall on a region's edge is refused, and the token is not wedged", async () => {
  await fight({
    walls: [{ line: [3, 0, 3, 10] }],
    regions: [terrain([3, 0, 2, 10], { difficult: true }), onEntering(3)],
    tokens: [hero([2, 2])],
  });
  await selectTokens(player, "Hero");
  await pressKeys(player, "ArrowRight", "ArrowRight");
  await expectAt(player, "Hero", [2, 2, 0], 0);
  await pressKeys(player, "ArrowDown");
  await expectAt(player, "Hero", [2, 3, 0], 5);
});

test("a climb and a swim are Slowed once, in the ledger and in Foundry's history", async () => {
  await fight({
    regions: [terrain([2, 0, 1, 10], { height: 0, depth: 10 }), terrain([5, 0, 9, 10], { height: 10 })],
    tokens: [hero([1, 2], { speeds: { walk: 35 } })],
  });
  expect(await dragToken(player, "Hero", [5, 2])).toContain("swim 5 ft: 10; walk 5 ft: 5; climb 10 ft: 20");
  await expectAt(player, "Hero", [5, 2, 10], 35);
  const recorded = () => canvas.scene.tokens.getName("Hero").movementHistory.reduce((sum, { cost }) => sum + cost, 0);
  expect(await player.evaluate(recorded)).toBe(35);
});

test("a hidden foe and a secret hazard stop a move only when it is made", async () => {
  await fight({
    regions: [terrain([4, 5, 1, 3], { difficult: true, secret: true })],
    tokens: [
      hero([1, 2]),
      hero([1, 6], {}, "Scout"),
      hero([3, 2], {}, "Ally"),
      { name: "Lurker", at: [4, 2], token: { hidden: true } },
    ],
  });
  expect(await dragToken(player, "Hero", [6, 2])).toBe("25 ft, 5 left");
  await expectNotice(player, "Hero: It meets something unexpected");
  await expectAt(player, "Hero", [2, 2, 0], 5);
  expect(await dragToken(player, "Scout", [7, 6])).toBe("30 ft, 0 left");
  await expectAt(player, "Scout", [4, 6, 0], 20);
});

test("a walker falls into a secret pit, and rolls at once on secret treacherous ground", async () => {
  await fight({
    regions: [
      terrain([3, 2, 1, 1], { height: -10, secret: true }),
      terrain([3, 6, 2, 1], { treacherous: 15, secret: true }),
    ],
    tokens: [hero([1, 2]), hero([1, 6], {}, "Scout")],
  });
  expect(await dragToken(player, "Hero", [6, 2])).toBe("25 ft, 5 left");
  await expectAt(player, "Hero", [3, 2, -10], 10);
  await expect.poll(() => statusesOf(player)).toEqual(["prone"]);
  await fixDice(player, [20, 2]);
  expect(await dragToken(player, "Scout", [6, 6])).toBe("25 ft, 5 left");
  await expectAt(player, "Scout", [3, 6, 0], 10);
  await expect.poll(() => statusesOf(player, "Scout")).toEqual(["prone"]);
});

test("the GM's drag of six tokens charges each its own path, and pasting is free", async () => {
  const names = ["A", "B", "C", "D", "E", "F"];
  await fight({
    regions: [terrain([0, 4, 14, 6], { difficult: true })],
    tokens: names.map((name, index) => ({ name, at: [1 + (index % 3), index < 3 ? 2 : 7] })),
  });
  await selectTokens(gm, ...names);
  await dragToken(gm, "A", [2, 2]);
  for (const [index, name] of names.entries()) {
    await expectAt(gm, name, [2 + (index % 3), index < 3 ? 2 : 7, 0], index < 3 ? 5 : 10);
  }
  expect(await gm.locator("#notifications .notification").count()).toBe(0);

  await selectTokens(gm, "A");
  await pressKeys(gm, "Control+x");
  await hoverCell(gm, [10, 1]);
  await pressKeys(gm, "Control+v");
  await expectAt(gm, "A", [10, 1, 0], 5);
});
