import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { WebSocket } from "ws";
import { makeScratchFolder } from "../support/checkout.js";
import { launchBrowser, untilReady } from "../support/table.js";
import { dialog, openTab } from "../support/ui.js";

let browser, cwd, folder, running;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
beforeEach(async () => {
  cwd = await realpath(await makeScratchFolder());
  folder = join(cwd, "fleetfoot-sandbox");
  running = [];
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  for (const stop of running) await stop("SIGKILL");
  await rm(cwd, { recursive: true });
});

/** Starts the server in this test's folder. If it refuses to start, `address` is undefined. */
async function start(...args) {
  const options = ["--system", resolve("dist/fleetfoot"), "--port", "0", ...args];
  const server = fork(resolve("dist/sandbox/server.js"), options, { cwd, execArgv: [], silent: true });
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(server, "close");
  const stop = (signal) => (server.kill(signal), ended);
  running.push(stop);
  const [{ address }] = await Promise.race([once(server, "message"), ended]);
  return { address, stop, said: () => output, world: async () => (await fetch(`${address}world.json`)).json() };
}

/** Speaks to the server as a GM's page does, for the tests that need no page. */
async function connect({ address }) {
  const socket = new WebSocket(address).on("error", () => {});
  const [first] = await once(socket, "message");
  async function ask(type, data) {
    const answered = new Promise((resolve) =>
      socket.on("message", function listen(text) {
        const notice = JSON.parse(text);
        if (notice.type === "reply") resolve((socket.off("message", listen), notice.data));
      }),
    );
    socket.send(JSON.stringify({ type, id: "request", data }));
    return answered;
  }
  const write = (name) =>
    ask("modify", { action: "create", documentName: "Macro", ancestors: [], entries: [{ _id: name }], options: {} });
  const upload = (path) => ask("upload", { path, dataUrl: "data:;base64,TWFw" });
  return { session: JSON.parse(first).data, ask, write, upload };
}

async function visit({ address }) {
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 1366, height: 768 } });
  await page.goto(address);
  await untilReady(page);
  return page;
}

const WELCOMED = ["--setting", "fleetfoot.welcomed=true"];
const macrosIn = ({ macros }) => macros.map(({ _id }) => _id);
const onDisk = async () => JSON.parse(await readFile(join(folder, "world.json"), "utf8"));

test("a GM finds their work again after Ctrl+C, and loses it only by agreeing to a reset", async () => {
  const first = await start(...WELCOMED);
  await expect.poll(first.said).toContain(`saved in ${folder}`);
  let gm = await visit(first);
  expect(await (await openTab(gm, "settings")).innerText()).toContain(folder);
  const path = await gm.evaluate(async () => {
    const picker = foundry.applications.apps.FilePicker.implementation;
    await picker.createDirectory("data", "worlds/sandbox/maps");
    const file = new File(["<svg/>"], "Hütte 1.svg");
    const { path } = await picker.upload("data", "worlds/sandbox/maps", file, {}, { notify: false });
    await game.actors.getName("Pip").update({ name: "Pippin" });
    return path;
  });
  await first.stop("SIGINT");
  await gm.close();

  const second = await start(...WELCOMED);
  gm = await visit(second);
  const state = async () => [
    await gm.evaluate(() => Boolean(game.actors.getName("Pippin"))),
    (await fetch(second.address + path)).status,
  ];
  const map = await fetch(second.address + path);
  expect([map.headers.get("content-type"), await map.text()]).toEqual(["image/svg+xml", "<svg/>"]);
  await gm.getByRole("button", { name: "Reset", exact: true }).click();
  await dialog(gm).getByRole("button", { name: "Cancel" }).click();
  expect(await state()).toEqual([true, 200]);

  await gm.getByRole("button", { name: "Reset", exact: true }).click();
  await Promise.all([gm.waitForEvent("load"), dialog(gm).getByRole("button", { name: "Discard" }).click()]);
  await untilReady(gm);
  expect(await state()).toEqual([false, 404]);
  expect((await onDisk()).actors.map(({ name }) => name)).toContain("Pip");
  expect(await readdir(folder)).not.toContain("uploads");
});

test("the page warns while saving fails, and the save before stays whole", async () => {
  const server = await start(...WELCOMED);
  const [gm, { write }] = await Promise.all([visit(server), connect(server)]);
  await write("older");
  await expect.poll(async () => macrosIn(await onDisk())).toContain("older");
  // A folder in the way of the half-written file stands for a full disk.
  await expect.poll(() => mkdir(join(folder, "world.json.part"))).toBeUndefined();
  await write("newer");
  const warning = gm.locator("#notifications").getByText("Your latest changes are not saved");
  await warning.waitFor();
  expect(macrosIn(await onDisk()).at(-1)).toBe("older");
  await gm.reload();
  await warning.waitFor();

  await gm.getByRole("button", { name: "Empty world" }).click();
  await dialog(gm).getByRole("button", { name: "Discard" }).click();
  await gm.getByText("The world was kept").waitFor();

  await rm(join(folder, "world.json.part"), { recursive: true });
  await write("newest");
  await warning.waitFor({ state: "detached" });
  expect(macrosIn(await onDisk()).slice(-3)).toEqual(["older", "newer", "newest"]);
});

test("a kill in mid-save loses nothing older, and leaves the folder free", async () => {
  const first = await start();
  const { write, upload } = await connect(first);
  await write("older");
  await expect.poll(async () => macrosIn(await onDisk())).toContain("older");
  await upload("worlds/sandbox/map.png");
  await first.stop("SIGKILL");
  await writeFile(join(folder, "world.json.part"), '{"actors":[{"na');
  await writeFile(join(folder, "uploads/worlds/sandbox/map.png.part"), "M");

  const second = await start();
  const { ask, session } = await connect(second);
  expect(macrosIn(session.world)).toContain("older");
  expect((await ask("browse", { path: "worlds/sandbox" })).result.files).toEqual(["worlds/sandbox/map.png"]);
  expect(await (await fetch(`${second.address}worlds/sandbox/map.png`)).text()).toBe("Map");
});

test("a second sandbox cannot share the folder, but runs with --data or, saving nothing, with --world", async () => {
  const first = await start();
  await (await connect(first)).write("kept");
  expect((await start()).said()).toContain("another sandbox is using it");

  for (const args of [
    ["--world", "adventure"],
    ["--data", "other"],
  ]) {
    const other = await start(...args);
    const { session, write, upload } = await connect(other);
    expect(macrosIn(session.world)).not.toContain("kept");
    await upload("worlds/sandbox/map.png");
    await write(args[1]);
    await other.stop("SIGTERM");
  }
  await first.stop("SIGTERM");
  expect([(await readdir(cwd)).sort(), (await readdir(folder)).sort()]).toEqual([
    ["fleetfoot-sandbox", "other"],
    ["lock", "world.json"],
  ]);
  expect(macrosIn(await onDisk()).at(-1)).toBe("kept");
  expect(macrosIn(await (await start("--data", "other")).world()).at(-1)).toBe("other");
});

test("a world keeps its version, and does not go back to an earlier one", async () => {
  const first = await start();
  await (await connect(first)).ask("reset", { generation: 14, empty: true });
  await first.stop("SIGKILL");
  expect((await start("--foundry", "13")).said()).toContain("last played as Foundry 14");
  const { session } = await connect(await start());
  expect([session.generation, session.world.actors]).toEqual([14, []]);
});

test("a damaged world, and a folder of other files, are named and left alone", async () => {
  await mkdir(join(folder, "lock"), { recursive: true });
  await writeFile(join(folder, "world.json"), "{ oops");
  expect((await start()).said()).toContain(`Could not read ${join(folder, "world.json")}`);
  expect(await readFile(join(folder, "world.json"), "utf8")).toBe("{ oops");

  expect((await start("--data", ".")).said()).toContain("it holds other files");
  expect(await readdir(cwd)).toEqual(["fleetfoot-sandbox"]);
  expect((await start("--data", "new", "--world", "empty")).said()).toContain("not both");
});

test("an upload stays inside the folder, whatever its path", async () => {
  const { upload } = await connect(await start());
  await upload("../../up.png");
  await upload("..\\..\\back.png");
  expect((await readdir(join(folder, "uploads"))).sort()).toEqual(["back.png", "up.png"]);
});
