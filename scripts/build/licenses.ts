import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { InlineConfig, Plugin } from "vite";

const FILE_NAME = "licenses.md";
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Packages under the MIT licence that ship no file of it, with the copyright line of their repository or README. */
const COPYRIGHTS: Record<string, string | undefined> = {
  "@pixi/colord": "Copyright (c) 2020 Vlad Shilov omgovich@ya.ru",
  "@pixi/text-html": "Copyright (c) 2013-2023 Mathew Groves, Chad Engler",
  splaytree: "Copyright (c) 2019 Alexander Milevski <info@w8r.name>",
};

/** A package's heading with nothing under it. */
const BARE_HEADING = /^## (\S+) - \S+(?: \((.*)\))?\n(?=\s*(?:^## |(?![^])))/gm;

/** Puts the text under each heading that lacks one. Fleetfoot's own licence has the same terms. */
async function completed(notices: string): Promise<string> {
  const terms = /Permission is hereby granted[^]*?SOFTWARE\.(?=\n\n|\s*$)/.exec(await readFile("LICENSE", "utf8"))?.[0];
  return notices.replace(BARE_HEADING, (heading, name: string, license: string) => {
    const copyright = license === "MIT" && COPYRIGHTS[name];
    if (!copyright || !terms) throw new Error(`${name} is bundled, and it has no licence text to go with it.`);
    return `${heading}\nMIT License\n\n${copyright}\n\n${terms}\n`;
  });
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? await readFile(join(folder, file), "utf8") : "";
  return `\n## ${name} - ${version} (${license})\n\n${text.trim()}\n`;
}

/** Vite lists the packages whose code it bundles. This adds those whose fonts or pictures a style sheet brings in. */
const assetLicenses = (): Plugin => ({
  name: "asset-licenses",
  generateBundle: {
    order: "post",
    async handler(_options, bundle) {
      const assets = Object.values(bundle).filter((file) => file.type === "asset");
      const sources = assets.flatMap(({ originalFileNames }) => originalFileNames);
      const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
      const notices = [...folders].sort().map((folder) => noticeOf(resolve(this.environment.config.root, folder)));
      const list = assets.find(({ fileName }) => fileName === FILE_NAME);
      if (!list) throw new Error(`The bundler made no ${FILE_NAME}.`);
      list.source = await completed([list.source, ...(await Promise.all(notices))].join(""));
    },
  },
});

/** Has a build write the licence notices of all that it bundles beside its output. */
export const withLicenses = (config: InlineConfig): InlineConfig => ({
  ...config,
  plugins: [assetLicenses()],
  build: { ...config.build, license: { fileName: FILE_NAME } },
});
