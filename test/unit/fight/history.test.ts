import { describe, expect, test } from "vitest";
import { entryAnswering, judge, mayStop, previewMove } from "../../../src/core/index.js";
import { boardOf, move } from "../rules/support.js";
import { attack, creature, item, sitDown } from "./table.js";

const heroWith = (fields, at = [1, 1]) => creature(at, { rank: 3, owners: ["ann"], ...fields });
const FLAT = Array(6).fill("..........");

describe("a secret shortens a move, and never refuses it", () => {
  test("a hidden enemy in the way", async () => {
    const table = await sitDown({ tokens: { goblin: creature([4, 1], { rank: 7, isHidden: true }) } });
    const request = { id: "ruler", user: "ann", who: "hero" };
    expect(previewMove(table.now("ann"), request, move([6, 1])).quote.cost).toBe(25);
    await table.play("ann", "hero", move([6, 1]));
    expect([table.at("hero"), table.left("hero").feet, table.told]).toEqual([[3, 1, 0], 20, []]);
  });

  test.each(["psr", "open4e"])("a secret pit, under %s", async (rules) => {
    const table = await sitDown({ rules, picture: FLAT });
    const board = boardOf(FLAT, { areas: [{ cells: [[4, 1]], height: -20 }] });
    table.change((documents) => ({ ...documents, board, publicBoard: documents.board }));
    await table.run();
    table.faces = [3, 4];
    await table.play("ann", "hero", move([6, 1]));
    expect([table.at("hero"), table.statuses("hero"), table.hitPoints("hero")]).toEqual([[4, 1, -20], ["prone"], 17]);
  });
});

describe("a hand edit is the truth", () => {
  test("hit points typed as 0 bring a creature down, and outlast the undo of an earlier hit", async () => {
    const table = await sitDown();
    const entry = await table.play("gm", "hero", { type: "hit-points", amount: -5 });
    table.editByHand("ann", "hero", () => ({ hitPoints: 0 }), { hitPoints: 0 });
    await table.run();
    await table.play("gm", "hero", { type: "undo", entry });
    expect([table.hitPoints("hero"), table.statuses("hero")]).toEqual([0, ["immobile", "incapacitated", "prone"]]);
  });

  test("a token that the GM has put elsewhere moves on from there, and pays only for that", async () => {
    const table = await sitDown();
    await table.play("ann", "hero", move([3, 1]));
    const moved = { from: [3, 1, 0], to: [9, 9, 0] };
    table.editByHand("gm", "hero", () => ({ place: { at: moved.to } }), { moved });
    await table.run();
    await table.play("ann", "hero", move([10, 9]));
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[10, 9, 0], 15]);
    await table.undo("ann", "hero");
    expect(table.at("hero")).toEqual([9, 9, 0]);
  });

  test.each([0, 75, 150, 225, 300])(
    "a status that is set %i ms after a hit stays, and so does the hit",
    async (gap) => {
      const trip = item("trip", {
        resolution: "automatic",
        consequences: [{ on: "hit", kind: "condition", status: "prone" }],
      });
      const table = await sitDown({ tokens: { hero: heroWith({ items: [trip] }) } });
      void table.press("ann", "hero", attack("mage", "trip"));
      await table.run(gap);
      await table.toggle("bob", "mage", "fast");
      expect([table.statuses("mage"), table.hitPoints("mage")]).toEqual([["fast", "prone"], 19]);
    },
  );
});

describe("cards", () => {
  test("an undone result is not applied by itself again, and can be by a click", async () => {
    const table = await sitDown();
    table.faces = [15];
    await table.play("ann", "hero", attack("goblin"));
    const [{ id: card }] = table.cards;
    await table.play("gm", "goblin", { type: "undo", entry: entryAnswering(table.now(), "apply", card, "goblin").id });
    expect([table.hitPoints("goblin"), table.left("hero").actions.action]).toEqual([24, 0]);
    await table.play("gm", "goblin", { type: "apply", card, target: "goblin" });
    expect(table.hitPoints("goblin")).toBe(19);
  });

  test("a roll with no target takes one later, once", async () => {
    const table = await sitDown();
    table.faces = [15];
    await table.play("ann", "hero", { type: "use", item: "sword" });
    const command = { type: "add-targets", card: table.cards[0].id, targets: ["goblin"] };
    await table.play("ann", "hero", command);
    expect([await table.attempt("ann", "hero", command), table.hitPoints("goblin")]).toEqual(["already-so", 19]);
  });

  test("an opportunity attack that trips the mover stops it where it was struck", async () => {
    const items = [item("trip", { consequences: [{ on: "hit", kind: "condition", status: "prone" }] })];
    const table = await sitDown({ rules: "open4e", tokens: { goblin: creature([4, 0], { rank: 1, items }) } });
    await table.next();
    await table.play("ann", "hero", move([7, 1]));
    const [{ id }] = table.cards;
    table.faces = [15];
    await table.play("gm", "goblin", attack("hero", "trip", { opening: id }));
    const card = table.now().fight.cards[id];
    expect(mayStop(table.now(), card, card.rows.goblin)).toBe(true);
    await table.play("gm", "goblin", { type: "stop-mover", card: id });
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[3, 1, 0], 20]);
  });
});

describe("the log", () => {
  test("keeps this round and the last, so that older entries lose Undo", async () => {
    const table = await sitDown();
    const entry = await table.play("ann", "hero", move([3, 1]));
    await table.next(9);
    expect([table.row, await table.attempt("gm", "hero", { type: "undo", entry })]).toEqual([
      "4/3 hero",
      "nothing-to-undo",
    ]);
    await table.stepBack({ toRound: true });
    expect([table.row, table.at("hero")]).toEqual(["3/3 hero", [3, 1, 0]]);
  });

  test("stays short outside combat", async () => {
    const table = await sitDown({ isFight: false });
    for (let count = 0; count < 45; count++) await table.play("ann", "hero", move([2 + (count % 2), 1]));
    expect(table.documents.log.entries.length).toBeLessThan(40);
  });

  test("voids a pending entry that makes no sense, and goes on", async () => {
    const table = await sitDown();
    void table.connections.ann.savePending([{ id: "odd", user: "ann", who: "hero", commands: [{ type: "move" }] }]);
    await table.run();
    await table.play("ann", "hero", move([3, 1]));
    expect([table.at("hero"), table.told]).toMatchObject([[3, 1, 0], [{ code: "nonsense" }]]);
  });

  test("gives a card back whose undo turns out void", async () => {
    const table = await sitDown({ tokens: { hero: heroWith({}, [1, 1, 20]) }, settings: { applyResults: "click" } });
    const entry = await table.play("ann", "hero", { type: "fall" });
    table.lose("gm");
    await table.run();
    await table.play("ann", "hero", { type: "undo", entry });
    expect(table.cards.map(({ isUndone }) => isUndone)).toEqual([true]);
    table.change(({ tokens, ...rest }) => ({ ...rest, tokens: { ...tokens, hero: { ...tokens.hero, owners: [] } } }));
    table.lose("ann");
    table.connect("gm");
    await table.run();
    expect(table.cards.map(({ isUndone }) => isUndone)).toEqual([false]);
  });

  test("has the last word on an undo that a player made as the GM came back", async () => {
    for (const gap of [0, 50, 100, 150, 200, 250]) {
      const table = await sitDown();
      await table.play("ann", "hero", move([3, 1]));
      const [{ id: entry }] = table.now().history.standing.slice(-1);
      table.lose("gm");
      await table.run();
      void table.press("ann", "hero", { type: "undo", entry });
      await table.run(gap);
      table.connect("gm");
      await table.run();
      expect([table.at("hero"), table.left("hero").feet], `${gap} ms`).toEqual([[1, 1, 0], 30]);
    }
  });
});

describe("the client", () => {
  test("says whether an entry took effect, once the documents show it", async () => {
    const table = await sitDown();
    const fates = [];
    for (const [user, goal] of [
      ["ann", [4, 1]],
      ["gm", [1, 3]],
    ]) {
      const { entry } = await table.press(user, "hero", move(goal));
      void table.connections[user].client.settled(entry).then((isDone) => fates.push(isDone));
    }
    await table.run();
    expect(fates.sort()).toEqual([false, true]);
  });

  test("charges a move that the host saves itself", async () => {
    const table = await sitDown();
    const host = table.connections.ann;
    const verdict = judge(host.client.now, host.client.requestFor({ who: "hero", commands: [move([4, 1])] }));
    let finish;
    const entry = host.client.adopt(verdict, new Promise((resolve) => (finish = resolve)));
    void host.saveMove({ ...verdict, entry }).then(() => finish(true));
    await table.play("ann", "hero", move([5, 1]));
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[5, 1, 0], 10]);
  });

  test("lets a module keep a rank from beginning", async () => {
    const table = await sitDown();
    table.allows = ({ type }) => type !== "rank";
    await table.next();
    expect(table.now().fight.timeline.rows).toMatchObject([{ rank: 3, members: [{ finished: false }] }]);
  });
});

describe("the GM, and the world's settings", () => {
  test("the GM is warned of a move that is too far, and it is charged", async () => {
    const table = await sitDown();
    const { warnings } = await table.press("gm", "hero", move([9, 1]));
    await table.run();
    expect([warnings, table.at("hero"), table.left("hero").feet]).toMatchObject([[{ code: "too-far" }], [9, 1, 0], 0]);
    await table.play("gm", "hero", { type: "refund" });
    expect([table.at("hero"), table.left("hero").feet]).toEqual([[9, 1, 0], 30]);
  });

  test("a budget that only warns lets a player go too far", async () => {
    const table = await sitDown({ settings: { budget: "warn" } });
    await table.play("ann", "hero", move([9, 1]));
    expect([table.at("hero"), table.told]).toEqual([[9, 1, 0], []]);
  });

  test("a drag up a cliff goes to its foot, and a Climb is offered", async () => {
    const table = await sitDown({ rules: "open4e", picture: Array(6).fill("....22") });
    const { approach, rest } = (await table.press("ann", "hero", move([4, 1]))).split();
    await table.play("ann", "hero", approach);
    const [offer] = (await table.press("ann", "hero", rest)).question().offers;
    expect([table.at("hero"), offer]).toMatchObject([[3, 1, 0], { id: "climb", needsExtraMove: true }]);
    table.faces = [10];
    await table.play("ann", "hero", [...offer.commands, rest]);
    expect(table.at("hero")).toEqual([4, 1, 10]);
  });
});
