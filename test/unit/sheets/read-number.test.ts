import { expect, test } from "vitest";
import { readNumber } from "../../../src/foundry/host/read-number.js";

test.each([
  ["24", 24],
  [" 7.5 ", 7.5],
  ["7,5", 7.5],
  ["0,125", 0.125],
  [".5", 0.5],
  ["1/2", 0.5],
  ["2 3/4", 2.75],
  ["−10", -10],
  ["- 1/2", -0.5],
  ["+5", 5],
  ["-0", 0],
  ["30 ft", 30],
  ["30FT", 30],
])("%j is read as %d", (text, value) => {
  expect(readNumber(text, "ft")?.value).toBe(value);
});

test.each(["", "far", "ft", "9 m", "20/60", "4/8", "11/2", "1/0", "1,000", "1.2.3", "1 2", "1e3", "0x10", "5-", "--5"])(
  "%j is no number",
  (text) => {
    expect(readNumber(text, "ft")).toBeUndefined();
  },
);
