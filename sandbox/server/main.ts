import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Generation, Manifest, WorldData } from "../common/protocol.js";
import type { Source } from "../common/utils.js";
import { DataFolder } from "./data-folder.js";
import { readJson } from "./files.js";
import { Host } from "./host.js";
import { listen, LOOPBACK } from "./http.js";
import { emptyWorld, readWorld, withSettings, worldOfAdventure } from "./new-world.js";
import { readOptions } from "./options.js";
import { readPack } from "./packs.js";

/** One above Foundry's own, so that both can run. */
const USUAL_PORT = 30_001;

/** Documents that 14 has written are in a form that 13 cannot read. */
function chooseGeneration(asked: Generation | undefined, saved: Generation = 13): Generation {
  if (asked === undefined || asked >= saved) return asked ?? saved;
  throw new Error(
    `The saved world was last played as Foundry ${saved}, and cannot go back to ${asked}.\n` +
      "Leave out --foundry, keep a second world with --data <folder>, or play without saving with --world adventure.",
  );
}

async function openWorld(choice: string, manifest: Manifest, packs: Record<string, Source[]>): Promise<WorldData> {
  if (choice === "empty") return emptyWorld();
  if (choice !== "adventure") return (await readWorld(choice)).world;
  const pack = manifest.packs.find(({ type }) => type === "Adventure");
  if (!pack) return emptyWorld();
  const [adventure] = packs[pack.name];
  return worldOfAdventure(adventure, `Compendium.${manifest.id}.${pack.name}.Adventure.${adventure._id}`);
}

async function serve(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  const { systemFolder, port, switches, lag, settings } = options;
  const manifest = await readJson<Manifest>(join(systemFolder, "system.json"));
  const packs: Record<string, Source[]> = {};
  for (const pack of manifest.packs) packs[pack.name] = await readPack(systemFolder, pack);
  const folder = options.dataFolder === undefined ? undefined : new DataFolder(options.dataFolder);
  const saved = await folder?.open();
  const generation = chooseGeneration(options.generation, saved?.generation);
  const firstWorld = withSettings(await openWorld(options.world, manifest, packs), settings);
  const world = saved && withSettings(saved.world, settings);
  const host = new Host({ generation, switches, lag, manifest, packs, firstWorld, world, folder });

  const site = { pageFolder: fileURLToPath(new URL("page", import.meta.url)), systemFolder, systemId: manifest.id };
  const server = await listen(host, { ...site, port: port ?? USUAL_PORT }).catch((error: NodeJS.ErrnoException) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    return listen(host, { ...site, port: 0 });
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`${manifest.title} is running on a stand-in for Foundry ${generation}. Ctrl+C stops it.`);
  console.log(`  As the GM:   ${address}\n  As a player: ${address}?user=player`);
  if (!folder) console.log("This world is not saved.");
  else console.log(`${saved ? "Your world was opened from, and is" : "Your world is"} saved in ${folder.path}`);

  // A parent process learns the address, sends notices for the pages, and takes the server with it when it ends.
  process.send?.({ address });
  process.on("message", host.broadcast.bind(host));
  process.on("disconnect", () => process.exit());
  // Ending by `exit` lets the last changes be saved.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
}

await serve().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
