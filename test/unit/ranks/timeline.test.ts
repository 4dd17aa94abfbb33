import { describe, expect, test } from "vitest";
import { upcomingRows } from "../../../src/core/index.js";
import { hindranceToAct, hindranceToMove, hindranceToStrike } from "../../../src/core/ranks/hindrances.js";
import { placeSides, sidesToRoll } from "../../../src/core/ranks/side-rolls.js";
import { creature, Fight } from "./fight.js";

const trio = () => new Fight([creature("pip", 3, [2]), creature("orc", 4, [0]), creature("ogre", 6, [1])]);
const strike = (combatant: string, index = 0) =>
  ({ type: "strike", combatant, action: "attack", strike: `attack-${index}` }) as const;
const spell = (combatant: string, start: number, delay: number) =>
  ({ type: "declare", combatant, action: "spell", start, delay }) as const;
const toMove = (fight: Fight, id: string) => hindranceToMove(fight.timeline, fight.who(id));
const toStrike = (fight: Fight, id: string, delay: number) =>
  hindranceToStrike(fight.timeline, fight.who(id), "attack", { id: "attack-0", delay });

describe("rows and turns", () => {
  test("a turn starts at the Personal rank and ends after the last row", () => {
    const fight = trio();
    expect(fight.rows).toEqual(["3 pip", "4 orc", "5 pip", "6 ogre", "7 ogre"]);
    expect(fight.next(3).takeTurnEvents()).toEqual([
      ...["turn-start pip", "turn-start orc", "turn-end orc"],
      ...["turn-end pip", "turn-start ogre"],
    ]);
  });

  test("a row keeps its id when it begins", () => {
    const fight = trio();
    const ids = upcomingRows(fight.timeline, fight.roster).map(({ id }) => id);
    expect(fight.next(4).timeline.rows.map(({ id }) => id)).toEqual([expect.any(String), ...ids]);
  });

  test("attacking ends a landing row, but not the row in which the turn began", () => {
    const fight = trio().next();
    expect(fight.play(strike("orc")).rows[0]).toBe("4 orc");
    expect(fight.next().play(strike("pip")).rows[0]).toBe("6 ogre");
  });

  test("bite and claws land each on its own rank, for one action", () => {
    const fight = new Fight([creature("bear", 5, [1, 1, 3]), creature("pip", 9)]).next();
    expect(fight.play(strike("bear", 0)).rows).toEqual(["6 bear", "8 bear", "9 pip"]);
    expect(fight.change("bear", { actionSpent: true }).play(strike("bear", 1)).rows).toEqual(["8 bear", "9 pip"]);
    expect(fight.events.filter(({ type }) => type === "action-spent")).toHaveLength(1);
  });

  test("a Dash removes the landing row, and undoing it brings the row back", () => {
    const fight = trio();
    expect(fight.change("pip", { actionSpent: true }).rows).not.toContain("5 pip");
    expect(fight.change("pip", { actionSpent: false }).rows).toContain("5 pip");
  });

  test("done ends all of a creature's rows", () => {
    const fight = trio().play({ type: "done", combatants: ["pip"] });
    expect(fight.rows).toEqual(["4 orc", "6 ogre", "7 ogre"]);
    expect(toMove(fight, "pip")).toEqual({ code: "turn-over" });
  });

  test("a group shares its rows, and each member spends its own", () => {
    const fight = new Fight([...["a", "b"].map((id) => creature(id, 4, [1], { group: "goblin" })), creature("pip", 9)]);
    expect(fight.next().play(strike("a")).rows).toEqual(["5 a+b", "9 pip"]);
    expect(toStrike(fight, "a", 1)).toEqual({ code: "action-spent" });
    expect(toStrike(fight, "b", 1)).toBeUndefined();
    expect(fight.play(strike("b")).rows).toEqual(["9 pip"]);
  });

  test("a waiting creature takes its attack along, and may step in after any row", () => {
    const fight = trio().play({ type: "wait", combatants: ["pip"], until: 9 });
    expect(fight.rows).toEqual(["4 orc", "6 ogre", "7 ogre", "9 pip"]);
    expect(toMove(fight, "pip")).toEqual({ code: "waiting", rank: 9 });
    expect(fight.next().play({ type: "step-in", combatants: ["pip"] }).rows).toEqual(["6 ogre", "6 pip", "7 ogre"]);
  });

  test("the surprised have no rows in the first round only", () => {
    const fight = new Fight([creature("pip", 3), creature("orc", 2, [], { surprised: true })]);
    expect(fight.rows).toEqual(["3 pip"]);
    expect(toMove(fight, "orc")).toEqual({ code: "surprised" });
    expect(fight.next().rows).toEqual(["2 orc", "3 pip"]);
  });

  test("too early says when", () => {
    const fight = trio();
    expect(toMove(fight, "ogre")).toEqual({ code: "too-early", rank: 6 });
    expect(toStrike(fight, "pip", 2)).toEqual({ code: "too-early", rank: 5 });
    expect(toStrike(fight, "pip", 0)).toBeUndefined();
    expect(toMove(fight.next(), "pip")).toEqual({ code: "between-rows", rank: 5 });
  });
});

describe("changes in mid-round", () => {
  test("a change of speed moves only rows that have not begun, and never into the past", () => {
    const fight = trio().next();
    fight.takeTurnEvents();
    expect(fight.change("orc", { personal: 9 }).change("ogre", { personal: 1 }).rows).toEqual([
      "4 orc",
      "4 ogre",
      "5 pip",
    ]);
    expect(fight.takeTurnEvents()).toEqual([]);
  });

  test("the turn passes on when the acting creature dies, and stays when another leaves", () => {
    const fight = trio().next();
    fight.roster.shift();
    expect(fight.play({ type: "settle" }).rows[0]).toBe("4 orc");
    expect(fight.change("orc", { defeated: true }).rows[0]).toBe("6 ogre");
  });

  test("the timeline does not grow with the rounds", () => {
    const fight = trio().next(5 * 11);
    const size = JSON.stringify(fight.timeline).length;
    expect(JSON.stringify(fight.next(5 * 50).timeline)).toHaveLength(size);
  });
});

describe("Interruptible actions", () => {
  test("one started now replaces the attack, and resolves its delay later", () => {
    const fight = trio().play(spell("pip", 3, 3));
    expect(fight.rows).toEqual(["3 pip", "4 orc", "6 pip", "6 ogre", "7 ogre"]);
    expect(hindranceToAct(fight.timeline, fight.who("pip"))).toEqual({ code: "casting", rank: 6 });
    expect(fight.next(2).play({ type: "resolve", combatant: "pip" }).rows[0]).toBe("6 ogre");
  });

  test("one withdrawn before it starts costs nothing; one lost after has cost the action", () => {
    const lose = { type: "lose", combatant: "pip" } as const;
    expect(
      trio()
        .play(spell("pip", 8, 1))
        .play(lose).rows,
    ).toContain("5 pip");
    expect(
      trio()
        .play(spell("pip", 3, 1))
        .play(lose).rows,
    ).toEqual(["3 pip", "4 orc", "6 ogre", "7 ogre"]);
  });

  test("one that is kept late resolves at once", () => {
    const fight = trio().play(spell("pip", 3, 1));
    const [cast] = fight.timeline.casts;
    fight.play({ type: "lose", combatant: "pip" }).next(2);
    expect(fight.play({ type: "keep", cast }).rows).toEqual(["6 ogre", "6 pip", "7 ogre"]);
  });

  test("past rank 10 it carries into the next round, even ahead of the Personal rank", () => {
    const fight = new Fight([creature("mage", 5)]).play(spell("mage", 9, 3));
    expect(fight.rows).toEqual(["5 mage", "9 mage"]);
    expect(fight.next(2).rows).toEqual(["2 mage", "5 mage"]);
    expect(fight.takeTurnEvents()).toEqual(["turn-start mage", "turn-end mage"]);
  });

  test("with no delay there is no window", () => {
    expect(trio().play(spell("pip", 3, 0)).timeline.casts).toMatchObject([{ stage: "ready" }]);
  });
});

describe("initiative", () => {
  test("tied sides roll again, and keep their first die", () => {
    expect(sidesToRoll({ a: [], b: [] })).toEqual(["a", "b"]);
    expect(sidesToRoll({ a: [4], b: [4], c: [7] })).toEqual(["a", "b"]);
    expect(placeSides({ a: [4, 2], b: [4, 10], c: [7] }).map(({ side, roll }) => side + roll)).toEqual([
      "c7",
      "b4",
      "a4",
    ]);
  });

  test("a side's 10 is a rank earlier and its 1 a rank later, and higher sides go first", () => {
    const roster = [
      creature("pip", 3, [], { side: "friendly" }),
      creature("bat", 1, [], { side: "hostile" }),
      creature("orc", 5, [], { side: "hostile" }),
    ];
    const fight = new Fight(roster, placeSides({ friendly: [1], hostile: [10] }));
    expect(fight.rows).toEqual(["1 bat", "4 orc", "4 pip"]);
  });

  test("on one rank, higher initiative goes first and none goes last", () => {
    const roster = [
      creature("a", 1),
      creature("b", 1, [], { initiative: -2 }),
      creature("c", 1, [], { initiative: 9 }),
    ];
    expect(new Fight(roster).rows).toEqual(["1 c", "1 b", "1 a"]);
  });
});
