import { existsSync } from "node:fs";
import { cp, lstat, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";

interface Manifest {
  id: string;
  title: string;
  version: string;
}

export async function readManifest(systemFolder: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(systemFolder, "system.json"), "utf8"));
}

/** Takes Foundry's user data folder, its `Data`, or `Data/systems`, since people call each "the data folder". */
export function findSystemsFolder(given: string): string {
  const folder = resolve(given);
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.`);
  const candidates = [join(folder, "Data"), basename(folder) === "systems" ? join(folder, "..") : folder];
  const data = candidates.find((path) => ["systems", "worlds"].every((name) => existsSync(join(path, name))));
  if (data) return join(data, "systems");
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data/systems and Data/worlds.\n` +
      `Foundry shows the right one as "User Data Path", under Application Configuration on its setup screen.`,
  );
}

/** The version that is installed at `target`, if any. Throws if something else is there. */
async function installedVersion(target: string, id: string): Promise<string | undefined> {
  const found = await lstat(target).catch(() => undefined);
  if (!found) return undefined;
  const manifest = await readManifest(target).catch(() => undefined);
  const isInstalled = manifest?.id === id && !found.isSymbolicLink() && !existsSync(join(target, ".git"));
  if (isInstalled) return manifest.version;
  throw new Error(`${target} is there already, and is not an installed copy of ${id}. Move it away, then try again.`);
}

async function putBack(old: string, target: string): Promise<void> {
  await rename(old, target).catch((cause: Error) => {
    throw new Error(
      `Nothing was installed: ${cause.message}\nThe earlier copy is in ${old}. Move it back to ${target}.`,
      { cause },
    );
  });
}

/** Installs the built system, and says what it did. An earlier copy stays until the new one is whole. */
export async function installSystem(systemFolder: string, dataFolder: string): Promise<string> {
  const { id, title, version } = await readManifest(systemFolder);
  const systems = findSystemsFolder(dataFolder);
  const target = join(systems, id);
  const replaced = await installedVersion(target, id);

  const staging = await mkdtemp(join(systems, `.${id}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    await cp(systemFolder, fresh, { recursive: true });
    if (replaced) await rename(target, old);
    await rename(fresh, target);
  } catch (error) {
    if (existsSync(old)) await putBack(old, target);
    await rm(staging, { recursive: true });
    throw error;
  }
  await rm(staging, { recursive: true });
  const done = `Installed ${title} ${version} in ${target}${replaced ? `, in place of ${replaced}` : ""}.`;
  return `${done}\nRestart Foundry, then choose ${title} as the game system of a world.`;
}
