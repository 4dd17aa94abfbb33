import { expect, test } from "vitest";
import { numbersFor } from "../../../src/core/fight/mob-numbers.js";

/** A dash is a token with no number, and "h" marks one that is hidden. */
const mob = (text) =>
  text.split(" ").map((each) => ({ number: parseInt(each) || undefined, isHidden: each.endsWith("h") }));

test.each([
  ["-", false, "-"],
  ["- -", false, "1 2"],
  ["- 2 3", false, "1 2 3"],
  ["2 3 4 5 -", false, "2 3 4 5 1"],
  ["1 3 3 -", true, "1 3 2 4"],
  ["1 2 -h -", true, "1 2 - 3"],
  ["1 2h 3", false, "1 - 2"],
  ["1 2h", false, "- -"],
  ["1 2h 3 -", true, "1 2 3 4"],
])("a mob of %s, in a fight: %s, is numbered %s", (before, isFighting, after) => {
  expect(
    numbersFor(mob(before), isFighting)
      .map((number) => number ?? "-")
      .join(" "),
  ).toBe(after);
});
