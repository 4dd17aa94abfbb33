import { makeScene, selectTokens } from "../test/support/canvas.js";
import { questionsInStep } from "../test/support/fog.js";
import { openTable } from "../test/support/table.js";
import { battlefield, MIDDLE } from "./battlefield.js";
import { median, printTable } from "./timing.js";

const KNOWN_CELLS = `(() => {
  const { size } = canvas.grid;
  let count = 0;
  for (let x = size / 2; x < canvas.dimensions.width; x += size)
    for (let y = size / 2; y < canvas.dimensions.height; y += size) count += canvas.fog.isPointExplored({ x, y });
  return count;
})()`;

/** The median questions of five steps, and the median of the cells that they brought into view. */
async function countAt(times: number): Promise<number[]> {
  const table = await openTable({ players: 1, settings: { "fleetfoot.timing": "off" } });
  const { gm, player } = table;
  try {
    // tsx wraps named functions in this helper, also those that are sent to the page.
    for (const page of [gm, player]) await page.evaluate("globalThis.__name = (value) => value");
    const { tokens = [], ...plan } = battlefield(times);
    const walker = { ...tokens[0], token: { sight: { enabled: true, range: 1000 } } };
    await makeScene(gm, { ...plan, tokens: [walker], combat: false, scene: { tokenVision: true } }, [player]);
    await selectTokens(player, "Walker");
    const [questions, gains]: number[][] = [[], []];
    for (let step = 1; step <= 7; step++) {
      const before: number = await player.evaluate(KNOWN_CELLS);
      const asked = await questionsInStep(player, "Walker", [MIDDLE - (step >> 1), MIDDLE - ((step + 1) >> 1)]);
      // A scene's first updates of the fog are read whole.
      if (step <= 2) continue;
      questions.push(asked);
      gains.push((await player.evaluate<number>(KNOWN_CELLS)) - before);
    }
    return [questions, gains].map(median);
  } finally {
    await table.close();
  }
}

export async function countFogQuestions(): Promise<void> {
  const [usual, tenfold] = [await countAt(1), await countAt(10)];
  const rows = ["Questions to Foundry's fog and sight", "Cells that came into view"];
  printTable(
    "A player's step, in Chromium",
    ["Count", "Usual", "Ten times"],
    rows.map((name, index) => [name, usual[index], tenfold[index]]),
  );
}
