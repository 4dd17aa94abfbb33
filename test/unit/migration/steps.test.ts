import { expect, test } from "vitest";
import { runSteps } from "../../../src/foundry/migration/steps.js";

const doubling = { version: 2, changesFor: (name, { speed }) => (name === "Actor" ? { speed: speed * 2 } : undefined) };
const adding = { version: 3, changesFor: (_name, { speed }) => ({ speed: speed + 1 }) };

function worldOf(...sources) {
  const versions = [];
  const documents = sources.map((source) => ({
    documentName: source.kind,
    toObject: () => ({ ...source }),
    update: async (changes) => {
      if (source.failsAt === changes.speed) throw new Error("Disconnected");
      Object.assign(source, changes);
    },
  }));
  return { sources, versions, documents: () => documents, record: async (version) => versions.push(version) };
}

test("steps run in order, each on what the one before left", async () => {
  const world = worldOf({ kind: "Actor", speed: 30 }, { kind: "Item", speed: 5 });
  await runSteps([doubling, adding], 1, world);
  expect(world.sources.map(({ speed }) => speed)).toEqual([61, 6]);
  expect(world.versions).toEqual([2, 3]);
});

test("a step that the world has been through is left out", async () => {
  const world = worldOf({ kind: "Actor", speed: 30 });
  await runSteps([doubling, adding], 2, world);
  expect(world.sources[0].speed).toBe(31);
});

test("a version is not recorded when its step fails", async () => {
  const world = worldOf({ kind: "Actor", speed: 30, failsAt: 61 });
  await expect(runSteps([doubling, adding], 1, world)).rejects.toThrow("Disconnected");
  expect(world.versions).toEqual([2]);
});
