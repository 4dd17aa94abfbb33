import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { SWITCHES } from "../../sandbox/switches.js";

const MAIN_TESTS = ["movement-", "maneuvers-psr", "combat-evening", "self-check.test"];
const UNCONFIRMED = Object.keys(SWITCHES).filter((name) => !name.startsWith("break"));

// Their own runs are on 13 with no switch.
const RUNS = [
  { version: 14, switches: [], readings: "usual" },
  { version: 13, switches: UNCONFIRMED, readings: "other" },
  { version: 14, switches: UNCONFIRMED, readings: "other" },
];

test.each(RUNS)(
  "the main browser tests pass on $version, with the $readings reading of all that is unconfirmed",
  async ({ version, switches }) => {
    const env = { ...process.env, FOUNDRY_VERSION: String(version), SANDBOX_SWITCHES: switches.join() };
    const run = spawn("npx", ["vitest", "run", "--project", "browser", "--project", "long", ...MAIN_TESTS], { env });
    const [[status], ...output] = await Promise.all([once(run, "close"), text(run.stdout), text(run.stderr)]);
    expect(status, output.join("\n")).toBe(0);
  },
  30 * 60_000,
);
