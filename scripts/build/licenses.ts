import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { InlineConfig, Plugin } from "vite";

const FILE_NAME = "licenses.md";
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`Files of ${name} are bundled, and it has no licence file to go with them.`);
  return `\n## ${name} - ${version} (${license})\n\n${(await readFile(join(folder, file), "utf8")).trim()}\n`;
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
      list.source = [list.source, ...(await Promise.all(notices))].join("");
    },
  },
});

/** Has a build write the licence notices of all that it bundles beside its output. */
export const withLicenses = (config: InlineConfig): InlineConfig => ({
  ...config,
  plugins: [assetLicenses()],
  build: { ...config.build, license: { fileName: FILE_NAME } },
});
