import { afterAll, beforeAll, expect, test } from "vitest";
import { makeScene, settle } from "../support/canvas.js";
import { countRenders, crowdOf, moveAll } from "../support/crowd.js";
import { caughtUp, openTable, type Table } from "../support/table.js";

const COUNT = 80;

let table: Table;
beforeAll(async () => {
  table = await openTable({ players: 0, settings: { "fleetfoot.timing": "off" } });
  await makeScene(table.gm, crowdOf(COUNT));
});
afterAll(() => table.close());

async function play(statements: string) {
  await table.gm.evaluate(`(async () => { ${statements} })()`);
  await settle(table.gm);
  await caughtUp(table.gm);
  // This joins a render that waits for the end of a burst, or else adds one.
  await table.gm.evaluate(() => ui.combat.render().then(() => null));
}

async function costOf(statements: string) {
  const [writes, renders] = [await table.watchWrites(), await countRenders(table.gm)];
  await play(statements);
  return { writes: (await writes()).length, renders: await renders() };
}

const SKIP = "await game.combat.nextRound()";
const round = () => table.gm.evaluate(() => game.combat.round);

test("a round that all have moved in is skipped in a few writes and renders", async () => {
  const before = await round();
  const moving = await costOf(moveAll(1));
  const skipping = await costOf(SKIP);
  expect(await round()).toBe(before + 1);
  for (const { writes, renders } of [moving, skipping]) {
    expect(writes).toBeLessThanOrEqual(12);
    expect(renders).toBeLessThanOrEqual(6);
  }
});

test("each status that ends in a skipped round takes one more write, and no more renders", async () => {
  const poisoned = () => table.gm.evaluate(() => canvas.scene.tokens.filter(({ actor }) => actor.effects.size).length);
  await play(`const effect = { name: "Poisoned", statuses: ["poisoned"], flags: { fleetfoot: { rounds: 0 } } };
    await Promise.all(canvas.scene.tokens.map(({ actor }) => actor.createEmbeddedDocuments("ActiveEffect", [effect])))`);
  expect(await poisoned()).toBe(COUNT);
  const { writes, renders } = await costOf(SKIP);
  expect(await poisoned()).toBe(0);
  expect(writes).toBeLessThanOrEqual(12 + COUNT);
  expect(renders).toBeLessThanOrEqual(6);
});

test("a change to the map draws the tracker again only if it changes what that shows", async () => {
  await play("");
  const { renders } = await costOf(`await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [100, 0, 100, 50] }])`);
  expect(renders).toBe((await costOf("")).renders);
});
