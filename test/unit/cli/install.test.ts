import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { installSystem, readManifest } from "../../../src/cli/install.js";

let root;
const at = (path) => join(root, path);
const TARGET = "Foundry VTT/Data/systems/fleetfoot";

function write(path, text = "") {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}
const manifest = (id, version) => JSON.stringify({ id, title: "Fleetfoot", version });
const install = (folder = "Foundry VTT") => installSystem(at("built"), at(folder));

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "fleetfoot-install-"));
  write("built/system.json", manifest("fleetfoot", "2.0.0"));
  write("built/lang/en.json");
  write("Foundry VTT/Data/systems/README.txt");
  write("Foundry VTT/Data/worlds/README.txt");
});
afterEach(() => rmSync(root, { recursive: true }));

test.each(["Foundry VTT", "Foundry VTT/Data", "Foundry VTT/Data/systems/"])("installs, given %s", async (folder) => {
  expect(await install(folder)).toContain(`Installed Fleetfoot 2.0.0 in ${at(TARGET)}.`);
  expect(existsSync(at(`${TARGET}/lang/en.json`))).toBe(true);
  expect(readdirSync(at("Foundry VTT/Data/systems")).sort()).toEqual(["README.txt", "fleetfoot"]);
});

test("replaces an earlier copy whole", async () => {
  write(`${TARGET}/system.json`, manifest("fleetfoot", "1.0.0"));
  write(`${TARGET}/old.js`);
  expect(await install()).toContain("in place of 1.0.0");
  expect(readdirSync(at(TARGET)).sort()).toEqual(["lang", "system.json"]);
});

/** Makes each renaming of a folder with one of these names fail, as a virus scanner that holds it does. */
function lock(...names) {
  const { rename } = fs;
  const spy = vi
    .spyOn(fs, "rename")
    .mockImplementation((from, to) =>
      names.includes(basename(from)) ? Promise.reject(new Error("EBUSY")) : rename(from, to),
    );
  syncBuiltinESMExports();
  onTestFinished(() => void [spy.mockRestore(), syncBuiltinESMExports()]);
}

test("puts the earlier copy back if the new one cannot take its place", async () => {
  write(`${TARGET}/system.json`, manifest("fleetfoot", "1.0.0"));
  lock("new");
  await expect(install()).rejects.toThrow("EBUSY");
  expect((await readManifest(at(TARGET))).version).toBe("1.0.0");
  expect(readdirSync(at("Foundry VTT/Data/systems")).sort()).toEqual(["README.txt", "fleetfoot"]);
});

test("says where the earlier copy is if it cannot be put back either", async () => {
  write(`${TARGET}/system.json`, manifest("fleetfoot", "1.0.0"));
  lock("new", "old");
  const [, kept] = await install().catch(({ message }) => /is in (.*)\. Move it back/.exec(message));
  expect((await readManifest(kept)).version).toBe("1.0.0");
});

test("refuses a folder that is not Foundry's, and writes nothing there", async () => {
  write("Documents/letter.txt");
  await expect(install("Documents")).rejects.toThrow("is not a Foundry data folder");
  await expect(install("Nowhere")).rejects.toThrow("does not exist");
  expect(readdirSync(at("Documents"))).toEqual(["letter.txt"]);
});

test.each([
  ["other files", () => write(`${TARGET}/notes.txt`)],
  ["another system", () => write(`${TARGET}/system.json`, manifest("other", "1.0.0"))],
  [
    "a git checkout",
    () => [write(`${TARGET}/system.json`, manifest("fleetfoot", "1.0.0")), write(`${TARGET}/.git/HEAD`)],
  ],
  ["a link", () => symlinkSync(at("built"), at(TARGET), "junction")],
])("leaves %s in its place alone", async (_what, arrange) => {
  arrange();
  const before = readdirSync(at(TARGET));
  await expect(install()).rejects.toThrow("Move it away");
  expect(readdirSync(at(TARGET))).toEqual(before);
});
