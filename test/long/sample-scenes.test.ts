import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { dragToken, hoverCell, placeOf, pointOf, settle, targetToken } from "../support/canvas.js";
import { hitPointsOf, openSheet, statusesOf, withActor } from "../support/sheets.js";
import { faultsOfHistory } from "../support/soak/checks.js";
import { caughtUp, loadDice, openTable, type Table } from "../support/table.js";
import { chatTexts, closeWindows, notifications, openTab, screenshots } from "../support/ui.js";

let table: Table, gm: Page, player: Page;

beforeEach(async () => {
  table = await openTable({ world: "adventure", lag: 150 });
  ({ gm, player } = table);
  for (const page of table.pages) await openTab(page, "combat");
});
afterEach(() => table.close());

async function untilQuiet() {
  for (const page of [player, gm, player]) {
    await page.evaluate(() => game.system.api.allSaved());
    await caughtUp(page).then(() => settle(page));
  }
}

async function visit(name: string) {
  await gm.evaluate(
    (name) =>
      game.scenes
        .find((scene) => scene.name.includes(name))
        .activate()
        .then(() => null),
    name,
  );
  for (const page of table.pages)
    await page.waitForFunction(
      (name) => canvas.ready && canvas.scene.name.includes(name) && game.combat?.scene === canvas.scene,
      name,
    );
}

/** Puts tokens at places by hand, which is free. */
const place = (places) =>
  gm
    .evaluate(async (places) => {
      const moves = Object.entries(places).map(([name, [x, y, elevation = 0]]) =>
        canvas.scene.tokens.getName(name).move({ x: x * 100, y: y * 100, elevation, action: "displace" }),
      );
      await Promise.all(moves);
    }, places)
    .then(untilQuiet);

async function give(name: string, pack: string, item: string) {
  const data = await gm.evaluate(
    async ([pack, item]) =>
      (await game.packs.get(`fleetfoot.${pack}`).getDocuments()).find(({ name }) => name === item).toObject(),
    [pack, item],
  );
  await withActor(gm, name, (actor, data) => actor.createEmbeddedDocuments("Item", [data]).then(() => null), data);
  await untilQuiet();
}

async function useTwice(name: string, item: string) {
  await (
    await openSheet(player, name)
  )
    .getByRole("button", { name: new RegExp(`^${item} `) })
    .first()
    .dblclick();
}

async function doubleClickCell(cell) {
  await player.locator(".ff-aim").waitFor();
  await hoverCell(player, cell);
  const { x, y } = await pointOf(player, cell);
  await player.mouse.dblclick(x, y);
  await untilQuiet();
  await closeWindows(player);
}

const regions = (name) =>
  player.evaluate((name) => canvas.scene.regions.filter((each) => each.name === name).length, name);

test("in Harrow Gorge a player shoves the bandit off the bridge, with lag and double clicks", async () => {
  await visit("Gorge");
  await place({ Corwin: [13, 3, 20], Bandit: [14, 3, 20] });
  for (const page of table.pages) await loadDice(page, 1);
  await targetToken(player, "Bandit");
  await useTwice("Corwin", "Shove");
  await doubleClickCell([15, 4]);
  await expect.poll(async () => (await placeOf(gm, "Bandit")).slice(0, 2)).toEqual([15, 4]);
  expect((await placeOf(gm, "Bandit"))[2]).toBeLessThanOrEqual(0);
  await openTab(player, "chat");
  expect((await chatTexts(player)).filter((text) => /Shove/.test(text))).toHaveLength(1);
  await screenshots(player, "gorge-shove");
});

test("the compendia's grapple, web, grease, wall, thunderclap and stench work for an impatient player", async () => {
  await gm.evaluate(() => game.combat.delete().then(() => null));
  for (const page of table.pages) await loadDice(page, 1);
  await place({ Pip: [11, 6], "Goblin 1": [12, 6], Ogre: [17, 11] });
  await withActor(gm, "Goblin 1", (actor) =>
    actor.update({ "system.hitPoints": { value: 99, max: 99 } }).then(() => null),
  );

  await give("Pip", "actions", "Grapple");
  await targetToken(player, "Goblin 1");
  await useTwice("Pip", "Grapple");
  await expect.poll(() => statusesOf(player, "Goblin 1")).toEqual(["grappled"]);
  await closeWindows(player);
  await dragToken(player, "Pip", [10, 7]);
  await expect.poll(() => placeOf(player, "Goblin 1")).toEqual([11, 6, 0]);

  await give("Pip", "spells", "Thunderclap");
  await useTwice("Pip", "Thunderclap");
  await player.locator(".ff-aim").waitFor();
  await hoverCell(player, [12, 6]);
  for (const clickCount of [1, 2]) {
    await player.mouse.down({ clickCount });
    await player.mouse.up({ clickCount });
    await player.waitForTimeout(100);
  }
  await untilQuiet();
  await player.locator(".ff-aim").getByRole("button", { name: "All the way" }).dblclick();
  await expect.poll(() => statusesOf(player, "Goblin 1")).toEqual([]);
  expect(await hitPointsOf(gm, "Goblin 1")).toBeLessThan(99);
  await closeWindows(player);

  for (const [spell, at] of [
    ["Grease", [11.4, 3.4]],
    ["Web", [11.4, 13.4]],
    ["Wall of Stone", [13, 8]],
  ]) {
    await give("Pip", "spells", spell);
    await useTwice("Pip", spell);
    await doubleClickCell(at);
    await expect.poll(() => regions(spell)).toBe(1);
  }
  await openTab(player, "chat");
  expect(await chatTexts(player)).toContainEqual(expect.stringMatching(/Web.*Goblin 2: Restrained/s));
  await expect.poll(() => statusesOf(player, "Goblin 2")).toEqual(["restrained"]);
  expect(
    await player.evaluate(() => game.system.api.boardOf(canvas.scene.tokens.getName("Pip")).groundAt(13, 8).solid),
  ).toBe(true);

  await give("Kestrel", "features", "Stench");
  await expect.poll(() => regions("Stench")).toBe(1);
  await screenshots(player, "compendium-zones");
  expect(await notifications(player)).toEqual([]);
});

test.each([
  ["Chapel", "psr"],
  ["Gorge", "open4e"],
  ["Ring", "psr"],
])("the GM plays two rounds of the %s under %s by proposals alone, and no rule objects", async (scene, rules) => {
  await gm.evaluate((rules) => game.settings.set("fleetfoot", "movementRules", rules).then(() => null), rules);
  await visit(scene);
  await gm.evaluate(() => game.combat.startCombat().then(() => null));
  while ((await gm.evaluate(() => game.combat.round)) < 3) {
    await gm.evaluate(() => game.system.api.playTurn(game.combat.combatant.token));
    await untilQuiet();
  }
  expect(await notifications(gm)).toEqual([]);
  if (scene !== "Ring") await expect.poll(() => gm.evaluate(faultsOfHistory)).toEqual([]);
});
