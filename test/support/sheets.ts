import type { Locator, Page } from "playwright-core";
import { closeWindows, openTab } from "./ui.js";

/** Runs `task` in the page on the actor of the token with this name. */
export function withActor(page: Page, name: string, task: (actor, argument) => unknown, argument?: unknown) {
  return page.evaluate(`(async () => {
    const result = await (${task})(canvas.scene.tokens.getName(${JSON.stringify(name)}).actor, ${JSON.stringify(argument)});
    return result instanceof foundry.abstract.Document ? null : result;
  })()`);
}

/** Opens the sheet of a token's actor, and no other window. */
export async function openSheet(page: Page, name: string): Promise<Locator> {
  await closeWindows(page);
  await withActor(page, name, (actor) => actor.sheet.render({ force: true }).then(() => null));
  return page.locator(".ff-actor-sheet");
}

/** Types into a field as a user does, and leaves it. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Tab");
}

export const hitPointsOf = (page: Page, name: string) => withActor(page, name, (actor) => actor.system.hitPoints.value);

export const statusesOf = (page: Page, name: string) => withActor(page, name, (actor) => [...actor.statuses].sort());

export const setStatus = (page: Page, name: string, id: string, active = true) =>
  withActor(page, name, (actor, { id, active }) => actor.toggleStatusEffect(id, { active }), { id, active });

/** Gives the actor an effect, in the format of the version that is running. Resolves to whether it was accepted. */
export function addEffect(page: Page, name: string, key: string, type: string, value: string) {
  return withActor(
    page,
    name,
    async (actor, { key, type, value }) => {
      const data =
        game.release.generation < 14
          ? { changes: [{ key, value, mode: CONST.ACTIVE_EFFECT_MODES[type.toUpperCase()] }] }
          : { system: { changes: [{ key, value, type }] } };
      return (await actor.createEmbeddedDocuments("ActiveEffect", [{ name: `Changes ${key}`, ...data }])).length > 0;
    },
    { key, type, value },
  );
}

export const clearChat = (page: Page) =>
  page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));

/** Clicks the button with this text on the newest card that has one, and waits until its work is done. */
export async function pressOnCard(page: Page, name: string) {
  const chat = await openTab(page, "chat");
  // The card may be drawn anew at any moment, so the page itself notes which button got the click.
  await page.evaluate(() => {
    const note = ({ target }) => (globalThis.pressed = target.closest("button"));
    document.addEventListener("click", note, { capture: true, once: true });
  });
  await chat.locator(".ff-card").getByRole("button", { name }).last().click();
  await page.waitForFunction(() => globalThis.pressed.ariaDisabled !== "true", null, { polling: 50 });
}

/** Clicks as a person does, holding the button until `meanwhile` is done. */
export async function slowClick(target: Locator, meanwhile: () => Promise<unknown>) {
  await target.hover();
  await target.page().mouse.down();
  await meanwhile();
  // Two frames, in which a redraw that was asked for would be made.
  await target.page().evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await target.page().mouse.up();
}

/** Moves an application into a browser window of its own, as Foundry 14 can, and gives that window. */
export async function detach(application: Locator): Promise<Page> {
  const page = application.page();
  const id = await application.getAttribute("id");
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((id) => foundry.applications.instances.get(id).detachWindow(), id),
  ]);
  return popup;
}
