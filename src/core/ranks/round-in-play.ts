import { pendingRowEvents, strikesLeft } from "./row-events.js";
import { upcomingRows } from "./rows.js";
import {
  type RowEvent,
  castOf,
  currentRow,
  emptyTimeline,
  type Member,
  memberOf,
  type Participant,
  progressOf,
  type Row,
  type SideRoll,
  takesPart,
  type Timeline,
  type TimelineEvent,
  type TurnProgress,
} from "./timeline.js";

/** Rows before the current one never change, and are shared. */
function workingCopyOf(timeline: Timeline): Timeline {
  const copyMember = (member: Member) => ({ ...member, events: member.events.map((event) => ({ ...event })) });
  return {
    ...timeline,
    rows: timeline.rows.map((row) =>
      row === currentRow(timeline) ? { ...row, members: row.members.map(copyMember) } : row,
    ),
    turns: timeline.turns.map((turn) => ({ ...turn, struck: [...turn.struck] })),
    casts: timeline.casts.map((cast) => ({ ...cast })),
  };
}

/** A working copy of a timeline that opens and closes rows, and notes the events that this causes. */
export class RoundInPlay {
  timeline: Timeline;
  readonly events: TimelineEvent[] = [];
  /** No row is left, and someone is there to play the next round. */
  isOver = false;
  readonly #participants: Map<string, Participant>;

  constructor(timeline: Timeline, participants: readonly Participant[]) {
    this.timeline = workingCopyOf(timeline);
    this.#participants = new Map(participants.map((participant) => [participant.id, participant]));
  }

  /** The stored progress of a creature's turn, to be changed in place. */
  turn(id: string): TurnProgress {
    const turn = progressOf(this.timeline, id);
    if (!this.timeline.turns.includes(turn)) this.timeline.turns.push(turn);
    return turn;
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
    for (const event of memberOf(currentRow(this.timeline), id)?.events ?? []) {
      if (event.kind === "resolve") event.kind = "lost";
    }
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
    for (const member of currentRow(this.timeline)?.members ?? []) member.finished = true;
    while (this.#openNext()) for (const { id } of currentRow(this.timeline)?.members ?? []) this.finish(id);
    this.isOver = true;
  }

  /** Brings the timeline in line with the participants, and keeps to the current row. */
  takeInChanges(): void {
    const { timeline } = this;
    timeline.turns = timeline.turns.filter(({ combatant }) => this.#participants.has(combatant));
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
    const wanted = [...strikesLeft(this.timeline, participant).map(({ id }) => id), ...this.turn(member.id).struck];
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
    const { timeline } = this;
    const [next, ...later] = upcomingRows(timeline, [...this.#participants.values()]);
    for (const cast of timeline.casts) if (cast.stage === "resolving") cast.stage = "ready";
    for (const member of currentRow(timeline)?.members ?? []) member.finished = true;
    this.#endTurnsWithout(next ? [next, ...later] : []);
    if (!next) return false;
    const { round, rank, members } = next;
    if (rank !== currentRow(timeline)?.rank) this.events.push({ type: "rank", round, rank });
    timeline.rows.push(next);
    for (const { id, events } of members) for (const event of events) this.#reach(next, id, event);
    return true;
  }

  #endTurnsWithout(rows: Row[]): void {
    const stillToAct = new Set(rows.flatMap(({ members }) => members.map(({ id }) => id)));
    for (const turn of this.timeline.turns) {
      const { combatant, stage } = turn;
      if (stage === "ahead" || stillToAct.has(combatant)) continue;
      if (stage === "begun") this.events.push({ type: "turn-end", round: this.timeline.round, combatant });
      Object.assign(turn, { stage: "ended", done: true, waitsFor: null, stepsIn: false });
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
