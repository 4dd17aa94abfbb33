import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import type { Traffic } from "../../sandbox/common/protocol.js";
import { findBrowser } from "./install-browser.js";

const BROWSER_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const PLAYERS = ["player", "player2", "player3"];
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** `FOUNDRY_VERSION`, `SANDBOX_SWITCHES` and `SANDBOX_LAG` set these for a whole run. */
const defaults = {
  version: Number(process.env.FOUNDRY_VERSION ?? 13),
  switches: process.env.SANDBOX_SWITCHES?.split(",").filter(Boolean) ?? [],
  lag: Number(process.env.SANDBOX_LAG ?? 0),
};

export interface TableOptions {
  version?: number;
  switches?: string[];
  /** Each page's round trip to the server, in milliseconds. */
  lag?: number;
  /** "empty", "adventure" (the sample fight), or the path of a saved world. */
  world?: string;
  /** World settings by `namespace.key`. */
  settings?: Record<string, unknown>;
  /** How many join at once. Each page costs time, so ask only for those that the test needs. */
  gms?: 0 | 1 | 2;
  players?: 0 | 1 | 2 | 3;
  colorScheme?: "light" | "dark";
  viewport?: { width: number; height: number };
}

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });

let sharedBrowser: ReturnType<typeof launchBrowser> | undefined;

export async function startServer({
  version = defaults.version,
  switches = [],
  lag = defaults.lag,
  world = "empty",
  settings = {},
}: TableOptions) {
  const args = [
    ...["--system", "dist/fleetfoot", "--port", "0", "--foundry", String(version), "--world", world],
    ...["--lag", String(lag)],
    ...[...defaults.switches, ...switches].flatMap((name) => ["--switch", name]),
    ...Object.entries({ "fleetfoot.welcomed": true, ...settings }).flatMap(([key, value]) => [
      "--setting",
      `${key}=${JSON.stringify(value)}`,
    ]),
  ];
  const server = fork("dist/sandbox/server.js", args, { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [started] = await Promise.race([once(server, "message"), once(server, "exit")]);
  if (!started?.address) throw new Error("The sandbox's server did not start. Has the project been built?");
  return { address: started.address as string, stop: () => server.kill() };
}

/** Runs in a page. A notification fades after five seconds, which a test on a busy machine could miss. */
function recordNotifications() {
  globalThis.shownNotifications = [];
  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) shownNotifications.unshift(...addedNodes);
  });
  addEventListener("DOMContentLoaded", () => {
    for (const list of document.querySelectorAll("#notifications")) observer.observe(list, { childList: true });
  });
}

export const untilReady = (page: Page) => page.waitForFunction(() => globalThis.game?.ready, null, { polling: 50 });

/** Runs in a page. Nothing that one test fixed or was shown is left for the next. */
function forgetTest() {
  CONFIG.Dice.randomUniform = Math.random;
  ui.notifications.clear();
  shownNotifications = [];
}

/** `each-test.ts` calls these around every test. */
export const openTables = new Set<{ beforeTest(): Promise<void>; afterTest(): Promise<void> }>();

/** Starts a sandbox, with a page for each user. An error on a page fails the test that is running. */
export async function openTable(options: TableOptions = {}) {
  const { gms = 1, players = 1, colorScheme = "dark", viewport = { width: 1366, height: 768 } } = options;
  const [{ address, stop }, browser] = await Promise.all([startServer(options), (sharedBrowser ??= launchBrowser())]);
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];
  const addresses = new Map<Page, string>();
  /** Pages that have left, or are cut off or about to be. A load ends that. */
  const absent = new Set<Page>();
  let needsReset = false;

  async function join(user: string) {
    // A window for each user: a tab behind another gets about one frame a second.
    const context = await browser.newContext({ viewport, colorScheme, reducedMotion: "reduce" });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    // Otherwise each new chat card also floats over the map, where it gets in the way of the mouse.
    await page.addInitScript(
      `if (location.host) localStorage["${user}.core.uiConfig"] ??= '{"chatNotifications":"pip"}'`,
    );
    await page.addInitScript(recordNotifications);
    page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    const crashed = page.waitForEvent("pageerror", { timeout: 0 }).catch(() => undefined);
    addresses.set(page, `${address}?user=${user}`);
    page.on("load", () => absent.delete(page));
    page.on("close", () => addresses.delete(page));
    await page.goto(addresses.get(page));
    const crash = await Promise.race([untilReady(page).then(() => undefined), crashed]);
    if (crash) throw new Error(`The page of ${user} failed to start:\n${errors.join("\n")}`);
    return page;
  }

  async function leave(page: Page) {
    await page.goto("about:blank");
    absent.add(page);
  }

  async function rejoin(page: Page) {
    await page.goto(addresses.get(page));
    await untilReady(page);
  }

  const traffic = async (): Promise<Traffic> => (await fetch(`${address}traffic.json`)).json();

  async function cutAfter(page: Page, writes: number) {
    const id = randomUUID();
    const hasHappened = async () => (await traffic()).cuts.includes(id);
    async function happened() {
      for (const end = Date.now() + PATIENCE_MS; !(await hasHappened()); await sleep(20)) {
        if (Date.now() > end) throw new Error(`The page was to be cut off after ${writes} writes, but made fewer.`);
      }
    }
    absent.add(page);
    await page.evaluate(([writes, id]) => game.socket.cutAfter(writes, id), [writes, id]);
    if (writes === 0) await happened();
    return { happened, hasHappened };
  }

  async function watchWrites() {
    const { length } = (await traffic()).writes;
    return async () => (await traffic()).writes.slice(length);
  }

  async function reset() {
    const seated = [...addresses.keys()];
    const loads = seated.map((page) => page.waitForEvent("load").then(() => untilReady(page)));
    const generation = options.version ?? defaults.version;
    await seated[0].evaluate((generation) => game.socket.resetWorld({ generation }), generation);
    await Promise.all(loads);
  }

  function throwErrors(seen: string[]) {
    if (seen.length > 0) throw new Error(`Errors on the pages:\n${seen.join("\n")}`);
  }

  const aroundTests = {
    async beforeTest() {
      const seated = [...addresses.keys()];
      const away = seated.filter((page) => absent.has(page));
      if (away.length === 0 && !needsReset) return;
      await Promise.all(away.map(rejoin));
      if (needsReset) await reset();
      needsReset = false;
      await Promise.all(seated.map((page) => untilConnected(page, new Set(addresses.values()).size)));
    },
    async afterTest() {
      const present = [...addresses.keys()].filter((page) => !absent.has(page));
      // The test's last change may yet break another page. A page that is loading, or hangs, is not waited for.
      const finish = (page: Page) => caughtUp(page).then(() => page.evaluate(forgetTest));
      await Promise.race([Promise.allSettled(present.map(finish)), sleep(PATIENCE_MS, null, { ref: false })]);
      throwErrors(errors.splice(0));
    },
  };

  async function close() {
    openTables.delete(aroundTests);
    const seen = errors.splice(0);
    await Promise.all(contexts.map((context) => context.close()));
    stop();
    throwErrors(seen);
  }

  const users = [...["gm", "gm2"].slice(0, gms), ...PLAYERS.slice(0, players)];
  const pages = await Promise.all(users.map(join)).catch(async (error) => {
    errors.length = 0;
    await close();
    throw error;
  });
  await Promise.all(pages.map((page) => untilConnected(page, users.length)));
  openTables.add(aroundTests);
  return {
    address,
    pages,
    gm: pages[users.indexOf("gm")],
    player: pages[users.indexOf("player")],
    gms: pages.slice(0, gms),
    players: pages.slice(gms),
    /** Opens one more page: "gm", "gm2", "player", "player2" or "player3". Close it when the test ends. */
    join,
    /** Takes a page's user from the table, until `rejoin` or the next test. */
    leave,
    rejoin,
    /**
     * Loses a page, until it reloads or the next test: the server accepts its next `writes` writes, and then nothing
     * passes either way, not even the answer to the last. `happened()` waits for that, and `hasHappened()` asks.
     */
    cutAfter,
    /** Gives a function that lists the writes that the server has accepted from now on. */
    watchWrites,
    /** For a test that spoils the world: the next test finds it as `openTable` made it, on reloaded pages. */
    resetAfterTest: () => void (needsReset = true),
    /** The errors so far, for a test that expects some. They then no longer fail it. */
    takeErrors: () => errors.splice(0),
    /** The world as the server holds it. */
    savedWorld: async () => (await fetch(`${address}world.json`)).json(),
    close,
  };
}

export type Table = Awaited<ReturnType<typeof openTable>>;

const untilConnected = (page: Page, count: number) =>
  page.waitForFunction((count) => game.users.filter((user) => user.active).length === count, count, { polling: 50 });

export async function reload(page: Page) {
  await page.reload();
  await untilReady(page);
}

/** Resolves once the page has heard of every change that the server has accepted so far, to the number of them. */
export const caughtUp = (page: Page) => page.evaluate(() => game.socket.countChanges());

/** Fixes the next dice rolled on this page, as [faces, result] pairs: `fixDice(page, [20, 15], [6, 3])`. */
export function fixDice(page: Page, ...dice: [faces: number, result: number][]) {
  return page.evaluate((dice) => {
    const uniforms = dice.map(([faces, result]) => 1 - (result - 0.5) / faces);
    CONFIG.Dice.randomUniform = () => uniforms.shift() ?? Math.random();
  }, dice);
}

/** Has every die on this page fall alike from now on: a d20 on `result`, and the others as high for their size. */
export const loadDice = (page: Page, result: number) =>
  page.evaluate((result) => void (CONFIG.Dice.randomUniform = () => 1 - (result - 0.5) / 20), result);
