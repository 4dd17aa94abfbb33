import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { checkLanguage } from "../../scripts/build/language-check.js";
import { buildPacks } from "../../scripts/build/packs.js";

/** A copy of these folders of the project, with one piece of one file replaced. */
async function spoiled(folders, file, sound, spoilt) {
  const root = await mkdtemp(join(tmpdir(), "fleetfoot-spoiled-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const folder of folders) await cp(folder, join(root, folder), { recursive: true });
  const text = await readFile(join(root, file), "utf8");
  expect(text).toContain(sound);
  await writeFile(join(root, file), text.replace(sound, spoilt));
  return root;
}

describe("the pack build fails on", () => {
  it.each([
    [
      "a value outside its data model",
      "weapons",
      "rankModifier: -1",
      "rankModifier: 99",
      /Dagger does not fit.*rankModifier/s,
    ],
    [
      "a field outside its data model",
      "creatures",
      "{ hover: true }",
      "{ hovers: true }",
      /Marsh Wisp does not fit.*traits\.hovers/,
    ],
    ["a bad formula", "spells", "3d4 + 3", "three darts", /Pip > Magic Missile does not fit.*dice formula/s],
    ["bad terrain", "adventure/duel", "zone: slow", "zone: sticky", /Frost does not fit.*zone/s],
    ["a duplicate id", "weapons", "name: Sickle", "name: Club", "weapons > Club has a duplicate id"],
    ["a broken link in text", "adventure/duel", "[Spark]", "[Sparkle]", /Ring of Hours has a broken link/],
    [
      "an item that no pack has",
      "characters",
      "- Magic Missile",
      "- Mundane Missile",
      'Pip has a broken link to "Mundane Missile"',
    ],
    ["a token of no actor", "adventure/ruin", "actor: Ogre", "actor: Oger", 'has a broken link to "Oger"'],
    ["a missing icon", "weapons", "icon: sickle", "icon: no-such-icon", 'The image "no-such-icon" is missing'],
    [
      "a missing image in text",
      "actions",
      "Get out of sight",
      "See ![it](systems/fleetfoot/assets/none.svg)",
      "Hide has a missing image",
    ],
  ])("%s", async (_, file, sound, spoilt, message) => {
    const root = await spoiled(["packs"], `packs/${file}.yaml`, sound, spoilt);
    await expect(buildPacks(join(root, "packs"), join(root, "system"))).rejects.toThrow(message);
  });
});

describe("the language check fails on", () => {
  const FOLDERS = ["src", "templates", "scripts", "lang"];

  it.each([
    [
      "a key missing for code",
      "src/foundry/import/maps.ts",
      "MapImport.Done",
      "MapImport.Over",
      "FLEETFOOT.MapImport.Over is missing",
    ],
    [
      "a key missing for a template",
      "templates/welcome/welcome.hbs",
      "Welcome.Skip",
      "Welcome.Skipp",
      "FLEETFOOT.Welcome.Skipp is missing",
    ],
    [
      "an unused key",
      "templates/welcome/welcome.hbs",
      "Welcome.Skip",
      "Welcome.Next",
      "FLEETFOOT.Welcome.Skip is unused",
    ],
  ])("%s", async (_, file, sound, spoilt, message) => {
    await expect(checkLanguage(await spoiled(FOLDERS, file, sound, spoilt))).rejects.toThrow(message);
  });
});
