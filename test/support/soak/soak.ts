import type { Page } from "playwright-core";
import { expect } from "vitest";
import { settle } from "../canvas.js";
import { caughtUp, openTable, reload } from "../table.js";
import { installActions } from "./actions.js";
import { faultsOfHistory, viewOfTable } from "./checks.js";

const ANYONE = {
  move: 16,
  route: 10,
  keys: 8,
  undo: 5,
  ctrlZ: 4,
  maneuver: 5,
  teleport: 1,
  declare: 5,
  use: 3,
  wait: 1,
  finish: 2,
  editSheet: 4,
  status: 3,
  door: 2,
  doubleClick: 5,
};
const GM_ONLY = {
  nextRow: 12,
  playTurn: 4,
  rest: 1,
  previousRow: 2,
  nextRound: 2,
  editTerrain: 1,
  hide: 1,
  rejoin: 1,
  changeRules: 0.3,
};
const MISHAPS = { reload: 0.5, reloadInMidMove: 0.5, cutOff: 1, gmDropsOut: 0.5 };
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const LAG_MS = 60;
const ACTIONS_WITHOUT_GM = 6;
const ACTIONS_BETWEEN_CHECKS = 10;

/** A GM and three players who act at random in the sample fight, with lag, and never wait for each other or themselves. */
export async function startSoak(seed: number, version?: number) {
  const viewport = { width: 1024, height: 700 };
  const table = await openTable({ version, world: "adventure", players: 3, viewport, lag: LAG_MS });
  const { players } = table;
  let gm: Page | undefined = table.gm;
  let actionsUntilGMReturns = 0;
  const pages = () => (gm ? [gm, ...players] : players);
  const log: string[] = [];

  async function prepare(page: Page) {
    await page.evaluate(installActions);
    // Every page still renders its tracker. Laying it out is most of the cost, so one page alone shows it.
    if (page !== players[0]) await page.evaluate(() => ui.sidebar.changeTab("settings", "primary"));
  }
  await table.gm.evaluate(async () => {
    const packs = ["actions", "spells", "features"].map((name) => game.packs.get(`fleetfoot.${name}`).getDocuments());
    const all = (await Promise.all(packs)).flat();
    const copies = (...names) => names.map((name) => all.find((item) => item.name === name).toObject());
    for (const [index, { actor }] of canvas.scene.tokens.contents.entries()) {
      const items = index === 0 ? copies("Stench") : copies("Grapple", ["Shove", "Web", "Dodge"][index % 3]);
      await actor.createEmbeddedDocuments("Item", items);
    }
  });
  for (const page of pages()) await prepare(page);

  let state = seed;
  const nextSeed = () => (state = (state * 16_807) % 2_147_483_647);
  const random = () => nextSeed() / 2_147_483_647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  function pickWeighted(weights: Record<string, number>) {
    let point = random() * Object.values(weights).reduce((sum, weight) => sum + weight);
    return Object.keys(weights).find((name) => (point -= weights[name]) < 0);
  }

  /** Until no page has anything left to save. */
  async function untilQuiet() {
    const finish = (page) =>
      page
        .evaluate(() => Promise.all(soak.underWay).then(() => null))
        .then(() => settle(page))
        .then(() => caughtUp(page));
    for (let before = -1, changes = 0; changes !== before;) {
      before = changes;
      changes = Math.max(...(await Promise.all(pages().map(finish))));
    }
  }

  const actIn = (page, name) => page.evaluate(([name, seed]) => soak.act(name, seed), [name, nextSeed()]);

  async function pressKey(page, key) {
    const name = await actIn(page, "select");
    await page.keyboard.press(key);
    return name;
  }

  async function reloadPage(page) {
    await reload(page);
    await prepare(page);
  }

  const special = {
    keys: (page) => pressKey(page, pick(ARROWS)),
    ctrlZ: (page) => pressKey(page, "Control+z"),
    reload: reloadPage,
    async reloadInMidMove(page) {
      await page.evaluate((seed) => void soak.act("move", seed), nextSeed());
      await reloadPage(page);
    },
    /** The page is lost after one of its next writes, if it makes that many. */
    async cutOff(page) {
      await table.cutAfter(page, pick([1, 1, 2, 3]));
      for (const name of ["use", "move", "finish"]) await actIn(page, name);
      await page.waitForTimeout(5 * LAG_MS);
      await reloadPage(page);
    },
    async gmDropsOut() {
      if (gm) await table.leave(gm);
      gm = undefined;
      actionsUntilGMReturns = ACTIONS_WITHOUT_GM;
    },
  };

  async function bringBackGM() {
    if (gm) return;
    gm = table.gm;
    await table.rejoin(gm);
    await prepare(gm);
  }

  /** Does one action, as a random one of the users who may. */
  async function act(name: string) {
    const page = name in GM_ONLY ? gm : pick(gm ? [gm, ...pages()] : players);
    log.push(`${log.length + 1}. ${page === gm ? "GM" : `player ${players.indexOf(page) + 1}`}: ${name}`);
    log[log.length - 1] += ` ${(await (special[name]?.(page) ?? actIn(page, name))) ?? ""}`;
  }

  const story = () => `With seed ${seed}, after:\n${log.slice(-12).join("\n")}\n`;

  async function check() {
    await untilQuiet();
    expect(table.takeErrors(), story()).toEqual([]);
    await expect
      .poll(
        async () => {
          const [first, ...others] = await Promise.all(pages().map((page) => page.evaluate(viewOfTable)));
          for (const view of others) if (view !== first) expect(JSON.parse(view)).toEqual(JSON.parse(first));
          return gm ? gm.evaluate(faultsOfHistory) : [];
        },
        { message: story() },
      )
      .toEqual([]);
  }

  async function play(count: number, { mishaps = true } = {}) {
    for (let done = 1; done <= count; done++) {
      if (actionsUntilGMReturns-- <= 0) await bringBackGM();
      await act(pickWeighted({ ...ANYONE, ...(gm && GM_ONLY), ...(mishaps && MISHAPS) }));
      if (done % ACTIONS_BETWEEN_CHECKS === 0) await check();
    }
    await bringBackGM();
    await check();
  }

  return { table, pages, act, play, check };
}
