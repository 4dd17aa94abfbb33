import { expect, test } from "vitest";
import { enemy, friend, turnsUnder, wall } from "../rules/support.js";

const psr = turnsUnder("psr");
const areaOf = (shape, scene = {}) => psr({ mover: { at: [4, 4] }, ...scene }).area(shape);
const onFloor = ({ cells }, elevation = 0) => cells.filter((cell) => cell[2] === elevation);
const BALL = { shape: "sphere", size: 10, at: [7, 4] };
const across = (x, fields = {}) => ({ board: { walls: [wall(x, 0, x, 12, fields)] } });

test.each([
  [BALL, 13, 13 + 9 + 1],
  [{ ...BALL, at: [7.5, 4.5] }, 12, 12 + 12],
  [{ ...BALL, at: [7, 4, 20] }, 0, 33],
  [{ shape: "burst", size: 5 }, 8, 8 + 9],
  [{ shape: "burst", size: 5, at: [8, 4] }, 9, 18],
  [{ shape: "cube", size: 15, at: [5, 3] }, 9, 27],
  [{ shape: "cone", size: 15, at: [9, 4] }, 7, 7 + 1 + 3],
  [{ shape: "line", size: 30, at: [9, 4] }, 6, 6],
  [{ shape: "line", size: 30, width: 10, at: [9, 4] }, 18, 24],
  [{ shape: "line", size: 15, at: [4, 4, 30] }, 0, 3],
  [{ shape: "cone", size: 15, at: [4, 4] }, 0, 0],
  [{ shape: "wall", size: 30, at: [9, 4] }, 6, 12],
  // Across a diagonal, 30 ft hold five cells that are 7 ft apart.
  [{ shape: "wall", size: 30, at: [8, 8] }, 5, 10],
])("%j has %i cells on the floor, of %i", (shape, low, all) => {
  const area = areaOf(shape);
  expect([onFloor(area).length, area.cells.length]).toEqual([low, all]);
});

test("shapes on hexes", () => {
  const count = (shape) => onFloor(areaOf(shape, { board: { grid: "hex-odd-r" } })).length;
  const shapes = [
    BALL,
    { shape: "burst", size: 5 },
    { shape: "cube", size: 15, at: [7, 3] },
    { shape: "line", size: 30, at: [9, 4] },
  ];
  expect(shapes.map(count)).toEqual([19, 6, 7, 6]);
});

test("without a grid, a creature is caught by where it is and not by a cell", () => {
  const caught = (shape, column) =>
    areaOf(shape, { board: { grid: "gridless" }, others: [enemy([column, 4])] }).creatures;
  expect([caught(BALL, 8.9), caught(BALL, 9.1)]).toEqual([["enemy"], []]);
  expect([5.7, 6.1].map((column) => caught({ shape: "burst", size: 5 }, column))).toEqual([["enemy"], []]);
});

test("fire rolls over a low wall and through a window, which give cover, and stops at a wall", () => {
  const covers = (fields) => areaOf(BALL, { ...across(8, fields), others: [enemy([8, 4])] }).covers;
  expect([{ top: 2 }, { top: 5 }, { seeThrough: true }, { top: 8 }, {}].map(covers)).toEqual([
    { enemy: { cover: "half", coverFrom: [{ kind: "low-wall" }] } },
    { enemy: { cover: "three-quarters", coverFrom: [{ kind: "low-wall" }] } },
    { enemy: { cover: "half", coverFrom: [{ kind: "see-through-wall" }] } },
    {},
    {},
  ]);
});

test("it never passes a deck, from above or from below", () => {
  const board = {
    areas: [
      {
        rings: [
          [
            [0, 0],
            [20, 0],
            [20, 12],
            [0, 12],
          ],
        ],
        deck: 5,
      },
    ],
  };
  const elevations = (elevation) =>
    new Set(areaOf({ ...BALL, at: [7, 4, elevation] }, { board }).cells.map((cell) => cell[2]));
  expect([elevations(0), elevations(5)]).toEqual([new Set([0]), new Set([5, 10, 15])]);
});

test("a sphere on a corner of a wall bursts on its user's side", () => {
  const floor = onFloor(areaOf({ ...BALL, at: [7.5, 4.5] }, across(8)));
  expect([floor.length, Math.max(...floor.map(([column]) => column))]).toEqual([6, 7]);
});

test("it is as wide on a floor that lies between two levels", () => {
  const board = {
    areas: [
      {
        polygon: [
          [0, 0],
          [20, 0],
          [20, 12],
          [0, 12],
        ],
        height: 7,
      },
    ],
  };
  expect(onFloor(areaOf(BALL, { board }), 5)).toHaveLength(13);
});

test("a creature screens those behind it, unless the source is in its space, and the defeated are not caught", () => {
  const others = [
    enemy([7, 4]),
    friend([8, 4]),
    enemy([9, 4], { id: "last" }),
    enemy([6, 4], { id: "dead", conditions: ["defeated"] }),
  ];
  const { creatures, covers } = areaOf(BALL, { others });
  expect(creatures.map((id) => `${id} ${covers[id].cover}`)).toEqual(["enemy none", "friend none", "last half"]);
});

test("a cube beside its user spreads from the user, and one further off from its own centre", () => {
  const columns = (column, x) =>
    new Set(areaOf({ shape: "cube", size: 15, at: [column, 3] }, across(x)).cells.map((cell) => cell[0]));
  expect([columns(5, 6), columns(6, 7)]).toEqual([new Set([5]), new Set([7, 8])]);
});

test("a wall stands across the way to its place", () =>
  expect(new Set(areaOf({ shape: "wall", size: 30, at: [9, 4] }).cells.map(([column]) => column))).toEqual(
    new Set([9]),
  ));
