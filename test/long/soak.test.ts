import { afterAll, beforeAll, expect, test } from "vitest";
import { memoryOf, storedSize } from "../support/soak/checks.js";
import { startSoak } from "../support/soak/soak.js";
import { clearNotifications } from "../support/ui.js";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 2000);
const SEED = Number(process.env.SOAK_SEED ?? 8_675_309);
/** A tracker differs in size from round to round. One leaked render for each action would be far more than this. */
const MOST_GROWTH = { bytes: 1.25, nodes: 3, listeners: 2 };
const AN_HOUR = 3_600_000;

let soak;
beforeAll(async () => {
  soak = await startSoak(SEED);
});
afterAll(() => soak.table.close());

async function measure() {
  for (let round = 0; round < 2; round++) await soak.act("nextRound").then(soak.check);
  const pages = soak.pages();
  await pages[0].evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  for (const page of pages) await clearNotifications(page);
  await soak.check();
  return {
    round: await pages[0].evaluate(() => game.combat.round),
    stored: storedSize(await soak.table.savedWorld()),
    memory: await Promise.all(pages.map(memoryOf)),
  };
}

test(`${ACTIONS} random actions leave no error, no disagreement and no growth`, { timeout: AN_HOUR }, async () => {
  await soak.play(ACTIONS * 0.7);
  // A reload would hide a leak, so the last stretches have none. The first of them warms the pages up.
  await soak.play(ACTIONS * 0.1, { mishaps: false });
  const before = await measure();
  await soak.play(ACTIONS * 0.2, { mishaps: false });
  const after = await measure();
  console.log(JSON.stringify({ before, after }));

  expect(after.round).toBeGreaterThan(before.round);
  expect(after.stored).toBeLessThan(before.stored * 1.15);
  for (const [index, page] of soak.pages().entries()) {
    for (const [what, growth] of Object.entries(MOST_GROWTH)) {
      const found = async () => (await memoryOf(page))[what];
      await expect.poll(found, { message: what }).toBeLessThan(before.memory[index][what] * growth);
    }
  }
});
