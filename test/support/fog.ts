import type { Page } from "playwright-core";

/** How often Foundry's fog and sight are asked about a point while a page's token steps to a cell, until the fog rests. */
export function questionsInStep(page: Page, name: string, [column, row]: readonly number[]): Promise<number> {
  return page.evaluate(`(async () => {
    const { fog, visibility, scene } = canvas;
    const [explored, visible] = [fog.isPointExplored, visibility.testVisibility];
    let count = 0;
    fog.isPointExplored = (point) => (count++, explored.call(fog, point));
    // Foundry itself asks about tokens and doors, and names the object when it does.
    visibility.testVisibility = (point, options) => ((count += !options?.object), visible.call(visibility, point, options));
    const recorded = new Promise((resolve) => fog.addEventListener("explored", resolve, { once: true }));
    await scene.tokens.getName("${name}").update({ x: ${column} * scene.grid.size, y: ${row} * scene.grid.size }, { animate: false });
    await recorded;
    delete fog.isPointExplored;
    delete visibility.testVisibility;
    return count;
  })()`);
}
