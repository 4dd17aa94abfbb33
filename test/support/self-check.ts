import type { Page } from "playwright-core";
import { openTab } from "./ui.js";

/** The item of the self-check that each of the sandbox's breakages must fail. */
export const BREAKAGES = {
  breakActiveEffects: "effects",
  breakCombatantSorting: "turn-order",
  breakMovementVeto: "veto",
  breakOperationOptions: "updates",
  breakRolls: "rolls",
  breakStatuses: "statuses",
  breakSyntheticActors: "unlinked-tokens",
  breakTerrainPath: "drag",
  breakTurnEvents: "turn-events",
  breakUndoHistory: "history",
  breakUndoKey: "player-undo",
  breakWaypointCost: "waypoint-cost",
  breakWhispers: "player-cards",
};

/** Starts the self-check from the settings, as a GM would, and gives its window. */
export async function startSelfCheck(gm: Page) {
  await (await openTab(gm, "settings")).locator("[data-app=configure]").click();
  await gm.locator('[data-key="fleetfoot.selfCheck"]').click();
  const window = gm.locator("#fleetfoot-self-check");
  await window.locator("[data-action=start]").click();
  return window;
}

/** Runs the self-check and reads its report. */
export async function runSelfCheck(gm: Page) {
  const window = await startSelfCheck(gm);
  const report = await window.locator("textarea").inputValue({ timeout: 170_000 });
  const lines = [...report.matchAll(/^(passed|failed|untried) +([\w-]+).*/gm)];
  return {
    report,
    ids: lines.map(([, , id]) => id),
    faults: lines.filter(([, verdict]) => verdict !== "passed").map(([line]) => line),
    untried: lines.filter(([, verdict]) => verdict === "untried").map(([, , id]) => id),
    failed: lines.filter(([, verdict]) => verdict === "failed").map(([, , id]) => id),
  };
}
