import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { placeOf } from "../support/canvas.js";
import { examplesIn } from "../support/examples.js";
import { fixDice, openTable } from "../support/table.js";

let table;
beforeAll(async () => (table = await openTable({ world: "adventure" })));
afterAll(() => table.close());

const unrun = new Set(["api.md", "data.md"].flatMap(examplesIn));

/** Runs the examples that use a name as macros with Pip selected, and checks each result that they promise. */
async function run(page, name, given = "") {
  for (const example of [...unrun].filter((code) => code.includes(name))) {
    unrun.delete(example);
    const pairs = await page.evaluate(`(async () => {
      const token = canvas.tokens.placeables.find(({ name }) => name === "Pip");
      const pairs = [], same = (...pair) => pairs.push(pair);
      ${given}
      ${example}
      return pairs;
    })()`);
    for (const [actual, promised] of pairs) expect(actual).toEqual(promised);
  }
}

/** The example of movement Dashes. */
async function dash() {
  await run(table.player, "movementLeft");
  expect(await table.player.evaluate("game.system.api.movementLeft(game.actors.getName('Pip')).feet")).toBe(60);
  await table.player.evaluate("game.system.api.undo(game.actors.getName('Pip'))");
}

/** Two examples walk Pip, and then keep him out of the river. */
async function walk() {
  const { player } = table;
  const swim = { type: "move", path: [[7, 7]] };
  const canSwim = () =>
    player.evaluate(async (swim) => (await game.system.api.perform(game.actors.getName("Pip"), swim)).ok, swim);
  await run(player, "positionOf");
  await run(player, "fleetfoot.preMove");
  await expect.poll(() => placeOf(player, "Pip")).toEqual([13, 9, 0]);
  await player.evaluate("game.system.api.undo(game.actors.getName('Pip'))");
  expect(
    await player.evaluate((swim) => game.system.api.turnOf(game.actors.getName("Pip")).preview(swim).ok, swim),
  ).toBe(true);
  expect(await canSwim()).toBe(false);
}

/** The example of a save deals its damage on a failure. */
async function save() {
  const hitPoints = () => table.player.evaluate("game.actors.getName('Pip').system.hitPoints.value");
  const before = await hitPoints();
  await fixDice(table.player, [20, 1]);
  await run(table.player, "rollCheck");
  expect(await hitPoints()).toBe(before - 4);
}

/** The example of the tracker declares. */
async function declare() {
  await table.player.evaluate(
    "globalThis.declared = []; Hooks.on('fleetfoot.declare', (_, { item }) => declared.push(item.name))",
  );
  await run(
    table.player,
    "declareAction",
    `await token.actor.items.getName("Great Axe").update({ "system.equipped": true });`,
  );
  expect(await table.player.evaluate("declared")).toEqual(["Great Axe", "Magic Missile"]);
}

/** The example of importing makes an actor and a scene. */
async function importBoth() {
  const text =
    "Marsh Hare\nTiny beast, unaligned\nArmor Class 12\nHit Points 2 (1d4)\nSpeed 40 ft.\nSTR DEX CON INT WIS CHA\n3 (-4) 15 (+2) 10 (+0) 2 (-4) 12 (+1) 4 (-3)";
  const map = {
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 4 }, pixels_per_grid: 100 },
    line_of_sight: [],
    portals: [],
  };
  await run(
    table.gm,
    "importMap",
    `const text = ${JSON.stringify(text)}, file = new File([${JSON.stringify(JSON.stringify(map))}], "Cellar.dd2vtt");`,
  );
  expect(
    await table.gm.evaluate("[game.actors.getName('Marsh Hare')?.system.size, Boolean(game.scenes.getName('Cellar'))]"),
  ).toEqual(["tiny", true]);
}

test("a reader who runs the examples in turn, in the sample fight, gets what each promises", async () => {
  await run(table.gm, "proposeTurn");
  await run(table.player, "system.consequences");
  for (const example of [dash, walk, save, declare, importBoth]) await example();
  expect([...unrun]).toEqual([]);
});

test("every helper that the API page names is there", async () => {
  const named = [...readFileSync("docs/api.md", "utf8").matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  expect(named.length).toBeGreaterThan(20);
  expect(
    await table.gm.evaluate((names) => names.filter((name) => typeof game.system.api[name] !== "function"), named),
  ).toEqual([]);
});
