import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { BoardSpec, Cell } from "fleetfoot";
import { seeded } from "./timing.js";

const MAP_FOLDER = "../shared/data/maps-movingai";
const DIFFICULT_SHARE = 0.2;

export interface Trip {
  from: Cell;
  to: Cell;
}

export interface GameMap {
  name: string;
  columns: number;
  rows: number;
  /** By row: 0 is rock, 1 is open and 2 is difficult. */
  weights: number[][];
  /** From the shortest to the longest. */
  trips: Trip[];
}

function withDifficultGround(name: string, open: boolean[][], trips: Trip[]): GameMap {
  const random = seeded(open.length);
  const weights = open.map((line) => line.map((isOpen) => (isOpen ? 1 + Number(random() < DIFFICULT_SHARE) : 0)));
  return { name, columns: open[0].length, rows: open.length, weights, trips };
}

function readMap(file: string): GameMap {
  const linesOf = (name: string): string[] => readFileSync(`${MAP_FOLDER}/${name}`, "utf8").trim().split(/\r?\n/);
  const open = linesOf(file)
    .slice(4)
    .map((line) => [...line].map((sign) => sign === "."));
  const numbers = linesOf(`${file}.scen`)
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4).map(Number));
  const trips = numbers
    .sort((one, other) => one[4] - other[4])
    .map(([x, y, toX, toY]): Trip => ({ from: [x, y], to: [toX, toY] }));
  return withDifficultGround(file.replace(".map", ""), open, trips);
}

/** Rooms of 16 cells, with a doorway in most of their walls. */
export function generateMap(side: number): GameMap {
  const random = seeded(side);
  const open = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => row % 16 !== 15 && column % 16 !== 15),
  );
  for (let top = 0; top < side; top += 16) {
    for (let left = 0; left < side; left += 16) {
      const door = Math.floor(random() * 13);
      const east = top === 0 || random() < 0.5;
      for (const along of [door, door + 1]) {
        if (east && open[top + along]?.[left + 15] === false) open[top + along][left + 15] = true;
        if (open[top + 15]?.[left + along] === false) open[top + 15][left + along] = true;
      }
    }
  }
  const inRoom = (): number => Math.floor(random() * (side >> 4)) * 16 + Math.floor(random() * 15);
  const trips = Array.from({ length: 200 }, (): Trip => ({ from: [inRoom(), inRoom()], to: [inRoom(), inRoom()] }));
  const length = ({ from, to }: Trip): number => Math.hypot(from[0] - to[0], from[1] - to[1]);
  return withDifficultGround(
    `rooms ${side}`,
    open,
    trips.sort((one, other) => length(one) - length(other)),
  );
}

/** The game maps if they are at hand, and generated ones, which nothing was tuned to, in any case. */
export function loadMaps(): GameMap[] {
  const files = existsSync(MAP_FOLDER) ? readdirSync(MAP_FOLDER).filter((name) => name.endsWith(".map")) : [];
  if (!files.length) console.log("The game maps are not here: using generated maps only.");
  const maps = [...files.map(readMap), ...[64, 208, 512].map(generateMap)];
  return maps.sort((one, other) => one.columns * one.rows - other.columns * other.rows);
}

export function cellsWith({ weights }: GameMap, weight: number): Cell[] {
  return weights.flatMap((line, row) =>
    line.flatMap((each, column): Cell[] => (each === weight ? [[column, row]] : [])),
  );
}

export const specOf = (map: GameMap): BoardSpec => ({
  columns: map.columns,
  rows: map.rows,
  areas: [
    { cells: cellsWith(map, 0), solid: true },
    { cells: cellsWith(map, 2), difficult: true },
  ],
});

/** So many trips, spread evenly from the shortest to the longest. */
export const someTrips = ({ trips }: GameMap, count: number): Trip[] =>
  Array.from({ length: count }, (_, index) => trips[Math.floor(((index + 0.5) * trips.length) / count)]);

/** The cells that a cursor passes as it drifts between random points within `range` of a start. */
export function wander(start: Cell, count: number, range: number, isOpen: (cell: Cell) => boolean): Cell[] {
  const random = seeded(start[0] * 1000 + start[1]);
  const somewhere = (): number[] => start.map((middle) => middle + Math.round((random() * 2 - 1) * range));
  const cells: Cell[] = [];
  for (let at = start, aim = somewhere(); cells.length < count;) {
    if (at[0] === aim[0] && at[1] === aim[1]) aim = somewhere();
    at = [at[0] + Math.sign(aim[0] - at[0]), at[1] + Math.sign(aim[1] - at[1])];
    if (isOpen(at)) cells.push(at);
  }
  return cells;
}
