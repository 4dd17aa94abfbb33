import { afterAll, beforeAll, expect, test } from "vitest";
import { clickCell, dragToken, hoverCell, placeOf } from "../support/canvas.js";
import {
  closeHud,
  expectCard,
  expectLeft,
  expectPlace,
  expectStatuses,
  hero,
  nextRound,
  pressInPanel,
  stage,
  terrain,
} from "../support/maneuvers.js";
import { fixDice, openTable } from "../support/table.js";
import { expectRow } from "../support/tracker.js";
import { answerDialog, axeViolations, chatTexts, notifications } from "../support/ui.js";

let table, gm, player;
beforeAll(
  async () => ({ gm, player } = table = await openTable({ settings: { "fleetfoot.movementRules": "open4e" } })),
);
afterAll(() => table.close());

const power = (name, power, cost = "move") => ({ name, type: "feature", system: { cost, power } });
const foe = (at) => ({
  name: "Foe",
  at,
  actor: { items: [{ name: "Club", type: "weapon", system: { damage: "1d4" } }] },
});
const expectNotice = (text) => expect.poll(() => notifications(player)).toContainEqual(expect.stringContaining(text));

test("a shift does not provoke, and a Move does", async () => {
  await stage(table, { tokens: [hero([5, 4]), { ...foe([6, 5]), system: { rankModifier: -4 } }] });
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await player.waitForFunction(() => game.combat.combatant?.name === "Hero");
  await player.keyboard.down("z");
  expect(await dragToken(player, "Hero", [5, 5])).not.toContain("Provokes");
  await player.keyboard.up("z");
  await expectPlace(player, [5, 5, 0]);
  await expectLeft(player, /Standard: 1 Move: 0/);
  expect(await chatTexts(gm)).toEqual([]);

  await pressInPanel(player, "Double move");
  await expectLeft(player, /^6 paces left Standard: 0/);
  expect(await dragToken(player, "Hero", [2, 5])).toContain("Provokes Foe");
  await expectPlace(player, [2, 5, 0]);
  await expectCard(gm, /Hero.*Foe/);
});

test("a drag walks to a cliff and offers the Climb; its check wins the paces to drag on", async () => {
  const armor = { name: "Mail", type: "armor", system: { equipped: true, checkPenalty: -1 } };
  const cliff = terrain([7, 0, 7, 10], { height: 10, checkModifier: 2 });
  await stage(table, { tokens: [hero([4, 4], { skills: { athletics: 3 } }, { items: [armor] })], regions: [cliff] });
  await fixDice(player, [20, 6]);
  await dragToken(player, "Hero", [7, 4]);
  await expectPlace(player, [6, 4, 0]);
  expect(await axeViolations(player, ".ff-offer .window-content")).toEqual([]);
  expect(await answerDialog(player, "climb")).toContain("Climb, with the standard action");
  await expectCard(player, /Climb.* 10 May climb 2 paces.*6.*\+3.*−1.*\+2 terrain/);
  await expectStatuses(player, ["climbing", "grantsAdvantage"]);
  await expectLeft(player, /^2 paces left/);
  await dragToken(player, "Hero", [7, 4]);
  await expectPlace(player, [7, 4, 10]);

  await nextRound(table);
  await expectStatuses(player, []);
});

test("a drag past the paces won climbs those, and offers another try", async () => {
  await stage(table, { tokens: [hero([6, 4])], regions: [terrain([7, 0, 7, 10], { height: 15 })] });
  await fixDice(player, [20, 5], [20, 10]);
  for (const elevation of [0, 5]) {
    await dragToken(player, "Hero", [7, 4]);
    await expectPlace(player, [6, 4, elevation]);
    await answerDialog(player, "climb");
    await expectNotice(elevation ? "has won 2 paces" : "has won 1 pace");
  }
  await dragToken(player, "Hero", [7, 4]);
  await expectPlace(player, [7, 4, 15]);
});

test("a natural 1 on a Climb falls off the face", async () => {
  await stage(table, {
    tokens: [hero([6, 4, 20], { skills: { athletics: 9 } })],
    regions: [terrain([7, 0, 7, 10], { height: 40 })],
  });
  await fixDice(player, [20, 1]);
  await pressInPanel(player, "Climb");
  await expectCard(player, /Loses its grip/);
  await expectCard(player, /Falls 4 paces.*2d10/);
  await expectPlace(player, [6, 4, 0]);
});

test("a swimmer grants advantage until it is out; the current carries off one that fails, and a 1 drowns", async () => {
  await stage(table, {
    tokens: [hero([5, 2])],
    regions: [terrain([6, 0, 2, 10], { height: 0, depth: 10, current: 10, direction: 180 })],
  });
  await fixDice(player, [20, 5], [20, 4], [20, 1], [6, 2], [20, 10]);
  await dragToken(player, "Hero", [6, 2]);
  await answerDialog(player, "swim");
  await expectNotice("Hero has won 1 pace");
  await dragToken(player, "Hero", [6, 2]);
  await expectPlace(player, [6, 2, 0]);
  await expectStatuses(player, ["grantsAdvantage", "swimming"]);

  await nextRound(table);
  await pressInPanel(player, "Swim");
  await expectCard(player, /swept along/);
  await expectPlace(player, [6, 4, 0]);
  await nextRound(table);
  await pressInPanel(player, "Swim");
  await expectCard(player, /Drowning.*1d6/);
  await expectPlace(player, [6, 6, 0]);

  await nextRound(table);
  await pressInPanel(player, "Swim");
  await expectLeft(player, /^2 paces left/);
  await dragToken(player, "Hero", [8, 6]);
  await expectPlace(player, [8, 6, 0]);
  await expectStatuses(player, []);
});

test("treacherous ground offers Balance or the risk", async () => {
  await stage(table, { tokens: [hero([5, 4])], regions: [terrain([6, 0, 2, 10], { treacherous: 15 })] });
  await fixDice(player, [20, 15], [20, 14]);
  await dragToken(player, "Hero", [8, 4]);
  expect(await answerDialog(player, "balance")).toContain("under 15");
  await expectCard(player, /Balance.*May cross 3 paces/);
  await expectStatuses(player, ["grantsAdvantage"]);
  await dragToken(player, "Hero", [8, 4]);
  await expectPlace(player, [8, 4, 0]);
  await expectStatuses(player, []);

  await nextRound(table);
  await dragToken(player, "Hero", [5, 4]);
  await answerDialog(player, "stay");
  await dragToken(player, "Hero", [5, 4]);
  await answerDialog(player, "risk");
  await expectStatuses(player, ["prone"]);
  await expectPlace(player, [7, 4, 0]);
  await pressInPanel(player, "Stand up");
  await expectNotice("No action is left");
});

test("a sprint doubles the speed, tires at the end of a turn, and ends by itself", async () => {
  await stage(table, { tokens: [hero([2, 4])] });
  await fixDice(player, [20, 11]);
  await dragToken(player, "Hero", [8, 4]);
  await pressInPanel(player, "Sprint");
  await expectCard(player, /Sprint.*adds 2 paces/);
  await expectStatuses(player, ["sprinting"]);

  await fixDice(gm, [20, 5], [4, 3]);
  await nextRound(table);
  await expectCard(player, /Sprinting on.*6.*Tires.*Failure/);
  await expectCard(player, /Fatigue.*1d4/);
  await expectLeft(player, /^14 paces left/);
  await dragToken(player, "Hero", [11, 4]);
  await expectPlace(player, [11, 4, 0]);
  await nextRound(table);
  await expectStatuses(player, []);
  await expectLeft(player, /^6 paces left/);
});

test("a rider mounts the GM's horse, moves both at its speed, and dismounts", async () => {
  const horse = {
    name: "Horse",
    at: [3, 4],
    system: { size: "large", speeds: { walk: 40 }, mount: { willing: true, trained: true } },
    token: { disposition: 0 },
  };
  await stage(table, { tokens: [hero([2, 4]), horse] });
  await pressInPanel(player, "Ride Horse");
  await expectStatuses(player, ["riding"]);
  await expectPlace(player, [3, 4, 0]);
  await nextRound(table);
  await closeHud(player);
  await dragToken(player, "Hero", [11, 4]);
  await expectPlace(player, [11, 4, 0]);
  await expectPlace(player, [11, 4, 0], "Horse");
  await pressInPanel(player, "Dismount");
  await expectStatuses(player, []);
  await expect.poll(() => placeOf(player, "Hero")).not.toEqual([11, 4, 0]);
});

test("a teleport power keeps to its range and sight, and fails into a creature after a warning", async () => {
  const items = [power("Fey Step", { kind: "teleport", distance: 25, needsSight: true })];
  await stage(table, { tokens: [hero([5, 4], {}, { items }), foe([8, 4])], walls: [{ line: [0, 3, 14, 3] }] });
  const aimAt = async (cell) => {
    await player.locator(".ff-aim", { hasText: "up to 5 paces" }).waitFor();
    await hoverCell(player, cell);
    return player.locator(".ff-aim .forecast").innerText();
  };
  await pressInPanel(player, "Fey Step");
  expect(await aimAt([11, 5])).toBe("Out of range.");
  await clickCell(player, [11, 5]);
  expect(await aimAt([5, 1])).toBe("It cannot see that place.");
  expect(await aimAt([8, 4])).toContain("would fail");
  await clickCell(player, [8, 4]);
  await answerDialog(player, "teleport");
  await expectCard(player, /Hero stays, and the action is spent/);
  await expectLeft(player, /Move: 0/);
  await pressInPanel(player, "Fey Step");
  await expectNotice("No action is left");

  await nextRound(table);
  await pressInPanel(player, "Fey Step");
  await aimAt([10, 5]);
  await clickCell(player, [10, 5]);
  await expectPlace(player, [10, 5, 0]);
});

test("a power grants a shift of its own length, for its own action", async () => {
  const items = [power("Tumble", { kind: "shift", distance: 15 }, "action")];
  await stage(table, { tokens: [hero([5, 4], {}, { items }), foe([6, 4])] });
  await pressInPanel(player, "Tumble");
  await expectNotice("Hero may shift 3 paces");
  await closeHud(player);
  expect(await dragToken(player, "Hero", [2, 4])).not.toContain("Provokes");
  await expectPlace(player, [2, 4, 0]);
  await expectLeft(player, /Standard: 0 Move: 1/);
});

test("an interruptible teleport is picked when the spell resolves, and costs only its action", async () => {
  const system = { interruptible: true, rankModifier: 2, power: { kind: "teleport", distance: 30 } };
  await stage(table, {
    tokens: [hero([5, 4], {}, { items: [{ name: "Far Step", type: "spell", system }] }), foe([1, 1])],
  });
  await pressInPanel(player, "Far Step");
  await expectStatuses(player, ["casting"]);
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await expectRow([player], "4 Hero");
  await pressInPanel(player, "Far Step");
  await player.locator(".ff-aim").waitFor();
  await clickCell(player, [10, 5]);
  await expectPlace(player, [10, 5, 0]);
  await expectLeft(player, /Standard: 0 Move: 1/);
});
