import type { Locator, Page } from "playwright-core";
import sharp from "sharp";
import { paint } from "../support/canvas.js";

export const VIEWPORT = { width: 1280, height: 800 };

/** All of the page but the sandbox's own line at the top. */
const GAME = { x: 0, y: 40, width: VIEWPORT.width, height: VIEWPORT.height - 40 };

export async function shoot(page: Page, subject?: Locator): Promise<Buffer> {
  await paint(page);
  return subject ? subject.screenshot() : page.screenshot({ clip: GAME });
}

/** Saves a picture of the manual. A palette makes it a third of the size. */
export async function save(page: Page, name: string, subject?: Locator): Promise<void> {
  await sharp(await shoot(page, subject))
    .png({ palette: true, effort: 4 })
    .toFile(`docs/images/${name}.png`);
}

/** Puts a cell in the middle of the map's part of the window, with cells of this many pixels. */
export async function lookAt(page: Page, [column, row]: number[], pixels: number): Promise<void> {
  const sidebar = await page.locator("#sidebar").boundingBox();
  await page.evaluate(
    ([column, row, pixels]) => {
      const { size } = canvas.grid;
      canvas.pan({ x: column * size, y: row * size, scale: pixels / size });
    },
    [column + sidebar.width / 2 / pixels, row, pixels],
  );
}

/** Reach is searched over several frames, and its legend comes with it. */
export const untilShaded = (page: Page, entry: string) =>
  page.locator("#fleetfoot-legend", { hasText: entry }).waitFor();

export async function restMouse(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  await page.locator("#tooltip.active").waitFor({ state: "hidden" });
}
