import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../src/core/index.js";
import { examplesIn } from "../support/examples.js";

test("the library's examples give what they say", () => {
  const pairs = [];
  new Function("library", "same", examplesIn("library.md").join("\n"))(library, (...pair) => pairs.push(pair));
  expect(pairs).toHaveLength(readFileSync("docs/library.md", "utf8").match(/\/\/ =>/g).length);
  for (const [actual, promised] of pairs) expect(actual).toEqual(promised);
});

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const anchorsOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link of the manual leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#]*)#?([^)"]*)[)"]/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page} ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
