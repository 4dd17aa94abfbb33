import { beginTurn, createBoard, type Board, type Cell, type Creature, type Turn } from "fleetfoot";
import { wander } from "./maps.js";
import { roundRegions, sceneOf } from "./scenes.js";
import { timePieces } from "./slices.js";
import { median, now, printTable, race, type Row } from "./timing.js";

const ROUNDS = 9;

type Rules = "psr" | "open4e";

const begin = (
  board: Board,
  at: Cell,
  fields: Partial<Creature> = {},
  others: Creature[] = [],
  rules: Rules = "psr",
): Turn =>
  beginTurn({
    board,
    rules,
    others,
    mover: { id: "mover", side: "party", size: "medium", at, speeds: { walk: 30 }, ...fields },
  });

const movePointer = (turn: Turn, to: Cell): unknown => turn.price(turn.route(to)?.path ?? [to]);
const withRatio = (name: string, [one, other]: number[]): Row => [name, one, other, other / one];

/** For each turn, the slowest pointer move of a drag: each move's time is its median over the rounds. */
function worstMoves(turns: (() => Turn)[], cursor: Cell[]): number[] {
  const times = turns.map(() => cursor.map((): number[] => []));
  for (let round = -3; round < ROUNDS; round++) {
    turns.forEach((make, index) => {
      const turn = make();
      cursor.forEach((cell, move) => {
        const start = now();
        movePointer(turn, cell);
        if (round >= 0) times[index][move].push(now() - start);
      });
    });
  }
  return times.map((moves) => Math.max(...moves.map(median)));
}

function bySize(scale: number): Row {
  const { spec, others, middle } = sceneOf(scale);
  const board = createBoard(spec);
  const starts = [-12, -6, 0, 6, 12].map((shift): Cell => [middle[0] + shift, middle[1] - shift]);
  const worsts = starts.map((at) =>
    worstMoves(
      (["medium", "large"] as const).map((size) => () => begin(board, at, { size }, others)),
      wander(at, 100, 12, () => true),
    ),
  );
  const worst = [0, 1].map((size) => Math.max(...worsts.map((each) => each[size])));
  return withRatio(scale === 1 ? "The worst pointer move: Medium, Large" : "The same at ten times the size", worst);
}

function amongCircles(): Row[] {
  const cursor = wander([30, 30], 100, 12, () => true);
  const boards = [10, 100].map((count) => createBoard(roundRegions(count)));
  const dragOn = (board: Board): void => {
    const turn = begin(board, [30, 30]);
    for (const cell of cursor) movePointer(turn, cell);
  };
  const perMove = (jobs: (() => void)[]): number[] => race(jobs, ROUNDS, 3).map((time) => time / cursor.length);
  return [
    withRatio(
      "A pointer move without a grid, among 10 and 100 round regions",
      perMove(boards.map((board) => () => dragOn(board))),
    ),
    withRatio(
      "The worst of those moves",
      worstMoves(
        boards.map((board) => () => begin(board, [30, 30])),
        cursor,
      ),
    ),
    withRatio(
      "The mean in a board's first drag",
      perMove([10, 100].map((count) => () => dragOn(createBoard(roundRegions(count))))),
    ),
  ];
}

function fliersReach(name: string, elevation: number, rules?: Rules): Row {
  const { spec, others, middle } = sceneOf(1);
  const jobs = [spec, { ...spec, grid: "gridless" as const }].map(createBoard).map((board) => () => {
    const turn = begin(board, middle, { at: [...middle, elevation], speeds: { walk: 30, fly: 80 } }, others, rules);
    return [turn, turn.after({ type: "extra-move" })].map((each) => each?.reach().layer(elevation || undefined));
  });
  return withRatio(name, race(jobs, ROUNDS, 3));
}

function throughWaypoints(): Row {
  const { spec, others, middle } = sceneOf(1);
  const board = createBoard(spec);
  const probe = begin(board, middle, {}, others);
  const cursor = wander(middle, 500, 12, (cell) => probe.route(cell) !== null);
  const jobs = [50, 500].map((count) => () => {
    if (!begin(board, middle, {}, others).route(cursor[count - 1], { via: cursor.slice(0, count - 1) }))
      throw new Error("No route.");
  });
  return withRatio("A route through 50 and 500 waypoints", race(jobs, ROUNDS, 3));
}

export function timeHardWork(): void {
  const rows = [
    bySize(1),
    bySize(10),
    ...amongCircles(),
    fliersReach("An 80 ft flier's reach at 15 ft, with its Dash: on squares, without a grid", 15),
    fliersReach("The same from the ground", 0),
    fliersReach("The same under Open 4E", 0, "open4e"),
    throughWaypoints(),
  ];
  printTable("Hard work", ["Work", "The first", "The second", "Ratio"], rows);
  timePieces();
}
