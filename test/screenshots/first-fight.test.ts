// Follows docs/gms/first-fight.md word by word, and makes its pictures.
import { afterAll, beforeAll, expect, test } from "vitest";
import { clickCell, dragToken, openHud, placeOf, pointOf, pressKeys, selectTokens, settle } from "../support/canvas.js";
import { fixDice, openTable } from "../support/table.js";
import { expectRow, press, rowsAhead } from "../support/tracker.js";
import { chatTexts, closeWindows, notifications, openTab } from "../support/ui.js";
import { lookAt, restMouse, save, VIEWPORT } from "./pictures.js";

let table, gm;
beforeAll(async () => {
  table = await openTable({ players: 0, viewport: VIEWPORT, settings: { "fleetfoot.welcomed": false } });
  gm = table.gm;
}, 600_000);
afterAll(() => table.close());

const button = (name) => gm.getByRole("button", { name, exact: true });
const round = () => gm.evaluate(() => game.combat.round);

async function importAdventure() {
  await save(gm, "welcome", gm.locator("#fleetfoot-welcome"));
  await button("Import the Sample Adventure").click();
  await gm.locator(".application .window-title", { hasText: "Things to Try" }).waitFor();
  await closeWindows(gm);
}

async function moveHero() {
  await openTab(gm, "combat");
  await expectRow(gm, "3 Pip");
  await selectTokens(gm, "Pip");
  expect(await dragToken(gm, "Pip", [11, 12])).toContain("difficult ground");
  await pressKeys(gm, "Control+z");
  await expect.poll(() => placeOf(gm, "Pip")).toEqual([10, 9, 0]);
}

async function attack() {
  await fixDice(gm, [20, 14], [6, 1]);
  await clickCell(gm, [13.5, 9]);
  expect(await dragToken(gm, "Pip", [16, 9])).toContain("Attacks with Short Sword");
  await openTab(gm, "chat");
  await expect.poll(async () => (await chatTexts(gm)).at(-1)).toMatch(/Short Sword.*Hit.*Applied/s);
  await save(gm, "card", gm.locator("#chat .chat-message").last());
}

async function endRow(name) {
  const [before] = await rowsAhead(gm);
  await press(gm, name);
  await expect.poll(async () => (await rowsAhead(gm))[0]).not.toBe(before);
  await settle(gm);
}

async function playMonsters() {
  await openTab(gm, "combat");
  while (!(await rowsAhead(gm))[0].includes("Goblin Archer")) await endRow("Next");
  while ((await round()) === 1) {
    const [row] = await rowsAhead(gm);
    const isMonster = /Goblin|Ogre/.test(row);
    if (isMonster) await gm.locator("#combat .ff-proposal").first().waitFor();
    if (row === "▶4 Goblin×2") {
      await lookAt(gm, [13, 10.7], 48);
      await restMouse(gm);
      await save(gm, "proposal");
    }
    await endRow(isMonster ? "Play as proposed" : "Next");
  }
}

async function makeOwnFight() {
  await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Field", width: 1400, height: 1000, padding: 0 });
    await scene.activate();
  });
  await gm.waitForFunction(() => canvas.ready && canvas.scene.name === "Field");
  const cast = [
    ["Creatures", "Skeleton", [10, 4]],
    ["Characters", "Ilsabet", [11, 7]],
  ];
  for (const [pack, name, cell] of cast) {
    await (await openTab(gm, "compendium")).locator("[data-pack]", { hasText: pack }).click();
    const entry = gm.locator(".application:has(.window-header)").getByText(name, { exact: true });
    await entry.dragTo(gm.locator("#board"), { targetPosition: await pointOf(gm, cell) });
    await gm.waitForFunction((name) => canvas.scene.tokens.getName(name), name);
    await closeWindows(gm);
  }
  await selectTokens(gm, "Skeleton", "Ilsabet");
  await (await openHud(gm, "Ilsabet")).locator("[data-action=combat]").click();
  await gm.waitForFunction(() => game.combat?.combatants.size === 2);
  await press(gm, "Begin the fight");
  await expectRow(gm, "4 Ilsabet");
}

test("a new GM gets from an empty world to a fight of their own", { timeout: 600_000 }, async () => {
  for (const step of [importAdventure, moveHero, attack, playMonsters, makeOwnFight]) await step();
  expect((await notifications(gm)).filter((text) => !/import/i.test(text))).toEqual([]);
});
