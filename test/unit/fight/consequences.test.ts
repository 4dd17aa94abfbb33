import { describe, expect, test } from "vitest";
import { isUnseenByPlayers, shotAt, zonesOf } from "../../../src/core/index.js";
import { move } from "../rules/support.js";
import { attack, creature, item, sitDown, sword } from "./table.js";

const CERTAIN = { ability: "strength", difficulty: 1 };
const HOPELESS = { ability: "strength", difficulty: 30 };
const LEDGE = Array(6).fill("4444......");

const sure = (...consequences) => item("act", { resolution: "automatic", damage: "", consequences });
const onHit = (kind, fields = {}) => ({ on: "hit", kind, ...fields });
const damage = (dice, on = "hit") => ({ on, kind: "damage", dice });
const condition = (status, fields = {}) => onHit("condition", { status, ...fields });

/** The hero, on rank 3, has one item and a goblin to its right. */
const withItem = (act, { tokens = {}, height = 0, ...rest } = {}) =>
  sitDown({
    ...rest,
    tokens: {
      hero: creature([1, 1, height], { rank: 3, owners: ["ann"], items: [act, sword] }),
      goblin: creature([2, 1, height], { rank: 7 }),
      mage: undefined,
      ...tokens,
    },
  });

async function afterUsing(act, plan = {}) {
  const table = await withItem(act, plan);
  await table.play("ann", "hero", attack("goblin", "act"));
  return table;
}

const force = (table, to?, user = "ann") =>
  table.attempt(user, undefined, { type: "force-target", card: table.cards[0].id, target: "goblin", to });

describe("what an action does", () => {
  test.each([
    [HOPELESS, 24 - 8 - 1],
    [CERTAIN, 24 - 4 - 2 - 1],
  ])("against a save of %j for half: only a failure's damage is halved", async (save, left) => {
    const act = { ...sure(damage("8"), damage("2", "miss"), damage("1", "always")), resolution: "save" };
    expect((await afterUsing({ ...act, save: { ...save, half: true } })).hitPoints("goblin")).toBe(left);
  });

  test.each([
    [HOPELESS, undefined],
    [CERTAIN, "too-far"],
  ])("can let its user move on a hit, against a save of %j", async (save, refusal) => {
    const table = await withItem({ ...sure(onHit("move", { distance: 15 })), resolution: "save", save });
    await table.play("ann", "hero", move([1, 4], [4, 4]));
    await table.play("ann", "hero", attack("goblin", "act"));
    expect(await table.attempt("ann", "hero", move([7, 4]))).toBe(refusal);
  });

  test.each([
    [HOPELESS, ["prone"], true],
    [CERTAIN, [], false],
  ])("after a further save of %j, which is rolled once for all that it avoids", async (save, statuses, isPushed) => {
    const act = sure(damage("7"), onHit("push", { distance: 10, save }), condition("prone", { save }));
    const table = await afterUsing(act);
    const row = table.cards[0].rows.goblin;
    expect([table.hitPoints("goblin"), table.statuses("goblin"), "force" in row]).toEqual([17, statuses, isPushed]);
    expect(row.saves).toHaveLength(1);
  });

  test.each([
    [HOPELESS, ["dazed", "slow"]],
    [CERTAIN, ["dazed", "poisoned"]],
  ])("depends on its own save of %j", async (save, statuses) => {
    const act = sure(condition("slow"), condition("poisoned", { on: "miss" }), condition("dazed", { on: "always" }));
    expect((await afterUsing({ ...act, resolution: "save", save })).statuses("goblin")).toEqual(statuses);
  });

  test.each([
    ["20 ft straight", [[5, 1]], 17],
    [
      "5 ft after going the long way round",
      [
        [4, 4],
        [4, 1],
        [5, 1],
      ],
      22,
    ],
  ])("includes a charge's damage only after its run: %s", async (_way, path, left) => {
    const gore = sure(damage("2"), onHit("damage", { dice: "5", charge: 20 }));
    const hero = creature([1, 1], { rank: 3, owners: ["ann"], items: [gore], speeds: { walk: 60 } });
    const table = await withItem(gore, { tokens: { hero, goblin: creature([6, 1], { rank: 7 }) } });
    await table.play("ann", "hero", move(...path));
    await table.play("ann", "hero", attack("goblin", "act"));
    expect(table.hitPoints("goblin")).toBe(left);
  });
});

describe("a push", () => {
  const shove = sure(onHit("push", { distance: 10 }));

  test("goes straight and all the way unless told otherwise, and only once", async () => {
    const table = await afterUsing(shove);
    expect(await force(table, undefined, "bob")).toBe("not-yours");
    expect([await force(table), table.at("goblin")]).toEqual([undefined, [4, 1, 0]]);
    expect(await force(table)).toBe("too-late");
  });

  test.each([
    [
      [3, 2],
      [3, 2, 0],
    ],
    [
      [2, 1],
      [2, 1, 0],
    ],
    [
      [9, 1],
      [4, 1, 0],
    ],
  ])("toward %j ends at %j", async (to, end) => {
    const table = await afterUsing(shove);
    await table.attempt(
      "ann",
      "hero",
      { type: "force-target", card: table.cards[0].id, target: "goblin", to },
      { isJudged: true },
    );
    expect(table.at("goblin")).toEqual(end);
  });

  test("off a ledge makes its target fall, and is undone with the attack", async () => {
    const table = await afterUsing(shove, { picture: LEDGE, height: 20 });
    await force(table);
    expect([table.at("goblin"), table.statuses("goblin")]).toEqual([[4, 1, 0], ["prone"]]);
    expect(table.hitPoints("goblin")).toBeLessThan(24);
    await table.play("gm", undefined, { type: "undo", entry: table.cards[0].entry });
    expect([table.at("goblin"), table.statuses("goblin"), table.hitPoints("goblin")]).toEqual([[2, 1, 20], [], 24]);
  });

  test("under Open 4E leaves its target Prone at the edge on 10 or more", async () => {
    const ends = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const table = await afterUsing(shove, { picture: LEDGE, height: 20, rules: "open4e", seed });
      await force(table);
      const [{ d20 }] = table.cards[1].rows.goblin.saves;
      expect([table.at("goblin"), table.statuses("goblin")]).toEqual([
        d20.total >= 10 ? [3, 1, 20] : [4, 1, 0],
        ["prone"],
      ]);
      ends.add(d20.total >= 10);
    }
    expect(ends.size).toBe(2);
  });

  test("is taken back when the GM turns the save over", async () => {
    const table = await afterUsing({ ...shove, resolution: "save", save: HOPELESS });
    await force(table);
    await table.play("gm", undefined, { type: "amend", card: table.cards[0].id, target: "goblin", change: "turn" });
    expect([table.at("goblin"), await force(table)]).toEqual([[2, 1, 0], "too-late"]);
  });
});

describe("a grapple", () => {
  const grab = (escape = HOPELESS) => sure(onHit("grapple", { escape }));
  const both = (table) => [table.statuses("hero"), table.statuses("goblin")];

  test.each([
    ["medium", 10],
    ["small", 20],
  ])("drags a %s creature along, with %i ft left after two cells", async (size, left) => {
    const table = await afterUsing(grab(), { tokens: { goblin: creature([2, 1], { rank: 7, size }) } });
    await table.play("ann", "hero", move([1, 3]));
    expect([table.at("goblin"), table.left("hero").feet, both(table)]).toEqual([
      [1, 2, 0],
      left,
      [["grappling"], ["grappled"]],
    ]);
    await table.undo("ann", "hero");
    expect([table.at("hero"), table.at("goblin")]).toEqual([
      [1, 1, 0],
      [2, 1, 0],
    ]);
  });

  test("keeps the held one where it is, until it saves at the end of its turn", async () => {
    const table = await afterUsing(grab(CERTAIN));
    await table.next();
    expect(await table.attempt("gm", "goblin", move([5, 1]), { overrule: false })).toBe("immobile");
    await table.next();
    expect(both(table)).toEqual([[], []]);
  });

  test.each([
    ["lets go", (table) => table.toggle("ann", "hero", "grappling")],
    ["is Stunned", (table) => table.toggle("gm", "hero", "stunned")],
    ["is pushed away", (table) => table.play("gm", "hero", { type: "force", path: [[1, 5]] })],
    ["leaves the fight", (table) => table.play("gm", "hero", { type: "leave" })],
  ])("ends when the holder %s", async (_what, happen) => {
    const table = await afterUsing(grab());
    await happen(table);
    expect(
      both(table)
        .flat()
        .filter((status) => status.startsWith("grappl")),
    ).toEqual([]);
  });
});

describe("a condition", () => {
  // The rows are the hero's, the goblin's, the hero's and the goblin's.
  test.each([
    ["bearer-start", 1],
    ["bearer-end", 2],
    ["source-start", 2],
    ["source-end", 3],
  ])("that lasts until %s is gone after %i rows", async (duration, rows) => {
    const table = await afterUsing(sure(condition("poisoned", { duration })));
    await table.next(rows - 1);
    expect(table.statuses("goblin")).toEqual(["poisoned"]);
    await table.next();
    expect(table.statuses("goblin")).toEqual([]);
  });

  test("whose source is defeated still ends", async () => {
    const table = await withItem(sword, {
      tokens: {
        goblin: creature([2, 1], { rank: 1, items: [sure(condition("poisoned", { duration: "source-end" }))] }),
      },
    });
    await table.play("gm", "goblin", attack("hero", "act"));
    await table.play("gm", "goblin", { type: "hit-points", amount: -24 });
    await table.next(2);
    expect(table.statuses("hero")).toEqual([]);
  });

  test("of ongoing damage hurts at the start of each turn, until the save", async () => {
    const table = await afterUsing(sure(condition("ongoing", { dice: "5", duration: "save", escape: CERTAIN })));
    await table.next(3);
    expect([table.hitPoints("goblin"), table.statuses("goblin")]).toEqual([19, []]);
  });

  test("Frightened keeps its bearer from stepping nearer to its source", async () => {
    const table = await afterUsing(sure(condition("frightened")), {
      tokens: { goblin: creature([5, 1], { rank: 7 }) },
    });
    await table.next();
    const going = (to) => table.attempt("gm", "goblin", move(to), { overrule: false });
    expect([await going([4, 1]), await going([5, 2]), await going([7, 2])]).toEqual([
      "frightened",
      undefined,
      undefined,
    ]);
  });

  // A bare d20 against 10 hits 11 times in 20.
  test.each([
    ["psr", "hero", "poisoned", 0.55 ** 2],
    ["open4e", "hero", "poisoned", 0.45],
    ["psr", "goblin", "dodging", 0.55 ** 2],
    ["psr", "goblin", "restrained", 0.65],
    ["psr", "goblin", "blind", 1 - 0.45 ** 2],
    ["open4e", "hero", "invisible", 0.65],
  ])("under %s, a %s that is %s makes the chance to hit %d", async (rules, who, status, chance) => {
    const table = await withItem(sword, { rules });
    await table.toggle("gm", who, status);
    expect(shotAt(table.now(), "hero", sword, "goblin").chance).toBeCloseTo(chance);
  });

  test("Weakened halves damage, and Hobbled leaves 10 ft", async () => {
    const table = await withItem(sure(damage("9")));
    for (const status of ["weakened", "hobbled"]) await table.toggle("gm", "hero", status);
    await table.play("ann", "hero", attack("goblin", "act"));
    expect([table.hitPoints("goblin"), table.left("hero").feet]).toEqual([20, 10]);
  });

  test("Dazed leaves one action under Open 4E", async () => {
    const table = await afterUsing(sure(condition("dazed")), { rules: "open4e" });
    await table.next();
    await table.play("gm", "goblin", attack("hero"));
    expect(await table.attempt("gm", "goblin", move([5, 1]), { overrule: false })).toBeDefined();
    expect(table.left("goblin").actions.reaction).toBe(0);
  });

  test("a flier whose own action leaves it Prone falls", async () => {
    const dive = sure(condition("prone", { on: "always", isOnUser: true }));
    const hero = creature([1, 1, 20], { rank: 3, owners: ["ann"], items: [dive], speeds: { walk: 30, fly: 30 } });
    const table = await afterUsing(dive, { tokens: { hero } });
    expect([table.at("hero"), table.cards.at(-1).harm]).toEqual([[1, 1, 0], { cause: "fall", distance: 20 }]);
  });

  test("an opportunity attack gives its user the conditions that the weapon always does", async () => {
    const flail = item("flail", { consequences: [condition("prone", { on: "always", isOnUser: true })] });
    const goblin = creature([2, 1], { rank: 1, traits: { opportunist: true }, items: [flail] });
    const table = await withItem(sword, { tokens: { goblin } });
    await table.next();
    await table.play("ann", "hero", move([0, 4]));
    await table.play("gm", "goblin", { type: "use", item: "flail", opening: table.cards[0].id });
    expect(table.statuses("goblin")).toEqual(["prone"]);
  });

  test("Invisible keeps a monster, and its opportunity attack, from the players, but not a hero", async () => {
    const table = await withItem(sword, {
      tokens: { goblin: creature([2, 1], { rank: 1, traits: { opportunist: true } }) },
    });
    await table.next();
    for (const who of ["hero", "goblin"]) await table.toggle("gm", who, "invisible");
    expect(["hero", "goblin"].map((who) => isUnseenByPlayers(table.now(), who))).toEqual([false, true]);
    await table.play("ann", "hero", move([0, 4]));
    expect(table.cards).toMatchObject([{ kind: "provocation", isSecret: true }]);
  });

  test("Dodging provokes nothing, and ends when its user's next turn starts", async () => {
    const dodge = sure(condition("dodging", { on: "always", isOnUser: true, duration: "bearer-start" }));
    const table = await withItem(dodge, {
      tokens: { goblin: creature([2, 1], { rank: 1, traits: { opportunist: true } }) },
    });
    await table.next();
    await table.play("ann", "hero", { type: "use", item: "act", asks: true });
    await table.play("ann", "hero", move([0, 4]));
    expect([table.statuses("hero"), table.cards.map(({ kind }) => kind)]).toEqual([["dodging"], ["result"]]);
    await table.next(2);
    expect(table.statuses("hero")).toEqual([]);
  });
});

describe("harmful ground", () => {
  const ground = (harm) => ({
    board: {
      areas: [
        {
          cells: [
            [1, 2],
            [1, 3],
          ],
          harm,
        },
      ],
    },
  });

  test("harms at each step, and the move can be undone", async () => {
    const table = await withItem(sword, ground({ dice: "3", when: "step" }));
    await table.play("ann", "hero", move([1, 2], [1, 3], [1, 4]));
    expect(table.hitPoints("hero")).toBe(18);
    expect([await table.undo("ann", "hero"), table.hitPoints("hero")]).toEqual([undefined, 24]);
  });

  test("that may hold a creature stops its move there", async () => {
    const table = await withItem(
      sword,
      ground({ dice: "0", when: "turn", condition: { status: "restrained", save: HOPELESS } }),
    );
    await table.play("ann", "hero", move([1, 2], [1, 3], [1, 4]));
    expect([table.at("hero"), table.statuses("hero")]).toEqual([[1, 2, 0], ["restrained"]]);
  });

  test("harms once a turn, and gives its condition after a failed save", async () => {
    const table = await withItem(
      sword,
      ground({ dice: "3", when: "turn", condition: { status: "poisoned", save: HOPELESS } }),
    );
    await table.play("ann", "hero", move([1, 2], [1, 3]));
    expect([table.hitPoints("hero"), table.statuses("hero")]).toEqual([21, ["poisoned"]]);
    await table.next(2);
    expect(table.hitPoints("hero")).toBe(18);
  });
});

test("a sustained zone covers its area, and ends when its caster is Incapacitated", async () => {
  const web = {
    ...sure({ on: "always", kind: "zone", zone: "difficult", isSustained: true }),
    range: 60,
    area: { shape: "cube", size: 10 },
  };
  const table = await withItem(web);
  await table.play("ann", "hero", { type: "use", item: "act", at: [5, 5] });
  expect(table.documents.tokens.hero.statuses[0].terms.zone.cells.toSorted()).toEqual([
    [5, 5],
    [5, 6],
    [6, 5],
    [6, 6],
  ]);
  await table.toggle("gm", "hero", "stunned");
  expect(table.statuses("hero")).toEqual(["stunned"]);
});

test.each([
  [false, [19, 19]],
  [true, [24, 19]],
])("a burst whose sparing of allies is %s leaves an ally and an enemy with %j", async (sparesAllies, left) => {
  const burst = item("act", { resolution: "automatic", area: { shape: "burst", size: 5 }, sparesAllies });
  const table = await withItem(burst, { tokens: { mage: creature([1, 2], { rank: 9, owners: ["bob"] }) } });
  await table.play("ann", "hero", { type: "use", item: "act" });
  expect([table.hitPoints("mage"), table.hitPoints("goblin")]).toEqual(left);
});

describe("an aura", () => {
  const auras = [{ id: "stench", name: "Stench", radius: 5, kind: "treacherous", dice: "1", sparesAllies: true }];
  const withAura = (fields = {}) =>
    sitDown({ tokens: { goblin: creature([5, 5, 10], { size: "large", auras, ...fields }) } });

  test("fills the cells and heights around its creature, and spares it and its side", async () => {
    const [{ cells, band, marks }] = zonesOf((await withAura()).now(), "goblin");
    expect([cells().length, band]).toEqual([16, { bottom: 5, top: 20 }]);
    expect(marks).toMatchObject({
      difficult: true,
      treacherous: 10,
      owner: "goblin",
      spares: "hostile",
      isSecret: false,
    });
  });

  test("has its creature's modifiers in its dice, and is not there while that is hidden outside a fight", async () => {
    const goblin = (isHidden) => creature([5, 5], { isHidden, auras: [{ ...auras[0], dice: "1d6 + @strength" }] });
    const zonesWith = async (token) =>
      zonesOf((await sitDown({ isFight: false, tokens: { goblin: token } })).now(), "goblin");
    const weak = goblin(false);
    weak.sheet.abilities.strength = 8;
    expect([(await zonesWith(weak))[0].marks.dice, await zonesWith(goblin(true))]).toEqual(["1d6 - 1", []]);
  });

  test("is a secret while its creature is hidden, and ends when that is defeated", async () => {
    const table = await withAura({ isHidden: true });
    expect(zonesOf(table.now(), "goblin")[0].marks.isSecret).toBe(true);
    await table.play("gm", "goblin", { type: "hit-points", amount: -24 });
    expect(zonesOf(table.now(), "goblin")).toEqual([]);
  });
});

test("a move ends on its first step into a storey whose walls its board lacks", async () => {
  const tokens = { hero: creature([1, 1], { rank: 3, owners: ["ann"], speeds: { walk: 30, fly: 60 } }) };
  const table = await withItem(sword, { tokens });
  table.change((all) => ({ ...all, storey: 10 }));
  await table.run();
  await table.play("ann", "hero", move([1, 2, 5], [1, 3, 10], [1, 4, 10]));
  expect(table.at("hero")).toEqual([1, 3, 10]);
  await table.play("ann", "hero", move([1, 4, 10], [2, 4, 15]));
  expect(table.at("hero")).toEqual([2, 4, 15]);
});
