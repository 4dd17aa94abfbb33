import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest, WorldData } from "../common/protocol.js";
import type { Source } from "../common/utils.js";
import { Host } from "./host.js";
import { listen, LOOPBACK } from "./http.js";
import { emptyWorld, withSettings, worldOfAdventure } from "./new-world.js";
import { readOptions } from "./options.js";
import { readPack } from "./packs.js";

/** One above Foundry's own, so that both can run. */
const USUAL_PORT = 30_001;

async function readJson<T>(path: string): Promise<T> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`Could not read ${path}: ${(cause as Error).message}`, { cause });
  }
}

async function openWorld(choice: string, manifest: Manifest, packs: Record<string, Source[]>): Promise<WorldData> {
  if (choice === "empty") return emptyWorld();
  if (choice !== "adventure") {
    const saved = await readJson<WorldData | null>(choice);
    if (!Array.isArray(saved?.users)) throw new Error(`${choice} is not a world that the sandbox saved.`);
    return { ...emptyWorld(), ...saved };
  }
  const pack = manifest.packs.find(({ type }) => type === "Adventure");
  if (!pack) return emptyWorld();
  const [adventure] = packs[pack.name];
  return worldOfAdventure(adventure, `Compendium.${manifest.id}.${pack.name}.Adventure.${adventure._id}`);
}

async function serve(): Promise<void> {
  const { systemFolder, port, generation, switches, lag, world, settings } = readOptions(process.argv.slice(2));
  const manifest = await readJson<Manifest>(join(systemFolder, "system.json"));
  const packs: Record<string, Source[]> = {};
  for (const pack of manifest.packs) packs[pack.name] = await readPack(systemFolder, pack);
  const firstWorld = withSettings(await openWorld(world, manifest, packs), settings);
  const host = new Host({ generation, switches, lag, manifest, packs, firstWorld });

  const site = { pageFolder: fileURLToPath(new URL("page", import.meta.url)), systemFolder, systemId: manifest.id };
  const server = await listen(host, { ...site, port: port ?? USUAL_PORT }).catch((error: NodeJS.ErrnoException) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    return listen(host, { ...site, port: 0 });
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`${manifest.title} is running on a stand-in for Foundry ${generation}. Ctrl+C stops it.`);
  console.log(`  As the GM:   ${address}\n  As a player: ${address}?user=player`);

  // A parent process learns the address, sends notices for the pages, and takes the server with it when it ends.
  process.send?.({ address });
  process.on("message", host.broadcast.bind(host));
  process.on("disconnect", () => process.exit());
}

await serve().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
