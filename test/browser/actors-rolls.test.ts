import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { makeScene, selectTokens, settle, targetToken } from "../support/canvas.js";
import {
  clearChat,
  enter,
  hitPointsOf,
  openSheet,
  pressOnCard,
  setStatus,
  statusesOf,
  withActor,
} from "../support/sheets.js";
import { caughtUp, fixDice, openTable, type Table } from "../support/table.js";
import { axeViolations, chatTexts, closeWindows, declineToAim, dialog, notifications, openTab } from "../support/ui.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const ITEMS = [
  { name: "Sword", type: "weapon", system: { attack: { ability: "strength", bonus: 2 }, damage: "1d8 + @strength" } },
  { name: "Bow", type: "weapon", system: { range: 80, damage: "1d6" } },
  { name: "Mail", type: "armor", system: { checkPenalty: -2 } },
  { name: "Mend", type: "spell", system: { healing: "1d8" } },
  {
    name: "Frost",
    type: "spell",
    system: {
      resolution: "save",
      save: { difficulty: 13, half: true },
      damage: "2d6",
      status: { id: "slow", rounds: 2 },
    },
  },
];
const FANG = { name: MARKUP, type: "weapon", system: { attack: { bonus: 7 }, damage: "1d4 + 1" } };
const FOE = { system: { armorClass: 15, saves: { dexterity: 4 } }, actor: { items: [FANG] } };

let table: Table;
let sceneId: string;
const lastCard = async (page) => (await chatTexts(page)).at(-1);
const target = (page, ...names) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);
const useFromSheet = async (page, name, item, modifiers = []) =>
  (await openSheet(page, name)).locator(".lead", { hasText: item }).click({ modifiers });

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.applyResults": "click", "fleetfoot.range": "off" } });
  const tokens = [
    { name: "Pip", at: [1, 1], player: true, system: { abilities: { strength: 16 } }, actor: { items: ITEMS } },
    { name: "Orc", at: [2, 1], ...FOE },
    { name: "Imp", at: [3, 1], ...FOE },
    { name: "Lurker", at: [4, 1], ...FOE, token: { hidden: true } },
  ] as const;
  sceneId = await makeScene(table.gm, { tokens: [...tokens] }, [table.player]);
});
afterAll(() => table.close());

beforeEach(async () => {
  await table.gm.evaluate(async (id) => {
    for (const combat of game.combats.contents) await combat.delete();
    if (game.scenes.active.id !== id) await game.scenes.get(id).activate();
  }, sceneId);
  for (const page of table.pages) {
    await page.waitForFunction((id) => canvas.ready && canvas.scene.id === id, sceneId, { polling: 50 });
    await settle(page);
    await page.evaluate(() => void canvas.tokens.releaseAll());
    await target(page);
  }
  await clearChat(table.gm);
  await table.gm.evaluate(async () => {
    for (const { actor } of canvas.scene.tokens) {
      await game.system.api.changeHitPoints(actor, 10);
      if (actor.effects.size) await actor.deleteEmbeddedDocuments("ActiveEffect", [...actor.effects.keys()]);
    }
  });
  for (const page of table.pages) await caughtUp(page).then(() => closeWindows(page));
});

describe("an attack", () => {
  test("is rolled with no dialog, hides the enemy's armor class, and is applied and undone by the GM", async () => {
    const { gm, player } = table;
    await targetToken(player, "Orc");
    await fixDice(player, [20, 10], [8, 4]);
    await useFromSheet(player, "Pip", "Sword");
    await expect
      .poll(() => lastCard(player))
      .toBe("Sword 7 Damage 1d8 + 3, rolled 4 15 Orc 10 rolled, +3 Strength, +2 bonus Hit");
    await expect.poll(() => lastCard(gm)).toContain("against armor class 15 Hit Apply 7 damage");
    expect(await dialog(player).count()).toBe(0);

    await pressOnCard(gm, "Apply 7 damage");
    await expect.poll(() => hitPointsOf(player, "Orc")).toBe(3);
    await expect.poll(() => lastCard(player)).toContain("Orc: 7 damage");
    await pressOnCard(gm, "Undo");
    await expect.poll(() => hitPointsOf(player, "Orc")).toBe(10);
  });

  test.each([
    ["misses by one", "Sword", [], [], [9], "14 Orc 9 rolled, +3 Strength, +2 bonus Miss"],
    ["has advantage with Alt", "Sword", ["Alt"], [], [3, 12], "17 Orc 12 rolled (better of 3 and 12)"],
    ["has disadvantage with Ctrl", "Sword", ["ControlOrMeta"], [], [3, 12], "8 Orc 3 rolled (worse of 3 and 12)"],
    ["has advantage on the Prone in melee", "Sword", [], [["Orc", "prone"]], [3, 12], "better of"],
    ["has disadvantage while Prone", "Sword", [], [["Pip", "prone"]], [3, 12], "worse of"],
    ["cancels one edge with the other", "Sword", ["Alt"], [["Pip", "prone"]], [3], "8 Orc 3 rolled, +3"],
    ["gains 2 from granted advantage", "Sword", [], [["Orc", "grantsAdvantage"]], [8], "+2 Granting advantage Hit"],
    ["loses 2 while sprinting", "Sword", [], [["Pip", "sprinting"]], [11], "−2 Sprinting Miss"],
    [
      "hits a sprinter 2 sooner",
      "Sword",
      [],
      [["Orc", "sprinting"]],
      [8],
      "13 Orc 8 rolled, +3 Strength, +2 bonus Hit",
    ],
  ])("%s", async (_, item, keys, statuses, dice, expected) => {
    const { gm, player } = table;
    for (const [name, status] of statuses) await setStatus(gm, name, status);
    await caughtUp(player);
    await target(player, "Orc");
    await fixDice(player, ...dice.map((result) => [20, result]));
    await useFromSheet(player, "Pip", item, keys);
    await expect.poll(() => lastCard(player)).toContain(expected);
  });

  test("that is critical rolls its dice twice; 0 hit points defeat an NPC, and undo stands it up", async () => {
    const { gm, player } = table;
    await target(player, "Orc");
    await fixDice(player, [20, 20], [8, 4], [8, 6]);
    await useFromSheet(player, "Pip", "Sword");
    await pressOnCard(gm, "Apply 13 damage");
    await expect.poll(() => statusesOf(player, "Orc")).toEqual(["dead", "immobile", "incapacitated", "prone"]);
    await pressOnCard(gm, "Undo");
    await expect.poll(() => statusesOf(player, "Orc")).toEqual([]);
    expect(await hitPointsOf(player, "Orc")).toBe(10);
  });

  test("by an enemy shows a player only its totals, and the player applies it", async () => {
    const { gm, player } = table;
    await target(gm, "Pip");
    await fixDice(gm, [20, 5], [4, 2]);
    await useFromSheet(gm, "Orc", MARKUP);
    await expect
      .poll(() => lastCard(player))
      .toBe(`${MARKUP} 3 Damage 12 Pip against armor class 10 Hit Apply 3 damage`);
    await pressOnCard(player, "Apply 3 damage");
    await expect.poll(() => lastCard(gm)).toContain("Applied 3 damage Undo");
    expect(await hitPointsOf(gm, "Pip")).toBe(7);
  });

  test("is not applied to an enemy for a player who asks the GM's client in the name of their own actor", async () => {
    const { gm, player } = table;
    await target(player, "Orc");
    await fixDice(player, [20, 15]);
    await useFromSheet(player, "Pip", "Sword");
    await expect.poll(() => lastCard(player)).toContain("Hit");
    await player.evaluate(async () => {
      const [who, target] = ["Pip", "Orc"].map((name) => canvas.scene.tokens.getName(name).id);
      const commands = [{ type: "apply", card: game.messages.contents.at(-1).id, target }];
      const entry = { id: "mistaken", who, commands, history: canvas.scene.uuid, facts: [], effects: [], changes: [] };
      await game.user.setFlag("fleetfoot", "pending", { mistaken: JSON.stringify(entry) });
    });
    await expect
      .poll(() => notifications(player))
      .toContain("Pip: That was not carried out. That is not yours to control.");
    expect(await hitPointsOf(gm, "Orc")).toBe(10);
  });

  test("by a hidden token never reaches a player's chat", async () => {
    const { gm, player } = table;
    await target(gm, "Pip");
    await useFromSheet(gm, "Lurker", MARKUP);
    await expect.poll(() => lastCard(gm)).toContain("Pip");
    await caughtUp(player);
    expect(await player.evaluate(() => game.messages.map((message) => message.visible))).toEqual([false]);
  });

  test("with no target can be applied to the selected tokens", async () => {
    const { gm, player } = table;
    await target(player);
    await fixDice(player, [20, 15], [8, 1]);
    await useFromSheet(player, "Pip", "Sword");
    await declineToAim(player);
    await selectTokens(gm, "Orc", "Imp");
    await pressOnCard(gm, "Apply to selected tokens");
    await expect.poll(async () => [await hitPointsOf(gm, "Orc"), await hitPointsOf(gm, "Imp")]).toEqual([6, 6]);
  });
});

describe("the chat's setting", () => {
  const choose = (page, rollMode, messageMode) =>
    page.evaluate(
      ([old, current]) => game.settings.set("core", ...(game.release.generation < 14 ? old : current)).then(() => null),
      [
        ["rollMode", rollMode],
        ["messageMode", messageMode],
      ],
    );
  afterEach(() => Promise.all(table.pages.map((page) => choose(page, "publicroll", "public"))));

  test.each([
    { what: "a player's private roll", roller: "player", modes: ["gmroll", "gm"], playerSees: true },
    { what: "a player's blind roll", roller: "player", modes: ["blindroll", "blind"], playerSees: false },
    { what: "the GM's private roll", roller: "gm", modes: ["gmroll", "gm"], playerSees: false },
  ])("decides who reads $what", async ({ roller, modes: [rollMode, messageMode], playerSees }) => {
    const { gm, player, [roller]: page } = table;
    await choose(page, rollMode, messageMode);
    await target(page, "Orc");
    await useFromSheet(page, "Pip", "Sword");
    await expect.poll(() => lastCard(gm)).toMatch(/Sword.*Orc/);
    await expect.poll(async () => (await chatTexts(player)).length).toBe(1);
    expect(/Sword|Orc/.test(await lastCard(player))).toBe(playerSees);
    expect(await gm.evaluate(() => game.messages.contents[0].whisper)).toContain(await gm.evaluate(() => game.userId));
  });
});

test("a spell rolls every target's save, halves on a success, and hides a hidden target", async () => {
  const { gm, player } = table;
  await fixDice(gm, [6, 3], [6, 4], [20, 8], [20, 9], [20, 1]);
  await withActor(gm, "Pip", (actor) => {
    const targets = ["Orc", "Imp", "Lurker"].map((name) => canvas.scene.tokens.getName(name));
    return game.system.api.useItem(actor, "Frost", { targets }).then(() => null);
  });
  await expect
    .poll(() => lastCard(player))
    .toBe("Frost Dexterity save, difficulty 13, half on a save 7 Damage 2d6, rolled 3, 4 Orc Failed Imp Saved");
  await openTab(gm, "chat");
  expect(await axeViolations(gm, "#chat .ff-card")).toEqual([]);

  await pressOnCard(gm, "Apply to all");
  await expect
    .poll(() => Promise.all(["Orc", "Imp", "Lurker"].map((name) => hitPointsOf(gm, name))))
    .toEqual([3, 7, 3]);
  expect([await statusesOf(gm, "Orc"), await statusesOf(gm, "Imp")]).toEqual([["slow"], []]);
});

test("a character typed down to 0 cannot act, and healing leaves it only Prone", async () => {
  const { gm, player } = table;
  await enter((await openSheet(player, "Pip")).getByRole("spinbutton", { name: "Hit points", exact: true }), "0");
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["immobile", "incapacitated", "prone"]);
  await expect.poll(() => player.locator(".speed strong").innerText()).toBe("0 ft");
  await useFromSheet(player, "Pip", "Sword");
  await expect.poll(() => notifications(player)).toContain("Pip: It is Incapacitated and cannot act.");

  await target(gm, "Pip");
  await fixDice(gm, [8, 5]);
  await useFromSheet(gm, "Pip", "Mend");
  await pressOnCard(gm, "Apply 5 healing");
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["prone"]);
  expect(await hitPointsOf(player, "Pip")).toBe(5);
});

test("a card works by keyboard, and the focus stays on its row", async () => {
  const { gm } = table;
  await target(gm, "Orc");
  await fixDice(gm, [20, 15], [8, 1]);
  await useFromSheet(gm, "Pip", "Sword");
  await (await openTab(gm, "chat")).getByRole("button", { name: "Apply 4 damage" }).press("Enter");
  const focused = () => gm.evaluate(() => document.activeElement.textContent);
  await expect.poll(focused).toBe("Undo");
  await gm.keyboard.press("Enter");
  await expect.poll(focused).toBe("Apply 4 damage");
  await expect.poll(() => hitPointsOf(gm, "Orc")).toBe(10);
});

test("a skill takes the armor penalty, doubled in a sprint, and the edge chosen by keyboard", async () => {
  const { player } = table;
  await setStatus(player, "Pip", "sprinting");
  const sheet = await openSheet(player, "Pip");
  await sheet.getByRole("button", { name: "Advantage", exact: true }).press("Enter");
  await fixDice(player, [20, 4], [20, 11], [20, 6]);
  await sheet.getByRole("button", { name: "Athletics" }).press("Enter");
  await expect
    .poll(() => lastCard(player))
    .toBe("Athletics 10 Pip 11 rolled (better of 4 and 11), +3 Strength, −4 armor");
  await sheet.getByRole("button", { name: "Strength check" }).press("Enter");
  await expect.poll(() => lastCard(player)).toBe("Strength check 9 Pip 6 rolled, +3 Strength");
});

test("an item or a check dragged to the hotbar becomes a macro that rolls it", async () => {
  const { player } = table;
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  const sheet = await openSheet(player, "Pip");
  await withActor(player, "Pip", (actor) => void actor.sheet.setPosition({ top: 0, height: 600 }));
  await sheet.locator("li", { hasText: "Sword" }).dragTo(slot(1));
  await sheet.getByRole("button", { name: "Wisdom save" }).dragTo(slot(2));
  await expect.poll(() => player.evaluate(() => Object.keys(game.user.hotbar).length)).toBe(2);
  await closeWindows(player);
  await slot(1).click();
  await declineToAim(player);
  await expect.poll(() => lastCard(player)).toMatch(/^Sword/);
  await slot(2).click();
  await expect.poll(() => lastCard(player)).toMatch(/^Wisdom save/);
});

test("the API names the argument that is wrong", async () => {
  const messages = await withActor(table.gm, "Pip", (actor) => {
    const { useItem, rollCheck, changeHitPoints } = game.system.api;
    const calls = [
      useItem(undefined, "Sword"),
      useItem(actor, "Spoon"),
      rollCheck(actor, "luck"),
      rollCheck(actor, "wisdom", { edge: "yes" }),
      changeHitPoints(actor, NaN),
    ];
    return Promise.all(calls.map((call) => call.catch(({ name, message }) => `${name} ${message.split(" ")[0]}`)));
  });
  expect(messages).toEqual(["token", "item", "check", "edge", "amount"].map((field) => `InputError ${field}`));
  expect(await chatTexts(table.gm)).toEqual([]);
});

test("a status of two rounds covers two whole turns of its bearer", async () => {
  const { gm } = table;
  const tokens = [
    {
      name: "Pip",
      at: [1, 1],
      player: true,
      system: { size: "small" },
      actor: { items: [{ ...ITEMS[4], type: "action" }] },
    },
    { name: "Orc", at: [3, 1], system: { hitPoints: { value: 50, max: 50 } } },
  ] as const;
  await makeScene(gm, { tokens: [...tokens], combat: true });
  await target(gm, "Orc");
  await fixDice(gm, [6, 1], [6, 1], [20, 2]);
  await useFromSheet(gm, "Pip", "Frost");
  await pressOnCard(gm, "Apply 2 damage, Slow");
  await expect.poll(() => lastCard(gm)).toContain("Undo");
  for (const expected of [["slow"], []]) {
    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await expect.poll(() => statusesOf(gm, "Orc")).toEqual(expected);
  }
});

test("with no GM connected, a player still applies their own card", async () => {
  const { gm, player } = table;
  const wounded = {
    name: "Pip",
    at: [1, 1],
    player: true,
    system: { hitPoints: { value: 8 } },
    actor: { items: ITEMS },
  };
  await makeScene(gm, { tokens: [wounded] }, [player]);
  await table.leave(gm);
  await expect.poll(() => player.evaluate(() => game.users.activeGM?.name)).toBeUndefined();
  await target(player, "Pip");
  await fixDice(player, [8, 5]);
  await useFromSheet(player, "Pip", "Mend");
  await pressOnCard(player, "Apply 5 healing");
  expect(await hitPointsOf(player, "Pip")).toBe(10);
  await pressOnCard(player, "Undo");
  expect(await hitPointsOf(player, "Pip")).toBe(8);
});
