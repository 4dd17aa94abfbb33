import { defineConfig } from "vitest/config";

const inChromium = {
  // A worker keeps its browser from file to file.
  isolate: false,
  globalSetup: "test/support/install-browser.ts",
  setupFiles: "test/support/each-test.ts",
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // A process for each file would load and warm up the core each time, which is a quarter of the run.
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], isolate: false, testTimeout: 60_000 } },
      ...["browser", "data", "long", "screenshots"].map((name) => ({
        test: { name, include: [`test/${name}/**/*.test.ts`], expect: { poll: { timeout: 20_000 } }, ...inChromium },
      })),
    ],
  },
});
