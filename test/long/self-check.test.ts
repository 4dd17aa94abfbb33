import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeScene } from "../support/canvas.js";
import { BREAKAGES, runSelfCheck, startSelfCheck } from "../support/self-check.js";
import { openTable, reload } from "../support/table.js";
import { axeViolations, screenshots } from "../support/ui.js";

const itemsOfThePage = () =>
  [...readFileSync("docs/foundry.md", "utf8").matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, id]) => id);

const contentsOf = (gm) =>
  gm.evaluate(() => ({
    ids: [...game.collections].map((collection) => [...collection.keys()]),
    activeCombat: game.combats.find(({ active }) => active)?.id,
  }));

test.each([13, 14])("on %i the self-check passes each item of docs/foundry.md and leaves nothing", async (version) => {
  const table = await openTable({ version });
  try {
    const { gm, player } = table;
    const scene = await makeScene(gm, { tokens: [{ name: "Pip", at: [1, 1], player: true }], combat: true }, [player]);
    const before = await contentsOf(gm);

    const { ids, faults, report } = await runSelfCheck(gm);
    expect(faults).toEqual([]);
    expect(report).toContain(`Foundry VTT ${version}.`);
    expect(await contentsOf(gm)).toEqual(before);
    expect(await gm.evaluate(() => [canvas.scene.id, game.combat.round])).toEqual([scene, 1]);
    await expect.poll(() => player.evaluate(() => canvas.scene?.id)).toBe(scene);
    expect(await axeViolations(gm, "#fleetfoot-self-check .self-check")).toEqual([]);
    await screenshots(gm, "self-check", "#fleetfoot-self-check");
    expect(ids.toSorted()).toEqual(itemsOfThePage().toSorted());
  } finally {
    await table.close();
  }
});

test("the self-check names what the sandbox is made to break", async () => {
  const switches = ["breakRolls", "breakWaypointCost", "breakMovementVeto"] as const;
  const table = await openTable({ players: 0, switches: [...switches] });
  try {
    const { failed } = await runSelfCheck(table.gm);
    expect(failed).toEqual(switches.map((name) => BREAKAGES[name]));
  } finally {
    await table.close();
  }
});

test("beside the GM's own encounter, a reload in mid-check leaves nothing, and the next check passes", async () => {
  const table = await openTable({ players: 0 });
  try {
    const { gm } = table;
    await makeScene(gm, { tokens: [{ name: "Pip", at: [1, 1], player: true }] });
    // As from the token HUD, which makes an encounter with no scene.
    await gm.evaluate(() => canvas.scene.tokens.getName("Pip").toggleCombatant());
    const before = await contentsOf(gm);
    await gm.evaluate(() => {
      // The check stands still once its own fight is there.
      CONFIG.Combat.documentClass.prototype.startCombat = () => new Promise(() => (globalThis.isHalfway = true));
    });
    await startSelfCheck(gm);
    await gm.waitForFunction(() => globalThis.isHalfway, null, { polling: 50, timeout: 120_000 });
    await reload(gm);
    await expect.poll(() => contentsOf(gm)).toEqual(before);

    const { failed, untried } = await runSelfCheck(gm);
    expect([failed, untried]).toEqual([[], itemsOfThePage().filter((id) => id.startsWith("player-"))]);
    expect(await contentsOf(gm)).toEqual(before);
  } finally {
    await table.close();
  }
});
