import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { clickCell, hoverCell, makeScene, placeOf, pressKeys, selectTokens, settle } from "../support/canvas.js";
import { clearChat, hitPointsOf, openSheet, withActor } from "../support/sheets.js";
import { fighter, weapon } from "../support/skirmish.js";
import { caughtUp, loadDice, openTable, type Table } from "../support/table.js";
import { axeViolations, chatTexts, closeWindows, notifications, openTab, screenshots } from "../support/ui.js";

let table: Table, gm: Page, player: Page;

const HARDY = { hitPoints: { value: 500, max: 500 } };
// Personal ranks: goblins 4, Bruna 5, the dragon 7. A scimitar takes one rank, and a bite two.
const bruna = fighter({ name: "Bruna", at: [10, 5], owner: 1, system: HARDY });
const goblin = fighter({ name: "Goblin", at: [5, 5], size: "small", items: [weapon("Scimitar", 1)] });
const action = (name, system) => ({ name, type: "action", system });
const dragon = fighter({
  ...{ name: "Dragon", at: [0, 0], size: "huge" },
  items: [
    weapon("Bite", 2, { damage: "10" }),
    action("Breath", { damage: "1", range: 60, uses: { kind: "recharge", recharge: 5 } }),
    action("Tail", { damage: "2", range: 60, uses: { kind: "legendary", max: 3, cost: 2 } }),
  ],
});

async function untilQuiet() {
  for (const page of [gm, player, gm]) await caughtUp(page).then(() => settle(page));
}

/** Places more tokens of the goblin, as a GM does by dragging it from the sidebar, and adds them to the fight. */
async function addGoblins(cells, fields = {}) {
  await gm.evaluate(
    async ([cells, fields]) => {
      const { _id, delta, flags, ...data } = canvas.scene.tokens
        .find(({ name }) => name.startsWith("Goblin"))
        .toObject();
      const copies = cells.map(([x, y]) => ({ ...data, name: "Goblin", x: x * 100, y: y * 100, ...fields }));
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", copies);
      await TokenDocument.implementation.createCombatants(tokens);
    },
    [cells, fields],
  );
  await expect.poll(() => names().then((all) => all.includes("Goblin 1"))).toBe(true);
  await untilQuiet();
}

const stage = (tokens) => makeScene(gm, { combat: true, tokens }, [player]).then(untilQuiet);
const names = () => gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name));
const button = (name, page = gm) => page.locator("#combat").getByRole("button", { name, exact: true });
const reasons = (page = gm) => page.locator("#combat .ff-proposal > span").allInnerTexts();
const ghosts = (page = gm) =>
  page.evaluate(
    () =>
      canvas.controls.children.find(({ name }) => name === "ghosts")?.children.flatMap(({ name }) => name ?? []) ?? [],
  );
const rank = () => gm.locator("#combat .ff-rank.ff-current").getAttribute("data-rank");

beforeAll(async () => {
  table = await openTable({ lag: 40 });
  ({ gm, player } = table);
});
beforeEach(async () => {
  await gm.evaluate(() => Combat.deleteDocuments([...game.combats.keys()]).then(() => null));
  await clearChat(gm);
  for (const page of table.pages) await Promise.all([openTab(page, "combat"), closeWindows(page)]);
  await loadDice(gm, 10);
});
afterAll(() => table.close());

describe("a proposed turn", () => {
  test("plays a round of twelve goblins and a dragon in four presses", async () => {
    await stage([bruna, goblin, dragon]);
    await addGoblins(
      [3, 4, 5, 6, 7]
        .flatMap((row) => [
          [4, row],
          [6, row],
        ])
        .concat([[5, 4]]),
    );
    // Those that joined on rank 4 have a row of their own in this round.
    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await expect.poll(ghosts).toHaveLength(12);
    await screenshots(gm, "proposals");
    expect(await axeViolations(gm, "#combat")).toEqual([]);
    expect([await ghosts(player), await reasons(player), await placeOf(gm, "Goblin 1")]).toEqual([[], [], [5, 5, 0]]);

    let presses = 0;
    while ((await gm.evaluate(() => game.combat.round)) === 2) {
      if (await button("Next", player).isVisible()) await button("Next", player).click();
      else
        await button("Play as proposed")
          .dblclick()
          .then(() => presses++);
      await untilQuiet();
      await gm.waitForTimeout(60);
    }
    // Eight goblins fit around Bruna.
    expect(presses).toBeLessThanOrEqual(4);
    expect(await hitPointsOf(player, "Bruna")).toBeLessThanOrEqual(500 - 8 * 3);
    await openTab(player, "chat");
    expect((await chatTexts(player))[0].match(/Goblin \d+, Scimitar: Bruna/g)).toHaveLength(8);
    await screenshots(player, "mob-card");
    expect(await notifications(gm)).toEqual([]);
  });

  test("is taken back whole by one Undo, with its damage and its change of row", async () => {
    await stage([bruna, { ...goblin, actor: { items: [weapon("Knife", 0)] } }]);
    await addGoblins([[5, 6]]);
    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await expect.poll(reasons).toEqual(Array(2).fill("Knife at Bruna, for about 3 damage"));
    await button("Play as proposed").click();
    await expect.poll(() => hitPointsOf(player, "Bruna")).toBe(494);
    await expect.poll(rank).toBe("5");
    await button("Take back all that the last press played").click();
    await untilQuiet();
    expect([
      await hitPointsOf(player, "Bruna"),
      await placeOf(player, "Goblin 1"),
      await placeOf(player, "Goblin 2"),
    ]).toEqual([500, [5, 5, 0], [5, 6, 0]]);
    await expect.poll(rank).toBe("4");
    await openTab(player, "chat");
    await expect.poll(() => chatTexts(player)).toEqual([expect.stringContaining("Undone")]);
  });

  test("goes where the GM drags its ghost, and at the target that the GM picks", async () => {
    await stage([bruna, fighter({ name: "Marrin", at: [5, 9], owner: 1, system: HARDY }), goblin]);
    await expect.poll(reasons).toEqual([expect.stringMatching(/^Scimitar at Marrin/)]);
    await button("Pick another target for Goblin").click();
    await gm.locator(".ff-aim").waitFor();
    await clickCell(gm, [10, 5]);
    await expect.poll(reasons).toEqual([expect.stringMatching(/^Scimitar at Bruna/)]);
    const { at } = await gm.evaluate(() => game.system.api.proposeTurn(canvas.scene.tokens.getName("Goblin")));
    await hoverCell(gm, at);
    await gm.mouse.down();
    await hoverCell(gm, [10, 4]);
    await gm.mouse.up();
    expect(await placeOf(gm, "Goblin")).toEqual([5, 5, 0]);
    await button("Play as proposed").click();
    await expect.poll(() => placeOf(player, "Goblin")).toEqual([10, 4, 0]);
  });

  test("makes its push", async () => {
    const ram = weapon("Ram", 0, { consequences: [{ kind: "push", distance: 10 }] });
    await stage([bruna, { ...goblin, at: [9, 5], actor: { items: [ram] } }]);
    await button("Play as proposed").click();
    await expect.poll(() => placeOf(player, "Bruna")).toEqual([12, 5, 0]);
  });

  test("is not for a player to ask for", async () => {
    await stage([bruna, goblin]);
    const asking = player.evaluate(() => game.system.api.proposeTurn(canvas.scene.tokens.getName("Bruna")));
    await expect(asking).rejects.toThrow("Only the GM can do that.");
  });
});

describe("a mob", () => {
  test("is numbered, but for a hidden one until it is revealed, and only the GM sees its hit points", async () => {
    await stage([bruna, goblin]);
    await addGoblins([[5, 6]]);
    await addGoblins([[5, 7]], { hidden: true });
    await addGoblins([[5, 8]]);
    await expect.poll(names).toEqual(["Bruna", "Goblin 1", "Goblin 2", "Goblin", "Goblin 3"]);
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Goblin")
        .update({ hidden: false })
        .then(() => null),
    );
    const badges = () =>
      player.evaluate(() =>
        canvas.tokens.placeables.map(({ children }) => children.find(({ name }) => name === "number")?.text),
      );
    await expect.poll(async () => (await badges()).sort()).toEqual(["1", "2", "3", "4", undefined]);
    const combatants = () => player.evaluate(() => game.combat.combatants.map(({ name }) => name));
    await expect.poll(combatants).toEqual(["Bruna", "Goblin 1", "Goblin 2", "Goblin 4", "Goblin 3"]);
    expect(await gm.locator("#combat .ff-hit-points").allInnerTexts()).toContain("9/9");
    expect(await player.locator("#combat").innerText()).not.toMatch(/9\/9|Hit points/);
  });

  test("closes up behind one that is hidden before the fight, and one Ctrl+Z reveals that again", async () => {
    await makeScene(gm, { tokens: [goblin] }, [player]);
    await addGoblins([
      [5, 6],
      [5, 7],
    ]);
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Goblin 2")
        .update({ hidden: true })
        .then(() => null),
    );
    await expect.poll(names).toEqual(["Goblin 1", "Goblin", "Goblin 2"]);
    await pressKeys(gm, "Control+z");
    await expect.poll(() => player.evaluate(() => canvas.scene.tokens.some(({ hidden }) => hidden))).toBe(false);
  });

  test("rolls the attacks and the saves of those selected on one card each", async () => {
    await stage([bruna, { ...goblin, at: [9, 5], actor: { items: [weapon("Knife", 0)] } }]);
    await addGoblins([
      [9, 4],
      [9, 6],
      [2, 2],
    ]);
    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await selectTokens(gm, "Goblin 1", "Goblin 2", "Goblin 4");
    await button("Roll all").dblclick();
    await expect.poll(() => hitPointsOf(player, "Bruna")).toBe(494);
    expect(await notifications(gm)).toEqual(["Nothing is in range of Goblin 4."]);
    await button("More for Goblin 2").first().dispatchEvent("dblclick");
    await button("More for Goblin 1").first().click();
    await gm.locator("#combat [data-check=dexteritySave]").click();
    // A double click on a line's button opens no sheet.
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Goblin 2").actor.sheet.rendered)).toBe(false);
    await openTab(gm, "chat");
    await expect
      .poll(() => chatTexts(gm))
      .toEqual([
        expect.stringMatching(/Goblin 1, Knife: Bruna.*Goblin 2, Knife: Bruna/s),
        expect.stringMatching(/Dexterity save.*Goblin 1.*Goblin 2.*Goblin 4/s),
      ]);
  });
});

describe("uses", () => {
  test("a legendary action is offered in another's row, and a spent choice is greyed until it recharges", async () => {
    await stage([bruna, dragon]);
    await withActor(gm, "Dragon", (actor) => actor.items.getName("Bite").delete());
    await gm.locator("#combat .ff-controls").getByRole("button", { name: "Tail" }).click();
    await gm.locator(".ff-aim").waitFor();
    await clickCell(gm, [10, 5]);
    await expect.poll(() => hitPointsOf(player, "Bruna")).toBe(498);
    await gm.locator("#combat .ff-controls").getByRole("button", { name: "Tail" }).waitFor({ state: "detached" });
    expect(await rank()).toBe("5");

    const sheet = await openSheet(gm, "Dragon");
    await sheet.getByRole("button", { name: "Spend a use of Breath" }).click();
    await expect.poll(() => sheet.locator(".uses .left").allInnerTexts()).toEqual(["0/1", "1/3"]);
    await screenshots(gm, "uses");
    expect(await button("Breath 0/1").isDisabled()).toBe(true);
    await loadDice(gm, 15);
    await button("Next", player).click();
    await expect.poll(() => sheet.locator(".uses .left").allInnerTexts()).toEqual(["1/1", "3/3"]);
    await openTab(player, "chat");
    expect((await chatTexts(player)).join()).not.toContain("Breath");
  });

  test("a player's rests give back hit points and uses", async () => {
    const items = [action("Rage", { uses: { kind: "day", max: 2 } })];
    const tired = fighter({ name: "Bruna", at: [1, 1], owner: 1, items, system: { hitPoints: { value: 2, max: 20 } } });
    await makeScene(gm, { tokens: [tired] }, [player]);
    const sheet = await openSheet(player, "Bruna");
    const state = async () => [await hitPointsOf(gm, "Bruna"), await sheet.locator(".uses .left").innerText()];
    await sheet.getByRole("button", { name: /^Rage/ }).click();
    await sheet.getByRole("button", { name: "Short rest" }).dblclick();
    await expect.poll(state).toEqual([7, "1/2"]);
    await sheet.getByRole("button", { name: "Long rest" }).click();
    await expect.poll(state).toEqual([20, "2/2"]);
  });

  test("a monster's rest is told to the GM alone", async () => {
    const hurt = fighter({ name: "Orc", at: [1, 1], system: { hitPoints: { value: 2, max: 20 } } });
    await makeScene(gm, { tokens: [hurt] }, [player]);
    await (await openSheet(gm, "Orc")).getByRole("button", { name: "Long rest" }).click();
    await expect.poll(() => chatTexts(gm)).toEqual([expect.stringContaining("18")]);
    await caughtUp(player);
    expect(await chatTexts(player)).toEqual([]);
  });
});

describe("a forecast", () => {
  const duel = () =>
    stage([
      fighter({ name: "Bruna", at: [10, 5], owner: 1, items: [weapon("Axe", 0, { damage: "1d10" })] }),
      { ...goblin, actor: { items: [weapon("Knife", 1, { damage: "1d8", attack: { bonus: 3 } })] } },
    ]);
  const marks = () => gm.evaluate(() => canvas.controls.children.some(({ name }) => name === "drops"));

  test("shows who wins and where heroes drop, and writes nothing", async () => {
    await duel();
    const before = JSON.stringify(await table.savedWorld());
    await button("Forecast this fight").click();
    const window = gm.locator(".ff-forecast");
    await window.getByText("Real players do better.").waitFor();
    expect(await window.innerText()).toMatch(
      /friendly side wins\s+\d+%.*200 fights.*margin of error is ±\d.*Bruna\s+\d+%/s,
    );
    await screenshots(gm, "forecast");
    expect([await marks(), await axeViolations(gm, ".ff-forecast .window-content")]).toEqual([true, []]);
    await closeWindows(gm);
    expect([await marks(), JSON.stringify(await table.savedWorld())]).toEqual([false, before]);
  });

  test("leaves its marks behind with the scene", async () => {
    await duel();
    await button("Forecast this fight").click();
    await expect.poll(marks).toBe(true);
    await makeScene(gm, {});
    expect(await marks()).toBe(false);
  });

  test("can be cancelled, and gives a macro the same for the same seed", async () => {
    await duel();
    await button("Forecast this fight").click();
    await gm.locator(".ff-forecast").getByRole("button", { name: "Cancel" }).dispatchEvent("click");
    await gm.locator(".ff-forecast").waitFor({ state: "detached" });
    const run = () => gm.evaluate(() => game.system.api.forecast({ fights: 30, seed: 5 }));
    const result = await run();
    expect([result.wins.friendly + result.wins.hostile, await run(), await marks()]).toEqual([30, result, false]);
  });
});
