import { expect, test } from "vitest";
import { chancesToActBefore } from "../../../src/core/ranks/cast-window.js";
import { creature, Fight } from "./fight.js";

function openings(fight: Fight, start: number, delay: number) {
  fight.play({ type: "declare", combatant: "mage", action: "spell", start, delay });
  return chancesToActBefore(fight.timeline, fight.roster, fight.timeline.casts[0]).map(
    ({ combatant, moves, longestDelay }) => `${combatant} moves ${moves}, attacks within ${longestDelay}`,
  );
}

test("only those who act before the spell resolves have an opening, and a tie goes to the lower Personal rank", () => {
  const fight = new Fight([creature("mage", 4), creature("bat", 2, [6]), creature("orc", 5), creature("ogre", 7)]);
  expect(openings(fight.next(), 4, 3)).toEqual(["orc moves 1, attacks within 1"]);
  const early = new Fight([creature("mage", 4), creature("bat", 2)]);
  expect(openings(early, 4, 3)).toEqual(["bat moves 1, attacks within 5"]);
});

test("a creature that is waiting can step in", () => {
  const fight = new Fight([creature("mage", 4), creature("bat", 2)]);
  fight.play({ type: "wait", combatants: ["bat"], until: 10 });
  expect(openings(fight, 4, 1)).toEqual(["bat moves 1, attacks within 3"]);
});

test("a cast that carries gives the quick a second turn, and a cast with no delay gives nobody one", () => {
  const roster = () => [creature("mage", 5), creature("bat", 2), creature("ogre", 7)];
  expect(openings(new Fight(roster()), 10, 3)).toEqual([
    "bat moves 2, attacks within Infinity",
    "ogre moves 1, attacks within Infinity",
  ]);
  expect(openings(new Fight(roster()), 9, 0)).toEqual([]);
});
