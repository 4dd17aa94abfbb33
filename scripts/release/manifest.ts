export const ZIP_NAME = "fleetfoot.zip";

export interface Manifest {
  version: string;
  license: string;
  background: string;
  media: { url: string; thumbnail?: string }[];
  esmodules: string[];
  styles: { src: string }[];
  languages: { path: string }[];
  packs: { path: string }[];
  flags: { hotReload?: unknown };
  url?: string;
  manifest?: string;
  download?: string;
}

/** Takes the address as a browser shows it, or as `git clone` is given it. */
function readRepository(address: string): string {
  const page = address
    .trim()
    .replace(/^git@([^:]+):/, "https://$1/")
    .replace(/(\.git)?\/*$/, "");
  if (/^https:\/\/[^/@\s]+\/[\w.-]+\/[\w.-]+$/.test(page)) return page;
  throw new Error("--repository takes the address of a GitHub repository: https://HOST/OWNER/NAME.");
}

/** Foundry looks for updates at `manifest`, which follows the latest release, and then fetches its `download`. */
export function releaseManifest(manifest: Manifest, tag: string, repository: string): Manifest {
  if (tag !== `v${manifest.version}`) {
    throw new Error(
      `The tag is ${tag}, but system.json has version ${manifest.version}, whose tag is v${manifest.version}.`,
    );
  }
  const url = readRepository(repository);
  const { hotReload, ...flags } = manifest.flags;
  const links = {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
  return { ...manifest, flags, ...links };
}
