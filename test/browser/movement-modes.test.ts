import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  chooseMovementAction,
  dragToken,
  holdDrag,
  makeScene,
  placeOf,
  pressKeys,
  rulerLabels,
} from "../support/canvas.js";
import * as movement from "../support/movement.js";
import { openTable, reload } from "../support/table.js";
import { axeViolations, chatTexts, closeWindows, dialog } from "../support/ui.js";

const { call, expectAt, expectNotice, hero, moveByMacro, statusesOf, terrain, toggleStatus } = movement;

let table, gm, player;
const fight = (plan) => movement.fight(gm, player, plan);
const set = (key, value) => movement.shareSetting(gm, player, key, value);
const river = terrain([3, 0, 2, 10], { height: 0, depth: 10 });

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.timing": "off" } });
  ({ gm, player } = table);
});
afterEach(async () => {
  await closeWindows(player);
  for (const key of ["budget", "creatures", "falling"]) await set(key, "automatic");
});
afterAll(() => table.close());

test("outside combat a token follows the ground up and down, for nothing", async () => {
  await makeScene(gm, { regions: [terrain([4, 0, 3, 10], { height: 15 })], tokens: [hero([1, 2])] }, [player]);
  expect(await dragToken(player, "Hero", [5, 2])).not.toContain("left");
  await expectAt(player, "Hero", [5, 2, 15], 0);
  await dragToken(player, "Hero", [12, 2]);
  await expectAt(player, "Hero", [12, 2, 0], 0);
});

test("outside combat Ctrl+Z also takes back a fall and its Prone", async () => {
  await makeScene(
    gm,
    {
      regions: [terrain([0, 0, 3, 10], { height: 20 })],
      tokens: [hero([2, 2, 20], { hitPoints: { value: 40, max: 40 } })],
    },
    [player],
  );
  await chooseMovementAction(player, "Hero", "drop");
  await dragToken(player, "Hero", [3, 2]);
  await expect.poll(() => statusesOf(player)).toEqual(["prone"]);
  await pressKeys(player, "Control+z");
  await expectAt(player, "Hero", [2, 2, 20], 0);
  await expect.poll(() => statusesOf(player)).toEqual([]);
});

test("a token half way up a ramp goes on along it when its elevation is snapped to the grid", async () => {
  await fight({ regions: [terrain([2, 0, 4, 10], { height: 0, rampTop: 10, direction: 90 })], tokens: [hero([1, 2])] });
  await moveByMacro(player, "Hero", [3, 2]);
  const [, , elevation] = await placeOf(player, "Hero");
  expect(elevation % 5).not.toBe(0);
  await moveByMacro(player, "Hero", [3, 3, elevation - (elevation % 5)]);
  await expectAt(player, "Hero", [3, 3, elevation], 15);
});

test("a player can insist on a mode", async () => {
  const flier = { speeds: { fly: 30 } };
  await fight({ regions: [terrain([2, 0, 1, 10], { difficult: true }), river], tokens: [hero([1, 2], flier)] });
  const drag = await holdDrag(player, "Hero", [2, 2]);
  expect(await drag.label()).toBe("5 ft, 25 left fly 5 ft: 5");
  await drag.cancel();
  await chooseMovementAction(player, "Hero", "walk");
  expect(await dragToken(player, "Hero", [6, 2])).toContain("It has no way to get there.");
  await expectAt(player, "Hero", [2, 2, 0], 10);
});

test("a jump clears a pit, and a burrower digs below the floor", async () => {
  await fight({
    regions: [terrain([3, 0, 2, 4], { height: -20 })],
    tokens: [hero([1, 2]), hero([1, 7], { speeds: { burrow: 20 } }, "Mole")],
  });
  await chooseMovementAction(player, "Hero", "jump");
  await dragToken(player, "Hero", [5, 2]);
  await expectAt(player, "Hero", [5, 2, 0], 20);
  await chooseMovementAction(player, "Mole", "burrow");
  await dragToken(player, "Mole", [3, 7, -5]);
  await expectAt(player, "Mole", [3, 7, -5], 10);
});

test("a flier clears a garden wall, and falls when it is knocked Prone", async () => {
  await fight({
    walls: [{ line: [3, 0, 3, 10], flags: { fleetfoot: { top: 5 } } }],
    tokens: [hero([1, 2, 20], { speeds: { fly: 30 } })],
  });
  await dragToken(player, "Hero", [5, 2]);
  await expectAt(player, "Hero", [5, 2, 20], 20);
  await toggleStatus(gm, "Hero", "prone");
  await expectAt(player, "Hero", [5, 2, 0], 20);
});

test("falling can be set to warn", async () => {
  await set("falling", "warn");
  await fight({ tokens: [hero([1, 2, 20], { speeds: { fly: 30 } })] });
  await toggleStatus(player, "Hero", "prone");
  await expectNotice(gm, "it would fall");
  await expectAt(player, "Hero", [1, 2, 20], 0);
});

const corridor = {
  walls: [{ line: [0, 2, 14, 2] }, { line: [0, 3, 14, 3] }],
  tokens: [hero([1, 2]), hero([2, 2], {}, "Ally"), { name: "Foe", at: [4, 2] }],
};

test("a move passes an ally, stops at a foe, and cannot end in either's space", async () => {
  await fight(corridor);
  await dragToken(player, "Hero", [2, 2]);
  await expectNotice(player, "cannot end in another creature's space");
  expect(await dragToken(player, "Hero", [6, 2])).toContain("A creature is in the way.");
  await expectAt(player, "Hero", [3, 2, 0], 10);

  await set("creatures", "warn");
  await dragToken(player, "Hero", [5, 2]);
  await expectNotice(player, "A creature is in the way. Allowed anyway.");
  await expect.poll(() => placeOf(player, "Hero")).toEqual([5, 2, 0]);
});

test("the budget can warn or be off, and never blocks the GM", async () => {
  await fight({ tokens: [hero([0, 2]), { name: "Foe", at: [0, 6] }] });
  await dragToken(gm, "Foe", [13, 6]);
  await expectNotice(gm, "Foe: Too far, with 30 ft left. Allowed anyway.");
  await expectAt(gm, "Foe", [13, 6, 0], 65);

  await set("budget", "warn");
  await dragToken(player, "Hero", [13, 2]);
  await expectNotice(player, "Allowed anyway.");
  await expectAt(player, "Hero", [13, 2, 0], 65);
  await set("budget", "off");
  expect(await dragToken(player, "Hero", [9, 2])).toBe("20 ft");
  await expect.poll(() => placeOf(player, "Hero")).toEqual([9, 2, 0]);
});

test("there is one offer to Dash at a time, and it lapses when the token moves", async () => {
  await fight({ tokens: [hero([1, 2])] });
  for (const column of [9, 10]) await moveByMacro(player, "Hero", [column, 2]);
  await expect.poll(() => dialog(player).allInnerTexts()).toEqual([expect.stringContaining("45 ft")]);
  await moveByMacro(player, "Hero", [1, 3]);
  await dialog(player).waitFor({ state: "detached" });
  await moveByMacro(player, "Hero", [1, 4]);
  await expectAt(player, "Hero", [1, 4, 0], 10);
  const undone = await player.evaluate(() => {
    const undo = () =>
      new Promise((resolve) => setTimeout(resolve)).then(() =>
        game.system.api.undo(canvas.scene.tokens.getName("Hero")),
      );
    return Promise.all([undo(), undo(), undo()]);
  });
  expect(undone).toEqual([true, true, false]);
  await expectAt(player, "Hero", [1, 2, 0], 0);
});

test("a drag is priced again when the GM changes the map under it", async () => {
  await fight({ regions: [terrain([3, 0, 1, 10], { difficult: true })], tokens: [hero([1, 2])] });
  const drag = await holdDrag(player, "Hero", [4, 2]);
  expect(await drag.label()).toContain("20 ft, 10 left");
  await gm.evaluate(() => canvas.scene.regions.contents[0].delete().then(() => {}));
  await expect.poll(drag.label).toBe("15 ft, 15 left");
  await drag.drop();
  await expectAt(player, "Hero", [4, 2, 0], 15);
});

test("a wall stops the GM's move on the last whole cell", async () => {
  await fight({ walls: [{ line: [4, 0, 4, 10] }], tokens: [{ name: "Foe", at: [1, 2] }] });
  await moveByMacro(gm, "Foe", [5, 6]);
  await expectAt(gm, "Foe", [3, 4, 0], 10);
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Foe")._source)).toMatchObject({ x: 300, y: 400 });
});

test("the GM moves a token for free and adjusts what is left; a player can do neither, nor undo it", async () => {
  await fight({ regions: [terrain([8, 0, 6, 10], { height: 10 })], tokens: [hero([1, 2])] });
  await chooseMovementAction(gm, "Hero", "free");
  expect(await dragToken(gm, "Hero", [10, 2])).toContain("Free");
  await expectAt(player, "Hero", [10, 2, 10], 0);
  await call(gm, "perform", "Hero", { type: "adjust", feet: -20 });
  await expect.poll(async () => (await call(player, "movementLeft", "Hero")).text).toBe("10 ft");

  expect(await call(player, "perform", "Hero", { type: "adjust", feet: 50 })).toMatchObject({ ok: false });
  expect(await call(player, "undo", "Hero")).toBe(false);
  await dragToken(player, "Hero", [11, 2]);
  await expectAt(player, "Hero", [11, 2, 10], 5);
});

test("only its owners see a path's cost, and names in the label stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  await fight({
    regions: [terrain([3, 0, 1, 10], { difficult: true })],
    tokens: [
      hero([1, 2]),
      { name, at: [0, 2], system: { traits: { opportunist: true } } },
      { name: "Foe", at: [1, 6] },
    ],
  });
  const foes = await holdDrag(gm, "Foe", [4, 6]);
  await expect.poll(() => rulerLabels(player)).toEqual(["15 ft"]);
  await foes.cancel();
  const mine = await holdDrag(player, "Hero", [4, 2]);
  expect(await rulerLabels(player)).toEqual([
    `5 ft Provokes ${name}`,
    `20 ft, 10 left 1 × difficult ground Provokes ${name}`,
  ]);
  expect(await axeViolations(player, "#measurement .waypoint-label")).toEqual([]);
  await mine.cancel();
});

test("modules hear of a move, and can cancel it", async () => {
  await fight({ tokens: [hero([1, 2])] });
  await player.evaluate(() => {
    Hooks.once("fleetfoot.preMove", () => false);
    Hooks.once("fleetfoot.move", (token, { cost, path }) => (globalThis.heard = [token.name, cost, path]));
  });
  await dragToken(player, "Hero", [5, 2]);
  await expectAt(player, "Hero", [1, 2, 0], 0);
  await dragToken(player, "Hero", [2, 2]);
  await expect.poll(() => player.evaluate(() => globalThis.heard)).toEqual(["Hero", 5, [[2, 2, 0]]]);
});

test("a move that is judged but never saved costs nothing", async () => {
  await fight({ tokens: [hero([1, 2])] });
  // The client hangs between judging the move and saving the token, and is reloaded.
  await player.evaluate(() => {
    const token = canvas.scene.tokens.getName("Hero");
    const charge = token._preUpdateMovement.bind(token);
    token._preUpdateMovement = (...args) => charge(...args).then(() => new Promise(() => (globalThis.hangs = true)));
    void token.move({ x: 500 });
  });
  await player.waitForFunction(() => globalThis.hangs);
  await reload(player);
  await expectAt(gm, "Hero", [1, 2, 0], 0);
  await dragToken(player, "Hero", [3, 2]);
  await expectAt(gm, "Hero", [3, 2, 0], 10);
});

test("a token with no actor moves freely, and a fight survives a change of grid", async () => {
  await fight({ tokens: [hero([1, 2]), { name: "Crate", at: [1, 5], actor: null }] });
  await dragToken(gm, "Crate", [12, 5]);
  await expect.poll(() => placeOf(gm, "Crate")).toEqual([12, 5, 0]);
  await dragToken(player, "Hero", [2, 2]);
  await expectAt(gm, "Hero", [2, 2, 0], 5);
  await gm.evaluate(() => canvas.scene.update({ grid: { distance: 10 } }).then(() => {}));
  await player.waitForFunction(() => canvas.ready && canvas.grid.distance === 10);
  expect(await dragToken(player, "Hero", [4, 2])).toBe("20 ft, 5 left");
  await expectAt(player, "Hero", [4, 2, 0], 25);
});

test("a stance follows its status when that is toggled by hand", async () => {
  await fight({ tokens: [hero([1, 2])] });
  const stance = () => player.evaluate(() => game.system.api.turnOf(canvas.scene.tokens.getName("Hero")).mover.stance);
  await toggleStatus(player, "Hero", "sprinting");
  await expect.poll(stance).toEqual({ kind: "sprint" });
  await toggleStatus(player, "Hero", "prone");
  await expect.poll(() => statusesOf(player)).toEqual(["prone"]);
  expect(await stance()).toBeUndefined();
});

test("an elevation past the limit is refused by name", async () => {
  await fight({ tokens: [hero([1, 2], { speeds: { fly: 30 } })] });
  await moveByMacro(player, "Hero", [1, 2, 500_000]);
  await expectNotice(player, "100");
  await expectAt(player, "Hero", [1, 2, 0], 0);
});

test("if pricing throws, the token moves uncharged and the GM is told once", async () => {
  onTestFinished(() => reload(player));
  await fight({ tokens: [hero([1, 2])] });
  await player.evaluate(() => {
    console.error = () => {};
    const turn = game.system.api.turnOf(canvas.scene.tokens.getName("Hero"));
    const fail = () => {
      throw new Error("No price today");
    };
    Object.assign(Object.getPrototypeOf(turn), { price: fail, preview: fail, search: fail });
  });
  await dragToken(player, "Hero", [3, 2]);
  await dragToken(player, "Hero", [12, 2]);
  await expectAt(gm, "Hero", [12, 2, 0], 0);
  await expect
    .poll(async () => (await chatTexts(gm)).filter((text) => text.includes("No price today")))
    .toHaveLength(1);
});
