import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { build } from "vite";

const DECLARATIONS = "-p src/core --noEmit false --incremental false --noCheck --declaration --emitDeclarationOnly";

export async function buildLibrary({ types }: { types: boolean }): Promise<void> {
  await build({ mode: "library" });
  if (!types) return;
  const tsc = ["node_modules/typescript/bin/tsc", ...DECLARATIONS.split(" "), "--tsBuildInfoFile", "null"];
  await promisify(execFile)(process.execPath, [...tsc, "--outDir", "dist/lib"]);
}
