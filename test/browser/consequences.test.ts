import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import {
  clickCell,
  dragToken,
  holdDrag,
  hoverCell,
  makeScene,
  openHud,
  placeOf,
  pressKeys,
  rulerLabels,
  selectTokens,
  targetToken,
} from "../support/canvas.js";
import { expectAt, terrain, toggleStatus } from "../support/movement.js";
import { hitPointsOf, openSheet, pressOnCard, statusesOf } from "../support/sheets.js";
import { fighter } from "../support/skirmish.js";
import { caughtUp, openTable, type Table } from "../support/table.js";
import { clearTable, lineOf } from "../support/tracker.js";
import { chatTexts, openTab, screenshots } from "../support/ui.js";

let table: Table;
let gm: Page, player: Page;

const HOPELESS = { ability: "strength", difficulty: 40 };
const action = (name, consequences, more = {}) => ({ name, type: "action", system: { consequences, ...more } });
const shove = action("Shove", [{ kind: "push", distance: 10, save: HOPELESS }], { range: 5 });
const grab = action("Grab", [{ kind: "grapple", escape: HOPELESS }], { range: 5 });
const web = action(
  "Web",
  [{ on: "always", kind: "zone", duration: "rounds", rounds: 1, status: "restrained", save: HOPELESS }],
  {
    range: 60,
    area: { shape: "cube", size: 10 },
  },
);
const stench = { name: "Stench", type: "feature", system: { aura: { radius: 5, status: "poisoned" } } };
const pip = (item, at = [1, 2]) => fighter({ name: "Pip", at, owner: 1, dexterity: 18, items: [item] });
const orc = (at, more = {}) => fighter({ name: "Orc", at, dexterity: 6, ...more });

async function stage(plan) {
  await makeScene(gm, { combat: true, ...plan }, [player]);
  await caughtUp(player);
}

const forecast = () => player.locator(".ff-aim .forecast").innerText();
const regions = (page: Page) => page.evaluate(() => canvas.scene.regions.map(({ name }) => name));
const isShownToAll = () =>
  player.evaluate(() => canvas.scene.regions.contents[0].visibility === CONST.REGION_VISIBILITY.ALWAYS);
const nextRound = async () => {
  await gm.evaluate(() => game.combat.nextRound());
  await caughtUp(player);
};

async function useOnOrc() {
  await targetToken(player, "Orc");
  await player.locator("#combat .ff-events [data-action=useItem]").first().click();
}

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
beforeEach(() => clearTable(table));
afterAll(() => table.close());

test("a player pushes an enemy off a ledge, and the GM undoes it", async () => {
  await stage({ regions: [terrain([0, 0, 4, 6], { height: 20 })], tokens: [pip(shove, [1, 2, 20]), orc([2, 2, 20])] });
  const whole = await hitPointsOf(gm, "Orc");
  await useOnOrc();
  await expect.poll(forecast).toBe("Falls 20 ft.");
  await hoverCell(player, [0, 0]);
  await expect.poll(forecast).toBe("It cannot be moved there.");
  await hoverCell(player, [4, 3]);
  await screenshots(player, "consequences-push");
  await clickCell(player, [4, 3]);
  await expect.poll(() => placeOf(player, "Orc")).toEqual([4, 3, 0]);
  await expect.poll(() => hitPointsOf(gm, "Orc")).toBeLessThan(whole);
  await selectTokens(gm, "Orc");
  await pressKeys(gm, "Control+z");
  await expect.poll(() => placeOf(player, "Orc")).toEqual([2, 2, 20]);
  await expect.poll(async () => [await hitPointsOf(gm, "Orc"), await statusesOf(gm, "Orc")]).toEqual([whole, []]);
});

test("a push that is put off waits on its card", async () => {
  await stage({ tokens: [pip(shove), orc([2, 2])] });
  await useOnOrc();
  await expect.poll(forecast).toBeTruthy();
  await player.keyboard.press("Escape");
  await openTab(player, "chat");
  await expect
    .poll(async () => (await chatTexts(player)).at(-1))
    .toMatch(/Orc: Strength save.*Failed.*Pushed up to 10 ft/is);
  await screenshots(player, "consequences-card");
  await pressOnCard(player, "All the way");
  await expect.poll(() => placeOf(gm, "Orc")).toEqual([4, 2, 0]);
});

test("a player drags a grappled enemy over spikes, and lets go", async () => {
  await stage({
    regions: [terrain([1, 3, 1, 1], { harm: "3", harmWhen: "step", spares: "friendly" })],
    tokens: [pip(grab), orc([2, 2])],
  });
  const whole = await hitPointsOf(gm, "Orc");
  await useOnOrc();
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["grappling"]);
  expect(await lineOf(player, "Orc").innerHTML()).toContain("Grappled (Strength save ends)");
  await expect.poll(async () => (await openHud(gm, "Orc")).innerText()).toContain("Grappled (Strength save ends)");
  expect(await lineOf(gm, "Orc").innerText()).toMatch(/\b0 ft/);
  await screenshots(gm, "consequences-panel");
  expect(await (await openSheet(gm, "Orc")).innerHTML()).toContain("Grappled (Strength save ends)");
  await dragToken(player, "Pip", [1, 4]);
  await expectAt(player, "Pip", [1, 4, 0], 20);
  await expect.poll(() => placeOf(player, "Orc")).toEqual([1, 3, 0]);
  await expect.poll(() => hitPointsOf(gm, "Orc")).toBe(whole - 3);
  await screenshots(player, "consequences-grapple");
  await toggleStatus(player, "Pip", "grappling");
  await expect.poll(() => statusesOf(gm, "Orc")).toEqual([]);
});

test("the difficulty of a monster's grip is not on the card of a player's escape", async () => {
  await stage({ tokens: [pip(shove), orc([2, 2], { items: [grab] })] });
  await gm.evaluate(async () => {
    const [token, target] = ["Orc", "Pip"].map((name) => canvas.scene.tokens.getName(name));
    await game.system.api.useItem(token, "Grab", { targets: [target] });
  });
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["grappled"]);
  await nextRound();
  await nextRound();
  const escapes = async (page) => (await chatTexts(page)).filter((text) => text.includes("Strength save")).at(-1);
  await expect.poll(() => escapes(gm)).toMatch(/Grappled.*Pip.*difficulty 40/);
  await expect.poll(() => escapes(player)).toMatch(/Grappled.*Pip.*Failed/);
  expect(await escapes(player)).not.toContain("40");
});

test("a deleted token lets go of the one it held, and its timed conditions still end", async () => {
  const poison = { kind: "condition", status: "poisoned", duration: "source-end" };
  const bite = action("Bite", [{ kind: "grapple", escape: HOPELESS }, poison], { range: 5 });
  await stage({ tokens: [pip(bite), orc([2, 2])] });
  await useOnOrc();
  await expect.poll(() => statusesOf(gm, "Orc")).toEqual(["grappled", "poisoned"]);
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Pip").delete()));
  await expect.poll(() => statusesOf(gm, "Orc")).toEqual(["poisoned"]);
  await nextRound();
  await nextRound();
  await expect.poll(() => statusesOf(gm, "Orc")).toEqual([]);
});

test("a web is left on the map, is gone round, catches, and expires", async () => {
  await stage({ tokens: [pip(web), orc([12, 2])] });
  await player.locator("#combat .ff-events [data-action=useItem]").first().click();
  await hoverCell(player, [3.4, 2.4]);
  await clickCell(player, [3.4, 2.4]);
  await expect.poll(() => regions(player)).toEqual(["Web"]);
  expect(await isShownToAll()).toBe(true);
  await selectTokens(player, "Pip");
  await expect.poll(() => player.locator("#fleetfoot-legend").innerText()).toContain("Not without harm");
  const drag = await holdDrag(player, "Pip", [3, 2]);
  await expect.poll(async () => (await rulerLabels(player)).join()).toContain("Harm on the way: Restrained");
  await screenshots(player, "consequences-web");
  await drag.cancel();
  await dragToken(player, "Pip", [6, 2]);
  await expectAt(player, "Pip", [6, 2, 0], 25);
  expect(await statusesOf(player, "Pip")).toEqual(["zone"]);
  await dragToken(gm, "Orc", [5, 3], [4, 3], [2, 3]);
  await expect
    .poll(async () => [await placeOf(gm, "Orc"), await statusesOf(gm, "Orc")])
    .toEqual([[4, 3, 0], ["restrained"]]);
  await nextRound();
  expect(await regions(player)).toEqual(["Web"]);
  await nextRound();
  await expect.poll(() => regions(player)).toEqual([]);
});

test.each([
  ["its card is undone", async () => (await selectTokens(gm, "Pip"), pressKeys(gm, "Control+z"))],
  ["its caster dismisses it", () => toggleStatus(player, "Pip", "zone")],
  ["the GM deletes its region", () => gm.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()))],
  ["the fight ends", () => gm.evaluate(async () => void (await game.combat.delete()))],
])("a zone goes when %s", async (_when, happen) => {
  await stage({ tokens: [pip(web), orc([12, 2])] });
  await player.locator("#combat .ff-events [data-action=useItem]").first().click();
  await hoverCell(player, [5, 2]);
  await clickCell(player, [5, 2]);
  await expect.poll(() => regions(player)).toEqual(["Web"]);
  await happen();
  await expect.poll(async () => [await regions(player), await statusesOf(player, "Pip")]).toEqual([[], []]);
});

test("an aura follows its creature, and spares it", async () => {
  await stage({ tokens: [pip(shove), orc([9, 2], { items: [stench] })] });
  await expect.poll(() => regions(player)).toEqual(["Stench"]);
  expect(await isShownToAll()).toBe(false);
  const leftEdge = () =>
    player.evaluate(() =>
      canvas.scene.regions.map(({ bounds }) => (bounds.x - canvas.dimensions.sceneX) / canvas.grid.size),
    );
  await dragToken(gm, "Orc", [5, 2]);
  await expect.poll(leftEdge).toEqual([4]);
  await dragToken(player, "Pip", [4, 2]);
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["poisoned"]);
  expect(await statusesOf(gm, "Orc")).toEqual([]);
});

test("the aura of a monster that is out of sight in an explored room shows again only with it", async () => {
  const door = { line: [6, 0, 6, 10], door: 1, ds: 1 };
  await stage({ scene: { tokenVision: true }, walls: [door], tokens: [pip(shove), orc([9, 2], { items: [stench] })] });
  const isKnown = () =>
    expect.poll(() =>
      player.evaluate(() => {
        const { api } = game.system;
        const board = api.boardOf(canvas.scene.tokens.getName("Pip"));
        return [board.terrain.areas.length > 0, canvas.fog.isPointExplored({ x: 850, y: 250 })];
      }),
    );
  const setDoor = (ds) => gm.evaluate(async (ds) => void (await canvas.scene.walls.contents[0].update({ ds })), ds);
  await isKnown().toEqual([true, true]);
  await setDoor(0);
  await isKnown().toEqual([false, true]);
  const moveOrc = (x) =>
    gm.evaluate(async (x) => void (await canvas.scene.tokens.getName("Orc").move({ x, action: "displace" })), x);
  await moveOrc(400);
  await isKnown().toEqual([true, true]);
  await moveOrc(900);
  await isKnown().toEqual([false, true]);
});

test("an Invisible creature's aura stays secret when it moves, and when it is walked into", async () => {
  await stage({ tokens: [pip(shove), orc([9, 2], { items: [stench] })] });
  const secrets = () =>
    gm.evaluate(() => canvas.scene.regions.map(({ behaviors }) => behaviors.contents[0].system.secret));
  await toggleStatus(gm, "Orc", "invisible");
  await expect.poll(secrets).toEqual([true]);
  await dragToken(gm, "Orc", [5, 2]);
  await expect.poll(() => placeOf(player, "Orc")).toEqual([5, 2, 0]);
  await dragToken(player, "Pip", [4, 2]);
  await expect.poll(() => statusesOf(player, "Pip")).toEqual(["poisoned"]);
  expect(await secrets()).toEqual([true]);
});

test.each([
  ["at home in webs", { homeGround: "web" }, { difficult: true, ground: "web" }, 20],
  ["not at home in them", { homeGround: "ice" }, { difficult: true, ground: "web" }, 25],
  ["phasing through rock", { phasing: true }, { solid: true }, 20],
])("a creature that is %s is charged by its traits", async (_what, traits, marks, feet) => {
  const knack = { name: "Knack", type: "feature", system: { traits } };
  await stage({ regions: [terrain([3, 0, 1, 10], marks)], tokens: [pip(knack), orc([12, 2])] });
  await dragToken(player, "Pip", [5, 2]);
  await expectAt(player, "Pip", [5, 2, 0], feet);
});

test.each([
  ["square", 1],
  ["gridless", 0],
])("a creature phases through a wall on a %s scene", async (_kind, type) => {
  const knack = { name: "Knack", type: "feature", system: { traits: { phasing: true } } };
  await stage({ grid: { type }, walls: [{ line: [3, 0, 3, 10] }], tokens: [pip(knack), orc([12, 2])] });
  await dragToken(player, "Pip", [5, 2]);
  await expectAt(player, "Pip", [5, 2, 0], 20);
});
