import type { Page } from "playwright-core";
import type { ScenePlan } from "./canvas.js";

/** A fight of so many orcs, each its own actor, on several ranks and with a free cell on every side. */
export function crowdOf(count: number): ScenePlan {
  const across = Math.ceil(Math.sqrt(count));
  const tokens = Array.from({ length: count }, (_, index) => ({
    name: `Orc ${index}`,
    at: [2 * (index % across), 2 * Math.floor(index / across)] as const,
    system: { abilities: { dexterity: 4 + (index % 20) } },
    actor: { items: [{ name: "Sword", type: "weapon" }] },
  }));
  return { columns: 2 * across, rows: 2 * across, grid: { size: 50 }, tokens, combat: true };
}

/** Opens the tracker. What it gives tells how often that has been drawn since. */
export async function countRenders(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counter = { renders: 0 };
    ui.sidebar.changeTab("combat", "primary");
    Hooks.on("renderCombatTracker", () => void counter.renders++);
    return counter;
  });
  return () => counter.evaluate(({ renders }) => renders);
}

/** Statements for the page, which move every token of such a crowd so many cells to the right in one update. */
export const moveAll = (cells: number): string => `await canvas.scene.updateEmbeddedDocuments("Token",
  canvas.scene.tokens.map(({ id, _source }) => ({ _id: id, x: _source.x + ${50 * cells} })), { animate: false })`;
