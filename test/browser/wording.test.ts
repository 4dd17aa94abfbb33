import { afterAll, beforeAll, expect, test } from "vitest";
import { chooseMovementAction, dragToken, holdDrag, placeOf, selectTokens, targetToken } from "../support/canvas.js";
import {
  closeHud,
  expectStatuses,
  hero,
  nextRound,
  openPanel,
  pressInPanel,
  stage,
  terrain,
} from "../support/maneuvers.js";
import { setForTest } from "../support/settings.js";
import { hitPointsOf, withActor } from "../support/sheets.js";
import { addCopies } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable } from "../support/table.js";
import { chatTexts } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => {
  ({ gm, player } = table = await openTable({ settings: { "fleetfoot.movementRules": "open4e" } }));
});
afterAll(() => table.close());

async function labelOf(goal) {
  const drag = await holdDrag(player, "Hero", goal);
  const label = await drag.label();
  await drag.cancel();
  return label;
}

test("the ruler warns of a hard swim, and of the fall after a jump", async () => {
  await setForTest(gm, "fleetfoot.movementRules", "psr");
  const regions = [
    terrain([0, 0, 4, 10], { height: 20 }),
    terrain([0, 4, 3, 2], { height: 20, depth: 10, strengthSave: 13 }),
  ];
  await stage(table, { regions, tokens: [hero([2, 2, 20])] });
  // 13 or more on a d20.
  expect(await labelOf([2, 4])).toContain("Strength save, 40% to succeed");
  await chooseMovementAction(player, "Hero", "jump");
  await closeHud(player);
  expect(await labelOf([4, 2])).toContain("Falls 20 ft: 2d6 damage");
});

test("a drag that is too long is over by so many paces, with no minus sign and no feet", async () => {
  await stage(table, { tokens: [hero([0, 2])] });
  // Two moves of six paces.
  const label = await labelOf([13, 2]);
  expect(label).toMatch(/^13 paces, \d+ over/);
  expect(label).not.toMatch(/[-−]\d|\bft\b/);
});

test("a fall is told once, and in paces", async () => {
  await stage(table, { regions: [terrain([0, 0, 4, 10], { height: 20 })], tokens: [hero([3, 2, 20])] });
  await chooseMovementAction(player, "Hero", "drop");
  await closeHud(player);
  const label = await dragToken(player, "Hero", [4, 2]);
  await expect.poll(async () => (await chatTexts(player)).join()).toContain("Falls");
  const card = (await chatTexts(player)).join();
  expect(label).not.toMatch(/\bft\b/);
  for (const text of [label, card]) expect(text.match(/Falls [^:.]*?(paces|ft)/g)).toEqual(["Falls 4 paces"]);
  expect(card).not.toMatch(/\bft\b/);
});

test("the list of a turn's moves names a squeeze and a dismount", async () => {
  const system = { size: "large", mount: { willing: true, trained: true } };
  await stage(table, { tokens: [hero([2, 4]), { name: "Horse", at: [3, 4], system, token: { disposition: 0 } }] });
  await pressInPanel(player, "Ride Horse");
  await expectStatuses(player, ["riding"]);
  await nextRound(table);
  await pressInPanel(player, "Dismount");
  await expectStatuses(player, []);
  await pressInPanel(player, "Squeeze");
  await expectStatuses(player, expect.arrayContaining(["squeezing"]));
  const moves = (await openPanel(player)).locator(".moves li > span");
  await expect.poll(() => moves.allTextContents()).toEqual(["Dismount", "Squeeze"]);
});

test("a critical hit's card shows all the damage that it applies", async () => {
  await setForTest(gm, "fleetfoot.movementRules", "psr");
  const items = [{ name: "Sword", type: "weapon", system: { damage: "1d8 + 3" } }];
  const orc = { name: "Orc", at: [3, 2], system: { hitPoints: { value: 30, max: 30 } } } as const;
  await stage(table, { combat: false, tokens: [hero([2, 2], {}, { items }), orc] });
  await targetToken(player, "Orc");
  await fixDice(player, [20, 20], [8, 6], [8, 3]);
  await withActor(player, "Hero", (actor) => game.system.api.useItem(actor, "Sword").then(() => null));
  await expect.poll(() => hitPointsOf(gm, "Orc")).toBe(18);
  expect((await chatTexts(player)).join()).toMatch(/9 Damage .* 3 More on a critical hit .* Orc: 12 damage/);
});

test("a provocation card under a module's rule set has no language key in it", async () => {
  for (const page of table.pages) {
    await page.evaluate(() => {
      const { registerRuleSet, RULE_SETS } = game.system.api;
      registerRuleSet({ ...RULE_SETS.open4e, id: "house" }, "House rules");
    });
  }
  await setForTest(gm, "fleetfoot.movementRules", "house");
  const actor = { items: [{ name: "Club", type: "weapon" }] };
  await stage(table, { tokens: [hero([2, 2]), { name: "Orc", at: [1, 2], system: { rankModifier: -4 }, actor }] });
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await caughtUp(player);
  await dragToken(player, "Hero", [5, 2]);
  await expect.poll(() => chatTexts(player)).toEqual(["Hero provokes An attack costs the reaction. Orc May attack"]);
});

test("the turn marker leaves a token that is hidden for one that players can see", async () => {
  await stage(table, { tokens: [{ name: "Goblin", at: [5, 2] }] });
  await addCopies(gm, "Goblin", [[5, 4]]);
  await nextRound(table);
  const marked = () => expect.poll(() => player.evaluate(() => game.combat.combatant.token.name));
  await marked().toBe("Goblin 1");
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Goblin 1").update({ hidden: true })));
  await marked().toBe("Goblin 2");
});

test("a group that is dragged at a wall ends in the free cells before it", async () => {
  const cells = { A: [1, 2], B: [2, 2], C: [1, 3], D: [2, 3] } as const;
  const tokens = Object.entries(cells).map(([name, at]) => ({ name, at, player: true }));
  await stage(table, { combat: false, regions: [terrain([6, 0, 8, 10], { solid: true })], tokens });
  await selectTokens(player, ...Object.keys(cells));
  await dragToken(player, "A", [5, 2]);
  const places = () => Promise.all(Object.keys(cells).map(async (name) => (await placeOf(gm, name)).join()));
  await expect.poll(places).toEqual(["4,2,0", "5,2,0", "4,3,0", "5,3,0"]);
});
