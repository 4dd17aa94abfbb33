import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { chooseMovementAction, dragToken, holdDrag, placeOf, pressKeys, selectTokens } from "../support/canvas.js";
import * as movement from "../support/movement.js";
import { openTable } from "../support/table.js";
import { answerDialog, closeWindows, dialog } from "../support/ui.js";

const { call, expectAt, expectNotice, hero, statusesOf, terrain, toggleStatus } = movement;

let table, gm, player;
const fight = (plan) => movement.fight(gm, player, plan);
const useRules = (id) => movement.shareSetting(gm, player, "movementRules", id);
const nextRound = () => gm.evaluate(() => game.combat.nextRound().then(() => {}));
const actionsLeft = async () =>
  (await call(player, "movementLeft", "Hero")).actions.map(({ label, count }) => `${label} ${count}`);

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.timing": "off" } });
  ({ gm, player } = table);
});
beforeEach(() => useRules("open4e"));
afterAll(() => table.close());

test("a change of rules takes effect from the next turn, and a module can add rules", async () => {
  await useRules("psr");
  await fight({ tokens: [hero([1, 2])] });
  await dragToken(player, "Hero", [2, 2]);
  await expectAt(gm, "Hero", [2, 2, 0], 5);
  await useRules("open4e");
  expect(await dragToken(player, "Hero", [3, 2])).toBe("5 ft, 20 left");
  await expectAt(gm, "Hero", [3, 2, 0], 10);
  await nextRound();
  await expectAt(player, "Hero", [3, 2, 0], 0);
  expect(await dragToken(player, "Hero", [5, 2])).toBe("2 paces, 4 left");
  await expectAt(gm, "Hero", [5, 2, 0], 10);

  for (const page of [gm, player]) {
    await page.evaluate(() => {
      const { registerRuleSet, RULE_SETS } = game.system.api;
      registerRuleSet({ ...RULE_SETS.psr, id: "house", unit: "paces" }, "House rules");
    });
  }
  await useRules("house");
  await nextRound();
  await expectAt(player, "Hero", [5, 2, 0], 0);
  expect(await dragToken(player, "Hero", [12, 2])).toBe("7 paces, 5 left With a Dash");
  await answerDialog(player, "stay");
});

test("a drag past the speed offers to convert the standard action", async () => {
  await fight({ tokens: [hero([1, 2])] });
  expect(await dragToken(player, "Hero", [9, 2])).toBe("8 paces, 4 left With the standard action");
  expect(await answerDialog(player, "extra-move")).toContain("Convert the standard action");
  await expectAt(player, "Hero", [9, 2, 0], 40);
  expect(await actionsLeft()).toEqual(["Standard 0", "Move 0", "Minor 1", "Immediate 1"]);
});

test("a Move is marked as provoking, and a Shift, picked or held, is not", async () => {
  await fight({
    regions: [terrain([6, 6, 1, 1], { difficult: true })],
    tokens: [hero([5, 2]), hero([5, 6], {}, "Other"), { name: "Foe", at: [4, 2] }],
  });
  const drag = await holdDrag(player, "Hero", [6, 2]);
  expect(await drag.label()).toBe("1 pace, 5 left Provokes Foe");
  await player.keyboard.down("z");
  await expect.poll(drag.label).toBe("1 pace, 0 left to shift");
  await drag.drop();
  await player.keyboard.up("z");
  await expect.poll(() => call(player, "movesThisTurn", "Hero")).toMatchObject([{ label: "Shift" }]);

  await chooseMovementAction(player, "Other", "shift");
  expect(await dragToken(player, "Other", [6, 6])).toContain("With the standard action");
  await answerDialog(player, "extra-move");
  await expectAt(player, "Other", [6, 6, 0], 10);
});

test("a drag at a cliff goes as far as it can, and then there is an offer", async () => {
  await fight({ regions: [terrain([5, 0, 9, 10], { height: 10 })], tokens: [hero([2, 2])] });
  expect(await dragToken(player, "Hero", [5, 2])).toContain("Needs a Climb.");
  await expectAt(player, "Hero", [4, 2, 0], 10);
  await expect.poll(() => dialog(player).innerText()).toContain("Climb");
  await closeWindows(player);
});

test("a drag up a tall cliff spends the paces won, and hangs there", async () => {
  await fight({ regions: [terrain([5, 0, 9, 10], { height: 30 })], tokens: [hero([4, 2])] });
  await call(player, "perform", "Hero", { type: "climb", d20: 12 });
  await dragToken(player, "Hero", [5, 2]);
  await expectAt(player, "Hero", [4, 2, 10], 10);
  await closeWindows(player);
  expect(await statusesOf(player)).toEqual(["climbing", "grantsAdvantage"]);
});

test("a drag down a cliff is previewed as it is charged", async () => {
  await fight({ regions: [terrain([0, 0, 5, 10], { height: 10 })], tokens: [hero([4, 2, 10])] });
  await call(player, "perform", "Hero", { type: "climb", d20: 12 });
  expect(await dragToken(player, "Hero", [5, 2])).toMatch(/^2 paces, 0 left/);
  await expectAt(player, "Hero", [5, 2, 0], 10);
});

test("a sprint ends with the combat", async () => {
  await fight({ tokens: [hero([1, 2])] });
  await call(player, "perform", "Hero", { type: "sprint", path: [[6, 2]], d20: 10 });
  await expect.poll(() => statusesOf(gm)).toEqual(["sprinting"]);
  await gm.evaluate(() => game.combat.delete().then(() => {}));
  await expect.poll(() => statusesOf(player)).toEqual([]);
});

const stable = {
  tokens: [
    hero([1, 2]),
    {
      name: "Horse",
      at: [2, 2],
      system: { size: "large", speeds: { walk: 50 }, mount: { willing: true, trained: true } },
    },
  ],
};

async function mountUp(plan = stable) {
  await fight(plan);
  const mount = await player.evaluate(() => canvas.scene.tokens.getName("Horse").id);
  expect(await call(player, "perform", "Hero", { type: "mount", mount })).toMatchObject({ ok: true });
  expect([await placeOf(player, "Hero"), await statusesOf(player)]).toEqual([[2, 2, 0], ["riding"]]);
  await nextRound();
  await expect.poll(() => call(player, "movesThisTurn", "Hero")).toEqual([]);
}

const expectBothAt = (place) =>
  expect.poll(async () => [await placeOf(player, "Hero"), await placeOf(player, "Horse")]).toEqual([place, place]);

test.each([
  ["psr", "45 ft, 5 left"],
  ["open4e", "9 paces, 1 left"],
])(
  "under %s a rider moves at the speed of a mount that is not the player's, and undo brings both back",
  async (rules, label) => {
    await useRules(rules);
    await mountUp();
    expect(await dragToken(player, "Hero", [11, 2])).toBe(label);
    await expectBothAt([11, 2, 0]);
    await pressKeys(player, "Control+z");
    await expectBothAt([2, 2, 0]);
    await expectAt(player, "Hero", [2, 2, 0], 0);
  },
);

test("a pair that is selected together pays once, and the mount alone carries its rider", async () => {
  await mountUp();
  await gm.evaluate(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
  await pressKeys(gm, "ArrowRight");
  await expectBothAt([3, 2, 0]);
  expect([await movement.spent(gm), await movement.spent(gm, "Horse")]).toEqual([5, 0]);
  await movement.moveByMacro(gm, "Horse", [6, 4]);
  await expectBothAt([6, 4, 0]);
});

test("a rider that moves together with a bystander still takes its mount", async () => {
  await mountUp();
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Bystander", type: "npc" });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Bystander", actorId: actor.id, x: 200, y: 700 }]);
  });
  await selectTokens(gm, "Bystander");
  await gm.evaluate(() => {
    canvas.tokens.releaseAll();
    for (const name of ["Hero", "Bystander"])
      canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  });
  await pressKeys(gm, "ArrowRight");
  await expect.poll(() => placeOf(gm, "Bystander")).toEqual([3, 7, 0]);
  await expectBothAt([3, 2, 0]);
});

test("the ride ends when the mount falls Prone, or is deleted", async () => {
  await mountUp();
  await toggleStatus(gm, "Horse", "prone");
  await expect.poll(() => statusesOf(player)).toEqual([]);
  expect(await placeOf(player, "Hero")).not.toEqual([2, 2, 0]);

  await mountUp();
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Horse")
      .delete()
      .then(() => {}),
  );
  await expect.poll(() => statusesOf(player)).toEqual([]);
  expect(await dragToken(player, "Hero", [4, 2])).toBe("2 paces, 4 left");
});

test("with no GM connected, a rider whose mount is not the player's stays with it", async () => {
  await mountUp();
  await table.leave(gm);
  await player.waitForFunction(() => !game.users.activeGM);
  await selectTokens(player, "Hero");
  await pressKeys(player, "ArrowRight");
  await expectNotice(player, "no GM is connected");
  await expectBothAt([2, 2, 0]);
});
