import { afterAll, beforeAll, expect, test } from "vitest";
import { caughtUp, openTable, reload, type Table } from "../support/table.js";

const LAG = 150;

let table: Table;
beforeAll(async () => {
  table = await openTable({ lag: LAG });
});
afterAll(() => table.close());

/** Sends a chat message for each text, all at once. */
const say = (page, ...texts) =>
  page.evaluate((texts) => texts.forEach((content) => void ChatMessage.create({ content })), texts);
const heard = (page, topic) =>
  page.evaluate((topic) => game.messages.map(({ content }) => content).filter((text) => text.startsWith(topic)), topic);

test("with lag, an answer takes a round trip, and changes keep their order", async () => {
  const { gm, player } = table;
  const waited = await player.evaluate(async () => {
    const start = performance.now();
    await game.socket.countChanges();
    return performance.now() - start;
  });
  // Each of the two timers may be a millisecond early.
  expect(waited).toBeGreaterThan(LAG - 3);

  const texts = Array.from({ length: 20 }, (_, index) => `order ${index}`);
  await say(player, ...texts);
  await expect.poll(() => heard(gm, "order")).toEqual(texts);
});

test("a page that is cut off gets so many writes through, and hears nothing until it reloads", async () => {
  const { gm, player } = table;
  const writes = await table.watchWrites();
  const cut = await table.cutAfter(player, 2);
  await say(player, "cut 1");
  await expect.poll(() => heard(player, "cut")).toEqual(["cut 1"]);
  expect(await cut.hasHappened()).toBe(false);

  await say(player, "cut 2", "cut 3");
  await cut.happened();
  await say(gm, "cut 4");
  await expect.poll(() => heard(gm, "cut")).toEqual(["cut 1", "cut 2", "cut 4"]);
  expect(await heard(player, "cut")).toEqual(["cut 1"]);
  expect(await writes()).toEqual(
    ["player", "player", "gm"].map((user) => ({ user, action: "create", documentName: "ChatMessage" })),
  );

  await reload(player);
  await caughtUp(player);
  expect(await heard(player, "cut")).toEqual(["cut 1", "cut 2", "cut 4"]);
});

// It passes by failing. An error that was left for `close` would fail the file.
test.fails("an error on a page fails the test in which it happened", async () => {
  await table.player.evaluate(() => void Promise.reject(new Error("Expected by this test")));
});
