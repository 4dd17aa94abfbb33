import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chooseMovementAction, dragToken, holdDrag, placeOf, pressKeys, selectTokens } from "../support/canvas.js";
import { pressInPanel } from "../support/maneuvers.js";
import * as movement from "../support/movement.js";
import { setForTest } from "../support/settings.js";
import { clearChat } from "../support/sheets.js";
import { addCopies, fighter, updateActor, weapon } from "../support/skirmish.js";
import { caughtUp, fixDice, openTable, type Table } from "../support/table.js";
import { choose, lineOf, rowsAhead } from "../support/tracker.js";
import { answerDialog, chatTexts, dialog, openTab } from "../support/ui.js";

const { call, expectAt, expectNotice, hero, statusesOf, terrain, toggleStatus } = movement;

let table: Table;
let gm: Page, player: Page;

const fight = (plan) => clearChat(gm).then(() => movement.fight(gm, player, plan));
const useOpen4E = () => setForTest(gm, "fleetfoot.movementRules", "open4e");
const updateToken = (name, changes) =>
  gm.evaluate(
    ([name, changes]) =>
      canvas.scene.tokens
        .getName(name)
        .update(changes)
        .then(() => null),
    [name, changes],
  );
const doorway = (more = {}) => [
  { line: [6, 0, 6, 2] },
  { line: [6, 2, 6, 3], door: 1, ...more },
  { line: [6, 3, 6, 10] },
];

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
  for (const page of table.pages) await openTab(page, "combat");
});
afterAll(() => table.close());

describe("secrets", () => {
  test("the tracker and its strip follow a token that is hidden or revealed", async () => {
    const lurker = { name: "Lurker", at: [5, 5], system: { size: "large" }, token: { hidden: true } };
    await fight({ tokens: [hero([1, 2], { size: "tiny" }), { name: "Orc", at: [8, 2] }, lurker] });
    const seen = async () => [
      (await rowsAhead(player)).slice(1),
      await player.locator(".ff-rank-strip .ff-used").count(),
    ];
    await expect.poll(seen).toEqual([["5 Orc"], 2]);
    await updateToken("Orc", { hidden: true });
    await expect.poll(seen).toEqual([[], 1]);
    await updateToken("Lurker", { hidden: false });
    await expect.poll(seen).toEqual([["6 Lurker"], 2]);
  });

  test("a secret pit that is painted under a token tells the players nothing", async () => {
    await fight({ tokens: [hero([1, 2])] });
    await gm.evaluate(async () => {
      const shapes = [{ type: "rectangle", x: 100, y: 200, width: 100, height: 100 }];
      const behaviors = [{ type: "terrain", system: { height: -20, secret: true } }];
      await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Pit", shapes, behaviors }]);
      await new Promise((resolve) => setTimeout(resolve, 600));
      await game.system.api.allSaved();
    });
    await caughtUp(player);
    expect([await placeOf(player, "Hero"), await chatTexts(player)]).toEqual([[1, 2, 0], []]);
  });
});

describe("the ruler", () => {
  test("names no enemy who will not be offered an attack", async () => {
    await useOpen4E();
    for (const combat of [true, false]) {
      await gm.evaluate(() => Combat.deleteDocuments([...game.combats.keys()]).then(() => null));
      await fight({ combat, tokens: [hero([1, 2], { size: "small" }), { name: "Orc", at: [0, 2] }] });
      expect(await dragToken(player, "Hero", [3, 2])).not.toContain("Provokes");
    }
  });

  test("gives a check with its chance, and a fall with its dice", async () => {
    const regions = [terrain([0, 0, 8, 10], { height: 20 }), terrain([1, 3, 1, 1], { treacherous: 12 })];
    await fight({ regions, tokens: [hero([1, 2, 20], { skills: { acrobatics: 2 }, speeds: { walk: 40 } })] });
    const drag = await holdDrag(player, "Hero", [1, 3]);
    expect(await drag.label()).toContain("Treacherous ground: Acrobatics, 55% to succeed");
    await drag.cancel();
    await chooseMovementAction(player, "Hero", "drop");
    const off = await holdDrag(player, "Hero", [8, 2]);
    expect(await off.label()).toContain("Falls 20 ft: 2d6 damage");
    await off.cancel();
  });

  test("and the offer say which speed is short", async () => {
    const regions = [terrain([0, 0, 2, 10], { height: 0, depth: 10 })];
    await fight({ regions, tokens: [hero([1, 2], { speeds: { walk: 30, swim: 40 } })] });
    expect(await dragToken(player, "Hero", [7, 2])).toBe("30 ft, 0 left to walk");
    await dragToken(player, "Hero", [9, 2]);
    expect(await answerDialog(player, "stay")).toContain("This move costs 10 ft, and Hero has 0 ft left to walk.");
  });

  test("says what is charged past a waypoint on a plateau, in a label of full size", async () => {
    await fight({
      regions: [terrain([3, 0, 11, 10], { height: 5 })],
      tokens: [hero([1, 2], { speeds: { walk: 60 } })],
    });
    const drag = await holdDrag(player, "Hero", [4, 2], [4, 5]);
    // Six cells across, one of which is climbed at double cost.
    expect(await drag.label()).toMatch(/^35 ft, 25 left/);
    const label = player.locator("#measurement .waypoint-label").last();
    expect(await label.evaluate((element) => getComputedStyle(element).fontSize)).toBe("16px");
    await drag.drop();
    await expectAt(player, "Hero", [4, 5, 5], 35);
  });
});

describe("an offer", () => {
  test.each([
    ["climb", { height: 10 }, [5, 2]],
    ["swim", { height: 0, depth: 10 }, [6, 2]],
  ])("to %s is made where the way round is too long", async (action, ground, goal) => {
    await useOpen4E();
    const ramp = terrain([5, 14, 1, 1], { height: 5, slope: true });
    await fight({ rows: 15, regions: [terrain([5, 0, 1, 14], ground), ramp], tokens: [hero([4, 2])] });
    await fixDice(player, [20, 15]);
    await dragToken(player, "Hero", goal);
    await answerDialog(player, action);
    await expectNotice(player, "Hero has won 3 paces");
  });

  test("after standing up in a pit is one Climb, with the standard action", async () => {
    await useOpen4E();
    await fight({ regions: [terrain([4, 2, 1, 1], { height: -10 })], tokens: [hero([4, 2, -10])] });
    await toggleStatus(player, "Hero", "prone");
    await pressInPanel(player, "Stand up");
    await fixDice(player, [20, 10]);
    await dragToken(player, "Hero", [5, 2]);
    expect(await answerDialog(player, "climb")).toContain("Climb, with the standard action");
    await expectNotice(player, "Hero has won 2 paces");
    await dragToken(player, "Hero", [5, 2]);
    await expect.poll(() => placeOf(player, "Hero")).toEqual([5, 2, 0]);
  });

  test("to jump is made at a gap", async () => {
    await fight({
      regions: [terrain([3, 0, 3, 10], { height: -40 })],
      tokens: [hero([1, 2], { abilities: { strength: 20 } })],
    });
    expect(await dragToken(player, "Hero", [6, 2])).toContain("A jump would do.");
    await answerDialog(player, "jump");
    await expect.poll(() => placeOf(gm, "Hero")).toEqual([6, 2, 0]);
  });

  test("to open a shut door walks up to it and goes on, and a locked one stays shut", async () => {
    await fight({ walls: doorway(), tokens: [hero([4, 4])] });
    expect(await dragToken(player, "Hero", [8, 3])).toContain("A door is in the way.");
    await answerDialog(player, "open");
    await expectAt(gm, "Hero", [8, 3, 0], 25);

    await fight({ walls: doorway({ ds: 2 }), tokens: [hero([4, 2])] });
    await dragToken(player, "Hero", [8, 2]);
    await answerDialog(player, "open");
    await expectNotice(player, "The door is locked.");
    await expectAt(gm, "Hero", [5, 2, 0], 5);
  });

  test("is not made for a secret door", async () => {
    await fight({ walls: doorway({ door: 2 }), tokens: [hero([4, 2])] });
    expect(await dragToken(player, "Hero", [8, 2])).toContain("A wall is in the way.");
    expect(await dialog(player).count()).toBe(0);
  });
});

describe("moving", () => {
  const names = ["A", "B", "C", "D"];
  const places = () => Promise.all(names.map((name) => placeOf(player, name).then(([column]) => column)));

  test("four who are dragged or stepped at a shut door queue", async () => {
    await gm.evaluate(() => Combat.deleteDocuments([...game.combats.keys()]).then(() => null));
    await fight({ combat: false, walls: doorway(), tokens: names.map((name, column) => hero([column, 2], {}, name)) });
    await selectTokens(player, ...names);
    await dragToken(player, "A", [7, 2]);
    await expect.poll(places).toEqual([2, 3, 4, 5]);
    await pressKeys(player, "ArrowRight", "ArrowRight");
    await caughtUp(player);
    expect(await places()).toEqual([2, 3, 4, 5]);
  });

  test("an arrow key passes an ally", async () => {
    await fight({ tokens: [hero([1, 2], { size: "small" }), hero([2, 2], {}, "Ally")] });
    await selectTokens(player, "Hero");
    await pressKeys(player, "ArrowRight");
    await expect.poll(() => placeOf(gm, "Hero")).toEqual([3, 2, 0]);
  });

  test("a token that is put into a pit or on a hill stands on the surface", async () => {
    const regions = [terrain([1, 1, 1, 1], { height: -10 }), terrain([3, 1, 1, 1], { height: 15 })];
    await fight({ regions, tokens: [hero([1, 1]), hero([3, 1], {}, "Other")] });
    expect([(await placeOf(gm, "Hero"))[2], (await placeOf(gm, "Other"))[2]]).toEqual([-10, 15]);
  });

  test("a player's maneuver does nothing while the game is paused", async () => {
    await fight({ tokens: [hero([1, 2])] });
    await gm.evaluate(() => void game.togglePause(true, { broadcast: true }));
    await player.waitForFunction(() => game.paused);
    await call(player, "maneuver", "Hero", "prone");
    await gm.evaluate(() => void game.togglePause(false, { broadcast: true }));
    await expectNotice(player, "Hero: The game is paused.");
    expect(await statusesOf(gm)).toEqual([]);
  });
});

describe("the tracker", () => {
  test("a group's weapon button is for those of it that are selected", async () => {
    const goblin = fighter({ name: "Goblin", at: [8, 1], items: [weapon("Knife", 0), weapon("Sling", 3)] });
    await fight({ tokens: [hero([1, 2], { size: "small" }), goblin] });
    await addCopies(gm, "Goblin", [
      [8, 2],
      [8, 3],
    ]);
    await selectTokens(gm, "Goblin 2", "Goblin 3");
    await choose(gm, "Goblin", "Sling");
    await expect.poll(() => rowsAhead(gm)).toEqual(["▶4 Hero", "5 Goblin×3", "8 Goblin×2"]);
  });

  test("shows no movement at 0 hit points, and a round is six seconds", async () => {
    await fight({ tokens: [hero([1, 2]), { name: "Imp", at: [5, 5], system: { size: "small" } }] });
    await updateActor(gm, "Hero", { "system.hitPoints.value": 0 });
    await expect.poll(() => lineOf(player, "Hero").locator(".ff-distance").textContent()).toBe("0 ft");
    const seconds = await gm.evaluate(async () => {
      const before = game.time.worldTime;
      await game.combat.nextRound();
      return game.time.worldTime - before;
    });
    expect(seconds).toBe(6);
  });
});

test("on Foundry 14 a new effect counts the turns of its bearer, and not of whoever is acting", async ({
  onTestFinished,
}) => {
  const { gm, player, close } = await openTable({ version: 14 });
  onTestFinished(close);
  await movement.fight(gm, player, { tokens: [hero([1, 2], { size: "small" }), { name: "Orc", at: [5, 5] }] });
  const start = await gm.evaluate(async () => {
    const data = { name: "Blessed", duration: { value: 1, units: "rounds" } };
    const [{ start }] = await canvas.scene.tokens.getName("Orc").actor.createEmbeddedDocuments("ActiveEffect", [data]);
    return [game.combat.combatants.get(start.combatant).name, start.turn];
  });
  expect(start).toEqual(["Orc", null]);
});

test("a combat with no scene charges its own tokens, and none on another scene", async () => {
  await fight({ tokens: [hero([1, 2])] });
  await gm.evaluate(() => game.combat.update({ scene: null }).then(() => null));
  await caughtUp(player);
  await dragToken(player, "Hero", [3, 2]);
  await expectAt(player, "Hero", [3, 2, 0], 10);

  await movement.fight(gm, player, { combat: false, tokens: [hero([1, 2], {}, "Guest")] });
  expect(await gm.evaluate(() => game.combats.some(({ scene, started }) => !scene && started))).toBe(true);
  expect(await dragToken(player, "Guest", [9, 2])).toBe("40 ft");
  await expect.poll(() => placeOf(gm, "Guest")).toEqual([9, 2, 0]);
});
