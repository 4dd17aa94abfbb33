import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dragToken, makeScene, placeOf, pressKeys, selectTokens, settle } from "../support/canvas.js";
import { activate } from "../support/modules.js";
import { call, expectAt, expectNotice, fight, hero } from "../support/movement.js";
import { setForTest } from "../support/settings.js";
import { clearChat, hitPointsOf, withActor } from "../support/sheets.js";
import { fighter, prepareFight, weapon } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable } from "../support/table.js";
import { priceOn, terrain } from "../support/terrain.js";
import { expectRow, press, rowsAhead } from "../support/tracker.js";
import { chatTexts } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => void ({ gm, player } = table = await openTable()));
afterAll(() => table.close());

const inPage = (page, code) => page.evaluate(`Promise.resolve(${code}).then(() => null)`);
// Personal ranks: the small act at 4, the medium at 5, the large at 6.
const pip = fighter({
  name: "Pip",
  at: [2, 2],
  owner: 1,
  size: "small",
  items: [weapon("Knife", 0, { damage: "1d6 + 5" })],
});
const orc = fighter({ name: "Orc", at: [3, 2] });
const ogre = fighter({ name: "Ogre", at: [8, 2], size: "large" });

test("Wall Height's top counts, after the Terrain tool's and before the scene's", async () => {
  const flags = { "wall-height": { top: 5, bottom: null } };
  const scene = { flags: { fleetfoot: { wallTop: 15 } } };
  await makeScene(gm, { walls: [{ line: [4, 0, 4, 10], flags }], tokens: [hero([1, 2])], scene });
  const flown = (feet) =>
    priceOn(
      gm,
      "Hero",
      [
        [3, 2, feet],
        [4, 2, feet],
      ],
      { fly: 30 },
    );
  const lowestOver = async () => [5, 10, 15, 20][(await Promise.all([5, 10, 15, 20].map(flown))).indexOf(5)];
  const update = (document, changes) => inPage(gm, `${document}.update(${JSON.stringify(changes)})`);
  expect(await lowestOver()).toBe(5);
  await update("canvas.scene.walls.contents[0]", { "flags.wall-height.top": 10 });
  expect(await lowestOver()).toBe(10);
  await update("canvas.scene", { "flags.wall-height.advancedVision": false });
  expect(await lowestOver()).toBe(15);
  await update("canvas.scene", { "flags.wall-height.advancedVision": true });
  await update("canvas.scene.walls.contents[0]", { "flags.fleetfoot.top": 20 });
  expect(await lowestOver()).toBe(20);
});

test("with Wall Height, a balcony's rail stops those on the balcony and not those beneath it", async () => {
  const rail = (line) => ({ line, flags: { "wall-height": { bottom: 15, top: null } } });
  const regions = [terrain([0, 0, 8, 5], { deck: 15 }), terrain([3, 7, 5, 3], { height: 15 })];
  const tokens = [hero([2, 2]), hero([2, 3, 15], {}, "Above"), hero([2, 8], {}, "Climber")];
  await fight(gm, player, { walls: [rail([4, 0, 4, 6]), rail([4, 6, 4, 10])], regions, tokens, combat: false });
  const across = (name, row, feet) =>
    priceOn(
      gm,
      name,
      [3, 4].map((column) => [column, row, feet]),
    );
  expect(await across("Hero", 2, 0)).toBe("blocked");
  await activate("wall-height", gm, player);
  expect([await across("Hero", 2, 0), await across("Above", 3, 15), await across("Climber", 8, 15)]).toEqual([
    5,
    "blocked",
    "blocked",
  ]);
  expect(await dragToken(player, "Hero", [5, 2])).toMatch(/^15 ft/);
  await expect.poll(() => placeOf(gm, "Hero")).toEqual([5, 2, 0]);
  await inPage(gm, 'canvas.scene.walls.contents[0].update({ "flags.wall-height.bottom": 0 })');
  expect(await across("Hero", 2, 0)).toBe("blocked");
});

test("with Wall Height, one drag up the stairs does not go through a wall upstairs", async () => {
  const wall = { line: [6, 0, 6, 10], flags: { "wall-height": { bottom: 5, top: null } } };
  const regions = [terrain([2, 0, 1, 10], { height: 5 }), terrain([3, 0, 6, 10], { deck: 5 })];
  await fight(gm, player, { walls: [wall], regions, tokens: [hero([1, 2])], combat: false });
  await activate("wall-height", gm, player);
  await dragToken(player, "Hero", [2, 2], [4, 2], [7, 2]);
  await expectNotice(player, "It stops on reaching the storey above");
  await expect.poll(() => placeOf(gm, "Hero")).toEqual([2, 2, 5]);
});

describe("with Dice So Nice", () => {
  async function attack() {
    await fight(gm, player, { tokens: [pip, orc, ogre] });
    const thrown = await activate("dice-so-nice", gm, player);
    await fixDice(player, [20, 15], [6, 4]);
    await player.evaluate(() => {
      const [pip, orc] = ["Pip", "Orc"].map((name) => canvas.scene.tokens.getName(name));
      return game.system.api.useItem(pip, "Knife", { targets: [orc] });
    });
    await expect.poll(() => thrown()).toEqual(["15", "4"]);
  }

  test("a hit shows nowhere until its dice land, and the round waits for it", async () => {
    await attack();
    await press(player, "Done");
    for (const page of [player, gm, player]) await settle(page).then(() => caughtUp(page));
    expect(await hitPointsOf(player, "Orc")).toBe(9);
    expect((await rowsAhead(player)).join()).toContain("5 Orc");
    expect((await rowsAhead(player)).join()).not.toContain("▶5");
    await inPage(gm, "game.dice3d.land()");
    await expect.poll(() => hitPointsOf(player, "Orc"), { timeout: 3000 }).toBe(0);
    await expectRow(player, "6 Ogre");
  });

  test("attacks that share a card are applied as soon as their dice land", async () => {
    const knife = weapon("Knife", 0, { damage: "3", attack: { bonus: 30 } });
    const imp = fighter({ name: "Imp", at: [4, 2], size: "small", items: [knife] });
    await fight(gm, player, { tokens: [imp, fighter({ name: "Pip", at: [5, 2], owner: 1 })] });
    const thrown = await activate("dice-so-nice", gm);
    await fixDice(gm, [20, 15]);
    await inPage(gm, 'game.system.api.playTurn(canvas.scene.tokens.getName("Imp"))');
    await expect.poll(() => thrown()).toEqual(["15"]);
    expect(await hitPointsOf(gm, "Pip")).toBe(9);
    await inPage(gm, "game.dice3d.land()");
    await expect.poll(() => hitPointsOf(player, "Pip"), { timeout: 3000 }).toBe(6);
  });

  test("a check in mid-move is thrown once, before the token moves", async () => {
    await fight(gm, player, { tokens: [hero([4, 4])], regions: [terrain([6, 0, 2, 10], { treacherous: 12 })] });
    const thrown = await activate("dice-so-nice", player, gm);
    await fixDice(player, [20, 3]);
    const dragged = dragToken(player, "Hero", [8, 4]);
    await expect.poll(() => thrown()).toEqual(["3"]);
    expect(await player.evaluate(() => canvas.scene.tokens.getName("Hero")._source.x)).toBe(400);
    await inPage(player, "game.dice3d.land()");
    await expect.poll(() => placeOf(gm, "Hero"), { timeout: 3000 }).toEqual([6, 4, 0]);
    await dragged;
    await expect.poll(() => player.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.total)).toBe(3);
    expect([await thrown(player), await thrown(gm)]).toEqual([["3"], []]);
  });

  test("a hit whose dice never land is applied all the same", async ({ onTestFinished }) => {
    // Long waits pass twenty times as fast.
    const usual = await gm.evaluateHandle(() => {
      const usual = setTimeout;
      window.setTimeout = (task, ms) => usual(task, ms > 5000 ? ms / 20 : ms);
      return usual;
    });
    onTestFinished(() => usual.evaluate((usual) => void (window.setTimeout = usual)));
    await attack();
    await expect.poll(() => hitPointsOf(player, "Orc")).toBe(0);
  });
});

describe("other trackers", () => {
  test("find Shift+N and Shift+M free", async () => {
    const shifted = await gm.evaluate(() =>
      [...game.keybindings.actions]
        .flatMap(([id, { editable = [] }]) => (id.startsWith("fleetfoot.") ? editable : []))
        .filter(({ modifiers }) => modifiers?.length),
    );
    expect(shifted).toEqual([]);
  });

  test("Carousel shows the Personal rank as initiative, in order, and under d20 the roll", async () => {
    const portraits = await activate("combat-tracker-dock", player);
    await prepareFight(gm, [ogre, pip, orc], [player]);
    await expect.poll(() => portraits()).toEqual(["Pip 4", "Orc 5", "Ogre 6"]);
    await setForTest(gm, "fleetfoot.turnOrder", "d20");
    await inPage(gm, 'game.combat.combatants.getName("Ogre").update({ initiative: 17 })');
    await expect.poll(() => portraits()).toEqual(["Ogre 17", "Orc null", "Pip null"]);
  });

  test("Monk's Combat Details hears of the start and of each step, and a double press is one step", async () => {
    await prepareFight(gm, [pip, orc, ogre], [player]);
    const seen = await activate("monks-combat-details", gm);
    // The first in the order does not act first.
    await press(gm, "Friendly");
    await press(gm, "Begin the fight");
    await expectRow(player, "5 Orc");
    await expect.poll(() => player.evaluate(() => game.combat.combatant.name)).toBe("Orc");
    await inPage(gm, "Promise.all([game.combat.nextTurn(), game.combat.nextTurn()])");
    await expectRow(player, "6 Ogre");
    expect(await seen()).toEqual(["startCombat", "the fight starts", "nextTurn after Orc", "nextTurn after Orc"]);
  });

  test("hear the encounter's sound as the fight starts", async () => {
    await prepareFight(gm, [pip, orc]);
    const sounds = await gm.evaluate(async () => {
      const sounds = [];
      game.combat._playCombatSound = (name) => sounds.push(name);
      await game.combat.startCombat();
      return sounds;
    });
    expect(sounds).toEqual(["startEncounter"]);
  });
});

describe("Monk's Active Tiles", () => {
  // The only way from (2, 2) to (4, 2) is down one passage and up the next.
  const walls = [
    [2, 2, 2, 5],
    [2, 5, 5, 5],
    [5, 5, 5, 2],
    [5, 2, 2, 2],
    [3, 2, 3, 4],
    [4, 2, 4, 4],
    [3, 4, 4, 4],
  ].map((line) => ({ line }));

  test("sees each leg of a route, which is charged once and undone unseen", async () => {
    await fight(gm, player, { walls, tokens: [hero([2, 2])] });
    const seen = await activate("monks-active-tiles", player, gm);
    expect(await dragToken(player, "Hero", [4, 2])).toMatch(/^30 ft/);
    await expectAt(gm, "Hero", [4, 2, 0], 30);
    const legs = [
      [2, 2, 2, 4],
      [2, 4, 4, 4],
      [4, 4, 4, 2],
    ];
    expect(await seen(player)).toEqual(legs);
    await selectTokens(player, "Hero");
    await pressKeys(player, "Control+z");
    await expectAt(gm, "Hero", [2, 2, 0], 0);
    // Nor is a move taken for the end of a turn.
    expect([await seen(player), await seen(gm)]).toEqual([legs, []]);
  });

  test("sees the corners of a route without a grid", async () => {
    await fight(gm, player, { grid: { type: 0 }, walls: [{ line: [4, 0, 4, 4] }], tokens: [hero([2, 2])] });
    const seen = await activate("monks-active-tiles", player);
    const feet = parseFloat(await dragToken(player, "Hero", [5, 2]));
    await expect.poll(() => placeOf(gm, "Hero")).toEqual([5, 2, 0]);
    // A token's centre is half a cell below its corner, and passes the wall's end.
    expect(Math.max(...(await seen()).map((line) => line[3]))).toBeGreaterThanOrEqual(3.5);
    await expect.poll(async () => (await call(gm, "movementLeft", "Hero")).feet).toBeCloseTo(30 - feet, 0);
  });

  test("can hold a token at a corner, which is charged for the way there", async () => {
    await fight(gm, player, { walls, tokens: [hero([2, 2])] });
    await activate("monks-active-tiles", player);
    await inPage(player, 'Hooks.once("updateToken", (token) => void (token.caught = true))');
    await dragToken(player, "Hero", [4, 2]);
    await expectAt(gm, "Hero", [2, 4, 0], 10);
    await inPage(player, 'delete canvas.scene.tokens.getName("Hero").caught');
    await dragToken(player, "Hero", [4, 3]);
    await expectAt(gm, "Hero", [4, 3, 0], 25);
  });

  test("sees the corners of each token of a group", async () => {
    const tokens = [hero([2, 1]), hero([2, 6], {}, "Other")];
    await fight(gm, player, { tokens, combat: false });
    const seen = await activate("monks-active-tiles", player);
    await selectTokens(player, "Hero", "Other");
    await dragToken(player, "Hero", [2, 3], [4, 3]);
    await expect.poll(() => placeOf(gm, "Hero")).toEqual([4, 3, 0]);
    await expect.poll(() => placeOf(gm, "Other")).toEqual([4, 8, 0]);
    expect((await seen()).map(String).sort()).toEqual(["2,1,2,3", "2,3,4,3", "2,6,2,8", "2,8,4,8"]);
  });

  test("costs no round trip while it is off, or for a straight drag", async () => {
    await fight(gm, player, { walls, tokens: [hero([2, 2], { speeds: { walk: 60 } })] });
    const writes = await table.watchWrites();
    await dragToken(player, "Hero", [4, 2]);
    await expectAt(gm, "Hero", [4, 2, 0], 30);
    await activate("monks-active-tiles", player);
    await dragToken(player, "Hero", [4, 4]);
    await expectAt(gm, "Hero", [4, 4, 0], 40);
    expect((await writes()).filter(({ user }) => user === "player")).toHaveLength(2);
  });
});

test("the GM alone is told, once, of each setting to change", async () => {
  await makeScene(gm, { scene: { name: "<b>Crypt</b>" } }, [player]);
  await clearChat(gm);
  await setForTest(gm, "fleetfoot.moduleAdvice", []);
  for (const id of ["monks-tokenbar", "terrainmapper"] as const) await activate(id, gm, player);
  await inPage(gm, 'canvas.scene.update({ "flags.terrainmapper.constrainElevation": false })');
  expect(await chatTexts(gm)).toEqual([]);

  await setForTest(gm, "monks-tokenbar.change-to-combat", true);
  await inPage(gm, 'canvas.scene.update({ "flags.terrainmapper.constrainElevation": true })');
  const advice = [/"Change movement to combat"/, /"<b>Crypt<\/b>", turn off "Constrain Elevation"/];
  await expect.poll(() => chatTexts(gm)).toEqual(advice.map((text) => expect.stringMatching(text)));
  await activate("levels", gm);
  await inPage(gm, 'canvas.scene.update({ name: "Crypt" })');
  const onThirteen = (await gm.evaluate(() => game.release.generation)) === 13 ? [/Levels/] : [];
  await expect.poll(() => chatTexts(gm)).toEqual([...advice, ...onThirteen].map((text) => expect.stringMatching(text)));
  await caughtUp(player);
  expect(await chatTexts(player)).toEqual([]);
});

test("an actor's roll data has its modifiers, and its numbers as gear leaves them", async () => {
  const items = [{ name: "Mail", type: "armor", system: { equipped: true, armorBonus: 4, speedBonus: -5 } }];
  await makeScene(gm, { tokens: [{ ...hero([1, 1], { abilities: { strength: 16 } }), actor: { items } }] });
  const totals = await withActor(gm, "Hero", async (actor) => {
    actor.getRollData().size = "huge";
    const keys = ["strength", "abilities.strength", "armorClass", "speeds.walk", "speeds.fly", "rank", "hitPoints.max"];
    const rolls = await Promise.all(keys.map((key) => new Roll(`@${key}`, actor.getRollData()).evaluate()));
    return [actor.system.size, ...rolls.map(({ total }) => total)];
  });
  expect(totals).toEqual(["medium", 3, 16, 14, 25, 0, 5, 10]);
});
