import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { fighter, prepareFight, spell, weapon } from "../support/skirmish.js";
import { caughtUp, openTable, type Table } from "../support/table.js";
import { choose, expectRow, press, rowsAhead } from "../support/tracker.js";
import { notifications, openTab } from "../support/ui.js";

let table: Table;
let gm: Page, player: Page;

beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
afterAll(() => table.close());

async function beginFight() {
  const items = [weapon("Sword", 0), weapon("Axe", 2), spell("Fire Bolt", 3)];
  const tokens = [
    fighter({ name: "Goblin", at: [8, 1], size: "small", items: [spell("Hex", 1)] }),
    fighter({ name: "Bruna", at: [1, 1], owner: 1, items }),
  ];
  await prepareFight(gm, tokens, [player]);
  await press(gm, "Begin the fight");
  await openTab(player, "combat");
  await caughtUp(player);
  await player.locator(".ff-row.ff-current", { hasText: "Goblin" }).waitFor();
}

/** Stores a pending entry as the system's own code would, but with any content, and gives why the GM voided it. */
async function voidReasonOf(who: string | undefined, command: object) {
  const id = await player.evaluate(
    async ({ who, command }) => {
      const tokenOf = (name) => canvas.scene.tokens.getName(name);
      const row = document.querySelector("[data-current-row]").dataset.currentRow;
      const item = tokenOf(who)?.actor.items.getName(command.item)?.id;
      const commands = [{ row, ...command, item, combatants: command.combatants?.map((name) => tokenOf(name).id) }];
      const id = foundry.utils.randomID(12);
      const entry = {
        id,
        who: tokenOf(who)?.id ?? who,
        commands,
        history: game.combat.uuid,
        user: game.users.activeGM.id,
      };
      await game.user.setFlag("fleetfoot", "pending", { [id]: JSON.stringify(entry), junk: "{", none: null });
      return id;
    },
    { who, command },
  );
  const find = (id) => game.combat.getFlag("fleetfoot", "history").entries[id];
  return JSON.parse(await (await player.waitForFunction(find, id, { polling: 20 })).jsonValue()).voided?.code;
}

describe("the GM's client", () => {
  beforeAll(beginFight);

  test.each([
    ["another's creature", "Goblin", { type: "next", combatants: ["Goblin"] }, "not-yours"],
    ["another's creature in the list", "Bruna", { type: "done", combatants: ["Goblin"] }, "not-yours"],
    ["the end of another's row", "Bruna", { type: "next", combatants: ["Bruna"] }, "stale"],
    ["another's spell", "Goblin", { type: "declare", item: "Hex" }, "not-yours"],
    ["the GM's steps", undefined, { type: "skip-round" }, "only-gm"],
    ["a field of the wrong type", "Bruna", { type: "declare", item: "Fire Bolt", start: "6" }, "nonsense"],
    ["a rank that is none", "Bruna", { type: "declare", item: "Fire Bolt", start: 11 }, "nonsense"],
    ["a wait into the past", "Bruna", { type: "wait", combatants: ["Bruna"], until: 2 }, "bad-rank"],
    ["another row", "Bruna", { type: "done", combatants: ["Bruna"], row: "7/1/x" }, "stale"],
    ["a token that is gone", "0000000000000000", { type: "give-up" }, "gone"],
  ])("voids %s, whoever the entry says it is by, and changes nothing", async (_what, who, command, code) => {
    expect(await voidReasonOf(who, command)).toBe(code);
    expect(await rowsAhead(gm)).toEqual(["▶4 Goblin", "5 Bruna"]);
  });

  test("is the only one that can store an entry as the GM's", async () => {
    const attempt = player.evaluate(() => game.users.activeGM.setFlag("fleetfoot", "pending", {}));
    await expect(attempt).rejects.toThrow(/permission/i);
    table.takeErrors();
  });
});

test("with no GM connected, a player is told and nothing is lost", async () => {
  await beginFight();
  await press(gm, "Next");
  await expectRow(player, "5 Bruna");
  await table.leave(gm);
  await player.getByText("No GM is connected. The round goes on when one joins.").waitFor();
  await choose(player, "Bruna", "Axe");
  await expect.poll(() => rowsAhead(player)).toEqual(["▶5 Bruna", "7 Bruna"]);
  await choose(player, "Bruna", "Fire Bolt");
  await press(player, "Next");
  await expect.poll(async () => (await notifications(player)).join()).toContain("That is saved");

  await table.rejoin(gm);
  await expect.poll(() => rowsAhead(player)).toEqual(["▶8 Bruna"]);
});

test("with two GMs, each step happens once, also when a player ends the round", async () => {
  await beginFight();
  await press(gm, "Next");
  await expectRow(player, "5 Bruna");
  await choose(player, "Bruna", "Axe");
  await expect.poll(() => rowsAhead(player)).toEqual(["▶5 Bruna", "7 Bruna"]);
  await press(player, "Next");
  await expectRow(player, "7 Bruna");
  const second = await table.join("gm2");
  onTestFinished(() => second.close());
  for (const page of [gm, second]) {
    await page.evaluate(() => {
      globalThis.starts = [];
      game.combat._onStartTurn = async ({ name }) => starts.push(name);
    });
  }
  await press(player, "Next");
  await expectRow([gm, second], "4 Goblin");
  await second.evaluate(() => game.combat.nextTurn().then(() => {}));
  await expectRow([gm, second, player], "5 Bruna");
  const starts = async () => [...(await gm.evaluate("starts")), ...(await second.evaluate("starts"))];
  await expect.poll(starts).toEqual(["Goblin", "Bruna"]);
  const pending = await player.evaluate(() => game.user.getFlag("fleetfoot", "pending"));
  expect(Object.keys(pending)).toHaveLength(1);
});
