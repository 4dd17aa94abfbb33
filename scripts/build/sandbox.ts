import { build, type InlineConfig } from "vite";
import { withLicenses } from "./licenses.js";

const bundle = (config: InlineConfig) => build(withLicenses({ configFile: false, logLevel: "warn", ...config }));

function buildForNode(entry: string, outDir: string, name: string): Promise<unknown> {
  const rolldownOptions = { output: { entryFileNames: name } };
  return bundle({ build: { ssr: entry, outDir, emptyOutDir: false, target: "node20", rolldownOptions } });
}

/** The sandbox's page and server, and the command that starts them. */
export async function buildSandbox(): Promise<void> {
  await Promise.all([
    bundle({
      root: "sandbox",
      base: "./",
      // Its build for browsers has its dependencies inside it, where the licence notices would miss them.
      resolve: { alias: { "polygon-clipping": "polygon-clipping/dist/polygon-clipping.esm.js" } },
      // Not minified: hook names come from class names.
      build: {
        outDir: "../dist/sandbox/page",
        emptyOutDir: true,
        target: "es2023",
        minify: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    }),
    buildForNode("sandbox/server/main.ts", "dist/sandbox", "server.js"),
    buildForNode("src/cli/fleetfoot.ts", "dist/cli", "fleetfoot.js"),
  ]);
}
