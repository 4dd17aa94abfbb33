import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { makeScene } from "../support/canvas.js";
import { addEffect, enter, openSheet, withActor } from "../support/sheets.js";
import { openTable, type Table } from "../support/table.js";
import { axeViolations, clearNotifications, closeWindows, notifications, screenshots } from "../support/ui.js";

const ITEMS = [
  {
    name: "Spear",
    type: "weapon",
    system: { damage: "1d6", damageType: "piercing", range: 20, longRange: 60, thrown: true, reach: 10 },
  },
  { name: "Bow", type: "weapon", system: { damage: "1d8", extraDamage: "1d4", extraDamageType: "fire" } },
  {
    name: "Blast",
    type: "spell",
    system: { resolution: "attack", attack: { defense: "reflex" }, range: 50, area: { shape: "sphere", size: 10 } },
  },
  { name: "Bolt", type: "spell", system: { area: { shape: "line", size: 60, width: 10 } } },
];

let table: Table, gm, player;
const useRules = (rules) => gm.evaluate((rules) => game.settings.set("fleetfoot", "movementRules", rules), rules);
const number = (within, name) => within.getByRole("spinbutton", { name, exact: true });
const stored = (path) =>
  expect.poll(() => withActor(gm, "Marrin", (actor, path) => foundry.utils.getProperty(actor._source, path), path));
const change = (changes) => withActor(player, "Marrin", (actor, changes) => actor.update(changes), changes);
const labelsIn = (sheet, name) =>
  expect.poll(async () =>
    (await sheet.getByRole("group", { name }).locator("label").allInnerTexts()).join(", ").replace(/ \(.*?\)/g, ""),
  );
const rows = (sheet) => sheet.locator("[data-tab=items] small").allInnerTexts();

async function openDetails() {
  const sheet = await openSheet(player, "Marrin");
  await sheet.locator(".ff-tabs").getByRole("button", { name: "Details" }).click();
  return sheet;
}

async function openItem(name) {
  await withActor(player, "Marrin", (actor, name) => void actor.items.getName(name).sheet.render(true), name);
  return player.locator(".ff-item-sheet");
}

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
  await player.setViewportSize({ width: 1366, height: 768 });
});
beforeEach(async () => {
  await closeWindows(player);
  await clearNotifications(player);
  await useRules("psr");
  await makeScene(gm, { tokens: [{ name: "Marrin", at: [1, 1], player: true, actor: { items: ITEMS } }] }, [player]);
});
afterAll(() => table.close());

describe("an item", () => {
  test("has a row that says its range, area, damage types and defense in the unit of play", async () => {
    expect(await rows(await openSheet(player, "Marrin"))).toEqual([
      "+0 to hit, 1d6 piercing damage, thrown 20/60 ft",
      "+0 to hit, 1d8 damage, 1d4 fire damage",
      "+0 against Reflex, sphere of 10 ft within 50 ft",
      "line of 60 ft, 10 ft wide",
    ]);
    await useRules("open4e");
    await expect
      .poll(async () => (await rows(await openSheet(player, "Marrin"))).join())
      .toMatch(/thrown 4\/12 paces.*sphere of 2 paces within 10 paces/);
  });

  test("shows each field only where it applies", async () => {
    const sheet = await openItem("Spear");
    await labelsIn(sheet, "Range and area").toBe("Area, Range, Long range, Reach, Thrown");
    await labelsIn(sheet, "Attack or save").toBe("Roll, Attack ability, Attack bonus, Against");
    expect(await axeViolations(player, ".ff-item-sheet .window-content")).toEqual([]);
    await screenshots(player, "weapon-sheet");

    await sheet.getByLabel("Area").selectOption("Line");
    await labelsIn(sheet, "Range and area").toBe("Area, Size, Width, Range, Spares allies");
    await sheet.getByLabel("Area").selectOption("Cone");
    await labelsIn(sheet, "Range and area").toBe("Area, Size, Range, Spares allies");
    await sheet.getByLabel("Roll").selectOption("No roll");
    await labelsIn(sheet, "Attack or save").toBe("Roll");
    await enter(number(sheet, "Size"), "30");
    await sheet.getByLabel("Type of damage", { exact: true }).selectOption("cold");
    await stored("items.0.system").toMatchObject({
      area: { shape: "cone", size: 30 },
      consequences: [{ damageType: "cold" }],
    });
  });

  test("takes a range, Tab and a long range, and refuses a long range that is shorter", async () => {
    const sheet = await openItem("Bow");
    await enter(number(sheet, "Range"), "80");
    await sheet.getByLabel("Thrown").waitFor();
    await player.keyboard.type("320");
    await player.keyboard.press("Tab");
    await stored("items.1.system").toMatchObject({ range: 80, longRange: 320, reach: null });
    await expect.poll(() => number(sheet, "Long range").getAttribute("value")).toBe("320");
    await enter(number(sheet, "Long range"), "60");
    await expect.poll(() => notifications(player)).toContain("Long range must be a number from 80 to 10000.");
    expect(await number(sheet, "Long range").inputValue()).toBe("320");
  });

  test("that is thrown lends its reach to its wielder, and one that is only ranged does not", async () => {
    const traits = async () => (await openSheet(player, "Marrin")).locator(".window-content").innerText();
    expect(await traits()).toMatch(/Reach 10 ft/i);
    await withActor(player, "Marrin", (actor) => actor.items.getName("Spear").update({ "system.thrown": false }));
    expect(await traits()).not.toMatch(/Reach 10 ft/i);
  });
});

describe("a creature", () => {
  test("has Fortitude, Reflex and Will under Open 4E, or when one is set", async () => {
    const all = "Base armor class, Fortitude, Reflex, Will, Rank modifier, Temper";
    const sheet = await openDetails();
    await labelsIn(sheet, "Combat").toBe("Base armor class, Rank modifier, Temper");
    await change({ "system.defenses.will": 15 });
    await labelsIn(sheet, "Combat").toBe(all);
    await change({ "system.defenses.will": 10, "system.resistances": "fire, cold 5", "system.immunities": "poison" });

    await useRules("open4e");
    await player.waitForFunction(() => game.settings.get("fleetfoot", "movementRules") === "open4e");
    await labelsIn(await openDetails(), "Combat").toBe(all);
    await enter(number(sheet, "Reflex"), "14");
    await expect.poll(() => sheet.locator(".defenses dd").allInnerTexts()).toEqual(["10", "14", "10"]);
    expect(await axeViolations(player, ".ff-actor-sheet .window-content")).toEqual([]);
    await screenshots(player, "defenses-details");
    await sheet.locator(".ff-tabs button").first().click();
    await screenshots(player, "defenses-items");
  });

  test("refuses a resistance that is no damage type, by name, and keeps the old list", async () => {
    const input = (await openDetails()).getByLabel("Resistances");
    await enter(input, "Fire, cold 5");
    await expect.poll(() => input.getAttribute("value")).toBe("Fire, cold 5");
    await enter(input, "fire, <b>frost</b>");
    await expect.poll(async () => String(await notifications(player))).toContain('"<b>frost</b>" is not a damage type');
    expect(await input.inputValue()).toBe("Fire, cold 5");
    await stored("system.resistances").toBe("Fire, cold 5");
  });

  test("gains resistances from effects, which need no comma", async () => {
    await change({ "system.resistances": "fire" });
    const accepted = [];
    for (const [list, value] of [
      ["resistances", "cold 5"],
      ["resistances", ", acid"],
      ["immunities", "poison"],
      ["immunities", "frost"],
    ])
      accepted.push(await addEffect(player, "Marrin", `system.${list}`, "add", value));
    expect(accepted).toEqual([true, true, true, false]);
    const sheet = await openSheet(player, "Marrin");
    expect(await sheet.locator(".protections li").allInnerTexts()).toEqual([
      "resists fire, 5 cold, acid",
      "immune to poison",
    ]);
    await stored("system.resistances").toBe("fire");
  });

  test("loses temporary hit points first, and does not heal them", async () => {
    const sheet = await openSheet(player, "Marrin");
    for (const [name, typed, value, temp] of [
      ["Temporary hit points", "7", 10, 7],
      ["Hit points", "-5", 10, 2],
      ["Hit points", "-5", 7, 0],
      ["Temporary hit points", "+4", 7, 4],
      ["Hit points", "+9", 10, 4],
      ["Hit points", "3", 3, 4],
    ]) {
      await enter(number(sheet, name), typed);
      await stored("system.hitPoints").toEqual({ value, temp, max: 10 });
      await expect.poll(() => number(sheet, "Temporary hit points").getAttribute("value")).toBe(String(temp));
    }
  });

  test("loses them first to its token's bar too", async () => {
    await change({ "system.hitPoints.temp": 3 });
    const updates = await withActor(player, "Marrin", (actor) => {
      const updates = { "system.hitPoints.value": 5 };
      const typed = { attribute: "hitPoints", value: -5, isDelta: true, isBar: true };
      Hooks.call("modifyTokenAttribute", typed, updates, actor);
      return updates;
    });
    expect(updates).toEqual({ "system.hitPoints.value": 8, "system.hitPoints.temp": 0 });
  });
});
