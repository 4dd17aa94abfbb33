import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { faultsOfZip } from "../../../scripts/release/check-zip.js";
import { releaseManifest } from "../../../scripts/release/manifest.js";

const source = JSON.parse(readFileSync("system.json", "utf8"));
const tag = `v${source.version}`;
const repository = "https://example.com/owner/name";

describe("a release's manifest", () => {
  test("points at the latest manifest and at its own zip, without hot reload", () => {
    const manifest = releaseManifest(source, tag, repository);
    expect(manifest.manifest).toBe(`${repository}/releases/latest/download/system.json`);
    expect(manifest.download).toBe(`${repository}/releases/download/${tag}/fleetfoot.zip`);
    expect(manifest.flags).not.toHaveProperty("hotReload");
  });

  test.each([`${repository}/`, `${repository}.git`, "git@example.com:owner/name.git"])("takes %s", (address) => {
    expect(releaseManifest(source, tag, address).url).toBe(repository);
  });

  test.each(["owner/name", "https://example.com", "https://me:secret@example.com/owner/name"])(
    "refuses %s",
    (address) => {
      expect(() => releaseManifest(source, tag, address)).toThrow("--repository");
    },
  );

  test("refuses the tag of another version", () => {
    expect(() => releaseManifest(source, "v99.0.0", repository)).toThrow(`system.json has version ${source.version}`);
  });
});

describe("the check of a zip", () => {
  const manifest = releaseManifest(source, tag, repository);
  const names = ["LICENSE", "fleetfoot.js", "fleetfoot.css", "lang/en.json", "templates/a.hbs"];
  const assets = ["assets/licenses.md", "assets/cover.svg", "assets/maps/the-ruined-chapel.svg"];
  const paths = [...names, ...assets, ...source.packs.map(({ path }) => `${path}/CURRENT`)];
  const sound = zipSync({
    ...Object.fromEntries(paths.map((path) => [path, strToU8("x")])),
    "system.json": strToU8(JSON.stringify(manifest)),
  });
  const faultsWith = (changes) => {
    const files = Object.entries({ ...unzipSync(sound), ...changes }).filter(([, bytes]) => bytes);
    return faultsOfZip(zipSync(Object.fromEntries(files)), tag);
  };

  test("passes a sound one", () => expect(faultsWith({})).toEqual([]));

  test.each([
    [{ "system.json": null }, "not at the root"],
    [{ "lang/en.json": null }, "lang/en.json is missing"],
    [{ [`${source.packs[0].path}/CURRENT`]: null }, "CURRENT is missing"],
    [{ "assets/licenses.md": null }, "assets/licenses.md is missing"],
    [{ "assets/cover.svg": null }, "assets/cover.svg is missing"],
    [{ "templates/a.hbs": null }, "no templates"],
    [{ "sandbox/server.js": strToU8("x") }, "sandbox/server.js does not belong"],
    [{ "assets/system.json": strToU8("x") }, "assets/system.json does not belong"],
    [{ "system.json": strToU8(JSON.stringify({ ...manifest, version: "0.0.0" })) }, "version is 0.0.0"],
    [{ "system.json": strToU8(JSON.stringify({ ...manifest, flags: source.flags })) }, "Hot reload"],
  ])("finds fault %#", (changes, fault) => {
    expect(faultsWith(changes)).toEqual([expect.stringContaining(fault)]);
  });
});
