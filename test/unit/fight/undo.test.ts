import { describe, expect, test } from "vitest";
import { move } from "../rules/support.js";
import { attack, creature, power, sitDown, sword } from "./table.js";

const heroWith = (fields, at = [1, 1]) => creature(at, { rank: 3, owners: ["ann"], ...fields });
const FLAT = Array(6).fill("........");
const PIT = { areas: [{ cells: [[1, 1]], height: -20 }] };
const hurt = (amount) => ({ type: "hit-points", amount: -amount });

describe("a player", () => {
  test("takes back moves one by one, with their cost, also after a reload", async () => {
    const table = await sitDown();
    await table.play("ann", "hero", move([3, 1]));
    await table.play("ann", "hero", move([6, 1]));
    table.lose("ann");
    table.connect("ann");
    await table.undo("ann", "hero");
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[3, 1, 0], 20]);
    await table.undo("ann", "hero");
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[1, 1, 0], 30]);
    expect(await table.undo("ann", "hero")).toBe("nothing-to-undo");
  });

  test("takes back a move outside combat", async () => {
    const table = await sitDown({ isFight: false });
    await table.play("ann", "hero", move([9, 1]));
    await table.undo("ann", "hero");
    expect(table.at("hero")).toEqual([1, 1, 0]);
  });

  test("can undo neither an attack nor the move before it", async () => {
    const table = await sitDown();
    const entry = await table.play("ann", "hero", move([1, 2]));
    await table.play("ann", "hero", attack("goblin"));
    expect(await table.undo("ann", "hero")).toBe("undo-rolled");
    expect(await table.attempt("ann", "hero", { type: "undo", entry })).toBe("undo-acted-on");
    expect(table.left("hero")).toMatchObject({ feet: 25, actions: { action: 0 } });
  });

  test("cannot undo a failed save, and the GM can", async () => {
    const table = await sitDown();
    table.faces = [2];
    await table.play("ann", "hero", { type: "strength-save" });
    expect([await table.undo("ann", "hero"), table.statuses("hero")]).toEqual(["undo-rolled", ["immobile"]]);
    await table.undo("gm", "hero");
    expect(table.statuses("hero")).toEqual([]);
  });

  test("cannot undo a move whose opportunity attack has hit; the GM's undo takes the hit with it", async () => {
    const table = await sitDown({ rules: "open4e", tokens: { goblin: creature([0, 1], { rank: 1 }) } });
    await table.next();
    await table.play("ann", "hero", move([4, 1]));
    table.faces = [15];
    await table.play("gm", "goblin", attack("hero", "sword", { opening: table.cards[0].id }));
    expect([await table.undo("ann", "hero"), table.hitPoints("hero")]).toEqual(["undo-acted-on", 19]);
    await table.undo("gm", "hero");
    expect([table.at("hero"), table.hitPoints("hero"), table.left("goblin").actions.reaction]).toEqual([
      [1, 1, 0],
      24,
      1,
    ]);
  });
});

test("undoing a move leaves a later power's shift at its own length", async () => {
  const hero = heroWith({ items: [sword, power("slip", "shift", 10)] });
  const table = await sitDown({ rules: "open4e", tokens: { hero } });
  const entry = await table.play("ann", "hero", move([7, 1]));
  await table.play("ann", "hero", { type: "use", item: "slip" });
  await table.play("gm", "hero", { type: "undo", entry });
  const shift = (cells) =>
    table
      .now("ann")
      .turnOf("hero")
      .price([[table.at("hero")[0] + cells, 1]], { as: "shift" });
  expect(table.at("hero")).toEqual([1, 1, 0]);
  expect(shift(3).refusal?.code).toBe("too-far");
});

test("the GM's undo of a move takes the moves that went on from it along", async () => {
  const table = await sitDown({ rules: "open4e" });
  const entry = await table.play("ann", "hero", move([3, 1]));
  await table.play("ann", "hero", move([5, 1]));
  await table.play("gm", "hero", { type: "undo", entry });
  expect([table.at("hero"), table.left("hero").feet]).toEqual([[1, 1, 0], 30]);
});

test("the GM's undo of a player's ride gives back the charge", async () => {
  const horse = creature([2, 1], { size: "large", side: "friendly", rank: 8, speeds: { walk: 60 } });
  const table = await sitDown({ tokens: { horse } });
  await table.play("ann", "hero", { type: "mount", mount: "horse" });
  await table.play("ann", "hero", move([8, 1]));
  expect([table.at("horse"), table.left("hero").feet]).toEqual([[8, 1, 0], 30]);
  await table.undo("gm", "hero");
  expect([table.at("hero"), table.at("horse"), table.left("hero").feet]).toEqual([[2, 1, 0], [2, 1, 0], 60]);
});

describe("an undone fall", () => {
  test("no longer offers its damage", async () => {
    const tokens = { hero: heroWith({}, [1, 1, 20]), goblin: null, mage: null };
    const table = await sitDown({ picture: Array(3).fill("44..."), tokens, settings: { applyResults: "click" } });
    await table.play("ann", "hero", { ...move([2, 1]), mode: "drop" });
    await table.undo("ann", "hero");
    expect([table.at("hero"), table.statuses("hero"), table.cards[0].isUndone]).toEqual([[1, 1, 20], [], true]);
    expect(await table.attempt("ann", "hero", { type: "apply", card: table.cards[0].id, target: "hero" })).toBe("gone");
  });

  test.each(["command", "hand"])("takes the Prone that caused it along, given by %s", async (by) => {
    const table = await sitDown({ tokens: { hero: heroWith({ speeds: { walk: 30, fly: 30 } }, [3, 1, 20]) } });
    if (by === "hand") await table.toggle("gm", "hero", "prone");
    else await table.play("ann", "hero", { type: "drop-prone" });
    expect(table.at("hero")).toEqual([3, 1, 0]);
    await table.undo("gm", "hero");
    expect([table.at("hero"), table.statuses("hero"), table.hitPoints("hero")]).toEqual([[3, 1, 20], [], 24]);
  });

  test("is what closing a pit that was painted under a token gives", async () => {
    const table = await sitDown({ picture: FLAT });
    await table.paint(FLAT, "hero", PIT);
    expect([table.at("hero"), table.statuses("hero")]).toEqual([[1, 1, -20], ["prone"]]);
    await table.paint(FLAT, "hero");
    expect([table.at("hero"), table.statuses("hero"), table.hitPoints("hero")]).toEqual([[1, 1, 0], [], 24]);
  });
});

test("undoing a move that abandoned a spell gives the spell back", async () => {
  const table = await sitDown();
  await table.next();
  await table.play("bob", "mage", attack("goblin", "spell"));
  expect(await table.attempt("bob", "mage", move([3, 4]))).toBe("abandons");
  await table.play("bob", "mage", [{ type: "give-up" }, move([3, 4])]);
  expect([table.now().castOf("mage"), table.statuses("mage")]).toEqual([undefined, []]);
  await table.undo("bob", "mage");
  expect([table.now().castOf("mage").stage, table.statuses("mage")]).toEqual(["casting", ["casting"]]);
});

describe.each([true, false])("hit points are worked out again (in a fight: %s)", (isFight) => {
  test("take 8, heal 7, undo the 8: 24 of 24", async () => {
    const table = await sitDown({ isFight });
    const entry = await table.play("gm", "hero", hurt(8));
    await table.play("gm", "hero", hurt(-7));
    await table.play("gm", "hero", { type: "undo", entry });
    expect(table.hitPoints("hero")).toBe(24);
  });

  test("with 9, take 8, then 7, undo the 8: 2, and on its feet", async () => {
    const table = await sitDown({ isFight, tokens: { hero: heroWith({ hitPoints: 9 }) } });
    const entry = await table.play("gm", "hero", hurt(8));
    await table.play("gm", "hero", hurt(7));
    expect(table.statuses("hero")).toEqual(["immobile", "incapacitated", "prone"]);
    await table.play("gm", "hero", { type: "undo", entry });
    expect([table.hitPoints("hero"), table.statuses("hero")]).toEqual([2, []]);
  });
});

describe("a step back", () => {
  test("into the round before finds everything still spent", async () => {
    const table = await sitDown({ tokens: { mage: null, goblin: creature([0, 1], { rank: 1 }) } });
    await table.next();
    await table.play("ann", "hero", [attack("goblin"), move([7, 1])]);
    while (table.row.startsWith("1/")) await table.next();
    await table.stepBack();
    expect([table.row, table.left("hero").feet]).toEqual(["1/3 hero", 0]);
    expect(await table.attempt("ann", "hero", attack("goblin"))).toBe("action-spent");
    await table.next(2);
    expect([table.row, table.left("hero").feet]).toEqual(["2/3 hero", 30]);
  });

  test.each([{ type: "done" }, { type: "wait", until: 9 }])("takes back $type", async ({ type, until }) => {
    const table = await sitDown();
    const before = table.now().fight.timeline;
    await table.play("ann", undefined, table.inRow("ann", type, { combatants: ["hero"], until }));
    expect(table.row).toBe("1/5 mage");
    await table.stepBack();
    expect(table.now().fight.timeline).toEqual(before);
  });

  test("asks first if anyone has acted since", async () => {
    const table = await sitDown();
    await table.next();
    await table.play("bob", "mage", move([3, 4]));
    expect([await table.stepBack(), table.row]).toEqual(["acted-since", "1/5 mage"]);
    await table.stepBack({ withActions: true });
    expect([table.row, table.at("mage")]).toEqual(["1/3 hero", [1, 4, 0]]);
    expect(await table.stepBack()).toBe("no-earlier-row");
  });

  test("keeps a hand edit", async () => {
    const table = await sitDown();
    await table.next();
    await table.toggle("gm", "goblin", "slow");
    await table.stepBack();
    expect([table.row, table.statuses("goblin")]).toEqual(["1/3 hero", ["slow"]]);
  });
});
