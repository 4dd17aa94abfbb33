import { beginTurn, createBoard, type Board, type Cell, type Point } from "fleetfoot";
import { withDetour, type FindLength } from "./detour.js";
import { specOf, wander, type GameMap } from "./maps.js";
import { printTable, race, seeded, withTotal, type Row } from "./timing.js";
import { sceneOf } from "./scenes.js";
import { loadWallMaps, type WallMap } from "./wall-maps.js";

const DRAGS = 20;
const DRAG_RANGE = 24;
const GOALS = 200;

type Finder = (from: Point) => FindLength;

const withFleetfoot =
  (board: Board): Finder =>
  ([x, y]) => {
    const turn = beginTurn({
      board,
      rules: "psr",
      mover: { id: "walker", size: "medium", at: [x - 0.5, y - 0.5], speeds: { walk: 30 } },
    });
    return ([toX, toY]) => turn.route([toX - 0.5, toY - 0.5])?.cost;
  };

/** Drags to goals that Detour can reach, from starts that are not shut in. No point is on a cell's centre. */
function dragsOn({ columns, rows }: WallMap, detour: Finder): { from: Point; goals: Point[] }[] {
  const random = seeded(columns);
  const pointIn = ([column, row]: Cell): Point => [column + 0.3 + 0.4 * random(), row + 0.3 + 0.4 * random()];
  const drags = [];
  while (drags.length < DRAGS) {
    const cell: Cell = [Math.floor(random() * columns), Math.floor(random() * rows)];
    const from = pointIn(cell);
    const find = detour(from);
    const points = wander(cell, 10 * GOALS, Math.min(DRAG_RANGE, Math.max(columns, rows) / 2), () => true).map(pointIn);
    const goals = points.filter((point) => find(point) !== undefined).slice(0, GOALS);
    if (goals.length === GOALS) drags.push({ from, goals });
  }
  return drags;
}

function raceOn(map: WallMap): Row {
  const detour = withDetour(map);
  const drags = dragsOn(map, detour);
  const dragBy =
    (finder: Finder, some = drags) =>
    () =>
      some.flatMap(({ from, goals }) => goals.map(finder(from)));
  const jobs = [withFleetfoot(createBoard(map)), detour].map((finder) => dragBy(finder));
  const [ours, theirs] = jobs.map((job) => job());
  // Its mesh is simplified, and cuts a corner here and there.
  if (ours.some((feet = Infinity, index) => feet > 1.02 * (theirs[index] ?? 0) + 1))
    throw new Error(`Detour has a shorter path on ${map.name}.`);
  const total = (lengths: (number | undefined)[]): number => lengths.reduce((sum: number, feet = 0) => sum + feet, 0);
  const [ourTime, theirTime] = race(jobs, 7, 3);
  const first = drags.slice(0, 1);
  const [ourStart, theirStart] = race(
    [() => dragBy(withFleetfoot(createBoard(map)), first)(), () => dragBy(withDetour(map), first)()],
    3,
    0,
  );
  return [
    `${map.name}, ${map.columns}×${map.rows}`,
    ourTime / DRAGS,
    theirTime / ourTime,
    theirStart / ourStart,
    total(theirs) / total(ours),
  ];
}

export function raceDetour(gameMaps: GameMap[]): void {
  const rocky = gameMaps
    .filter(({ columns }) => columns <= 260)
    .map((map): WallMap => ({
      ...specOf(map),
      areas: specOf(map).areas?.filter(({ solid }) => solid),
      name: map.name,
      grid: "gridless",
      walls: [],
    }));
  const { columns, rows, walls = [] } = sceneOf(1).spec;
  const maps = [
    ...loadWallMaps(),
    { name: "scattered walls", columns, rows, walls, grid: "gridless" as const },
    ...rocky,
  ];
  // Without this, the first map alone would pay for the compiling of everyone's code.
  raceOn(rocky[0]);
  printTable(
    "Without a grid, against Detour",
    ["Map", "Fleetfoot, ms", "Times faster", "With the building, and one drag", "Its paths' length over ours"],
    withTotal(maps.map(raceOn), "Mean; geometric for the ratios"),
  );
}
