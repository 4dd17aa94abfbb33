import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import manifest from "../../system.json";

interface Strings {
  [key: string]: string | Strings;
}

const CODE_FOLDERS = ["src", "templates", "scripts/build/packs"];

/** A whole key, or the start of one that ends in a placeholder. */
const KEY_IN_CODE = /\b(FLEETFOOT(?:\.[\w-]+)*\.?)(\$\{|\{\{)?/g;

const keysOf = (strings: Strings, parent = ""): string[] =>
  Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? [parent + name] : keysOf(value, `${parent}${name}.`),
  );

/** The keys that a mention in code can stand for. */
function keysMeant(mention: string, isOpen: boolean, keys: string[]): string[] {
  const startingWith = (start: string) => keys.filter((key) => key.startsWith(start));
  if (isOpen) return startingWith(mention);
  if (keys.includes(mention)) return [mention];
  // Foundry finds a model's labels under `FIELDS` of its prefix, and a tab's directly under it.
  const fields = startingWith(`${mention}.FIELDS.`);
  return fields.length > 0 ? fields : startingWith(`${mention}.`);
}

/** Each key that the code names and the strings lack, and each string that no code names. */
function languageFaults(strings: Strings, code: Record<string, string>): string[] {
  const keys = keysOf(strings);
  const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
    Object.keys(subtypes).map((subtype) => `TYPES.${document}.${subtype}`),
  );
  const used = new Set(types.flatMap((key) => [key, key.replace("TYPES.", "TYPES.HINTS.")]));
  const faults = types.filter((key) => !keys.includes(key)).map((key) => `${key} is missing (system.json)`);

  for (const [file, text] of Object.entries(code)) {
    for (const [, mention, placeholder] of text.matchAll(KEY_IN_CODE)) {
      const meant = keysMeant(mention, placeholder !== undefined || mention.endsWith("."), keys);
      if (meant.length === 0) faults.push(`${mention} is missing (${file})`);
      for (const key of meant) used.add(key);
    }
  }
  return [...new Set(faults), ...keys.filter((key) => !used.has(key)).map((key) => `${key} is unused`)];
}

export async function checkLanguage(root = "."): Promise<void> {
  const code: Record<string, string> = {};
  for (const folder of CODE_FOLDERS) {
    for (const name of await readdir(join(root, folder), { recursive: true })) {
      if (/\.(ts|hbs)$/.test(name)) code[join(folder, name)] = await readFile(join(root, folder, name), "utf8");
    }
  }
  const faults = languageFaults(JSON.parse(await readFile(join(root, "lang/en.json"), "utf8")), code);
  if (faults.length > 0) throw new Error(`The language file does not match the code:\n  ${faults.join("\n  ")}`);
}
