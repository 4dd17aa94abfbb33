import type { Page } from "playwright-core";
import { expect } from "vitest";
import { clickCell, makeScene, placeOf, type ScenePlan, type TokenPlan } from "./canvas.js";
import { caughtUp } from "./table.js";
import { clearNotifications, closeWindows, notifications } from "./ui.js";

export const terrain = (box: number[], system: object) => ({ box, behaviors: [{ type: "terrain", system }] });

export const hero = (at: TokenPlan["at"], system = {}, name = "Hero"): TokenPlan => ({
  name,
  at,
  player: true,
  system,
});

/** Changes a world setting and waits until the player has it too. */
export async function shareSetting(gm: Page, player: Page, key: string, value: unknown) {
  await gm.evaluate(([key, value]) => game.settings.set("fleetfoot", key, value).then(() => {}), [key, value]);
  await expect.poll(() => player.evaluate((key) => game.settings.get("fleetfoot", key), key)).toBe(value);
}

/** A scene in a combat whose first row is open. */
export async function fight(gm: Page, player: Page, plan: ScenePlan) {
  await makeScene(gm, { combat: true, ...plan }, [player]);
  await caughtUp(player);
  await Promise.all([gm, player].flatMap((page) => [closeWindows(page), clearNotifications(page)]));
}

/** Calls a function of the system's API with the named token first. */
export const call = (page: Page, method: string, name: string, ...args: unknown[]) =>
  page.evaluate(
    ([method, name, args]) => game.system.api[method](canvas.scene.tokens.getName(name), ...args),
    [method, name, args],
  );

export const spent = (page: Page, name = "Hero") =>
  page.evaluate((name) => game.system.api.turnOf(canvas.scene.tokens.getName(name)).spent, name);

export const statusesOf = (page: Page, name = "Hero") =>
  page.evaluate((name) => [...canvas.scene.tokens.getName(name).actor.statuses].sort(), name);

export const toggleStatus = (page: Page, name: string, status: string) =>
  page.evaluate(
    ([name, status]) =>
      canvas.scene.tokens
        .getName(name)
        .actor.toggleStatusEffect(status)
        .then(() => {}),
    [name, status],
  );

/** Moves a token as a macro would, to the pixel corner of each cell. */
export const moveByMacro = (page: Page, name: string, ...cells: number[][]) =>
  page.evaluate(
    ([name, cells]) =>
      canvas.scene.tokens.getName(name).move(
        cells.map(([column, row, elevation]) => ({
          x: column * 100,
          y: row * 100,
          ...(elevation !== undefined && { elevation }),
        })),
      ),
    [name, cells],
  );

/** Waits until the token is there and has paid that much. */
export const expectAt = (page: Page, name: string, place: number[], feet: number) =>
  expect.poll(async () => [await placeOf(page, name), await spent(page, name)]).toEqual([place, feet]);

export async function expectNotice(page: Page, text: string) {
  await expect.poll(async () => (await notifications(page)).join("\n")).toContain(text);
  await clearNotifications(page);
}

/** Opens or shuts the door whose middle is at this point, in cells, and waits until the page shows it. */
export async function clickDoor(page: Page, [x, y]: number[]) {
  const states = () => page.evaluate(() => canvas.scene.walls.map(({ ds }) => ds).join());
  const before = await states();
  await clickCell(page, [x - 0.5, y - 0.5]);
  await expect.poll(states).not.toBe(before);
}
