import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, parseStatBlocks } from "../../../src/core/index.js";
import { eelWarden } from "./dnd5e.js";

describe("an NPC exported from dnd5e", () => {
  const read = (actor) => parseStatBlocks(`\ufeff${JSON.stringify(actor, null, 2)}`)[0];

  it("has the totals that dnd5e works out", () => {
    expect(read(eelWarden())).toMatchObject({
      name: "Eel Warden",
      size: "large",
      type: "humanoid",
      hitPoints: 71,
      armorClass: 14 + 2 + 2,
      speeds: { walk: 30, swim: 40 },
      saves: { strength: 4 + 3 },
      skills: { athletics: 4 + 6 },
      immunities: ["lightning"],
      resistances: [{ type: "cold" }],
      attacks: [{ bonus: 4 + 3, reach: 5, range: 20, longRange: 60, damage: "1d6+4", extraDamage: "1d4", unread: [] }],
      multiattack: { attacks: ["Spear", "Spear"] },
      saveActions: [
        { difficulty: 8 + 3 + 2, damage: "4d6", recharge: 5, effects: { hit: [{}, { condition: "prone" }] } },
      ],
      spells: [{ name: "magic missile", difficulty: 13, bonus: 5 }],
      missing: [],
    });
  });

  it("is read from before activities, by its numbers where its description is out of date", () => {
    const value =
      '<section class="secret"><p>Melee Weapon Attack: +2 to hit, 5 ft., one target. Hit: <strong>4 (1d4 + 2)</strong> piercing damage. The target is grappled (escape DC 12).</p></section><p>It bites!</p>';
    const system = {
      description: { value },
      activation: { type: "action" },
      actionType: "mwak",
      range: { value: 10 },
      attackBonus: "1",
      damage: { parts: [["2d8 + @mod", "piercing"]] },
    };
    expect(read({ ...eelWarden(), items: [{ name: "Bite", type: "weapon", system }] }).attacks).toMatchObject([
      { bonus: 8, reach: 10, damage: "2d8+4", effects: { hit: [{}, { kind: "grapple", escape: 12 }] }, prose: [] },
    ]);
  });

  it.each([
    ['"Pip" is not a dnd5e NPC', JSON.stringify({ name: "Pip", type: "character" })],
    ["cut short", JSON.stringify(eelWarden()).slice(0, 99)],
  ])("is refused with %j", (cause, text) => {
    expect(() => parseStatBlocks(text)).toThrow(
      expect.objectContaining({ name: "InputError", message: expect.stringContaining(cause) }),
    );
  });

  it("answers any change with a creature or an InputError", () => {
    const pathsIn = (value) =>
      typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const property = fc.property(
      fc.constantFrom(...pathsIn(eelWarden())),
      fc.jsonValue({ maxDepth: 1 }),
      (path, value) => {
        const actor = eelWarden();
        path.slice(0, -1).reduce((holder, key) => holder[key], actor)[path.at(-1)] = value;
        try {
          expect(JSON.stringify(read(actor))).not.toMatch(/NaN|undefined|:null/);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});

describe("Obsidian's YAML", () => {
  const YAML = `name: Reed Imp
size: Tiny
type: fiend
ac: 13
hp: 10
speed: 20 ft.
stats: [6, 17, 13, 11, 12, 14]
saves:
  - dexterity: 5
  - wis: -1
skillsaves:
  - name: Acrobatics
    desc: "+5"
actions:
  - name: Sting
    desc: >
      *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target.
      *Hit:* \`dice: 1d4+3|avg|text(5)\` (\`1d4 + 3\`) piercing damage, and the target is [poisoned](rules.md#Poisoned).`;
  const fenced = `\`\`\`statblock\n${YAML}\n\`\`\``;

  it.each(
    Object.entries({
      "in a fence": `# Reed Imp\n${fenced}\nIt lives in reeds.`,
      "in a callout": fenced.replace(/^/gm, "> "),
      "in front matter": `---\nstatblock: true\n${YAML}\n---\n# Lore`,
      bare: YAML.replaceAll("\n", "\r\n"),
    }),
  )("is read %s", (_, text) => {
    expect(parseStatBlocks(text)).toMatchObject([
      {
        name: "Reed Imp",
        abilities: { dexterity: 17, wisdom: 12 },
        saves: { dexterity: 5, wisdom: -1 },
        skills: { acrobatics: 5 },
        attacks: [{ damage: "1d4+3", effects: { hit: [{}, { condition: "poisoned" }] }, unread: [] }],
        missing: [],
      },
    ]);
  });

  it("keeps its place among other blocks", () => {
    const plain = (name) => `${name}\nTiny beast\nAC 11\nHP 3\nSpeed 30 ft.`;
    const blocks = parseStatBlocks([plain("Newt"), fenced, plain("Toad")].join("\n"));
    expect(blocks.map(({ name }) => name)).toEqual(["Newt", "Reed Imp", "Toad"]);
  });

  it("names the line of a block that is not YAML", () => {
    expect(() => parseStatBlocks(`Notes\n${fenced.replace("14]", "14")}`)).toThrow(/YAML stat block at line 3/);
  });
});

describe("text that was damaged on its way", () => {
  it("keeps the actions that follow a stray heading", () => {
    const text =
      "## Newt\nTiny beast\nAC 11\nHP 3\nSpeed 30 ft.\n# It wheezes.\n### Actions\nNip. Melee Attack: +1. Hit: 1 cold damage.";
    expect(parseStatBlocks(text)[0].attacks).toMatchObject([{ name: "Nip", damage: "1" }]);
  });

  it.each([
    "<h2>Gnarl&eacute; <!-- a\nnote --></h2>\n<p>Huge plant</p>\nArmor Class 14\nHit Points 120\nSpeed 10 ft., &#102;ly 40 ft.",
    "GnarléHuge plant, unalignedArmor Class 14Hit Points 120Speed 10 ft., fly 40 ft.",
    "Gnarlé\nHuge plant\nArmor Class 1 4\nHit Points 1 20 (16d12 + 16)\nSpeed 10 ft., ﬂ y 40 ft.",
    "> [!statblock] Gnarlé\n> ![](tokens/gnarle.png)\n> Huge plant\n> AC 14\n> HP 120\n> Speed 10 ft., fly 40 ft.",
  ])("is read from %j", (text) => {
    expect(parseStatBlocks(text)).toMatchObject([
      { name: "Gnarlé", size: "huge", armorClass: 14, hitPoints: 120, speeds: { walk: 10, fly: 40 } },
    ]);
  });
});
