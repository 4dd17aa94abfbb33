import { describe, expect, test } from "vitest";
import { beginTurn, createBoard, finish, MEETS, RULE_SETS } from "../../../src/core/index.js";
import { boardOf, enemy, friend, hero, modesOf, turnsUnder, wall } from "./support.js";

const [psr, open4e] = ["psr", "open4e"].map(turnsUnder);
const rowsOf = (route) => route.path.map(([, row]) => row);
const WINGS = { walk: 30, fly: 60 };
const ring = (x, y, side) => [
  wall(x, y, x + side, y),
  wall(x + side, y, x + side, y + side),
  wall(x + side, y + side, x, y + side),
  wall(x, y + side, x, y),
];

describe("among equally cheap ways", () => {
  test("a route in the open is the straight line", () => {
    const turn = psr({ mover: { at: [0, 5] } });
    for (const goal of [
      [9, 5],
      [8, 9],
      [7, 2],
      [3, 11],
    ])
      expect(turn.route(goal).path).toEqual(turn.price([goal]).steps.map(({ at }) => at));
  });

  test("it swerves no further than it must", () => {
    const turn = psr({
      picture: [".........", ".........", ".........", "....:....", ".........", ".........", "........."],
      mover: { at: [0, 3] },
    });
    // The same goal again and again is taken for a drag, which is searched in another order.
    for (let again = 0; again < 4; again++) {
      const rows = [3, ...rowsOf(turn.route([8, 3]))];
      expect(rows.slice(1).filter((row, index) => row !== rows[index])).toHaveLength(2);
    }
  });

  test("it climbs straight up a cliff", () => {
    const turn = open4e({ picture: Array(5).fill(".6"), mover: { at: [0, 2] } }).after({ type: "climb", d20: 12 });
    expect(rowsOf(turn.route([1, 2]))).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test("it avoids treacherous ground", () =>
    expect(rowsOf(psr({ picture: [".!!.", "...."] }).route([3, 0]))).toEqual([1, 1, 0]));

  test("it avoids provoking, unless that costs more", () => {
    const provokes = (to) => {
      const turn = open4e({ mover: { at: [0, 3] }, others: [enemy([to[0] / 2, 4])] });
      return turn.price(turn.route(to).path).provokes;
    };
    expect([provokes([6, 3]), provokes([2, 3])]).toEqual([[], ["enemy"]]);
  });
});

test("a low wall along the board's edge can be climbed", () => {
  const turn = psr({ board: { walls: [wall(0, 0, 0, 3, { top: 5 })] }, mover: { at: [0, 1] } });
  expect(turn.route([0, 1, 5])).toEqual({ path: [[0, 1, 5]], cost: 10 });
});

test("a swimmer dives and climbs out where that is cheaper than walking onto the bank", () => {
  const board = { areas: [{ cells: [[2, 0]], multipliers: { walk: 4 } }] };
  // 10 feet for the awkward swim, and 10 for the climb in place of 20 for the walk.
  expect(psr({ picture: [".~."], board }).route([2, 0]).cost).toBe(20);
});

test("a flier over a sunken deck keeps to its ceiling above the deck, and not to the water's surface", () => {
  const cells = [
    [0, 0],
    [1, 0],
  ];
  const turn = psr({
    picture: ["..."],
    board: {
      areas: [
        { cells, height: 7 },
        { cells, water: 10, deck: 0 },
      ],
    },
    mover: { at: [2, 0], speeds: { fly: 30 }, traits: { flightCeiling: 5 } },
  });
  expect(turn.price(turn.route([0, 0, 5]).path).refusal).toBeUndefined();
});

test("a flier goes over the river that a walker swims", () => {
  const modes = (speeds) => {
    const turn = psr({ picture: [".~~~~~."], mover: { speeds } });
    return [...new Set(modesOf(turn.price(turn.route([6, 0]).path)))];
  };
  expect([modes({ walk: 30 }), modes(WINGS)]).toEqual([["swim", "walk"], ["fly"]]);
});

test("a dearer way that can be paid for beats a cheaper one that cannot", () => {
  const turn = psr({ picture: ["....:::.."], mover: { speeds: { walk: 60, fly: 10 } } });
  expect(turn.route([8, 0]).cost).toBe(55);
});

test("a route takes the road that a module's rule set makes cheaper than plain ground", () => {
  const rate = ({ meets }) => ({ across: meets & MEETS.DIFFICULT ? 0.25 : 1, vertical: 1, reasons: [] });
  const picture = [".".repeat(40), ".".repeat(40), ":".repeat(40)];
  // A plain step to the road and two from it, and the other 36 onto it and along it.
  expect(turnsUnder({ ...RULE_SETS.psr, rate })({ picture }).route([39, 0]).cost).toBe(3 * 5 + 36 * 1.25);
});

test("a drag whose waypoints are added, moved and taken back is routed through those that it has now", () => {
  const turn = psr({ mover: { at: [0, 0] } });
  const costVia = (...columns) => turn.route([0, 1], { via: columns.map((column) => [column, 0]) }).cost;
  expect([costVia(2), costVia(2, 5), costVia(3, 1), costVia(2), costVia(2, 5, 1)]).toEqual([20, 50, 30, 20, 50]);
});

test("waypoints are kept, also in an ally's space", () => {
  const route = psr({ others: [friend([2, 2])] }).route([4, 0], { via: [[2, 2]] });
  expect([route.cost, route.legEnds.map((index) => route.path[index])]).toEqual([
    20,
    [
      [2, 2, 0],
      [4, 0, 0],
    ],
  ]);
});

test("routes and reach keep to explored cells, and prices do not", () => {
  const turn = psr({ picture: [".#.", "...", "..."], explored: (column, row) => column !== 1 || row !== 1 });
  expect([
    turn.route([2, 0]).cost,
    turn.route([1, 1]),
    turn.reach().costAt([1, 1]),
    turn.price([
      [0, 1],
      [1, 1],
    ]).cost,
  ]).toEqual([20, null, undefined, 10]);
});

describe("reach", () => {
  test("says what each way involves", () => {
    const byColumn = Object.fromEntries(
      psr({ picture: ["1!.~~"], mover: { at: [2, 0] } })
        .reach()
        .layer()
        .map((each) => [each.at[0], each]),
    );
    expect(byColumn).toMatchObject({
      0: { climbs: true, treacherous: true, cost: 15 },
      3: { swims: true, climbs: false, cost: 10 },
    });
  });

  test("at an altitude leaves 10 feet to a flier that rises 10", () => {
    expect(
      psr({ mover: { at: [5, 5], speeds: { fly: 30 } } })
        .reach()
        .layer(10),
    ).toHaveLength(25);
  });

  test("can be worked out in steps, beside another", () => {
    const board = boardOf(Array(60).fill(".".repeat(60)), { areas: [{ cells: [[0, 0]], height: 20 }] });
    const flier = (fly) => beginTurn({ board, rules: "open4e", mover: hero({ at: [30, 30], speeds: { fly } }) });
    const work = flier(120).reach().layerInSteps(10);
    expect(work.next().done).toBe(false);
    expect(flier(10).reach().layer(10)).toHaveLength(25);
    let step = work.next();
    while (!step.done) step = work.next();
    expect(step.value).toHaveLength(49 * 49);
  });

  test("without a grid is a disc", () => {
    const layer = psr({ board: { grid: "gridless" }, mover: { at: [15, 5], speeds: { walk: 25 } } })
      .reach()
      .layer();
    // The lattice points of a circle of radius 5.
    expect(layer).toHaveLength(81);
  });

  test("tells whether a creature can be struck", () => {
    const cost = (column, range?) => psr({ others: [enemy([column, 0])] }).approach("enemy", range)?.cost;
    expect([cost(1), cost(7), cost(8), cost(12, 30)]).toEqual([0, 30, undefined, 30]);
  });

  test.each(["square", "gridless"])(
    "the way to strike is found in steps, also if a wall goes up meanwhile: %s",
    (grid) => {
      const turn = psr({ board: { grid }, others: [enemy([4, 0])] });
      const work = turn.approachInSteps("enemy");
      expect([work.next().done, work.next().done]).toEqual([false, false]);
      turn.board.setWall("gate", wall(2, 0, 2, 40));
      expect(finish(work)).toBeUndefined();
      turn.board.setWall("gate", null);
      expect(finish(turn.approachInSteps("enemy")).cost).toBe(15);
    },
  );

  test("a creature threatens the cells around it that no wall cuts off", () => {
    expect(psr({ board: { walls: [wall(6, 0, 6, 12)] }, others: [enemy([5, 5])] }).threatenedBy("enemy")).toHaveLength(
      6,
    );
  });
});

describe("big searches", () => {
  const SIDE = 500;
  const on = (spec, mover) =>
    beginTurn({ board: createBoard({ columns: SIDE, rows: SIDE, ...spec }), rules: "psr", mover: hero(mover) });
  const slicesOf = (search) => {
    let slices = 1;
    while (!search.advance()) slices++;
    return slices;
  };
  const hill = { cells: [[9, 9]], height: 100 };

  test("a sealed room is refused in the first few slices, for a flier too", () => {
    for (const speeds of [{ walk: 30 }, WINGS]) {
      const search = on({ walls: ring(400, 400, 10), areas: [hill] }, { speeds }).search([405, 405]);
      expect([slicesOf(search) <= 4, search.result]).toEqual([true, null]);
    }
  });

  test("so is a room whose door is too narrow for an ogre, or has a foe in it", () => {
    const walls = [...ring(20, 20, 4).slice(1), wall(20, 20, 21, 20), wall(22, 20, 24, 20)];
    const board = createBoard({ columns: SIDE, rows: SIDE, walls });
    for (const [size, others] of [
      ["large", []],
      ["medium", [enemy([21, 20])]],
    ]) {
      const search = beginTurn({ board, rules: "psr", mover: hero({ size, at: [10, 10] }), others }).search([21, 22]);
      expect([slicesOf(search) <= 12, search.result]).toEqual([true, null]);
    }
  });

  test("so is a goal above the ceiling, the board's or the flier's own", () => {
    const turns = [on({ ceiling: 20 }, { speeds: WINGS }), on({}, { speeds: WINGS, traits: { flightCeiling: 10 } })];
    for (const search of turns.map((turn) => turn.search([300, 300, 50])))
      expect([slicesOf(search), search.result]).toEqual([1, null]);
  });

  test("so, in the end, is a sealed half of the board", () => {
    expect(on({ walls: [wall(250, -1e9, 250, 1e9)], areas: [hill] }, { speeds: WINGS }).route([499, 499])).toBeNull();
  });

  test("a flier at 10,000 feet comes down by the cheapest way", () => {
    const turn = on({}, { at: [0, 0, 10_000], speeds: WINGS });
    expect(turn.route([40, 10, 0]).cost).toBe(200 + 5_000);
    expect(turn.reach().layer(10_000)).toHaveLength(13 * 13);
  });

  test("a flier that outgrows the search still gets a legal way", () => {
    const turn = on({ walls: [wall(250, 0, 250, 490)], areas: [hill] }, { speeds: WINGS });
    const route = turn.route([260, 0]);
    expect(route.approximate).toBe(true);
    expect(turn.price(route.path)).toMatchObject({ cost: route.cost, refusal: { code: "too-far" } });
  });

  test("two searches can take turns, and one can be cancelled", () => {
    const board = createBoard({ columns: SIDE, rows: SIDE, walls: [wall(250, 0, 250, 499)] });
    const [one, other, dropped] = [0, 1, 2].map((row) =>
      beginTurn({ board, rules: "psr", mover: hero({ at: [249, row] }) }).search([250, 0]),
    );
    dropped.advance();
    dropped.cancel();
    while (![one.advance(), other.advance()].every(Boolean));
    expect([one.result.cost, other.result.cost, dropped.result]).toEqual([5 * 999, 5 * 998, null]);
  });

  test("a board is as good for its five thousandth search as for its first", () => {
    const board = boardOf(["..#..", ".:#:.", "....."]);
    const costs = Array.from({ length: 5000 }, (_, trip) => {
      const [from, to] = trip % 2 ? [0, 4] : [4, 0];
      return beginTurn({ board, rules: "psr", mover: hero({ at: [from, 0] }) }).route([to, 0]).cost;
    });
    // Six steps round the rubble and through the gap.
    expect([...new Set(costs)]).toEqual([30]);
  });

  test("routes cost the same before and after a board has learnt its landmarks", () => {
    const picture = Array.from({ length: 30 }, (_, row) =>
      Array.from(
        { length: 30 },
        (_, column) => "...:.:+..~#"[(row * 7 + column * column * 3 + row * column) % 11],
      ).join(""),
    );
    const walls = [wall(10, 0, 10, 26), wall(20, 4, 20, 30)];
    const used = boardOf(picture, { walls });
    for (let trip = 0; trip < 120; trip++) {
      const [from, to] = [
        [trip % 9, (trip * 7) % 30],
        [29 - (trip % 8), (trip * 11) % 30],
      ];
      const [learnt, fresh] = [used, boardOf(picture, { walls })].map(
        (board) => beginTurn({ board, rules: "psr", mover: hero({ at: from }) }).route(to)?.cost,
      );
      expect(learnt).toBe(fresh);
    }
  });
});
