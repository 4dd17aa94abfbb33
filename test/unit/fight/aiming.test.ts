import { describe, expect, test } from "vitest";
import { damageTaken, readSusceptibilities } from "../../../src/core/attack/damage.js";
import { comingAreaOf, escapersOf, itemOf, shotAt } from "../../../src/core/index.js";
import { wall } from "../rules/support.js";
import { attack, creature, item, sitDown, spell, sword } from "./table.js";

const bow = item("bow", { range: 20, longRange: 60 });
const dagger = item("dagger", { range: 20, longRange: 60, isThrown: true });
const ray = item("ray", { ...spell, id: "ray", range: 30 });
const fireburst = item("fireburst", {
  ...{ ...spell, id: "fireburst", resolution: "save", damage: "8", range: 60 },
  area: { shape: "sphere", size: 10 },
});
const breath = item("breath", { resolution: "save", damage: "8", area: { shape: "cone", size: 15 } });
const ITEMS = [sword, bow, dagger, ray, fireburst, breath];

/** Ann's hero at [1, 1] on rank 3, and a goblin on rank 7. Ranges are held to, and nobody else is there. */
const duel = (at, { hero = {}, goblin = {}, tokens = {}, settings = {}, ...more } = {}) =>
  sitDown({
    settings: { range: "automatic", ...settings },
    tokens: {
      hero: creature([1, 1], { rank: 3, owners: ["ann"], items: ITEMS, ...hero }),
      goblin: creature(at, { rank: 7, ...goblin }),
      mage: undefined,
      ...tokens,
    },
    ...more,
  });

const shot = (table, id, from?) =>
  shotAt(table.now("ann"), "hero", itemOf(table.now(), "hero", id), "goblin", { from });
const lastRow = (table, target = "goblin") => table.cards.findLast(({ kind }) => kind === "result").rows[target];

describe("range and line", () => {
  test.each([
    ["a sword at 10 ft", [3, 1], "sword", {}, "beyond-range"],
    ["a bow past its long range", [14, 1], "bow", {}, "beyond-range"],
    ["a sword through a wall", [2, 1], "sword", { board: { walls: [wall(2, 0, 2, 4)] } }, "no-line"],
    ["a bow through rock", [5, 1], "bow", { picture: ["...#....", "...#....", "...#...."] }, "no-line"],
  ])("%s is refused and costs nothing, and the GM is warned", async (_what, at, id, scene, code) => {
    const table = await duel(at, scene);
    expect(await table.attempt("ann", "hero", attack("goblin", id))).toBe(code);
    expect([table.left("hero").actions.action, table.cards]).toEqual([1, []]);
    expect((await table.press("gm", "hero", attack("goblin", id))).warnings).toMatchObject([{ code }]);
  });

  test.each([
    ["warn", ["beyond-range"]],
    ["off", []],
  ])("set to %s, it goes through", async (range, codes) => {
    const table = await duel([9, 1], { settings: { range } });
    table.faces = [15];
    const { warnings } = await table.press("ann", "hero", attack("goblin"));
    await table.run();
    expect([warnings.map(({ code }) => code), table.hitPoints("goblin")]).toEqual([codes, 19]);
  });

  test("an attack that a secret stops is spent", async () => {
    const table = await duel([5, 1]);
    await table.paint(["...#....", "...#....", "...#...."], "hero", { isSecret: true });
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin", "bow"));
    expect([lastRow(table).verdict, table.hitPoints("goblin"), table.left("hero").actions.action]).toEqual([
      "blocked",
      24,
      0,
    ]);
  });
});

describe("an attack's chance, at +0 against armor class 10", () => {
  const lowWall = { board: { walls: [wall(4, 0, 4, 4, { top: 3 })] } };
  const flanker = { tokens: { ally: creature([3, 1], { owners: ["bob"] }) } };
  const bystander = { tokens: { orc: creature([0, 1]) } };

  test.each([
    ["in the open", "psr", [4, 1], "bow", {}, 0.55],
    ["behind a low wall", "psr", [4, 1], "bow", lowWall, 0.45],
    ["at long range", "psr", [9, 1], "bow", {}, 0.55 ** 2],
    ["at long range", "open4e", [9, 1], "bow", {}, 0.45],
    ["with an enemy adjacent", "psr", [4, 1], "bow", bystander, 0.55 ** 2],
    ["thrown, within its reach", "psr", [2, 1], "dagger", {}, 0.55],
    ["thrown, with an enemy adjacent", "psr", [4, 1], "dagger", bystander, 0.55 ** 2],
    ["flanking", "psr", [2, 1], "sword", flanker, 0.55],
    ["flanking", "open4e", [2, 1], "sword", flanker, 0.65],
  ])("%s under %s", async (_what, rules, at, id, scene, chance) => {
    expect(shot(await duel(at, { rules, ...scene }), id).chance).toBeCloseTo(chance);
  });

  test.each([
    ["goblin", "prone", "psr", [2, 1], "sword", 1 - 0.45 ** 2],
    ["goblin", "prone", "psr", [5, 1], "bow", 0.55],
    ["goblin", "prone", "psr", [6, 1], "bow", 0.45 ** 2],
    ["goblin", "prone", "open4e", [2, 1], "sword", 0.65],
    ["goblin", "prone", "open4e", [4, 1], "bow", 0.45],
    ["hero", "prone", "psr", [2, 1], "sword", 0.55 ** 2],
    ["hero", "prone", "open4e", [2, 1], "sword", 0.45],
    ["goblin", "invisible", "psr", [2, 1], "sword", 0.55 ** 2],
    ["hero", "blind", "open4e", [2, 1], "sword", 0.3],
  ])("with the %s %s under %s, at %j with a %s", async (who, status, rules, at, id, chance) => {
    const table = await duel(at, { rules });
    await table.toggle("gm", who, status);
    expect(shot(table, id).chance).toBeCloseTo(chance);
  });

  test("flanking does not add to granted advantage", async () => {
    const table = await duel([2, 1], { rules: "open4e", ...flanker });
    await table.toggle("gm", "goblin", "grantsAdvantage");
    expect(shot(table, "sword").chance).toBeCloseTo(0.65);
  });

  test("the roll is held against the same numbers, and its card has the working", async () => {
    const table = await duel([4, 1], lowWall);
    table.faces = [11];
    await table.play("ann", "hero", attack("goblin", "bow"));
    const circumstances = { distance: 15, cover: "half", coverFrom: ["low-wall"] };
    expect(lastRow(table)).toMatchObject({ verdict: "miss", armorClass: 12, circumstances });
  });
});

describe("Open 4E", () => {
  test("an attack on Reflex is held against Reflex, and a critical hit takes its dice at their most", async () => {
    const bolt = item("bolt", { attack: { ability: "", bonus: 0, defense: "reflex" }, damage: "2d6 + 1" });
    const goblin = { armorClass: 18, defenses: { fortitude: 18, reflex: 12, will: 18 } };
    const table = await duel([2, 1], { rules: "open4e", hero: { items: [bolt] }, goblin, isFight: false });
    table.faces = [12, 1, 1, 20, 1, 2];
    for (const left of [21, 8]) {
      await table.play("ann", "hero", attack("goblin", "bolt"));
      expect(table.hitPoints("goblin")).toBe(left);
    }
  });

  test("a minor action is paid with the minor, then the move, then the standard action", async () => {
    const table = await duel([9, 1], { rules: "open4e" });
    const left = [];
    for (let count = 0; count < 3; count++) {
      await table.play("ann", "hero", { type: "action", cost: "bonus" });
      const { bonus, move, action } = table.left("hero").actions;
      left.push([bonus, move, action].join());
    }
    expect(left).toEqual(["0,1,1", "0,0,1", "0,0,0"]);
  });

  test("a ranged attack provokes an adjacent enemy", async () => {
    const table = await duel([5, 1], { rules: "open4e", tokens: { orc: creature([0, 1], { rank: 2 }) } });
    await table.next();
    await table.play("ann", "hero", attack("goblin", "bow"));
    const card = table.cards.find(({ kind }) => kind === "provocation");
    table.faces = [15];
    await table.play("gm", "orc", { type: "use", item: "sword", opening: card.id });
    expect(table.hitPoints("hero")).toBe(19);
  });
});

describe("damage", () => {
  test.each([
    [{ resistances: "fire" }, 4],
    [{ resistances: "cold" }, 9],
    [{ resistances: "fire 5, all 2" }, 4],
    [{ resistances: "10 Fire" }, 0],
    [{ vulnerabilities: "fire" }, 18],
    [{ vulnerabilities: "fire 5" }, 14],
    [{ resistances: "fire", vulnerabilities: "fire" }, 8],
    [{ immunities: "poison and fire", vulnerabilities: "fire" }, 0],
  ])("of 9 fire against %j is %i", (lists, taken) => {
    const protections = Object.fromEntries(
      Object.entries(lists).map(([key, text]) => [key, readSusceptibilities(text)]),
    );
    expect(damageTaken({ amount: 9, type: "fire" }, protections)).toBe(taken);
  });

  test("each part is resisted by its own type, temporary hit points go first, and undo gives both back", async () => {
    const brand = item("brand", {
      damageType: "slashing",
      consequences: [{ on: "hit", kind: "damage", dice: "6", damageType: "fire" }],
    });
    const goblin = { ...creature([2, 1], { rank: 7, resistances: [{ type: "fire" }] }), temporary: 3 };
    const table = await duel([2, 1], { hero: { items: [brand] }, tokens: { goblin } });
    const pools = () => [table.hitPoints("goblin"), table.documents.tokens.goblin.temporary];
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin", "brand"));
    expect(pools()).toEqual([19, 0]);
    await table.undo("gm", "hero");
    expect(pools()).toEqual([24, 3]);
  });

  test("the GM turns a roll over, doubles it, halves it and gives it to another, and a player cannot", async () => {
    const table = await duel([2, 1], { tokens: { orc: creature([1, 2]) } });
    table.faces = [2];
    await table.play("ann", "hero", attack("goblin"));
    const amend = (change, to?) => ({ type: "amend", card: table.cards[0].id, target: "goblin", change, to });
    expect(await table.attempt("ann", undefined, amend("turn"))).toBe("only-gm");
    const left = [];
    for (const change of ["turn", "double", "halve", "halve", "turn"]) {
      await table.play("gm", undefined, amend(change));
      left.push(table.hitPoints("goblin"));
    }
    expect(left).toEqual([19, 14, 19, 22, 24]);

    await table.undo("gm", "hero");
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin"));
    await table.play("gm", undefined, { ...amend("give", "orc"), card: table.cards.at(-1).id });
    expect([table.hitPoints("goblin"), table.hitPoints("orc")]).toEqual([24, 19]);
  });
});

describe("an area", () => {
  const pack = { orc: creature([4, 1]), lurker: creature([3, 1], { isHidden: true }), wolf: creature([1, 3]) };

  test("makes one card for all who are caught, the hidden too", async () => {
    const table = await duel([2, 1], { tokens: pack });
    await table.play("ann", "hero", { type: "use", item: "breath", at: [4, 1] });
    expect(table.cards.map(({ rows }) => Object.keys(rows).sort())).toEqual([["goblin", "lurker", "orc"]]);
  });

  test("cannot be put out of range or behind a wall, and its user is asked for a place or a target", async () => {
    const table = await duel([2, 1], { board: { walls: [wall(0, 3, 32, 3)] } });
    const codeOf = (fields) => table.attempt("ann", "hero", { type: "use", item: "fireburst", ...fields });
    expect(await codeOf({ at: [14, 1] })).toBe("beyond-range");
    expect(await codeOf({ at: [4, 5] })).toBe("no-line");
    expect(await codeOf({ asks: true })).toBe("needs-area");
    expect(await codeOf({ item: "sword", asks: true })).toBe("needs-target");
  });

  test("that is Interruptible lands where it was aimed, on whoever is there by then", async () => {
    const tokens = { orc: creature([8, 2], { rank: 4 }), slug: creature([8, 0], { rank: 4, speeds: { walk: 5 } }) };
    const table = await duel([8, 1], { tokens });
    await table.play("ann", "hero", { type: "use", item: "fireburst", at: [8, 1] });
    expect(comingAreaOf(table.now("bob"), "hero")).toMatchObject({
      hasStarted: true,
      caught: ["goblin", "orc", "slug"],
    });
    expect(escapersOf(table.now(), "hero", () => true)).toEqual(["orc"]);

    await table.next();
    await table.play("gm", "orc", { type: "move", path: [[8, 6]] });
    await table.next(2);
    await table.play("ann", "hero", { type: "use", item: "fireburst", at: [8, 6] });
    expect(Object.keys(table.cards[0].rows)).toEqual(["goblin", "slug"]);
  });

  test("an Interruptible action at a creature is lost if it has got out of range", async () => {
    const table = await duel([7, 1], { goblin: { rank: 4 } });
    await table.play("ann", "hero", attack("goblin", "ray"));
    await table.next();
    await table.play("gm", "goblin", { type: "move", path: [[9, 1]] });
    await table.next();
    await table.play("ann", "hero", { type: "use", item: "ray", asks: true });
    expect([table.cards.map(({ notice }) => notice), table.hitPoints("goblin")]).toEqual([["target-lost"], 24]);
  });
});
