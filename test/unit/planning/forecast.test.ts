import { describe, expect, test } from "vitest";
import { forecast } from "../../../src/core/index.js";
import { diceShowing } from "../../../src/core/planning/seeded-dice.js";
import { item } from "../fight/table.js";
import { club, hero, monster, staged } from "./cast.js";
import { playRandomFights } from "./random-fights.js";

const FIGHTS = 120;
/** Three standard deviations, at the most. */
const SLACK = 1.5 / Math.sqrt(FIGHTS);
const LINE = { picture: ["...."] };

/** One hit drops either. Against armor class 11, a bonus of 0 hits half the time, and one of -5 a quarter. */
const duelist = (make, at, rank, bonus) =>
  make(at, { rank, armorClass: 11, hitPoints: 1, items: [item("dart", { attack: { ability: "", bonus } })] });

describe("a forecast", () => {
  test.each([
    [0, 0, 2 / 3],
    [-5, 0, 0.25 / (1 - 0.75 * 0.5)],
  ])("of a duel in which the first has %i and the second %i", (first, second, chance) => {
    const duel = staged({ ann: duelist(hero, [0, 0], 3, first), orc: duelist(monster, [1, 0], 7, second) }, LINE);
    const { wins, rounds, drops, places, margin } = forecast(duel, { fights: FIGHTS });
    expect(Math.abs(wins.friendly / FIGHTS - chance)).toBeLessThan(SLACK);
    const overAtOnce = 1 - (1 - (10 + first) / 20) * (1 - (10 + second) / 20);
    expect(Math.abs(rounds[0] / FIGHTS - overAtOnce)).toBeLessThan(SLACK);
    expect([wins.friendly + wins.hostile, drops, places]).toEqual([
      FIGHTS,
      { ann: wins.hostile },
      [{ at: [0, 0, 0], count: wins.hostile }],
    ]);
    expect(margin).toBeCloseTo(1.96 * Math.sqrt((chance * (1 - chance)) / FIGHTS), 1);
  });

  test("of a mirrored duel is even, and the same for the same seed", () => {
    const duel = staged({ ann: duelist(hero, [0, 0], 5, 0), orc: duelist(monster, [1, 0], 5, 0) }, LINE);
    const result = forecast(duel, { fights: FIGHTS, seed: 7 });
    expect(Math.abs(result.wins.friendly / FIGHTS - 0.5)).toBeLessThan(SLACK);
    expect(forecast(duel, { fights: 20, seed: 7 })).toEqual(forecast(duel, { fights: 20, seed: 7 }));
  });

  test("is a draw where neither can get at the other, and names what it did not play", () => {
    const items = [club, item("prayer", { resolution: "automatic", damage: "" }), item("odd", { damage: "(1d4)d6" })];
    const apart = staged({ ann: hero([0, 0], { items }), orc: monster([2, 0]) }, { picture: [".#."] });
    const { draws, unplayed } = forecast(apart, { fights: 2 });
    expect([draws, unplayed.map(({ name }) => name)]).toEqual([2, ["prayer", "odd"]]);
  });

  test("leaves no aura where its creature stood", () => {
    const board = { areas: [{ cells: [[0, 0]], harm: { dice: "99", when: "turn", owner: "orc" } }] };
    const pieces = { ann: hero([0, 0], { speeds: {} }), orc: monster([1, 0], { items: [] }) };
    expect(forecast(staged(pieces, { ...LINE, board }), { fights: 1 }).wins.friendly).toBe(1);
  });

  test("takes legendary actions", () => {
    const tail = item("tail", {
      kind: "action",
      resolution: "automatic",
      range: 5,
      uses: { kind: "legendary", max: 1 },
    });
    const lair = staged(
      { ann: hero([0, 0], { hitPoints: 5, items: [] }), orc: monster([1, 0], { items: [tail] }) },
      LINE,
    );
    expect(forecast(lair, { fights: 2 })).toMatchObject({ wins: { hostile: 2 }, rounds: [2] });
  });

  test.each([
    [{ fights: 0 }, /fights/],
    [{ fights: 10_001 }, /fights/],
    [{ seed: "x" }, /seed/],
  ])("refuses %j", (options, message) =>
    expect(() => forecast(staged({ ann: hero([0, 0]), orc: monster([1, 0]) }), options)).toThrow(message),
  );
});

test("in random fights no proposal is refused", () => expect(playRandomFights(1, 4)).toEqual([]));

test.each([
  ["4d6kh3 - 1", 2 + 3 + 4 - 1],
  ["2d20kl + 5", 1 + 5],
  ["d4 - 2d6", 1 - 2 - 3],
])("dice that show 1, 2, 3 and so on make %s a total of %i", (formula, total) => {
  let face = 0;
  expect(diceShowing(() => ++face)(formula).total).toBe(total);
});
