import { beginTurn, createBoard, type BoardSpec, type Cell, type Creature, type Turn, type Wall } from "fleetfoot";
import { wander } from "./maps.js";
import { roundRegions, sceneOf } from "./scenes.js";
import { now, printTable } from "./timing.js";

const ROUNDS = 3;
const FLIER = { speeds: { walk: 30, fly: 80 } };

/** Work as the canvas does it. It pauses wherever a frame may end. */
type Work = (turn: Turn, middle: Cell) => Generator<void, unknown>;

function* drag(turn: Turn, cursor: Cell[]): Generator<void, void> {
  for (const cell of cursor) {
    const search = turn.search(cell);
    while (!search.advance()) yield;
    yield;
    turn.price(search.result?.waypoints ?? search.result?.path ?? [cell]);
    yield;
  }
}

function* reach(turn: Turn): Generator<void, void> {
  for (const each of [turn, turn.after({ type: "extra-move" })]) {
    const found = each?.reach();
    if (found) yield* turn.board.grid === "gridless" ? found.outlineInSteps() : found.layerInSteps();
    yield;
  }
}

/** A drag that comes over the nearest foe out of reach, with a sword and then with a bow. */
function* overEnemy(turn: Turn, [x, y]: Cell): Generator<void, void> {
  const away = ({ at }: Creature): number => Math.hypot(at[0] - x, at[1] - y);
  const [foe] = turn.others
    .filter((each) => each.side === "foes" && away(each) > 3)
    .sort((one, other) => away(one) - away(other));
  for (const weapon of [{}, { range: 80 }]) {
    yield* turn.approachInSteps(foe.id, weapon);
    yield;
  }
}

const roomAround = ([x, y]: Cell): Wall[] =>
  [
    [x - 2, y - 2, x + 3, y - 2],
    [x + 3, y - 2, x + 3, y + 3],
    [x + 3, y + 3, x - 2, y + 3],
    [x - 2, y + 3, x - 2, y - 2],
  ].map(([fromX, fromY, toX, toY]) => ({ from: [fromX, fromY], to: [toX, toY] }));

const sealedCell = ([x, y]: Cell): Cell => [x + 20, y + 20];
const usualDrag: Work = (turn, middle) =>
  drag(
    turn,
    wander(middle, 40, 12, () => true),
  );

const WORKS: Record<string, [Work, Partial<Creature>]> = {
  "A drag": [usualDrag, {}],
  "A Large creature's": [usualDrag, { size: "large" }],
  "A flier's": [usualDrag, FLIER],
  "To a far corner": [(turn) => drag(turn, [[1, 1]]), {}],
  "A flier's to a far corner": [(turn) => drag(turn, [[1, 1]]), FLIER],
  "Into a sealed room": [(turn, middle) => drag(turn, [sealedCell(middle)]), {}],
  "Reach, with its Dash": [reach, {}],
  "A flier's reach": [reach, FLIER],
  "A flier's drag over an enemy": [overEnemy, FLIER],
};

/** The longest piece of some work on a new board. A piece's time is its least, which leaves out collections of garbage. */
function longestPiece(
  spec: BoardSpec,
  others: Creature[],
  middle: Cell,
  [work, fields]: (typeof WORKS)[string],
): number {
  const mover: Creature = { id: "mover", side: "party", size: "medium", at: middle, speeds: { walk: 30 }, ...fields };
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const board = createBoard({ ...spec, walls: [...(spec.walls ?? []), ...roomAround(sealedCell(middle))] });
    const pieces = work(beginTurn({ board, rules: "psr", mover, others }), middle);
    for (let piece = 0, isDone = false; !isDone; piece++) {
      const start = now();
      isDone = Boolean(pieces.next().done);
      times[piece] = Math.min(times[piece] ?? Infinity, now() - start);
    }
  }
  return times.reduce((most, time) => Math.max(most, time));
}

export function timePieces(): void {
  const [usual, tenfold] = [1, 10].map(sceneOf);
  const scenes = [
    usual,
    tenfold,
    ...[usual, tenfold].map((scene) => ({ ...scene, spec: { ...scene.spec, grid: "gridless" as const } })),
    { ...usual, spec: roundRegions(100) },
  ];
  printTable(
    "The longest call that cannot pause, on a new board, in ms",
    ["Work", "Usual", "Ten times", "Usual, no grid", "Ten times, no grid", "100 round regions"],
    Object.entries(WORKS).map(([name, work]) => [
      name,
      ...scenes.map(({ spec, others, middle }) => longestPiece(spec, others, middle, work)),
    ]),
  );
}
