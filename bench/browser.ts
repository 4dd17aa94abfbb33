import type { Page } from "playwright-core";
import { chooseTool, clickCell, holdDrag, hoverCell, makeScene, settle } from "../test/support/canvas.js";
import { caughtUp, openTable } from "../test/support/table.js";
import { battlefield, MIDDLE, statBlocks } from "./battlefield.js";
import { profile, type Timing } from "./profile.js";
import { printTable } from "./timing.js";

/** The reach overlay is at rest once a few frames have passed in which it has asked for no other. */
const UNTIL_NO_FRAME_IS_WANTED = `(async () => {
  const request = window.requestAnimationFrame;
  let quiet = 0;
  window.requestAnimationFrame = (callback) => {
    if (new Error().stack.includes("fleetfoot.js")) quiet = 0;
    return request(callback);
  };
  while (quiet++ < 3) await new Promise(request);
  window.requestAnimationFrame = request;
})()`;

/** Runs statements on the page, and waits for the overlays that they cause. */
export async function run(page: Page, statements: string): Promise<void> {
  await page.evaluate(`(async () => { ${statements} })()`);
  await settle(page);
  await page.evaluate(UNTIL_NO_FRAME_IS_WANTED);
}

export const token = (name: string): string => `canvas.scene.tokens.getName("${name}")`;

const wander = (index: number, turn: number) => MIDDLE + Math.round((3 + index / 8) * Math.sin(index / 3 + turn));
const cellOnTheWay = (index: number) => [wander(index, 0), wander(index, 1.5)] as const;

export type Measure = (work: string, count: number, once: (index: number) => Promise<unknown>) => Promise<void>;
/** Makes a scene of so many times the usual size, and measures work on it. */
type Script = (page: Page, times: number, measure: Measure) => Promise<void>;

async function measureAt(times: number, script: Script): Promise<Map<string, Timing>> {
  const table = await openTable({ players: 0, settings: { "fleetfoot.timing": "off" } });
  const page = table.gm;
  const timings = new Map<string, Timing>();
  /** The first time is not counted: it bakes the board and warms the compiler. */
  async function measure(work: string, count: number, once: (index: number) => Promise<unknown>): Promise<void> {
    await once(0);
    const { own, host } = await profile(page, `${work} ${times}`, async () => {
      for (let index = 1; index <= count; index++) await once(index);
    });
    timings.set(work, { own: own / count, host: host / count });
  }

  try {
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.evaluate("globalThis.__name = (value) => value");
    await script(page, times, measure);
  } finally {
    await table.close();
  }
  return timings;
}

async function pointAndPaint(page: Page, times: number, measure: Measure): Promise<void> {
  await makeScene(page, battlefield(times));
  await run(page, `canvas.pan({ x: ${MIDDLE * 50}, y: ${MIDDLE * 50}, scale: 0.45 })`);

  // A change to any actor makes every turn be searched anew.
  const select = (name: string) => (index: number) =>
    run(
      page,
      `${token(name)}.object.control(); Hooks.callAll("updateActor", ${token(name)}.actor, { sort: ${index} }, {}, game.user.id)`,
    );
  await measure("reach for an 80 ft flier, with its Dash, over several frames", 10, select("Flier"));
  await measure("reach for a walker, with its Dash", 10, select("Walker"));

  const door = "canvas.scene.walls.find(({ door }) => door)";
  await measure("opening a door", 10, (index) => run(page, `await ${door}.update({ ds: ${(index + 1) % 2} })`));

  for (const name of ["Walker", "Flier"]) {
    const drag = await holdDrag(page, name, [MIDDLE, MIDDLE + 1]);
    await measure(`a pointer move in a ${name.toLowerCase()}'s drag`, 60, (index) => drag.to(cellOnTheWay(index)));
    await drag.cancel();
  }

  const armed = [
    { name: "Longbow", type: "weapon", sort: -1, system: { range: 150, longRange: 600 } },
    { name: "Blast", type: "action", system: { damage: "1", range: 150, area: { shape: "sphere", size: 20 } } },
  ];
  await run(page, `await ${token("Walker")}.actor.createEmbeddedDocuments("Item", ${JSON.stringify(armed)})`);
  await run(page, "canvas.tokens.placeables.at(-1).setTarget(true)");
  await measure("reach for a walker, with its clear shots, over several frames", 5, select("Walker"));
  const aimed = await holdDrag(page, "Walker", [MIDDLE, MIDDLE + 1]);
  await measure("a pointer move in a walker's drag, with a target", 60, (index) => aimed.to(cellOnTheWay(index)));
  await aimed.cancel();
  await run(page, `void game.system.api.useItem(${token("Walker")}, "Blast", { event: new Event("keydown") })`);
  await page.locator(".ff-aim").waitFor();
  await measure("a pointer move with a 20 ft sphere in hand", 60, (index) => hoverCell(page, cellOnTheWay(index)));
  await page.keyboard.press("Escape");

  await run(page, `canvas.tokens.releaseAll(); ui.sidebar.changeTab("combat", "primary")`);
  await measure("advancing the tracker", 10, () => run(page, "await game.combat.nextTurn()"));
  const sheet = `${token("Walker")}.actor.sheet`;
  await measure("opening a sheet", 10, () =>
    run(page, `await ${sheet}.render({ force: true }); await ${sheet}.close({ animate: false })`),
  );

  await chooseTool(page, "fleetfootTerrain", "paint");
  await measure("painting terrain", 10, async (index) => {
    await clickCell(page, [MIDDLE + 4, MIDDLE - 5 + index]);
    await caughtUp(page);
    await run(page, "");
  });

  const text = JSON.stringify(statBlocks(10 * times));
  await measure("importing 10 stat blocks, or 100", 2, () =>
    run(page, `await game.system.api.importStatBlocks(${text})`),
  );
}

/** Plays the built system in the sandbox, as the GM. */
export async function timeAtBothSizes(title: string, script: Script): Promise<void> {
  const sizes = [await measureAt(1, script), await measureAt(10, script)];
  const rows = [...sizes[0].keys()].map((work) => [
    work,
    ...sizes.flatMap((timings) => Object.values(timings.get(work) ?? {}).map(Number)),
  ]);
  const header = ["Work", "Usual: Fleetfoot", "Usual: sandbox", "Ten times: Fleetfoot", "Ten times: sandbox"];
  printTable(`${title} (mean milliseconds of script)`, header, rows);
}

export const timeInBrowser = (): Promise<void> => timeAtBothSizes("In Chromium", pointAndPaint);
