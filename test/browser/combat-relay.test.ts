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

/** Posts a request as the system's own code would, but with any content, and gives the GM's answer. */
async function answerTo(name: string, about: string, payload: object) {
  const id = await player.evaluate(
    async ({ name, about, payload }) => {
      const idOf = (name) => game.combat.combatants.getName(name)?.id ?? name;
      const subject = (game.combat.combatants.getName(about) ?? { Combat: game.combat }[about])?.uuid ?? about;
      const row = game.system.api.currentRow(game.combat.getFlag("fleetfoot", "timeline")).id;
      const fields = { round: 1, row, until: 0, ...payload, combatants: payload.combatants?.map(idOf) };
      fields.action = canvas.scene.tokens.getName(about)?.actor.items.getName(payload.action)?.id;
      const request = { id: foundry.utils.randomID(), name, subject, payload: JSON.parse(JSON.stringify(fields)) };
      await game.user.setFlag("fleetfoot", "relay", { requests: [null, request] });
      return request.id;
    },
    { name, about, payload },
  );
  const find = (id) => game.user.getFlag("fleetfoot", "relay").answers?.find((answer) => answer.id === id);
  return (await (await player.waitForFunction(find, id, { polling: 20 })).jsonValue()).refusal;
}

describe("the GM's client", () => {
  beforeAll(beginFight);

  test.each([
    ["another's creature", "turnChoice", "Goblin", { choice: "next", combatants: ["Goblin"] }, /do not own/],
    ["another's creature in the list", "turnChoice", "Bruna", { choice: "done", combatants: ["Goblin"] }, /do not own/],
    ["another's spell", "declare", "Goblin", { action: "Hex", start: 4 }, /do not own/],
    ["the GM's steps", "stepRound", "Combat", { step: "end-round" }, /do not own|Only a GM/],
    ["a field of the wrong type", "declare", "Bruna", { action: "Fire Bolt", start: "6" }, /field "start"/],
    ["a rank that is none", "declare", "Bruna", { action: "Fire Bolt", start: 11 }, /That rank/],
    ["a wait into the past", "turnChoice", "Bruna", { choice: "wait", combatants: ["Bruna"], until: 2 }, /That rank/],
    ["another round", "declare", "Bruna", { action: "Fire Bolt", start: 6, round: 7 }, /earlier round/],
    ["a document that is gone", "endCast", "Combat.0000000000000000", { resolved: true }, /no longer exists/],
    ["an unknown name", "constructor", "Bruna", {}, /does not know/],
  ])("refuses %s, and changes nothing", async (_what, name, about, payload, refusal) => {
    expect(await answerTo(name, about, payload)).toMatch(refusal);
    expect(await rowsAhead(gm)).toEqual(["▶4 Goblin", "5 Bruna"]);
  });

  test("lets no player end another's row, nor write another user's requests", async () => {
    expect(await answerTo("turnChoice", "Bruna", { choice: "next", combatants: ["Bruna"] })).toBeNull();
    expect(await rowsAhead(gm)).toEqual(["▶4 Goblin", "5 Bruna"]);
    const attempt = player.evaluate(() => game.users.activeGM.setFlag("fleetfoot", "relay", { requests: [] }));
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
  await expect.poll(async () => (await notifications(player)).join()).toContain("Your request is saved");
  await press(player, "Next");
  await press(player, "Next");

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
  await second.evaluate(() => Promise.all([game.combat.nextTurn(), game.combat.nextTurn()]).then(() => {}));
  await expectRow([gm, second, player], "5 Bruna");
  const starts = async () => [...(await gm.evaluate("starts")), ...(await second.evaluate("starts"))];
  await expect.poll(starts).toEqual(["Goblin", "Bruna"]);
  const stored = await player.evaluate(() => game.user.getFlag("fleetfoot", "relay"));
  expect([stored.requests.length, stored.answers.length]).toEqual([1, 1]);
});
