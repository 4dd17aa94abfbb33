import { describe, expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { hero } from "./support.js";

const SPIKES = { dice: "2d4", when: "step" };
const LAVA = { dice: "6d6", type: "fire", when: "turn" };
const strip = (from, to, marks) => ({
  polygon: [
    [from, 0],
    [to + 1, 0],
    [to + 1, 2],
    [from, 2],
  ],
  ...marks,
});
const boardOf = (areas, grid = "square") => createBoard({ columns: 12, rows: 2, grid, areas });
const turnOn = (areas, mover = {}, { grid, ...rest } = {}) =>
  beginTurn({ board: boardOf(areas, grid), rules: "psr", mover: hero({ at: [0, 0], ...mover }), ...rest });
const harmsOf = ({ events }) =>
  events.flatMap(({ type, who, harm, times }) => (type === "harm" ? [[who, harm.dice, times]] : []));
const { id: HERO } = hero();
const walk = (turn, column, rest) => harmsOf(turn.perform({ type: "move", path: [[column, 0]], ...rest }));

describe("harm events", () => {
  test("are one for each area, with the steps summed", () => {
    const turn = turnOn([strip(1, 3, { harm: SPIKES }), strip(3, 4, { harm: LAVA })]);
    expect(walk(turn, 5)).toEqual([
      [HERO, "2d4", 3],
      [HERO, "6d6", 1],
    ]);
  });

  test("count only the steps before a slip", () => {
    const turn = turnOn([strip(1, 4, { harm: SPIKES }), strip(2, 2, { treacherous: 10 })]);
    expect(walk(turn, 5, { d20: 1 })).toEqual([[HERO, "2d4", 2]]);
  });

  test("go by length without a grid, rounded up", () => {
    const harms = [2.7, 5].map((column) =>
      walk(turnOn([strip(2, 4, { harm: SPIKES })], {}, { grid: "gridless" }), column),
    );
    expect(harms).toEqual([[[HERO, "2d4", 2]], [[HERO, "2d4", 3]]]);
  });

  test("come once a turn from lava, across commands and clients, and again after an undo", () => {
    const areas = () => [strip(1, 1, { harm: LAVA })];
    const turn = turnOn(areas());
    expect(walk(turn, 2)).toHaveLength(1);
    const resumed = turnOn(areas(), {}, { entries: JSON.parse(JSON.stringify(turn.entries)) });
    expect([resumed.price([[0, 0]]).harm, walk(resumed, 0)]).toEqual([0, []]);
    turn.undo();
    expect(walk(turn, 2)).toHaveLength(1);
  });

  test("come at the start of a turn, and then no more", () => {
    const turn = turnOn([strip(0, 0, { harm: LAVA })]);
    expect([harmsOf(turn.entries[0]), walk(turn, 1), walk(turn, 0)]).toEqual([[[HERO, "6d6", 1]], [], []]);
  });

  test("come from a push, a teleport and a fall, but not from the GM's placement", () => {
    const areas = [
      strip(1, 2, { harm: SPIKES }),
      strip(4, 4, { harm: LAVA }),
      strip(6, 6, { height: -20, harm: LAVA, hugsGround: true }),
    ];
    const after = (command, at = [0, 0]) => harmsOf(turnOn(areas, { at }).perform(command));
    expect(after({ type: "force", path: [[3, 0]] })).toEqual([[HERO, "2d4", 2]]);
    expect([1, 4].map((column) => after({ type: "teleport", to: [column, 0] }))).toEqual([[], [[HERO, "6d6", 1]]]);
    expect(after({ type: "force", path: [[6, 0]] }, [5, 0])).toEqual([[HERO, "6d6", 1]]);
    expect(after({ type: "place", to: [4, 0] })).toEqual([]);
  });

  test("go to a rider's mount, and never to an area's owner or its mount", () => {
    const others = [hero({ id: "horse", size: "large", at: [0, 0] })];
    const ride = (harm) =>
      walk(turnOn([strip(2, 2, { harm })], { stance: { kind: "ride", mount: "horse" } }, { others }), 4);
    expect([ride(SPIKES), ride({ ...LAVA, owner: HERO })]).toEqual([[["horse", "2d4", 1]], []]);
    expect(walk(turnOn([strip(1, 1, { harm: { ...LAVA, owner: HERO } })]), 2)).toEqual([]);
  });

  test("of a cloud go to a rider too, and those of lava on the ground do not", () => {
    const others = [hero({ id: "horse", size: "large", at: [0, 0] })];
    const ride = (marks, rider = {}) => {
      const areas = [strip(2, 2, { harm: LAVA, ...marks })];
      return walk(turnOn(areas, { stance: { kind: "ride", mount: "horse" }, ...rider }, { others }), 4).map(
        ([who]) => who,
      );
    };
    expect([
      ride({ band: [0, 20] }),
      ride({ hugsGround: true }),
      ride({ band: [0, 20] }, { immunities: ["fire"] }),
    ]).toEqual([["horse", HERO], ["horse"], ["horse"]]);
  });

  test.each(["square", "gridless"])(
    "of a cloud go to the rider of an immune mount, which goes round it (%s)",
    (grid) => {
      const others = [hero({ id: "horse", size: "large", at: [0, 0], speeds: { walk: 60 }, immunities: ["fire"] })];
      const ride = (marks) => {
        const board = createBoard({ grid, columns: 9, rows: 6, areas: [strip(3, 3, { harm: LAVA, ...marks })] });
        const mover = hero({ at: [0, 0], stance: { kind: "ride", mount: "horse" } });
        const turn = beginTurn({ board, rules: "psr", mover, others });
        const goesRound = turn.route([5, 0]).path.some(([, row]) => row > 1);
        return [walk(turn, 5).map(([who]) => who), goesRound];
      };
      expect([ride({ band: [0, 20] }), ride({ hugsGround: true })]).toEqual([
        [[HERO], true],
        [[], false],
      ]);
    },
  );

  test("carry a condition, also to one who is immune to the damage", () => {
    const harm = { ...LAVA, condition: { status: "prone", save: { ability: "dexterity", difficulty: 12 } } };
    const turn = turnOn([strip(1, 1, { harm })], { immunities: ["fire"] });
    expect(turn.price([[2, 0]]).harm).toBe(0);
    expect(turn.perform({ type: "move", path: [[2, 0]] }).events).toEqual([
      { type: "harm", who: HERO, harm, times: 1 },
    ]);
  });
});

test("lava that hugs the ground misses a flier, a bridge and a ledge, and a route flies over it", () => {
  const lava = strip(2, 2, { harm: LAVA, hugsGround: true });
  const flier = (at) => turnOn([lava], { at, speeds: { fly: 60 } });
  expect([0, 5].map((height) => flier([0, 0, height]).price([[4, 0, height]]).harm)).toEqual([21, 0]);
  const turn = flier([0, 0, 0]);
  expect(turn.price(turn.route([4, 0, 0]).path).harm).toBe(0);
  expect(walk(turnOn([{ ...lava, height: -20 }, strip(2, 2, { deck: 0 })]), 4)).toEqual([]);
  expect(walk(turnOn([{ ...lava, height: -20 }], { size: "large" }), 1)).toEqual([]);
});

test("a forced move tells its harm, and the first step that harms", () => {
  const areas = [strip(3, 4, { harm: SPIKES }), strip(5, 5, { height: -20, harm: LAVA, hugsGround: true })];
  const turn = turnOn(areas, {}, { others: [hero({ id: "orc", side: "orcs", at: [1, 0] })] });
  const moves = turn.forcedMoves("orc", { kind: "push", distance: 20 }).filter(({ at }) => at[1] === 0);
  expect(moves.map(({ harm, firstHarm }) => [harm, firstHarm])).toEqual([
    [0, undefined],
    [5, 1],
    [10, 1],
    [31, 1],
  ]);
});
