import { describe, expect, it } from "vitest";
import { parseStatBlocks } from "../../../src/core/index.js";

const fifth = (rest) =>
  parseStatBlocks(`Bog Newt\nLarge beast\nArmor Class 11\nHit Points 30\nSpeed 30 ft., fly 50 ft.\n${rest}`)[0];
const fourth = (rest) =>
  parseStatBlocks(`Bog Newt\nLarge fey beast\nHP 30\nAC 15; Fortitude 13, Reflex 14, Will 12\nSpeed 6\n${rest}`)[0];

const BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage";
const bite = (more) => fifth(`Actions\n${BITE}${more}`).attacks[0];
const spew = (text) => fifth(`Actions\nSpew. ${text}`).saveActions[0];

const damage = (formula, ...types) => ({ kind: "damage", formula, types });
const condition = (name, more) => ({ kind: "condition", condition: name, ...more });
const save = (ability, difficulty, hit, miss = []) => ({ kind: "save", ability, difficulty, hit, miss });
const HALF = { kind: "half" };
const PRONE = condition("prone");

describe("what a hit adds to its damage", () => {
  it.each([
    [".", []],
    [" plus 3 (1d6) fire damage and 2 (1d4) acid damage.", [damage("1d6", "fire"), damage("1d4", "acid")]],
    [" + 3 (1d6) cold or fire damage.", [{ ...damage("1d6", "cold", "fire"), anyOne: true }]],
    [", and the newt pushes the target up to 10 feet away.", [{ kind: "push", distance: 10 }]],
    [
      ", and the target must make a successful DC 13 Strength saving throw or be pushed 10 ft. and knocked prone.",
      [save("strength", 13, [{ kind: "push", distance: 10 }, PRONE])],
    ],
    [
      ". The target must make a DC 12 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.",
      [save("constitution", 12, [damage("2d6", "poison")], [HALF])],
    ],
    [
      " plus 7 (2d6) poison damage, or half poison damage with a successful DC 12 Constitution saving throw.",
      [save("constitution", 12, [damage("2d6", "poison")], [HALF])],
    ],
    [
      ". If the target is a creature, it must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.",
      [
        save("constitution", 11, [
          condition("poisoned", { duration: { until: "rounds", rounds: 10 }, saveEnds: true }),
        ]),
      ],
    ],
    [
      ", and the target is blinded and deafened until the end of the newt's next turn.",
      ["blinded", "deafened"].map((name) => condition(name, { duration: { until: "turnEnd", of: "source" } })),
    ],
    [
      ", and the target is stunned for 1d4 + 1 rounds.",
      [condition("stunned", { duration: { until: "rounds", rounds: 4, dice: "1d4+1" } })],
    ],
    [
      ". If the target is Medium or smaller, it is grappled (escape DC 13). Until this grapple ends, the target is restrained and takes 3 (1d6) acid damage at the start of each of its turns.",
      [
        { kind: "grapple", escape: 13, maxSize: "medium" },
        condition("restrained", { duration: { until: "grappleEnds" } }),
        { ...damage("1d6", "acid"), kind: "ongoing", turnOf: "bearer", duration: { until: "grappleEnds" } },
      ],
    ],
    [", and the newt regains 4 (1d8) hit points.", [{ kind: "healing", formula: "1d8" }]],
  ])("is read from %j", (more, effects) => {
    const { effects: read, unread, prose } = bite(more);
    expect(read.hit).toEqual([damage("1d6+2", "piercing"), ...effects]);
    expect([unread, prose]).toEqual([[], []]);
  });

  it.each([
    " plus 7 (2d6) fire damage if the target is undead.",
    " plus 3 (1d6) fire damage for each head that the newt has.",
    ", or 9 (2d6 + 2) piercing damage while enlarged.",
    ", and the target takes 2 (1d4) Strength damage.",
    ", and the newt takes 3 (1d6) psychic damage.",
    ". If the target is wet, it must succeed on a DC 12 Strength saving throw. On a failure, it takes 3 (1d6) cold damage.",
    ". Each creature within 10 feet of the target must succeed on a DC 12 Strength saving throw or fall prone.",
    ". If the target is asleep, it is swallowed. It takes 7 (2d6) acid damage at the start of each of its turns.",
    ", and the target's speed is reduced by 10 feet.",
  ])("is flagged, and not played, for %j", (more) => {
    const { effects, unread } = bite(more);
    expect(effects.hit).toEqual([damage("1d6+2", "piercing")]);
    expect(unread.at(-1)).toMatch(new RegExp(`${more.slice(-20).replace(/[()+.]/g, "\\$&")}$`));
  });

  it("is kept as prose where it has no number", () => {
    expect(bite(". A prone target is cursed. The target can't be frightened.")).toMatchObject({
      effects: { hit: [damage("1d6+2", "piercing")] },
      unread: [],
      prose: ["A prone target is cursed.", "The target can't be frightened."],
    });
  });

  it("does not come from the words on whom it is aimed at", () => {
    const [attack] = fifth(`Actions\n${BITE.replace("one target", "one target grappled or restrained")}.`).attacks;
    expect(attack.effects.hit).toEqual([damage("1d6+2", "piercing")]);
  });

  it("does not take a repeated save's failure for the first one's", () => {
    const { effects, unread } = bite(
      ", and the target must succeed on a DC 12 Constitution saving throw or be poisoned. It repeats the save each dawn. On a failure, it takes 9 (2d8) poison damage.",
    );
    expect([effects.hit[1].hit, unread]).toEqual([
      [condition("poisoned")],
      ["On a failure, it takes 9 (2d8) poison damage."],
    ]);
  });

  it("has other dice for two hands", () => {
    expect(bite(", or 6 (1d8 + 2) piercing damage if used with two hands, plus 2 (1d4) fire damage.")).toMatchObject({
      extraDamage: "1d4",
      damageTypes: ["piercing", "fire"],
      otherDamage: [{ when: "twoHanded", formula: "1d8+2" }],
      unread: [],
    });
  });
});

describe("an action with a save", () => {
  const FIRE = damage("4d6", "fire");
  it.each([
    ["It takes 14 (4d6) fire damage (DC 13 Dexterity save for half).", [FIRE], [HALF], []],
    ["The target takes 14 (4d6) fire damage unless it succeeds on a DC 13 Dexterity saving throw.", [FIRE], [], []],
    [
      "The target takes 14 (4d6) fire damage. A successful DC 13 Dexterity saving throw halves the damage.",
      [FIRE],
      [HALF],
      [],
    ],
    [
      "The target takes 14 (4d6) fire damage and must succeed on a DC 13 Dexterity saving throw or fall prone.",
      [PRONE],
      [],
      [FIRE],
    ],
    [
      "The target makes a DC 13 Dexterity saving throw. On a failure, it takes 14 (4d6) fire damage and is knocked prone. On a success, it takes half the damage and isn't knocked prone.",
      [FIRE, PRONE],
      [HALF],
      [],
    ],
    [
      "Dexterity Saving Throw: DC 13, one creature that is Charmed or Grappled. Failure: 14 (4d6) Fire damage. Success: Half damage. Failure or Success: The target has the Prone condition.",
      [FIRE],
      [HALF],
      [PRONE],
    ],
    [
      "The target must succeed on a DC 13 Dexterity saving throw or be knocked prone. The newt can then fly up to half its flying speed.",
      [PRONE],
      [],
      [{ kind: "move", distance: 25 }],
    ],
  ])("is read from %j", (text, hit, miss, always) => {
    const { ability, difficulty, effects, unread } = spew(text);
    expect([ability, difficulty, effects, unread]).toEqual(["dexterity", 13, { hit, miss, always }, []]);
  });

  it.each([
    ["in a 30-foot cone", { area: { shape: "cone", size: 30 }, origin: "user" }],
    ["in a line that is 60 feet long and 10 feet wide", { area: { shape: "line", size: 60, width: 10 } }],
    ["within 15 feet of the newt", { area: { shape: "burst", size: 15 }, origin: "user" }],
    [
      "in a 20-foot-radius sphere centered on a point within 90 feet",
      { area: { shape: "sphere", size: 20 }, range: 90, origin: "point" },
    ],
    ["in a 6 m cube", { area: { shape: "cube", size: 20 } }],
  ])("has the area %j", (words, aim) => {
    expect(spew(`Each creature ${words} must succeed on a DC 13 Wisdom saving throw or fall prone.`)).toMatchObject({
      ...aim,
      unread: [],
    });
  });

  it("has no area that the board lacks", () => {
    const { area, unread } = spew(
      "Each creature in a 10-foot-radius, 40-foot-high cylinder must make a DC 13 Wisdom save.",
    );
    expect([area, unread.length]).toEqual([undefined, 1]);
  });

  it("is not made of the creature's own save", () => {
    const text =
      "Gulp. If it takes 20 damage in a turn, the newt must succeed on a DC 14 Constitution saving throw or retch.";
    expect(fifth(`Actions\n${text}`)).toMatchObject({ saveActions: [], unread: ["Large beast", text] });
  });
});

describe("a block in shorthand", () => {
  it("is read like one in whole sentences", () => {
    const creature = fifth(
      "Actions\nMultiattack. Uses Spray then two Darts.\nDart. Ranged Weapon Attack: +5 to hit 30/120' one target 6 (1d6+3) piercing damage + 3 (1d6) poison.\nSpray. Each creature in a 30' cone: 27 (6d8) poison (DC 15 Dex half).",
    );
    expect(creature).toMatchObject({
      multiattack: { attacks: ["Dart", "Dart"] },
      attacks: [{ range: 30, longRange: 120, damage: "1d6+3", extraDamage: "1d6", unread: [] }],
      saveActions: [{ ability: "dexterity", difficulty: 15, damage: "6d8", half: true, unread: [] }],
    });
  });
});

describe("the limits on an action", () => {
  const FALL = "Each creature in a 15-foot cone must succeed on a DC 12 Strength saving throw or fall prone.";
  it.each([
    ["Recharge 4-6", { recharge: 4 }],
    ["3/Day", { uses: { count: 3, per: "day" } }],
    ["Recharges after a Short or Long Rest", { uses: { count: 1, per: "encounter" } }],
  ])("are read from %j", (words, usage) => {
    expect(fifth(`Actions\nGust (${words}). ${FALL}`).saveActions).toMatchObject([usage]);
  });

  it("are shared by the breaths of one list", () => {
    const { saveActions } = fifth(
      `Actions\nBreath Weapons (Recharge 5-6). The newt uses one of the following breaths.\nMud Breath. ${FALL}\nFog Breath. ${FALL}\nStamp. ${FALL}`,
    );
    expect(saveActions.map(({ recharge }) => recharge)).toEqual([5, 5, undefined]);
    expect(saveActions[1].pool).toBe("Breath Weapons (Recharge 5-6)");
  });

  it("count legendary actions", () => {
    expect(
      fifth(
        `Actions\n${BITE}.\nLegendary Actions\nThe newt can take 2 legendary actions.\nSnap. The newt makes a bite attack.\nBlink (Costs 2 Actions). The newt teleports up to 40 feet.`,
      ),
    ).toMatchObject({
      legendaryActions: 2,
      powers: [
        { legendary: 1, attacks: ["Bite"] },
        { legendary: 2, effects: { always: [{ kind: "teleport", distance: 40 }] } },
      ],
    });
  });
});

describe("traits", () => {
  it("add a charge to the attack that they name", () => {
    const { attacks, unread } = fifth(
      `Charge. If the newt moves at least 20 feet straight toward a target and then hits it with a bite attack on the same turn, the target takes an extra 7 (2d6) piercing damage. If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone.\nActions\n${BITE}.`,
    );
    expect(attacks[0].charge).toEqual({
      distance: 20,
      effects: [damage("2d6", "piercing"), save("strength", 13, [PRONE])],
    });
    expect([attacks[0].effects.hit.length, unread]).toEqual([1, ["Large beast"]]);
  });

  it("make an aura of what happens nearby each turn", () => {
    const { auras } = fifth(
      `Heat. At the start of each of the newt's turns, each creature within 5 feet of it takes 3 (1d6) fire damage.\nActions\n${BITE}.`,
    );
    expect(auras).toMatchObject([
      { size: 5, when: { at: "turnStart", of: "source" }, effects: [damage("1d6", "fire")], unread: [] },
    ]);
  });

  it("list spells with their slots and uses", () => {
    const { spells } = fifth(
      "Spellcasting. It casts these (spell save DC 13, +5 to hit with spell attacks):\nAt will: spark\n2/day each: slumber (self only), dazzle\n1st level (4 slots): magic missile",
    );
    expect(spells).toMatchObject([
      { name: "spark", difficulty: 13, bonus: 5 },
      { name: "slumber", uses: { count: 2, per: "day" } },
      { name: "dazzle" },
      { name: "magic missile", slots: { level: 1, count: 4 } },
    ]);
  });
});

describe("resistances", () => {
  it("are read where they have no condition", () => {
    const limited = "Damage Immunities fire, poison, and bludgeoning, piercing, and slashing from nonmagical attacks";
    expect(fifth(`Damage Resistances cold\n${limited}\nCondition Immunities prone`)).toMatchObject({
      resistances: [{ type: "cold" }],
      immunities: ["fire", "poison"],
      conditionImmunities: ["prone"],
      unread: ["Large beast", limited],
    });
    expect(fifth("Damage Immunities cold, fire while in water").immunities).toEqual([]);
  });

  it("share one amount", () => {
    expect(fourth("Resist acid, cold 15").resistances.map(({ amount }) => amount)).toEqual([15, 15]);
  });

  it("have amounts in fourth edition", () => {
    expect(fourth("Immune poison; Resist 10 fire, all 5; Vulnerable 5 cold")).toMatchObject({
      type: "beast",
      defenses: { fortitude: 13, reflex: 14, will: 12 },
      immunities: ["poison"],
      resistances: [
        { type: "fire", amount: 10 },
        { type: "all", amount: 5 },
      ],
      vulnerabilities: [{ type: "cold", amount: 5 }],
    });
  });
});

describe("a fourth-edition power", () => {
  it("has an area, effects that a save ends, and a miss", () => {
    const [power] = fourth(
      "Mud Bomb (standard; recharge ⚄ ⚅) ✦ Acid\nArea burst 2 within 10; +6 vs. Reflex; 2d6 + 3 acid damage, and the target is slowed and takes ongoing 5 acid damage (save ends both). Miss: Half damage, and the target slides 1 square.",
    ).attacks;
    expect(power).toMatchObject({
      recharge: 5,
      range: 50,
      area: { shape: "burst", size: 10 },
      origin: "point",
      unread: [],
      prose: [],
    });
    expect(power.effects).toEqual({
      hit: [
        damage("2d6+3", "acid"),
        condition("slowed", { saveEnds: true }),
        { ...damage("5", "acid"), kind: "ongoing", turnOf: "bearer", saveEnds: true },
      ],
      miss: [HALF, { kind: "slide", distance: 5 }],
      always: [],
    });
  });

  it("has a secondary attack, and no aftereffect", () => {
    const [{ effects, unread }] = fourth(
      "Bite (standard, at-will)\n+8 vs AC; 1d8+4 damage. Secondary Attack: +6 vs Will; the target is dazed (save ends). Aftereffect: The target takes 1d6 damage.",
    ).attacks;
    const secondary = {
      kind: "attack",
      bonus: 6,
      defense: "will",
      hit: [condition("dazed", { saveEnds: true })],
      miss: [],
    };
    expect([effects.hit, unread]).toEqual([
      [damage("1d8+4"), secondary],
      ["Aftereffect: The target takes 1d6 damage."],
    ]);
  });

  it("may shift, or be an aura", () => {
    expect(
      fourth(
        "Sleet aura 2: An enemy that starts its turn in the aura takes 5 cold damage.\nSlip (minor, encounter)\nThe newt shifts 3 squares.",
      ),
    ).toMatchObject({
      auras: [{ name: "Sleet", size: 10, affects: "enemies", effects: [damage("5", "cold")] }],
      powers: [
        { cost: "bonus", uses: { count: 1, per: "encounter" }, effects: { always: [{ kind: "shift", distance: 15 }] } },
      ],
    });
  });
});
