import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";

const SAMPLE_MICROSECONDS = 200;
/** `--profiles` keeps each profile here, for Chromium's Performance panel to open. */
const FOLDER = process.argv.includes("--profiles") ? "dist/profiles" : undefined;

export interface Timing {
  /** Milliseconds in the system's own script, and in the browser's built-ins that it calls. */
  readonly own: number;
  /** Milliseconds in every other script: the sandbox, PIXI and Handlebars. */
  readonly host: number;
}

type Owner = keyof Timing | undefined;

const ownerOf = (url: string): Owner =>
  url.endsWith("/fleetfoot.js") ? "own" : url.startsWith("http") ? "host" : undefined;

/** The script time on a page while `work` runs, by whose code it is, from Chromium's sampling profiler. */
export async function profile(page: Page, name: string, work: () => Promise<unknown>): Promise<Timing> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.send("Profiler.start");
  await work();
  const recorded = (await session.send("Profiler.stop")).profile;
  await session.detach();
  if (FOLDER) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${FOLDER}/${name.replace(/\W+/g, "-")}.cpuprofile`, JSON.stringify(recorded));
  }
  const { nodes, samples = [], timeDeltas = [] } = recorded;

  // Each node is listed before its children, and a built-in counts for its caller.
  const owners = new Map<number, Owner>();
  for (const { id, callFrame, children = [] } of nodes) {
    const owner = ownerOf(callFrame.url) ?? owners.get(id);
    for (const each of [id, ...children]) owners.set(each, owner);
  }
  const timing = { own: 0, host: 0 };
  samples.forEach((id, index) => {
    const owner = owners.get(id);
    if (owner) timing[owner] += timeDeltas[index] / 1000;
  });
  return timing;
}
