import { expect, onTestFinished, test } from "vitest";
import { dragToken, makeScene, placeOf } from "../support/canvas.js";
import { openTable } from "../support/table.js";
import { answerDialog, axeViolations, dialog, openTab } from "../support/ui.js";

const NAME = "<b>Wolf</b>";

test("the GM hands an actor to a player, who can then move it, and takes it back", async () => {
  const { gm, player, close } = await openTable();
  onTestFinished(close);
  await makeScene(gm, { tokens: [{ name: NAME, at: [2, 2] }] }, [player]);
  const entry = async (page) => (await openTab(page, "actors")).getByText(NAME);
  const level = (label) => dialog(gm).getByLabel(label, { exact: true });
  async function configure() {
    await (await entry(gm)).click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Configure Ownership" }).click();
  }
  const rights = () =>
    player.evaluate(() => [game.actors.contents[0].getUserLevel(game.user), canvas.tokens.placeables[0].isOwner]);
  expect(await (await entry(player)).count()).toBe(0);

  await configure();
  await level("Player").selectOption("Owner");
  expect(await axeViolations(gm, "dialog.dialog .window-content")).toEqual([]);
  expect(await gm.locator(".application.sheet").count()).toBe(0);
  expect(await answerDialog(gm, "ok")).toContain(`Ownership of ${NAME}`);
  await (await entry(player)).click({ button: "right" });
  expect(await player.getByRole("menuitem").count()).toBe(0);
  await dragToken(player, NAME, [4, 2]);
  await expect.poll(() => placeOf(gm, NAME)).toEqual([4, 2, 0]);

  await configure();
  expect(await level("Player").inputValue()).toBe("3");
  await level("Player").selectOption("None");
  await gm.keyboard.press("Escape");
  await configure();
  expect(await level("Player").inputValue()).toBe("3");
  await level("All Players").selectOption("Observer");
  await level("Player").selectOption("Same as All Players");
  await answerDialog(gm, "ok");
  await expect.poll(rights).toEqual([2, false]);
});
