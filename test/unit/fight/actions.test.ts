import { describe, expect, test } from "vitest";
import { attacksAmong, rankedOf, RULE_SETS, stoppersOf } from "../../../src/core/index.js";
import { move, wall } from "../rules/support.js";
import { attack, creature, item, power, sitDown, spell, sword } from "./table.js";

const heroWith = (fields, at = [1, 1]) => creature(at, { rank: 3, owners: ["ann"], ...fields });
const alone = (hero) => ({ hero, mage: null, goblin: null });
const FLAT = Array(6).fill("........");
const PIT = { areas: [{ cells: [[1, 1]], height: -20 }] };

describe("actions", () => {
  test("a spell that is declared for a later rank holds the action", async () => {
    const table = await sitDown();
    await table.next();
    await table.play("bob", "mage", { type: "declare", item: "spell", start: 8 });
    expect(await table.attempt("bob", "mage", { type: "extra-move" })).toBe("no-action");
    expect(await table.attempt("bob", "mage", attack("goblin"))).toBe("declared");
  });

  test("a weapon that is put away does not attack", async () => {
    const table = await sitDown({ tokens: { hero: heroWith({ items: [item("axe", { isPutAway: true })] }) } });
    expect(await table.attempt("ann", "hero", attack("goblin", "axe"))).toBe("put-away");
  });

  test.each([
    [2, "1/4 hero"],
    [7, "1/5 mage"],
  ])("after a late attack, a hero that has walked to column %i leaves the table on %s", async (column, row) => {
    const table = await sitDown({ tokens: { hero: heroWith({ items: [item("axe", { rankModifier: 1 })] }) } });
    await table.play("ann", "hero", move([column, 1]));
    expect(await table.attempt("ann", "hero", attack("goblin", "axe"))).toBe("too-early");
    await table.next();
    await table.play("ann", "hero", attack("goblin", "axe"));
    expect(table.row).toBe(row);
  });

  test("a Dash that was offered cannot be taken once the turn is over", async () => {
    const table = await sitDown();
    const { offers } = (await table.press("ann", "hero", move([9, 1]))).question();
    await table.next();
    expect(await table.attempt("ann", "hero", offers[0].commands)).toBe("turn-over");
  });

  test("a player cannot name any token as a mount to move it", async () => {
    const hero = { ...heroWith({}), place: { at: [1, 1, 0], stance: { kind: "ride", mount: "goblin" } } };
    const table = await sitDown({ tokens: { hero }, isFight: false });
    expect([await table.attempt("ann", "hero", move([3, 1])), table.at("goblin")]).toEqual(["not-yours", [0, 1, 0]]);
  });

  test("players are refused while the game is paused", async () => {
    const table = await sitDown();
    table.change((documents) => ({ ...documents, isPaused: true }));
    await table.run();
    for (const command of [move([2, 1]), { type: "drop-prone" }, { type: "extra-move" }]) {
      expect(await table.attempt("ann", "hero", command)).toBe("paused");
    }
    expect(await table.attempt("gm", "hero", move([2, 1]))).toBeUndefined();
  });

  test.each([
    [["friendly"], "1/7 goblin"],
    [["friendly", "hostile"], "1/3 hero"],
  ])("with %j surprised, the fight starts on %s", async (surprised, row) => {
    expect((await sitDown({ surprised })).row).toBe(row);
  });

  test("a module's rule set has a command of its own, which is judged, charged and undone", async () => {
    const hustle = { cost: "bonus", button: { icon: "fa-bolt" }, handle: (draft) => draft.count({ adjustment: 10 }) };
    const table = await sitDown({
      rules: { ...RULE_SETS.psr, id: "own", commands: { ...RULE_SETS.psr.commands, hustle } },
    });
    expect(await table.attempt("bob", "mage", { type: "hustle" })).toBe("too-early");
    await table.play("ann", "hero", { type: "hustle" });
    expect([table.left("hero").feet, await table.attempt("ann", "hero", { type: "hustle" })]).toEqual([
      40,
      "no-action",
    ]);
    await table.undo("ann", "hero");
    expect(table.left("hero")).toMatchObject({ feet: 30, actions: { bonus: 1 } });
  });
});

describe("a spell under way", () => {
  /** The mage starts on rank 5 and would resolve on 7, and the goblin hits it on 6. */
  async function struck(applyResults) {
    const table = await sitDown({ tokens: { goblin: creature([0, 4], { rank: 6 }) }, settings: { applyResults } });
    await table.next();
    await table.play("bob", "mage", attack("goblin", "spell"));
    await table.next();
    table.faces = [15];
    await table.play("gm", "goblin", attack("mage"));
    return table;
  }

  test("is lost to a hit, which applies by itself", async () => {
    const table = await struck("automatic");
    expect([table.hitPoints("mage"), table.now().castOf("mage"), table.statuses("mage")]).toEqual([19, undefined, []]);
  });

  test("waits for a hit that is pending, and then its row says that it is lost", async () => {
    const table = await struck("click");
    await table.next();
    expect(await table.attempt("bob", "mage", attack("goblin", "spell"))).toBe("hit-pending");
    await table.play("bob", "mage", { type: "apply", card: table.cards[0].id, target: "mage" });
    expect(table.now().fight.timeline.rows.at(-1).members[0].events).toEqual([{ kind: "lost", id: "spell" }]);
  });

  test("can be kept by the GM in that round", async () => {
    const table = await struck("automatic");
    await table.play("gm", undefined, { type: "keep", card: table.cards[1].id });
    await table.next();
    await table.play("bob", "mage", attack("goblin", "spell"));
    expect(table.hitPoints("goblin")).toBe(19);
  });

  test("cannot be kept in a later one", async () => {
    const table = await struck("automatic");
    await table.next();
    expect([table.row, await table.attempt("gm", undefined, { type: "keep", card: table.cards[1].id })]).toEqual([
      "2/3 hero",
      "too-late",
    ]);
  });

  test.each([
    [{ range: 60 }, ["goblin"]],
    [{ reach: 10 }, []],
  ])("behind a window, can be stopped with %j by %j", async (weapon, stoppers) => {
    const goblin = creature([3, 4], { rank: 6, items: [item("weapon", weapon)] });
    const table = await sitDown({ tokens: { goblin }, board: { walls: [wall(2, 0, 2, 12, { seeThrough: true })] } });
    await table.next();
    await table.play("bob", "mage", { type: "declare", item: spell.id });
    expect(stoppersOf(table.now(), "mage", () => true)).toEqual(stoppers);
  });
});

describe("statuses", () => {
  test("Immobile from a failed save ends with the fight", async () => {
    const table = await sitDown();
    table.faces = [2];
    await table.play("ann", "hero", { type: "strength-save" });
    await table.play("gm", "hero", { type: "leave" });
    expect([table.statuses("hero"), table.documents.tokens.hero.place.memory]).toEqual([[], undefined]);
  });

  test("Climbing that an actor brings from another scene ends as the fight starts", async () => {
    const hero = { ...heroWith({}), statuses: [{ id: "ffRclimbing00000", status: "climbing" }] };
    expect((await sitDown({ tokens: { hero } })).statuses("hero")).toEqual([]);
  });

  test.each([
    ["climb", "..22....", [2, 1]],
    ["swim", "..~.....", [3, 1]],
  ])("the stance %s ends on dry, level ground", async (type, line, goal) => {
    const table = await sitDown({ rules: "open4e", picture: Array(3).fill(line), tokens: alone(heroWith({})) });
    table.faces = [20];
    await table.play("ann", "hero", { type });
    expect(table.statuses("hero")).toContain(`${type === "swim" ? "swimm" : type}ing`);
    await table.play("ann", "hero", move(goal));
    expect(table.statuses("hero").filter((status) => status !== "grantsAdvantage")).toEqual([]);
  });
});

describe("Open 4E", () => {
  test("a listed climb speed beats the Climber trait", async () => {
    const hero = heroWith({ speeds: { walk: 30, climb: 20 }, traits: { climber: true } });
    expect((await sitDown({ rules: "open4e", tokens: { hero } })).left("hero").byMode.climb).toBe(20);
  });

  test("a sprint of 30 ft on a 10 ft grid is six paces", async () => {
    const table = await sitDown({ rules: "open4e", board: { cellSize: 10 } });
    table.faces = [10, 20];
    await table.play("ann", "hero", { type: "sprint", path: [[4, 1]] });
    await table.next();
    expect([table.cards.at(-1).difficulty, table.statuses("hero")]).toEqual([6, ["sprinting"]]);
  });
});

describe("a move that is too far says what is left", () => {
  test("of the speed that it takes", async () => {
    const table = await sitDown({ tokens: { hero: heroWith({ speeds: { walk: 40, fly: 30 } }) } });
    await table.play("ann", "hero", move([7, 1]));
    expect((await table.press("ann", "hero", move([7, 1, 5]))).refusal).toMatchObject({ code: "too-far", left: 0 });
  });

  test("for a Shift into rubble", async () => {
    const table = await sitDown({ rules: "open4e", picture: Array(6).fill("..:.") });
    const refused = await table.press("ann", "hero", { type: "shift", path: [[2, 1]] });
    expect([refused.refusal, refused.question()]).toMatchObject([
      { code: "too-far", left: 5 },
      { cost: 10, left: 5 },
    ]);
  });
});

describe("a provocation card", () => {
  test.each([
    [7, true, 0],
    [1, false, 0],
    [1, true, 1],
  ])("for an enemy on rank %i (in a fight: %s) is posted %i times", async (rank, isFight, count) => {
    const table = await sitDown({ rules: "open4e", isFight, tokens: { goblin: creature([0, 1], { rank }) } });
    if (isFight && rank === 1) await table.next();
    await table.play("ann", "hero", move([4, 1]));
    expect(table.cards).toHaveLength(count);
  });

  test("offers only the attacks that reach", async () => {
    const items = [item("claw", { reach: 10 }), item("bite"), item("bow", { range: 60 })];
    const goblin = creature([0, 1], { rank: 1, traits: { reach: 10 }, items });
    const table = await sitDown({ rules: "open4e", tokens: { goblin, hero: heroWith({}, [2, 1]) } });
    await table.next();
    await table.play("ann", "hero", move([4, 1]));
    expect(table.cards[0].rows.goblin.attacks).toEqual(["claw"]);
  });
});

describe("the ground", () => {
  test("a secret pit that is painted under a token gives no card", async () => {
    const table = await sitDown({ picture: FLAT });
    await table.paint(FLAT, "hero", { ...PIT, isSecret: true });
    expect([table.at("hero"), table.cards]).toEqual([[1, 1, 0], []]);
  });

  test.each([-20, 15])("outside combat, ground painted at %i ft takes a token along, with no fall", async (height) => {
    const table = await sitDown({ picture: FLAT, isFight: false });
    await table.paint(FLAT, "hero", { areas: [{ cells: [[1, 1]], height }] });
    expect([table.at("hero"), table.statuses("hero"), table.cards]).toEqual([[1, 1, height], [], []]);
  });

  test.each([
    ["ann", { type: "drop-prone" }],
    ["gm", { type: "hit-points", amount: -24 }],
  ])("a flier that falls over another creature lands beside it (%s)", async (user, command) => {
    const table = await sitDown({ tokens: { hero: heroWith({ speeds: { walk: 30, fly: 30 } }, [1, 4, 20]) } });
    await table.play(user, "hero", command);
    const [column, row, elevation] = table.at("hero");
    expect([Math.abs(column - 1) + Math.abs(row - 4), elevation]).toEqual([1, 0]);
  });
});

describe.each(["psr", "open4e"])("a teleport under %s", (rules) => {
  const teleport = { type: "teleport", to: [20, 5] };

  test("needs a power of a player", async () => {
    const table = await sitDown({ rules });
    expect([await table.attempt("ann", "hero", teleport), table.at("hero")]).toEqual(["needs-power", [1, 1, 0]]);
  });

  test.each([
    ["gm", false],
    ["ann", true],
  ])("needs none of %s (by a macro: %s)", async (user, isMacro) => {
    const table = await sitDown({ rules });
    await table.play(user, "hero", teleport, { isMacro });
    expect([table.at("hero"), table.told]).toEqual([[20, 5, 0], []]);
  });

  test("by a power goes as far as its range", async () => {
    const table = await sitDown({
      rules,
      tokens: { hero: heroWith({ items: [sword, power("blink", "teleport", 30)] }) },
    });
    expect(await table.attempt("ann", "hero", { type: "use", item: "blink", to: [8, 1] })).toBe("out-of-range");
    await table.play("ann", "hero", { type: "use", item: "blink", to: [7, 1] });
    expect(table.at("hero")).toEqual([7, 1, 0]);
  });
});

test("a multiattack leaves out the attacks that are deleted or put away, and without any is an attack itself", () => {
  const items = [item("bite"), item("axe", { isPutAway: true })];
  const idsIn = (...attacks) => attacksAmong(items, item("routine", { attacks })).map(({ id }) => id);
  expect([idsIn("bite", "axe", "lost", "bite"), idsIn("axe")]).toEqual([["bite", "bite"], ["routine"]]);
});

test("a rank is worked out from whole numbers, although an effect has halved them", () => {
  const sheet = { size: "small", abilities: { dexterity: 8.5 }, rankModifier: 1.25 };
  expect(rankedOf(sheet)).toEqual({ size: "small", dexterity: 9, modifier: 1 });
});
