import { forecast } from "../../../src/core/index.js";
import { seeded } from "../fight/server.js";
import { item } from "../fight/table.js";
import { wall } from "../rules/support.js";
import { blast, bow, club, hero, monster, slowBlast, staged } from "./cast.js";

const onHit = (kind, fields) => ({ on: "hit", kind, ...fields });
const ITEMS = [
  [club],
  [bow],
  [club, bow],
  [club, slowBlast],
  [{ ...blast, range: undefined, area: { shape: "cone", size: 15 }, uses: { kind: "recharge", max: 1 } }, club],
  [item("spear", { damage: "1d6", range: 20, longRange: 40, isThrown: true, reach: 10, rankModifier: 1 })],
  [club, item("claw", { rankModifier: 2 }), item("both", { kind: "action", attacks: ["club", "claw", "claw"] })],
  [item("ram", { consequences: [onHit("push", { distance: 10 }), onHit("condition", { status: "prone" })] })],
  [item("grab", { consequences: [onHit("grapple")] })],
  [item("dread", { range: 30, consequences: [onHit("condition", { status: "frightened", duration: "save" })] })],
  [club, item("tail", { kind: "action", uses: { kind: "legendary", max: 2 } })],
  [
    club,
    item("cure", {
      damage: "",
      resolution: "automatic",
      range: 30,
      uses: { kind: "day", max: 2 },
      consequences: [onHit("healing", { dice: "1d8" })],
    }),
  ],
];
const SPEEDS = [{ walk: 30 }, { walk: 30 }, { walk: 20, swim: 30 }, { walk: 30, climb: 30 }, { walk: 10, fly: 40 }];

/** Two sides of up to four, of any size and temper, on a board of any kind with all sorts of ground. */
export function randomFight(seed: number) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const places = [0, 3, 6, 9].flatMap((row) => [0, 12].map((column) => [column, row]));
  const isKeptClear = (column, row) =>
    places.some(([x, y]) => column >= x && column <= x + 1 && row >= y && row <= y + 1);
  const picture = Array.from({ length: 11 }, (_, row) =>
    Array.from({ length: 14 }, (_, column) =>
      isKeptClear(column, row) || random() < 0.75 ? "." : pick([..."#:!~-+/12"]),
    ).join(""),
  );
  const board = {
    grid: pick([...Array(9).fill("square"), "hex-odd-r", "hex-even-q", "gridless"]),
    walls: [wall(7, 2, 7, 6, pick([{}, { top: 3 }, { seeThrough: true }]))],
    areas:
      random() < 0.4
        ? [
            {
              cells: [
                [5, 7],
                [6, 7],
                [6, 8],
              ],
              harm: { dice: "2d4", when: pick(["step", "turn"]) },
            },
          ]
        : [],
  };
  const pieces = places.slice(0, pick([2, 4, 6, 8])).map((at, index) => {
    const fields = {
      ...{ items: pick(ITEMS), speeds: pick(SPEEDS), rank: pick([2, 4, 5, 5, 8]), hitPoints: pick([8, 16, 24]) },
      ...{ size: pick(["tiny", "small", "medium", "medium", "large"]), traits: { opportunist: random() < 0.5 } },
      temper: pick(["rush", "rush", "rush", "skirmish", "hold", "flee"]),
    };
    return [`c${index}`, (index % 2 ? monster : hero)(at, { ...fields, maxHitPoints: fields.hitPoints })];
  });
  const settings = { turnOrder: random() < 0.15 ? "d20" : "ranks", sideInitiative: random() < 0.3 };
  return staged(Object.fromEntries(pieces), { picture, board, rules: pick(["psr", "open4e"]), settings });
}

/** The seeds of the fights in which a proposal was refused. */
export const playRandomFights = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index).filter(
    (seed) => forecast(randomFight(seed), { fights: 1, seed }).refused > 0,
  );
