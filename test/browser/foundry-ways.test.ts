// Things that Foundry does, by its public sources, which the system could overlook.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dragToken, makeScene, placeOf, pressKeys, selectTokens, settle } from "../support/canvas.js";
import { call, expectAt, expectNotice, fight, hero, terrain } from "../support/movement.js";
import { setForTest } from "../support/settings.js";
import { caughtUp, openTable } from "../support/table.js";

let table, gm, player;

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.timing": "off" } });
  ({ gm, player } = table);
});
afterAll(() => table.close());

test("a drag with waypoints that a module vetoes leaves the next move to follow the ground", async () => {
  await fight(gm, player, { regions: [terrain([0, 4, 14, 6], { height: 5 })], tokens: [hero([1, 3])] });
  await player.evaluate(() => void Hooks.once("preMoveToken", () => false));
  await dragToken(player, "Hero", [2, 2], [3, 2]);
  await expectAt(player, "Hero", [1, 3, 0], 0);
  await selectTokens(player, "Hero");
  await pressKeys(player, "ArrowDown");
  await expectAt(gm, "Hero", [1, 4, 5], 10);
});

test("Foundry's own undo, which also puts flags back, takes back a move that was made with no GM", async () => {
  await makeScene(gm, { tokens: [hero([1, 2])] }, [player]);
  await table.leave(gm);
  await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBe(null);
  await dragToken(player, "Hero", [3, 2]);
  await dragToken(player, "Hero", [5, 2]);
  await pressKeys(player, "Control+z");
  await expect.poll(() => placeOf(player, "Hero")).toEqual([3, 2, 0]);
  await table.rejoin(gm);
  await settle(gm);
  await caughtUp(player);
  expect([await placeOf(gm, "Hero"), await placeOf(player, "Hero")]).toEqual([
    [3, 2, 0],
    [3, 2, 0],
  ]);
});

test("the GM's Ctrl+Z with nothing selected does not end a sprint that their client has only written down", async () => {
  await setForTest(gm, "fleetfoot.movementRules", "open4e");
  await fight(gm, player, { tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [7, 2]);
  await call(player, "perform", "Hero", { type: "sprint" });
  const lasting = () => gm.evaluate(() => canvas.scene.tokens.getName("Hero").flags.fleetfoot?.lasting?.json);
  await expect.poll(lasting).toContain("sprint");
  await pressKeys(gm, "Control+z");
  await caughtUp(gm);
  expect(await lasting()).toContain("sprint");
});

test("an aura is at the height that its creature flies to, while the token is still on its way", async () => {
  const stench = { name: "Stench", type: "feature", system: { aura: { radius: 5, status: "poisoned" } } };
  await makeScene(gm, { tokens: [{ ...hero([1, 2], { speeds: { fly: 60 } }), actor: { items: [stench] } }] }, [player]);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  onTestFinished(() => gm.emulateMedia({ reducedMotion: "reduce" }));
  await gm.evaluate(() => canvas.scene.tokens.getName("Hero").move({ x: 700, elevation: 30, action: "fly" }));
  await settle(gm);
  const bands = () => player.evaluate(() => canvas.scene.regions.map(({ elevation }) => ({ ...elevation })));
  await expect.poll(bands).toMatchObject([{ bottom: 25, top: 35 }]);
});

test("a player who may not open doors is not let through one", async () => {
  const walls = [{ line: [6, 0, 6, 2] }, { line: [6, 2, 6, 3], door: 1 }, { line: [6, 3, 6, 10] }];
  await fight(gm, player, { walls, tokens: [hero([4, 2])] });
  const allow = (WALL_DOORS) =>
    gm.evaluate((permissions) => void game.users.getName("Player").update({ permissions }), { WALL_DOORS });
  await allow(false);
  onTestFinished(() => allow(true));
  await expect.poll(() => player.evaluate(() => game.user.can("WALL_DOORS"))).toBe(false);
  await dragToken(player, "Hero", [8, 2]);
  await expectNotice(player, "Only the GM can open this door.");
  await expectAt(gm, "Hero", [5, 2, 0], 5);
});
