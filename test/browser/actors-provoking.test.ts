import { afterAll, beforeAll, expect, test } from "vitest";
import { dragToken, makeScene, placeOf, pressKeys } from "../support/canvas.js";
import { setForTest } from "../support/settings.js";
import { clearChat, pressOnCard } from "../support/sheets.js";
import { caughtUp, fixDice, openTable, type Table } from "../support/table.js";
import { axeViolations, chatTexts, notifications } from "../support/ui.js";

const TRIP = { name: "Trip", type: "weapon", system: { damage: "1", status: { id: "prone" } } };
const armed = { actor: { items: [TRIP] } };
// Personal ranks: the small act at 4, the medium at 5, the large at 6.
const pip = { name: "Pip", at: [2, 2], player: true, ...armed } as const;
const quick = (name, at, more = {}) => ({ name, at, system: { size: "small" }, ...armed, ...more });

let table: Table;
const cards = async (page) => (await chatTexts(page)).filter((text) => text.includes("provokes"));

/** Starts a fight and steps it on until it is `name`'s row. */
async function fight(name, ...tokens) {
  const { gm, player } = table;
  await clearChat(gm);
  await makeScene(gm, { tokens, combat: true }, [player]);
  await gm.evaluate(async (name) => {
    while (game.combat.combatant.name !== name) await game.combat.nextTurn();
  }, name);
  await caughtUp(player);
}

beforeAll(async () => {
  table = await openTable({ settings: { "fleetfoot.movementRules": "open4e" } });
});
afterAll(() => table.close());

test("one card lists the ready enemies; a hit that stops the mover puts it back at that step", async () => {
  const { gm, player } = table;
  const ogre = { name: "Ogre", at: [0, 2], system: { size: "large" }, ...armed };
  await fight("Pip", pip, quick("Goblin", [4, 1]), quick("Kobold", [6, 3]), ogre);
  await dragToken(player, "Pip", [3, 2], [6, 2], [8, 2]);
  expect(await placeOf(player, "Pip")).toEqual([8, 2, 0]);
  await expect
    .poll(() => cards(player))
    .toEqual(["Pip provokes An attack costs the immediate action. Goblin May attack Kobold May attack"]);

  await pressOnCard(gm, "Pass");
  await expect.poll(() => cards(player)).toEqual([expect.stringContaining("Kobold Passed")]);
  expect(await axeViolations(gm, "#chat .ff-card")).toEqual([]);
  await fixDice(gm, [20, 15]);
  await pressOnCard(gm, "Attack: Trip");
  await pressOnCard(gm, "Stop Pip at that step");
  await expect.poll(() => placeOf(player, "Pip")).toEqual([3, 2, 0]);
  // Of its six paces, only the one to that step stays spent.
  const left = () => player.evaluate(() => game.system.api.movementLeft(canvas.scene.tokens.getName("Pip")).text);
  await expect.poll(left).toBe("5 paces");
});

test("only the attacks that reach the step are offered", async () => {
  const { gm, player } = table;
  const actor = { items: [TRIP, { name: "Pike", type: "weapon", system: { reach: 10 } }] };
  await fight("Pip", pip, quick("Near", [1, 2], { actor }), quick("Far", [0, 2], { actor }));
  await dragToken(player, "Pip", [5, 2]);
  await expect
    .poll(() => cards(gm))
    .toEqual([
      expect.stringMatching(/Near May attack Attack: Trip Attack: Pike Pass Far May attack Attack: Pike Pass$/),
    ]);
});

test("a player attacks with the immediate action, and has only one", async () => {
  const { gm, player } = table;
  const orc = (name, at) => ({ name, at, system: { rankModifier: 1 } });
  await fight("Orc", pip, orc("Orc", [3, 2]), orc("Troll", [2, 3]));
  await dragToken(gm, "Orc", [6, 2]);
  await dragToken(gm, "Troll", [2, 5]);
  await expect.poll(async () => (await cards(player)).length).toBe(2);
  await fixDice(player, [20, 2]);
  await pressOnCard(player, "Attack: Trip");
  await expect.poll(() => cards(gm)).toContainEqual(expect.stringMatching(/Troll provokes.*Pip Missed/));
  await pressOnCard(player, "Attack: Trip");
  await expect.poll(() => notifications(player)).toContain("Pip: It has used its immediate action.");
});

test("a hidden enemy is offered only to the GM, and undoing the move ends the offer", async () => {
  const { gm, player } = table;
  await fight("Pip", pip, quick("Lurker", [1, 2], { token: { hidden: true } }));
  await dragToken(player, "Pip", [5, 2]);
  await expect.poll(() => cards(gm)).toEqual([expect.stringContaining("Lurker May attack")]);
  await caughtUp(player);
  expect(await player.evaluate(() => game.messages.map((message) => message.visible))).toEqual([false]);

  await pressKeys(player, "Control+z");
  await expect.poll(() => cards(gm)).toEqual(["Pip provokes Undone"]);
});

test("under PSR only opportunists are offered an attack", async () => {
  const { gm, player } = table;
  await setForTest(gm, "fleetfoot.movementRules", "psr");
  const duelist = quick("Duelist", [1, 2], { system: { size: "small", traits: { opportunist: true } } });
  await fight("Pip", pip, duelist, quick("Goblin", [1, 1]));
  await dragToken(player, "Pip", [5, 2]);
  await expect.poll(() => cards(player)).toEqual([expect.stringMatching(/costs the reaction\. Duelist May attack$/)]);
});
