import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard, GRIDS } from "../../../src/core/index.js";
import { begin, boardSpec, cell, COLUMNS, ROWS, SEEDED, wall } from "../rules/random-fights.js";
import { plainly } from "./plain.js";

const RUNS = { ...SEEDED, numRuns: Number(process.env.RUNS ?? 30) };
const ON_GRID = GRIDS.filter((grid) => grid !== "gridless");

const someone = fc.record({
  size: fc.constantFrom("medium", "medium", "medium", "tiny", "large", "huge"),
  cell,
  shift: fc.tuple(fc.constantFrom(0, 0.125, -0.375), fc.constantFrom(0, 0.375, -0.125)),
  aloft: fc.constantFrom(0, 0, 0, 0, 4, 10),
  conditions: fc.constantFrom([], [], [], ["prone"]),
  side: fc.constantFrom("party", "foes"),
});
const anyWall = fc
  .tuple(wall, fc.constantFrom(false, false, true), fc.constantFrom({}, {}, { top: 3 }))
  .map(([fields, seeThrough, low]) => ({ ...fields, seeThrough, ...low }));

/** Everyone is on the board, and on the surface or some way above it. */
const scene = (grids) =>
  fc
    .tuple(
      boardSpec(["square", ...grids]),
      fc.array(anyWall, { maxLength: 8, size: "max" }),
      fc.array(someone, { minLength: 2, maxLength: 4 }),
    )
    .map(([bare, walls, people]) => {
      const spec = { ...bare, walls };
      const board = createBoard(spec);
      const [mover, ...others] = people.map(({ cell, shift, aloft, size, ...rest }, index) => {
        const fits = board.cellsUnder({ size, at: cell }).every((each) => board.groundAt(...each));
        const shaped = { size: fits ? size : "medium", at: cell };
        const floor = Math.max(...board.cellsUnder(shaped).map((each) => board.groundAt(...each).height));
        const isOffCentre = spec.grid === "gridless" && size === "medium" && !board.groundAt(...cell).solid;
        const at = cell.map((value, axis) => value + (isOffCentre ? shift[axis] : 0));
        return { ...rest, ...shaped, id: `#${index}`, at: [...at, floor + aloft], speeds: { walk: 30 } };
      });
      return { spec, rules: "open4e", mover, others };
    });

const shape = fc.oneof(
  fc.record({ shape: fc.constant("burst"), size: fc.constantFrom(5, 10) }),
  fc.record({
    shape: fc.constantFrom("sphere", "burst", "cube", "cone", "line"),
    size: fc.constantFrom(5, 10, 15),
    width: fc.constantFrom(5, 10),
    at: fc.tuple(cell, fc.constantFrom(0, 0, 5, 10, -5)).map(([at, elevation]) => [...at, elevation]),
  }),
);
const force = fc.record({ kind: fc.constantFrom("push", "pull", "slide"), distance: fc.constantFrom(5, 15) });
const BOW = { range: 15, longRange: 25 };

test("cover is that of a plain version, and a creature threatens what it could strike", () => {
  fc.assert(
    fc.property(scene(GRIDS), (fight) => {
      const turn = begin(fight);
      const { mover, others } = fight;
      const plain = plainly(turn.board, fight.spec.walls, [mover, ...others]);
      const [target] = others;
      expect(turn.aim(target.id, BOW).cover).toBe(plain.cover(mover, target, false));
      const melee = turn.aim(target.id, { reach: 15 });
      expect(melee.cover).toBe(plain.cover(mover, target, true));

      const striker = { ...mover, side: "strikers", traits: { reach: 15 } };
      const { place } = begin({ ...fight, mover: target, others: [striker] }).state;
      expect(place.company.threats.length > 0).toBe(melee.band === "within" && melee.cover !== "total");
    }),
    RUNS,
  );
});

test("an area, those caught in it and their cover are those of a plain version", () => {
  fc.assert(
    fc.property(scene(ON_GRID), shape, (fight, aimed) => {
      const turn = begin(fight);
      const plain = plainly(turn.board, fight.spec.walls, [fight.mover, ...fight.others]);
      const { cells, creatures, covers } = turn.area(aimed);
      expect({ cells, covers: creatures.map((id) => [id, covers[id].cover]) }).toEqual(plain.area(fight.mover, aimed));
    }),
    RUNS,
  );
});

test("a mirrored board gives mirrored answers", () => {
  const sideOf = ({ size }) => ({ large: 2, huge: 3 })[size] ?? 1;
  const flip = (axis, values, side) => values.with(axis, [COLUMNS, ROWS][axis] - side - values[axis]);
  const rounded = (list) => list.map((values) => String(values.map((value) => Math.round(value * 1e3) + 0))).sort();
  fc.assert(
    fc.property(scene(["gridless", "hex-odd-q"]), fc.nat(1), shape, force, (original, wanted, aimed, pushed) => {
      // These hexes are their own mirror image from left to right, and so is a creature of one of them.
      const isHex = original.spec.grid.startsWith("hex");
      const axis = isHex ? 0 : wanted;
      const [mover, ...others] = [original.mover, ...original.others].map((each) =>
        isHex ? { ...each, size: "medium" } : each,
      );
      const area = isHex && aimed.shape === "cube" ? { ...aimed, size: 5 } : aimed;
      const { spec } = original;
      const flipped = (creature) => ({ ...creature, at: flip(axis, creature.at, sideOf(creature)) });
      const walls = spec.walls.map((each) => ({ ...each, from: flip(axis, each.to, 0), to: flip(axis, each.from, 0) }));
      const areas = spec.areas.map((each) => ({ ...each, cells: each.cells.map((at) => flip(axis, at, 1)) }));
      const turn = begin({ ...original, mover, others });
      const mirror = begin({
        ...original,
        spec: { ...spec, walls, areas },
        mover: flipped(mover),
        others: others.map(flipped),
      });

      for (const { id } of others)
        for (const weapon of [BOW, { reach: 10 }]) expect(mirror.aim(id, weapon)).toEqual(turn.aim(id, weapon));

      const at = area.at && flip(axis, area.at, area.shape === "cube" ? area.size / 5 : 1);
      const [seen, mirrored] = [turn.area(area), mirror.area({ ...area, at })];
      expect(rounded(mirrored.cells)).toEqual(rounded(seen.cells.map((each) => flip(axis, each, 1))));
      expect(mirrored.covers).toEqual(seen.covers);

      const [target] = others;
      const ends = (from) => from.forcedMoves(target.id, pushed).map(({ at, fall }) => [...at, fall]);
      if (spec.grid !== "gridless")
        expect(rounded(ends(mirror))).toEqual(rounded(ends(turn).map((each) => flip(axis, each, sideOf(target)))));
    }),
    RUNS,
  );
});

test("the force command takes a creature along each path of a forced move, and it falls as far as was said", () => {
  fc.assert(
    fc.property(scene(GRIDS), force, (fight, pushed) => {
      const [target, ...rest] = fight.others;
      const theirs = begin({ ...fight, mover: target, others: [fight.mover, ...rest] });
      fc.pre(theirs.mover.at[2] === target.at[2]);
      for (const { at, path, fall } of begin(fight).forcedMoves(target.id, pushed)) {
        if (fight.spec.grid !== "gridless") expect(path.length).toBeLessThanOrEqual(pushed.distance / 5);
        // One that falls on another creature lands beside it.
        const turn = fall > 0 ? begin({ ...fight, mover: target, others: [] }) : theirs;
        expect(turn.after({ type: "force", path }).mover.at).toEqual([at[0], at[1], at[2] - fall]);
      }
    }),
    RUNS,
  );
});
