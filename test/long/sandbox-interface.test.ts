import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { dragToken, settle } from "../support/canvas.js";
import { setForTest } from "../support/settings.js";
import { openTable, untilReady } from "../support/table.js";
import { answerDialog, axeViolations, chatTexts, closeWindows, dialog, openTab } from "../support/ui.js";

let table, gm;
beforeAll(async () => ({ gm } = table = await openTable({ world: "adventure", players: 0 })));
afterEach(() => closeWindows(gm));
afterAll(() => table.close());

const inPage = (expression) => gm.evaluate(expression);

async function openPack(title) {
  await (await openTab(gm, "compendium")).getByRole("button", { name: title }).click();
  return gm.locator(".application.compendium-directory");
}

describe("the sidebar and the sheets", () => {
  test("a world setting is changed in the settings window", async () => {
    await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Settings" }).click();
    await gm.getByLabel("Falling", { exact: true }).selectOption("warn");
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await expect.poll(() => inPage(`game.settings.get("fleetfoot", "falling")`)).toBe("warn");
  });

  test("an actor is created, and deleted from its context menu", async () => {
    const actors = await openTab(gm, "actors");
    await actors.getByRole("button", { name: "Create Actor" }).click();
    await dialog(gm).getByLabel("Name").fill("<b>Aa</b>");
    await gm.keyboard.press("Enter");
    await gm.locator(".window-title", { hasText: "<b>Aa</b>" }).waitFor();
    await gm.locator(".application.sheet").getByRole("button", { name: "Close Window" }).click();
    await actors.getByText("<b>Aa</b>").click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Delete" }).click();
    await answerDialog(gm, "yes");
    await actors.getByText("<b>Aa</b>").waitFor({ state: "detached" });
  });

  test("a macro dragged from a compendium to the hotbar is imported", async () => {
    const entry = (await openPack("Macros")).locator(".entry").first();
    const name = (await entry.innerText()).trim();
    await entry.dragTo(gm.locator('#hotbar [data-slot="9"]'));
    await expect.poll(() => gm.locator('#hotbar [data-slot="9"]').getAttribute("aria-label")).toBe(name);
  });

  test("an effect's changes and a behavior's fields are saved from their sheets", async () => {
    await gm.evaluate(async () => {
      const [effect] = await game.actors.getName("Bruna").createEmbeddedDocuments("ActiveEffect", [{ name: "Haste" }]);
      await effect.sheet.render({ force: true });
    });
    await gm.getByLabel("Attribute key").fill("system.speedBonus");
    await gm.getByLabel("Value", { exact: true }).fill("10");
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await expect.poll(() => inPage(`game.system.api.speedsOf(game.actors.getName("Bruna")).walk`)).toBe(35);
    await closeWindows(gm);

    const river = `canvas.scene.regions.getName("River").behaviors.contents[0]`;
    await inPage(`${river}.sheet.render({ force: true }).then(() => null)`);
    await gm.locator('[name="system.depth"]').fill("15");
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await expect.poll(() => inPage(`${river}.system.depth`)).toBe(15);
  });

  test("chat takes a roll, and text as text", async () => {
    const input = (await openTab(gm, "chat")).getByRole("textbox");
    for (const text of ["/r 3 + 4", "<i>hello</i>"]) {
      await input.fill(text);
      await input.press("Enter");
      await expect.poll(async () => (await chatTexts(gm)).at(-1)).toBe(text.startsWith("/r") ? "3 + 4 7" : text);
    }
  });
});

test("a message floats over the map while the chat log is out of sight", async () => {
  await openTab(gm, "combat");
  await setForTest(gm, "core.uiConfig", { chatNotifications: "cards" });
  const card = gm.locator("#chat-notifications").getByText("Over here").waitFor();
  await Promise.all([card, inPage(`ChatMessage.create({ content: "Over here" }).then(() => null)`)]);
  await openTab(gm, "chat");
  expect(await gm.getByText("Over here").count()).toBe(1);
});

describe("the line at the top", () => {
  const line = () => gm.locator("#stand-in");

  async function restartWith(name) {
    table.resetAfterTest();
    await line().getByRole("button", { name }).click();
    await Promise.all([gm.waitForEvent("load"), dialog(gm).getByRole("button", { name: "Discard" }).click()]);
    await untilReady(gm);
    await settle(gm);
  }

  test("says what the page is, links to a player's seat, and switches the theme", async () => {
    expect(await line().innerText()).toMatch(/A stand-in for Foundry 1[34]\. You are Gamemaster/);
    expect(await line().getByRole("link", { name: "Join as a player" }).getAttribute("href")).toBe("?user=player");
    expect(await axeViolations(gm, "#stand-in")).toEqual([]);
    await line().getByRole("button", { name: "Theme" }).click();
    await gm.locator("body.theme-light #interface.theme-light").waitFor();
  });

  test("opens the sample fight under Open 4E, and keeps that on the other version", async () => {
    await restartWith("Open 4E");
    const other = (await inPage("game.release.generation")) === 13 ? 14 : 13;
    await restartWith(`v${other}`);
    expect(await inPage("game.release.generation")).toBe(other);
    await gm.waitForFunction(() => game.combat?.combatant?.name === "Pip");
    expect(await dragToken(gm, "Pip", [10, 7])).toContain("2 paces, 4 left");
  });

  test("opens an empty world, into which the Adventure is imported from its compendium", async () => {
    await restartWith("Empty world");
    expect(await inPage("game.scenes.size")).toBe(0);
    await gm.locator(".application").first().waitFor();
    await closeWindows(gm);
    await (await openPack("Sample Adventure")).locator(".entry-name").click();
    await gm.getByRole("button", { name: "Import Adventure" }).click();
    await gm.getByText("The adventure is in your world.").waitFor();
    expect(await inPage("game.scenes.size")).toBe(3);
  });
});
