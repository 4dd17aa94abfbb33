import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import manifest from "../../system.json";
import { checkShapes } from "./document-shapes.js";
import { checkContent } from "./packs/checks.js";
import { compile } from "./packs/compile.js";
import { COLLECTIONS } from "./packs/documents.js";
import { readContent } from "./packs/sources.js";
import { SYSTEM_FOLDER } from "./system.js";

async function write(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** Checks the packs' sources, and puts the compiled packs and their pictures into the system's folder. */
export async function buildPacks(sources = "packs", system = SYSTEM_FOLDER): Promise<void> {
  const content = await readContent(sources, "docs/rules.md");
  await checkContent(content);
  checkShapes(manifest.packs.map(({ name, type }) => ({ type, documents: content.packs[name] })));
  await Promise.all([
    ...[...content.gallery.files].map(([name, svg]) => write(join(system, "assets", name), svg)),
    ...manifest.packs.map(({ name, type, path }) =>
      compile(content.packs[name], COLLECTIONS[type], join(system, path)),
    ),
  ]);
}
