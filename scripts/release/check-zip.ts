import { strFromU8, unzipSync } from "fflate";
import type { Manifest } from "./manifest.js";

const SHIPPED_FOLDERS = /^(assets|packs|templates)\//;
/** The licences of the packages that are built into the system. */
const NOTICES = "assets/licenses.md";

/** What is wrong with a release's zip. */
export function faultsOfZip(zip: Uint8Array, tag: string): string[] {
  const files = unzipSync(zip);
  if (!files["system.json"]) return ["system.json is not at the root."];
  const manifest: Manifest = JSON.parse(strFromU8(files["system.json"]));
  const pictures = [manifest.background, ...manifest.media.flatMap(({ url, thumbnail }) => [url, thumbnail ?? url])];
  const named = [
    "system.json",
    manifest.license,
    NOTICES,
    ...pictures.map((url) => url.replace(/^systems\/[^/]+\//, "")),
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  const paths = Object.keys(files);
  const isStray = (path: string) =>
    !named.includes(path) && (!SHIPPED_FOLDERS.test(path) || /(system\.json|\.ts|\.map)$/.test(path));
  return [
    ...[...new Set(named)].filter((path) => !files[path]?.length).map((path) => `${path} is missing or empty.`),
    ...paths.filter(isStray).map((path) => `${path} does not belong in it.`),
    ...(paths.some((path) => path.endsWith(".hbs")) ? [] : ["It has no templates."]),
    ...(tag === `v${manifest.version}` ? [] : [`Its version is ${manifest.version}, not that of ${tag}.`]),
    ...(manifest.download?.includes(`/${tag}/`) ? [] : [`Its download address is not that of ${tag}.`]),
    ...(manifest.flags.hotReload ? ["Hot reload is on."] : []),
  ];
}
