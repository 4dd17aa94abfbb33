import { expect, test } from "vitest";
import { BREAKAGES, runSelfCheck } from "../support/self-check.js";
import { openTable } from "../support/table.js";

test.each(Object.entries(BREAKAGES))("with %s, the self-check fails %s", async (name, item) => {
  const table = await openTable({ players: item.startsWith("player-") ? 1 : 0, switches: [name] });
  try {
    expect((await runSelfCheck(table.gm)).failed).toContain(item);
  } finally {
    // The system may well complain of a broken host.
    table.takeErrors();
    await table.close();
  }
});
