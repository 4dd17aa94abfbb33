import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { chooseTool, clickCell, makeScene } from "../support/canvas.js";
import { addEffect, detach, enter, openSheet, slowClick, withActor } from "../support/sheets.js";
import { openTable, type Table } from "../support/table.js";
import { closeWindows, notifications, openTab } from "../support/ui.js";

let table: Table, gm, player;
beforeAll(async () => {
  table = await openTable({ version: 14, lag: 60 });
  ({ gm, player } = table);
});
afterAll(() => table.close());

beforeEach(async () => {
  for (const page of table.pages) await closeWindows(page);
  const items = [{ name: "Bow", type: "weapon", system: { range: 150, damage: "1d8" } }];
  await makeScene(gm, { columns: 16, tokens: [{ name: "Pip", at: [12, 1], player: true, actor: { items } }] }, [
    player,
  ]);
});

const field = (within, name) => within.getByRole("spinbutton", { name, exact: true });
const hitPoints = () =>
  expect.poll(() => withActor(gm, "Pip", ({ system: { hitPoints } }) => [hitPoints.value, hitPoints.max]));
const stored = (path) =>
  expect.poll(() => withActor(gm, "Pip", (actor, path) => foundry.utils.getProperty(actor._source, path), path));
const change = (changes) => withActor(gm, "Pip", (actor, changes) => actor.update(changes), changes);
/** Waits for the redraw that shows a stored value. */
const drawn = (input) => expect.poll(() => input.getAttribute("value"));

async function openBow() {
  await (await openSheet(player, "Pip")).getByRole("button", { name: "Edit Bow" }).click();
  return player.locator(".ff-item-sheet");
}

describe("typing in a sheet", () => {
  test("Tab leaves the next field selected through the redraw", async () => {
    const sheet = await openSheet(player, "Pip");
    await enter(field(sheet, "Hit points"), "7");
    await drawn(field(sheet, "Hit points")).toBe("7");
    await player.keyboard.type("24");
    await player.keyboard.press("Tab");
    await hitPoints().toEqual([7, 24]);
  });

  test.each([24, 18])("%i hit points, Tab, and a maximum of 24 are both kept", async (value) => {
    await field(await openSheet(player, "Pip"), "Hit points").selectText();
    for (const key of [...String(value), "Tab", "2", "4", "Tab"]) await player.keyboard.press(key);
    await hitPoints().toEqual([value, 24]);
  });

  test.each(["Tab", "Enter"])("half a number outlives another user's change, and %s saves it once", async (key) => {
    await change({ "system.hitPoints": { value: 50, max: 50 } });
    const sheet = await openSheet(player, "Pip");
    await field(sheet, "Hit points").selectText();
    await player.keyboard.type("-1");
    await change({ "system.abilities.wisdom": 11 });
    await drawn(field(sheet, "Wisdom")).toBe("11");
    await player.keyboard.type("2");
    await change({ "system.abilities.wisdom": 12 });
    await drawn(field(sheet, "Wisdom")).toBe("12");
    await player.keyboard.press(key);
    await enter(field(sheet, "Strength"), "14");
    await stored("system.abilities").toMatchObject({ strength: 14, wisdom: 12 });
    await hitPoints().toEqual([38, 50]);
  });

  test("the first click after typing counts, and saves nothing stale", async () => {
    const sheet = await openSheet(player, "Pip");
    await field(sheet, "Strength").fill("14");
    await slowClick(sheet.getByRole("button", { name: "Equip Bow" }), async () => {
      await expect.poll(() => withActor(player, "Pip", ({ system }) => system.abilities.strength)).toBe(14);
    });
    await stored("items.0.system.equipped").toBe(false);
  });

  test("a list that is opened just after typing stays open", async () => {
    const sheet = await openSheet(player, "Pip");
    await field(sheet, "Strength").fill("14");
    await sheet.getByLabel("Size").click();
    await stored("system.abilities.strength").toBe(14);
    await player.evaluate(() => game.socket.countChanges());
    expect(await sheet.locator("select:open").count()).toBe(1);
    await player.keyboard.press("ArrowDown");
    await player.keyboard.press("Enter");
    await stored("system.size").toBe("large");
  });

  test("hit points add and subtract, and stay within the maximum", async () => {
    const sheet = await openSheet(player, "Pip");
    for (const [typed, value] of [
      ["-5", 5],
      ["-2", 3],
      ["+5", 8],
      ["+5", 10],
      ["+1", 10],
      ["99", 10],
      ["-99", 0],
      ["9", 9],
    ]) {
      await field(sheet, "Hit points").fill(String(typed));
      await player.keyboard.press("Enter");
      await expect.poll(() => field(sheet, "Hit points").inputValue()).toBe(String(value));
      await hitPoints().toEqual([value, 10]);
    }
    await enter(sheet.locator('[name="system.hitPoints.max"]'), "6");
    await hitPoints().toEqual([6, 6]);
    await addEffect(gm, "Pip", "system.hitPoints.max", "add", "5");
    await sheet.getByText("maximum hit points now 11").waitFor();
    await enter(field(sheet, "Hit points"), "+20");
    await hitPoints().toEqual([11, 11]);
  });

  test("the arrows step a number", async () => {
    await field(await openSheet(player, "Pip"), "Strength").focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]) await player.keyboard.press(key);
    await enter(field(player, "Wisdom"), "8");
    await stored("system.abilities").toMatchObject({ strength: 12, wisdom: 8 });
  });

  test("a range is read as it is meant", async () => {
    const range = field(await openBow(), "Range");
    for (const [typed, feet] of [
      ["7,5", 7.5],
      ["1/2", 0.5],
      ["60 ft", 60],
      ["", null],
    ]) {
      await enter(range, String(typed));
      await stored("items.0.system.range").toBe(feet);
      await drawn(range).toBe(String(feet ?? ""));
    }
  });

  test("nonsense in a range or a formula is refused, and the old value stays", async () => {
    const sheet = await openBow();
    const cases = [
      ["Range", ["far", "20/60"], "150", "Range must be a number from 0 to 10000."],
      ["Dice", ["1d0", "0d6", "1d6/0"], "1d8", "Dice must be a dice formula, such as 1d8 + @strength."],
    ] as const;
    for (const [label, texts, kept, message] of cases) {
      const input = sheet.getByLabel(label, { exact: true });
      for (const text of texts) {
        await enter(input, text);
        expect(await input.inputValue()).toBe(kept);
      }
      expect((await notifications(player)).filter((each) => each === message)).toHaveLength(texts.length);
    }
    await enter(sheet.getByLabel("Dice", { exact: true }), "10d10/2");
    await stored("items.0.system").toMatchObject({ range: 150, consequences: [{ dice: "10d10/2" }] });
  });

  test("notes are saved, and no number with them", async () => {
    await change({ "system.speeds.walk": 32.5 });
    const sheet = await openSheet(player, "Pip");
    await sheet.locator('[name="system.speeds.walk"]').evaluate((input) => (input.value = "5"));
    await sheet.locator("prose-mirror").evaluate((editor) => {
      editor.value = "<p>Owes 5 gold.</p>";
      editor.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await stored("system").toMatchObject({ notes: "<p>Owes 5 gold.</p>", speeds: { walk: 32.5 } });
  });
});

async function openImporter() {
  await (await openTab(gm, "actors")).locator(".ff-import-button").click();
  return gm.locator(".ff-importer");
}

async function openPalette() {
  await chooseTool(gm, "fleetfootTerrain", "paint");
  return gm.locator("#fleetfoot-terrain-palette");
}

test.each([
  ["an actor's sheet", () => openSheet(player, "Pip")],
  ["an item's sheet", openBow],
  ["the importer", openImporter],
  ["the palette", openPalette],
])("a double click on the title minimises %s, and another brings it back", async (_, open) => {
  const window = await open();
  const { height } = await window.boundingBox();
  await window.locator(".window-title").dblclick();
  expect((await window.boundingBox()).height).toBeLessThan(50);
  expect(await window.locator(".window-content").isVisible()).toBe(false);
  await window.locator(".window-title").dblclick();
  expect((await window.boundingBox()).height).toBe(height);
});

describe("in a detached window", () => {
  test("a sheet refuses nonsense, keeps the selection and the first click", async () => {
    const popup = await detach(await openSheet(player, "Pip"));
    await enter(field(popup, "Strength"), "far");
    await expect.poll(() => notifications(player)).toEqual(["Strength must be a whole number from 0 to 100."]);
    await enter(field(popup, "Hit points"), "-3");
    await drawn(field(popup, "Hit points")).toBe("7");
    await popup.keyboard.type("24");
    await slowClick(popup.getByRole("button", { name: "Equip Bow" }), () => hitPoints().toEqual([7, 24]));
    await stored("items.0.system.equipped").toBe(false);
    await drawn(popup.locator('[name="system.hitPoints.max"]')).toBe("24");
  });

  test("a sheet stays open while its creature aims, since it covers nothing", async () => {
    const popup = await detach(await openSheet(player, "Pip"));
    await player.evaluate(() => void game.system.api.teleport(canvas.scene.tokens.getName("Pip")));
    await player.locator(".ff-aim").waitFor();
    expect(await popup.locator(".minimized, .minimizing").count()).toBe(0);
    await player.locator(".ff-aim .cancel").click();
  });

  test("the palette takes presets, values, keys and Ctrl+Z", async () => {
    const popup = await detach(await openPalette());
    const heights = () =>
      expect.poll(() =>
        gm.evaluate(() => canvas.scene.regions.map(({ behaviors }) => behaviors.contents[0].system.height)),
      );
    await popup.getByRole("radio", { name: "Pit" }).check();
    await popup.getByLabel("Depth of the pit").fill("20");
    await clickCell(gm, [3, 2]);
    await heights().toEqual([-20]);
    await popup.locator(".key-pad").press("Enter");
    await heights().toEqual([-20, -20]);
    await popup.keyboard.press("Control+z");
    await heights().toEqual([-20]);
  });

  test("the importer makes an NPC of a pasted stat block", async () => {
    const popup = await detach(await openImporter());
    const takesFiles = await popup.locator(".preview").evaluate((preview) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([""], "moth.txt"));
      return !preview.dispatchEvent(new DragEvent("dragover", { bubbles: true, cancelable: true, dataTransfer }));
    });
    expect(takesFiles).toBe(true);
    await popup
      .locator("textarea")
      .fill(
        "Moth\nTiny beast, unaligned\nArmor Class 12\nHit Points 2 (1d4)\nSpeed 5 ft., fly 30 ft.\nSTR DEX CON INT WIS CHA\n2 (-4) 15 (+2) 10 (+0) 1 (-5) 8 (-1) 2 (-4)",
      );
    await popup.locator("input[name=creature]").waitFor({ state: "attached" });
    await popup.locator("[type=submit]").click({ noWaitAfter: true });
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Moth")?.system.speeds.fly)).toBe(30);
  });
});

test("on 14 a token is as tall as it is wide", async () => {
  const depths = () =>
    expect.poll(() =>
      withActor(gm, "Pip", (actor) => [actor.prototypeToken.depth, actor.getActiveTokens()[0].document._source.depth]),
    );
  await change({ "system.size": "huge" });
  await depths().toEqual([3, 3]);
  await addEffect(gm, "Pip", "system.size", "override", "small");
  await depths().toEqual([3, 1]);
  const made = await gm.evaluate(async () => {
    const creatures = await game.packs.get("fleetfoot.creatures").getDocuments();
    const { id } = creatures.find(({ system }) => system.size === "large");
    return (await game.actors.importFromCompendium(game.packs.get("fleetfoot.creatures"), id)).prototypeToken.depth;
  });
  expect(made).toBe(2);
});
