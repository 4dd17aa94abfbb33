import { expect, test } from "vitest";
import { judge, previewMove } from "../../../src/core/index.js";
import { move } from "../rules/support.js";
import { attack, creature, item, sitDown } from "./table.js";

/** More than the fight keeps apart, on ranks 4 to 9. */
const orcs = Object.fromEntries(
  Array.from({ length: 20 }, (_, n) => [`orc${n}`, creature([n % 10, 6 + Math.floor(n / 10)], { rank: 4 + (n % 6) })]),
);
const picture = Array(8).fill("............");

test("in a crowd, one request keeps track of a rider and of a status that counts its source's turns", async () => {
  const line = { on: "hit", kind: "condition", status: "poisoned", duration: "source-start" };
  const venom = item("venom", { resolution: "automatic", damage: "", consequences: [line] });
  const hero = creature([1, 1], { rank: 3, owners: ["ann"], items: [venom] });
  const horse = creature([2, 1], { rank: 10, owners: ["ann"], size: "large" });
  const table = await sitDown({ picture, tokens: { hero, horse, ...orcs }, settings: { timing: "off" } });
  await table.play("ann", "hero", attack("orc19", "venom"));
  expect(table.statuses("orc19")).toEqual(["poisoned"]);

  const commands = [{ type: "mount", mount: "horse" }, table.inRow("gm", "skip-round")];
  const { before, after } = judge(table.now(), { id: "skip", user: "gm", who: "hero", commands });
  expect([after.timeline.round, after.riderOf("horse"), after.effectsOf("orc19")]).toEqual([2, "hero", []]);
  expect([before.riderOf("horse"), before.has("orc19", "poisoned")]).toEqual([undefined, true]);
  const begun = Object.keys(after.fight.fighters).filter((id) => after.fight.fighters[id].turn);
  expect(begun.sort()).toEqual(table.documents.combatants.toSorted());
});

test("the preview of a move that needs a Dash has the warnings and the price of both", async () => {
  const table = await sitDown({ picture, settings: { timing: "warn" } });
  const request = { id: "ruler", user: "bob", who: "mage" };
  for (const column of [9, 10]) {
    const { needsExtraMove, verdict } = previewMove(table.now("bob"), request, move([column, 4]));
    expect([needsExtraMove, verdict.warnings[0].code]).toEqual([true, "too-early"]);
    expect(verdict.after.turnOf("mage").left.feet).toBe(60 - 5 * (column - 1));
  }
});
