import { execFile, spawn } from "node:child_process";
import { cp, mkdtemp, readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 })).stdout;

export const makeScratchFolder = () => mkdtemp(join(tmpdir(), "fleetfoot-"));

/** Copies the sources, for a test that builds or edits them while other tests use `dist`. */
export async function copyCheckout(to: string) {
  const generated = [".cache", ".git", "dist", "fleetfoot-sandbox", "node_modules", "test-results"];
  for (const name of await readdir(".")) {
    if (!generated.includes(name)) await cp(name, join(to, name), { recursive: true });
  }
}

/** Starts a Node program that keeps running. `said` gives its output so far. */
export function startProgram(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, args, { cwd });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  return { said: () => output, address: () => /http:\S+/.exec(output)?.[0], stop: () => child.kill() };
}
