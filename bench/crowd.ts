import { makeScene } from "../test/support/canvas.js";
import { countRenders, crowdOf, moveAll } from "../test/support/crowd.js";
import { openTable } from "../test/support/table.js";
import { run } from "./browser.js";
import { profile } from "./profile.js";
import { printTable, type Row } from "./timing.js";

const REPEATS = 3;

/** Statements for the page. A move goes to the right and the next one back. */
const WORK: Record<string, (index: number) => string> = {
  "a whole round skipped": () => "await game.combat.nextRound()",
  "moving all tokens": (index) => moveAll(index % 2 ? -1 : 1),
};

async function measureAt(count: number): Promise<Row[]> {
  const table = await openTable({ players: 0, settings: { "fleetfoot.timing": "off" } });
  const page = table.gm;
  const rows: Row[] = [];
  try {
    await page.evaluate("globalThis.__name = (value) => value");
    await makeScene(page, crowdOf(count));
    for (const [work, statements] of Object.entries(WORK)) {
      const once = (index: number) => run(page, statements(index));
      await once(0);
      const [writes, renders] = [await table.watchWrites(), await countRenders(page)];
      const { own, host } = await profile(page, `${work} ${count}`, async () => {
        for (let index = 1; index <= REPEATS; index++) await once(index);
      });
      const totals = [own, host, (await writes()).length, await renders()];
      rows.push([work, count, ...totals.map((total) => total / REPEATS)]);
    }
  } finally {
    await table.close();
  }
  return rows;
}

/** Plays big fights in the sandbox, as the GM, with the tracker open. */
export async function timeCrowds(): Promise<void> {
  const rows = [await measureAt(20), await measureAt(200)].flat();
  const header = ["Work", "Combatants", "Fleetfoot, ms", "Sandbox, ms", "Writes", "Renders of the tracker"];
  printTable(
    "A crowd in Chromium (means)",
    header,
    rows.sort(([one], [other]) => `${one}`.localeCompare(`${other}`)),
  );
}
