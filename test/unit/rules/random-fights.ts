import fc from "fast-check";
import { beginTurn, createBoard, DIAGONALS, MEETS, RULE_SETS } from "../../../src/core/index.js";

export const COLUMNS = 7;
export const ROWS = 6;
export const SEEDED = { seed: Number(process.env.SEED ?? 2027), numRuns: Number(process.env.RUNS ?? 150) };

const column = fc.integer({ min: 0, max: COLUMNS - 1 });
const row = fc.integer({ min: 0, max: ROWS - 1 });
export const cell = fc.tuple(column, row);
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);

export const marks = fc.constantFrom(
  { difficult: true },
  { difficult: true },
  { solid: true },
  { treacherous: 11 },
  { water: 10 },
  { water: 10, difficult: true },
  { water: 2 },
  { height: 5 },
  { height: 10 },
  { height: 7 },
  { height: -10 },
  { height: 5, slope: true },
  { height: 10, sheer: true },
  { deck: 10 },
  { water: 10, deck: 0 },
  { zone: "slow" },
  { zone: "fast" },
  { difficult: true, treacherous: 11, zone: "slow", ground: "web" },
  { multipliers: { walk: 3, fly: 0.5 } },
);
const area = fc.tuple(marks, cell, fc.nat(2), fc.nat(2)).map(([fields, [left, top], wide, high]) => ({
  ...fields,
  cells: Array.from({ length: (wide + 1) * (high + 1) }, (_, index) => [
    left + (index % (wide + 1)),
    top + Math.floor(index / (wide + 1)),
  ]),
}));

const halves = (most) => fc.integer({ min: 0, max: 2 * most }).map((value) => value / 2);
const offset = fc.constantFrom(-2, -1, 0, 0, 0.25, 1, 3);
export const wall = fc
  .tuple(
    halves(COLUMNS),
    halves(ROWS),
    offset,
    offset,
    sometimes(fc.constantFrom(5, 8)),
    sometimes(sometimes(fc.constantFrom("left", "right"))),
  )
  .map(([x, y, across, down, top, blocks]) => ({ from: [x, y], to: [x + across, y + down], top, blocks }));

export const areas = fc.array(area, { maxLength: 6 });
export const boardSpec = (
  grids = ["square", "square", "square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"],
) =>
  fc.record({
    columns: fc.constant(COLUMNS),
    rows: fc.constant(ROWS),
    grid: fc.constantFrom(...grids),
    diagonals: fc.constantFrom("equal", ...DIAGONALS),
    ceiling: fc.constantFrom(20, 25),
    walls: fc.array(wall, { maxLength: 4 }),
    areas,
  });

export const creature = fc.record({
  size: fc.constantFrom("tiny", "small", "medium", "medium", "medium", "large", "huge"),
  at: cell,
  speeds: fc.constantFrom(
    { walk: 30 },
    { walk: 20 },
    { walk: 20, swim: 30 },
    { walk: 15, fly: 30 },
    { walk: 30, fly: 15 },
    { walk: 25, climb: 15 },
    { walk: 20, glide: 25 },
    { swim: 25 },
    { fly: 20 },
  ),
  traits: fc.constantFrom(
    {},
    {},
    { climber: true },
    { surefooted: true },
    { opportunist: true, reach: 10 },
    { flightCeiling: 5 },
    { swarm: true },
    { elusive: true, homeGround: ["web"] },
    { phasing: true },
  ),
  conditions: fc.constantFrom([], [], [], [], ["slow"], ["fast"], ["prone"], ["squeezing"], ["incapacitated"]),
});

const factor = fc.constantFrom(0.25, 0.5, 0.5, 2, 3);
const BITS = Object.keys(MEETS).filter(
  (name) => MEETS[name] > 0 && MEETS[name] <= MEETS.PROVOKES && !/SHIFT|BURIED/.test(name),
);
const MARKS = ["DIFFICULT", "DIFFICULT", "TREACHEROUS", "SLOW_ZONE", "SLOPE", "CROWDED", "TO_AIR", "TO_WATER"];

/** A module's rule set, in which anything that a step meets may make it cheaper or dearer. */
export const moduleRules = fc
  .record({
    base: fc.constantFrom("psr", "open4e"),
    factors: fc.array(fc.tuple(fc.constantFrom(...BITS, ...MARKS), factor, factor), { minLength: 1, maxLength: 3 }),
    power: fc.constantFrom(1, 1, -1),
    adds: fc.boolean(),
  })
  .map(({ base, factors, power, adds }) => ({
    ...RULE_SETS[base],
    rate({ meets, multiplier }) {
      const met = factors.filter(([name]) => meets & MEETS[name]);
      const product = (part) => met.reduce((all, each) => all * each[part], multiplier ** power);
      return { across: product(1), vertical: product(2), adds, reasons: [] };
    },
    [fc.toStringMethod]: () => JSON.stringify({ base, factors, power, adds }),
  }));
export const anyRules = fc.oneof({ weight: 2, arbitrary: fc.constantFrom("psr", "open4e") }, moduleRules);

export const fight = (grids?, rules = fc.constantFrom("psr", "open4e")) =>
  fc.record({
    spec: boardSpec(grids),
    rules,
    mover: creature.map((fields) => ({ ...fields, id: "mover", side: "party" })),
    others: fc
      .array(fc.tuple(creature, fc.constantFrom("party", "foes", "foes")), { maxLength: 3 })
      .map((list) =>
        list.map(([fields, side], index) => ({ ...fields, id: `other ${index}`, side, at: [...fields.at, 0] })),
      ),
  });

export const begin = ({ spec, ...rest }, more = {}) => beginTurn({ board: createBoard(spec), ...rest, ...more });

const waypoint = fc.oneof(cell, cell, fc.tuple(column, row, fc.constantFrom(-5, 0, 5, 10, 12)));
export const path = fc.array(waypoint, { minLength: 1, maxLength: 3 });

const die = fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 3 });
export const command = fc
  .tuple(
    fc.oneof(
      { weight: 4, arbitrary: fc.record({ type: fc.constantFrom("move", "move", "shift", "sprint", "force"), path }) },
      fc.record({
        type: fc.constant("move"),
        path,
        mode: fc.constantFrom("fly", "climb", "jump", "drop"),
        lenient: fc.boolean(),
      }),
      {
        weight: 3,
        arbitrary: fc.record({
          type: fc.constantFrom(
            "extra-move",
            "action",
            "drop-prone",
            "stand",
            "help-up",
            "fall",
            "climb",
            "swim",
            "balance",
            "strength-save",
            "end-stance",
            "settle",
            "end-turn",
          ),
        }),
      },
      fc.record({ type: fc.constantFrom("teleport", "place"), to: waypoint }),
      fc.record({
        type: fc.constant("affect"),
        condition: fc.constantFrom("slow", "prone", "immobile"),
        active: fc.boolean(),
      }),
      fc.record({ type: fc.constant("mount"), mount: fc.constant("other 0") }),
    ),
    die,
  )
  .map(([fields, d20]) => ({ ...fields, d20 }));
