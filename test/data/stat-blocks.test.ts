import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseStatBlocks } from "../../src/core/index.js";
import { loadPlanner } from "../support/planner.js";
import { openTable } from "../support/table.js";
import { actionsOf, asPlainText, FORMS, lostDiceOf, statisticsOf } from "../unit/import/forms.js";

const collection = (name) =>
  readdirSync(`../shared/data/${name}`)
    .filter((file) => !file.includes("LICENSE"))
    .map((file) => readFileSync(`../shared/data/${name}/${file}`, "utf8"))
    .join("\n\n");

/** The speeds of a line, without anything in brackets. */
function speedsIn(line, feetPerUnit) {
  const pieces = line.replace(/\(.*?\)/g, "").split(/[,;]/);
  const speeds = pieces.map((piece) => /^\s*(fly|swim|climb|burrow|)\s*(\d+)/.exec(piece)).filter(Boolean);
  return Object.fromEntries(speeds.map(([, mode, amount]) => [mode || "walk", amount * feetPerUnit]));
}

// Each collection is regular enough for one pattern of its own, which gives the expected values.
const COLLECTIONS = [
  {
    name: "statblocks-srd",
    count: 100,
    feetPerUnit: 1,
    pattern:
      /^#+ (?<name>.+)\s+\*(?<size>\w+) .*\s+\*\*Armor Class\*\* (?<ac>\d+).*\s+\*\*Hit Points\*\* (?<hp>\d+).*\s+\*\*Speed\*\* (?<speed>.*)\s+.*\n.*\n\|[^|]+\| *(?<dex>\d+)/gm,
  },
  {
    name: "statblocks-orcus",
    count: 110,
    feetPerUnit: 5,
    pattern:
      /^#### (?<name>.+)\n.*\n(?<size>\w+) [^]*?\*\*Dex:\*\* (?<dex>\d+)[^]*?\*\*Speed:\*\* (?<speed>.*)[^]*?\*\*AC:\*\* (?<ac>\d+)[^]*?\*\*HP:\*\* (?<hp>\d+)/gm,
  },
];

describe.each(COLLECTIONS)("$name", ({ name, count, feetPerUnit, pattern }) => {
  const markdown = collection(name).replaceAll("\r", "");
  const expected = [...markdown.matchAll(pattern)].map(({ groups: { name, size, ac, hp, dex, speed } }) => [
    name.trim(),
    size.toLowerCase(),
    Number(ac),
    Number(hp),
    Number(dex),
    speedsIn(speed, feetPerUnit),
  ]);

  it.each([
    ["Markdown", markdown],
    ["plain text", asPlainText(markdown)],
  ])("is read rightly as %s", (_, text) => {
    const blocks = parseStatBlocks(text);
    expect(blocks).toHaveLength(count);
    expect(
      blocks.map((block) => [
        block.name,
        block.size,
        block.armorClass,
        block.hitPoints,
        block.abilities.dexterity,
        block.speeds,
      ]),
    ).toEqual(expected);
    expect(blocks.flatMap(({ missing }) => missing)).toEqual([]);
  });

  it("loses no dice without a flag", () => {
    expect(parseStatBlocks(markdown).flatMap(actionsOf).flatMap(lostDiceOf)).toEqual([]);
  });

  it("plans only items that their models keep whole", async () => {
    const { plansOf, faultsOf } = await loadPlanner();
    expect(plansOf(markdown).flatMap(faultsOf)).toEqual([]);
  });

  it("becomes actors with those statistics", async ({ onTestFinished }) => {
    const { gm, close } = await openTable({ players: 0 });
    onTestFinished(close);
    const actors = await gm.evaluate(async (text) => {
      const { importStatBlocks, speedsOf } = game.system.api;
      return (await importStatBlocks(text)).map((actor) => {
        const { size, armorClass, hitPoints, abilities } = actor.system;
        return [actor.name, size, armorClass, hitPoints.max, abilities.dexterity, { walk: 0, ...speedsOf(actor) }];
      });
    }, markdown);
    expect(actors).toEqual(expected.map((row) => row.with(-1, { walk: 0, ...row.at(-1) })));
  });

  it.each(Object.entries(FORMS))("is read alike as %s", (_, reform) => {
    expect(parseStatBlocks(reform(markdown)).map(statisticsOf)).toEqual(parseStatBlocks(markdown).map(statisticsOf));
  });
});

describe("creatures that are easily misread", () => {
  const blocks = ["statblocks-srd", "statblocks-orcus"].flatMap((name) => parseStatBlocks(collection(name)));
  const named = (name) => blocks.find((block) => block.name === name);
  const namesOf = (actions) => actions.map(({ name }) => name);

  it("gives the Solar's burst both of its dice", () => {
    expect(named("Solar").saveActions.find(({ name }) => name.startsWith("Searing"))).toMatchObject({
      damage: "4d6",
      extraDamage: "4d6",
      damageTypes: ["fire", "radiant"],
      area: { size: 10 },
      half: true,
      legendary: 2,
      unread: [],
    });
  });

  it("does not ask a target for the Behir's or the Stone Giant's own save", () => {
    expect(namesOf(named("Behir").saveActions)).toEqual(["Lightning Breath (Recharge 5-6)"]);
    expect(named("Stone Giant").saveActions).toEqual([]);
  });

  it("keeps a thrown weapon's ranges", () => {
    const javelin = named("Bugbear").attacks.find(({ name }) => name === "Javelin");
    expect(javelin).toMatchObject({ reach: 5, range: 30, longRange: 120, unread: [] });
  });

  it("does not take the Unicorn's aura for a weapon", () => {
    const { auras, attacks } = blocks.findLast(({ name }) => name === "Unicorn");
    expect(auras).toMatchObject([{ name: "Magic Circle", size: 10 }]);
    expect(namesOf(attacks)).not.toContain("Magic Circle");
  });

  it("reads Endure as Endurance", () => expect(named("Bison").skills).toEqual({ endurance: 12 }));
});
