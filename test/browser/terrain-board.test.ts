import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { clickCell, dragToken, makeScene, placeOf, type ScenePlan, selectTokens, settle } from "../support/canvas.js";
import { setForTest } from "../support/settings.js";
import { caughtUp, openTable } from "../support/table.js";
import { cellsWith, priceOn, terrain } from "../support/terrain.js";
import { notifications } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => {
  table = await openTable({ version: 14 });
  ({ gm, player } = table);
});
afterAll(() => table.close());

const pip = (at = [3, 4], system = {}) => ({ name: "Pip", at, player: true, system });
const start = (plan: ScenePlan) => makeScene(gm, { tokens: [pip()], ...plan }, [player]);
const price = (...path) => expect.poll(() => priceOn(player, "Pip", path));
const costly = (box, difficulties, more = {}) => ({
  box,
  behaviors: [{ type: "modifyMovementCost", system: { difficulties } }],
  ...more,
});

describe("walls", () => {
  it("lets a door be opened and shut without baking a new board", async () => {
    await start({ walls: [{ line: [5, 4, 5, 5], door: 1 }] });
    await price([4, 4], [5, 4]).toBe("blocked");
    await player.evaluate(() => void (window.board = game.system.api.boardOf(canvas.scene.tokens.getName("Pip"))));
    await clickCell(player, [4.5, 4]);
    await price([4, 4], [5, 4]).toBe(5);
    await clickCell(player, [4.5, 4]);
    await price([4, 4], [5, 4]).toBe("blocked");
    expect(await player.evaluate(() => board === game.system.api.boardOf(canvas.scene.tokens.getName("Pip")))).toBe(
      true,
    );
  });

  it("blocks where Foundry does: one way, not for sight alone, and at a shut secret door", async () => {
    const kinds = [{ dir: 1 }, { dir: 2 }, { move: 0 }, { door: 2 }, { door: 2, ds: 1 }, { door: 1, ds: 2 }];
    await start({ walls: kinds.map((kind, row) => ({ line: [5, row, 5, row + 1], ...kind })) });
    const crossings = kinds.flatMap((_, row) => [
      [
        [4, row],
        [5, row],
      ],
      [
        [5, row],
        [4, row],
      ],
    ]);
    const ours = await Promise.all(crossings.map(async (path) => (await priceOn(player, "Pip", path)) === "blocked"));
    const foundrys = await player.evaluate(
      (crossings) =>
        crossings.map((path) => {
          const [from, to] = path.map(([j, i]) => canvas.grid.getCenterPoint({ i, j }));
          return CONFIG.Canvas.polygonBackends.move.testCollision(from, to, { type: "move", mode: "any" });
        }),
      crossings,
    );
    expect(ours).toEqual([false, true, true, false, false, false, true, true, false, false, true, true]);
    expect(foundrys).toEqual(ours);
  });
});

describe("regions", () => {
  it("follows a behavior as it is disabled, and a region as it is moved and deleted", async () => {
    await start({ regions: [terrain([5, 4, 1, 1], { difficult: true })] });
    const difficult = () => expect.poll(() => cellsWith(player, "Pip", "difficult"));
    const disable = (disabled) =>
      gm.evaluate(
        (disabled) => canvas.scene.regions.contents[0].behaviors.contents[0].update({ disabled }).then(() => {}),
        disabled,
      );
    await difficult().toEqual(["5,4"]);
    await disable(true);
    await difficult().toEqual([]);
    await disable(false);
    await gm.evaluate(
      async () =>
        void (await canvas.scene.regions.contents[0].update({
          shapes: [{ type: "rectangle", x: 700, y: 100, width: 100, height: 100 }],
        })),
    );
    await difficult().toEqual(["7,1"]);
    await gm.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
    await difficult().toEqual([]);
  });

  it("charges Modify Movement Cost once, alone or over difficult ground", async () => {
    const regions = [
      costly([4, 4, 2, 1], { walk: 2 }),
      terrain([5, 4, 1, 1], { difficult: true }),
      costly([4, 6, 1, 1], { walk: 3 }),
      costly([4, 7, 1, 1], { walk: 3 }, { elevation: { bottom: 20, top: 40 } }),
    ];
    await start({ regions, combat: true });
    await price([3, 6], [4, 6]).toBe(15);
    await price([3, 7], [4, 7]).toBe(5);
    expect(await dragToken(player, "Pip", [4, 4])).toContain("10 ft, 20 left");
    expect(await dragToken(player, "Pip", [5, 4])).toContain("10 ft, 10 left");
  });

  it("refuses nonsense with the field's name, and changes nothing", async () => {
    await start({ regions: [terrain([5, 4, 1, 1], { height: 10 })], walls: [{ line: [8, 0, 8, 3] }] });
    for (const system of [{ height: 1e7 }, { depth: -5 }, { treacherous: "steep" }, { zone: "lava" }]) {
      const refusal = await gm.evaluate((system) => {
        try {
          canvas.scene.regions.contents[0].behaviors.contents[0].updateSource({ system });
        } catch (error) {
          return error.message;
        }
      }, system);
      expect(refusal).toContain(Object.keys(system)[0]);
    }
    await price([4, 4], [5, 4]).toBe(20);
    await gm.evaluate(async () => void (await canvas.scene.walls.contents[0].setFlag("fleetfoot", "top", "high")));
    await expect.poll(async () => (await notifications(gm)).join()).toContain("flags.fleetfoot.top must be");
    expect(await gm.evaluate(() => canvas.scene.walls.contents[0].flags)).toEqual({});
  });

  it("keeps a token in a pit drawn above the map", async () => {
    await start({ regions: [terrain([3, 4, 1, 1], { height: -10 })], tokens: [pip([3, 4, -10])] });
    await expect.poll(() => player.evaluate(() => canvas.tokens.placeables[0].mesh.elevation)).toBe(0);
  });
});

describe("secrets", () => {
  const regions = [terrain([6, 0, 2, 10], { difficult: true, secret: true })];

  it("reveals a region that a player's token enters", async () => {
    await start({ regions, combat: true });
    expect(await cellsWith(player, "Pip", "difficult")).toEqual([]);
    expect(await dragToken(player, "Pip", [8, 4])).toContain("25 ft");
    await expect.poll(() => cellsWith(player, "Pip", "difficult")).toHaveLength(20);
    expect(await placeOf(player, "Pip")).toEqual([6, 4, 0]);
  });

  it("reveals one on a gridless scene", async () => {
    await start({ regions, grid: { type: 0 }, tokens: [pip([3.3, 4.2])], combat: true });
    await dragToken(player, "Pip", [8.3, 4.2]);
    await expect.poll(() => cellsWith(player, "Pip", "difficult")).toHaveLength(20);
  });

  it("stops a walker at a secret pit, and reveals it", async () => {
    await start({ regions: [terrain([6, 0, 2, 10], { height: -10, secret: true })], combat: true });
    await dragToken(player, "Pip", [8, 4]);
    await expect.poll(() => cellsWith(player, "Pip", "height")).toHaveLength(20);
    expect((await placeOf(player, "Pip")).slice(0, 2)).toEqual([6, 4]);
  });

  it("keeps it when a monster walks through outside combat, or a flier passes above", async () => {
    await start({ regions, tokens: [pip([3, 4, 15], { speeds: { fly: 60 } }), { name: "Orc", at: [4, 7] }] });
    await dragToken(gm, "Orc", [6, 7]);
    await dragToken(player, "Pip", [9, 4]);
    await expect.poll(() => placeOf(gm, "Pip")).toEqual([9, 4, 15]);
    await caughtUp(gm);
    expect(await gm.evaluate(() => canvas.scene.regions.contents[0].behaviors.contents[0].system.secret)).toBe(true);
  });

  it("leaves walls and terrain in unexplored fog off a player's board, until they are seen", async () => {
    const walls = [{ line: [5, 0, 5, 10], door: 1 }, { line: [9, 0, 9, 10] }];
    const tokens = [{ ...pip(), token: { sight: { enabled: true, range: 100 } } }];
    await start({ walls, tokens, regions: [terrain([4, 4, 3, 1], { difficult: true })], scene: { tokenVision: true } });
    await selectTokens(player, "Pip");
    await expect.poll(() => cellsWith(player, "Pip", "difficult")).toEqual(["4,4"]);
    await price([4, 2], [5, 2]).toBe("blocked");
    await price([8, 2], [9, 2]).toBe(5);
    await gm.evaluate(async () => void (await canvas.scene.walls.find(({ door }) => door).update({ ds: 1 })));
    await expect.poll(() => cellsWith(player, "Pip", "difficult")).toEqual(["4,4", "5,4", "6,4"]);
    await price([8, 2], [9, 2]).toBe("blocked");
  });
});

describe("grids", () => {
  it.each([
    [2, "hex-odd-r"],
    [3, "hex-even-r"],
    [4, "hex-odd-q"],
    [5, "hex-even-q"],
  ])("lines up grid type %i with %s, for big tokens too", async (type, kind) => {
    const tokens = [pip([3, 3], { size: "large" }), { name: "Giant", at: [9, 2], system: { size: "huge" } }];
    await start({ grid: { type }, tokens, scene: { padding: 0.1 } });
    const occupied = (name) =>
      player.evaluate((name) => {
        const token = canvas.scene.tokens.getName(name);
        const { boardOf, positionOf } = game.system.api;
        const offsets = token.getOccupiedGridSpaceOffsets(token._source);
        const cells = [...new Map(offsets.map(({ i, j }) => [`${j} ${i}`, [j, i]])).values()];
        return {
          grid: boardOf(token).grid,
          at: positionOf(token).slice(0, 2),
          anchor: boardOf(token).footprintOf(cells).anchor,
          cells: cells.length,
        };
      }, name);
    const giant = await occupied("Giant");
    expect(giant).toMatchObject({ grid: kind, cells: 7, at: giant.anchor });

    const [column, row] = await placeOf(player, "Pip");
    await dragToken(player, "Pip", [column + 2, row + 2]);
    await expect.poll(() => placeOf(player, "Pip")).toEqual([column + 2, row + 2, 0]);
    const large = await occupied("Pip");
    expect(large).toMatchObject({ cells: 3, at: large.anchor });
  });

  it("follows the world's diagonal rule", async () => {
    const setDiagonals = (rule) => setForTest(gm, "core.gridDiagonals", rule);
    await start({});
    await price([3, 4], [5, 6]).toBe(10);
    await setDiagonals(4);
    await price([3, 4], [5, 6]).toBe(15);
    await setDiagonals(0);
    await price([3, 4], [5, 6]).toBe(10);
  });

  it("prices by the new grid when it is changed in mid-fight", async () => {
    await start({ regions: [terrain([6, 4, 1, 1], { difficult: true })], combat: true });
    await dragToken(player, "Pip", [4, 4]);
    await gm.evaluate(async () => void (await canvas.scene.update({ grid: { size: 50 } })));
    await expect.poll(() => player.evaluate(() => canvas.ready && canvas.grid.size)).toBe(50);
    await settle(player);
    expect(await cellsWith(player, "Pip", "difficult")).toEqual(["12,8", "13,8", "12,9", "13,9"]);
    expect(await dragToken(player, "Pip", [10, 8])).toContain("10 ft, 15 left");
  });

  it("names the limit that a scene is past", async () => {
    const refusal = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Far", type: "npc" });
      const tokens = [{ name: "Far", actorId: actor.id }];
      const scene = await Scene.create({
        name: "Vast",
        active: false,
        width: 50 * 2001,
        height: 500,
        padding: 0,
        grid: { size: 50 },
        tokens,
      });
      try {
        game.system.api.boardOf(scene.tokens.contents[0]);
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    });
    expect(refusal).toMatch(/^InputError: columns .*2,000/);
  });
});

describe("scene levels", () => {
  it("prices a token by its own level's walls and regions, from that level's floor", async () => {
    const [ground, upstairs] = ["groundLevel00000", "upperLevel000000"];
    const levels = [
      { _id: ground, name: "Ground", elevation: { bottom: 0, top: 20 } },
      { _id: upstairs, name: "Upstairs", elevation: { bottom: 20, top: 40 } },
    ];
    await start({
      scene: { levels, initialLevel: ground },
      walls: [{ line: [5, 0, 5, 2], levels: [ground] }, { line: [5, 6, 5, 8] }],
      regions: [terrain([8, 1, 1, 1], { difficult: true }, { levels: [upstairs] })],
      tokens: [
        { ...pip(), token: { level: ground } },
        { name: "Bat", at: [3, 6, 20], token: { level: upstairs } },
      ],
    });
    const prices = (name) =>
      Promise.all(
        [
          [
            [4, 1],
            [5, 1],
          ],
          [
            [4, 7],
            [5, 7],
          ],
          [
            [7, 1],
            [8, 1],
          ],
        ].map((path) => priceOn(gm, name, path)),
      );
    expect(await prices("Pip")).toEqual(["blocked", "blocked", 5]);
    expect(await prices("Bat")).toEqual([5, "blocked", 10]);
    expect(await gm.evaluate(() => game.system.api.positionOf(canvas.scene.tokens.getName("Bat")))).toEqual([3, 6, 0]);
  });
});
