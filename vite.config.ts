import { defineConfig } from "vite";

// Not minified: Foundry derives hook names from class names.
export default defineConfig(({ mode }) => {
  const isLibrary = mode === "library";
  return {
    base: "./",
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: isLibrary ? "dist/lib" : "dist/fleetfoot",
      emptyOutDir: false,
      minify: false,
      target: "es2023",
      // Both have their dependencies built in, so they carry their licences.
      license: { fileName: isLibrary ? "licenses.md" : "assets/licenses.md" },
      // The JIT folds a `const`, but reads a `var` anew each time.
      rolldownOptions: { output: { topLevelVar: false } },
      lib: {
        entry: isLibrary ? "src/core/index.ts" : "src/main.ts",
        formats: ["es"],
        fileName: () => (isLibrary ? "index.js" : "fleetfoot.js"),
      },
    },
  };
});
