import fc from "fast-check";
import { expect, test } from "vitest";
import { loadWallMaps } from "../../bench/wall-maps.js";
import { beginTurn, createBoard } from "../../src/core/index.js";
import { isRoomy, plainRoutes } from "../unit/rules/plain-routes.js";

const maps = loadWallMaps();
const turnOn = (board, at, size = "medium") =>
  beginTurn({ board, rules: "psr", mover: { id: "mover", size, at, speeds: { walk: 5000 } } });

test("a route goes through an open door of the litch's tomb", () => {
  const board = createBoard(maps.find(({ name }) => name === "the-litch-and-his-tomb"));
  expect(turnOn(board, [28, 9]).route([31, 9]).cost).toBeLessThanOrEqual(21);
});

test.each(
  maps.flatMap((map) => [
    [map.name, "medium", 1, map],
    [map.name, "large", 2, map],
  ]),
)(
  "on %s, a %s creature's routes are no dearer than the shortest that keep a foot from the walls",
  (_, size, side, map) => {
    const along = (most) => fc.integer({ min: 1, max: 100 * most - 1 }).map((value) => value / 100);
    const points = fc.sample(fc.tuple(along(map.columns), along(map.rows)), { seed: 3, numRuns: 120, unbiased: true });
    const positionOf = ([x, y]) => [x - side / 2, y - side / 2];
    const board = createBoard(map);
    let routed = 0;
    for (const start of points.filter((point) => isRoomy(map.walls, side, point)).slice(0, 3)) {
      const [turn, shortest] = [turnOn(board, positionOf(start), size), plainRoutes(map, start, { side })];
      for (const goal of points) {
        const route = turn.route(positionOf(goal));
        expect(route?.cost ?? Infinity, `from ${start} to ${goal}`).toBeLessThanOrEqual(shortest(goal) + 1e-6);
        if (!route?.path.length) continue;
        routed++;
        const { refusal, cost } = turn.price(route.path);
        expect([refusal, cost], `from ${start} to ${goal}`).toEqual([undefined, expect.closeTo(route.cost, 5)]);
      }
    }
    expect(routed).toBeGreaterThan(0);
  },
);
