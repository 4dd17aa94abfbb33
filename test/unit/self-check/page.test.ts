import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SWITCHES } from "../../../sandbox/switches.js";
import { BREAKAGES } from "../../support/self-check.js";

const page = readFileSync("docs/foundry.md", "utf8");
const code = readdirSync("src/foundry", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(`src/foundry/${name}`, "utf8"))
  .join("\n");

const namesIn = (pattern: RegExp) => [...new Set([...code.matchAll(pattern)].map(([, name]) => name))];
const isUnlisted = (name: string) => !new RegExp(`[\`#.]${name}[\`(]`).test(page);

test("docs/foundry.md names each method that the system overrides", () => {
  const overridden = namesIn(/\boverride (?:async |get )?(\w+)[(<]/g);
  expect(overridden).toContain("_preUpdateMovement");
  expect(overridden.filter(isUnlisted)).toEqual([]);
});

test("docs/foundry.md names each hook that the system listens to, but for those of every document", () => {
  const hooks = namesIn(/Hooks\.(?:on|once)\("(?!(?:pre)?(?:create|update|delete))(\w+)"/gi);
  expect(hooks).toContain("canvasReady");
  expect(hooks.filter(isUnlisted)).toEqual([]);
});

test("each switch of the sandbox is an open question on the page, or a breakage that the self-check must notice", () => {
  expect(Object.keys(SWITCHES).filter((name) => isUnlisted(name) && !(name in BREAKAGES))).toEqual([]);
});
