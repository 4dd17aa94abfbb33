import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { dragToken, makeScene } from "../support/canvas.js";
import { addEffect, enter, openSheet, withActor } from "../support/sheets.js";
import { openTable, type Table } from "../support/table.js";
import { axeViolations, clearNotifications, closeWindows, notifications, openTab, screenshots } from "../support/ui.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const weapon = (name, rankModifier, equipped) => ({ name, type: "weapon", system: { rankModifier, equipped } });

let table: Table;
const lanes = (sheet) =>
  sheet
    .locator("[data-lane]")
    .evaluateAll((all) =>
      all.map((lane) => [".lane-title", ".ff-rank"].map((part) => lane.querySelector(part).innerText).join(": ")),
    );
const speeds = async (sheet) => (await sheet.locator(".speed").allInnerTexts()).map((text) => text.trim());
const turnTo = (sheet, name) => sheet.locator(".ff-tabs").getByRole("button", { name }).click();
const tokenShape = (page, name) =>
  page.evaluate((name) => {
    const { width, height, texture } = canvas.scene.tokens.getName(name)._source;
    return [width, height, texture.scaleX];
  }, name);

beforeAll(async () => {
  table = await openTable();
});
beforeEach(async () => {
  for (const page of table.pages) await closeWindows(page);
  await table.gm.evaluate(async () => {
    await game.settings.set("fleetfoot", "movementRules", "psr");
    await Combat.deleteDocuments(game.combats.map(({ id }) => id));
  });
  const items = [
    weapon("Short Sword", 0, true),
    weapon("Great Axe", 2, false),
    { name: "Magic Missile", type: "spell", system: { rankModifier: 1 } },
    { name: MARKUP, type: "action" },
  ];
  const tokens = [
    {
      name: "Pip",
      at: [1, 1],
      player: true,
      system: { size: "small", abilities: { dexterity: 18 } },
      actor: { items },
    },
    { name: "Otter", at: [1, 3], player: true, system: { speeds: { walk: 30, swim: 40 } } },
    { name: "Goblin", at: [4, 4] },
    { name: "Boss", at: [8, 1], actor: { ownership: { default: 1 } } },
    { name: "Guide", at: [8, 3], actor: { ownership: { default: 2 } } },
  ] as const;
  await makeScene(table.gm, { tokens: [...tokens] }, [table.player]);
});
afterAll(() => table.close());

describe("the rank strip", () => {
  test("shows the halfling of the rules, with the working on hover", async () => {
    const sheet = await openSheet(table.player, "Pip");
    expect(await lanes(sheet)).toEqual([
      "Personal: 3 Very Fast",
      "Weapon Short Sword: 3 Very Fast",
      "Casting Magic Missile: 4 Fast",
      `Action ${MARKUP}: 3 Very Fast`,
    ]);
    await sheet.locator("[data-lane=personal] .ff-rank").hover();
    await expect.poll(() => table.player.locator("#tooltip").textContent()).toBe("5 base, −1 small, −1 Dexterity");
  });

  test("follows equipping and typing, by keyboard, and names a weapon's own Dexterity term", async () => {
    const sheet = await openSheet(table.player, "Pip");
    await sheet.getByRole("button", { name: "Equip Great Axe" }).press("Enter");
    await expect.poll(() => lanes(sheet)).toContain("Weapon Great Axe: 5 Average");
    await expect.poll(() => table.player.evaluate(() => document.activeElement.ariaLabel)).toBe("Equip Great Axe");

    await enter(sheet.getByRole("spinbutton", { name: "Dexterity", exact: true }), "20");
    await expect.poll(() => lanes(sheet)).toContain("Weapon Great Axe: 3 Very Fast");
    expect(await sheet.locator("[data-lane=weapon] .ff-rank").last().getAttribute("data-tooltip-text")).toBe(
      "5 base, −1 small, −2 Dexterity, +2 weapon, −1 Dexterity (handling)",
    );
  });

  test("follows an effect", async () => {
    const sheet = await openSheet(table.player, "Otter");
    await addEffect(table.gm, "Otter", "system.rankModifier", "add", "2");
    await expect.poll(() => lanes(sheet)).toContain("Personal: 7 Slow");
  });
});

describe("speeds", () => {
  test("an effect reaches every speed and creates none, and a dropped feature adds one", async () => {
    const { gm, player } = table;
    await closeWindows(player);
    const directory = await openTab(player, "items");
    const sheet = await openSheet(player, "Otter");
    await addEffect(gm, "Otter", "system.speedBonus", "add", "10");
    await expect.poll(() => speeds(sheet)).toEqual(["Walk 40 ft", "Swim 50 ft"]);

    const wings = { name: "Wings", type: "feature", system: { speeds: { fly: 20 } }, ownership: { default: 2 } };
    await gm.evaluate((data) => Item.create(data).then(() => null), wings);
    await directory.getByText("Wings").dragTo(sheet.locator(".ff-strip"));
    await expect.poll(() => speeds(sheet)).toEqual(["Walk 40 ft", "Swim 50 ft", "Fly 30 ft"]);

    await addEffect(gm, "Otter", "system.speedFactor", "multiply", "0.5");
    await expect.poll(() => speeds(sheet)).toEqual(["Walk 20 ft", "Swim 25 ft", "Fly 15 ft"]);
  });

  test("an effect on one speed or trait reaches what a feature gives", async () => {
    const { gm } = table;
    const system = { speeds: { swim: 20 }, traits: { hover: true, flightCeiling: 10 } };
    await withActor(
      gm,
      "Goblin",
      (parent, system) => Item.create({ name: "Fins", type: "feature", system }, { parent }),
      system,
    );
    await addEffect(gm, "Goblin", "system.speeds.swim", "add", "10");
    await addEffect(gm, "Goblin", "system.traits.flightCeiling", "multiply", "2");
    await addEffect(gm, "Goblin", "system.traits.hover", "override", "false");
    const sheet = await openSheet(gm, "Goblin");
    expect(await speeds(sheet)).toEqual(["Walk 30 ft", "Swim 30 ft"]);
    expect(await sheet.locator(".ff-movement .ff-chip").allInnerTexts()).toEqual([expect.stringMatching(/ 20 ft$/)]);
    await turnTo(sheet, "Details");
    expect(await sheet.getByLabel("Swim", { exact: true }).inputValue()).toBe("0");
  });

  test("an effect that goes past a limit stops at it", async () => {
    await addEffect(table.gm, "Boss", "system.speeds.walk", "add", "-40");
    await addEffect(table.gm, "Boss", "system.abilities.strength", "multiply", "0.33");
    const result = await withActor(table.gm, "Boss", ({ system }) => [system.speeds.walk, system.abilities.strength]);
    expect(result).toEqual([0, 3]);
  });

  test("saving the sheet does not bake an effect in", async () => {
    await addEffect(table.gm, "Otter", "system.speedBonus", "add", "10");
    await enter(
      (await openSheet(table.player, "Otter")).getByRole("spinbutton", { name: "Wisdom", exact: true }),
      "12",
    );
    const stored = () =>
      withActor(table.gm, "Otter", ({ _source: { system } }) => [system.abilities.wisdom, system.speedBonus]);
    await expect.poll(stored).toEqual([12, 0]);
  });

  test("armor counts, and its effects work, only while it is worn", async () => {
    await withActor(table.gm, "Goblin", async (actor) => {
      const system = { armorBonus: 6, speedBonus: -5, checkPenalty: -2 };
      await Item.create(
        { name: "Mail", type: "armor", system, effects: [{ name: "Heavy", statuses: ["slow"] }] },
        { parent: actor },
      );
    });
    const sheet = await openSheet(table.gm, "Goblin");
    const shown = () =>
      sheet.locator(".armor-class, .speed strong, [data-check=athletics] strong, .status").allInnerTexts();
    expect(await shown()).toEqual(["Slow", "16", "25 ft", "−2"]);
    await sheet.getByRole("button", { name: "Equip Mail" }).click();
    await expect.poll(shown).toEqual(["10", "30 ft", "+0"]);
  });
});

test("size sets the token's size, whether typed or from an effect", async () => {
  const { gm, player } = table;
  expect(await tokenShape(gm, "Pip")).toEqual([1, 1, 0.8]);
  await (await openSheet(gm, "Goblin")).getByLabel("Size").selectOption("Huge");
  await expect.poll(() => tokenShape(player, "Goblin")).toEqual([3, 3, 1]);

  await addEffect(player, "Pip", "system.size", "override", "large");
  await expect.poll(() => tokenShape(gm, "Pip")).toEqual([2, 2, 1]);
  await withActor(player, "Pip", (actor) => actor.effects.getName("Changes system.size").delete());
  await expect.poll(() => tokenShape(gm, "Pip")).toEqual([1, 1, 0.8]);
});

test("a token follows an item that makes its wearer Large, and an effect that no longer does", async () => {
  const { gm, player } = table;
  const changes = [{ key: "system.size", mode: 5, value: "large" }];
  const belt = { name: "Belt", type: "armor", effects: [{ name: "Growth", changes }] };
  await withActor(player, "Otter", (parent, belt) => Item.create(belt, { parent }), belt);
  await expect.poll(() => tokenShape(gm, "Otter")).toEqual([2, 2, 1]);
  const equip = (await openSheet(player, "Otter")).getByRole("button", { name: "Equip Belt" });
  await equip.click();
  await expect.poll(() => tokenShape(gm, "Otter")).toEqual([1, 1, 1]);
  await equip.click();
  await expect.poll(() => tokenShape(gm, "Otter")).toEqual([2, 2, 1]);
  await withActor(player, "Otter", ({ items }) =>
    items
      .getName("Belt")
      .effects.contents[0].update({ [game.release.generation < 14 ? "changes" : "system.changes"]: [] }),
  );
  await expect.poll(() => tokenShape(gm, "Otter")).toEqual([1, 1, 1]);
});

test("with many weapons, in a fight, the strip leaves room for the items", async () => {
  const { gm } = table;
  const items = Array.from({ length: 9 }, (_, index) => ({
    ...weapon(`Blade ${index}`, index % 4, true),
    sort: index,
  }));
  await makeScene(gm, { tokens: [{ name: "Armory", at: [1, 1], player: true, actor: { items } }], combat: true });
  const sheet = await openSheet(gm, "Armory");
  expect(await sheet.locator("[data-lane=weapon]").count()).toBe(2);
  expect(await sheet.locator("[data-lane=weapon] .dot").count()).toBe(3);
  const [page, fourth] = await Promise.all(
    [sheet.locator(".ff-page[data-tab=items]"), sheet.locator("[data-item-id]").nth(3)].map((one) => one.boundingBox()),
  );
  expect(fourth.y + fourth.height).toBeLessThanOrEqual(page.y + page.height);
  await screenshots(gm, "many-weapons");
});

describe("nonsense", () => {
  test.each([
    ["Strength", "-3", "Strength must be a whole number from 0 to 100."],
    ["Strength", "12.5", "Strength must be a whole number from 0 to 100."],
    ["Strength", "+2", "Strength must be a whole number from 0 to 100."],
    ["Strength", "1/2", "Strength must be a whole number from 0 to 100."],
    ["Hit points", "", "Hit points must be a whole number from 0 to 1000000."],
  ])("typed into %s (%j) is refused by name", async (name, text, message) => {
    await clearNotifications(table.player);
    const field = (await openSheet(table.player, "Pip")).getByRole("spinbutton", { name, exact: true });
    await enter(field, text);
    await expect.poll(() => notifications(table.player)).toContain(message);
    expect(await field.inputValue()).toBe("10");
  });

  test.each([
    ["system.sped", "10"],
    ["system.speedBonus", "fast"],
    ["system.size", "big"],
  ])("in an effect on %s is refused by name", async (key, value) => {
    await clearNotifications(table.gm);
    expect(await addEffect(table.gm, "Pip", key, "override", value)).toBe(false);
    await expect.poll(async () => (await notifications(table.gm)).join()).toContain(key);
  });

  test.each([
    ["speeds.swim", "Did you mean system.speeds.swim?"],
    ["data.speedBonus", "Did you mean system.speedBonus?"],
    ["System.armorclass", "Did you mean system.armorClass?"],
    ["attributes.ac", "actors have no such field."],
  ])("in an effect's key, as %s, is refused with advice", async (key, advice) => {
    expect(await addEffect(table.gm, "Pip", key, "add", "5")).toBe(false);
    await expect.poll(async () => (await notifications(table.gm)).join()).toContain(advice);
    expect(await addEffect(table.gm, "Pip", "flags.world.blessed", "override", "1")).toBe(true);
  });

  test("in an update is refused by name, not clamped", async () => {
    const message = await withActor(table.gm, "Pip", (actor) => {
      try {
        actor.clone().updateSource({ "system.speeds.walk": -5 });
      } catch (error) {
        return error.message;
      }
    });
    expect(message).toMatch(/walk.*must be a number from 0 to 10000/s);
  });
});

test("an item is made, given attacks and a formula on its own sheet", async () => {
  const { player } = table;
  const sheet = await openSheet(player, "Pip");
  await sheet.getByRole("button", { name: "Add an action" }).click();
  const itemSheet = player.locator(".ff-item-sheet");
  await itemSheet.getByRole("button", { name: "Add a line" }).click();
  await enter(itemSheet.getByLabel("Dice", { exact: true }), "1d6 + @luck");
  await expect.poll(() => notifications(player)).toContain("Dice must be a dice formula, such as 1d8 + @strength.");
  await enter(itemSheet.getByLabel("Short Sword"), "2");
  await expect.poll(() => sheet.locator(".ff-list small").allInnerTexts()).toContain("Short Sword, Short Sword");
  expect(await axeViolations(player, ".ff-item-sheet .window-content")).toEqual([]);
});

test("a limited sheet shows no numbers, and an observer can read every tab but change nothing", async () => {
  expect(await (await openSheet(table.player, "Boss")).locator(".window-content").innerText()).not.toMatch(/\d/);
  const sheet = await openSheet(table.player, "Guide");
  await turnTo(sheet, "Details");
  await sheet.getByLabel("Walk").waitFor();
  expect(await sheet.getByLabel("Walk").isDisabled()).toBe(true);
});

test("every tab passes axe in both themes", async () => {
  await addEffect(table.gm, "Pip", "system.abilities.strength", "add", "2");
  const sheet = await openSheet(table.player, "Pip");
  for (const tab of ["Actions and gear", "Details", "Effects", "Notes"]) {
    await turnTo(sheet, tab);
    expect(await axeViolations(table.player, ".ff-actor-sheet .window-content")).toEqual([]);
  }
});

test("an actor or item of a module's type is left alone", async () => {
  const { gm } = table;
  const result = await gm.evaluate(async () => {
    const cart = await Actor.create({ name: "Cart", type: "wagons.cart", system: { size: "huge" } });
    await cart.update({ "system.hitPoints.value": 0 });
    const refusal = await game.system.api.rollCheck(cart, "strength").catch((error) => error.name);
    return [cart.prototypeToken.width, cart.effects.size, refusal];
  });
  expect(result).toEqual([1, 0, "InputError"]);
  await withActor(gm, "Goblin", (actor) => Item.create({ name: "Wheel", type: "wagons.part" }, { parent: actor }));
  const others = (await openSheet(gm, "Goblin")).getByRole("list", { name: "Other" });
  expect(await others.innerText()).toContain("Wheel");
});

test("distances are shown and typed in metres or paces, and stored in feet", async () => {
  const { gm } = table;
  await closeWindows(table.player);
  await makeScene(gm, { grid: { distance: 1.5, units: "m" }, tokens: [{ name: "Scout", at: [1, 1] }] });
  const sheet = await openSheet(gm, "Scout");
  expect(await speeds(sheet)).toEqual(["Walk 9 m"]);
  await turnTo(sheet, "Details");
  await enter(sheet.getByLabel("Fly", { exact: true }), "12");
  await expect
    .poll(() => withActor(gm, "Scout", (actor) => game.system.api.speedsOf(actor)))
    .toEqual({ walk: 30, fly: 40 });

  await gm.evaluate(() => game.settings.set("fleetfoot", "movementRules", "open4e"));
  await expect.poll(() => speeds(sheet)).toEqual(["Walk 6 paces", "Fly 8 paces"]);
});

test("in a fight, an open sheet follows the movement and the actions left", async () => {
  const { gm, player } = table;
  await closeWindows(gm);
  await gm.evaluate(() => game.settings.set("fleetfoot", "movementRules", "open4e"));
  await makeScene(gm, { tokens: [{ name: "Runner", at: [1, 1], player: true }], combat: true }, [player]);
  const sheet = await openSheet(gm, "Runner");
  const facts = () => sheet.locator(".facts .ff-chip").allTextContents();
  const left = (paces, standard, move) => [
    `${paces} paces left`,
    `Standard: ${standard}`,
    `Move: ${move}`,
    "Minor: 1",
    "Immediate: 1",
  ];
  await expect.poll(facts).toEqual(left(6, 1, 1));
  await dragToken(player, "Runner", [3, 1]);
  await expect.poll(facts).toEqual(left(4, 1, 0));
  await sheet.getByRole("button", { name: "Double move" }).click();
  await expect.poll(facts).toEqual(expect.arrayContaining(["10 paces left", "Standard: 0"]));
});
