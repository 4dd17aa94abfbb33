// The same properties as in the unit suite, on many more boards.
process.env.RUNS ??= "2000";
await import("../unit/attack/geometry-properties.test.js");
