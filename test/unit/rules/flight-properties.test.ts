import fc from "fast-check";
import { expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { anyRules, SEEDED } from "./random-fights.js";

// A flier's drag has a search of its own. Reach, which is held against brute force, is the measure for it.
const SIDE = 18;
const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const ground = fc.constantFrom(
  ...[5, 5, 10, 10, 15, -5].map((height) => ({ height })),
  { solid: true },
  { difficult: true },
  { water: 10 },
  { zone: "slow" },
);
const block = fc.tuple(ground, cell, fc.integer({ min: 1, max: 4 })).map(([fields, [left, top], side]) => ({
  ...fields,
  cells: Array.from({ length: side * side }, (_, index) => [left + (index % side), top + Math.floor(index / side)]),
}));
const wall = fc
  .tuple(cell, fc.constantFrom([6, 0], [0, 6]), fc.constantFrom({}, {}, {}, { top: 5 }, { blocks: "left" }))
  .map(([from, [across, down], fields]) => ({ from, to: [from[0] + across, from[1] + down], ...fields }));
const nudge = fc.tuple(
  fc.constantFrom(-1, 0, 1, 1, 2),
  fc.constantFrom(-1, 0, 1, 1),
  fc.constantFrom(...Array(10).fill(undefined), 5, 15),
);

const drag = fc.record({
  grid: fc.constantFrom("square", "square", "square", "hex-odd-r"),
  areas: fc.array(block, { minLength: 2, maxLength: 7 }),
  walls: fc.array(wall, { maxLength: 2 }),
  rules: fc.oneof(fc.constantFrom("psr", "psr", "open4e"), anyRules),
  size: fc.constantFrom("medium", "medium", "medium", "large"),
  speeds: fc.constantFrom({ walk: 30, fly: 60 }, { walk: 15, fly: 60 }, { walk: 50, fly: 25 }, { fly: 60 }),
  at: fc.tuple(cell, fc.constantFrom([], [], [], [10])).map((parts) => parts.flat()),
  foes: fc.array(cell, { maxLength: 5 }),
  nudges: fc.array(nudge, { minLength: 40, maxLength: 40 }),
});

test("each route of a flier's drag is the cheapest that can be paid for, and provokes only if it must", () => {
  let routed = 0;
  fc.assert(
    fc.property(drag, ({ grid, areas, walls, rules, size, speeds, at, foes, nudges }) => {
      const board = createBoard({ columns: SIDE, rows: SIDE, ceiling: 20, grid, walls, areas });
      const others = foes.map((at, index) => ({ id: `${index}`, side: "foes", size: "medium", speeds: {}, at }));
      const turn = beginTurn({ board, rules, others, mover: { id: "flier", side: "party", size, speeds, at } });
      fc.pre(!turn.price([]).refusal && board.cellsUnder(turn.mover).every((each) => board.groundAt(...each)));
      const reached = new Map([...turn.reach()].map((place) => [`${place.at}`, place]));
      let [column, row] = at;
      for (const [across, down, elevation] of nudges) {
        [column, row] = [(column + across + SIDE) % SIDE, (row + down + SIDE) % SIDE];
        const goal = elevation ? [column, row, elevation] : [column, row];
        const [route, cheapest] = [turn.route(goal), turn.reach().costAt(goal)];
        if (cheapest !== undefined) expect(route.cost).toBeCloseTo(cheapest, 4);
        if (!route?.path.length) continue;
        routed++;
        const { refusal, provokes } = turn.price(route.path);
        expect(refusal?.code).toBe(cheapest === undefined ? "too-far" : undefined);
        if (!refusal) expect(provokes.length > 0).toBe(reached.get(`${route.path.at(-1)}`).provokes);
      }
    }),
    { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 8) },
  );
  expect(routed).toBeGreaterThan(SEEDED.numRuns);
});
