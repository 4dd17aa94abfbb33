import { afterEach, describe, expect, test } from "vitest";
import { settle } from "../support/canvas.js";
import { openTable, type Table } from "../support/table.js";
import { expectRow } from "../support/tracker.js";
import { answerDialog, closeWindows } from "../support/ui.js";

const [CHAPEL, GORGE, RING] = ["The Ruined Chapel", "Harrow Gorge", "The Ring of Hours"];

let table: Table;
afterEach(() => table.close());

const activeCombats = (page) =>
  expect.poll(() => page.evaluate(() => game.combats.filter(({ active }) => active).map(({ scene }) => scene?.name)));

async function goTo(name, how: "view" | "activate") {
  await table.gm.evaluate(([name, how]) => void game.scenes.getName(name)[how](), [name, how]);
  await table.gm.waitForFunction((name) => canvas.ready && canvas.scene.name === name, name);
  await settle(table.gm);
}

describe("the sample Adventure", () => {
  test.each([13, 14])("on %i opens on the chapel's fight, and the others follow their scenes", async (version) => {
    table = await openTable({ version, players: 0, settings: { "fleetfoot.welcomed": false } });
    const { gm } = table;
    await gm.evaluate(() => {
      globalThis.hadTokens = [];
      Hooks.on("createCombat", ({ combatants }) => hadTokens.push(combatants.contents.every(({ token }) => token)));
    });
    await gm.getByRole("button", { name: "Import the Sample Adventure" }).click();
    await gm.getByText("Goblins hold the chapel").waitFor();
    await closeWindows(gm);
    await activeCombats(gm).toEqual([CHAPEL]);
    await expectRow(gm, "3 Pip");
    expect(await gm.evaluate(() => hadTokens)).toEqual([true, true, true]);
    const ogre = await gm.evaluate(
      () => game.scenes.contents.flatMap(({ tokens }) => tokens.getName("Ogre")?.toObject() ?? [])[0],
    );
    expect([ogre.width, ogre.depth]).toEqual([2, version === 14 ? 2 : undefined]);

    for (const name of [GORGE, RING, CHAPEL]) {
      await goTo(name, "view");
      await activeCombats(gm).toEqual([name]);
    }

    await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(2);
    await gm.evaluate(async () => void (await game.packs.get("fleetfoot.adventure").getDocuments())[0].import());
    await answerDialog(gm, "yes");
    await expect.poll(() => gm.evaluate(() => [game.combats.size, game.combat?.round])).toEqual([3, 1]);
    await expectRow(gm, "3 Pip");
  });

  test("keeps the players' fight active while the GM looks at another scene", async () => {
    table = await openTable({ world: "adventure" });
    const { gm, player } = table;
    await goTo(GORGE, "view");
    await gm.evaluate(() => game.socket.countChanges());
    await activeCombats(gm).toEqual([CHAPEL]);
    await goTo(GORGE, "activate");
    await activeCombats(player).toEqual([GORGE]);
  });
});

test("the sandbox keeps one combat active in a world", async () => {
  table = await openTable({ players: 0 });
  const actives = await table.gm.evaluate(async () => {
    const now = () => game.combats.map(({ active }) => active);
    const [first] = await Combat.createDocuments([{ active: true }, { active: true }]);
    const seen = [now()];
    await Combat.create({ active: true });
    seen.push(now());
    await first.update({ active: true });
    return [...seen, now()];
  });
  expect(actives).toEqual([
    [false, true],
    [false, false, true],
    [true, false, false],
  ]);
  expect((await table.savedWorld()).combats.map(({ active }) => active)).toEqual([true, false, false]);
});
