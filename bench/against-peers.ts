import { deepStrictEqual } from "node:assert";
import { beginTurn, createBoard, type Area, type Board, type Cell, type Creature, type Turn } from "fleetfoot";
import { generateMap, someTrips, specOf, wander, type GameMap } from "./maps.js";
import { withJavascriptAstar, withNgraph, type FindCost } from "./peers.js";
import { memoryOf, printTable, race, seeded, withTotal, type Row } from "./timing.js";

const DRAGS = 20;
const DRAG_RANGE = 24;

const creature = (id: string, at: Cell, fields: Partial<Creature> = {}): Creature => ({
  id,
  size: "medium",
  at,
  speeds: { walk: 30 },
  ...fields,
});
const walkerOn = (board: Board, at: Cell): Turn => beginTurn({ board, rules: "psr", mover: creature("walker", at) });
const withFleetfoot =
  (board: Board): FindCost =>
  (from, to) =>
    walkerOn(board, from).route(to)?.cost;
const nameOf = ({ name, columns, rows }: GameMap): string => `${name}, ${columns}×${rows}`;

/** Times jobs whose first is ours. The first `agreeing` of them must find the same costs. */
function compare(map: GameMap, jobs: (() => unknown)[], each: number, rounds: number, agreeing = jobs.length): Row {
  const costs = jobs.slice(0, agreeing).map((job) => job());
  for (const theirs of costs.slice(1)) deepStrictEqual(theirs, costs[0], `The costs differ on ${map.name}.`);
  // One peer at a time, so that none is timed in what a third has left of the caches and the heap.
  const races = jobs.slice(1).map((peer) => race([jobs[0], peer], rounds, Math.ceil(rounds / 3)));
  return [nameOf(map), races[0][0] / each, ...races.map(([ours, theirs]) => theirs / ours)];
}

const isSmall = ({ columns, rows }: GameMap): boolean => columns * rows <= 80 * 80;

/** The open cells within the drag's range that connect with its start without leaving that range. */
function openAround(map: GameMap, start: Cell): Map<string, Cell> {
  const found = new Map([[start.join(), start]]);
  for (const [x, y] of found.values()) {
    for (const cell of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ] as const) {
      const isNear = Math.abs(cell[0] - start[0]) <= DRAG_RANGE && Math.abs(cell[1] - start[1]) <= DRAG_RANGE;
      if (isNear && map.weights[cell[1]]?.[cell[0]]) found.set(cell.join(), cell);
    }
  }
  return found;
}

/** The drags on a map; for each also the same place with 12 hillocks and 20 creatures, half of them foes. */
function dragsOn(map: GameMap) {
  const random = seeded(map.columns);
  return someTrips(map, DRAGS).map(({ from }) => {
    const open = openAround(map, from);
    const cells = [...open.values()].slice(1);
    const anywhere = (): Cell => cells[Math.floor(random() * cells.length)];
    const hillocks = Array.from({ length: 12 }, (_, index): Area => {
      const [x, y] = anywhere();
      return {
        height: index % 2 ? 5 : 10,
        polygon: [
          [x - 1, y - 1],
          [x + 2, y - 1],
          [x + 2, y + 2],
          [x - 1, y + 2],
        ],
      };
    });
    const others = Array.from({ length: 20 }, (_, index) =>
      creature(`other ${index}`, anywhere(), { side: index % 2 ? "party" : "foes" }),
    );
    return { from, goals: wander(from, 200, DRAG_RANGE, (cell) => open.has(cell.join())), hillocks, others };
  });
}

function buildRow(map: GameMap): Row {
  const [spec, trips] = [specOf(map), someTrips(map, 7)];
  const start = (find: FindCost) => ({ find, costs: trips.map(({ from, to }) => find(from, to)) });
  const makers = [() => start(withFleetfoot(createBoard(spec))), () => start(withJavascriptAstar(map))];
  const [ours, theirs] = makers.map(memoryOf);
  return [
    ...compare(
      map,
      makers.map((make) => () => make().costs),
      1,
      7,
    ),
    ours,
    ours / theirs,
  ];
}

function raceOn(map: GameMap): Record<"route" | "drag" | "flier" | "flier4e", Row> {
  const spec = specOf(map);
  const board = createBoard(spec);
  const peers = [withJavascriptAstar(map), withNgraph(map)];

  const trips = someTrips(map, isSmall(map) ? 100 : 20);
  const routes = [withFleetfoot(board), ...peers].map((find) => () => trips.map(({ from, to }) => find(from, to)));
  const route = compare(map, routes, trips.length, isSmall(map) ? 30 : 3);

  const drags = dragsOn(map);
  const dragBy = (turnAt: (index: number) => Turn) => () =>
    drags.map(({ goals }, index) => {
      const turn = turnAt(index);
      return goals.map((goal) => turn.route(goal)?.cost);
    });
  const peerDrags = peers.map((find) => () => drags.map(({ from, goals }) => goals.map((goal) => find(from, goal))));
  const drag = compare(map, [dragBy((index) => walkerOn(board, drags[index].from)), ...peerDrags], drags.length, 7);

  const hilly = drags.map(({ hillocks }) => createBoard({ ...spec, areas: [...(spec.areas ?? []), ...hillocks] }));
  const flierUnder =
    (rules: "psr" | "open4e") =>
    (index: number): Turn => {
      const mover = creature("flier", drags[index].from, { side: "party", speeds: { walk: 30, fly: 60 } });
      return beginTurn({ board: hilly[index], rules, mover, others: drags[index].others });
    };
  const [flier, flier4e] = (["psr", "open4e"] as const).map((rules) =>
    compare(map, [dragBy(flierUnder(rules)), peerDrags[0]], drags.length, 5, 1),
  );
  return { route, drag, flier, flier4e };
}

export function raceThePeers(maps: GameMap[]): void {
  // Without this, the first map alone would pay for the compiling of everyone's code.
  raceOn(generateMap(48));
  const results = maps.map(raceOn);
  const built = maps.map((map) => (map.columns === 512 && map.rows === 512 ? buildRow(map) : undefined));
  const columnsOf = (indices: number[]): Row[][] => [
    ...(["route", "drag", "flier", "flier4e"] as const).map((kind) => indices.map((index) => results[index][kind])),
    indices.flatMap((index) => (built[index] ? [built[index]] : [])),
  ];
  /** The mean of one figure for each kind of work, over some maps. The last is our share of the peer's memory. */
  const rowOf = (name: string, isCounted: (map: GameMap) => boolean, figure: number): Row => {
    const columns = columnsOf([...maps.keys()].filter((index) => isCounted(maps[index])));
    const meanOf = (rows: Row[], at: number) => (rows[0]?.[at] && withTotal(rows, "").at(-1)?.[at]) ?? "";
    const cells = columns.map((rows, column) => (column === 4 && figure === 3 ? "" : meanOf(rows, figure)));
    return [name, ...cells, figure === 2 ? meanOf(columns[4], 4) : ""];
  };
  const all = (): boolean => true;
  printTable(
    "Against other pathfinders: times faster than javascript-astar",
    ["Map", "One route", "A drag", "A flier's drag, PSR", "A flier's drag, Open 4E", "Building", "Share of its memory"],
    [
      ...maps.map((map) => rowOf(nameOf(map), (each) => each === map, 2)),
      rowOf("Small maps: the first three", isSmall, 2),
      rowOf("Large maps: the rest", (map) => !isSmall(map), 2),
      rowOf("**Geometric mean of all**", all, 2),
      rowOf("The same without the generated maps", ({ name }) => !name.startsWith("rooms"), 2),
      rowOf("All maps, against `ngraph.path`", all, 3),
      rowOf("Fleetfoot's mean time, ms", all, 1),
    ],
  );
}
