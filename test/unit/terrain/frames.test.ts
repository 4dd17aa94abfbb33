import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { BY_FRAME, inSlices } from "../../../src/foundry/host/slices.js";

let now, frames;
beforeEach(() => {
  now = frames = 0;
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("requestAnimationFrame", (callback) => callback(++frames));
});
afterEach(() => vi.unstubAllGlobals());

function* workFor(milliseconds, onEnd = () => {}) {
  try {
    for (; now < milliseconds; now++) yield;
    return "done";
  } finally {
    onEnd();
  }
}

it("finishes small work at once, and gives long work 2 ms a frame", async () => {
  expect([await inSlices(workFor(1), BY_FRAME, () => true), frames]).toEqual(["done", 0]);
  now = 0;
  expect([await inSlices(workFor(29), BY_FRAME, () => true), frames]).toEqual(["done", 14]);
});

it("closes work that is no longer wanted", async () => {
  const onEnd = vi.fn();
  expect(await inSlices(workFor(100, onEnd), BY_FRAME, () => frames < 2)).toBeUndefined();
  expect([now, onEnd.mock.calls.length]).toEqual([4, 1]);
});
