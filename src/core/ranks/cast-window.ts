import { castRanks, readyRank, strikesLeft } from "./row-events.js";
import { advanceTimeline } from "./commands.js";
import { hindranceToAct } from "./hindrances.js";
import { compareWithinRank, upcomingRows } from "./rows.js";
import { LAST_RANK } from "./speed-rank.js";
import { type Cast, currentRow, memberOf, type Participant, progressOf, type Row, type Timeline } from "./timeline.js";

export interface ChanceToAct {
  combatant: string;
  /** How many of its turns have a row before the cast resolves, each with its own movement. */
  moves: number;
  /** The most ranks that an attack can take and still land in time. Below 0 if none can. */
  longestDelay: number;
}

function rowsAhead(timeline: Timeline, participants: readonly Participant[]): Row[] {
  const present = currentRow(timeline);
  const acting = present ? [{ ...present, members: present.members.filter(({ finished }) => !finished) }] : [];
  return [...acting, ...upcomingRows(timeline, participants)];
}

/** Every row from now until the cast resolves, into the next round if it carries. */
function rowsInWindow(timeline: Timeline, participants: readonly Participant[], cast: Cast, carries: boolean): Row[] {
  const nextRound = carries && advanceTimeline(timeline, participants, { type: "begin-round" }).timeline;
  const rows = [...rowsAhead(timeline, participants), ...(nextRound ? rowsAhead(nextRound, participants) : [])];
  const resolvesIn = ({ members }: Row) =>
    members.some(({ id, events }) => id === cast.combatant && events.some(({ kind }) => kind === "resolve"));
  const end = rows.findIndex(resolvesIn);
  return end < 0 ? rows : rows.slice(0, end);
}

/** The most ranks that an attack can take and still land before `rank`, or on it ahead of the caster. */
function longestDelayBefore(timeline: Timeline, enemy: Participant, caster: Participant, rank: number): number {
  const latest = compareWithinRank(timeline, enemy, caster) < 0 ? rank : rank - 1;
  // Whatever would land past rank 10 lands at 10.
  return latest >= LAST_RANK ? Infinity : latest - readyRank(timeline, enemy);
}

/**
 * Who can act between a cast's start and its resolution. A creature that is still to act before the start counts as
 * well, since it could wait and then step in.
 */
export function chancesToActBefore(
  timeline: Timeline,
  participants: readonly Participant[],
  cast: Cast,
): ChanceToAct[] {
  const caster = participants.find(({ id }) => id === cast.combatant);
  if (!caster || cast.delay === 0) return [];
  const { resolve } = castRanks(timeline, caster, cast);
  const carries = resolve > LAST_RANK;
  const rows = rowsInWindow(timeline, participants, cast, carries);
  return participants.flatMap((enemy) => {
    const rounds = new Set(rows.filter((row) => memberOf(row, enemy.id)).map(({ round }) => round));
    if (progressOf(timeline, enemy.id).waitsFor !== null) rounds.add(timeline.round);
    if (enemy === caster || rounds.size === 0) return [];
    const hasAttack = hindranceToAct(timeline, enemy) === undefined || strikesLeft(timeline, enemy).length > 0;
    const thisRound =
      rounds.has(timeline.round) && hasAttack ? longestDelayBefore(timeline, enemy, caster, resolve) : -1;
    const nextRound = carries ? longestDelayBefore(timeline, enemy, caster, resolve - LAST_RANK) : -1;
    return { combatant: enemy.id, moves: rounds.size, longestDelay: Math.max(thisRound, nextRound) };
  });
}
