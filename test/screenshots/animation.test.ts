// Films the README's animation on a player's screen, and keeps two of its frames as pictures.
import { statSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Cell, clickCell, holdDrag, hoverCell, placeOf, selectTokens, settle } from "../support/canvas.js";
import { hitPointsOf } from "../support/sheets.js";
import { caughtUp, fixDice, openTable } from "../support/table.js";
import { choose, lineOf, press, rowsAhead } from "../support/tracker.js";
import { openTab } from "../support/ui.js";
import { lookAt, save, shoot, VIEWPORT } from "./pictures.js";

const FILE = "docs/images/fleetfoot.gif";
const WIDTH = 960;
const MOST_BYTES = 1_500_000;

let table, gm, player;
const frames: { picture: Buffer; delay: number }[] = [];

beforeAll(async () => {
  table = await openTable({ world: "adventure", viewport: VIEWPORT });
  ({ gm, player } = table);
});
afterAll(() => table.close());

async function film(delay: number) {
  const frame = sharp(await shoot(player)).resize(WIDTH);
  frames.push({ picture: await frame.toBuffer(), delay });
}

const caption = (text: string) =>
  player.evaluate((text) => {
    const line = document.querySelector("#caption") ?? document.body.appendChild(document.createElement("div"));
    line.style = `position: fixed; z-index: 1000; left: 100px; top: 52px; padding: 6px 16px; border-radius: 8px;
      background: #14121c; color: white; font-size: 24px; pointer-events: none`;
    Object.assign(line, { id: "caption", textContent: text, hidden: !text });
  }, text);

/** A picture for the manual has no caption in it. */
async function still(name: string) {
  const text = await player.locator("#caption").innerText();
  await caption("");
  await save(player, name);
  await caption(text);
}

async function goToRow(row: string) {
  for (let [current] = await rowsAhead(gm); current !== `▶${row}`; [current] = await rowsAhead(gm)) {
    expect(await gm.evaluate(() => game.combat.round)).toBe(1);
    await press(gm, "Next");
    await expect.poll(async () => (await rowsAhead(gm))[0]).not.toBe(current);
  }
  await caughtUp(player);
}

async function filmDrag(name: string, [first, ...rest]: Cell[], atEach?: (label: string) => Promise<void>) {
  const drag = await holdDrag(player, name, first);
  for (const cell of [first, ...rest]) {
    await drag.to(cell);
    await film(cell === rest.at(-1) ? 1600 : 450);
    await atEach?.(await drag.label());
  }
  const label = await drag.label();
  await drag.drop();
  await film(800);
  return label;
}

/** Bruna has the archer at the cliff's edge, Marrin is west of the bridge, and a sorcerer has joined the goblins. */
async function stage() {
  await gm.evaluate(async () => {
    const { scene, grid } = canvas;
    const at = (column, row, elevation) => ({ x: column * grid.size, y: row * grid.size, elevation });
    const place = (name, to) => game.system.api.perform(scene.tokens.getName(name), { type: "place", to });
    await place("Goblin Archer", [17, 4, 10]);
    await place("Bruna", [17, 3, 10]);
    await place("Marrin", [3, 9, 0]);
    const sorcerer = await game.actors.getName("Ash Sorcerer").getTokenDocument(at(12, 6, 0));
    await TokenDocument.implementation.createCombatants(
      await scene.createEmbeddedDocuments("Token", [sorcerer.toObject()]),
    );
  });
  for (const page of table.pages) await openTab(page, "combat");
  await caughtUp(player);
  await choose(player, "Bruna", "Shove");
  await lookAt(player, [10.2, 9], 48);
}

async function drag() {
  await caption("Drag, and the ruler prices the way");
  await selectTokens(player, "Pip");
  await film(900);
  const label = await filmDrag("Pip", [
    [11, 9],
    [11, 10],
    [11, 11],
    [11, 12],
  ]);
  expect(label).toContain("difficult ground");
}

async function beginSpell() {
  await goToRow("5 Ash Sorcerer");
  await gm.evaluate(() =>
    game.system.api.useItem(canvas.scene.tokens.getName("Ash Sorcerer"), "Fireburst", { at: [4, 10] }),
  );
  await settle(gm);
}

async function push() {
  await caption("Push an enemy off the ledge");
  await goToRow("5 Bruna");
  await player.evaluate(() => canvas.tokens.releaseAll());
  await fixDice(player, [20, 3], [6, 4]);
  await lineOf(player, "Bruna").locator(".ff-events [data-action=useItem]").first().click();
  await player.locator(".ff-aim").waitFor();
  await hoverCell(player, [17, 4]);
  await film(1100);
  await clickCell(player, [17, 4]);
  await player.locator(".ff-aim", { hasText: "All the way" }).waitFor();
  await hoverCell(player, [17, 5]);
  expect(await player.locator(".ff-aim .forecast").innerText()).toBe("Falls 10 ft.");
  await film(1700);
  await still("push");
  await clickCell(player, [17, 5]);
  await expect.poll(() => placeOf(gm, "Goblin Archer")).toEqual([17, 5, 0]);
  await settle(gm);
  await caughtUp(player);
  await film(1400);
}

async function dodge() {
  await caption("See a spell coming, and get out of its way");
  await goToRow("6 Marrin");
  const whole = await hitPointsOf(gm, "Marrin");
  await film(1200);
  await selectTokens(player, "Marrin");
  let isWarned = false;
  const label = await filmDrag(
    "Marrin",
    [
      [4, 9],
      [5, 9],
      [7, 9],
      [9, 9],
    ],
    async (label) => {
      if (isWarned || !label.includes("Ends in Fireburst, which lands at rank 9")) return;
      isWarned = true;
      await still("area");
    },
  );
  expect([isWarned, label.includes("Fireburst")]).toEqual([true, false]);
  await player.evaluate(() => canvas.tokens.releaseAll());
  await goToRow("9 Ash Sorcerer");
  await caption("It lands on nobody");
  await film(1200);
  await lineOf(gm, "Ash Sorcerer").locator(".ff-events [data-action=useItem]").first().click();
  await settle(gm);
  await caughtUp(player);
  await film(1400);
  expect(await hitPointsOf(gm, "Marrin")).toBe(whole);
}

test("a drag, a push off a ledge and a spell being dodged", { timeout: 900_000 }, async () => {
  for (const scene of [stage, drag, beginSpell, push, dodge]) await scene();
  const [pictures, delay] = [frames.map(({ picture }) => picture), frames.map(({ delay }) => delay)];
  await sharp(pictures, { join: { animated: true } })
    .gif({ delay, loop: 0, dither: 0, interFrameMaxError: 6, interPaletteMaxError: 20 })
    .toFile(FILE);
  expect(statSync(FILE).size).toBeLessThan(MOST_BYTES);
});
