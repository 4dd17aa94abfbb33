import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";

const swap = (page: Page, name: string, value: unknown) =>
  page.evaluate(
    async ([[namespace, key], value]) => {
      const before = game.settings.get(namespace, key);
      await game.settings.set(namespace, key, value);
      return before;
    },
    [name.split("."), value],
  );

/** Changes a setting, named `namespace.key`, until this test ends. */
export async function setForTest(page: Page, name: string, value: unknown) {
  const before = await swap(page, name, value);
  onTestFinished(async () => void (await swap(page, name, before)));
}
