import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const message = "Imports run one way: see docs/architecture.md.";
const forbid = (files, ...regexes) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns: regexes.map((regex) => ({ regex, message })) }] },
});
const folders = (...names) => `(^|/)(${names.join("|")})(/|$)`;

const hosts = ["sandbox", "foundry", "cli"];
/** Each folder of the core, and those that it may not import. */
const core = {
  fight: [],
  search: ["fight"],
  ranks: ["fight"],
  import: ["fight"],
  attack: ["fight", "search"],
  movement: ["fight", "search", "attack"],
  board: ["fight", "search", "attack", "movement"],
  creature: ["fight", "search", "attack", "movement", "board"],
};
const views = [
  "canvas",
  "cards",
  "import",
  "migration",
  "modules",
  "panel",
  "self-check",
  "sheets",
  "tools",
  "tracker",
  "welcome",
];
/** The same for the system. The self-check tries every part of it. */
const system = {
  ...Object.fromEntries(views.map((view) => [view, views.filter((other) => other !== view)])),
  "self-check": [],
  fight: views,
  terrain: [...views, "fight"],
  data: [...views, "fight", "terrain"],
  host: [...views, "fight", "terrain", "data"],
};
const pastTheIndex = "/core/(?!index\\.js$)";

export default defineConfig(
  { ignores: ["dist", ".cache", "test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging into their interfaces and namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,sandbox,scripts,bench}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  forbid("sandbox/**", folders("src")),
  forbid("src/**", folders("sandbox"), pastTheIndex),
  forbid("src/core/**", folders(...hosts)),
  Object.entries(core).map(([folder, above]) =>
    forbid(`src/core/${folder}/**`, folders(...hosts, "planning", ...above)),
  ),
  Object.entries(system).map(([folder, above]) =>
    forbid(`src/foundry/${folder}/**`, folders("sandbox", ...above), pastTheIndex),
  ),
);
