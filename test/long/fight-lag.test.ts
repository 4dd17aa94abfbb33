import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { dragToken, makeScene, placeOf, pressKeys, selectTokens, settle, targetToken } from "../support/canvas.js";
import { openPanel } from "../support/maneuvers.js";
import { call, expectAt, expectNotice, moveByMacro, terrain } from "../support/movement.js";
import { setForTest } from "../support/settings.js";
import { clearChat, hitPointsOf, openSheet, statusesOf } from "../support/sheets.js";
import { fighter, spell, weapon } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable, reload, type Table } from "../support/table.js";
import { choose, expectRow, press, rollLanding } from "../support/tracker.js";
import { answerDialog, chatTexts, closeWindows, dialog, openTab } from "../support/ui.js";

const LAG = 150;

let table: Table;
let gm: Page, player: Page;

// Personal ranks: Pip 3, Goblin 4, Bruna 5, Ogre 6.
const items = [weapon("Sword", 0, { damage: "5" }), spell("Fire Bolt", 3)];
const pip = fighter({ name: "Pip", at: [1, 1], owner: 1, size: "small", dexterity: 18, items });
const bruna = fighter({ name: "Bruna", at: [1, 7], owner: 1 });
const goblin = fighter({ name: "Goblin", at: [1, 2], size: "small", items: [weapon("Knife", 0)] });
const ogre = fighter({ name: "Ogre", at: [9, 5], size: "large" });

async function stage(plan = {}) {
  await makeScene(gm, { combat: true, tokens: [pip, goblin, bruna, ogre], ...plan }, [player]);
  await caughtUp(player);
}

async function untilQuiet() {
  for (const page of [player, gm, player]) await caughtUp(page).then(() => settle(page));
}

const control = (page: Page, name: string) =>
  page.locator("#combat .ff-controls").getByRole("button", { name, exact: true });

const attack = (page: Page) =>
  page.evaluate(() => {
    const [pip, goblin] = ["Pip", "Goblin"].map((name) => canvas.scene.tokens.getName(name));
    void game.system.api.useItem(pip, "Sword", { targets: [goblin] });
  });

const actionsLeft = async (page: Page) => (await call(page, "movementLeft", "Pip")).actions[0].count;

beforeAll(async () => {
  table = await openTable({ lag: LAG });
  ({ gm, player } = table);
});
beforeEach(async () => {
  await gm.evaluate(() => Combat.deleteDocuments([...game.combats.keys()]).then(() => null));
  await clearChat(gm);
  for (const page of table.pages) await Promise.all([openTab(page, "combat"), closeWindows(page)]);
  await fixDice(player, [20, 10]);
});
afterAll(() => table.close());

describe("with a slow connection", () => {
  test.each([0, 350, 550])("a move %i ms after an attack is charged, and the action stays spent", async (delay) => {
    await stage();
    await attack(player);
    await player.waitForTimeout(delay);
    await moveByMacro(player, "Pip", [5, 1]);
    await untilQuiet();
    for (const page of table.pages) {
      await expectAt(page, "Pip", [5, 1, 0], 20);
      expect([await actionsLeft(page), await hitPointsOf(page, "Goblin")]).toEqual([0, 4]);
    }
  });

  test("arrow keys just before and after a Dash are charged", async () => {
    await stage();
    await selectTokens(player, "Pip");
    for (const key of ["ArrowRight", "g", "ArrowRight"]) await player.keyboard.press(key);
    await untilQuiet();
    await expectAt(gm, "Pip", [3, 1, 0], 10);
    expect((await call(gm, "movementLeft", "Pip")).feet).toBe(50);
  });

  test.each([
    ["in combat, as far as its speed goes", true, [7, 1, 0], 30],
    ["outside combat", false, [9, 1, 0], 0],
  ])("eight quick arrow keys all move the token, %s", async (_where, combat, place, feet) => {
    await stage({ combat });
    await selectTokens(player, "Pip");
    for (let presses = 0; presses < 8; presses++) {
      await player.keyboard.press("ArrowRight");
      await player.waitForTimeout(100);
    }
    await untilQuiet();
    await expectAt(gm, "Pip", place, feet);
  });

  test("a token that a player and the GM move at once ends where one of them chose, and pays for that", async () => {
    await stage();
    await Promise.all([moveByMacro(player, "Pip", [4, 1]), moveByMacro(gm, "Pip", [1, 0])]);
    await untilQuiet();
    await untilQuiet();
    const place = await placeOf(gm, "Pip");
    expect(["4,1,0", "1,0,0"]).toContain(`${place}`);
    for (const page of table.pages) await expectAt(page, "Pip", place, place[0] === 4 ? 15 : 5);
  });

  test("a move is one write of its player's, and a player's Next is one of theirs and one of the GM's", async () => {
    await stage();
    await untilQuiet();
    const writesOfMove = await table.watchWrites();
    await dragToken(player, "Pip", [3, 1]);
    await untilQuiet();
    const [first, ...later] = await writesOfMove();
    expect(first).toEqual({ user: "player", action: "update", documentName: "Token" });
    expect(later.filter(({ user, documentName }) => user === "player" || documentName === "Token")).toEqual([]);

    const writesOfNext = await table.watchWrites();
    await press(player, "Next");
    await expectRow(table.pages, "4 Goblin");
    const writes = (await writesOfNext()).map(({ user, documentName }) => `${user} ${documentName}`);
    expect(writes.slice(0, 2)).toEqual(["player User", "gm Combat"]);
  });
});

describe("a double click", () => {
  test("on Next or Done ends one row", async () => {
    await stage({ tokens: [pip, bruna, ogre] });
    await expectRow(player, "3 Pip");
    await control(player, "Done").dblclick({ delay: 60 });
    await untilQuiet();
    await expectRow(table.pages, "5 Bruna");
    await control(gm, "Next").dblclick({ delay: 60 });
    await untilQuiet();
    await expectRow(table.pages, "6 Ogre");
  });

  test("on a weapon attacks once, and on Apply applies once", async () => {
    await setForTest(gm, "fleetfoot.applyResults", "click");
    await stage({ combat: false });
    await targetToken(player, "Goblin");
    await (await openSheet(player, "Pip")).locator(".lead", { hasText: "Sword" }).dblclick({ delay: 60 });
    await (await openTab(gm, "chat")).getByRole("button", { name: "Apply 5 damage" }).dblclick({ delay: 60 });
    await untilQuiet();
    expect([(await chatTexts(gm)).length, await hitPointsOf(player, "Goblin")]).toEqual([1, 4]);
  });

  test("on Drop prone does not stand up again", async () => {
    await stage();
    await (await openPanel(player, "Pip")).getByRole("button", { name: "Drop prone" }).dblclick({ delay: 60 });
    await untilQuiet();
    expect(await statusesOf(gm, "Pip")).toEqual(["prone"]);
  });
});

describe("a client that is lost", () => {
  test.each([1, 2])("after write %i of the GM's, while a hit is applied, leaves it applied once", async (writes) => {
    await stage();
    await untilQuiet();
    const cut = await table.cutAfter(gm, writes);
    await attack(player);
    await cut.happened();
    await reload(gm);
    await expect.poll(() => hitPointsOf(player, "Goblin")).toBe(4);
    await untilQuiet();
    expect([await hitPointsOf(gm, "Goblin"), (await chatTexts(gm)).length]).toEqual([4, 1]);
  });

  test("as its token steps off a cliff leaves it Prone and hurt", async () => {
    await stage({ regions: [terrain([0, 0, 2, 2], { height: 20 })], tokens: [{ ...pip, at: [1, 1, 20] }, ogre] });
    await fixDice(player, [6, 2], [6, 3]);
    const cut = await table.cutAfter(player, 1);
    await player.evaluate(() => void canvas.scene.tokens.getName("Pip").move({ x: 200, y: 100, action: "drop" }));
    await cut.happened();
    await reload(player);
    const state = async () => [
      await placeOf(player, "Pip"),
      await statusesOf(player, "Pip"),
      await hitPointsOf(player, "Pip"),
    ];
    await expect.poll(state).toEqual([[2, 1, 0], ["prone"], 4]);
  });
});

describe("undo", () => {
  test("a macro's move while an undo is being saved is charged", async () => {
    await stage();
    await moveByMacro(gm, "Pip", [3, 1]);
    await untilQuiet();
    await gm.evaluate(async (lag) => {
      const pip = canvas.scene.tokens.getName("Pip");
      const reverting = new Promise((resolve) => Hooks.once("preMoveToken", resolve));
      void game.system.api.undo(pip);
      await reverting.then(() => new Promise((resolve) => setTimeout(resolve, lag / 4)));
      await pip.move({ x: 500, y: 100 });
    }, LAG);
    await untilQuiet();
    for (const page of table.pages) await expectAt(page, "Pip", [5, 1, 0], 20);
  });

  test("of an attack is the GM's alone, and takes back its damage and its action but not the move before", async () => {
    await stage();
    await dragToken(player, "Pip", [2, 1]);
    await attack(player);
    await untilQuiet();
    await pressKeys(player, "Control+z");
    await expectNotice(player, "only the GM can undo it");
    await selectTokens(gm, "Pip");
    await pressKeys(gm, "Control+z");
    await untilQuiet();
    await expectAt(player, "Pip", [2, 1, 0], 5);
    expect([await actionsLeft(player), await hitPointsOf(player, "Goblin")]).toEqual([1, 9]);
    expect(await chatTexts(player)).toEqual(["Sword Undone"]);
  });

  test("by Ctrl+Z works after a reload and after Y, and Y works outside combat", async () => {
    await stage();
    for (const column of [2, 3, 4]) await dragToken(player, "Pip", [column, 1]);
    await reload(player);
    await selectTokens(player, "Pip");
    await pressKeys(player, "Control+z", "y", "Control+z");
    await expectAt(gm, "Pip", [1, 1, 0], 0);

    await gm.evaluate(() => game.combat.delete().then(() => null));
    await caughtUp(player);
    await dragToken(player, "Pip", [6, 1]);
    await pressKeys(player, "y");
    await expectAt(gm, "Pip", [1, 1, 0], 0);
  });

  test("of a move that abandoned a spell gives the spell back", async () => {
    await stage();
    await choose(player, "Pip", "Fire Bolt");
    await dragToken(player, "Pip", [3, 1]);
    await answerDialog(player, "abandon");
    await expectAt(gm, "Pip", [3, 1, 0], 10);
    await expect.poll(() => statusesOf(gm, "Pip")).toEqual([]);
    await pressKeys(player, "y");
    await expectAt(gm, "Pip", [1, 1, 0], 0);
    await expect.poll(() => statusesOf(gm, "Pip")).toEqual(["casting"]);
  });

  test("by a step back asks before it takes back what was done in the row", async () => {
    await stage();
    await press(player, "Done");
    await expectRow(gm, "4 Goblin");
    await targetToken(gm, "Pip");
    await fixDice(gm, [20, 10]);
    await rollLanding(gm, "Goblin");
    await expect.poll(() => hitPointsOf(player, "Pip")).toBe(6);
    await press(gm, "Step back one row");
    await answerDialog(gm, "with-actions");
    await expectRow(table.pages, "3 Pip");
    await expect.poll(() => hitPointsOf(player, "Pip")).toBe(9);
    await dragToken(player, "Pip", [3, 1]);
    await expectAt(gm, "Pip", [3, 1, 0], 10);
  });
});

test("the offer of a Dash lapses when the row ends", async () => {
  await stage();
  await dragToken(player, "Pip", [9, 1]);
  await dialog(player).waitFor();
  await press(gm, "Next");
  await dialog(player).waitFor({ state: "detached" });
  await expectAt(gm, "Pip", [1, 1, 0], 0);
});

test("a module's rule set with a command of its own gets a button, which works", async () => {
  await Promise.all(
    table.pages.map((page) =>
      page.evaluate(() => {
        const { RULE_SETS, registerRuleSet } = game.system.api;
        const { commands } = RULE_SETS.psr;
        const cower = { ...commands["drop-prone"], button: { icon: "fa-shield", label: "Cower" } };
        registerRuleSet({ ...RULE_SETS.psr, id: "house", commands: { ...commands, cower } }, "House rules");
      }),
    ),
  );
  await setForTest(gm, "fleetfoot.movementRules", "house");
  await stage();
  await (await openPanel(player, "Pip")).getByRole("button", { name: "Cower" }).click();
  await expect.poll(() => statusesOf(gm, "Pip")).toEqual(["prone"]);
  expect((await call(gm, "movesThisTurn", "Pip")).map(({ label }) => label)).toEqual(["Cower"]);
});
