// The search's property tests again, with other cases and more of them.
process.env.SEED ??= "1";
process.env.RUNS ??= "900";
await import("../unit/rules/search-properties.test.js");
await import("../unit/rules/drag-properties.test.js");
await import("../unit/rules/flight-properties.test.js");
await import("../unit/rules/gridless-properties.test.js");
await import("../unit/rules/harm.test.js");
