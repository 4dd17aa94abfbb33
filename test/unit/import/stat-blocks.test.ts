import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseStatBlocks } from "../../../src/core/index.js";
import { FORMS, statisticsOf } from "./forms.js";

const [fifth, fourth] = ["fifth", "fourth"].map((name) => readFileSync(`test/fixtures/stat-blocks/${name}.md`, "utf8"));

const scores = (strength, dexterity, constitution, intelligence, wisdom, charisma) => ({
  strength,
  dexterity,
  constitution,
  intelligence,
  wisdom,
  charisma,
});

const only = (text) => {
  const blocks = parseStatBlocks(text);
  expect(blocks).toHaveLength(1);
  return blocks[0];
};

const newt = ({ name = "Newt", speed = "30 ft.", rest = "" }) =>
  only(
    `${name}\nTiny beast\nArmor Class 11\nHit Points 3 (1d4 + 1)\nSpeed ${speed}\nSTR DEX CON INT WIS CHA\n2 13 12 1 9 3\n${rest}`,
  );

describe("fifth edition", () => {
  const [drake, heron, ...others] = parseStatBlocks(fifth);

  it("finds the blocks among headings and prose", () => {
    expect([drake.name, drake.line, heron.name, others]).toEqual(["Mire Drake", 9, "Héron-Garou", []]);
  });

  it("reads the statistics", () => {
    expect(drake).toMatchObject({ size: "large", armorClass: 17, hitPoints: 102, missing: [] });
    expect(drake.abilities).toEqual(scores(19, 9, 17, 6, 12, 8));
    expect(drake.speeds).toEqual({ walk: 30, burrow: 15, fly: 60, swim: 40 });
    expect([drake.traits, drake.saves, drake.skills]).toEqual([
      { hover: true },
      { strength: 7, wisdom: 4 },
      { athletics: 7 },
    ]);
  });

  it("reads attacks, the Multiattack and a breath", () => {
    expect(drake.attacks).toMatchObject([
      { name: "Bite", bonus: 7, reach: 10, damage: "2d10+4", extraDamage: "1d6" },
      { name: "Claw", bonus: 7, reach: 5, damage: "1d6+4" },
    ]);
    expect(drake.multiattack.attacks).toEqual(["Bite", "Claw", "Claw"]);
    expect(drake.saveActions).toMatchObject([
      { name: "Bog Breath (Recharge 5-6)", ability: "dexterity", difficulty: 14, damage: "6d6", half: true, range: 30 },
    ]);
    expect(heron.attacks).toMatchObject([
      { bonus: -1, damage: "1" },
      { bonus: 4, reach: 5, range: 20, damage: "1d8-2" },
    ]);
  });

  it("keeps what it did not understand, and no prose from between the blocks", () => {
    expect(drake.unread).toEqual([
      "Large dragon, neutral evil",
      "Skills Athletics +7, Stealth +2",
      "Senses darkvision 60 ft., passive Perception 11",
    ]);
    expect(drake.auras).toMatchObject([{ name: "Reek", prose: [expect.stringMatching(/ or retch\.$/)] }]);
    expect(heron.unread).toContain("Speed 30 ft. (10 ft., fly 50 ft. in heron form)");
  });

  it("reads the 2024 layout", () => {
    const warden = only(`Sluice Warden
Medium or Small Humanoid, Lawful Neutral
AC 16 Initiative +4 (14)
HP 1,045 (10d8 + 1000)
Speed 30 ft., Swim 30 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 16 +3 +5 D ex 14 +2 +2 C on 12 +1 +1
I nt 8 −1 −1 WIS 11 +0 +2 C ha 10 +0 +0
CR 3 (XP 700; PB +2)
Actions
Multiattack. The warden makes two attacks, using
Boat Hook or Sling in any combination.
Boat Hook. Melee Attack Roll: +5, reach 10 ft. Hit: 8
(1d10 + 3) Pierc-
ing damage plus 2 (1d4) Cold damage if the target is wet.
Sling. Ranged Attack Roll: +4, range 30/120 ft. 4 (1d4 + 2) Bludgeoning.
Bonus Actions
Open the Gate (1/Day). Strength Saving Throw: DC 13, each creature in a 60-foot-long,
10-foot-wide Line. Failure: 14 (4d6) Bludgeoning damage. Success:
Half damage.`);
    expect(warden).toMatchObject({
      size: "medium",
      armorClass: 16,
      hitPoints: 1045,
      abilities: scores(16, 14, 12, 8, 11, 10),
    });
    expect(warden.saves).toEqual(scores(5, 2, 1, -1, 2, 0));
    expect(warden.attacks.map(({ damage, extraDamage }) => [damage, extraDamage])).toEqual([
      ["1d10+3", undefined],
      ["1d4+2", undefined],
    ]);
    expect(warden.multiattack.attacks).toEqual(["Boat Hook", "Boat Hook"]);
    expect(warden.saveActions).toMatchObject([
      { cost: "bonus", ability: "strength", difficulty: 13, damage: "4d6", half: true, range: 60 },
    ]);
  });

  it.each(
    Object.entries({
      Homebrewery:
        "{{monster,frame\n## Newt\n*Tiny beast*\n___\n**Armor Class** :: 11\n**Hit Points** :: 3\n**Speed** :: 30 ft.\n___\n|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|2 (-4)|13 (+1)|12 (+1)|1 (-5)|9 (-1)|3 (-4)|\n:\n### Actions\n***Nip.*** *Melee Weapon Attack:* +3 to hit, reach 5 ft. *Hit:* 1 piercing damage.\n}}\n\\page",
      "a quoted list":
        "___\n> ## [Newt](https://example.org/newt)\n>*Tiny beast*\n> ___\n> - **Armor Class:** 11\n> - **Hit Points:** 3\n> - **Speed:** 30'\n> - Strength 2, Dexterity 13, Constitution 12, Intelligence 1, Wisdom 9, Charisma 3\n> ### Actions\n> __Nip:__ _Melee Weapon Attack:_ +3 to hit, reach 5 ft. _Hit:_ 1 piercing damage.",
      "a web page":
        "Newt\nLegacy This doesn't reflect the latest rules and lore. Learn More\nTiny Beast, Unaligned\nArmor Class\n11\nHit Points\n3\n(1d4 + 1)\nSpeed\n30 ft.\nSTR\n2\n(-4)\nDEX\n13\n(+1)\nCON\n12\n(+1)\nINT\n1\n(-5)\nWIS\n9\n(-1)\nCHA\n3\n(-4)\nActions\nNip.\nMelee Weapon Attack: +3 to hit, reach 5 ft., one target.\nHit: 1 piercing damage.",
      "a PDF with a page break":
        "NEWT\nTiny beast (any\nkind), unaligned\nArmor Class 11\nHit Points 3\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\nA Fenland Bestiary 112\n2 (−4) 13 (+1) 12 (+1) 1 (−5) 9 (−1) 3 (−4)\nACTIONS\nNip. Melee Weapon\nAttack: +3 to hit, reach 5\nft., one target. Hit: 1 piercing dam-\nage.",
      "one long line":
        "Newt Tiny beast, unaligned Armor Class 11 Hit Points 3 (1d4 + 1) Speed 30 ft. STR DEX CON INT WIS CHA 2 (-4) 13 (+1) 12 (+1) 1 (-5) 9 (-1) 3 (-4) Challenge 0 (10 XP) Actions Nip. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 1 piercing damage.",
      "a table of scores":
        "NEWT\nTiny beast\nAC 11; HP 3; Speed 30 feet\n| | STR | DEX | CON | INT | WIS | CHA |\n| Score | 2 | 13 | 12 | 1 | 9 | 3 |\n| Mod | -4 | +1 | +1 | -5 | -1 | -4 |\nNip Melee Attack: +3 to hit, reach 5 ft. Hit: 1 piercing damage",
    }),
  )("reads %s", (_, text) => {
    expect(only(text)).toMatchObject({
      name: "Newt",
      size: "tiny",
      armorClass: 11,
      hitPoints: 3,
      speeds: { walk: 30 },
      abilities: scores(2, 13, 12, 1, 9, 3),
      attacks: [{ name: "Nip", bonus: 3, reach: 5, damage: "1" }],
    });
  });

  it.each([
    ["9 m, fly 18 m, swim 7,5 m", { walk: 30, fly: 60, swim: 25 }],
    ["9 metres, climb 4.5 meters", { walk: 30, climb: 15 }],
    ["0 ft.,fly 40 ft.", { walk: 0, fly: 40 }],
    ["30 ft. swim 20 ft.", { walk: 30, swim: 20 }],
    ["25 ft., 50 ft. fly", { walk: 25, fly: 50 }],
    ["walking 30, gliding speed 40", { walk: 30, glide: 40 }],
    ["30 ft., fly\n60 ft.,\nswim 10\nft.", { walk: 30, fly: 60, swim: 10 }],
    ["30 ft. (40 ft., climb 30 ft. in bear form)", { walk: 30 }],
    ["30 ft., 40 ft. (bear form only), Climb 30 ft. (bear form only)", { walk: 30 }],
    ["30 ft. in humanoid form, fly 50 ft. in raven form", { walk: 30 }],
  ])("reads the speed %j", (speed, speeds) => expect(newt({ speed }).speeds).toEqual(speeds));

  it("does not take another form's hovering", () => {
    expect(newt({ speed: "30 ft. (fly 20 ft., hover, in mist form)" }).traits).toEqual({});
  });

  it.each([
    ["The newt makes two bite attacks.", ["Bite", "Bite"]],
    ["The newt makes one Bite attack and two Tail attacks.", ["Bite", "Tail", "Tail"]],
    ["The newt makes 3 attacks with its tail or two with its bite.", ["Tail", "Tail", "Tail"]],
    [
      "The newt can use Glare. It then makes two attacks: one with its tail and one with its bite or spit.",
      ["Tail", "Bite"],
    ],
    ["The newt makes two ranged attacks.", ["Spit", "Spit"]],
    ["The newt makes two melee attacks.", ["Bite", "Bite"]],
    ["The newt attacks once with its bite and twice with its tail.", ["Bite", "Tail", "Tail"]],
    ["The newt makes two attacks, only one of which can be a tail attack.", ["Bite", "Bite"]],
    ["The newt makes two attacks with its bite and its tail.", ["Bite", "Tail"]],
    ["The newt makes one tail attack, uses Glare twice, and makes a bite attack.", ["Tail", "Bite"]],
    [
      "The newt makes either two attacks—one with its tail and one with its bite—or two spit attacks.",
      ["Tail", "Bite"],
    ],
    ["The newt makes two bite attacks or throws two spits.", ["Bite", "Bite"]],
    ["The newt makes one bite attack. It then makes one tail attack.", ["Bite", "Tail"]],
    ["The newt makes 1d4 bite attacks.", undefined],
    ["The newt makes three attacks: one with its bite and two with its horns.", undefined],
    ["The newt makes as many bite attacks as it has heads.", undefined],
  ])("reads or lists the Multiattack %j", (text, attacks) => {
    const strike = "to hit, reach 5 ft. Hit: 1 piercing damage.";
    const { multiattack, unread } = newt({
      rest: `Actions\nMultiattack. ${text}\nBite. Melee Weapon Attack: +3 ${strike}\nTail. Melee Weapon Attack: +2 ${strike}\nSpit. Ranged Weapon Attack: +1 to hit, range 10 ft. Hit: 1 acid damage.`,
    });
    expect(multiattack?.attacks).toEqual(attacks);
    expect(unread.includes(`Multiattack. ${text}`)).toBe(!attacks);
  });
});

describe("fourth edition", () => {
  it("reads squares, notes on speeds, and powers", () => {
    const moth = only(fourth);
    expect(moth).toMatchObject({
      name: "Lantern Moth",
      size: "small",
      armorClass: 18,
      hitPoints: 41,
      skills: { acrobatics: 11 },
    });
    expect(moth.abilities).toEqual(scores(8, 18, 12, 3, 13, 15));
    expect(moth.speeds).toEqual({ walk: 10, climb: 10, fly: 35 });
    expect(moth.traits).toEqual({ climber: true, hover: true, flightCeiling: 15 });
    expect(moth.attacks).toMatchObject([
      { name: "Wing Cuff", cost: "action", bonus: 9, reach: 10, damage: "1d8+4" },
      { name: "Glare", cost: "bonus", bonus: 7, range: 25, damage: "2d6+3", defense: "will" },
    ]);
    expect(moth.multiattack.attacks).toEqual(["Wing Cuff", "Wing Cuff"]);
    expect(moth.unread.join("\n")).toMatch(/overland flight 9[^]*Drawn to Flame The moth must/);
  });

  const abilities = "Str 14 (+2) Dex 17 (+3) Wis 12 (+1)\nCon 13 (+1) Int 8 (–1) Cha 9 (–1)";
  it.each([
    `Peat Cutter Level 1 Skirmisher\nMedium natural humanoid XP 100\nInitiative +5 Senses Perception +1\nSmoke (Fire) aura 1; enemies in the aura cough.\nHP 29; Bloodied 14\nAC 15; Fortitude 13, Refl ex 15, Will 12\nSpeed 6 (swamp walk), fly 4 (altitude limit 1)\nm Spade (standard; at-will) ✦ Weapon\nReach 2; +6 vs. AC; 1d8 + 2 damage.\nAlignment Evil Languages Common\nSkills Athletics +7\n${abilities}\nEquipment spade`,
    `Peat Cutter\nMedium natural humanoid\nLevel 1 Skirmisher XP 100\nHP 29; Bloodied 14 Initiative +5\nAC 15, Fortitude 13, Reflex 15, Will 12 Perception +1\nSpeed 6, fly 4 (altitude limit 1) Low-light vision\nTRAITS\nSure Feet\nThe cutter ignores mud.\nSTANDARD ACTIONS\n5 Spade (weapon) ✦ At-Will\nAttack: Melee 2 (one creature); +6 vs. AC\nHit: 1d8 + 2 damage.\nSkills Athletics +7\n${abilities}\nAlignment evil`,
  ])("reads a book's layout %#", (text) => {
    expect(only(text)).toMatchObject({
      name: "Peat Cutter",
      size: "medium",
      armorClass: 15,
      hitPoints: 29,
      abilities: scores(14, 17, 13, 8, 12, 9),
      speeds: { walk: 30, fly: 20 },
      traits: { flightCeiling: 5 },
      skills: { athletics: 7 },
      attacks: [{ name: "Spade", bonus: 6, reach: 10, damage: "1d8+2" }],
    });
  });
});

describe("the same blocks in another form", () => {
  const text = `${fifth}\n${fourth}`;
  it.each(Object.entries(FORMS))("reads %s alike", (_, reform) => {
    expect(parseStatBlocks(reform(text)).map(statisticsOf)).toEqual(parseStatBlocks(text).map(statisticsOf));
  });
});

describe("what is absent or wrong", () => {
  it("is listed, and never guessed", () => {
    const echo = only("Echo\nAC 13\nHP 9\nSpeed 6\nStr 10 +0 +0\nDex +2 +2\nCon 12 +1 +1");
    expect(echo).toMatchObject({ size: undefined, speeds: {}, abilities: { strength: 10, constitution: 12 } });
    expect(echo.missing).toEqual(["size", "speed", "dexterity", "intelligence", "wisdom", "charisma"]);
    expect(echo.unread).toContain("Speed 6");
  });

  it("does not take a formula for a number", () => {
    const spirit = only("Spirit\nSmall fey\nArmor Class 11 + the spell's level\nHit Points 30\nSpeed 40 ft.");
    expect([spirit.armorClass, spirit.unread]).toEqual([
      undefined,
      ["Small fey", "Armor Class 11 + the spell's level"],
    ]);
  });

  it("leaves markup in a name as text", () => {
    const name = "<img src=x onerror=alert(window.__x)>";
    expect(newt({ name }).name).toBe(name);
  });

  it.each(["", "A Large order of fish. Speed is of the essence."])("says what it looked for in %j", (text) => {
    expect(() => parseStatBlocks(text)).toThrow(
      expect.objectContaining({ name: "InputError", message: expect.stringMatching(/Armor Class.*Hit Points.*Speed/) }),
    );
  });

  it("refuses more than 5 MB, and what is not text", () => {
    expect(() => parseStatBlocks(fifth.padEnd(5 * 1024 * 1024 + 1))).toThrow("5 MB");
    expect(() => parseStatBlocks(undefined)).toThrow("must be text");
  });
});
