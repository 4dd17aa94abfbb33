import { beginTurn, createBoard, type Creature } from "fleetfoot";
import { wander } from "./maps.js";
import { sceneOf } from "./scenes.js";
import { printTable, race } from "./timing.js";

function jobsAt(scale: number): Record<string, [job: () => unknown, times: number]> {
  const { spec, others, middle } = sceneOf(scale);
  const [board, edited, gridless] = [spec, spec, { ...spec, grid: "gridless" as const }].map(createBoard);
  const begin = (speeds: Creature["speeds"], rules: "psr" | "open4e" = "psr", on = board) =>
    beginTurn({ board: on, rules, mover: { id: "mover", side: "party", size: "medium", at: middle, speeds }, others });
  const cursor = wander(middle, 100, 12, () => true);
  const drag =
    (speeds: Creature["speeds"], on = board) =>
    () => {
      const turn = begin(speeds, "psr", on);
      for (const cell of cursor) turn.price(turn.route(cell)?.path ?? [cell]);
    };
  const door = { from: middle, to: [middle[0] + 1, middle[1]] as const };
  return {
    "First bake": [() => createBoard(spec), 1],
    "A pointer move: route and price": [drag({ walk: 30 }), cursor.length],
    "The same for an 80 ft flier": [drag({ walk: 30, fly: 80 }), cursor.length],
    "The same without a grid": [drag({ walk: 30 }, gridless), cursor.length],
    "A walker's reach": [() => begin({ walk: 30 }).reach().layer(), 1],
    "An 80 ft flier's reach at 15 ft": [() => begin({ walk: 30, fly: 80 }).reach().layer(15), 1],
    "The same under Open 4E": [() => begin({ walk: 30, fly: 80 }, "open4e").reach().layer(15), 1],
    "A walker's reach without a grid, with its outline": [
      () => begin({ walk: 30 }, "psr", gridless).reach().outline(),
      1,
    ],
    "Opening a door": [() => [true, false].map((open) => edited.setWall("door", { ...door, open })), 2],
    "Painting terrain": [() => edited.setAreas([...(spec.areas ?? []), { cells: [middle], difficult: true }]), 1],
  };
}

export function timeUsualWork(): void {
  const [usual, tenfold] = [1, 10].map(jobsAt);
  const rows = Object.keys(usual).map((name) => {
    const [small, large] = race([usual[name][0], tenfold[name][0]], 9, 3).map((time) => time / usual[name][1]);
    return [name, small, large];
  });
  printTable("At the table", ["The library, in Node", "Usual", "Ten times"], rows);
}
