import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";

export async function readJson<T>(path: string): Promise<T> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`Could not read ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The file holds its old content until the new is whole and on the disk. */
export function replaceFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, content, { flush: true });
  renameSync(`${path}.part`, path);
}
