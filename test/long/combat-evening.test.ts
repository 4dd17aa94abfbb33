import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dragToken, placeOf, targetToken } from "../support/canvas.js";
import { statusesOf } from "../support/sheets.js";
import { addCopies, fighter, prepareFight, spell, weapon } from "../support/skirmish.js";
import { fixDice, openTable, reload, type Table } from "../support/table.js";
import { choose, expectRow, lineOf, press, pressOnLine, rollLanding, rowsAhead } from "../support/tracker.js";
import { axeViolations, chatTexts, dialog, openTab } from "../support/ui.js";

let table: Table;
let gm: Page, ann: Page, ben: Page;

// Personal ranks: Pip 3, Mage 4, goblins 4, Kestrel 5, Bruna 5, orcs 5, Ogre 6.
const FIGHTERS = [
  fighter({
    name: "Pip",
    at: [1, 1],
    owner: 1,
    size: "small",
    dexterity: 18,
    items: [weapon("Short Sword", 0), weapon("Great Axe", 2)],
  }),
  fighter({ name: "Bruna", at: [1, 3], owner: 1, items: [weapon("Warhammer", 1, { damage: "20" })] }),
  fighter({ name: "Mage", at: [1, 5], owner: 2, dexterity: 17, items: [weapon("Dagger", 0), spell("Fire Bolt", 3)] }),
  fighter({ name: "Kestrel", at: [1, 7], owner: 2, dexterity: 14, items: [weapon("Bow", 2)] }),
  fighter({
    name: "Goblin",
    at: [8, 1],
    size: "small",
    dexterity: 14,
    items: [weapon("Scimitar", 0), weapon("Sling", 5)],
  }),
  fighter({ name: "Orc", at: [9, 5], items: [weapon("Axe", 2)] }),
  fighter({ name: "Ogre", at: [9, 7], size: "large", dexterity: 8, items: [weapon("Club", 2)] }),
];

beforeAll(async () => {
  table = await openTable({ players: 2, settings: { "fleetfoot.applyResults": "click", "fleetfoot.range": "off" } });
  [gm, ann, ben] = table.pages;
  await prepareFight(gm, FIGHTERS, [ann, ben]);
  await addCopies(gm, "Goblin", [
    [8, 2],
    [8, 3],
    [9, 2],
    [9, 3],
  ]);
  await addCopies(gm, "Orc", [[10, 5]]);
  for (const page of table.pages) await openTab(page, "combat");
});
afterAll(() => table.close());

/** A row in brackets is an enemy's attack to come, which only the GM sees. */
async function expectTrackers(...rows: string[]) {
  await expect.poll(() => rowsAhead(gm)).toEqual(rows.map((row) => row.replace(/[[\]]/g, "")));
  for (const page of [ann, ben]) await expect.poll(() => rowsAhead(page)).toEqual(rows.filter((row) => row[0] !== "["));
}

async function attack(page: Page, attacker: string, target: string) {
  await targetToken(page, target);
  await fixDice(page, [20, 10]);
  await rollLanding(page, attacker);
}

async function pressInChat(page: Page, name: string | RegExp) {
  await (await openTab(page, "chat")).locator(".chat-message").last().getByRole("button", { name }).click();
  await openTab(page, "combat");
}

const FROM_RANK_FIVE = ["5 Kestrel", "5 Bruna", "5 Orc×2", "6 Bruna", "6 Ogre", "7 Kestrel", "[7 Orc×2]", "[8 Ogre]"];

/** With no change of action, twelve creatures take no dialog and at most 12 presses. */
async function playRoundOne() {
  await expectTrackers("3 Pip", "4 Mage", "4 Goblin×5", ...FROM_RANK_FIVE);
  for (const page of table.pages) {
    await page.evaluate(() => {
      globalThis.tally = { presses: 0, dialogs: 0 };
      Hooks.on("renderDialogV2", () => tally.dialogs++);
      const isPress = ({ target }) => ["Next", "Done"].includes(target.closest("button")?.innerText.trim());
      document.addEventListener("click", (event) => isPress(event) && tally.presses++, true);
    });
  }
  await press(gm, "Begin the fight");
  await expectTrackers("▶3 Pip", "4 Mage", "4 Goblin×5", ...FROM_RANK_FIVE);

  await dragToken(ann, "Pip", [3, 1]);
  await expect.poll(() => lineOf(ben, "Pip").locator(".ff-distance").innerText()).toBe("20 ft");
  const rows: [Page, string, attackers?: string[]][] = [
    [ann, "3 Pip"],
    [ben, "4 Mage"],
    [gm, "4 Goblin×5"],
    [ben, "5 Kestrel"],
    [ann, "5 Bruna"],
    [gm, "5 Orc×2"],
    [ann, "6 Bruna", ["Bruna"]],
    [gm, "6 Ogre"],
    [ben, "7 Kestrel", ["Kestrel"]],
    [gm, "7 Orc×2", ["Orc 2"]],
    [gm, "8 Ogre", ["Ogre"]],
  ];
  for (const [page, row, attackers] of rows) {
    await expectRow(page, row);
    if (attackers) await rollLanding(page, attackers[0]);
    // An attack leaves the row open, for the rest of a split move.
    await expect.poll(() => page.locator(".ff-row.ff-current .ff-event .fa-check").count()).toBe(attackers ? 1 : 0);
    await press(page, "Next");
  }

  await expectTrackers("▶3 Pip", "4 Mage", "4 Goblin×5", ...FROM_RANK_FIVE);
  const tallies = await Promise.all(table.pages.map((page) => page.evaluate(() => tally)));
  expect(tallies.map(({ dialogs }) => dialogs)).toEqual([0, 0, 0]);
  // One for each row, where plain initiative takes 12.
  expect(tallies.reduce((sum, { presses }) => sum + presses, 0)).toBe(11);
  expect(await lineOf(ann, "Pip").locator(".ff-distance").innerText()).toBe("30 ft");
}

/** A secret choice, an interrupted spell, a death and a step back. */
async function playRoundTwo() {
  await choose(ann, "Pip", "Great Axe");
  await choose(gm, "Goblin", "Sling");
  await expectTrackers("▶3 Pip", "4 Mage", "4 Goblin×5", "5 Pip", ...FROM_RANK_FIVE, "[9 Goblin×5]");
  expect(await ann.locator("#combat").innerText()).not.toMatch(/Sling|Scimitar|Club/);
  await press(ann, "Next");

  await expectRow(ben, "4 Mage");
  await choose(ben, "Mage", "Fire Bolt");
  await expect.poll(() => statusesOf(ann, "Mage")).toEqual(["casting"]);
  await press(ben, "Next");
  await expectRow(gm, "4 Goblin×5");
  expect(await rowsAhead(gm)).toContain("7 Mage");

  await pressOnLine(gm, "Goblin 2", "More for");
  await targetToken(gm, "Mage");
  await fixDice(gm, [20, 10]);
  await lineOf(gm, "Goblin 2").locator(".ff-drawer").getByRole("button", { name: "Scimitar" }).click();
  expect(await axeViolations(gm, "#combat")).toEqual([]);
  await pressInChat(gm, /^Apply/);
  await expect
    .poll(async () => (await chatTexts(ben)).at(-1))
    .toMatch(/Fire Bolt Interrupted Mage took damage\. Lost$/);
  await expect.poll(() => statusesOf(ann, "Mage")).toEqual([]);
  await expectTrackers("▶4 Goblin×5", "5 Pip", ...FROM_RANK_FIVE, "[9 Goblin×4]");

  await press(gm, "Next");
  await expectRow(ann, "5 Pip");
  await press(ann, "Done");
  await expectRow(ben, "5 Kestrel");
  await press(ben, "Done");
  await expectRow(ann, "5 Bruna");
  await press(ann, "Next");
  await expectRow(gm, "5 Orc×2");
  await press(gm, "Next");

  await expectRow(ann, "6 Bruna");
  await attack(ann, "Bruna", "Ogre");
  await press(ann, "Next");
  await expectTrackers("▶6 Ogre", "[7 Orc×2]", "[8 Ogre]", "[9 Goblin×4]");

  await press(gm, "Step back one row");
  await expectTrackers("▶6 Bruna", "6 Ogre", "[7 Orc×2]", "[8 Ogre]", "[9 Goblin×4]");
  await pressInChat(gm, /^Apply/);
  await expectTrackers("▶6 Bruna", "[7 Orc×2]", "[9 Goblin×4]");
  await dragToken(ann, "Bruna", [2, 3]);
  await expect.poll(() => placeOf(gm, "Bruna")).toEqual([2, 3, 0]);
  await press(ann, "Next");
  await expectTrackers("▶7 Orc×2", "[9 Goblin×4]");
  await press(gm, "Skip to the next round");
}

/** Reinforcements, and a reload that keeps every declaration. */
async function playRoundThree() {
  await expectRow(table.pages, "3 Pip");
  await pressOnLine(ben, "Mage", "Start Fire Bolt at a later rank");
  await lineOf(ben, "Mage").getByRole("button", { name: "6", exact: true }).click();
  await expect.poll(() => rowsAhead(ann)).toContain("9 Mage");
  await press(ann, "Wait");
  await press(ann, "8");
  await expectRow(ben, "4 Mage");
  await press(ben, "Next");
  await expectRow(gm, "4 Goblin×5");
  await press(gm, "Next");
  await expectRow(gm, "5 Kestrel");

  await addCopies(gm, "Goblin", [
    [12, 1],
    [12, 2],
  ]);
  const rows = [
    ...["▶5 Kestrel", "5 Goblin×2", "5 Bruna", "5 Orc×2", "6 Mage", "6 Bruna", "7 Kestrel", "[7 Orc×2]", "8 Pip"],
    ...["9 Mage", "[9 Goblin×4]"],
  ];
  await expectTrackers(...rows);

  await Promise.all(table.pages.map(reload));
  for (const page of table.pages) await openTab(page, "combat");
  await expectTrackers(...rows);
  const pointers = () => [game.combat.round, game.combat.combatant.name, ...game.combat.turns.map(({ id }) => id)];
  const [first, ...others] = await Promise.all(table.pages.map((page) => page.evaluate(pointers)));
  expect(first.slice(0, 2)).toEqual([3, "Kestrel"]);
  expect(others).toEqual([first, first]);

  await pressOnLine(ann, "Pip", "Step in");
  await expect.poll(async () => (await rowsAhead(gm)).slice(0, 2)).toEqual(["▶5 Kestrel", "5 Pip"]);
  for (const row of [
    "5 Kestrel",
    "5 Pip",
    "5 Goblin×2",
    "5 Bruna",
    "5 Orc×2",
    "6 Mage",
    "6 Bruna",
    "7 Kestrel",
    "7 Orc×2",
  ]) {
    await expectRow(gm, row);
    await press(gm, "Next");
  }
  await expectRow(ben, "9 Mage");
  await attack(ben, "Mage", "Orc 2");
  await press(ben, "Next");
  await expectTrackers("▶9 Goblin×4");
  await press(gm, "Next");
  await expectRow(table.pages, "3 Pip");
  expect(await ann.evaluate(() => game.combat.round)).toBe(4);
  expect(await dialog(gm).count()).toBe(0);
}

test("a GM and two players play three rounds with twelve creatures", async () => {
  await playRoundOne();
  await playRoundTwo();
  await playRoundThree();
});
