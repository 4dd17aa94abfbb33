import type { Area, BoardSpec, Cell, Creature, Point, Wall } from "fleetfoot";
import { seeded } from "./timing.js";

const MARKS: Area[] = [
  { difficult: true },
  { water: 10 },
  { height: 10 },
  { treacherous: 12 },
  { height: 5, slope: true },
];

/** 60×60 cells, 500 walls, 30 areas and 20 creatures, each times `scale`. */
export function sceneOf(scale: number): { spec: BoardSpec; others: Creature[]; middle: Cell } {
  const random = seeded(7);
  const side = Math.round(60 * Math.sqrt(scale));
  const upTo = (most: number): number => Math.floor(random() * most);
  const walls = Array.from({ length: 500 * scale }, (_, index): Wall => {
    const [x, y, length] = [upTo(side), upTo(side), 1 + upTo(2)];
    return { id: `wall ${index}`, from: [x, y], to: index % 2 ? [x + length, y] : [x, y + length] };
  });
  const areas = Array.from({ length: 30 * scale }, (_, index): Area => {
    const [x, y, size] = [upTo(side), upTo(side), 3 + upTo(4)];
    return {
      ...MARKS[index % MARKS.length],
      polygon: [
        [x, y],
        [x + size, y],
        [x + size, y + size],
        [x, y + size],
      ],
    };
  });
  const others = Array.from({ length: 20 * scale }, (_, index): Creature => ({
    id: `other ${index}`,
    side: index % 2 ? "party" : "foes",
    size: "medium",
    at: [upTo(side), upTo(side)],
    speeds: { walk: 30 },
  }));
  return { spec: { columns: side, rows: side, walls, areas }, others, middle: [side >> 1, side >> 1] };
}

/** 60×60 cells without a grid, and so many difficult circles of 32 corners, from 3 to 6 cells across. */
export function roundRegions(count: number): BoardSpec {
  const random = seeded(count);
  const areas = Array.from({ length: count }, (): Area => {
    const [x, y, radius] = [60 * random(), 60 * random(), 1.5 + 1.5 * random()];
    const angles = Array.from({ length: 32 }, (_, index) => (index * Math.PI) / 16);
    return {
      difficult: true,
      polygon: angles.map((angle): Point => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]),
    };
  });
  return { columns: 60, rows: 60, grid: "gridless", areas };
}
