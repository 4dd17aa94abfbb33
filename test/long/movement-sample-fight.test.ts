import { expect, test } from "vitest";
import { dragToken, hoverToken, pressKeys, selectTokens } from "../support/canvas.js";
import { clickDoor, expectAt, expectNotice } from "../support/movement.js";
import { openTable } from "../support/table.js";
import { expectRow, lineOf, press, rowsAhead } from "../support/tracker.js";
import { answerDialog, closeWindows, openTab } from "../support/ui.js";

test.for([13, 14])(
  "a player plays two rounds of the sample fight on Foundry %i",
  async (version, { onTestFinished }) => {
    const { gm, player, close } = await openTable({ version, world: "adventure" });
    onTestFinished(close);
    const expectLeft = (name, text) =>
      expect.poll(() => lineOf(player, name).locator(".ff-distance").innerText()).toBe(text);
    const order = ["▶3 Pip", "4 Kestrel", "4 Goblin Archer", "4 Goblin×2", "5 Kestrel", "5 Marrin", "5 Bruna"];
    await openTab(player, "combat");
    await expect.poll(async () => (await rowsAhead(player)).slice(0, order.length)).toEqual(order);

    // The sheet: small and nimble make 3, which a short sword keeps and Magic Missile makes 4.
    await hoverToken(player, "Pip");
    for (const clickCount of [1, 2]) {
      await player.mouse.down({ clickCount });
      await player.mouse.up({ clickCount });
    }
    const ranks = player.locator(".ff-strip .ff-rank");
    await expect
      .poll(async () => (await ranks.allInnerTexts()).slice(0, 3))
      .toEqual(["3 Very Fast", "3 Very Fast", "4 Fast"]);
    await closeWindows(player);

    // Bruna's rank has not come.
    expect(await dragToken(player, "Bruna", [9, 10])).toContain("rank 5");
    await expectNotice(player, "rank 5");
    await expectAt(player, "Bruna", [8, 10, 0], 0);

    // One step on grass and one into rubble, then one more by key.
    expect(await dragToken(player, "Pip", [10, 11])).toBe("15 ft, 15 left 1 × difficult ground");
    await expectAt(player, "Pip", [10, 11, 0], 15);
    await pressKeys(player, "ArrowDown");
    await expectAt(gm, "Pip", [10, 12, 0], 25);
    await expectLeft("Pip", "5 ft");

    await pressKeys(player, "Control+z");
    await expectAt(player, "Pip", [10, 11, 0], 15);
    await expectLeft("Pip", "15 ft");

    // Ten cells north is more than a Dash would pay for, and five is not.
    expect(await dragToken(player, "Pip", [10, 1])).toContain("Too far.");
    await expectNotice(player, "Pip: Too far, with 15 ft left.");
    await expectAt(player, "Pip", [10, 11, 0], 15);
    expect(await dragToken(player, "Pip", [10, 6])).toBe("25 ft, 20 left With a Dash");
    expect(await answerDialog(player, "extra-move")).toContain("Dash");
    await expectAt(gm, "Pip", [10, 6, 0], 40);
    await expectLeft("Pip", "20 ft");

    await press(player, "Done");
    await expectRow([player, gm], "4 Kestrel");
    expect(await dragToken(player, "Kestrel", [9, 4, 10])).toContain("30 ft, 10 left");
    await expectAt(player, "Kestrel", [9, 4, 10], 30);

    await press(gm, "Skip to the next round");
    await expectRow([player, gm], "3 Pip");
    await expectLeft("Pip", "30 ft");
    // The chapel's door is shut, and the way in by the breach is long.
    expect(await dragToken(player, "Pip", [13, 9])).toBe("15 ft, 15 left");
    await expectAt(player, "Pip", [13, 9, 0], 15);
    await pressKeys(player, "ArrowRight");
    await expectAt(player, "Pip", [13, 9, 0], 15);
    await clickDoor(player, [14, 9.5]);
    await pressKeys(player, "ArrowRight");
    await expectAt(gm, "Pip", [14, 9, 0], 20);
    await press(player, "Done");
    await expectRow([player, gm], "4 Kestrel");
    expect(await player.evaluate(() => game.combat.round)).toBe(2);
  },
);

test("a GM and two players play three rounds of it with lag, and every charge is right", async ({ onTestFinished }) => {
  const table = await openTable({ world: "adventure", players: 2, lag: 150 });
  onTestFinished(table.close);
  const [gm, ann, ben] = table.pages;
  for (const page of table.pages) await openTab(page, "combat");
  const expectEverywhere = async (name, place, feet) => {
    for (const page of table.pages) await expectAt(page, name, place, feet);
  };
  // One round's moves for each: quick keys for Pip, through rubble in the first two, and a drag for Kestrel, who flies.
  const rounds = [
    { keys: ["ArrowDown", "ArrowDown", "ArrowDown"], pip: [[10, 12, 0], 25], kestrel: [[9, 4, 10], 30] },
    { keys: ["ArrowUp", "ArrowUp", "y", "ArrowUp", "ArrowUp"], pip: [[10, 9, 0], 20], kestrel: [[6, 4, 10], 15] },
    { keys: ["ArrowUp", "g", ...Array(6).fill("ArrowUp")], pip: [[10, 2, 0], 35], kestrel: [[6, 6, 10], 10] },
  ];
  for (const [index, { keys, pip, kestrel }] of rounds.entries()) {
    await expectRow(table.pages, "3 Pip");
    await selectTokens(ann, "Pip");
    for (const key of keys) await ann.keyboard.press(key, { delay: 40 });
    await press(ann, "Done");
    await expectRow(ben, "4 Kestrel");
    await expectEverywhere("Pip", ...pip);

    await dragToken(ben, "Kestrel", kestrel[0]);
    await press(ben, "Done");
    await expectRow(gm, "4 Goblin Archer");
    await expectEverywhere("Kestrel", ...kestrel);

    // The rest of the round is the GM's to press through, one row at a time.
    while ((await rowsAhead(gm))[0] !== "▶3 Pip") {
      const [row] = await rowsAhead(gm);
      await press(gm, "Next");
      await expect.poll(async () => (await rowsAhead(gm))[0]).not.toBe(row);
    }
    await expect.poll(() => ann.evaluate(() => game.combat.round)).toBe(index + 2);
    await expectEverywhere("Pip", pip[0], 0);
  }
});
