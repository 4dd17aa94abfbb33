import { describe, expect, it } from "vitest";
import { loadPlanner } from "../../support/planner.js";

const { plansOf, faultsOf } = await loadPlanner();

const FIFTH = "Brute\nMedium fey\nArmor Class 12\nHit Points 9\nSpeed 30 ft.\n";
const FOURTH = "Imp\nSmall elemental humanoid\nHP 40\nAC 17; Fortitude 13; Reflex 16; Will 14\nSpeed 6\n";
const RAM = "Actions\nRam. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage";
const MAIN = { on: "hit", kind: "damage" };
const strength = { ability: "strength", difficulty: 13 };

function planOf(text) {
  const [plan] = plansOf(text);
  expect(faultsOf(plan)).toEqual([]);
  return plan;
}

const SAVES = "within 10 feet of the brute must succeed on a DC 13 Strength saving throw or be knocked prone.";
it.each([
  [`${FOURTH}Sweep (standard, at-will)\nNear burst 1; +8 vs AC (enemies only); 1d10+5 damage.`, true],
  [`${FOURTH}Sweep (standard, at-will)\nNear burst 1; +8 vs AC; 1d10+5 damage.`, undefined],
  [`${FIFTH}Actions\nStomp. Each hostile creature ${SAVES}`, true],
  [`${FIFTH}Actions\nStomp. Each creature ${SAVES}`, undefined],
])("an imported area spares allies only where the block says so: %s", (text, sparesAllies) => {
  const { shape, sparesAllies: spares } = planOf(text).system.area;
  expect([shape, spares]).toEqual(["burst", sparesAllies]);
});

describe("an imported action's consequences", () => {
  it.each([
    [", and the target is pushed 10 feet.", [{ on: "hit", kind: "push", distance: 10 }]],
    [", and the target is grappled (escape DC 13).", [{ kind: "grapple", escape: strength }]],
    [
      ". The target must succeed on a DC 13 Strength saving throw or be knocked prone.",
      [{ status: "prone", save: strength }],
    ],
    [
      ", and the target is paralyzed until the end of the brute's next turn.",
      [{ status: "stunned", duration: "source-end" }],
    ],
    [
      ". If the brute moved at least 20 feet straight toward the target immediately before the hit, the target takes an extra 7 (2d6) piercing damage.",
      [{ kind: "damage", dice: "2d6", damageType: "piercing", charge: 20 }],
    ],
  ])("hold %s", (rest, consequences) =>
    expect(planOf(FIFTH + RAM + rest)).toMatchObject({
      system: { consequences: [MAIN, ...consequences] },
      unplayed: [],
      unread: [],
    }),
  );

  it.each([
    [", and the target is pushed 150 feet.", /push 150 ft/],
    [", and the target is slowed.", /Slowed/],
    [". If the target is Large or smaller, it is knocked prone.", /Prone \(if Large or smaller/],
  ])("leave %s", (rest, note) =>
    expect(planOf(FIFTH + RAM + rest)).toMatchObject({
      system: { consequences: [MAIN] },
      unplayed: [expect.stringMatching(note)],
    }),
  );

  it("play a further save's failure, and list its success", () => {
    const rest =
      ", and the target must make a DC 13 Strength saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.";
    expect(planOf(FIFTH + RAM + rest)).toMatchObject({
      system: { consequences: [MAIN, { kind: "damage", dice: "2d6", save: strength }] },
      unplayed: [expect.stringMatching(/on a success: half damage/)],
    });
  });

  it.each([
    "Effect: The imp grants combat advantage until the end of its next turn.",
    "Miss: A random creature adjacent to the imp takes 1d6 fire damage.",
  ])("do not give the target another's lot: %s", (rest) =>
    expect(planOf(`${FOURTH}Claw (standard; at-will) +8 vs. AC; 1d6 + 3 damage. ${rest}`)).toMatchObject({
      system: { consequences: [MAIN] },
      unplayed: [expect.any(String)],
    }),
  );

  it("hold fourth edition's slowed and ongoing damage", () => {
    const claw =
      "Claw (standard; at-will) +8 vs. AC; 1d6 + 3 damage, and the target is slowed and takes ongoing 5 fire damage (save ends both).";
    expect(planOf(FOURTH + claw).system.consequences).toMatchObject([
      MAIN,
      { status: "hobbled", duration: "save" },
      { status: "ongoing", dice: "5", damageType: "fire", duration: "save" },
    ]);
  });
});

describe("an imported aura", () => {
  const stench = (feet) =>
    `${FIFTH}Stench. Any creature that starts its turn within ${feet} feet of the brute must succeed on a DC 13 Strength saving throw or be poisoned until the start of its next turn.`;

  it("is a feature, which lists a duration that it cannot keep", () =>
    expect(planOf(stench(10))).toMatchObject({
      type: "feature",
      system: { aura: { radius: 10, status: "poisoned", save: strength, sparesAllies: false } },
      unplayed: [expect.stringMatching(/^the duration of Poisoned/)],
    }));

  it("is no feature if it is too wide for one", () => expect(plansOf(stench(500))).toEqual([]));
});

describe("an imported action's uses", () => {
  const HIT = RAM.slice(RAM.indexOf(" Melee"));
  it.each([
    ["Actions\nRam (Recharge 5-6).", { kind: "recharge", recharge: 5 }],
    ["Actions\nRam (3/Day).", { kind: "day", max: 3 }],
    ["Actions\nRam (Recharges after a Short or Long Rest).", { kind: "encounter", max: 1 }],
    [
      "Legendary Actions\nThe brute can take 4 legendary actions.\nRam (Costs 2 Actions).",
      { kind: "legendary", max: 4, cost: 2 },
    ],
  ])("are played: %s", (heading, uses) =>
    expect(planOf(`${FIFTH}${heading}${HIT}.`)).toMatchObject({ system: { uses }, unplayed: [] }),
  );
});
