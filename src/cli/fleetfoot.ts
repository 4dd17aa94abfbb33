#!/usr/bin/env node
import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { installSystem, readManifest } from "./install.js";

const USAGE = `Usage:
  fleetfoot [options]          Open the sandbox, a stand-in for Foundry: your saved world, or the sample fight
  fleetfoot install <folder>   Put the system into a Foundry data folder
  fleetfoot --help | --version

Options of the sandbox:
  --port <number>              30001, or a free one if that is taken
  --foundry <13|14>            The version to stand in for (that of the saved world, or 13)
  --data <folder>              Where the world and its uploads are saved (./fleetfoot-sandbox)
  --world <world>              Play without saving: adventure (the sample fight), empty, or a file saved from /world.json
  --lag <ms>                   Each tab's round trip to the server, in milliseconds (0)
  --setting <key=value>        A world setting to start with; may be repeated
  --switch <name>              Another reading of Foundry's behaviour; may be repeated`;

const built = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const systemFolder = built("fleetfoot");

function openSandbox(options: string[]): void {
  const server = fork(built("sandbox/server.js"), ["--system", systemFolder, ...options]);
  server.on("exit", (code) => (process.exitCode = code ?? 1));
}

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else if (command === "--version") console.log((await readManifest(systemFolder)).version);
  else if (command === "install" && rest.length === 1) console.log(await installSystem(systemFolder, rest[0]));
  else if (command === "install") throw new Error(`"install" takes one folder.\n\n${USAGE}`);
  else if (command === undefined || command.startsWith("-")) openSandbox(args);
  else throw new Error(`There is no command "${command}".\n\n${USAGE}`);
}

await run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
