import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { dragToken, placeOf } from "../support/canvas.js";
import { dropMap } from "../support/files.js";
import { openTable } from "../support/table.js";

const filesIn = (folder) =>
  readdirSync(`../shared/data/${folder}`)
    .filter((name) => name !== "LICENSE")
    .map((name) => [name.replace(/\.\w+$/, ""), readFileSync(`../shared/data/${folder}/${name}`, "utf8")]);

const side = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
const overlap = (axis, [a, b], [c, d]) =>
  Math.min(a[axis], b[axis]) <= Math.max(c[axis], d[axis]) && Math.min(c[axis], d[axis]) <= Math.max(a[axis], b[axis]);
const touch = (one, other) =>
  [0, 1].every((axis) => overlap(axis, one, other)) &&
  side(...one, other[0]) * side(...one, other[1]) <= 0 &&
  side(...other, one[0]) * side(...other, one[1]) <= 0;

/**
 * Each step east or south between two cells, and whether the line between their centres touches a wall.
 * A wall does not hold a creature that stands on it, so steps from such cells are left out.
 */
function stepsOf(columns, rows, walls, cellSize = 1) {
  const centreOf = (cell) => cell.map((index) => (index + 0.5) * cellSize);
  const meetsWall = (step) => walls.some((wall) => touch(wall, step.map(centreOf)));
  return Array.from({ length: columns * rows }, (_, index) => [index % columns, Math.floor(index / columns)])
    .filter((cell) => !meetsWall([cell, cell]))
    .flatMap(([x, y]) => [
      [
        [x, y],
        [x + 1, y],
      ],
      [
        [x, y],
        [x, y + 1],
      ],
    ])
    .filter(([, [x, y]]) => x < columns && y < rows)
    .map((step) => ({ step, blocked: meetsWall(step) }));
}

let table, gm;
beforeAll(async () => {
  table = await openTable({ players: 0 });
  gm = table.gm;
});
afterAll(() => table?.close());

/** Starts a fight on the viewed scene, checks every step against the walls, and drags a token across one. */
async function playOn(steps) {
  const [from, to] = steps.slice(steps.length / 2).find(({ blocked }) => !blocked).step;
  const blocked = await gm.evaluate(
    async ([[column, row], steps]) => {
      const { scene, grid } = canvas;
      const actor = await Actor.create({ name: "Scout", type: "character" });
      const placed = await actor.getTokenDocument({ x: column * grid.size, y: row * grid.size });
      const [token] = await scene.createEmbeddedDocuments("Token", [placed.toObject()]);
      const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: actor.id }];
      await (await Combat.create({ scene: scene.id, active: true, combatants })).startCombat();
      await canvas.pan({ x: placed.x, y: placed.y, scale: 0.5 });

      const { beginTurn, boardOf } = game.system.api;
      const board = boardOf(token);
      return steps.map(({ step: [at, next] }) => {
        const mover = { id: "scout", size: "medium", at, speeds: { walk: 30 } };
        return beginTurn({ board, rules: "psr", mover }).price([next]).refusal?.code === "blocked";
      });
    },
    [from, steps],
  );
  expect(steps.filter((step, index) => step.blocked !== blocked[index]).map(({ step }) => step.join(" to "))).toEqual(
    [],
  );
  expect(await dragToken(gm, "Scout", to)).toBe("5 ft, 25 left");
  expect(await placeOf(gm, "Scout")).toEqual([...to, 0]);
}

describe("a Dungeondraft export", () => {
  it.each(filesIn("maps-dungeondraft"))("%s imports, and can be played on", async (name, text) => {
    const { resolution, line_of_sight, objects_line_of_sight = [], portals } = JSON.parse(text);
    const { map_origin: origin, map_size: size } = resolution;
    // Its windows, which are not `closed`, block too.
    const doors = portals.map(({ bounds }) => bounds);
    const walls = [...line_of_sight, ...objects_line_of_sight, ...doors]
      .map((line) => line.map(({ x, y }) => [x - origin.x, y - origin.y]))
      .flatMap((line) => line.slice(1).map((end, index) => [line[index], end]));
    await dropMap(gm, name, text);
    await playOn(stepsOf(size.x, size.y, walls));
  });
});

describe("a scene made in Foundry", () => {
  it.each(filesIn("maps-foundry"))("%s blocks where its walls are", async (_, text) => {
    const scene = JSON.parse(text);
    const inCells = (pixels) => pixels / scene.grid.size;
    const walls = scene.walls
      .filter(({ move, door, ds }) => move && !(door && ds === 1))
      .map(({ c }) => [c.slice(0, 2), c.slice(2)]);
    await gm.evaluate(async (data) => void (await (await Scene.create(data)).view()), scene);
    const steps = stepsOf(inCells(scene.width), inCells(scene.height), walls, scene.grid.size);
    expect(steps.some(({ blocked }) => blocked)).toBe(true);
    await playOn(steps);
  });
});
