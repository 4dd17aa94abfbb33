import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRules, begin, cell, command, fight, SEEDED } from "./random-fights.js";

/** The cheapest cost of each position where a move may end, found with nothing but `price`. */
function bruteForce(turn, as = "move") {
  const { board } = turn;
  const start = (turn.mount ?? turn.mover).at;
  const levelOf = (elevation) => Math.floor(elevation / 5 + 0.5);
  const keyOf = ([column, row, elevation]) => `${column},${row},${levelOf(elevation)}`;
  const isNeighbour = (from, to) => {
    const [[x, y], [toX, toY]] = [from, to].map((each) => board.centreOf(each));
    return board.grid === "square" || Math.abs(toX - x) + Math.abs(toY - y) <= 1.5;
  };
  const side = (at) => board.cellsUnder({ ...(turn.mount ?? turn.mover), at }).map((each) => board.groundAt(...each));
  // Within a level, a creature is on the surface if there is one, and otherwise keeps the height at which it began.
  const elevationsAt = (column, row, level) => {
    const isDecked = (ground) => ground.deck >= ground.bed && levelOf(ground.deck) <= level;
    const heights = side([column, row]).flatMap((ground) =>
      ground && !isDecked(ground) ? [ground.height, ground.bed] : [],
    );
    const onLevel = heights.filter((height) => levelOf(height) === level && height % 5);
    return onLevel.length
      ? Math.max(...onLevel)
      : levelOf(start[2]) === level && !heights.includes(level * 5)
        ? start[2]
        : level * 5;
  };

  const ends = new Map([[keyOf(start), 0]]);
  const done = new Set();
  const waiting = [{ path: [], cost: 0, diagonals: 0 }];
  while (waiting.length) {
    const { path, diagonals } = waiting.sort((one, other) => other.cost - one.cost).pop();
    const from = path.at(-1) ?? start;
    const state = `${keyOf(from)} ${board.diagonals.startsWith("alternating") ? diagonals % 2 : 0}`;
    if (done.has(state)) continue;
    done.add(state);
    for (let index = 0; index < 27; index++) {
      const [column, row] = [from[0] + (index % 3) - 1, from[1] + (Math.floor(index / 3) % 3) - 1];
      if (index === 13 || !isNeighbour(from, [column, row])) continue;
      const to = [column, row, elevationsAt(column, row, levelOf(from[2]) + Math.floor(index / 9) - 1)];
      const { cost, refusal } = turn.price([...path, to], { as });
      if (refusal && refusal.code !== "occupied") continue;
      if (!refusal && cost < (ends.get(keyOf(to)) ?? Infinity)) ends.set(keyOf(to), cost);
      waiting.push({ path: [...path, to], cost, diagonals: diagonals + Number(column !== from[0] && row !== from[1]) });
    }
  }
  return { ends, keyOf };
}

const isOnBoard = ({ board, mount, mover }) =>
  board.cellsUnder(mount ?? mover).every((each) => board.groundAt(...each));
const rounded = (entries) => Object.fromEntries([...entries].map(([key, cost]) => [key, cost.toFixed(5)]));
const SLOW = { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 2) };

test("reach and routes agree with a brute-force search over price", () => {
  fc.assert(
    fc.property(
      fight(undefined, anyRules),
      fc.array(command, { maxLength: 3 }),
      fc.constantFrom("move", "move", "move", "shift"),
      (setup, earlier, as) => {
        const turn = begin(setup);
        for (const each of earlier) turn.perform(each);
        fc.pre(!turn.mover.memory?.clinging && isOnBoard(turn));
        const { ends, keyOf } = bruteForce(turn, as);
        const reached = [...turn.reach({ as })];
        expect(rounded(reached.map(({ at, cost }) => [keyOf(at), cost]))).toEqual(rounded(ends));
        const lazy = turn.after({ type: "adjust", feet: 0, offTurn: true }).reach({ as });
        for (const { at, cost } of reached) {
          const route = turn.route(at, { as });
          expect(route?.cost).toBeCloseTo(cost, 5);
          expect(lazy.costAt(at)).toBeCloseTo(cost, 5);
          const quote = turn.price(route.path, { as });
          if (route.path.length) expect(quote.refusal).toBeUndefined();
          expect(quote.cost).toBeCloseTo(cost, 5);
        }
      },
    ),
    SLOW,
  );
});

test("a route that cannot be paid for is the cheapest with budgets ignored, or there is none", () => {
  fc.assert(
    fc.property(fight(undefined, anyRules), fc.array(cell, { minLength: 6, maxLength: 6 }), (setup, goals) => {
      const turn = begin(setup);
      const rich = turn.after({ type: "adjust", feet: 10_000 });
      fc.pre(!rich.price([]).refusal && isOnBoard(turn));
      const { ends, keyOf } = bruteForce(rich);
      for (const goal of goals.flatMap((each) => [
        [...each, 0],
        [...each, 10],
      ])) {
        const [route, cheapest] = [turn.route(goal), ends.get(keyOf(goal))];
        expect(Boolean(route)).toBe(cheapest !== undefined);
        if (route && turn.price(route.path).refusal) expect(rich.price(route.path).cost).toBeCloseTo(cheapest, 5);
      }
    }),
    { ...SLOW, numRuns: Math.ceil(SLOW.numRuns / 2) },
  );
});
