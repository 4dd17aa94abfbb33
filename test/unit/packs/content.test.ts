import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readContent } from "../../../scripts/build/packs/sources.js";
import { SIZES, SPEEDS } from "../../../src/core/index.js";

const { packs } = await readContent("packs", "docs/rules.md");
const TRAITS = ["climber", "hover", "opportunist", "surefooted", "flightCeiling", "laboredFlight", "reach"];

const namesIn = (documents, group) =>
  new Set(documents.flatMap(({ system }) => Object.keys(system[group] ?? {}).filter((name) => system[group][name])));

describe("the compendia", () => {
  it.each(Object.entries({ weapons: 25, armor: 8, spells: 20, actions: 8, characters: 6, creatures: 30, macros: 6 }))(
    "have enough %s",
    (pack, least) => expect(packs[pack].length).toBeGreaterThanOrEqual(least),
  );

  it("give FullPlate's four speed modifiers as published, and call the rest our own", () => {
    const items = ["weapons", "armor", "spells", "actions"].flatMap((pack) => packs[pack]);
    expect(items.filter(({ system }) => !Number.isInteger(system.rankModifier))).toEqual([]);
    const notOurs = items.filter(({ system }) => !system.description.includes("own, not a published one"));
    expect(Object.fromEntries(notOurs.map(({ name, system }) => [name, system.rankModifier]))).toEqual({
      "Short Sword": 0,
      "Long Sword": 1,
      "Great Axe": 2,
      "Magic Missile": 1,
    });
  });

  it("have a creature of every size, speed and trait", () => {
    expect(new Set(packs.creatures.map(({ system }) => system.size))).toEqual(new Set(SIZES));
    expect(namesIn(packs.creatures, "speeds")).toEqual(new Set(SPEEDS));
    expect(namesIn(packs.creatures, "traits")).toEqual(new Set(TRAITS));
  });

  it("have a feature for every other speed than walking, every trait and every power", () => {
    expect(namesIn(packs.features, "speeds").add("walk")).toEqual(new Set(SPEEDS));
    expect(namesIn(packs.features, "traits")).toEqual(new Set(TRAITS));
    expect(packs.features.flatMap(({ system }) => system.power?.kind ?? []).sort()).toEqual([
      "move",
      "shift",
      "teleport",
    ]);
  });

  it("type all damage, give every ranged weapon a long range, and every actor its defenses", () => {
    const actors = [...packs.characters, ...packs.creatures];
    const items = [...packs.weapons, ...packs.spells, ...packs.actions, ...actors.flatMap((actor) => actor.items)];
    const lacking = items.filter(
      ({ type, system }) =>
        system.consequences?.some(({ kind, damageType }) => kind === "damage" && !damageType) ||
        (type === "weapon" && system.range && !(system.longRange > system.range)),
    );
    expect([...lacking, ...actors.filter(({ system }) => !system.defenses)].map(({ name }) => name)).toEqual([]);
  });

  it("give every spell a range, an area or a move, but for the one melee attack", () => {
    const placeless = packs.spells.filter(
      ({ system }) => !system.range && !system.area && !system.consequences.some(({ kind }) => kind === "teleport"),
    );
    expect(placeless.map(({ name }) => name)).toEqual(["Withering Touch"]);
  });

  it("have the rules page as a journal, a page to a section", () => {
    const headings = [...readFileSync("docs/rules.md", "utf8").matchAll(/^##? (.+)/gm)].map(([, heading]) => heading);
    const [{ pages }] = packs.rules;
    expect(pages.map(({ name }) => name)).toEqual(headings);
    expect(pages.map(({ text }) => text.content).join()).toContain("<table>");
  });
});
