// Makes pictures in docs/images, and checks that each shows what its caption says.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { chooseTool, holdDrag, selectTokens, targetToken } from "../support/canvas.js";
import { closeHud, openPanel } from "../support/maneuvers.js";
import { enter, openSheet } from "../support/sheets.js";
import { openTable } from "../support/table.js";
import { expectRow, press } from "../support/tracker.js";
import { closeWindows, openTab } from "../support/ui.js";
import { lookAt, restMouse, save, untilShaded, VIEWPORT } from "./pictures.js";

let table, gm, player;
beforeAll(async () => {
  table = await openTable({ world: "adventure", viewport: VIEWPORT });
  ({ gm, player } = table);
  for (const page of table.pages) await openTab(page, "combat");
});
afterEach(() => Promise.all(table.pages.map(closeWindows)));
afterAll(() => table.close());

test("the tracker", async () => {
  await expectRow(player, "3 Pip");
  await restMouse(player);
  await save(player, "tracker", player.locator("#sidebar #combat"));
});

test("a drag over rubble", async () => {
  await lookAt(player, [12, 10], 44);
  await selectTokens(player, "Pip");
  const drag = await holdDrag(player, "Pip", [11, 12]);
  expect(await drag.label()).toMatch(/25 ft, 5 left.*2 × difficult ground/);
  await untilShaded(player, "Within the move");
  await save(player, "drag");
  await drag.cancel();
});

test("the movement panel", async () => {
  await lookAt(player, [12, 10], 60);
  await openPanel(player, "Pip");
  await save(player, "panel");
  await closeHud(player);
});

test("the halfling's sheet", async () => {
  const sheet = await openSheet(player, "Pip");
  expect(await sheet.innerText()).toContain("Very Fast");
  await restMouse(player);
  await save(player, "sheet", sheet);
});

test("an item's list, made as the manual says", async () => {
  await (await openTab(gm, "actors")).getByText("Ash Sorcerer").click();
  await gm.locator(".ff-actor-sheet").getByRole("button", { name: "Add an action" }).click();
  const sheet = gm.locator(".ff-item-sheet");
  const field = (line, label) => sheet.getByRole("group", { name: `Line ${line}` }).getByLabel(label, { exact: true });
  const addLine = () => sheet.getByRole("button", { name: "Add a line" }).click();
  await addLine();
  await enter(field(1, "Dice"), "2d6");
  await addLine();
  await field(2, "What").selectOption("Push");
  await enter(field(2, "Distance"), "10");
  await field(2, "Further save").selectOption("Strength");
  await enter(field(2, "Save difficulty"), "13");
  await addLine();
  await field(3, "Status").selectOption("Prone");
  await expect.poll(() => field(3, "Save difficulty").inputValue()).toBe("13");
  await restMouse(gm);
  await save(gm, "item", sheet.locator(".ff-consequences"));
});

test("the importer", async () => {
  await (await openTab(gm, "actors")).getByRole("button", { name: "Import Stat Blocks" }).click();
  const importer = gm.locator("#fleetfoot-stat-blocks");
  await importer.getByRole("textbox").fill(readFileSync("test/fixtures/stat-blocks/fifth.md", "utf8"));
  await importer.locator(".creature summary").first().click();
  expect(await importer.locator(".creature").first().innerText()).toContain("Bite");
  await importer.getByRole("textbox").evaluate((box) => box.scrollTo(0, 0));
  await save(gm, "importer", importer);
});

test("a forecast", { timeout: 900_000 }, async () => {
  await lookAt(gm, [8, 9.5], 38);
  await (await openTab(gm, "combat")).getByRole("button", { name: "Forecast this fight" }).click();
  await gm.locator(".ff-forecast").getByText("Real players do better.").waitFor({ timeout: 900_000 });
  await restMouse(gm);
  await save(gm, "forecast");
});

test("the Terrain tool", async () => {
  await lookAt(gm, [8.5, 9.5], 30);
  await chooseTool(gm, "fleetfootTerrain");
  await expect.poll(() => gm.locator("body").innerText()).toContain("Water");
  await restMouse(gm);
  await save(gm, "terrain");
  await chooseTool(gm, "tokens");
});

test("a drag with a target", async () => {
  table.resetAfterTest();
  await press(player, "Next");
  await expectRow(player, "4 Kestrel");
  await lookAt(player, [12, 11], 48);
  await selectTokens(player, "Kestrel");
  await targetToken(player, "Goblin 2");
  const drag = await holdDrag(player, "Kestrel", [9, 8]);
  expect(await drag.label()).toContain("Goblin 2 in range");
  await untilShaded(player, "Clear shot");
  await save(player, "aim");
  await drag.cancel();
});
