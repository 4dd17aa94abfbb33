import { expect, test } from "vitest";
import { checkShapes, shapeFaults } from "../../../scripts/build/document-shapes.js";

test.each([
  [13, "Token", { depth: 2 }, ["Token has no depth"]],
  [14, "Token", { depth: 2 }, []],
  [13, "Scene", { background: { src: "a.svg" } }, []],
  [14, "Scene", { background: { src: "a.svg" } }, ["Scene has no background"]],
  [13, "Scene", { walls: [{ c: [0, 0, "1", "1"] }] }, ["Wall's c[] is number, not string"]],
  [13, "Actor", { prototypeToken: { sight: { on: true } } }, ["PrototypeToken has no sight.on"]],
  [13, "Actor", { system: { anything: 1 }, flags: { "-=world": null } }, []],
  [13, "Tile", { x: 0 }, ["Tile has no x"]],
])("on %i, %s %j has the faults %j", (version, kind, data, faults) => {
  expect(shapeFaults(version, kind, data)).toEqual(faults);
});

test("a pack's document with a key that Foundry would drop is named", () => {
  const documents = [{ name: "Dash", type: "script", script: "" }];
  expect(() => checkShapes([{ type: "Macro", documents }])).toThrow("Dash: Macro has no script");
});
