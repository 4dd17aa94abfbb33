import { pendingRowEvents, strikesLeft } from "./row-events.js";
import { inTurnOrder, rowsOfSorted, upcomingRows } from "./rows.js";
import { LAST_RANK } from "./speed-rank.js";
import {
  type RowEvent,
  castOf,
  currentRow,
  emptyTimeline,
  type Member,
  memberOf,
  type Participant,
  placesInTurns,
  progressOf,
  rankReached,
  type Row,
  type SideRoll,
  takesPart,
  type Timeline,
  type TimelineEvent,
  type TurnProgress,
} from "./timeline.js";

/** Rows before the current one never change, and are shared. So are turns and lists of events, until they change. */
function workingCopyOf({ round, rows, turns, casts, sideRolls }: Timeline): Timeline {
  const row = rows.at(-1);
  return {
    round,
    rows: row ? rows.with(-1, { ...row, members: row.members.map((member) => ({ ...member })) }) : [],
    turns: [...turns],
    casts: casts.map((cast) => ({ ...cast })),
    sideRolls,
  };
}

/** A working copy of a timeline that opens and closes rows, and notes the events that this causes. */
export class RoundInPlay {
  timeline: Timeline;
  readonly events: TimelineEvent[] = [];
  /** No row is left, and someone is there to play the next round. */
  isOver = false;
  readonly #participants: Map<string, Participant>;
  readonly #copies = new Set<TurnProgress>();

  constructor(timeline: Timeline, participants: readonly Participant[]) {
    this.timeline = workingCopyOf(timeline);
    this.#participants = new Map(participants.map((participant) => [participant.id, participant]));
  }

  /** The stored progress of a creature's turn, whose fields may be set. */
  turn(id: string): TurnProgress {
    const { turns } = this.timeline;
    const known = progressOf(this.timeline, id);
    if (this.#copies.has(known)) return known;
    const turn = { ...known };
    this.#copies.add(turn);
    return (turns[placesInTurns(turns, id)[0] ?? turns.length] = turn);
  }

  spendAction(combatant: string, action: string): void {
    const turn = this.turn(combatant);
    if (turn.action === null) this.events.push({ type: "action-spent", round: this.timeline.round, combatant });
    turn.action = action;
  }

  dropCast(id: string): void {
    this.timeline.casts = this.timeline.casts.filter(({ combatant }) => combatant !== id);
  }

  finish(id: string): void {
    const member = memberOf(currentRow(this.timeline), id);
    if (member) member.finished = true;
  }

  /** What was to resolve in the current row is marked as lost. */
  loseCast(id: string): void {
    this.dropCast(id);
    const member = memberOf(currentRow(this.timeline), id);
    if (!member) return;
    member.events = member.events.map((event) => (event.kind === "resolve" ? { ...event, kind: "lost" } : event));
  }

  /** A row that is only there for something to land is over once it has, unless the creature can still move. */
  finishIfLanded(id: string): void {
    const participant = this.#playing(id);
    const left = participant ? strikesLeft(this.timeline, participant) : [];
    const keepsOpen = (event: RowEvent) =>
      event.kind === "strike" ? left.some((strike) => strike.id === event.id) : !("id" in event);
    if (!participant?.canMove && !memberOf(currentRow(this.timeline), id)?.events.some(keepsOpen)) this.finish(id);
  }

  beginRound(round: number, sideRolls: SideRoll[]): void {
    const { casts } = this.timeline;
    this.timeline = {
      ...emptyTimeline(round, sideRolls),
      casts: casts.filter(({ stage }) => stage === "casting"),
    };
    this.events.push({ type: "round-start", round });
  }

  /** Runs through every row that is left, so that each creature still starts and ends its turn. */
  skipToEnd(): void {
    const { timeline } = this;
    const inOrder = inTurnOrder(timeline, [...this.#participants.values()]);
    this.#closeRow();
    // A row can change only its own members' rows on later ranks, so the rest of its rank stands.
    for (let rank = rankReached(timeline); rank <= LAST_RANK; rank++) {
      for (const row of rowsOfSorted(timeline, inOrder, rank)) {
        this.#open(row);
        const places = row.members.flatMap(({ id }) => placesInTurns(timeline.turns, id));
        this.#closeRow(places.sort((a, b) => a - b).map((place) => timeline.turns[place]));
      }
    }
    this.isOver = true;
  }

  /** Brings the timeline in line with the participants, and keeps to the current row. */
  takeInChanges(): void {
    const { timeline } = this;
    const isThere = ({ combatant }: TurnProgress) => this.#participants.has(combatant);
    if (!timeline.turns.every(isThere)) timeline.turns = timeline.turns.filter(isThere);
    timeline.casts = timeline.casts.filter(({ combatant }) => this.#playing(combatant));
    const row = currentRow(timeline);
    if (row) for (const member of this.#acting()) this.#refresh(row, member);
  }

  /** Opens the next row if the current one has nobody left to act. */
  moveOn(): void {
    if (this.#acting().length > 0 || this.#openNext()) return;
    this.isOver ||= [...this.#participants.values()].some(({ defeated }) => !defeated);
  }

  #playing(id: string): Participant | undefined {
    const participant = this.#participants.get(id);
    return participant && takesPart(participant, this.timeline.round) ? participant : undefined;
  }

  #acting(): Member[] {
    return currentRow(this.timeline)?.members.filter(({ id, finished }) => !finished && this.#playing(id)) ?? [];
  }

  /** A creature that changes its action in its own row keeps the row, and takes into it whatever is now due. */
  #refresh(row: Row, member: Member): void {
    const participant = this.#playing(member.id);
    if (!participant) return;
    const { struck } = progressOf(this.timeline, member.id);
    const wanted = [...strikesLeft(this.timeline, participant).map(({ id }) => id), ...struck];
    const isKept = castOf(this.timeline, member.id) !== undefined;
    member.events = member.events.filter((event) =>
      event.kind === "strike" ? wanted.includes(event.id) : event.kind !== "lost" || !isKept,
    );
    for (const { event, rank } of pendingRowEvents(this.timeline, participant)) {
      if (rank > row.rank) continue;
      member.events.push(event);
      this.#reach(row, member.id, event);
    }
  }

  /** Closes the current row and opens the one after it, if there is one. */
  #openNext(): boolean {
    const next = upcomingRows(this.timeline, [...this.#participants.values()]).at(0);
    this.#closeRow();
    if (next) this.#open(next);
    return next !== undefined;
  }

  #open(row: Row): void {
    const { round, rank, members } = row;
    if (rank !== currentRow(this.timeline)?.rank) this.events.push({ type: "rank", round, rank });
    this.timeline.rows.push(row);
    for (const { id, events } of members) for (const event of events) this.#reach(row, id, event);
  }

  /** Ends those of these turns that have no row to come. */
  #closeRow(turns = this.timeline.turns): void {
    const { timeline } = this;
    for (const cast of timeline.casts) if (cast.stage === "resolving") cast.stage = "ready";
    for (const member of currentRow(timeline)?.members ?? []) member.finished = true;
    for (const { combatant, stage, done, waitsFor } of turns) {
      if (stage === "ahead" || (stage === "ended" && done && waitsFor === null)) continue;
      const participant = this.#participants.get(combatant);
      if (participant && pendingRowEvents(timeline, participant).length > 0) continue;
      if (stage === "begun") this.events.push({ type: "turn-end", round: timeline.round, combatant });
      Object.assign(this.turn(combatant), { stage: "ended", done: true, waitsFor: null, stepsIn: false });
    }
  }

  #reach({ round, rank }: Row, combatant: string, { kind }: RowEvent): void {
    const cast = castOf(this.timeline, combatant);
    if (kind === "begin") {
      this.turn(combatant).stage = "begun";
      this.events.push({ type: "turn-start", round, combatant });
    } else if (kind === "resume") {
      Object.assign(this.turn(combatant), { waitsFor: null, stepsIn: false });
    } else if (kind === "start" && cast) {
      Object.assign(cast, { stage: "casting", start: rank });
      this.spendAction(combatant, cast.action);
    } else if (kind === "resolve" && cast) {
      cast.stage = cast.delay === 0 ? "ready" : "resolving";
    }
  }
}
