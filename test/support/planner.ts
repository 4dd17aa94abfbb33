import { readFileSync } from "node:fs";
import { loadModelCheck } from "../../scripts/build/packs/models.js";
import { parseStatBlocks } from "../../src/core/index.js";

const strings = JSON.parse(readFileSync("lang/en.json", "utf8"));
const localize = (key) => key.split(".").reduce((group, name) => group[name], strings);
const format = (key, values) => localize(key).replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The importer's item plans in Node, on the sandbox's data layer. */
export async function loadPlanner() {
  const check = await loadModelCheck();
  const getListFormatter = (options) => new Intl.ListFormat("en", options);
  const game = { i18n: { lang: "en", localize, format, getListFormatter }, settings: { get: () => "psr" } };
  Object.assign(globalThis, { game, canvas: {} });
  // By a computed path, since it is compiled against Foundry's globals.
  const { itemPlansOf } = await import(new URL("../../src/foundry/import/item-plans.ts", import.meta.url).href);
  return {
    plansOf: (text) => parseStatBlocks(text).flatMap((block) => itemPlansOf(block)),
    faultsOf: (plan) => check("items", plan).map((fault) => `${plan.name}: ${fault}`),
  };
}
