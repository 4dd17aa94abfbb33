import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";

const zip = unzipSync(readFileSync("dist/fleetfoot.zip"));
const text = (path) => readFileSync(path, "utf8");

/** The bundler heads each module's code with its path. */
const packagesIn = (code) =>
  [...new Set(code.match(/(?<=^\/\/(#region)? ).*node_modules\/(@[^/]+\/)?[^/\n]+/gm))].map((folder) =>
    folder.slice(folder.indexOf("node_modules")),
  );

/** Those whose name or whole licence is not in the notices. */
function unnoticed(folders, notices) {
  return folders.filter((folder) => {
    const { name, version } = JSON.parse(text(`${folder}/package.json`));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const section = notices.split(`## ${name} - ${version}`)[1];
    if (!section) return true;
    if (file) return !section.includes(text(`${folder}/${file}`).trim());
    return !/Copyright \(c\) \d.*Permission is hereby granted.*DEALINGS IN THE\sSOFTWARE/s.test(
      section.split("\n## ")[0],
    );
  });
}

describe("the zip", () => {
  const manifest = JSON.parse(strFromU8(zip["system.json"]));

  test("has the licence of each package in its code, and credits its icons", () => {
    const packages = packagesIn(strFromU8(zip["fleetfoot.js"]));
    expect(packages).toContain("node_modules/yaml");
    expect(unnoticed(packages, strFromU8(zip["assets/licenses.md"]))).toEqual([]);
    expect(strFromU8(zip.LICENSE)).toMatch(/game-icons\.net.*CC BY 3\.0/s);
  });

  test("has each pack in one folder, and the pictures that its manifest names", () => {
    const packsIn = ({ packs, folders = [] }) => [...packs, ...folders.flatMap(packsIn)];
    expect(manifest.packFolders.flatMap(packsIn).sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
    const pictures = [manifest.background, ...manifest.media.flatMap(({ url, thumbnail }) => [url, thumbnail])];
    for (const url of pictures) expect(Object.keys(zip)).toContain(url.replace("systems/fleetfoot/", ""));
  });
});

describe("the package", () => {
  const pageFiles = readdirSync("dist/sandbox/page/assets").map((name) => `page/assets/${name}`);

  test.each([
    ["lib/index.js", "lib"],
    ["cli/fleetfoot.js", "cli"],
    ["sandbox/server.js", "sandbox"],
    ...pageFiles.filter((path) => path.endsWith(".js")).map((path) => [`sandbox/${path}`, "sandbox/page"]),
  ])("has the licence of each package in %s", (code, folder) => {
    expect(unnoticed(packagesIn(text(`dist/${code}`)), text(`dist/${folder}/licenses.md`))).toEqual([]);
  });

  test("has the licences of the sandbox's fonts and of its renderer", () => {
    const code = pageFiles.filter((path) => path.endsWith(".js")).map((path) => text(`dist/sandbox/${path}`));
    expect(packagesIn(code.join("\n"))).toEqual(
      expect.arrayContaining(["node_modules/@pixi/core", "node_modules/splaytree"]),
    );
    const fonts = pageFiles.filter((path) => /\.woff2?$/.test(path)).map((path) => path.match(/(\w+)-/)[1]);
    expect(new Set(fonts)).toEqual(new Set(["fa", "signika"]));
    const packages = ["@fortawesome/fontawesome-free", "@fontsource/signika"].map((name) => `node_modules/${name}`);
    expect(unnoticed(packages, text("dist/sandbox/page/licenses.md"))).toEqual([]);
  });
});
