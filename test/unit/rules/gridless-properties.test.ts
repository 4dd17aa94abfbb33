import fc from "fast-check";
import { expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { areasAt, isRoomy, plainRoutes } from "./plain-routes.js";
import { anyRules, begin, cell, fight, SEEDED } from "./random-fights.js";

const SIDE = 12;
const BOARD = { columns: SIDE, rows: SIDE, grid: "gridless" };
const SIZES = { medium: 1, large: 2, huge: 3 };
const runs = (share) => ({ ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns * share), unbiased: true, endOnFailure: true });

const hundredths = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((value) => value / 100);
const coordinate = fc.oneof(hundredths(0.5, SIDE - 0.5), fc.integer({ min: 1, max: SIDE - 1 }));
const point = fc.tuple(coordinate, coordinate);
const stride = fc.oneof(
  fc.tuple(hundredths(-4, 4), hundredths(-4, 4)),
  fc.constantFrom([3, 0], [0, 3], [-1, 0], [0, -5], [2, 2]),
);
const chain = fc.tuple(point, fc.array(stride, { minLength: 1, maxLength: 3 })).map(([start, strides]) => {
  let at = start;
  return strides.map(([x, y]) => ({ from: at, to: (at = [at[0] + x, at[1] + y]) }));
});
const walls = (maxLength) =>
  fc
    .array(chain, { minLength: maxLength >> 1, maxLength })
    .map((chains) => chains.flat().map((wall, index) => ({ ...wall, id: `${index}` })));
const area = fc
  .tuple(
    fc.constantFrom({ difficult: true }, { difficult: true }, { height: 5 }, { solid: true }),
    point,
    hundredths(1, 3.5),
    fc.constantFrom(3, 4, 4, 16),
    hundredths(0, 2),
  )
  .map(([marks, [x, y], radius, count, turn]) => ({
    ...marks,
    polygon: Array.from({ length: count }, (_, index) => turn + (2 * Math.PI * index) / count).map((angle) => [
      x + 0.003 + radius * Math.cos(angle),
      y + 0.007 + radius * Math.sin(angle),
    ]),
  }));
const goals = fc.array(point, { minLength: 10, maxLength: 10 });

const positionOf = ([x, y], side = 1) => [x - side / 2, y - side / 2];
const turnOn = (board, start, size = "medium") =>
  beginTurn({
    board,
    rules: "psr",
    mover: { id: "mover", size, at: positionOf(start, SIZES[size]), speeds: { walk: 1000 } },
  });

function expectLegal(turn, route) {
  const quote = turn.price(route.path);
  expect(quote.refusal).toBeUndefined();
  expect(quote.cost).toBeCloseTo(route.cost, 5);
  expect(turn.price(route.waypoints).cost).toBeCloseTo(route.cost, 2);
}

test("among walls a route is no dearer than the shortest that keeps a foot from them, also after a door has moved", () => {
  let bent = 0;
  fc.assert(
    fc.property(
      walls(5),
      point,
      goals,
      fc.constantFrom("medium", "medium", "large", "huge"),
      fc.boolean(),
      (all, start, ends, size, open) => {
        const side = SIZES[size];
        const spec = { ...BOARD, walls: [{ ...all[0], open }, ...all.slice(1, side > 1 ? 4 : undefined)] };
        const board = createBoard({ ...spec, walls: spec.walls.with(0, { ...all[0], open: !open }) });
        const turn = turnOn(board, start, size);
        for (const goal of ends) turn.route(positionOf(goal, side));
        board.setWall("0", spec.walls[0]);

        const shortest = isRoomy(spec.walls, side, start) ? plainRoutes(spec, start, { side }) : () => Infinity;
        for (const goal of ends) {
          const route = turn.route(positionOf(goal, side));
          expect(route?.cost ?? Infinity).toBeLessThanOrEqual(shortest(goal) + 1e-6);
          if (route) expectLegal(turn, route);
          bent += Number(route?.path.length > 1);
        }
      },
    ),
    runs(0.2),
  );
  expect(bent).toBeGreaterThan(SEEDED.numRuns / 4);
});

test("over terrain a route is within 2% of the cheapest", () => {
  fc.assert(
    fc.property(walls(1), fc.array(area, { minLength: 2, maxLength: 3 }), point, goals, (walls, areas, start, ends) => {
      const spec = { ...BOARD, walls, areas };
      const turn = turnOn(createBoard(spec), start);
      const cheapest = plainRoutes(spec, start, { spacing: 0.4 });
      for (const goal of ends) {
        const route = turn.route(positionOf(goal));
        // On a short way, the hand's breadth that routes keep from a corner is more than 2%.
        expect(route?.cost ?? Infinity).toBeLessThanOrEqual(Math.max(1.02 * cheapest(goal), cheapest(goal) + 0.5));
        if (route) expectLegal(turn, route);
      }
    }),
    runs(0.05),
  );
});

test("for any creature on any board, a route is legal, priced truly and no dearer than the straight line", () => {
  let routed = 0;
  fc.assert(
    fc.property(
      fight(["gridless"], anyRules),
      cell,
      fc.constantFrom(undefined, undefined, 10),
      (setup, [column, row], elevation) => {
        const turn = begin(setup).after({ type: "adjust", feet: 10_000 });
        const goal = [column + 0.13, row - 0.21, ...(elevation ? [elevation] : [])];
        const [route, straight] = [turn.route(goal), turn.price([goal])];
        if (!route || turn.price([]).refusal) return;
        routed++;
        expectLegal(turn, route);
        if (!straight.refusal && elevation) expect(route.cost).toBeLessThanOrEqual(straight.cost + 1e-3);
      },
    ),
    runs(0.4),
  );
  expect(routed).toBeGreaterThan(SEEDED.numRuns / 10);
});

test("reach has the places that a route can pay for", () => {
  fc.assert(
    fc.property(walls(3), fc.array(area, { maxLength: 3 }), point, (walls, areas, start) => {
      const turn = turnOn(createBoard({ ...BOARD, walls, areas }), start).after({ type: "adjust", feet: -980 });
      fc.pre(!areasAt(areas, start).some(({ solid }) => solid));
      const costs = new Map(
        turn
          .reach()
          .layer()
          .map(({ at, cost }) => [`${at[0]},${at[1]}`, cost]),
      );
      for (let index = 0; index < SIDE * SIDE; index++) {
        const at = [index % SIDE, Math.floor(index / SIDE)];
        if (Math.hypot(at[0] + 0.5 - start[0], at[1] + 0.5 - start[1]) > 4.1) continue;
        const [cost, shown] = [turn.route(at)?.cost ?? Infinity, costs.get(at.join())];
        if (Math.abs(cost - 20) > 0.25) expect(shown !== undefined, `${at} costs ${cost}`).toBe(cost <= 20);
        if (shown !== undefined) expect(Math.abs(shown - cost), `${at} costs ${cost}`).toBeLessThan(2);
      }
    }),
    runs(0.05),
  );
});
