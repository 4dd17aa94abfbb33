import { expect, test } from "vitest";
import { enemy, modesOf, turnsUnder, wall } from "./support.js";

const [psr, open4e] = ["psr", "open4e"].map(
  (rules) =>
    ({ walls = [], areas = [], ...rest } = {}) =>
      turnsUnder(rules)({ board: { grid: "gridless", walls, areas }, ...rest }),
);
const box = (left, top, right, bottom, marks) => ({
  polygon: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  ...marks,
});
const RICH = { walk: 1000 };
/** The feet along some points of the map. A Medium creature's position is half a cell less than its middle. */
const feetAlong = (...points) =>
  5 * points.slice(1).reduce((sum, [x, y], index) => sum + Math.hypot(x - points[index][0], y - points[index][1]), 0);
const expectWithin = (cost, least, spare) => {
  expect(cost).toBeGreaterThanOrEqual(least - 1e-3);
  expect(cost).toBeLessThan(least + spare);
};

test("a route goes round the end of a wall, less than a foot from it", () => {
  const { cost, path, approximate } = psr({ walls: [wall(5, -1, 5, 6)], mover: { at: [0.2, 0.3] } }).route([9, 0.5]);
  expectWithin(cost, feetAlong([0.7, 0.8], [5, 6], [9.5, 1]), 1);
  expect([path.length, approximate]).toEqual([3, undefined]);
});

test("it finds a doorway that lies between the centres of cells, and none when the door is shut", () => {
  const door = wall(5, 5.6, 5, 6.4, { id: "door" });
  const turn = psr({ walls: [wall(5, 0, 5, 5.6), door, wall(5, 6.4, 5, 12)], mover: { at: [3, 2] } });
  const costs = [false, true, false].map((open) => {
    turn.board.setWall("door", { ...door, open });
    return turn.route([6, 2])?.cost;
  });
  expect([costs[0], costs[2]]).toEqual([undefined, undefined]);
  expectWithin(costs[1], feetAlong([3.5, 2.5], [5, 5.6], [6.5, 2.5]), 1);
});

test("an ogre takes the wide gate and not the narrow door", () => {
  const walls = [wall(5, 0, 5, 2), wall(5, 3, 5, 8), wall(5, 10, 5, 12)];
  const rowsOf = (size) =>
    psr({ walls, mover: { size, at: [2, 2] } })
      .route([7, 2])
      .path.map(([, row]) => Math.round(row));
  expect([Math.max(...rowsOf("medium")), Math.max(...rowsOf("large"))]).toEqual([2, 8]);
});

test("a one-way wall is passed one way and walked round the other", () => {
  const walls = [wall(5, 0, 5, 6, { blocks: "left" })];
  const costs = [
    [3, 6],
    [6, 3],
  ].map(([from, to]) => psr({ walls, mover: { at: [from, 2] } }).route([to, 2]).cost);
  expect(costs[0]).toBe(15);
  expectWithin(costs[1], feetAlong([6.5, 2.5], [5, 6], [3.5, 2.5]), 1);
});

test("it bends as light does, to cross difficult ground more squarely", () => {
  const turn = psr({ areas: [box(4, -1, 20, 20, { difficult: true })], mover: { at: [0.5, 0.5], speeds: RICH } });
  // Snell's law: the sine is 4/5 outside and 2/5 within.
  const within = Math.sqrt(21) / 2;
  const route = turn.route([3.5 + within, 5.5]);
  expect(route.cost).toBeCloseTo(feetAlong([1, 1], [4, 5]) + 2 * feetAlong([4, 5], [4 + within, 6]), 1);
});

test("it climbs a low wall that is long, and goes round one that is short", () => {
  const modes = (length) => {
    const turn = psr({
      walls: [wall(5, 5.5 - length, 5, 5.5 + length, { top: 5 })],
      mover: { at: [2, 5], speeds: RICH },
    });
    return new Set(modesOf(turn.price(turn.route([7, 5]).path)));
  };
  expect([modes(20), modes(1)]).toEqual([new Set(["walk", "climb"]), new Set(["walk"])]);
});

test("it takes the bridge over a river that cannot be swum", () => {
  const areas = [box(4, -1, 7, 20, { water: 10 }), box(4, 6, 7, 7, { deck: 0 })];
  const { cost } = open4e({ areas, mover: { at: [2, 2], speeds: RICH } }).route([8, 2]);
  expectWithin(cost, feetAlong([2.5, 2.5], [4, 6], [7, 6], [8.5, 2.5]), 1);
});

test("it goes round a foe, whom a flier high enough passes over", () => {
  const others = [enemy([3, 5], { size: "large" })];
  const cost = (at) => psr({ others, mover: { at, speeds: { walk: 60, fly: 60 } } }).route([7, 5]).cost;
  expectWithin(cost([0, 5, 0]), feetAlong([0, 5], [2, 4], [5, 4], [7, 5]), 1);
  expect(cost([0, 5, 10])).toBeCloseTo(35, 6);
});

test("a flier rises over a long ridge, and under Open 4E does so on a slant", () => {
  const scene = {
    areas: [box(6, -1, 7, 20, { height: 15, sheer: true })],
    mover: { at: [1.5, 5], speeds: { fly: 200 } },
  };
  // 45 feet across; under the PSR 30 more to rise and 7.5 to sink.
  expect(psr(scene).route([10.5, 5]).cost).toBeCloseTo(82.5, 3);
  expectWithin(open4e(scene).route([10.5, 5]).cost, 25 + 5 + 25, 4);
});

test("a route keeps to explored ground", () => {
  const explored = (column, row) => column !== 3 || row > 3;
  const turn = psr({ explored, mover: { at: [1, 1] } });
  const { steps } = turn.price(turn.route([5, 1]).path);
  expect([steps.every(({ at }) => explored(Math.round(at[0]), Math.round(at[1]))), turn.route([3, 1])]).toEqual([
    true,
    null,
  ]);
});

test("reach goes through a doorway and round its corner", () => {
  const walls = [wall(5, 0, 5, 5.6), wall(5, 6.4, 5, 12)];
  const reach = psr({ walls, mover: { at: [3, 5.5], speeds: { walk: 20 } } }).reach();
  const rows = reach.layer().flatMap(({ at }) => (at[0] === 5 ? [at[1]] : []));
  // The jambs are 1.55 cells away, and rows 3 and 8 another 2.16 from them.
  expect(rows.toSorted()).toEqual([3, 4, 5, 6, 7, 8]);
});

test("the outline of reach is a circle, cut off at a wall, with a hole for a foe", () => {
  const turn = psr({
    walls: [wall(12.3, 0, 12.3, 12)],
    others: [enemy([7.4, 5.5])],
    mover: { at: [10, 5.5], speeds: { walk: 25 } },
  });
  const [outer, hole, ...more] = turn.reach().outline();
  const isOnCircle = ([x, y]) => Math.abs(Math.hypot(x - 10.5, y - 6) - 5) < 0.03;
  const isAtWall = ([x]) => Math.abs(x - 12.3) < 0.03;
  // Behind the foe the way is longer.
  expect(outer.filter((point) => point[0] > 9 && !isOnCircle(point) && !isAtWall(point))).toEqual([]);
  expect([outer.filter(isOnCircle).length > 10, outer.filter(isAtWall).length > 8, more]).toEqual([true, true, []]);
  for (const [x, y] of hole) expect(Math.max(Math.abs(x - 7.9), Math.abs(y - 6))).toBeCloseTo(1, 1);
});

test("a flier's reach goes up a slope for its length alone, and a Dash's goes on from the move's", () => {
  const areas = [box(5, 0, 8, 3, { height: 5, slope: true })];
  const turn = psr({ areas, mover: { at: [0, 1], speeds: { fly: 31 } } });
  const costAt = (each, at) =>
    each
      .reach()
      .layer()
      .find((place) => `${place.at}` === `${at}`)?.cost;
  expect([costAt(turn, [6, 1, 5]), costAt(turn, [0, 10, 0])]).toEqual([expect.closeTo(30, 0), undefined]);
  expect(costAt(turn.after({ type: "extra-move" }), [0, 10, 0])).toBe(45);
});

test("a place in reach provokes if the way there does, also after a Dash", () => {
  const turn = open4e({ others: [enemy([7.4, 5.3])], mover: { at: [4.6, 4.2], speeds: { walk: 15 } } });
  for (const each of [turn, turn.after({ type: "extra-move" })]) {
    const places = each.reach().layer();
    const provoking = places.filter(({ at }) => each.price(each.route(at).path).provokes.length > 0);
    expect(places.filter(({ provokes }) => provokes)).toEqual(provoking);
    expect(provoking.length).toBeGreaterThan(0);
  }
});
