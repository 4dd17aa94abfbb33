import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import {
  clickCell,
  dragToken,
  holdDrag,
  hoverCell,
  makeScene,
  pressKeys,
  selectTokens,
  targetToken,
} from "../support/canvas.js";
import { call, expectAt, expectNotice } from "../support/movement.js";
import { hitPointsOf, pressOnCard } from "../support/sheets.js";
import { fighter, spell, weapon } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable, type Table } from "../support/table.js";
import { choose, clearTable, expectRow, lineOf, press, pressOnLine, rollLanding } from "../support/tracker.js";
import { axeViolations, chatTexts, screenshots } from "../support/ui.js";

let table: Table;
let gm: Page, player: Page;

const plain = { attack: { bonus: 0 } };
const sword = weapon("Sword", 0, plain);
const bow = weapon("Bow", 0, {
  ...plain,
  range: 30,
  longRange: 60,
  damageType: "piercing",
  description: "<p>Yew.</p>",
});
const fireburst = spell("Fireburst", 3, { resolution: "save", range: 60, area: { shape: "sphere", size: 10 } });
const breath = { name: "Breath", type: "action", system: { damage: "4", area: { shape: "cone", size: 15 } } };
// Personal ranks: Pip 3, goblins 4, the rest 5.
const pip = (...items) => fighter({ name: "Pip", at: [1, 2], owner: 1, size: "small", dexterity: 18, items });
const goblin = (at, more = {}) => fighter({ name: "Goblin", at, size: "small", items: [sword], ...more });
const lowWall = { line: [6, 0, 6, 5], flags: { fleetfoot: { top: 3 } } };

async function stage(plan) {
  await makeScene(gm, { combat: true, ...plan }, [player]);
  await caughtUp(player);
}

const lastCard = async (page: Page) => (await chatTexts(page)).at(-1);
const forecast = (page: Page) => page.locator(".ff-aim .forecast").innerText();
const legend = (page: Page) => page.locator("#fleetfoot-legend").innerText();
const labelsOnMap = (page: Page) =>
  page.evaluate(() =>
    canvas.fleetfootReach.children.flatMap(({ children }) => children.flatMap(({ text }) => text ?? [])),
  );

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
beforeEach(() => clearTable(table));
afterAll(() => table.close());

describe("an attack", () => {
  test("that is out of range is refused with the distance, and costs nothing", async () => {
    await stage({ tokens: [pip(sword), goblin([10, 2])] });
    await targetToken(player, "Goblin");
    await rollLanding(player, "Pip");
    await expectNotice(player, "Pip: Out of range: 45 ft away, and it reaches 5 ft.");
    expect((await call(gm, "movementLeft", "Pip")).actions[0].count).toBe(1);
  });

  test("shows its working and its description, and the GM can turn it over and double it", async () => {
    await stage({
      tokens: [pip(bow), goblin([8, 2], { size: "medium" })],
      walls: [{ ...lowWall, line: [8, 0, 8, 5] }],
    });
    await targetToken(player, "Goblin");
    await fixDice(player, [20, 11], [20, 18]);
    await rollLanding(player, "Pip");
    await expect
      .poll(() => lastCard(player))
      .toMatch(/^Bow Yew\. 3 Damage, piercing .* 35 ft, long range; half cover: low wall Miss$/);
    for (const [button, left] of [
      ["Turn the roll over", 6],
      ["Double", 3],
    ]) {
      await pressOnCard(gm, button);
      await expect.poll(() => hitPointsOf(player, "Goblin")).toBe(left);
    }
    await expect
      .poll(() => gm.evaluate(() => game.messages.contents[0].content))
      .toBe("<p>Bow; Goblin, Hit, 6 damage</p>");
    expect(await axeViolations(gm, "#chat .ff-card")).toEqual([]);
    await screenshots(gm, "attack-card", "#chat .chat-message");
  });

  test("with no target asks for one, by pointer or keys, and a hidden token is not offered", async () => {
    const lurker = fighter({ name: "Lurker", at: [1, 3], token: { hidden: true } });
    await stage({ tokens: [pip(sword), goblin([2, 2]), fighter({ name: "Orc", at: [8, 2] }), lurker] });
    await pressOnLine(player, "Pip", "Sword");
    await expect.poll(() => forecast(player)).toBe("In range: 1.");
    await hoverCell(player, [1, 3]);
    expect(await forecast(player)).toBe("In range: 1.");
    await clickCell(player, [8, 2]);
    expect([await forecast(player), await chatTexts(gm)]).toEqual(["Orc out of range", []]);
    await pressKeys(player, "ArrowRight");
    expect(await forecast(player)).toBe("Goblin in range");
    await screenshots(player, "target-picker");
    await fixDice(player, [20, 15]);
    await pressKeys(player, "Enter");
    await expect.poll(() => hitPointsOf(gm, "Goblin")).toBe(6);
  });

  test("that asks for a target goes at the living, and not at the dead one under it", async () => {
    await stage({ tokens: [pip(sword), goblin([2, 2]), fighter({ name: "Orc", at: [2, 2] })] });
    await call(gm, "changeHitPoints", "Goblin", -9);
    await caughtUp(player);
    await pressOnLine(player, "Pip", "Sword");
    await expect.poll(() => forecast(player)).toBe("In range: 1.");
    await hoverCell(player, [2, 2]);
    expect(await forecast(player)).toBe("Orc in range");
  });

  test("does not take over the last creature's target, and the API never asks", async () => {
    await stage({ tokens: [pip(sword), goblin([2, 2]), fighter({ name: "Orc", at: [1, 3], items: [sword] })] });
    await press(player, "Done");
    await expectRow(gm, "4 Goblin");
    await targetToken(gm, "Pip");
    await pressOnLine(gm, "Goblin", "Sword");
    await expect.poll(() => lastCard(gm)).toContain("Pip");
    await press(gm, "Next");
    await expectRow(gm, "5 Orc");
    await pressOnLine(gm, "Orc", "Sword");
    await gm.locator(".ff-aim").getByRole("button", { name: "Cancel" }).click();
    expect(await call(gm, "useItem", "Orc", "Sword")).toEqual([]);
  });
});

describe("a drag", () => {
  test("with a target set says what an attack from there would be, and the shading marks the clear shots", async () => {
    await stage({ tokens: [pip(bow), goblin([6, 2], { size: "medium" })], walls: [lowWall] });
    await targetToken(player, "Goblin");
    const drag = await holdDrag(player, "Pip", [2, 2]);
    expect(await drag.label()).toBe("5 ft, 25 left Goblin in range, half cover");
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Goblin")
        .baseActor.update({ "ownership.default": 2 })
        .then(() => null),
    );
    await expect.poll(drag.label).toBe("5 ft, 25 left Goblin in range, half cover, 45%");
    await drag.cancel();
    await selectTokens(player, "Pip");
    await expect.poll(() => legend(player)).toContain("Clear shot");
    await screenshots(player, "clear-shots");
  });

  test.each([
    ["squares", {}],
    ["hexes", { type: 2 }],
    ["no grid", { type: 0 }],
  ])("that ends on an enemy walks into reach and attacks, on %s", async (_name, grid) => {
    await stage({ tokens: [pip(sword), goblin([6, 2])], grid });
    await fixDice(player, [20, 15]);
    expect(await dragToken(player, "Pip", [6, 2])).toMatch(/ Goblin in range Attacks with Sword$/);
    await expect.poll(() => hitPointsOf(gm, "Goblin")).toBe(6);
    expect((await call(gm, "movementLeft", "Pip")).feet).toBeGreaterThanOrEqual(10);
  });

  test("that ends on an enemy only walks while the attack's rank has not come", async () => {
    await stage({ tokens: [pip(weapon("Axe", 2)), goblin([6, 2])] });
    expect(await dragToken(player, "Pip", [6, 2])).toBe("20 ft, 10 left Goblin in range");
    await expect.poll(async () => (await call(gm, "movementLeft", "Pip")).feet).toBe(10);
    expect(await chatTexts(gm)).toEqual([]);
  });

  test("that ends on a neutral creature is no attack", async () => {
    await stage({ tokens: [pip(sword), goblin([4, 2], { token: { disposition: 0 } })] });
    expect(await dragToken(player, "Pip", [4, 2])).not.toContain("Sword");
    await caughtUp(gm);
    expect([await chatTexts(gm), await hitPointsOf(gm, "Goblin")]).toEqual([[], 9]);
  });
});

describe("an area", () => {
  const bruna = fighter({ name: "Bruna", at: [3, 3], owner: 1 });

  test("follows the pointer, flags allies, hides the hidden, and one click makes one card", async () => {
    const lurker = fighter({ name: "Lurker", at: [4, 2], token: { hidden: true } });
    await stage({ tokens: [pip(breath), goblin([3, 2]), bruna, lurker] });
    await pressOnLine(player, "Pip", "Breath");
    await player.locator(".ff-aim").waitFor();
    await hoverCell(player, [1, 0]);
    expect(await forecast(player)).toBe("Catches nobody.");
    await hoverCell(player, [5, 2]);
    expect(await forecast(player)).toBe("Catches Goblin and Bruna (ally).");
    await screenshots(player, "area-picker");
    await clickCell(player, [5, 2]);
    const hitPoints = () => Promise.all(["Goblin", "Bruna", "Lurker"].map((name) => hitPointsOf(gm, name)));
    await expect.poll(hitPoints).toEqual([5, 5, 5]);
    expect(await chatTexts(player)).toEqual([expect.not.stringContaining("Lurker")]);
  });

  test("that catches only a hidden creature looks to a player as if it caught nobody", async () => {
    await stage({ tokens: [pip(breath), fighter({ name: "Lurker", at: [3, 2], token: { hidden: true } })] });
    await pressOnLine(player, "Pip", "Breath");
    await player.locator(".ff-aim").waitFor();
    await clickCell(player, [5, 2]);
    await expect.poll(() => hitPointsOf(gm, "Lurker")).toBe(5);
    await expect.poll(() => lastCard(player)).toContain("Catches nobody.");
    expect(await lastCard(gm)).not.toContain("Catches nobody.");
  });

  test("does not name an Invisible monster to a player", async () => {
    await stage({ tokens: [pip(breath), fighter({ name: "Lurker", at: [3, 2] })] });
    await gm.evaluate(() => canvas.scene.tokens.getName("Lurker").actor.toggleStatusEffect("invisible"));
    const caught = await player.evaluate(() =>
      game.system.api.useItem(canvas.scene.tokens.getName("Pip"), "Breath", { at: [5, 2] }),
    );
    await expect.poll(() => hitPointsOf(gm, "Lurker")).toBe(5);
    await expect.poll(() => lastCard(player)).toContain("Catches nobody.");
    expect([caught, await lastCard(gm)]).toEqual([[], expect.stringContaining("Lurker")]);
  });

  test("that is Interruptible is seen coming, and lands where it was aimed", async () => {
    const slug = fighter({ name: "Slug", at: [8, 2], system: { speeds: { walk: 5 } } });
    await stage({ tokens: [pip(sword, fireburst), goblin([8, 3]), slug] });
    await choose(player, "Pip", "Fireburst");
    await player.locator(".ff-aim").waitFor();
    await pressKeys(player, ...Array(7).fill("ArrowRight"), "e", "q", "Enter");
    await expect.poll(() => labelsOnMap(gm)).toEqual(["Fireburst, rank 6"]);
    await expect
      .poll(() => lineOf(gm, "Pip").innerText())
      .toContain("Catches Goblin and Slug. Goblin can still get out.");
    expect(await lineOf(player, "Pip").innerText()).not.toContain("can still get out");
    await screenshots(gm, "coming-area");

    await press(player, "Next");
    await expectRow(gm, "4 Goblin");
    const drag = await holdDrag(gm, "Goblin", [9, 2]);
    expect(await drag.label()).toContain("Ends in Fireburst, which lands at rank 6");
    await drag.to([12, 2]);
    await drag.drop();
    await expectAt(gm, "Goblin", [12, 2, 0], 20);
    for (const row of ["5 Slug", "6 Pip"]) await press(gm, "Next").then(() => expectRow(gm, row));
    await expectRow(player, "6 Pip");
    await rollLanding(player, "Pip");
    await expect.poll(() => lastCard(gm)).toMatch(/^Fireburst(?!.*Goblin).*Slug/);
    await expect.poll(() => labelsOnMap(player)).toEqual([]);
  });

  test("of a hidden caster shows to the GM alone", async () => {
    const hag = fighter({
      name: "Hag",
      at: [8, 2],
      size: "tiny",
      dexterity: 20,
      items: [fireburst],
      token: { hidden: true },
    });
    await stage({ tokens: [pip(sword), hag] });
    await call(gm, "useItem", "Hag", "Fireburst", { at: [1, 2] });
    await expect.poll(async () => (await labelsOnMap(gm)).length).toBe(1);
    await caughtUp(player);
    expect(await dragToken(player, "Pip", [2, 2])).not.toContain("Fireburst");
    expect(await labelsOnMap(player)).toEqual([]);
  });
});
