import { describe, expect, test } from "vitest";
import { checkBonuses, totalOf } from "../../../src/core/attack/bonuses.js";
import { circumstancesOf, underCover } from "../../../src/core/attack/circumstances.js";
import { effectFrom } from "../../../src/core/attack/consequences.js";
import { NO_COVER } from "../../../src/core/attack/cover.js";
import { countDown, expire, inflict } from "../../../src/core/attack/durations.js";
import { changeBy, comeRound, goDown, hitPointsAfter } from "../../../src/core/attack/hit-points.js";
import { isHarmful, meetTarget, rollAttack, rollImpact, spoilsGround } from "../../../src/core/attack/hits.js";
import { RULE_SETS } from "../../../src/core/index.js";
import { Server } from "../fight/server.js";
import { attack, creature, item, sitDown } from "../fight/table.js";

const { sheet } = creature([0, 0]);
const roller = (statuses = [], fields = {}) => ({ statistics: { ...sheet, ...fields }, statuses: new Set(statuses) });
const strong = (statuses = []) => roller(statuses, { abilities: { ...sheet.abilities, strength: 17 } });
const axe = item("axe", { attack: { ability: "strength", bonus: 2 }, damage: "1d8 + @strength" });

function diceShowing(...faces) {
  const server = new Server({}, { seed: 1, lag: 0, jitter: 0 });
  server.faces = faces;
  return (formula) => server.roll(formula);
}

describe("an attack", () => {
  test.each([
    [10, 15, "hit", 7],
    [9, 15, "miss", 0],
    [1, 2, "miss", 0],
    [20, 40, "critical", 13],
  ])("at +5 with a natural %i against armor class %i: %s, for %i", (natural, armorClass, verdict, damage) => {
    const [dice, target] = [diceShowing(natural, 4, 6), roller([], { armorClass })];
    const d20 = rollAttack(dice, strong(), axe, target, underCover(NO_COVER));
    expect(
      meetTarget(dice, rollImpact(dice, strong(), axe, natural === 20 ? "twice" : undefined), target, d20),
    ).toMatchObject({
      verdict,
      damage,
    });
  });

  test.each([
    [[], ["prone"], undefined, "advantage", 20],
    [[], ["prone"], 60, undefined, 8],
    [["prone"], [], undefined, "disadvantage", 8],
    [["prone"], ["prone"], undefined, undefined, 8],
    [["sprinting"], [], undefined, undefined, 6],
    [[], ["grantsAdvantage"], undefined, undefined, 10],
  ])("by one that is %j on one that is %j, with range %s, has %s", (own, theirs, range, edge, total) => {
    const circumstances = circumstancesOf(RULE_SETS.psr.attacks, strong(own), roller(theirs), {
      ranged: Boolean(range),
    });
    const d20 = rollAttack(diceShowing(3, 15), strong(own), { ...axe, range }, roller(theirs), circumstances);
    expect([d20.edge, d20.total]).toEqual([edge, total]);
  });

  test("never deals less than 0", () => {
    const weak = roller([], { abilities: { ...sheet.abilities, strength: 4 } });
    expect(rollImpact(diceShowing(1), weak, axe).consequences[0].amount.total).toBe(0);
  });
});

test.each([
  [11, true, { verdict: "failed", damage: 7, conditions: [{ status: "slow" }] }],
  [12, true, { verdict: "saved", damage: 3, conditions: [] }],
  [12, false, { verdict: "saved", damage: 0, conditions: [] }],
])("a save of %i against 12 (for half: %s)", (die, half, result) => {
  const save = { ability: "dexterity", difficulty: 12, half };
  const blast = item("blast", {
    resolution: "save",
    save,
    damage: "2d6",
    consequences: [{ on: "hit", kind: "condition", status: "slow", duration: "rounds", rounds: 1 }],
  });
  const dice = diceShowing(3, 4, die);
  expect(meetTarget(dice, rollImpact(dice, roller(), blast), roller())).toMatchObject(result);
});

test("a sprinter's armor penalty is doubled, and its defenses take -2", () => {
  const sprinter = roller(["sprinting"], { armorPenalty: -2 });
  expect(["athletics", "dexteritySave"].map((check) => totalOf(checkBonuses(sprinter, check)))).toEqual([-4, -2]);
  expect(meetTarget(diceShowing(), {}, sprinter, { natural: 8, total: 8 }).verdict).toBe("hit");
});

describe("hit points", () => {
  const statusesOf = (effects) => effects.map(({ status }) => status).sort();

  test.each([
    [9, { damage: 12 }, 0],
    [20, { healing: 7, max: 24 }, 24],
    [30, { healing: 7, max: 24 }, 30],
    [9, { value: 3 }, 3],
  ])("%i after %j are %i", (before, change, after) =>
    expect(hitPointsAfter({ hitPoints: before, temporary: 0 }, change).hitPoints).toBe(after),
  );

  test("at 0 a creature is down, and an NPC is dead", () => {
    expect(statusesOf(goDown([], false))).toEqual(["immobile", "incapacitated", "prone"]);
    expect(statusesOf(goDown([], true))).toContain("dead");
  });

  test("healing leaves it Prone, and still held by what held it before", () => {
    expect(statusesOf(comeRound(goDown([{ id: "net", status: "immobile" }], true)))).toEqual(["immobile", "prone"]);
  });
});

describe("a duration", () => {
  const lasting = (rounds) => ({
    on: "hit",
    kind: "condition",
    status: "slow",
    ...(rounds && { duration: "rounds", rounds }),
  });
  const slow = (rounds) => effectFrom(lasting(rounds));

  test("is lengthened by a longer one, and never shortened", () => {
    expect(inflict(inflict([], slow(1)), slow(3))).toMatchObject([{ rounds: 3 }]);
    expect(inflict(inflict([], slow(3)), slow(1))).toMatchObject([{ rounds: 3 }]);
    expect(expire(countDown(inflict(inflict([], slow(1)), slow(null))))).toMatchObject([{ status: "slow" }]);
  });

  test("of one round covers its bearer's next whole turn", async () => {
    const hex = item("hex", { resolution: "automatic", damage: "", consequences: [lasting(1)] });
    const table = await sitDown({ tokens: { hero: creature([1, 1], { rank: 3, owners: ["ann"], items: [hex] }) } });
    await table.play("ann", "hero", attack("mage", "hex"));
    await table.next();
    expect([table.row, table.statuses("mage")]).toEqual(["1/5 mage", ["slow"]]);
    await table.next();
    expect(table.statuses("mage")).toEqual([]);
  });
});

test.each([
  [-5, { hitPoints: 8, temporary: 0 }],
  [-2, { hitPoints: 10, temporary: 1 }],
  [-99, { hitPoints: 0, temporary: 0 }],
  [5, { hitPoints: 12, temporary: 3 }],
])("%d on 10 of 12 hit points, with 3 temporary ones, leaves %j", (amount, after) => {
  expect(hitPointsAfter({ hitPoints: 10, temporary: 3 }, changeBy(amount, 12))).toEqual(after);
});

test.each([
  [{ kind: "damage", dice: "1d6" }, true, false],
  [{ kind: "condition", status: "slow" }, true, false],
  [{ kind: "condition", status: "fast" }, false, false],
  [{ kind: "condition", status: "prone", isOnUser: true }, false, false],
  [{ kind: "healing", dice: "1d6" }, false, false],
  [{ kind: "zone", zone: "difficult" }, false, true],
  [{ kind: "zone", zone: "plain", dice: "1d6" }, false, true],
  [{ kind: "zone", zone: "fast", status: "dodging" }, false, false],
])("an action with %j harms its targets: %s, and spoils the ground: %s", (line, ...expected) => {
  const action = { consequences: [{ on: "hit", ...line }] };
  expect([isHarmful(action), spoilsGround(action)]).toEqual(expected);
});
