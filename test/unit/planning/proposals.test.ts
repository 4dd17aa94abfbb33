import { describe, expect, test } from "vitest";
import { finish, playTurn, proposeTurn, proposeTurns, seededDice } from "../../../src/core/index.js";
import { item } from "../fight/table.js";
import { wall } from "../rules/support.js";
import { begun, blast, bow, club, hero, monster, slowBlast, staged } from "./cast.js";

const proposed = (pieces, plan = {}, wish = undefined) => proposeTurn(begun(pieces, plan).now, "orc", wish);
const gap = (one, other) => Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
const lava = (cells) => ({ areas: [{ cells, harm: { dice: "6d6", when: "turn" }, hugsGround: true }] });

describe("a proposal", () => {
  test("walks up and strikes, for the mean damage times the chance", () => {
    const proposal = proposed({ orc: monster([0, 0]), ann: hero([5, 0]) });
    // +4 against 10 hits on 6 or more, and 1d8 + 2 has a mean of 6.5, which is rounded down.
    expect(proposal).toMatchObject({ why: "attack", item: "club", targets: ["ann"], harm: 0.75 * 6 });
    expect([proposal.path.length, gap(proposal.at, [5, 0])]).toEqual([4, 1]);
  });

  test.each([
    ["square", { walk: 0, swim: 30 }, 0],
    ["gridless", { walk: 0, swim: 30 }, 0],
    ["gridless", { walk: 10, swim: 30 }, 4],
  ])("on a dry %s board, with speeds of %j, dashes %i cells", (grid, speeds, cells) => {
    const { at } = proposed({ orc: monster([0, 0], { speeds }), ann: hero([12, 0]) }, { board: { grid } });
    expect(at[0]).toBe(cells);
  });

  test("of a skirmisher that seizes its target ends with the hold", () => {
    const grab = item("grab", { resolution: "automatic", range: 5, consequences: [{ on: "hit", kind: "grapple" }] });
    const fight = begun({ orc: monster([5, 5], { items: [grab], temper: "skirmish" }), ann: hero([6, 5]) });
    fight.play(proposeTurn(fight.now, "orc"));
    expect([fight.refusals, fight.now.placeOf("orc").at, fight.now.has("ann", "grappled")]).toEqual([
      [],
      [5, 5, 0],
      true,
    ]);
  });

  test.each([
    ["the weaker armor", { armorClass: 20 }, {}],
    ["no resistance", { resistances: [{ type: "all" }] }, {}],
    ["few hit points", {}, { hitPoints: 5 }],
  ])("goes for the one with %s", (_, first, second) =>
    expect(proposed({ orc: monster([1, 1]), ann: hero([0, 1], first), bob: hero([2, 1], second) }).targets).toEqual([
      "bob",
    ]),
  );

  test.each([
    [{}, "maul"],
    [{ spent: { maul: 1 } }, "club"],
  ])("takes its most harmful action that is not spent: %j", (fields, chosen) => {
    const maul = { ...item("maul", { damage: "4d6" }), uses: { kind: "day", max: 1 } };
    expect(proposed({ orc: { ...monster([0, 0], { items: [club, maul] }), ...fields }, ann: hero([1, 0]) }).item).toBe(
      chosen,
    );
  });

  test("places an area on the most enemies, and on no ally", () => {
    const heroes = { ann: hero([10, 5]), bob: hero([11, 5]), cal: hero([10, 6]), dee: hero([3, 9]) };
    const proposal = proposed({
      orc: monster([2, 5], { items: [club, blast] }),
      pal: monster([9, 5], { rank: 9 }),
      ...heroes,
    });
    expect([proposal.why, proposal.targets.sort()]).toEqual(["area", ["ann", "bob", "cal"]]);
  });

  test("goes for a caster whom it can still interrupt, and gets out of the area", () => {
    const simulation = begun({
      orc: monster([5, 5]),
      ann: hero([6, 5], { hitPoints: 8 }),
      mage: hero([5, 10], { rank: 1, items: [slowBlast] }),
    });
    simulation.run("mage", [{ type: "use", item: "blast", at: [4, 5] }]);
    simulation.next();
    expect(proposeTurn(simulation.now, "orc")).toMatchObject({ why: "interrupt", targets: ["mage"] });
  });

  test("that can strike nobody leaves an area that is about to land", () => {
    const simulation = begun({
      orc: monster([5, 5], { temper: "hold" }),
      mage: hero([17, 5], { rank: 1, items: [slowBlast] }),
    });
    simulation.run("mage", [{ type: "use", item: "blast", at: [5, 5] }]);
    simulation.next();
    const { why, at } = proposeTurn(simulation.now, "orc");
    expect([why, Math.hypot(at[0] - 5, at[1] - 5) > 2]).toEqual(["escape", true]);
  });

  test("dashes when nothing reaches, round a wall and round lava", () => {
    const board = {
      walls: [wall(4, 0, 4, 5)],
      ...lava([
        [6, 4],
        [6, 5],
        [7, 3],
        [7, 4],
        [8, 3],
      ]),
    };
    const simulation = begun({ orc: monster([2, 0]), ann: hero([20, 0]) }, { board });
    const proposal = proposeTurn(simulation.now, "orc");
    expect(proposal).toMatchObject({ why: "approach", notes: ["dash"] });
    simulation.play(proposal);
    expect([simulation.now.placeOf("orc").at[0] >= 8, simulation.now.hitPointsOf("orc"), simulation.refusals]).toEqual([
      true,
      24,
      [],
    ]);
  });

  test("steps off lava to strike", () => {
    const { at, targets } = proposed({ orc: monster([1, 1]), ann: hero([2, 1]) }, { board: lava([[1, 1]]) });
    expect([targets, `${at}` === "1,1,0"]).toEqual([["ann"], false]);
  });

  test("under Open 4E shifts where a move would provoke", () => {
    const simulation = begun(
      { orc: monster([1, 1], { items: [bow], rank: 7 }), ann: hero([2, 1], { rank: 3 }) },
      { rules: "open4e" },
    );
    simulation.next();
    const { steps, at, notes } = proposeTurn(simulation.now, "orc");
    expect([steps[0].commands[0].type, gap(at, [2, 1]), notes]).toEqual(["shift", 2, []]);
  });

  test("of an archer seeks a clear shot from behind a low wall", () => {
    const board = { walls: [wall(6, 0, 6, 4), wall(6, 5, 6, 7, { top: 3 })] };
    const proposal = proposed({ orc: monster([3, 2], { items: [bow] }), ann: hero([16, 5]) }, { board });
    expect(proposal).toMatchObject({ why: "attack", notes: ["cover"], harm: 0.75 * 5 });
  });

  test("does without a weapon that is put away", () => {
    const items = [
      { ...club, isPutAway: true },
      item("twice", { kind: "action", resolution: "automatic", damage: "", attacks: ["club", "club"] }),
      bow,
    ];
    expect(proposed({ orc: monster([0, 0], { items }), ann: hero([3, 0]) }).item).toBe("bow");
  });

  test("stands up first", () => {
    const prone = { ...monster([0, 0]), statuses: [{ id: "p", status: "prone" }] };
    expect(proposed({ orc: prone, ann: hero([1, 0]) }).steps.map(({ commands }) => commands[0].type)).toEqual([
      "stand",
      "use",
    ]);
  });

  test("is the same with a hidden or an Invisible enemy as without", () => {
    const open = { orc: monster([0, 0]), ann: hero([5, 0]) };
    const unseen = {
      thief: hero([0, 3], { isHidden: true, hitPoints: 1 }),
      ghost: { ...hero([1, 4], { hitPoints: 1 }), statuses: [{ id: "i", status: "invisible" }] },
    };
    expect(proposed({ ...open, ...unseen })).toEqual(proposed(open));
  });

  test("ends before a hidden creature that is in its way", () => {
    const simulation = begun(
      { orc: monster([0, 0]), thief: hero([3, 0], { isHidden: true }), ann: hero([5, 0]) },
      { picture: ["........"] },
    );
    const proposal = proposeTurn(simulation.now, "orc");
    simulation.play(proposal);
    expect([proposal.at, proposal.targets, simulation.refusals]).toEqual([[2, 0, 0], [], []]);
  });

  test("keeps to the place and the target that the GM has picked", () => {
    const pieces = { orc: monster([0, 0]), ann: hero([1, 0], { hitPoints: 3 }), bob: hero([3, 3]) };
    expect(proposed(pieces, {}, { target: "bob" }).targets).toEqual(["bob"]);
    expect(proposed(pieces, {}, { at: [2, 1] })).toMatchObject({ at: [2, 1, 0], targets: ["ann"] });
    expect(proposed(pieces, {}, { at: [0, 10] })).toMatchObject({ at: [0, 10, 0], why: "placed", notes: ["dash"] });
  });
});

describe("a temper", () => {
  test("to hold strikes only what comes near", () => {
    expect(proposed({ orc: monster([0, 0], { temper: "hold" }), ann: hero([3, 0]) })).toMatchObject({
      why: "hold",
      steps: [],
    });
    expect(proposed({ orc: monster([0, 0], { temper: "hold" }), ann: hero([1, 0]) }).why).toBe("attack");
  });

  test.each([
    [13, "attack", 1],
    [12, "flee", 13],
  ])("to flee, at %i of 24 hit points", (hitPoints, why, cells) => {
    const proposal = proposed({ orc: monster([5, 5], { temper: "flee", hitPoints }), ann: hero([4, 5]) });
    expect([proposal.why, gap(proposal.at, [4, 5])]).toEqual([why, cells]);
  });

  test("to skirmish strikes, and then falls back with what is left", () => {
    const { at, withdrawal } = proposed({ orc: monster([3, 5], { temper: "skirmish" }), ann: hero([6, 5]) });
    expect([gap(at, [6, 5]), gap(withdrawal.at(-1), [6, 5])]).toEqual([1, 5]);
  });
});

test("a group leaves the near side to those behind, and all eight strike", () => {
  const cells = [4, 5, 6].flatMap((row) => [2, 3, 4].map((column) => [column, row])).slice(0, 8);
  const mob = Object.fromEntries(cells.map((at, index) => [`orc${index}`, { ...monster(at), kind: "orc" }]));
  const { now } = begun({ ...mob, ann: hero([7, 5], { hitPoints: 500 }) });
  const proposals = finish(proposeTurns(now, Object.keys(mob)));
  expect(proposals.map(({ why }) => why)).toEqual(Array(8).fill("attack"));
  expect(new Set(proposals.map(({ at }) => `${at}`)).size).toBe(8);
});

test("a turn is played row by row: the move at the Personal rank, and the blow when its rank has come", () => {
  const axe = item("axe", { resolution: "automatic", range: 5, rankModifier: 2 });
  const moved = playTurn(staged({ orc: monster([0, 0], { items: [axe] }), ann: hero([3, 0]) }), "orc", seededDice(1));
  expect([gap(moved.placeOf("orc").at, [3, 0]), moved.hitPointsOf("ann")]).toEqual([1, 24]);
  expect(playTurn(moved, "orc", seededDice(1)).hitPointsOf("ann")).toBe(19);
});
