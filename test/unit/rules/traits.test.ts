import { describe, expect, test } from "vitest";
import { beginTurn, createBoard } from "../../../src/core/index.js";
import { hero } from "./support.js";

const column = (x, marks) => ({
  polygon: [
    [x, 0],
    [x + 1, 0],
    [x + 1, 1],
    [x, 1],
  ],
  ...marks,
});
const orc = (x, more = {}) => hero({ id: "orc", side: "orcs", at: [x, 0], ...more });
const WALL = { id: "door", from: [1, -1], to: [1, 2] };
const WEB = { difficult: true, treacherous: 12, zone: "slow", harm: { dice: "1d4", when: "step" }, ground: "web" };

describe.each(["square", "gridless"])("in a %s corridor", (grid) => {
  const corridor = (spec = {}) => createBoard({ columns: 8, rows: 1, grid, ...spec });
  const turnOf = (traits, others = [], board = corridor(), rules = "psr") =>
    beginTurn({ board, rules, mover: hero({ at: [0, 0], traits }), others });
  /** By price, by route and by reach. */
  const costs = (turn, x) => {
    const { cost, refusal } = turn.price([[x, 0]]);
    const all = [refusal ? undefined : cost, turn.route([x, 0])?.cost, turn.reach().costAt([x, 0])];
    return all.map((each) => each && Math.round(each));
  };
  const thrice = (cost) => [cost, cost, cost];

  test("a swarm stops in another's space, and another in a swarm's", () => {
    expect(costs(turnOf({}, [orc(2)]), 2)).toEqual(thrice(undefined));
    expect(costs(turnOf({ swarm: true }, [orc(2)]), 2)).toEqual(thrice(10));
    expect(costs(turnOf({}, [orc(2, { traits: { swarm: true } })]), 2)).toEqual(thrice(10));
  });

  test("an elusive creature provokes nothing", () => {
    const provoked = (traits) =>
      beginTurn({ board: corridor(), rules: "open4e", mover: hero({ at: [1, 0], traits }), others: [orc(0)] }).price([
        [4, 0],
      ]).provokes;
    expect([provoked({}), provoked({ elusive: true })]).toEqual([["orc"], []]);
  });

  test("one that phases passes a wall, rock and a foe, and stops in none", () => {
    const board = corridor({ walls: [WALL], areas: [column(2, { solid: true })] });
    const ghost = turnOf({ phasing: true }, [orc(4)], board);
    expect([5, 2, 4].map((x) => costs(ghost, x))).toEqual([25, undefined, undefined].map(thrice));
    expect(costs(turnOf({}, [], board), 5)).toEqual(thrice(undefined));
  });

  test("a wall still stops its push, and shields it from a foe", () => {
    const board = corridor({ walls: [WALL] });
    const ghost = turnOf({ phasing: true }, [], board);
    ghost.perform({ type: "force", path: [[3, 0]] });
    expect(ghost.mover.at[0]).toBeLessThan(0.5);
    const mover = hero({ at: [1, 0], traits: { phasing: true } });
    expect(beginTurn({ board, rules: "open4e", mover, others: [orc(0)] }).price([[4, 0]]).provokes).toEqual([]);
  });

  test("a spider is neither slowed, checked nor harmed in a web, but is in the rubble beside it", () => {
    const board = corridor({ areas: [column(1, WEB), column(2, { difficult: true })] });
    const spider = turnOf({ homeGround: ["web"] }, [], board);
    expect(costs(spider, 3)).toEqual(thrice(20));
    expect(spider.perform({ type: "move", path: [[3, 0]] }).events).toEqual([]);
    expect(turnOf({ homeGround: ["ice"] }, [], board).price([[3, 0]]).harm).toBeCloseTo(2.5, 3);
  });

  test("the spider's board follows a door and new ground", () => {
    const board = corridor({ walls: [WALL], areas: [column(1, WEB)] });
    const spider = turnOf({ homeGround: ["web"] }, [], board);
    expect(costs(spider, 3)).toEqual(thrice(undefined));
    board.setWall("door", null);
    expect(costs(spider, 3)).toEqual(thrice(15));
    board.setAreas([column(1, WEB), column(2, { difficult: true })]);
    expect(costs(spider, 3)).toEqual(thrice(20));
  });

  test("a route goes round a condition that does no damage, but not round a boon", () => {
    const harmsOnRoute = (status) => {
      const areas = [column(2, { harm: { dice: "0", when: "turn", condition: { status } } })];
      const turn = turnOf({}, [], corridor({ rows: 3, areas }));
      return turn.price(turn.route([4, 0]).path).steps.flatMap(({ harms = [] }) => harms).length;
    };
    expect(["prone", "fast"].map(harmsOnRoute)).toEqual([0, 1]);
  });
});
