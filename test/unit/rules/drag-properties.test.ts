import fc from "fast-check";
import { expect, test } from "vitest";
import { beginTurn, createBoard, DIAGONALS } from "../../../src/core/index.js";
import { anyRules, creature, marks, SEEDED } from "./random-fights.js";

// A search takes its short cuts on plain ground, of which the boards that brute force can cover have little. Here
// reach, which tries every step and is itself held against brute force, is the measure for drags over wider boards.
const SIDE = 16;
const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const rubble = fc.array(cell, { minLength: 20, maxLength: 50 }).map((cells) => ({ cells, difficult: true }));
const block = fc.tuple(marks, cell, fc.integer({ min: 1, max: 3 })).map(([fields, [left, top], side]) => ({
  ...fields,
  cells: Array.from({ length: side * side }, (_, index) => [left + (index % side), top + Math.floor(index / side)]),
}));
const wall = fc
  .tuple(cell, fc.constantFrom([4, 0], [0, 4], [3, 2]), fc.constantFrom(undefined, undefined, 5))
  .map(([from, [across, down], top]) => ({ from, to: [from[0] + across, from[1] + down], top }));
const nudge = fc.tuple(
  fc.constantFrom(-1, 0, 1, 1, 3),
  fc.constantFrom(-2, -1, 0, 1, 1),
  fc.constantFrom(...Array(8).fill(undefined), 10),
);

const drag = fc.record({
  grid: fc.constantFrom("square", "square", "square", "hex-odd-r", "hex-even-q"),
  diagonals: fc.constantFrom("equal", "equal", "equal", ...DIAGONALS),
  rubble,
  blocks: fc.array(block, { maxLength: 4 }),
  walls: fc.array(wall, { maxLength: 3 }),
  rules: anyRules,
  mover: fc.tuple(creature, cell, fc.constantFrom(undefined, undefined, undefined, 10)),
  others: fc.array(fc.tuple(creature, cell, fc.constantFrom("party", "foes", "foes")), { maxLength: 4 }),
  unexplored: fc.option(fc.nat(SIDE - 1), { nil: undefined, freq: 2 }),
  nudges: fc.array(nudge, { minLength: 30, maxLength: 30 }),
});

function begin(board, { rules, mover: [mover, at, elevation], others, unexplored }) {
  return beginTurn({
    board,
    rules,
    mover: { ...mover, id: "mover", side: "party", at: elevation ? [...at, elevation] : at },
    others: others.map(([fields, at, side], index) => ({ ...fields, id: `other ${index}`, at, side })),
    explored: unexplored === undefined ? undefined : (column, row) => column !== unexplored || row % 5 === 0,
  }).after({ type: "adjust", feet: 10_000 });
}

test("each route of a drag is legal and as cheap as reach finds, also after the board has changed", () => {
  let routed = 0;
  fc.assert(
    fc.property(drag, (setup) => {
      const { grid, diagonals, walls, blocks, nudges } = setup;
      const spec = { columns: SIDE, rows: SIDE, ceiling: 20, grid, diagonals, walls, areas: [setup.rubble, ...blocks] };
      const board = createBoard({ ...spec, areas: spec.areas.slice(0, -1) });
      const earlier = begin(board, setup);
      for (const corner of [0, SIDE - 1]) earlier.route([corner, SIDE - 1 - corner]);
      board.setAreas(spec.areas);

      const turn = begin(board, setup);
      fc.pre(!turn.price([]).refusal && board.cellsUnder(turn.mover).every((each) => board.groundAt(...each)));
      const reach = begin(createBoard(spec), setup).reach();
      expect([...reach]).not.toHaveLength(0);
      let [column, row] = turn.mover.at;
      for (const [across, down, elevation] of nudges) {
        [column, row] = [(column + across + SIDE) % SIDE, (row + down + SIDE) % SIDE];
        const goal = elevation ? [column, row, elevation] : [column, row];
        const [route, cheapest] = [turn.route(goal), reach.costAt(goal)];
        expect(route?.cost.toFixed(4)).toBe(cheapest?.toFixed(4));
        if (!route?.path.length) continue;
        routed++;
        const { refusal, cost, steps } = turn.price(route.path);
        expect([refusal, cost.toFixed(4), steps.length]).toEqual([undefined, cheapest.toFixed(4), route.path.length]);
      }
    }),
    SEEDED,
  );
  expect(routed).toBeGreaterThan(10 * SEEDED.numRuns);
});
