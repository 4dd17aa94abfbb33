import { describe, expect, test } from "vitest";
import { itemOf, ordinaryActionOf, usesOf } from "../../../src/core/index.js";
import { attack, creature, item, sitDown, sword } from "./table.js";

const sure = (id, uses, fields = {}) =>
  item(id, { kind: "action", resolution: "automatic", damage: "1", uses, ...fields });

/** The hero, on rank 3, has these items. */
const withItems = (items, plan = {}) =>
  sitDown({ tokens: { hero: creature([1, 1], { rank: 3, owners: ["ann"], items }), mage: undefined }, ...plan });

const left = (table, id, who = "hero") => usesOf(table.now(), who, itemOf(table.now(), who, id)).left;
const nextRound = (table) => table.play("gm", undefined, table.inRow("gm", "skip-round"));

describe("an item that recharges on 5", () => {
  const breath = sure("breath", { kind: "recharge", max: 1, recharge: 5 });

  test.each([
    [4, "no-uses", "sword"],
    [5, undefined, "breath"],
  ])("after a %i at the start of the turn", async (die, refusal, assumed) => {
    const table = await withItems([breath, sword]);
    await table.play("ann", "hero", attack("goblin", "breath"));
    table.faces = [die];
    await nextRound(table);
    expect(table.cards.at(-1)).toMatchObject({ kind: "recharge", die, least: 5 });
    expect(ordinaryActionOf(table.now(), "hero").id).toBe(assumed);
    expect(await table.attempt("ann", "hero", attack("goblin", "breath"))).toBe(refusal);
  });

  test("is rolled for in secret by a monster, and only while it is spent", async () => {
    const table = await sitDown({ tokens: { goblin: creature([0, 1], { rank: 1, items: [breath] }) } });
    await nextRound(table);
    expect(table.cards).toEqual([]);
    await table.play("gm", "goblin", attack("hero", "breath"));
    await nextRound(table);
    expect(table.cards.at(-1)).toMatchObject({ kind: "recharge", isSecret: true });
  });

  test("comes back with an undo, and a step back takes back its recharge", async () => {
    const table = await withItems([breath]);
    const entry = await table.play("ann", "hero", attack("goblin", "breath"));
    table.faces = [6];
    await nextRound(table);
    expect(table.documents.tokens.hero.spent).toEqual({});
    await table.stepBack();
    expect(table.documents.tokens.hero.spent).toEqual({ breath: 1 });
    await table.play("gm", undefined, { type: "undo", entry });
    expect(left(table, "breath")).toBe(1);
  });
});

describe("a pool", () => {
  const slots = { kind: "day", max: 2, pool: "Level 1" };
  const spell = (id, uses) => sure(id, uses, { kind: "spell", interruptible: true, rankModifier: 2 });

  test("is shared by name, and has the most that any of its items says", async () => {
    const items = [spell("a", slots), spell("b", { ...slots, max: 3, pool: " level 1" })];
    const table = await withItems(items, { isFight: false });
    const refusals = [];
    for (const id of ["a", "b", "a", "b"]) refusals.push(await table.attempt("ann", "hero", attack("goblin", id)));
    expect(refusals).toEqual([undefined, undefined, undefined, "no-uses"]);
  });

  test("pays for a spell once, as it starts, and not for one that is withdrawn before", async () => {
    const table = await withItems([spell("a", slots)]);
    await table.play("ann", "hero", { type: "declare", item: "a", start: 6 });
    await table.play("ann", "hero", { type: "give-up" });
    expect(left(table, "a")).toBe(2);
    await table.play("ann", "hero", attack("goblin", "a"));
    expect(left(table, "a")).toBe(1);
    await table.next();
    await table.play("ann", "hero", attack("goblin", "a"));
    expect([left(table, "a"), table.hitPoints("goblin")]).toEqual([1, 23]);
  });

  test("pays once for an action of two attacks", async () => {
    const flurry = sure("flurry", { kind: "encounter", max: 2 }, { attacks: ["sword", "sword"] });
    const table = await withItems([flurry, sword]);
    for (let count = 0; count < 2; count++) await table.play("ann", "hero", attack("goblin"));
    expect(left(table, "flurry")).toBe(1);
  });
});

test("legendary actions are taken in others' rows, cost no action, and come back with the turn", async () => {
  const items = [
    sword,
    sure("tail", { kind: "legendary", max: 3 }),
    sure("wing", { kind: "legendary", max: 3, cost: 2 }),
  ];
  const table = await sitDown({ tokens: { goblin: creature([0, 1], { rank: 4, items }) } });
  const take = (id) => table.attempt("gm", "goblin", attack("hero", id), { overrule: false });
  expect([await take("wing"), await take("wing"), await take("tail"), await take("tail")]).toEqual([
    undefined,
    "no-uses",
    undefined,
    "no-uses",
  ]);
  await table.next();
  expect([left(table, "tail", "goblin"), await take("tail"), await take("sword")]).toEqual([3, "own-row", undefined]);
});

test("a surprised creature takes no legendary action", async () => {
  const goblin = creature([0, 1], { items: [sure("tail", { kind: "legendary", max: 3 })] });
  const table = await sitDown({ tokens: { goblin }, surprised: ["hostile"] });
  expect(await table.attempt("gm", "goblin", attack("hero", "tail"), { overrule: false })).toBe("surprised");
});

describe("a rest", () => {
  const items = ["encounter", "day"].map((kind) => sure(kind, { kind, max: 1 }));

  test.each([
    ["short", 4 + 6, [1, 0]],
    ["long", 24, [1, 1]],
  ])("that is %s", async (length, hitPoints, uses) => {
    const table = await withItems(items, { isFight: false });
    for (const { id } of items) await table.play("ann", "hero", attack("goblin", id));
    await table.play("ann", "hero", { type: "hit-points", amount: -20 });
    await table.play("ann", "hero", { type: "rest", length });
    expect([table.hitPoints("hero"), items.map(({ id }) => left(table, id))]).toEqual([hitPoints, uses]);
  });

  test("is refused in a fight", async () =>
    expect(await (await withItems(items)).attempt("ann", "hero", { type: "rest", length: "long" })).toBe("fighting"));
});

test("one undo takes back all of a batch, with its change of row", async () => {
  const table = await sitDown({ tokens: { hero: undefined, ogre: creature([3, 3], { rank: 1 }) } });
  const first = await table.play("gm", "ogre", { type: "move", path: [[2, 4]] }, { batch: "one" });
  table.faces = [15];
  await table.play("gm", "ogre", attack("mage"), { batch: "one" });
  await table.play("gm", undefined, table.inRow("gm", "next"), { batch: "one" });
  expect([table.row, table.hitPoints("mage")]).toEqual(["1/5 mage", 19]);
  await table.play("gm", undefined, { type: "undo", entry: first });
  expect([table.row, table.hitPoints("mage"), table.at("ogre")]).toEqual(["1/1 ogre", 24, [3, 3, 0]]);
});
