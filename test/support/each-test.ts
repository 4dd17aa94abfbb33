/** Runs around every test in a browser, for each table that is open. */
import { afterEach, beforeEach } from "vitest";
import { openTables } from "./table.js";

beforeEach(async () => {
  for (const table of openTables) await table.beforeTest();
});

afterEach(async () => {
  await Promise.all([...openTables].map((table) => table.afterTest()));
});
