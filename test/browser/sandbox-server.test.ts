import { execFile } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { openTable, untilReady, type Table } from "../support/table.js";

let table: Table;
beforeAll(async () => {
  table = await openTable({ world: "adventure", players: 0 });
});
afterAll(() => table.close());

async function statusOf(path, headers = {}) {
  const { hostname, port } = new URL(table.address);
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  return response.resume().statusCode;
}

describe("the sandbox's server", () => {
  test("listens on loopback, and answers only its own page", async () => {
    expect(new URL(table.address).hostname).toBe("127.0.0.1");
    expect(await statusOf("/world.json")).toBe(200);
    expect(await statusOf("/world.json", { host: "example.com" })).toBe(403);
    expect(await statusOf("/world.json", { origin: "http://example.com" })).toBe(403);
    const [error] = await once(new WebSocket(table.address, { origin: "http://example.com" }), "error");
    expect(error.message).toContain("403");
  });

  test("serves the system's folder and nothing above it", async () => {
    expect(await statusOf("/systems/fleetfoot/system.json")).toBe(200);
    expect(await statusOf("/systems/fleetfoot/../lib/index.js")).toBe(404);
    expect(await statusOf("/systems/fleetfoot/%2e%2e/lib/index.js")).toBe(404);
    expect(await statusOf("/%")).toBe(400);
  });

  test("serves an upload, and a reset takes it away with every change", async () => {
    const { gm } = table;
    const path = await gm.evaluate(async () => {
      await game.actors.getName("Pip").update({ name: "Changed" });
      const picker = foundry.applications.apps.FilePicker.implementation;
      const file = new File(["Notes"], "my notes.txt", { type: "text/plain" });
      return (await picker.upload("data", "worlds/sandbox", file, {}, { notify: false })).path;
    });
    expect(await (await fetch(table.address + path)).text()).toBe("Notes");

    const reloaded = gm.waitForEvent("load");
    await gm.getByRole("button", { name: "Open 4E" }).click();
    await gm.getByRole("button", { name: "Discard" }).click();
    await reloaded;
    await untilReady(gm);
    const state = await gm.evaluate(() => [
      !!game.actors.getName("Pip"),
      game.settings.get("fleetfoot", "movementRules"),
    ]);
    expect(state).toEqual([true, "open4e"]);
    expect(await statusOf(`/${path}`)).toBe(404);
  });
});

test.each([
  [["--foundry", "12"], "--foundry takes 13 or 14"],
  [["--port", "http"], "--port takes a number"],
  [["--lag", "slow"], "--lag takes a number from 0 to 10000"],
  [["--switch", "nonsense"], 'no switch "nonsense"'],
  [["--world", "package.json"], "not a world that the sandbox saved"],
  [["instal"], 'no command "instal"'],
])("`fleetfoot %s` says what is wrong", async (args, message) => {
  const failure = await promisify(execFile)(process.execPath, ["dist/cli/fleetfoot.js", ...args]).catch(
    (error) => error,
  );
  expect([failure.code, failure.stderr]).toEqual([1, expect.stringContaining(message)]);
});
