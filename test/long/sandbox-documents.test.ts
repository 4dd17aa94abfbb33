import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { caughtUp, fixDice, openTable, reload, type Table } from "../support/table.js";

describe.each([13, 14])("the sandbox's documents, as Foundry %i", (version) => {
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ version, world: "adventure" });
  });
  afterAll(() => table.close());

  test("a player finds the Adventure's fight under way", async () => {
    const seen = await table.player.evaluate(() => [game.release.generation, game.combat.round, game.user.isGM]);
    expect(seen).toEqual([version, 1, false]);
  });

  test("a change reaches the other user, and survives a reload", async () => {
    const { gm, player } = table;
    await player.evaluate(async () => void (await game.actors.getName("Pip").update({ "system.hitPoints.value": 3 })));
    await caughtUp(gm);
    const hitPoints = () => gm.evaluate(() => game.actors.getName("Pip").system.hitPoints.value);
    expect(await hitPoints()).toBe(3);
    await reload(gm);
    expect(await hitPoints()).toBe(3);
  });

  test("the server refuses a player what Foundry would", async () => {
    const results = await table.player.evaluate(() => {
      const attempts = [
        game.actors.getName("Ogre").update({ name: "Mine" }),
        game.actors.getName("Pip").update({ "ownership.default": 0 }),
        game.combat.setFlag("world", "phase", 1),
        game.combat.combatants.getName("Pip").update({ hidden: true }),
        game.scenes.active.tokens.getName("Ogre").update({ name: "Mine" }),
        game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0] }]),
        game.settings.set("core", "adventureImports", {}),
      ];
      return Promise.all(attempts.map((attempt) => attempt.then(() => "allowed").catch((error) => error.message)));
    });
    expect(results).toEqual(Array(7).fill(expect.stringContaining("lacks permission")));
  });

  test("invalid data is reported by field and changes nothing", async () => {
    const size = await table.gm.evaluate(async () => {
      const pip = game.actors.getName("Pip");
      await pip.update({ "system.size": "enormous" });
      return pip.system.size;
    });
    expect(size).toBe("small");
    await expect.poll(() => table.takeErrors().join()).toContain("size");
  });

  test("unlinked tokens of one actor keep their own state, and follow the actor in the rest", async () => {
    const { gm, player } = table;
    await gm.evaluate(async () => {
      const [first] = game.scenes.active.tokens.filter(({ name }) => /^Goblin \d$/.test(name));
      await first.actor.update({ "system.hitPoints.value": 1 });
      await first.actor.toggleStatusEffect("slow");
      await first.actor.items.contents[0].delete();
      await first.baseActor.update({ "system.hitPoints.value": 5, "system.armorClass": 19 });
    });
    const goblins = () =>
      player.evaluate(() =>
        game.scenes.active.tokens
          .filter(({ name }) => /^Goblin \d$/.test(name))
          .map(({ actor, baseActor }) => ({
            hitPoints: actor.system.hitPoints.value,
            armorClass: actor.system.armorClass,
            statuses: [...actor.statuses],
            lostItems: baseActor.items.size - actor.items.size,
            isFoundByUuid: fromUuidSync(actor.uuid) === actor,
          })),
      );
    const expected = [
      { hitPoints: 1, armorClass: 19, statuses: ["slow"], lostItems: 1, isFoundByUuid: true },
      { hitPoints: 5, armorClass: 19, statuses: [], lostItems: 0, isFoundByUuid: true },
    ];
    await caughtUp(player);
    expect(await goblins()).toEqual(expected);
    await reload(player);
    expect(await goblins()).toEqual(expected);
  });

  test("effects apply in order of priority, and leave the source alone", async () => {
    const speeds = await table.gm.evaluate(async () => {
      const actor = game.actors.getName("Kestrel");
      const changes = [
        { key: "system.speeds.walk", mode: 2, value: "10" },
        { key: "system.speeds.walk", mode: 1, value: "2" },
      ];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", changes }]);
      return [actor.system.speeds.walk, actor.toObject().system.speeds.walk];
    });
    expect(speeds).toEqual([70, 30]);
  });

  test("a roll keeps its dice in a chat message", async () => {
    await fixDice(table.gm, [20, 4], [20, 17]);
    await table.gm.evaluate(async () => void (await new Roll("2d20kh + @bonus * 2", { bonus: -1 }).toMessage()));
    await caughtUp(table.player);
    const roll = await table.player.evaluate(() => {
      const [{ total, dice }] = game.messages.contents.at(-1).rolls;
      return { total, kept: dice[0].values };
    });
    expect(roll).toEqual({ total: 15, kept: [17] });
  });
});
