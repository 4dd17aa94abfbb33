import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { clearChat } from "./sheets.js";
import type { Table } from "./table.js";
import { closeWindows, declineToAim, openTab } from "./ui.js";

/** Leaves each page with no chat, nothing in hand and no window, on the tracker. */
export async function clearTable({ gm, pages }: Table): Promise<void> {
  await clearChat(gm);
  for (const page of pages) {
    await page.keyboard.press("Escape");
    await Promise.all([openTab(page, "combat"), closeWindows(page)]);
  }
}

async function showTracker(page: Page): Promise<Locator> {
  await page.bringToFront();
  const tracker = page.locator("#sidebar #combat");
  return (await tracker.isVisible()) ? tracker : openTab(page, "combat");
}

/** The rows that are not over, as "4 Mage", or "4 Goblin×5" for a group. The current row starts with "▶". */
export function rowsAhead(page: Page): Promise<string[]> {
  return page.locator("#combat .ff-row:not(.ff-past)").evaluateAll((rows) =>
    rows.map((row) => {
      const heading = row.querySelector(".ff-group-heading");
      const names = [...(heading ?? row).querySelectorAll(".ff-name, .ff-count")].map((name) => name.textContent);
      const mark = row.ariaCurrent ? "▶" : "";
      return `${mark}${row.closest("[data-rank]").dataset.rank} ${names.join(heading ? "" : "+")}`;
    }),
  );
}

/** Waits until each page's tracker is on this row. */
export async function expectRow(pages: Page | Page[], row: string): Promise<void> {
  for (const page of [pages].flat()) await expect.poll(async () => (await rowsAhead(page))[0]).toBe(`▶${row}`);
}

/** A creature's or a group's first line that is not over. It has the choices and the movement left. */
export const lineOf = (page: Page, name: string): Locator =>
  page
    .locator("#combat .ff-line:not(.ff-past)")
    .filter({ has: page.locator(".ff-name").getByText(name, { exact: true }) })
    .first();

/** Presses one of the buttons under the tracker: "Next", "Done", "Wait", "Step back one row"… */
export async function press(page: Page, name: string): Promise<void> {
  const tracker = await showTracker(page);
  await tracker.locator(".ff-controls").getByRole("button", { name, exact: true }).click();
}

/** Presses the button on a creature's line whose name starts with `label`. */
export async function pressOnLine(page: Page, name: string, label: string): Promise<void> {
  await showTracker(page);
  await lineOf(page, name)
    .getByRole("button", { name: new RegExp(`^${label}`) })
    .first()
    .click();
}

/** Chooses an action on a creature's or a group's line. */
export async function choose(page: Page, name: string, item: string): Promise<void> {
  await showTracker(page);
  await lineOf(page, name).locator("[data-action=chooseAction]", { hasText: item }).click();
}

/** Rolls what has landed for a creature in the current row: at the page's targets, or else at nobody. */
export async function rollLanding(page: Page, name: string): Promise<void> {
  await showTracker(page);
  await lineOf(page, name).locator(".ff-events [data-action=useItem]").first().click();
  await declineToAim(page);
}
