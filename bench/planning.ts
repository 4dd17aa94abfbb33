import type { Page } from "playwright-core";
import { makeScene } from "../test/support/canvas.js";
import { openTable } from "../test/support/table.js";
import { battlefield, MIDDLE } from "./battlefield.js";
import { median, printTable } from "./timing.js";

const TIMES = 7;

/** The milliseconds that an expression takes in a page, with `api` and the first token's fight at hand. */
const time = (page: Page, expression: string): Promise<number> =>
  page.evaluate(`(async () => {
    const { api } = game.system;
    const now = api.fightOf(game.combat.combatants.contents[0].token);
    const start = performance.now();
    await ${expression};
    return performance.now() - start;
  })()`);

/** Twelve goblins with a sword and a bow each, against four heroes, among the walls of the usual scene. */
async function timeProposals(page: Page, times: number): Promise<number[]> {
  const weapon = (name: string, range: number | null) => ({
    name,
    type: "weapon",
    system: { range, damage: "1d6 + 2" },
  });
  const actor = { items: [weapon("Sword", null), weapon("Bow", 80)] };
  const tokens = Array.from({ length: 16 }, (_, index) => ({
    ...{ name: `Creature ${index}`, player: index < 4, actor },
    at: [MIDDLE - 2 + (index % 4), MIDDLE + (index < 4 ? -4 : index >> 2)] as [number, number],
  }));
  await makeScene(page, { ...battlefield(times), tokens, combat: true });
  const propose = `api.finish(api.proposeTurns(new api.Situation(now.table, now.history), now.table.combatants.filter((id) => now.table.pieceOf(id).side === "hostile")))`;
  const all = [];
  for (let count = 0; count < TIMES; count++) all.push(await time(page, propose));
  return [all[0], median(all)];
}

export async function timePlanning(): Promise<void> {
  const table = await openTable({ world: "adventure", players: 0 });
  try {
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await table.gm.evaluate("globalThis.__name = (value) => value");
    await table.gm.evaluate(`game.settings.set("fleetfoot", "showProposals", false)`);
    const forecasts = [];
    for (const seed of [1, 2]) forecasts.push(await time(table.gm, `api.forecast({ fights: 200, seed: ${seed} })`));
    printTable(
      "Planning, in Chromium (milliseconds on the clock)",
      ["Work", "The first time", "Later"],
      [
        ["200 runs of the sample fight", ...forecasts],
        ["A proposal for twelve, on the usual scene", ...(await timeProposals(table.gm, 1))],
        ["The same at ten times the size", ...(await timeProposals(table.gm, 10))],
      ],
    );
  } finally {
    await table.close();
  }
}
