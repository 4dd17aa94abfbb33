import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { areas, begin, boardSpec, COLUMNS, command, fight, path, SEEDED, wall } from "./random-fights.js";

const copy = (value) => JSON.parse(JSON.stringify(value));
const snapshot = (turn) => copy([turn.mover, turn.others, turn.spent, turn.left, turn.entries]);
const commands = fc.array(command, { maxLength: 8 });
const PASSING = Array(40).fill(20);
const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);

describe.each(["psr", "open4e"])("under %s", (rules) => {
  const fights = (grids?) => fight(grids).map((each) => ({ ...each, rules }));
  const everyGrid = fights(["square", "square", "hex-odd-r", "hex-even-q", "gridless"]);

  test("a path costs the same whole or split", () => {
    let compared = 0;
    holds(fights(), path, (setup, waypoints) => {
      const turn = begin(setup);
      turn.perform({ type: "extra-move" });
      const { steps, legalSteps } = turn.price(waypoints);
      for (const { at, cost } of steps.slice(0, legalSteps)) {
        const outcome = turn.perform({ type: "move", path: [at], passing: true, d20: PASSING });
        expect(outcome.entry?.cost).toBeCloseTo(cost, 9);
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(50);
  });

  test("a quote equals the charge, or gives its refusal", () => {
    holds(everyGrid, commands, path, (setup, earlier, waypoints) => {
      const turn = begin(setup);
      for (const each of earlier) turn.perform(each);
      const [quote, before] = [turn.price(waypoints), turn.spent];
      const outcome = turn.perform({ type: "move", path: waypoints, d20: PASSING });
      expect(outcome.refusal?.code).toBe(quote.refusal?.code);
      // An earlier low roll still holds against treacherous ground, and stops the move short.
      if (outcome.ok && outcome.entry.path.length === quote.steps.length)
        expect(turn.spent - before).toBeCloseTo(quote.cost, 9);
    });
  });

  test("undo restores the state, and a refused command changes nothing", () => {
    holds(everyGrid, commands, (setup, list) => {
      const turn = begin(setup);
      const earlier = [];
      for (const each of list) {
        const before = snapshot(turn);
        if (turn.perform(each).ok) earlier.push(before);
        else expect(snapshot(turn)).toEqual(before);
      }
      for (const before of earlier.reverse()) {
        turn.undo();
        expect(snapshot(turn)).toEqual(before);
      }
    });
  });

  test("stored entries give the same turn, on any board", () => {
    holds(everyGrid, commands, ({ mover, ...rest }, list) => {
      const setup = { ...rest, mover: { ...mover, at: [...mover.at, 0] } };
      const turn = begin(setup);
      for (const each of list) turn.perform(each);
      const entries = copy(turn.entries);
      const elsewhere = begin({ ...setup, spec: { columns: 3, rows: 3, grid: setup.spec.grid } }, { entries });
      expect([elsewhere.mover, elsewhere.others, elsewhere.spent]).toEqual([turn.mover, turn.others, turn.spent]);
      expect(snapshot(begin(setup, { entries, live: true, mover: turn.mover, others: turn.others }))).toEqual(
        snapshot(turn),
      );
    });
  });

  test("a mirrored board gives the same costs", () => {
    const SIDES = { large: 2, huge: 3 };
    const sideOf = ({ size, conditions }) => Math.max(1, (SIDES[size] ?? 1) - Number(conditions.includes("squeezing")));
    const flip = ([column, ...rest], side = 1) => [COLUMNS - side - column, ...rest];
    const flipCreature = (each) => ({ ...each, at: flip(each.at, sideOf(each)) });
    const costs = (turn, side) =>
      Object.fromEntries([...turn.reach()].map(({ at, cost }) => [side ? flip(at, side) : at, cost.toFixed(5)]));
    holds(fights(["square"]), (setup) => {
      const { spec, mover, others } = setup;
      const mirrored = {
        ...spec,
        walls: spec.walls.map((each) => ({ ...each, from: flip(each.to, 0), to: flip(each.from, 0) })),
        areas: spec.areas.map((each) => ({ ...each, cells: each.cells.map((cell) => flip(cell)) })),
      };
      const other = begin({ rules, spec: mirrored, mover: flipCreature(mover), others: others.map(flipCreature) });
      expect(costs(other, sideOf(mover))).toEqual(costs(begin(setup), 0));
    });
  });
});

test("a board that was changed is the same as one made afresh", () => {
  holds(fight(), boardSpec(), areas, wall, ({ spec, rules, mover }, earlier, extra, door) => {
    const reachOn = (board) =>
      [...beginTurn({ board, rules, mover }).reach()].map(({ at, cost }) => `${at} ${cost.toFixed(5)}`).sort();
    const routeOn = (board) => beginTurn({ board, rules, mover }).route([3, 3])?.cost.toFixed(5);
    const named = (walls) => walls.map((each, index) => ({ ...each, id: `wall ${index}` }));
    const board = createBoard({
      ...spec,
      walls: [...named(earlier.walls), { ...door, id: "door" }],
      areas: [...extra, ...spec.areas.toReversed()],
    });
    reachOn(board);
    routeOn(board);
    for (let index = 0; index < 4; index++) board.setWall(`wall ${index}`, spec.walls[index] ?? null);
    board.setWall("door", { ...door, open: true });
    for (const list of [spec.areas, spec.areas.toSpliced(1, 1, ...extra)]) {
      const fresh = createBoard({ ...spec, areas: list });
      board.setAreas(list);
      expect([reachOn(board), routeOn(board)]).toEqual([reachOn(fresh), routeOn(fresh)]);
    }
  });
});
