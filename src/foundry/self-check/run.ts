import { localize } from "../host/text.js";
import { combatChecks } from "./checks/combat.js";
import { documentChecks } from "./checks/documents.js";
import { interfaceChecks } from "./checks/interface.js";
import { movementChecks } from "./checks/movement.js";
import { hookChecks, HOOKS, nameChecks } from "./checks/names.js";
import { playerChecks } from "./checks/players.js";
import { sceneChecks } from "./checks/scenes.js";
import { tacticsChecks } from "./checks/tactics.js";
import { Untried } from "./probe.js";
import { type Checks, Stage } from "./stage.js";

const CHECKS: Checks = {
  ...nameChecks,
  ...documentChecks,
  ...sceneChecks,
  ...interfaceChecks,
  ...movementChecks,
  ...tacticsChecks,
  ...combatChecks,
  ...playerChecks,
  ...hookChecks,
};

export const CHECK_COUNT = Object.keys(CHECKS).length;

/** Long enough for a check to give up on what it waits for, and say what that was. */
const TIME_LIMIT_MS = 60_000;

export interface Result {
  readonly id: string;
  readonly verdict: "passed" | "failed" | "untried";
  /** Why it failed, or what it observed. */
  readonly detail: string;
}

async function attempt(id: string, work: () => Promise<unknown>): Promise<Result> {
  const { promise: tooLate, reject } = Promise.withResolvers();
  const timer = setTimeout(() => reject(new Error(localize("FLEETFOOT.SelfCheck.TooSlow"))), TIME_LIMIT_MS);
  try {
    const observed = await Promise.race([work(), tooLate]);
    return { id, verdict: "passed", detail: observed ? JSON.stringify(observed) : "" };
  } catch (error) {
    if (error instanceof Untried) return { id, verdict: "untried", detail: "" };
    return { id, verdict: "failed", detail: error instanceof Error ? error.message : String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Tries each thing that the system assumes of Foundry, in a scratch scene that is removed afterwards. */
export async function runSelfCheck(onResult: (result: Result) => void): Promise<void> {
  const stage = new Stage(HOOKS);
  const opened = await attempt("stage", () => stage.open());
  if (opened.verdict !== "passed") onResult(opened);
  else for (const [id, check] of Object.entries(CHECKS)) onResult(await attempt(id, () => check(stage)));
  const closed = await attempt("stage", () => stage.close());
  if (closed.verdict !== "passed") onResult(closed);
}

export function summaryOf(results: readonly Result[]): string {
  const count = (verdict: Result["verdict"]) => results.filter((result) => result.verdict === verdict).length;
  return localize("FLEETFOOT.SelfCheck.Summary", {
    passed: count("passed"),
    failed: count("failed"),
    untried: count("untried"),
  });
}

/** Plain text for a bug report. It names the software in use, and nothing of the world. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const software = [`${game.system.title} ${game.system.version}`, `Foundry VTT ${game.version}`, ...modules];
  const lines = results.map(({ id, verdict, detail }) => `${verdict.padEnd(8)}${id}${detail && `: ${detail}`}`);
  return [software.join(", "), navigator.userAgent, summaryOf(results), "", ...lines].join("\n");
}
