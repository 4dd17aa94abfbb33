import { describe, expect, test } from "vitest";
import { move } from "../rules/support.js";
import { attack, creature, item, sitDown, step, sword } from "./table.js";

const CLICK = { settings: { applyResults: "click" } };
const CLIFF = Array(6).fill("44......");
const WRITES = [1, 2, 3, 4, 5, 6];

describe("with a round trip of 150 ms", () => {
  test.each([0, 100, 200, 350, 550])(
    "a move %i ms after an attack is charged, and the action stays spent",
    async (gap) => {
      const table = await sitDown();
      table.faces = [15];
      await table.press("ann", "hero", attack("goblin"));
      await table.run(gap);
      await table.play("ann", "hero", move([5, 1]));
      for (const user of ["gm", "ann", "bob"]) {
        expect(table.left("hero", user)).toMatchObject({ feet: 10, actions: { action: 0 } });
      }
      expect([table.at("hero"), table.hitPoints("goblin")]).toEqual([[5, 1, 0], 19]);
    },
  );

  test.each([
    ["extra-move", 50],
    ["drop-prone", 15],
  ])("arrow keys just before and after %s are charged", async (type, feet) => {
    const table = await sitDown();
    void table.press("ann", "hero", step("hero", 1, 0), { isStep: true });
    void table.press("ann", "hero", { type });
    await table.play("ann", "hero", step("hero", 1, 0), { isStep: true });
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[3, 1, 0], feet]);
  });

  test.each([
    ["ann", true],
    ["ann", false],
    ["gm", true],
    ["gm", false],
  ])("eight arrow keys by %s, 100 ms apart, move eight cells (in a fight: %s)", async (user, isFight) => {
    const hero = creature([1, 1], { rank: 3, owners: ["ann"], speeds: { walk: 45 } });
    const table = await sitDown({ isFight, tokens: { hero } });
    for (let count = 0; count < 8; count++) {
      void table.press(user, "hero", step("hero", 1, 0), { isStep: true });
      await table.run(100);
    }
    await table.run();
    expect([table.at("hero"), table.left("hero").feet, table.told]).toEqual([[9, 1, 0], isFight ? 5 : 45, []]);
  });

  test.each([1, 2, 3, 4, 5, 6])("a token that two users move at once lands where one chose (%i)", async (seed) => {
    const table = await sitDown({ seed, jitter: 0.9 });
    void table.press("ann", "hero", move([4, 1]));
    void table.press("gm", "hero", move([1, 3]));
    await table.run();
    expect([
      [[4, 1, 0], 15, ["gm moved"]],
      [[1, 3, 0], 20, ["ann moved"]],
    ]).toContainEqual([
      table.at("hero"),
      table.left("hero").feet,
      table.told.map(({ user, code }) => `${user} ${code}`),
    ]);
  });

  test("a move shows to everyone after one round trip", async () => {
    const table = await sitDown();
    void table.press("ann", "hero", move([4, 1]));
    await table.run(150);
    for (const user of ["gm", "ann", "bob"]) {
      expect([table.now(user).table.pieceOf("hero").place.at, table.left("hero", user).feet]).toEqual([[4, 1, 0], 15]);
    }
  });

  test("a player's Next shows after two", async () => {
    const table = await sitDown();
    void table.press("ann", undefined, table.inRow("ann", "next", { combatants: ["hero"] }));
    await table.run(300);
    expect(table.now("ann").fight.timeline.rows.at(-1).rank).toBe(5);
  });

  test("a player's Apply shows after two", async () => {
    const table = await sitDown(CLICK);
    table.faces = [15];
    await table.play("gm", "goblin", attack("hero"));
    void table.press("ann", "hero", { type: "apply", card: table.cards[0].id, target: "hero" });
    await table.run(300);
    expect(table.now("ann").table.pieceOf("hero").hitPoints).toBe(19);
  });
});

describe.each([0, 100, 400])("a second click after %i ms does nothing", (gap) => {
  async function twice(table, ...input) {
    void table.press(...input);
    await table.run(gap);
    await table.attempt(...input);
  }

  test.each(["gm", "ann"])("on Apply, by %s", async (user) => {
    const table = await sitDown(CLICK);
    table.faces = [15];
    await table.play("gm", "goblin", attack("hero"));
    await twice(table, user, "hero", { type: "apply", card: table.cards[0].id, target: "hero" });
    expect([table.hitPoints("hero"), table.cards[0].rows.hero.state]).toEqual([19, "applied"]);
  });

  test.each([
    ["gm", "next", undefined],
    ["ann", "next", ["hero"]],
    ["ann", "done", ["hero"]],
    ["gm", "done", ["hero"]],
  ])("on %s's %s", async (user, type, combatants) => {
    const table = await sitDown();
    await twice(table, user, undefined, table.inRow(user, type, { combatants }));
    expect(table.row).toBe("1/5 mage");
  });

  test("on a weapon", async () => {
    const table = await sitDown();
    table.faces = [15, 15];
    await twice(table, "ann", "hero", attack("goblin"));
    expect([table.hitPoints("goblin"), table.cards.length]).toEqual([19, 1]);
  });
});

describe.each(WRITES)("a client that is lost after write %i, and reloads", (writes) => {
  async function lose(table, user, ...input) {
    table.loseAfter(user, writes);
    await table.attempt(user, ...input);
    table.lose(user);
    table.connect(user);
    await table.run();
  }

  test("the GM's, during Apply: the damage is taken once", async () => {
    const table = await sitDown(CLICK);
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin"));
    const apply = { type: "apply", card: table.cards[0].id, target: "goblin" };
    await lose(table, "gm", "goblin", apply);
    expect(await table.attempt("gm", "goblin", apply)).toBe("already-so");
    expect([table.hitPoints("goblin"), table.cards[0].rows.goblin.state]).toEqual([19, "applied"]);
  });

  test("the GM's, during Next: a duration ticks once", async () => {
    const hex = item("hex", {
      resolution: "automatic",
      damage: "",
      consequences: [{ on: "hit", kind: "condition", status: "slow", duration: "rounds", rounds: 3 }],
    });
    const table = await sitDown({ tokens: { hero: creature([1, 1], { rank: 3, owners: ["ann"], items: [hex] }) } });
    await table.play("ann", "hero", attack("mage", "hex"));
    await lose(table, "gm", undefined, table.inRow("gm", "next"));
    expect([table.row, table.documents.tokens.mage.statuses.map(({ rounds }) => rounds)]).toEqual(["1/5 mage", [2]]);
  });

  test("the GM's, while a player's attack is applied: it hits once", async () => {
    const table = await sitDown();
    table.faces = [15];
    table.loseAfter("gm", writes);
    await table.play("ann", "hero", attack("goblin"));
    table.lose("gm");
    table.connect("gm");
    await table.run();
    expect([table.hitPoints("goblin"), table.cards.length]).toEqual([19, 1]);
  });

  test.each([true, false])(
    "a player's, off a 20 ft cliff: Prone, with 2d6 damage (a GM is there: %s)",
    async (hasGM) => {
      const hero = creature([1, 1, 20], { rank: 3, owners: ["ann"] });
      const table = await sitDown({
        picture: CLIFF,
        tokens: { hero, mage: null, goblin: creature([7, 5], { rank: 7 }) },
      });
      if (!hasGM) table.lose("gm");
      await table.run();
      table.faces = [3, 4];
      await lose(table, "ann", "hero", { ...move([2, 1]), mode: "drop" });
      const outcome = () => [table.at("hero"), table.statuses("hero"), table.hitPoints("hero")];
      expect(outcome()).toEqual([[2, 1, 0], ["prone"], 17]);
      table.lose("gm");
      table.connect("gm");
      await table.run();
      expect(outcome()).toEqual([[2, 1, 0], ["prone"], 17]);
    },
  );
});

describe("with no GM connected", () => {
  test("a player has one action and one move, and the hit waits for the GM", async () => {
    const table = await sitDown({ tokens: { hero: creature([1, 1], { rank: 3, owners: ["ann"], items: [sword] }) } });
    table.lose("gm");
    await table.run();
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin"));
    expect(await table.attempt("ann", "hero", attack("goblin"))).toBe("action-spent");
    await table.play("ann", "hero", move([5, 1]));
    expect(await table.attempt("ann", "hero", move([8, 1]))).toBe("too-far");
    expect([table.hitPoints("goblin"), table.told]).toEqual([24, [{ user: "ann", code: "no-gm" }]]);
    table.connect("gm");
    await table.run();
    expect([table.hitPoints("goblin"), table.at("hero"), table.left("hero").feet]).toEqual([19, [5, 1, 0], 10]);
  });

  test("a player can walk about without end outside combat", async () => {
    const table = await sitDown({ isFight: false });
    table.lose("gm");
    await table.run();
    for (let count = 0; count < 61; count++) await table.play("ann", "hero", move([count % 2 ? 2 : 9, 1]));
    expect(table.documents.pending.length).toBeLessThan(30);
    table.connect("gm");
    await table.run();
    expect([table.at("hero"), table.told]).toEqual([[9, 1, 0], []]);
  });
});
