import { readdirSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DATA_VERSION } from "../../src/foundry/host/system.js";
import { dragToken, placeOf } from "../support/canvas.js";
import { caughtUp, openTable, reload, type Table } from "../support/table.js";
import { expectRow, press } from "../support/tracker.js";
import { notifications } from "../support/ui.js";

const WORLDS = readdirSync("test/worlds")
  .filter((name) => name.endsWith(".json"))
  .map((name) => `test/worlds/${name}`);

const feetLeft = (page) => page.evaluate(() => game.system.api.movementLeft(canvas.scene.tokens.getName("Pip")).feet);
const dataVersion = (page) => page.evaluate(() => game.settings.get("fleetfoot", "dataVersion"));

// What each of these worlds holds is played in test/worlds/save.ts.
describe.each(WORLDS.flatMap((world) => [13, 14].map((version) => [world, version])))(
  "%s on Foundry %i",
  (world, version) => {
    let table: Table;
    beforeAll(async () => {
      table = await openTable({ world, version, players: 0 });
    });
    afterAll(() => table.close());

    test("opens whole, in mid-fight, and plays on", async () => {
      const { gm } = table;
      const stored = JSON.parse(readFileSync(world, "utf8"));
      const found = await gm.evaluate(() => {
        const { tokens, walls, regions } = canvas.scene;
        return {
          items: game.actors.map(({ items }) => items.size),
          scene: [tokens.size, walls.size, regions.size],
          round: game.combat.round,
          goblins: tokens
            .filter(({ name }) => /^Goblin( \d)?$/.test(name))
            .map(({ actor }) => [actor.system.hitPoints.value === 2, [...actor.statuses]]),
          ogre: [...tokens.getName("Ogre").actor.statuses],
          openDoors: walls.filter(({ ds }) => ds === CONST.WALL_DOOR_STATES.OPEN).length,
        };
      });
      const scene = stored.scenes.find(({ active }) => active);
      expect(found).toEqual({
        items: stored.actors.map(({ items }) => items.length),
        scene: [scene.tokens.length, scene.walls.length, scene.regions.length],
        round: 2,
        goblins: [
          [true, ["prone"]],
          [false, []],
        ],
        ogre: ["slow"],
        openDoors: 1,
      });
      await expectRow(gm, "3 Pip");
      expect(await gm.locator("#combat [data-action=chooseAction][aria-pressed=true]").first().textContent()).toContain(
        "Great Axe",
      );
      expect(await gm.locator(".chat-message").last().textContent()).toContain("Athletics");
      expect(await feetLeft(gm)).toBe(15);
      await expect.poll(() => dataVersion(gm)).toBe(DATA_VERSION);

      // The stored move can be undone, and the round goes on.
      await gm.evaluate(() => game.system.api.undo(canvas.scene.tokens.getName("Pip")));
      expect([await placeOf(gm, "Pip"), await feetLeft(gm)]).toEqual([[10, 9, 0], 30]);
      await press(gm, "Next");
      await expectRow(gm, "4 Kestrel");
    });
  },
);

test("all that a version 1 item does is listed, and its card keeps its status", async () => {
  const world = JSON.parse(readFileSync("test/worlds/0.1.0.json", "utf8"));
  const [message] = world.messages;
  const outcome = {
    target: message.flags.fleetfoot.data.roller,
    damage: 0,
    healing: 0,
    inflictsStatus: true,
    applied: {},
  };
  const data = { title: "Tar", status: { id: "slow", rounds: 2 }, outcomes: { first: outcome } };
  message.flags.fleetfoot = { version: 1, kind: "impact", data };
  await mkdir("test-results", { recursive: true });
  await writeFile("test-results/world-with-status.json", JSON.stringify(world));
  const table = await openTable({ world: "test-results/world-with-status.json", players: 0 });
  onTestFinished(() => table.close());

  await expect.poll(() => table.gm.locator(".chat-message").last().textContent()).toContain("Slow (2 rounds)");
  const items = world.actors.flatMap(({ items }) => items);
  const lists = await table.gm.evaluate(() =>
    game.actors.contents.flatMap(({ items }) => items.map(({ system }) => system.toObject().consequences ?? [])),
  );
  const lineOf = ({ id, rounds }) => ({
    on: "hit",
    status: id,
    ...(rounds ? { duration: "rounds", rounds } : { duration: "removed" }),
  });
  const linesOf = ({ type, system: { damage, healing, status, power } }) =>
    [
      damage && { kind: "damage", dice: damage },
      healing && { kind: "healing", dice: healing },
      status?.id && lineOf(status),
      type !== "feature" && power?.kind && power,
    ].filter(Boolean);
  expect(lists).toMatchObject(items.map(linesOf));

  // The old fields stay in the database when the list is saved.
  const uuid = await table.gm.evaluate(async () => {
    const axe = game.actors.contents.flatMap(({ items }) => items.getName("Great Axe") ?? [])[0];
    await axe.update({ system: { consequences: [{ kind: "damage", dice: "3d4" }] } });
    return axe.uuid;
  });
  await reload(table.gm);
  const dice = await table.gm.evaluate((uuid) => fromUuidSync(uuid).system.consequences.map(({ dice }) => dice), uuid);
  expect(dice).toEqual(["3d4"]);
});

test("a migration that fails tells the GM, and leaves the world at its old version", async () => {
  const world = JSON.parse(readFileSync("test/worlds/0.1.0.json", "utf8"));
  delete world.combats[0].flags.fleetfoot.timeline.rows;
  await mkdir("test-results", { recursive: true });
  await writeFile("test-results/damaged-world.json", JSON.stringify(world));
  const table = await openTable({ world: "test-results/damaged-world.json", players: 0 });
  onTestFinished(() => table.close());

  await expect.poll(() => table.gm.locator(".chat-message").last().textContent()).toContain("Fleetfoot met an error");
  expect(await dataVersion(table.gm)).toBe(1);
  expect(table.takeErrors()).toEqual([expect.stringContaining("TypeError")]);
});

describe("a world from a newer version", () => {
  const [world] = WORLDS;
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ world, players: 0, settings: { "fleetfoot.dataVersion": DATA_VERSION + 1 } });
  });
  afterAll(() => table.close());

  test("is not rewritten, tells the GM, and still lets a token move", async () => {
    const { gm } = table;
    await expect.poll(async () => (await notifications(gm)).join()).toContain("saved by a newer Fleetfoot");
    await gm.evaluate(async () => {
      await game.actors.getName("Pip").update({ "system.speeds.walk": 5 });
      await game.combat.nextRound();
      await canvas.idle();
    });
    await caughtUp(gm);
    const [now, stored] = [await table.savedWorld(), JSON.parse(readFileSync(world, "utf8"))];
    expect([now.actors, now.combats]).toEqual([stored.actors, stored.combats]);
    expect(await dataVersion(gm)).toBe(DATA_VERSION + 1);

    await dragToken(gm, "Kestrel", [10, 6]);
    await expect.poll(() => placeOf(gm, "Kestrel")).toEqual([10, 6, 0]);
  });
});
