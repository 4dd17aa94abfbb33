import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Locator, Page } from "playwright-core";
import { paint } from "./canvas.js";

export const THEMES = ["dark", "light"] as const;

/** All since the last `clearNotifications` or reload, newest first. Faded ones count too, but not finished progress bars. */
export const notifications = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    shownNotifications
      .filter((shown) => shown.isConnected || !shown.matches(".progress"))
      .map(({ textContent }) => textContent),
  );

export const clearNotifications = (page: Page) => page.evaluate("ui.notifications.clear(); shownNotifications = []");

export const dialog = (page: Page) => page.locator("dialog.dialog[open]");

/** Waits for a dialog, presses the button with this `action` ("yes", "no", "ok"…), and gives what the dialog said. */
export async function answerDialog(page: Page, action: string) {
  const open = dialog(page)
    .filter({ has: page.locator(`.form-footer [data-action="${action}"]`) })
    .last();
  const [text, id] = [await open.innerText(), await open.getAttribute("id")];
  await open.locator(`.form-footer [data-action="${action}"]`).click();
  await page.locator(`#${id}`).waitFor({ state: "detached" });
  return text;
}

/** Shows a tab of the sidebar ("chat", "combat", "actors", "compendium", "settings"…) and gives its element. */
export async function openTab(page: Page, name: string): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab="${name}"]`).click();
  return page.locator(`#sidebar #${name}`);
}

/** The text of each message in the chat log, oldest first, whether or not the log is in view. */
export async function chatTexts(page: Page) {
  return page.locator("#chat .chat-message .message-content").evaluateAll((messages) =>
    messages.map((message) => {
      const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
      const words = [];
      while (walker.nextNode()) words.push(walker.currentNode.textContent);
      return words.join(" ").replace(/\s+/g, " ").trim();
    }),
  );
}

export const closeWindows = (page: Page) =>
  page.evaluate(
    "Promise.all([...foundry.applications.instances.values()].filter((app) => app.hasFrame).map((app) => app.close())).then(() => {})",
  );

export const setTheme = (page: Page, theme: (typeof THEMES)[number]) =>
  page.evaluate(`game.settings.set("core", "uiConfig", {
    ...game.settings.get("core", "uiConfig"),
    colorScheme: { applications: "${theme}", interface: "${theme}" },
  }).then(() => {})`);

/** What axe finds within `selector`, in both themes, as lines to read. Expect `[]`. */
export async function axeViolations(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  if (!(await page.evaluate("'axe' in window"))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  const lines: string[] = [];
  for (const theme of THEMES.toReversed()) {
    await setTheme(page, theme);
    const found = await page.evaluate<string[]>(`
      Promise.allSettled(document.getAnimations().filter((each) => each instanceof CSSTransition).map((each) => each.finished))
        .then(() => axe.run(${JSON.stringify(selector)}))
        .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html)))`);
    lines.push(...found.map((line) => `${theme}, ${line}`));
  }
  return lines;
}

/** Paints the page. With `SCREENSHOTS=1` it saves that, or one element, as test-results/<name>-dark.png and -light.png. */
export async function screenshots(page: Page, name: string, selector?: string) {
  await paint(page);
  if (!process.env.SCREENSHOTS) return;
  await mkdir("test-results", { recursive: true });
  for (const theme of THEMES.toReversed()) {
    await setTheme(page, theme);
    await (selector ? page.locator(selector) : page).screenshot({ path: `test-results/${name}-${theme}.png` });
  }
}

/** Rolls with no target, if the page asks for one. */
export async function declineToAim(page: Page) {
  await page.evaluate(() => game.system.api.allSaved().then(() => new Promise((resolve) => setTimeout(resolve, 50))));
  const button = page.locator(".ff-aim .instead");
  if (await button.count()) await button.click();
}
