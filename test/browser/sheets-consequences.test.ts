import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { makeScene } from "../support/canvas.js";
import { enter, openSheet, setStatus, withActor } from "../support/sheets.js";
import { openTable, type Table } from "../support/table.js";
import { axeViolations, clearNotifications, closeWindows, notifications, screenshots } from "../support/ui.js";

const ITEMS = [
  { name: "Ram", type: "weapon" },
  { name: "Stench", type: "feature" },
  {
    name: "Web",
    type: "spell",
    system: { consequences: [{ kind: "pull" }, { status: "slow", duration: "save", save: { ability: "flat" } }] },
  },
];

let table: Table, gm;
const field = (within, name) => within.getByLabel(name, { exact: true });
const line = (sheet, number) => sheet.getByRole("group", { name: `Line ${number}` });
const stored = (name) =>
  expect.poll(() => withActor(gm, "Ogre", (actor, name) => actor.items.getName(name)._source.system, name));

async function openItem(name) {
  await withActor(gm, "Ogre", (actor, name) => void actor.items.getName(name).sheet.render(true), name);
  return gm.locator(".ff-item-sheet");
}

beforeAll(async () => {
  table = await openTable();
  ({ gm } = table);
});
beforeEach(async () => {
  await closeWindows(gm);
  await clearNotifications(gm);
  await makeScene(gm, { tokens: [{ name: "Ogre", at: [1, 1], actor: { items: ITEMS } }] });
});
afterAll(() => table.close());

test("the GM builds 2d6, then a Strength save or pushed 10 ft and Prone", async () => {
  const sheet = await openItem("Ram");
  await sheet.getByRole("button", { name: "Add a line" }).dblclick();
  await enter(field(sheet, "Dice"), "2d6");
  await sheet.getByRole("button", { name: "Add a line" }).click();
  await field(line(sheet, 2), "What").selectOption("Push");
  await enter(field(line(sheet, 2), "Distance"), "10");
  await field(line(sheet, 2), "Further save").selectOption("Strength");
  await enter(field(line(sheet, 2), "Save difficulty"), "13");
  await sheet.getByRole("button", { name: "Add a line" }).click();
  await field(line(sheet, 3), "Status").selectOption("Prone");
  const save = { ability: "strength", difficulty: 13 };
  await stored("Ram").toMatchObject({
    consequences: [
      { on: "hit", kind: "damage", dice: "2d6" },
      { on: "hit", kind: "push", distance: 10, save },
      { on: "hit", kind: "condition", status: "prone", save },
    ],
  });
  await screenshots(gm, "consequences-sheet");
  expect(await axeViolations(gm, ".ff-item-sheet .window-content")).toEqual([]);
  expect(await (await openSheet(gm, "Ogre")).locator("[data-tab=items] small").first().innerText()).toBe(
    "+0 to hit, 2d6 damage, push 10 ft (Strength save 13), Prone (Strength save 13)",
  );
});

test("a double click removes one line, and a zone keeps only what a zone can have", async () => {
  const sheet = await openItem("Web");
  await sheet.getByRole("button", { name: "Remove line 1" }).dblclick();
  await line(sheet, 2).waitFor({ state: "detached" });
  await field(sheet, "What").selectOption("Zone");
  await sheet.getByText("A zone fills the item's area.").waitFor();
  await enter(field(sheet, "Kind of ground"), "web, ice");
  await expect
    .poll(() => notifications(gm))
    .toContain("Kind of ground must be blank, or a word of up to 30 letters, such as web or ice.");
  await enter(field(sheet, "Kind of ground"), "Web");
  await enter(field(sheet, "Dice"), "2d6 * 2");
  await expect.poll(() => notifications(gm)).toContain("Dice must be blank, or dice such as 2d4 or 1d6 + 2.");
  await stored("Web").toMatchObject({
    consequences: [
      { kind: "zone", status: "slow", ground: "web", dice: "", duration: "removed", save: { ability: "" } },
    ],
  });
});

test("a feature gives an aura and traits, and a Restrained creature shows no speed", async () => {
  const item = await openItem("Stench");
  await enter(field(item, "Radius"), "10");
  await field(item, "Status").selectOption("Poisoned");
  await field(item, "Save against the status").selectOption("Constitution");
  await field(item, "Swarm").check();
  await enter(field(item, "Home ground"), "Web,ice");
  await stored("Stench").toMatchObject({
    aura: { radius: 10, status: "poisoned", save: { ability: "constitution" } },
    traits: { swarm: true, homeGround: "web, ice" },
  });
  await setStatus(gm, "Ogre", "restrained");
  const sheet = await openSheet(gm, "Ogre");
  expect(await sheet.locator(".ff-movement").innerText()).toMatch(/Walk\s+0 ft\s+Swarm\s+At home on web, ice/);
  expect(await sheet.locator(".ff-chip.status").allInnerTexts()).toEqual(["Restrained"]);
});
