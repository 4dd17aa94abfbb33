import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createBoard, InputError, parseStatBlocks, readUniversalVtt } from "../../src/core/index.js";
import { actionsOf, lostDiceOf } from "../unit/import/forms.js";
import { hut } from "../unit/import/maps.js";

const SEEDED = { seed: 7, numRuns: 400 };

/** The reader's answer, or undefined for an InputError. Any other error fails the test. */
function answerOf(read, text) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const numbersIn = (value) =>
  typeof value === "object" ? Object.values(value).flatMap(numbersIn) : typeof value === "number" ? [value] : [];

describe("the stat-block reader", () => {
  const sample = ["fifth", "fourth"]
    .map((name) => readFileSync(`test/fixtures/stat-blocks/${name}.md`, "utf8"))
    .join("\n");
  const words = sample.split(/(?<=\s)/);

  it("answers damaged text with sound numbers or an InputError", () => {
    const insert = fc.oneof(fc.constantFrom(...words, "\n", "(", ")", "-"), fc.string({ unit: "binary" }));
    const edits = fc.array(fc.tuple(fc.nat(words.length), fc.nat(12), insert), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    });
    const property = fc.property(edits, (changes) => {
      const text = changes.reduce((all, change) => all.toSpliced(...change), words).join("");
      for (const block of answerOf(parseStatBlocks, text) ?? []) {
        expect(numbersIn(block).every(Number.isFinite)).toBe(true);
        for (const { damage } of [...block.attacks, ...block.saveActions])
          expect(damage).toMatch(/^(\d+(d\d+)?([+-]\d+(d\d+)?)*)?$/);
        expect(actionsOf(block).flatMap(lostDiceOf)).toEqual([]);
      }
    });
    fc.assert(property, SEEDED);
  });

  // Work that grew with the square of this length would run into the test's time limit.
  const HEAD = "Newt\nTiny beast\nArmor Class 11\nHit Points 3\n";
  const PLACES = ["", `${HEAD}Speed `, `${HEAD}Skills `, `${HEAD}Actions\nBite. Melee Attack: +1 `, `${HEAD}Fort 9\n`];
  const RUNS = [
    " ",
    "(",
    "[",
    "_",
    "<b ",
    "1",
    "\u0316\u0301",
    "a",
    "a,\n",
    "5 ft. ",
    "AC 1 ",
    "Large\n",
    "Str 1\n",
    "Armor Class 1 Hit Points 1 ",
    "Ab. Melee Attack: +1\n",
    HEAD,
  ];
  const MULTIATTACK = `${HEAD}Actions\nMultiattack. It makes `;

  it.each(["-", "one ", "<!--", "[a](b) ", "1d6 fire damage and "])(
    "gets through a long run of %j in an action",
    (run) => {
      for (const place of [PLACES[3], MULTIATTACK]) {
        expect(parseStatBlocks(place + run.repeat(300_000 / run.length))[0].name).toBe("Newt");
      }
    },
  );

  it.each(RUNS)("gets through a long run of %j anywhere", (run) => {
    // Each line or field is work enough that fewer of them show it.
    const length = /\n|\d $/.test(run) ? 150_000 : 300_000;
    for (const place of PLACES) {
      const answer = answerOf(parseStatBlocks, place + run.repeat(length / run.length));
      if (place) expect(answer[0].name).toBe("Newt");
    }
  });
});

describe("the map reader", () => {
  const pathsIn = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];

  it("answers any change to a map with a board or an InputError", () => {
    const paths = fc.constantFrom(["image"], ...pathsIn(hut()));
    const values = fc.oneof(fc.jsonValue(), fc.double(), fc.integer({ min: -30, max: 60 }), fc.constant(undefined));
    const property = fc.property(paths, values, (path, value) => {
      const file = hut();
      path.slice(0, -1).reduce((holder, key) => holder[key], file)[path.at(-1)] = value;
      const map = answerOf(readUniversalVtt, JSON.stringify(file));
      if (map) expect(createBoard(map).columns).toBe(map.columns);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  it("refuses any other text", () => {
    const texts = fc.oneof(fc.json(), fc.string({ unit: "binary" }), fc.constant("[".repeat(1_000_000)));
    fc.assert(
      fc.property(texts, (text) => answerOf(readUniversalVtt, text) === undefined),
      { ...SEEDED, numRuns: 100 },
    );
  });
});
