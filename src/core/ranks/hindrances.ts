import { castRanks, hasLanded, pendingRowEvents, readyRank } from "./row-events.js";
import {
  castOf,
  currentRow,
  isUnderWay,
  memberOf,
  type Participant,
  progressOf,
  rankReached,
  type Strike,
  takesPart,
  type Timeline,
} from "./timeline.js";

/** Why it is not the time for something. `row-ahead` is the right rank, but an earlier row of it. */
export interface Hindrance {
  code:
    | "too-early"
    | "row-ahead"
    | "between-rows"
    | "waiting"
    | "turn-over"
    | "surprised"
    | "declared"
    | "casting"
    | "action-spent"
    | "ridden";
  rank?: number;
}

const isActing = (timeline: Timeline, id: string): boolean => memberOf(currentRow(timeline), id) !== undefined;

const notUntil = (timeline: Timeline, rank: number): Hindrance => ({
  code: rank > (currentRow(timeline)?.rank ?? 0) ? "too-early" : "row-ahead",
  rank: Math.max(rank, rankReached(timeline)),
});

function outOfPlay(timeline: Timeline, participant: Participant): Hindrance | undefined {
  const { id, defeated } = participant;
  if (!takesPart(participant, timeline.round)) return { code: defeated ? "turn-over" : "surprised" };
  return progressOf(timeline, id).done && !isActing(timeline, id) ? { code: "turn-over" } : undefined;
}

/** A creature may move in any row of its own from its Personal rank on. */
export function hindranceToMove(timeline: Timeline, participant: Participant): Hindrance | undefined {
  const { stage, waitsFor } = progressOf(timeline, participant.id);
  if (stage !== "ahead" && isActing(timeline, participant.id)) return undefined;
  const hindrance = outOfPlay(timeline, participant);
  if (hindrance) return hindrance;
  if (stage === "ahead") return notUntil(timeline, readyRank(timeline, participant));
  if (waitsFor !== null) return { code: "waiting", rank: waitsFor };
  const ranks = pendingRowEvents(timeline, participant).map(({ rank }) => rank);
  return ranks.length > 0 ? { code: "between-rows", rank: Math.min(...ranks) } : { code: "turn-over" };
}

/** What stops a creature from starting an action this round, whatever the rank. */
export function hindranceToAct(timeline: Timeline, participant: Participant): Hindrance | undefined {
  const { action, stage } = progressOf(timeline, participant.id);
  const cast = castOf(timeline, participant.id);
  if (cast && isUnderWay(cast)) return { code: "casting", rank: castRanks(timeline, participant, cast).resolve };
  const isSpent = action !== null || (stage !== "ahead" && participant.actionSpent);
  return outOfPlay(timeline, participant) ?? (isSpent ? { code: "action-spent" } : undefined);
}

/** An ordinary attack is available from its rank on, for as long as the turn lasts. */
export function hindranceToStrike(
  timeline: Timeline,
  participant: Participant,
  action: string,
  strike: Strike,
): Hindrance | undefined {
  const { id } = participant;
  const cast = castOf(timeline, id);
  if (cast?.stage === "declared") return { code: "declared", rank: castRanks(timeline, participant, cast).start };
  const turn = progressOf(timeline, id);
  const goesOn = turn.action === action && !turn.struck.includes(strike.id);
  const hindrance = goesOn ? outOfPlay(timeline, participant) : hindranceToAct(timeline, participant);
  if (hindrance || hasLanded(timeline, id, strike.id)) return hindrance;
  const ready = readyRank(timeline, participant, strike.delay);
  const mayGoFirst = isActing(timeline, id) || turn.waitsFor !== null;
  const isReady = mayGoFirst ? ready <= rankReached(timeline) : ready < rankReached(timeline);
  return isReady && turn.stage !== "ahead" ? undefined : notUntil(timeline, ready);
}
