import { pendingRowEvents, sideRollOf } from "./row-events.js";
import { type Participant, progressOf, rankReached, type Row, type Timeline } from "./timeline.js";

// One fixed language, since every client must sort alike.
const names = new Intl.Collator("en", { numeric: true });

type Sortable = Pick<Participant, "id" | "name" | "personal" | "dexterity" | "initiative">;

const higherFirst = (a = -Infinity, b = -Infinity): number => Number(a < b) - Number(a > b);

/** A total order: no two creatures tie. */
export function compareParticipants(a: Sortable, b: Sortable): number {
  return (
    higherFirst(a.initiative, b.initiative) ||
    a.personal - b.personal ||
    b.dexterity - a.dexterity ||
    names.compare(a.name, b.name) ||
    Number(a.id > b.id) - Number(a.id < b.id)
  );
}

/** The order within a rank this round: under side initiative, higher sides go first. */
export function compareWithinRank(timeline: Timeline, a: Participant, b: Participant): number {
  const placeOf = (participant: Participant) => sideRollOf(timeline, participant)?.place ?? timeline.sideRolls.length;
  return placeOf(a) - placeOf(b) || compareParticipants(a, b);
}

/** A creature can have two rows on one rank, by stepping in. The later ones are numbered. */
function unusedId(wanted: string, used: Set<string>): string {
  let id = wanted;
  for (let repeat = 2; used.has(id); repeat++) id = `${wanted}/${repeat}`;
  used.add(id);
  return id;
}

export const inTurnOrder = (timeline: Timeline, participants: readonly Participant[]): Participant[] =>
  participants.toSorted((a, b) => compareWithinRank(timeline, a, b));

/** The rows of this round that have not begun, in order. */
export const upcomingRows = (timeline: Timeline, participants: readonly Participant[]): Row[] =>
  rowsOfSorted(timeline, inTurnOrder(timeline, participants));

/** The same, for participants that are in turn order already. With `onlyRank`, only the rows of that rank. */
export function rowsOfSorted(timeline: Timeline, inOrder: readonly Participant[], onlyRank?: number): Row[] {
  const { round } = timeline;
  const usedIds = new Set(timeline.rows.map(({ id }) => id));
  const steppingIn = new Map<string, Row>();
  const inTurn = new Map<string, Row>();

  for (const participant of inOrder) {
    const { id, group = id } = participant;
    const { stepsIn } = progressOf(timeline, id);
    for (const { event, rank } of pendingRowEvents(timeline, participant)) {
      if (rank !== (onlyRank ?? rank)) continue;
      const rows = stepsIn && rank === rankReached(timeline) ? steppingIn : inTurn;
      const key = `${round}/${rank}/${group}`;
      const row = rows.get(key) ?? { id: unusedId(key, usedIds), round, rank, members: [] };
      rows.set(key, row);
      const member = row.members.at(-1);
      if (member?.id === id) member.events.push(event);
      else row.members.push({ id, events: [event], finished: false });
    }
  }
  return [...steppingIn.values(), ...inTurn.values()].sort((a, b) => a.rank - b.rank);
}
