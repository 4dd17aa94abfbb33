import { expect, test } from "vitest";
import { enemy, friend, turnsUnder, wall } from "../rules/support.js";

const psr = turnsUnder("psr");
const movesOf = (kind, distance, scene) =>
  psr({ others: [enemy([1, 0])], ...scene }).forcedMoves("enemy", { kind, distance });
const ends = (...rest) =>
  movesOf(...rest)
    .map(({ at, fall }) => `${at}${fall ? ` falls ${fall}` : ""}`)
    .sort();
const LANE = ["......"];

test.each([
  ["rock", { picture: ["....#."] }, ["2,0,0", "3,0,0"]],
  ["a low wall", { picture: LANE, board: { walls: [wall(3, 0, 3, 1, { top: 3 })] } }, ["2,0,0"]],
  ["a step up", { picture: ["...111"] }, ["2,0,0"]],
  ["its distance, up a slope and over rubble", { picture: [".:/111."] }, ["2,0,5", "3,0,5", "4,0,5", "5,0,5"]],
  ["the target's ally", { picture: LANE, others: [enemy([1, 0]), enemy([3, 0], { id: "other" })] }, ["2,0,0"]],
  ["a Tiny creature", { picture: LANE, others: [enemy([1, 0]), friend([3, 0], { size: "tiny" })] }, ["2,0,0"]],
  ["the first fall", { picture: ["444..4"] }, ["2,0,20", "3,0,20 falls 20"]],
  [
    "the edge, for one that flies",
    { picture: ["44.."], others: [enemy([1, 0], { speeds: { fly: 30 } })] },
    ["2,0,20", "3,0,20"],
  ],
])("a push stops at %s", (_, scene, expected) => expect(ends("push", 20, scene)).toEqual(expected));

test("each step of a push goes further, of a pull nearer, and of a slide anywhere", () => {
  const scene = { board: { diagonals: "none" }, mover: { at: [2, 4] }, others: [enemy([5, 4])] };
  expect(ends("push", 5, scene)).toEqual(["6,3,0", "6,4,0", "6,5,0"]);
  expect(ends("pull", 30, scene)).toEqual(["3,3,0", "3,4,0", "3,5,0", "4,3,0", "4,4,0", "4,5,0"]);
  expect(ends("slide", 10, scene)).toHaveLength(24);
  expect(ends("slide", 4, scene)).toEqual([]);
});

test("the path is the straightest", () => {
  const moves = movesOf("push", 15, { mover: { at: [2, 4] }, others: [enemy([3, 4])] });
  expect(moves.find(({ at }) => String(at) === "6,4,0").path.join(" ")).toBe("4,4,0 5,4,0 6,4,0");
});

test("a mount takes its rider along, and a rider is pushed clear of its mount", () => {
  const rider = (id, mount) => enemy([1, 0], { id, stance: { kind: "ride", mount } });
  const picture = ["......", "......"];
  const horse = (id) => enemy([1, 0], { id, size: "large" });
  expect(ends("push", 5, { picture, others: [horse("enemy"), rider("rider", "enemy")] })).toEqual(["2,0,0"]);
  expect(ends("push", 10, { picture, others: [horse("horse"), rider("enemy", "horse")] })).toEqual(["3,0,0", "3,1,0"]);
});

test("on hexes there are three ways back from a neighbour", () => {
  const scene = { board: { grid: "hex-odd-r" }, mover: { at: [3, 4] }, others: [enemy([4, 4])] };
  expect(ends("push", 5, scene)).toEqual(["4,3,0", "4,5,0", "5,4,0"]);
});

test("without a grid it goes straight, by true lengths, and falls at the very edge", () => {
  const scene = { mover: { at: [2, 2] }, others: [enemy([2.9, 3.2])] };
  const places = movesOf("push", 25, { ...scene, board: { grid: "gridless" } }).map(({ at }) => at);
  expect(places).toContainEqual([expect.closeTo(5.9), expect.closeTo(7.2), 0]);
  expect(Math.max(...places.map(([x, y]) => Math.hypot(x - 2.9, y - 3.2)))).toBeCloseTo(5);
  const areas = [
    {
      polygon: [
        [4.7, 0],
        [12, 0],
        [12, 12],
        [4.7, 12],
      ],
      height: -20,
    },
  ];
  const falls = movesOf("push", 25, { ...scene, board: { grid: "gridless", areas } }).filter(({ fall }) => fall);
  expect(new Set(falls.map(({ at, fall }) => `${at[0].toFixed(2)} ${fall}`))).toEqual(new Set(["4.20 20"]));
});
