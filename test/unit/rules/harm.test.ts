import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { SEEDED } from "./random-fights.js";
import { hero, modesOf, turnsUnder } from "./support.js";

const SPIKES = { dice: "2d4", when: "step" };
const LAVA = { dice: "3d6 + 1", type: "Fire", when: "turn" };
const cellsOf = (picture, sign) =>
  picture.flatMap((line, row) => [...line].flatMap((each, column) => (each === sign ? [[column, row]] : [])));
/** `^` is spikes, and `*` one pool of lava. */
const turnOn = (picture, { board = {}, spikes = {}, lava = {}, ...rest } = {}) => {
  const areas = [
    { cells: cellsOf(picture, "^"), harm: SPIKES, ...spikes },
    { cells: cellsOf(picture, "*"), harm: LAVA, ...lava },
    ...(board.areas ?? []),
  ];
  return turnsUnder("psr")({ picture, board: { ...board, areas }, ...rest });
};
const routed = (turn, to) => {
  const { cost, harm } = turn.price(turn.route(to).path);
  return [cost, harm];
};

describe("a quote", () => {
  test("counts spikes for each step, and names them", () => {
    const { harm, steps } = turnOn([".^^."]).price([[3, 0]]);
    expect([harm, steps.map(({ harms }) => harms)]).toEqual([
      10,
      [...Array(2).fill([{ harm: SPIKES, times: 1 }]), undefined],
    ]);
  });

  test("counts lava once, and not for one who starts in it", () => {
    expect([0, 1].map((column) => turnOn([".**.*."], { mover: { at: [column, 0] } }).price([[5, 0]]).harm)).toEqual([
      11.5, 0,
    ]);
  });

  test("counts a row of spikes once for an ogre", () => {
    expect(turnOn(["..^...", "..^..."], { mover: { size: "large" } }).price([[4, 0]]).harm).toBe(5);
  });

  test("has a flier skim spikes, and pass over lava above its band", () => {
    const flier = (at) => turnOn([".^*."], { lava: { band: [0, 0] }, mover: { at, speeds: { walk: 30, fly: 30 } } });
    const [low, high] = [0, 5].map((elevation) => flier([0, 0, elevation]).price([[3, 0]]));
    expect([modesOf(low), low.harm, high.harm]).toEqual([["fly", "walk", "walk"], 11.5, 0]);
  });

  test("spares a side, the immune, and those on a bridge", () => {
    const turns = [
      turnOn([".^."], { spikes: { harm: { ...SPIKES, spares: "party" } } }),
      turnOn([".*."], { mover: { immunities: ["fire"] } }),
      turnOn([".^."], { spikes: { height: -10 }, board: { areas: [{ cells: [[1, 0]], deck: 0 }] } }),
    ];
    expect(turns.map((turn) => turn.price([[2, 0]]).harm)).toEqual([0, 0, 0]);
  });

  test("without a grid counts spikes by length", () => {
    expect(turnOn([".^^."], { board: { grid: "gridless" } }).price([[2, 0]]).harm).toBeCloseTo(7.5, 3);
  });

  test.each(["fire", "1d0", "", "2d4 +"])("refuses %j for dice", (dice) => {
    expect(() => turnOn(["^"], { spikes: { harm: { ...SPIKES, dice } } })).toThrow(
      /areas\[0\]\.harm\.dice must be dice/,
    );
  });
});

describe("a route", () => {
  const PICTURE = [".^^.", ".^..", ".^..", "...."];
  const walker = (walk, more = {}) => turnOn(PICTURE, { mover: { speeds: { walk } }, ...more });

  test("takes the least harm that the move can pay for, or else is the cheapest", () => {
    // Round the end of the spikes is six steps, and through the thin part three.
    expect([30, 25].map((walk) => routed(walker(walk), [3, 0]))).toEqual([
      [30, 0],
      [15, 5],
    ]);
    expect(walker(10).route([3, 0]).cost).toBe(15);
  });

  test("is the least harmful where nothing is charged", () => {
    expect(routed(walker(5, { options: { budget: false } }), [3, 0])).toEqual([30, 0]);
  });

  test("without a grid goes round too, if it can pay", () => {
    const [round, through] = [40, 16].map((walk) => routed(walker(walk, { board: { grid: "gridless" } }), [3, 0]));
    const shortest = 5 * (Math.hypot(0.5, 2.5) + 1 + Math.hypot(1.5, 2.5));
    expect([round[1], round[0] >= shortest, round[0] < 1.02 * shortest]).toEqual([0, true, true]);
    expect([through[0] <= 16, through[1] > 0]).toEqual([true, true]);
  });

  test.each(["square", "gridless"])("and reach marks what cannot be reached unharmed, on a %s board", (grid) => {
    const places = turnOn([".^.", "...", "^^^", "..."], { board: { grid }, mover: { speeds: { walk: 15 } } })
      .reach()
      .layer();
    const isHarmed = (column, row) => places.find(({ at }) => at[0] === column && at[1] === row).harmed;
    expect([isHarmed(2, 0), isHarmed(1, 0), isHarmed(0, 3)]).toEqual([undefined, true, true]);
  });

  test("is what trying every path finds", () => {
    const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
    const marks = fc.constantFrom(
      {},
      {},
      { harm: SPIKES },
      { harm: { dice: "d6", when: "step" } },
      { difficult: true },
      { solid: true },
    );
    fc.assert(
      fc.property(fc.array(marks, { minLength: 11, maxLength: 11 }), fc.constantFrom(15, 20, 25), (all, walk) => {
        const areas = all.map((each, index) => ({ ...each, cells: [[(index + 1) % 4, (index + 1) >> 2]] }));
        const turn = beginTurn({
          board: createBoard({ columns: 4, rows: 3, areas }),
          rules: "psr",
          mover: hero({ speeds: { walk } }),
        });
        const [best, tried] = [new Map(), new Set()];
        const tryFrom = (path, [column, row]) => {
          const { cost, harm, refusal } = turn.price(path);
          if (refusal || tried.has(`${column} ${row} ${cost} ${harm}`)) return;
          tried.add(`${column} ${row} ${cost} ${harm}`);
          const known = best.get(row * 4 + column) ?? [Infinity, Infinity];
          if ((harm - known[1] || cost - known[0]) < 0) best.set(row * 4 + column, [cost, harm]);
          for (const to of STEPS.map(([x, y]) => [column + x, row + y])) tryFrom([...path, to], to);
        };
        tryFrom([], [0, 0]);
        for (const [cell, expected] of best) expect(routed(turn, [cell % 4, cell >> 2])).toEqual(expected);
      }),
      { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 20) },
    );
  });
});
