import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readUniversalVtt, type BoardSpec, type Point, type Wall } from "fleetfoot";

const FOLDER = "../shared/data";

export interface WallMap extends BoardSpec {
  readonly name: string;
  readonly walls: readonly Wall[];
}

function filesIn(folder: string): [name: string, text: string][] {
  const names = existsSync(`${FOLDER}/${folder}`) ? readdirSync(`${FOLDER}/${folder}`) : [];
  return names
    .filter((name) => name !== "LICENSE")
    .map((name) => [name.replace(/\.\w+$/, ""), readFileSync(`${FOLDER}/${folder}/${name}`, "utf8")]);
}

function fromUniversalVtt([name, text]: [string, string]): WallMap {
  const { columns, rows, walls } = readUniversalVtt(text);
  return { name, columns, rows, grid: "gridless", walls: walls.filter(({ kind }) => kind !== "door") };
}

function fromScene([name, text]: [string, string]): WallMap {
  const scene: {
    width: number;
    height: number;
    grid: { size: number };
    walls: { c: number[]; move: number; door: number }[];
  } = JSON.parse(text);
  const inCells = (x: number, y: number): Point => [x / scene.grid.size, y / scene.grid.size];
  const [columns, rows] = inCells(scene.width, scene.height);
  const walls = scene.walls
    .filter(({ move, door }) => move && !door)
    .map(({ c }) => ({ from: inCells(c[0], c[1]), to: inCells(c[2], c[3]) }));
  return { name, columns, rows, grid: "gridless", walls };
}

/** The battle maps that have walls, if they are at hand, without a grid and with every door open. */
export const loadWallMaps = (): WallMap[] =>
  [...filesIn("maps-dungeondraft").map(fromUniversalVtt), ...filesIn("maps-foundry").map(fromScene)].filter(
    ({ walls }) => walls.length,
  );
