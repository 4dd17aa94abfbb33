import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clickCell, dragToken, hoverCell, placeOf, pressKeys, selectTokens } from "../support/canvas.js";
import {
  closeHud,
  expectCard,
  expectLeft,
  expectPlace,
  expectStatuses,
  hero,
  nextRound,
  openPanel,
  pressInPanel,
  stage,
  terrain,
} from "../support/maneuvers.js";
import { setForTest } from "../support/settings.js";
import { fixDice, openTable } from "../support/table.js";
import { answerDialog, axeViolations, chatTexts, dialog, notifications, openTab } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => ({ gm, player } = table = await openTable()));
afterAll(() => table.close());

const expectWarning = (page, text) =>
  expect.poll(() => notifications(page)).toContainEqual(expect.stringContaining(text));
const forecast = (page) => page.locator(".ff-aim .forecast").innerText();
const MARKUP = "<img src=x onerror=alert(1)>";

describe("the panel", () => {
  test("shows what is left and each move's cost, dashes, says why it cannot again, and undoes", async () => {
    await stage(table, { tokens: [hero([5, 4])], regions: [terrain([6, 4, 1, 1], { difficult: true })] });
    await selectTokens(player, "Hero");
    await pressKeys(player, "ArrowRight");
    await expectLeft(player, /^20 ft left/);
    await pressInPanel(player, "Dash");
    await expectLeft(player, /^50 ft left Action: 0/);
    await pressInPanel(player, "Dash");
    await expectWarning(player, "No action is left");
    const moves = await (await openPanel(player)).locator(".moves li").allInnerTexts();
    expect(moves.map((text) => text.replace(/\s+/g, " "))).toEqual(["Move 10 ft 1 × difficult ground", "Dash"]);
    expect(await axeViolations(player, ".ff-maneuvers")).toEqual([]);
    await pressInPanel(player, "Undo");
    await expectLeft(player, /^20 ft left Action: 1/);
  });

  test("works by keys alone, and a key can be rebound", async () => {
    await stage(table, { tokens: [hero([5, 4])] });
    await selectTokens(player, "Hero");
    await pressKeys(player, "p");
    await expectStatuses(player, ["prone"]);
    await pressKeys(player, "m");
    await player.locator('[data-maneuver="dash"]:focus').waitFor();
    await pressKeys(player, ...Array(5).fill("Tab"), "Enter");
    await expectStatuses(player, []);
    await player.locator("[data-maneuver]:focus").waitFor();
    await pressKeys(player, "Escape");
    await player.locator("#token-hud").waitFor({ state: "detached" });
    await expectLeft(player, /^15 ft left/);

    await (await openTab(player, "settings")).getByRole("button", { name: "Configure Controls" }).click();
    await player.locator('[data-action-id="fleetfoot.squeeze"]').click();
    await pressKeys(player, "k", "Escape", "k");
    await expectStatuses(player, ["squeezing"]);
  });

  test("the sheet has the same buttons: Help stands oneself up, or an ally, for the action", async () => {
    await stage(table, { tokens: [hero([5, 4]), { name: MARKUP, at: [6, 4], token: { disposition: 1 } }] });
    await gm.evaluate(
      (name) =>
        canvas.scene.tokens
          .getName(name)
          .actor.toggleStatusEffect("prone")
          .then(() => null),
      MARKUP,
    );
    await pressInPanel(player, `Help ${MARKUP} up`);
    await expectStatuses(gm, [], MARKUP);
    await expectLeft(player, /^30 ft left Action: 0/);

    await nextRound(table);
    await player.evaluate(() =>
      canvas.scene.tokens
        .getName("Hero")
        .actor.sheet.render({ force: true })
        .then(() => null),
    );
    const sheet = player.locator(".application.sheet");
    await sheet.getByRole("button", { name: "Drop prone" }).click();
    await sheet.getByRole("button", { name: "Help self up" }).click();
    await sheet.getByRole("button", { name: "Drop prone" }).waitFor();
    await sheet.getByText("Action: 0").waitFor();
    await sheet.getByText("30 ft left").waitFor();
  });

  test("only the GM can give and take movement", async () => {
    await stage(table, { tokens: [hero([5, 4])] });
    expect(await (await openPanel(player)).getByRole("button", { name: /Give|Push|Strength/ }).count()).toBe(0);
    await pressInPanel(gm, "Give 5 ft");
    await expectLeft(player, /^35 ft left/);
    await pressInPanel(gm, "Take 5 ft");
    await expectLeft(player, /^30 ft left/);
  });
});

describe("checks", () => {
  test("treacherous ground is rolled without a dialog, with no armor penalty, and a failure trips", async () => {
    const armor = { name: "Plate", type: "armor", system: { equipped: true, checkPenalty: -4 } };
    await stage(table, {
      tokens: [hero([4, 4], {}, { items: [armor] })],
      regions: [terrain([6, 0, 2, 10], { treacherous: 12 })],
    });
    await fixDice(player, [20, 12]);
    await dragToken(player, "Hero", [8, 4]);
    await expectPlace(player, [8, 4, 0]);
    await expectCard(player, /Treacherous ground.*12.*Keeps its footing.*Success/);

    await nextRound(table);
    await fixDice(player, [20, 11]);
    await dragToken(player, "Hero", [5, 4]);
    await expectStatuses(player, ["prone"]);
    await expectPlace(player, [7, 4, 0]);
    await expectCard(player, /Slips and falls prone.*Failure/);
  });

  test("a secret hazard is rolled for when it is met", async () => {
    await stage(table, {
      tokens: [hero([4, 4])],
      regions: [terrain([6, 0, 1, 10], { treacherous: 12, secret: true })],
    });
    await fixDice(player, [20, 3]);
    await dragToken(player, "Hero", [8, 4]);
    await expectStatuses(player, ["prone"]);
    await expectPlace(player, [6, 4, 0]);
  });

  test("a Strength save is asked by a marked area or called by the GM, and a failure stalls for the turn", async () => {
    await stage(table, {
      tokens: [hero([5, 4])],
      regions: [terrain([6, 0, 4, 10], { height: 0, depth: 10, strengthSave: 13 })],
    });
    await fixDice(player, [20, 12]);
    await dragToken(player, "Hero", [7, 4]);
    await expectStatuses(player, ["immobile"]);
    await expectCard(player, /Hard climb or swim.*Cannot move/);
    await nextRound(table);
    await expectStatuses(player, []);

    await fixDice(gm, [20, 14]);
    await pressInPanel(gm, "Strength save");
    await dialog(gm).getByLabel("Difficulty").fill("15");
    await answerDialog(gm, "ok");
    await expectStatuses(player, ["immobile"]);
  });
});

describe("falling", () => {
  const flier = (elevation) => hero([5, 4, elevation], { speeds: { fly: 30 } });
  const hitPoints = () => player.evaluate(() => canvas.scene.tokens.getName("Hero").actor.system.hitPoints.value);

  test("a flier knocked Prone drops, and takes the damage", async () => {
    await stage(table, { tokens: [flier(20)] });
    await fixDice(gm, [6, 3], [6, 4]);
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Hero")
        .actor.toggleStatusEffect("prone")
        .then(() => null),
    );
    await expectPlace(player, [5, 4, 0]);
    await expectCard(player, /Falls 20 ft.*2d6/);
    await expect.poll(hitPoints).toBe(33);
    expect(await chatTexts(gm)).toHaveLength(1);
  });

  test("outside combat, an effect that zeroes the speed drops a flier", async () => {
    await stage(table, { tokens: [flier(10)], combat: false });
    await gm.evaluate(async () => {
      const change = { key: "system.speedBonus", value: "-30" };
      const changes =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      await canvas.scene.tokens
        .getName("Hero")
        .actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Net", ...changes }]);
    });
    await expectPlace(player, [5, 4, 0]);
    await expectCard(player, /Falls 10 ft.*1d6/);
  });

  test("erasing the ground drops who stood on it, into water unharmed; set to warn, it only warns", async () => {
    const regions = [
      terrain([3, 3, 6, 3], { height: 0, depth: 10 }),
      terrain([5, 4, 1, 1], { deck: 30 }),
      terrain([7, 4, 1, 1], { deck: 30 }),
    ];
    const tokens = [hero([5, 4, 30]), { name: "Other", at: [7, 4, 30] }, { name: "Hung", at: [11, 4, 30] }];
    await stage(table, { tokens, regions });
    const erase = (x) =>
      gm.evaluate(
        (x) =>
          canvas.scene.regions
            .find(({ shapes }) => shapes[0].x === x)
            .delete()
            .then(() => null),
        x,
      );
    await erase(500);
    await expectPlace(player, [5, 4, 0]);
    await expectCard(player, /Falls 30 ft Hero lands unharmed/);

    await setForTest(gm, "fleetfoot.falling", "warn");
    await erase(700);
    await expectWarning(gm, "Other: Nothing keeps it up");
    expect(await placeOf(gm, "Other")).toEqual([7, 4, 30]);
    expect(await placeOf(gm, "Hung")).toEqual([11, 4, 30]);
  });

  test("the GM's push is free, and is shown to end in a fall", async () => {
    await stage(table, { tokens: [hero([5, 4, 10])], regions: [terrain([0, 0, 6, 10], { height: 10 })] });
    await pressInPanel(gm, "Push");
    await gm.locator(".ff-aim").waitFor();
    await hoverCell(gm, [7, 4]);
    expect(await forecast(gm)).toBe("It cannot be moved there.");
    await hoverCell(gm, [6, 4]);
    expect(await forecast(gm)).toBe("Falls 10 ft.");
    await clickCell(gm, [6, 4]);
    await expectPlace(player, [6, 4, 0]);
    await expectCard(player, /Falls 10 ft/);
    await expectLeft(player, /^30 ft left/);
  });

  test("a labored flier that starts its turn in the air is asked to beat its wings or fall", async () => {
    await stage(table, { tokens: [hero([5, 4], { traits: { laboredFlight: 50 } })] });
    await pressInPanel(player, "Labored flight");
    await expectLeft(player, /^50 ft left Action: 0/);
    await dragToken(player, "Hero", [7, 4, 10]);
    await expectPlace(player, [7, 4, 10]);
    await nextRound(table);
    await dragToken(player, "Hero", [9, 4]);
    expect(await answerDialog(player, "labored-flight")).toContain("must spend its action on flying, or fall");
    await expectPlace(player, [9, 4, 10]);
    await expectLeft(player, /^40 ft left Action: 0/);
  });
});

describe("teleporting", () => {
  const blink = {
    name: "Blink",
    type: "feature",
    system: { cost: "free", power: { kind: "teleport", distance: 100, needsSight: false, allowsOccupied: true } },
  };
  const blinker = (at, system = {}) => hero(at, system, { items: [blink] });

  test("needs a power, except for the GM", async () => {
    await stage(table, { tokens: [hero([3, 4])] });
    await selectTokens(player, "Hero");
    await pressKeys(player, "b");
    await expectWarning(player, "Hero: It has no power that teleports.");
    await pressInPanel(gm, "Teleport");
    await gm.locator(".ff-aim").waitFor();
    await clickCell(gm, [8, 3]);
    await expectPlace(player, [8, 3, 0]);
  });

  test("shows where it will arrive, passes walls for free, and lands beside a taken place", async () => {
    await stage(table, { tokens: [blinker([3, 4]), { name: "Foe", at: [10, 4] }], walls: [{ line: [6, 0, 6, 10] }] });
    await pressInPanel(player, "Teleport");
    await player.locator(".ff-aim").waitFor();
    await hoverCell(player, [8, 2]);
    expect(await forecast(player)).toBe("Arrives here.");
    expect(await axeViolations(player, ".ff-aim")).toEqual([]);
    await hoverCell(player, [10, 4]);
    expect(await forecast(player)).toContain("nearest open one");
    await clickCell(player, [10, 4]);
    await expectPlace(player, [9, 4, 0]);
    await expectLeft(player, /^30 ft left Action: 1/);
  });

  test("can be aimed with keys, raised, and given up", async () => {
    await stage(table, { tokens: [blinker([3, 4], { speeds: { fly: 30 } })], combat: false });
    await selectTokens(player, "Hero");
    for (const last of ["Escape", "Enter"]) {
      await closeHud(player);
      await pressKeys(player, "b");
      await player.locator(".ff-aim").waitFor();
      await pressKeys(player, "ArrowRight", "ArrowRight", "ArrowDown", "e", "e");
      expect(await forecast(player)).toContain("elevation of 10 ft");
      expect(await placeOf(player, "Hero")).toEqual([3, 4, 0]);
      await pressKeys(player, last);
    }
    await expectPlace(player, [5, 5, 10]);
  });

  test("the forecast gives away no secret rock, which moves the arrival all the same", async () => {
    await stage(table, { tokens: [blinker([3, 4])], regions: [terrain([9, 4, 1, 1], { solid: true, secret: true })] });
    await pressInPanel(player, "Teleport");
    await player.locator(".ff-aim").waitFor();
    await hoverCell(player, [9, 4]);
    expect(await forecast(player)).toBe("Arrives here.");
    await clickCell(player, [9, 4]);
    await expectPlace(player, [8, 4, 0]);
  });

  test.each([
    ["hexes", { type: 4 }],
    ["no grid", { type: 0 }],
    ["metres", { distance: 1.5, units: "m" }],
  ])("arrives under the pointer on a scene with %s", async (_name, grid) => {
    await stage(table, { tokens: [blinker([3, 4])], grid, combat: false });
    await pressInPanel(player, "Teleport");
    await player.locator(".ff-aim").waitFor();
    await clickCell(player, [8, 3]);
    const [column, row] = [expect.closeTo(8, 1), expect.closeTo(3, 1)];
    await expectPlace(player, [column, row, 0]);
  });

  test("the API teleports, presses buttons, and names a wrong argument", async () => {
    await stage(table, { tokens: [hero([3, 4])] });
    const call = (name, argument) =>
      player.evaluate(
        ([name, argument]) => game.system.api[name](canvas.scene.tokens.getName("Hero"), argument),
        [name, argument],
      );
    await call("teleport", { to: [9, 2] });
    await call("maneuver", "dash");
    await expectPlace(player, [9, 2, 0]);
    await expectLeft(player, /^60 ft left/);
    await call("maneuver", "sprint");
    await expectWarning(player, "“Sprint” does not apply now");
    await expect(call("maneuver", "moonwalk")).rejects.toThrow(/name.*moonwalk/);
    await expect(call("teleport", { range: "far" })).rejects.toThrow(/range/);
  });
});
