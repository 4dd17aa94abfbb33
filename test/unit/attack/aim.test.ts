import { describe, expect, test } from "vitest";
import { enemy, friend, turnsUnder, wall } from "../rules/support.js";

const open4e = turnsUnder("open4e");
const BOW = { range: 30, longRange: 60 };
const SWORD = { reach: 5 };
const across = (x, fields = {}) => wall(x, 0, x, 12, fields);
const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

describe("distance", () => {
  test.each([
    ["equal", 25, 25],
    ["alternating", 30, 30],
    ["alternating-2", 35, 35],
    ["approximate", 32.5, 32.5],
    ["exact", 10 + 15 * Math.SQRT2, Math.hypot(10 + 15 * Math.SQRT2, 10)],
    ["rectilinear", 40, 50],
    ["none", 40, 50],
  ])("for range follows the %s rule, and for reach does not", (diagonals, level, raised) => {
    const aim = (up, weapon) => open4e({ board: { diagonals }, others: [enemy([5, 3, up])] }).aim("enemy", weapon);
    expect(aim(0, BOW).distance).toBeCloseTo(level);
    expect(aim(10, BOW).distance).toBeCloseTo(raised);
    expect(aim(10, SWORD).distance).toBe(25);
  });

  test("is between the nearest cells, and falls in a band", () => {
    const aim = (column) => open4e({ mover: { size: "large" }, others: [enemy([column, 0, 0])] }).aim("enemy", BOW);
    expect([7, 8, 13, 14].map((column) => `${aim(column).distance} ${aim(column).band}`)).toEqual([
      "30 within",
      "35 long",
      "60 long",
      "65 out",
    ]);
  });

  test("counts hexes, and is a straight line without a grid", () => {
    const on = (grid, at) => open4e({ board: { grid }, others: [enemy(at)] });
    expect(on("hex-odd-r", [3, 4, 0]).aim("enemy", BOW).distance).toBe(25);
    expect(on("gridless", [3, 4, 0]).aim("enemy", BOW).distance).toBe(25);
    expect(on("gridless", [1.6, 0, 0]).aim("enemy")).toMatchObject({ distance: 5, band: "within" });
    expect(on("gridless", [2, 0, 0]).aim("enemy")).toMatchObject({ distance: 10, band: "out" });
  });

  test("a thrown weapon is in melee within its reach, and at range beyond it", () => {
    const turn = open4e({ others: [enemy([4, 0, 0])] });
    const dagger = { reach: 5, range: 20 };
    expect(turn.aim("enemy", dagger)).toMatchObject({ band: "within", ranged: true, adjacent: false });
    expect(turn.aim("enemy", dagger, [3, 0])).toMatchObject({ band: "within", ranged: false, adjacent: true });
    expect(turn.aim("enemy", BOW, [3, 0])).toMatchObject({ ranged: true, enemyAdjacent: true });
  });

  test("an enemy that is behind a wall, or cannot act, is not adjacent to an archer", () => {
    const isBeset = (fields, walls = []) =>
      open4e({ board: { walls }, others: [enemy([0, 5, 0]), enemy([1, 0, 0], { id: "near", ...fields })] }).aim(
        "enemy",
        BOW,
      ).enemyAdjacent;
    expect([isBeset({}), isBeset({}, [across(1)]), isBeset({ conditions: ["incapacitated"] })]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("cover", () => {
  const shot = (scene, weapon = BOW) => {
    const { cover, coverFrom } = open4e({ others: [enemy([6, 0, 0])], ...scene }).aim("enemy", weapon);
    return [cover, ...coverFrom.map(({ kind, id }) => id ?? kind)].join(" ");
  };
  const behind = (...walls) => ({ board: { walls } });
  const past = (fields) => ({ others: [enemy([6, 0, 0]), friend([3, 0, 0], fields)] });

  test.each([
    ["total wall", behind(across(3))],
    ["none", behind(across(3, { open: true }))],
    ["half see-through-wall", behind(across(3, { seeThrough: true }))],
    ["half low-wall", behind(across(6, { top: 3 }))],
    ["none", behind(across(1, { top: 3 }))],
    ["total wall", behind(across(3, { blocks: "right" }))],
    ["none", behind(across(3, { blocks: "left" }))],
    ["total solid", { picture: ["...#..."] }],
    ["three-quarters ground", { picture: [".22"], others: [enemy([1, 0, 10])] }],
    ["none", { picture: ["~~~~~~~"], others: [enemy([6, 0, -10])] }],
    ["total deck", { board: { areas: [{ polygon: box(0, 0, 8, 2), deck: 10 }] }, others: [enemy([6, 0, 10])] }],
    ["half friend", past({})],
    ["none", past({ size: "tiny" })],
    ["none", past({ conditions: ["prone"] })],
    ["none", past({ conditions: ["defeated"] })],
    ["total wall", { ...past({}), ...behind(across(5)) }],
  ])("%s (%#)", (expected, scene) => expect(shot(scene)).toBe(expected));

  test("a window stops a sword", () => {
    expect(shot({ ...behind(across(1, { seeThrough: true })), others: [enemy([1, 0, 0])] }, SWORD)).toBe(
      "total see-through-wall",
    );
  });

  test("a rider and its mount screen nothing for each other, and aim from one space", () => {
    const riding = (mount) => ({ stance: { kind: "ride", mount } });
    const horse = (id, at) => friend(at, { id, size: "large" });
    const turn = open4e({
      mover: riding("ours"),
      others: [horse("ours", [0, 0, 0]), horse("theirs", [6, 0, 0]), enemy([6, 0, 0], riding("theirs"))],
    });
    for (const id of ["enemy", "theirs"]) expect(turn.aim(id, BOW)).toMatchObject({ distance: 25, cover: "none" });
    expect(turn.aim("enemy", BOW, [3, 0])).toMatchObject({ distance: 10, cover: "none" });
    expect(turn.aim("ours", SWORD, [3, 0]).distance).toBe(0);
  });

  test("a wall that runs through a space neither lets a blow through nor shelters from the open side", () => {
    for (const x of [1.6, 1.75, 2.25, 2.4])
      expect(shot({ ...behind(across(x)), mover: { at: [1, 0] }, others: [enemy([2, 0, 0])] }, SWORD)).toBe(
        "total wall",
      );
    expect(shot(behind(across(6.6)))).toBe("none");
  });

  test("without a grid, rock has its own outline", () => {
    const withRock = (polygon) => shot({ board: { grid: "gridless", areas: [{ polygon, solid: true }] } });
    expect([withRock(box(3.1, 0, 3.2, 5)), withRock(box(6.6, 0, 9, 5))]).toEqual(["total solid", "none"]);
  });

  test("without a grid, a ramp does not hide one end from the other, but a crest does", () => {
    const ramp = (from, to) => ({
      polygon: box(from, 0, to, 5),
      ramp: { from: [from, 0], to: [to, 0], bottom: 0, top: 10 },
    });
    const over = (at, ...areas) => shot({ board: { grid: "gridless", areas }, others: [enemy(at)] });
    expect([over([6, 0], ramp(1, 7)), over([6, 0], ramp(1, 3.5), ramp(6, 3.5))]).toEqual(["none", "total ground"]);
  });

  test("a creature that was put below its floor stands on it", () => {
    expect(shot({ picture: ["......2"] })).toBe("none");
  });

  test("follows a door that opens in the middle of a turn", () => {
    const turn = open4e({ ...behind(across(3, { id: "door" })), others: [enemy([6, 0, 0])] });
    const shut = turn.aim("enemy", BOW).cover;
    turn.board.setWall("door", null);
    expect([shut, turn.aim("enemy", BOW).cover]).toEqual(["total", "none"]);
  });
});

describe("flanking", () => {
  const flanks = (at, allyAt, { ally = {}, target = {}, board = {} } = {}) =>
    open4e({ board, mover: { at }, others: [enemy([4, 4, 0], target), friend(allyAt, ally)] }).aim("enemy").flanked;

  test("takes opposite sides, or opposite corners", () => {
    expect([flanks([3, 4], [5, 4]), flanks([3, 3], [5, 5]), flanks([3, 4], [5, 5]), flanks([3, 3], [5, 3])]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    const target = { size: "large" };
    expect([flanks([3, 4], [6, 5], { target }), flanks([3, 4], [5, 6], { target })]).toEqual([true, false]);
  });

  test("needs an ally that threatens", () => {
    expect([
      flanks([3, 4], [6, 4]),
      flanks([3, 4], [6, 4], { ally: { traits: { reach: 10 } } }),
      flanks([3, 4], [5, 4], { ally: { conditions: ["incapacitated"] } }),
      flanks([3, 4], [5, 4], { ally: { side: "strangers" } }),
      flanks([3, 4], [5, 4], { board: { walls: [across(5)] } }),
    ]).toEqual([false, true, false, false, false]);
  });

  test("works on hexes and without a grid", () => {
    const [hexes, open] = ["hex-odd-r", "gridless"].map((grid) => ({ board: { grid } }));
    expect([flanks([3, 3], [4, 5], hexes), flanks([3, 3], [5, 4], hexes)]).toEqual([true, false]);
    expect([flanks([2.8, 4.3], [5.2, 3.7], open), flanks([3, 4], [4.2, 5], open)]).toEqual([true, false]);
  });
});

describe("one rule of reach", () => {
  test.each([
    ["a wall", { board: { walls: [across(5)] } }, false],
    ["a window", { board: { walls: [across(5, { seeThrough: true })] } }, false],
    ["a 3 ft wall", { board: { walls: [across(5, { top: 3 })] } }, true],
    ["a 5 ft wall", { board: { walls: [across(5, { top: 5 })] } }, false],
    ["rock", { board: { areas: [{ polygon: box(4, 0, 5, 12), solid: true }] } }, false],
  ])("decides attacks, threat, provoking and approach across %s", (_, scene, reaches) => {
    const traits = { reach: 10 };
    const turn = open4e({
      ...scene,
      mover: { at: [3, 4], traits, speeds: { walk: 0 } },
      others: [enemy([5, 4], { traits })],
    });
    expect([
      turn.aim("enemy").cover !== "total",
      turn.threatenedBy("enemy").some((cell) => String(cell) === "3,4"),
      open4e({ ...scene, mover: { at: [3, 4] }, others: turn.others }).price([[2, 4]]).provokes.length > 0,
      turn.approach("enemy") !== undefined,
    ]).toEqual(Array(4).fill(reaches));
  });

  test("an archer approaches to its long range, and shoots through a window", () => {
    const turn = open4e({ board: { walls: [across(10, { seeThrough: true })] }, others: [enemy([15, 0])] });
    expect([BOW, { range: 50 }, { range: 30 }, 60].map((weapon) => turn.approach("enemy", weapon)?.cost)).toEqual([
      15,
      25,
      undefined,
      undefined,
    ]);
  });
});

test.each([
  ["id must be", (turn) => turn.aim("nobody")],
  ["weapon must be an object", (turn) => turn.aim("enemy", 5)],
  ["weapon.reach", (turn) => turn.aim("enemy", { reach: -5 })],
  ["weapon.range must be a number from 0 to 100,000", (turn) => turn.approach("enemy", { range: Infinity })],
  ["weapon.range", (turn) => turn.aim("enemy", { longRange: 60 })],
  ["weapon.longRange must be a number from 30", (turn) => turn.aim("enemy", { range: 30, longRange: 20 })],
  ["from[0] must be a whole number", (turn) => turn.aim("enemy", BOW, [0.5, 0])],
  ["area must be an object", (turn) => turn.area()],
  ["area.shape must be one of", (turn) => turn.area({ shape: "ring", size: 5 })],
  ["area.size must be a number from 0 to 300", (turn) => turn.area({ shape: "burst", size: 301 })],
  ["area.size must be a number from 0 to 1,000", (turn) => turn.area({ shape: "line", size: 1_001, at: [1, 0] })],
  ["area.width", (turn) => turn.area({ shape: "line", size: 5, width: 101, at: [1, 0] })],
  ["area.at must be a position for a cone", (turn) => turn.area({ shape: "cone", size: 15 })],
  ["area.at[1]", (turn) => turn.area({ shape: "sphere", size: 15, at: [0, 1e9] })],
  ["force.kind", (turn) => turn.forcedMoves("enemy", { kind: "throw", distance: 5 })],
  [
    "force.distance must be a number from 0 to 300",
    (turn) => turn.forcedMoves("enemy", { kind: "push", distance: 305 }),
  ],
])("is refused by name: %s", (words, attempt) => {
  expect(() => attempt(open4e({ others: [enemy([3, 0])] }))).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(words) }),
  );
});
