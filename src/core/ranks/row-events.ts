import { LAST_RANK, withinRound } from "./speed-rank.js";
import {
  type RowEvent,
  type Cast,
  castOf,
  memberOf,
  type Participant,
  placesInRows,
  progressOf,
  rankReached,
  type SideRoll,
  type Strike,
  takesPart,
  type Timeline,
} from "./timeline.js";

export interface TimedRowEvent {
  event: RowEvent;
  rank: number;
}

/** The ranks that a side's d10 adds to all of that side's. */
export const shiftBySideRoll = (roll?: number): number => (roll === 10 ? -1 : roll === 1 ? 1 : 0);

export const sideRollOf = ({ sideRolls }: Timeline, participant: Participant): SideRoll | undefined =>
  sideRolls.find(({ side }) => side === participant.side);

/** The rank from which something that takes `delay` ranks is available this round. */
export function readyRank(timeline: Timeline, participant: Participant, delay = 0): number {
  const shift = shiftBySideRoll(sideRollOf(timeline, participant)?.roll);
  return withinRound(participant.personal + delay + shift);
}

/** The first rank at which a creature can still start something this round. */
export function earliestRank(timeline: Timeline, participant: Participant): number {
  const hasBegun = progressOf(timeline, participant.id).stage !== "ahead";
  return Math.max(rankReached(timeline), hasBegun ? 0 : readyRank(timeline, participant));
}

/** When a cast starts and resolves, counted from this round's ranks: 12 is rank 2 of the next. */
export function castRanks(
  timeline: Timeline,
  participant: Participant,
  cast: Cast,
): { start: number; resolve: number } {
  const start =
    cast.stage === "declared"
      ? Math.max(cast.start, earliestRank(timeline, participant))
      : cast.start - (timeline.round - cast.round) * LAST_RANK;
  return { start, resolve: start + cast.delay };
}

/** The attacks of its action that a creature could still make this round. */
export function strikesLeft(timeline: Timeline, participant: Participant): Strike[] {
  const { action, actionSpent, id } = participant;
  const turn = progressOf(timeline, id);
  if (!action || castOf(timeline, id)?.round === timeline.round) return [];
  // What a creature spent before its turn begins was spent in the round before.
  const isOpen = turn.action === null ? turn.stage === "ahead" || !actionSpent : turn.action === action.id;
  return isOpen ? action.strikes.filter((strike) => !turn.struck.includes(strike.id)) : [];
}

export function hasLanded({ rows }: Timeline, combatant: string, strike: string): boolean {
  const isStrike = (event: RowEvent) => event.kind === "strike" && event.id === strike;
  return placesInRows(rows, combatant).some((place) => memberOf(rows[place], combatant)?.events.some(isStrike));
}

/** What a creature still has a row for this round, never before the rank reached. */
export function pendingRowEvents(timeline: Timeline, participant: Participant): TimedRowEvent[] {
  if (!takesPart(participant, timeline.round)) return [];
  const turn = progressOf(timeline, participant.id);
  const cast = castOf(timeline, participant.id);
  const events: TimedRowEvent[] = [];
  const add = (event: RowEvent, ...notBefore: number[]) =>
    events.push({ event, rank: Math.max(rankReached(timeline), ...notBefore) });

  if (turn.stage === "ahead") add({ kind: "begin" }, readyRank(timeline, participant));
  if (turn.waitsFor !== null) add({ kind: "resume" }, turn.waitsFor);

  let busyUntil = 0;
  if (cast?.stage === "declared" || cast?.stage === "casting") {
    const { start, resolve } = castRanks(timeline, participant, cast);
    if (cast.stage === "declared") add({ kind: "start", id: cast.action }, start);
    add({ kind: "resolve", id: cast.action }, resolve);
    busyUntil = resolve;
  }

  for (const { id, delay } of turn.done ? [] : strikesLeft(timeline, participant)) {
    if (turn.stage !== "ahead" && hasLanded(timeline, participant.id, id)) continue;
    add({ kind: "strike", id }, readyRank(timeline, participant, delay), turn.waitsFor ?? 0, busyUntil);
  }
  return events.filter(({ rank }) => rank <= LAST_RANK);
}
