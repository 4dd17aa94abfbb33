import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  chooseTool,
  dragToken,
  holdDrag,
  hoverCell,
  hoverToken,
  makeScene,
  type ScenePlan,
  selectTokens,
} from "../support/canvas.js";
import { setForTest } from "../support/settings.js";
import { openTable } from "../support/table.js";
import { drawnOn, legend, terrain } from "../support/terrain.js";
import { openTab } from "../support/ui.js";

let table, gm, player;
beforeAll(async () => {
  table = await openTable();
  ({ gm, player } = table);
});
afterAll(() => table.close());

// Dexterity 18 makes it first, at rank 4.
const pip = (at = [3, 4], system = {}, more = {}) => ({
  name: "Pip",
  at,
  player: true,
  system: { abilities: { dexterity: 18 }, speeds: { walk: 10 }, ...system },
  ...more,
});

async function start(plan: ScenePlan) {
  await makeScene(gm, { tokens: [pip()], combat: true, ...plan }, [player]);
  await selectTokens(player, "Pip");
  await expect.poll(() => legend(player)).toContain("Within the move");
}

const reachOf = (page) => page.evaluate(() => game.system.api.reachOf(canvas.scene.tokens.getName("Pip")));
const placeIn = (places, [column, row]) => places.find(({ at }) => at[0] === column && at[1] === row);

/** The box, in cells, around all that the overlay has drawn. */
async function shadedBox() {
  const points = (await drawnOn(player, "fleetfootReach")).shapes.flat();
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  return points.length
    ? [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)].map((pixels) => pixels / 100)
    : [];
}

describe("reach", () => {
  it("shades the move and the Dash, shrinks as the move is spent, and has a switch for each user", async () => {
    await start({ tokens: [pip([6, 4])] });
    expect(await legend(player)).toEqual(["Within the move", "Dash"]);
    const { move, extraMove } = await reachOf(player);
    expect([move.length, extraMove.length]).toEqual([25, 81 - 25]);
    expect(await shadedBox()).toEqual([2, 0, 11, 9]);

    await dragToken(player, "Pip", [7, 4]);
    await expect.poll(shadedBox).toEqual([4, 1, 11, 8]);

    await chooseTool(player, "tokens", "showReach");
    await expect.poll(shadedBox).toEqual([]);
    await expect.poll(() => legend(player)).toEqual([]);
    expect(await gm.evaluate(() => game.settings.get("fleetfoot", "showReach"))).toBe(true);
    await chooseTool(player, "tokens", "showReach");
    await expect.poll(shadedBox).toEqual([4, 1, 11, 8]);

    await gm.evaluate(async () => void (await game.combat.delete()));
    await expect.poll(shadedBox).toEqual([]);
  });

  it("marks climbing, swimming and provoking, and shows a hovered enemy's threat", async () => {
    await start({
      regions: [terrain([2, 2, 3, 1], { height: 5 }), terrain([2, 6, 3, 1], { height: 0, depth: 10 })],
      tokens: [pip(), { name: "Orc", at: [4, 4], system: { traits: { opportunist: true } } }],
    });
    expect(await legend(player)).toEqual(["Within the move", "Dash", "Provokes", "Climb", "Swim"]);
    const { move, extraMove } = await reachOf(player);
    expect(placeIn(extraMove, [3, 2])).toMatchObject({ at: [3, 2, 5], cost: 15, climbs: true });
    expect(placeIn(extraMove, [3, 6])).toMatchObject({ cost: 15, swims: true });
    expect([placeIn(move, [3, 3]).provokes, placeIn(move, [2, 4]).provokes]).toEqual([false, true]);
    const marks = [...move, ...extraMove].flatMap(({ provokes, climbs, swims }) => [provokes, climbs, swims]);
    expect((await drawnOn(player, "fleetfootReach")).badges).toHaveLength(marks.filter(Boolean).length);

    await hoverToken(player, "Orc");
    await expect.poll(() => legend(player)).toContain("Threatened");
    const threat = (await drawnOn(player, "fleetfootReach")).shapes.map((points) => [...new Set(points)].sort());
    expect(threat).toContainEqual([300, 600]);
    await hoverCell(player, [9, 8]);
    await expect.poll(() => legend(player)).not.toContain("Threatened");
  });

  it("marks no swimming for one who starts in the water, from where every way swims", async () => {
    await start({ regions: [terrain([2, 3, 3, 3], { height: 0, depth: 10 })] });
    expect(await legend(player)).toEqual(["Within the move", "Dash"]);
    expect((await drawnOn(player, "fleetfootReach")).badges).toEqual([]);
  });

  it("shows a flier its own altitude, over a low wall and rubble", async () => {
    await start({
      walls: [{ line: [4, 0, 4, 10], flags: { fleetfoot: { top: 10 } } }],
      regions: [terrain([4, 0, 3, 10], { difficult: true })],
      tokens: [pip([3, 4, 10], { speeds: { walk: 10, fly: 15 } })],
    });
    const { move } = await reachOf(player);
    expect(new Set(move.map(({ at }) => at[2]))).toEqual(new Set([10]));
    expect(placeIn(move, [6, 4]).cost).toBe(15);
    expect(await shadedBox()).toEqual([0, 0, 10, 10]);
  });

  it("shades hexes", async () => {
    await start({ grid: { type: 4 }, tokens: [pip([7, 5])] });
    const { move, extraMove } = await reachOf(player);
    expect([move.length, extraMove.length]).toEqual([19, 61 - 19]);
  });

  it("outlines reach on a gridless scene, up to a wall", async () => {
    const tokens = [pip([6, 4], { speeds: { walk: 8 } })];
    await start({ grid: { type: 0 }, walls: [{ line: [8, 0, 8, 10] }], tokens });
    // With a Dash, 16 ft is 3.2 cells each way from the token's middle.
    expect(await shadedBox()).toEqual([3.3, 1.3, 8, 7.7].map((cells) => expect.closeTo(cells, 1)));
  });

  it("keeps to explored ground", async () => {
    const walls = [{ line: [4, 4, 4, 5] }];
    const tokens = [pip([3, 4], {}, { token: { sight: { enabled: true, range: 100 } } })];
    await start({ walls, tokens, scene: { tokenVision: true } });
    const isInReach = async (page) => placeIn(Object.values(await reachOf(page)).flat(), [4, 4]) !== undefined;
    expect([await isInReach(gm), await isInReach(player)]).toEqual([true, false]);
  });

  it("is the same for a player, and so is the route, with and without a hidden token, a secret door and a secret region", async () => {
    const speeds = { speeds: { walk: 20 } };
    const walls = (door) => [{ line: [5, 2, 5, 4] }, { line: [5, 4, 5, 5], door }, { line: [5, 5, 5, 8] }];
    async function viewOf(plan) {
      await start(plan);
      const seen = {
        reach: await reachOf(player),
        drawn: await drawnOn(player, "fleetfootReach"),
        gm: await reachOf(gm),
      };
      const drag = await holdDrag(player, "Pip", [6, 3]);
      const label = await drag.label();
      const route = await player.evaluate(() =>
        canvas.tokens.controlled[0]._plannedMovement[game.user.id].foundPath.map(({ x, y }) => [x, y]),
      );
      await drag.cancel();
      return { ...seen, label, route };
    }
    const { gm: plainForGM, ...plain } = await viewOf({ walls: walls(0), tokens: [pip([3, 4], speeds)] });
    const { gm: secretForGM, ...secret } = await viewOf({
      walls: walls(2),
      regions: [terrain([2, 1, 4, 2], { height: -10, difficult: true, secret: true })],
      tokens: [
        pip([3, 4], speeds),
        { name: "Lurker", at: [4, 3], system: { traits: { opportunist: true } }, token: { hidden: true } },
      ],
    });
    expect(plain.route.length).toBeGreaterThan(3);
    expect(secret).toEqual(plain);
    expect(secretForGM).not.toEqual(plainForGM);
  });
});

describe("who can stop my spell", () => {
  const weapon = (system = {}) => ({ items: [{ name: "Weapon", type: "weapon", system }] });
  const note = async (page) => (await openTab(page, "combat")).locator(".ff-note").allInnerTexts();

  it("names the enemies who can get there and strike in time, as far as each user may know", async () => {
    // The spell starts at rank 4 and resolves at 7; the enemies are ready at 5, and walk 30 ft.
    const spell = { items: [{ name: "Doom", type: "spell", system: { rankModifier: 3 } }] };
    await start({
      walls: [{ line: [0, 7, 14, 7] }],
      tokens: [
        pip([2, 4], {}, { actor: spell }),
        { name: "Near", at: [9, 4], actor: { ...weapon(), ownership: { default: 2 } } },
        { name: "Far", at: [10, 5], actor: weapon() },
        { name: "Archer", at: [12, 2], actor: weapon({ range: 60 }) },
        { name: "Sluggard", at: [4, 2], actor: weapon({ rankModifier: 4 }) },
        { name: "Walled", at: [2, 7], actor: weapon() },
        { name: "Lurker", at: [3, 5], actor: weapon(), token: { hidden: true } },
      ],
    });
    expect(await note(player)).toEqual([]);
    await player.evaluate(async () => {
      const token = canvas.scene.tokens.getName("Pip");
      await game.system.api.declareAction(token, "Doom");
    });
    await expect.poll(() => note(gm)).toEqual(["Can be stopped by Archer, Lurker, and Near."]);
    await expect.poll(() => note(player)).toEqual(["Can be stopped by Near. Enemies that you cannot judge: 4."]);
    await expect.poll(() => legend(player)).toContain("Can stop the spell");

    await setForTest(gm, "fleetfoot.showAllStoppers", true);
    await expect.poll(() => note(player)).toEqual(["Can be stopped by Archer and Near."]);
    await gm.evaluate(
      async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [800, 0, 800, 700] }])),
    );
    await expect.poll(() => note(player)).toEqual(["No enemy in view can strike in time."]);
  });
});
