import fc from "fast-check";
import { expect, test } from "vitest";
import { advanceTimeline, currentRow } from "../../../src/core/index.js";
import { creature, Fight } from "./fight.js";

const ranks = fc.integer({ min: 1, max: 10 });
const newcomers = fc.record({
  rank: ranks,
  delays: fc.array(fc.nat(6), { maxLength: 3 }),
  group: fc.constantFrom(undefined, undefined, "goblins"),
});
const HAPPENINGS = [
  ...["next", "next", "next", "next", "end-round", "done", "wait", "step-in"],
  ...["add", "remove", "re-rank", "defeat", "revive", "dash", "strike", "declare", "lose", "resolve", "reload"],
] as const;
const happenings = fc.record({ kind: fc.constantFrom(...HAPPENINGS), pick: fc.nat(20), newcomer: newcomers });
type Happening = typeof happenings extends fc.Arbitrary<infer T> ? T : never;

/** Skipping the rest of a round gives the events that passing each of its rows would. */
function checkSkipping({ timeline, roster }: Fight) {
  const events = [];
  let step = { timeline, roundOver: false };
  for (let rows = -1; rows < step.timeline.rows.length;) {
    rows = step.timeline.rows.length;
    step = advanceTimeline(step.timeline, roster, { type: "next" });
    events.push(...step.events);
  }
  expect(advanceTimeline(timeline, roster, { type: "end-round" }).events).toEqual(events);
}

function apply(fight: Fight, { kind, pick, newcomer }: Happening, serial: number) {
  const { rank, delays, group } = newcomer;
  if (kind === "add") fight.roster.push(creature(`late-${serial}`, rank, delays, { group }));
  const target = fight.roster[pick % fight.roster.length];
  if (!target) return fight.play({ type: "next" });
  const combatant = target.id;
  switch (kind) {
    case "remove":
      fight.roster.splice(fight.roster.indexOf(target), 1);
      return fight.play({ type: "settle" });
    case "reload":
      fight.timeline = JSON.parse(JSON.stringify(fight.timeline));
      fight.roster.reverse();
      return fight.play({ type: "settle" });
    case "add":
      return fight.play({ type: "settle" });
    case "re-rank":
      return fight.change(combatant, creature(combatant, rank, delays));
    case "defeat":
    case "revive":
      return fight.change(combatant, { defeated: kind === "defeat" });
    case "dash":
      return fight.change(combatant, { actionSpent: !target.actionSpent });
    case "done":
    case "step-in":
    case "wait":
      return fight.play({ type: kind, combatants: [combatant], until: rank });
    case "strike":
      return fight.play({ type: kind, combatant, action: "attack", strike: `attack-${pick % 3}` });
    case "declare":
      return fight.play({ type: kind, combatant, action: "spell", start: rank, delay: pick });
    case "lose":
    case "resolve":
      return fight.play({ type: kind, combatant });
    case "end-round":
      checkSkipping(fight);
      return fight.play({ type: kind });
    default:
      return fight.play({ type: kind });
  }
}

/** Reads the events in order, and holds each finished round against those who are alive at its end. */
function checkEvents(fight: Fight, seen: Map<string, string[]>) {
  for (const event of fight.events.splice(0)) {
    if (event.type === "turn-start" || event.type === "turn-end") {
      seen.set(event.combatant, [...(seen.get(event.combatant) ?? []), event.type]);
    }
    if (event.type !== "round-end") continue;
    for (const { id, defeated } of fight.roster) {
      if (!defeated || seen.has(id)) expect(seen.get(id), id).toEqual(["turn-start", "turn-end"]);
    }
    seen.clear();
  }
}

test("whatever happens, each living combatant starts and ends exactly one turn a round", () => {
  const rosters = fc.array(newcomers, { minLength: 1, maxLength: 8 });
  const scripts = fc.array(happenings, { minLength: 30, maxLength: 120 });
  const property = fc.property(rosters, scripts, (roster, script) => {
    const fight = new Fight(roster.map(({ rank, delays, group }, n) => creature(`c${n}`, rank, delays, { group })));
    const seen = new Map<string, string[]>();
    for (const [serial, happening] of script.entries()) {
      const before = currentRow(fight.timeline)?.id;
      apply(fight, happening, serial);
      checkEvents(fight, seen);
      const { rows, round } = fight.timeline;
      const ranksSoFar = rows.filter((row) => row.round === round).map((row) => row.rank);
      expect(ranksSoFar).toEqual(ranksSoFar.toSorted((a, b) => a - b));
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      if (["reload", "re-rank", "dash"].includes(happening.kind)) expect(currentRow(fight.timeline)?.id).toBe(before);
    }
    checkEvents(fight.play({ type: "begin-round" }), seen);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
