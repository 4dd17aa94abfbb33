import { pendingRowEvents, strikesLeft } from "./row-events.js";
import { upcomingRows } from "./rows.js";
import {
  type RowEvent,
  castOf,
  currentRow,
  emptyTimeline,
  type Member,
  memberOf,
  newestRow,
  type Participant,
  progressOf,
  type Row,
  type SideRoll,
  takesPart,
  type Timeline,
  type TimelineEvent,
  type TurnProgress,
} from "./timeline.js";

/** A working copy of a timeline that opens and closes rows, and notes the events that this causes. */
export class RoundInPlay {
  timeline: Timeline;
  readonly events: TimelineEvent[] = [];
  /** No row is left, and someone is there to play the next round. */
  isOver = false;
  readonly #participants: Map<string, Participant>;

  constructor(timeline: Timeline, participants: readonly Participant[]) {
    this.timeline = JSON.parse(JSON.stringify(timeline));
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

  /** A row that is only there for something to land is over once it has. Any other stays open for the rest of the move. */
  finishIfLanded(id: string): void {
    const participant = this.#playing(id);
    const left = participant ? strikesLeft(this.timeline, participant) : [];
    const keepsOpen = (beat: RowEvent) =>
      beat.kind === "strike" ? left.some((strike) => strike.id === beat.id) : !("id" in beat);
    if (!memberOf(currentRow(this.timeline), id)?.beats.some(keepsOpen)) this.finish(id);
  }

  /** Goes to a row that has begun. Everyone in it may act again, unless it is the newest, which was never left. */
  goTo(row: Row): void {
    const { timeline } = this;
    timeline.back = timeline.rows.length - 1 - timeline.rows.indexOf(row);
    if (timeline.back > 0) for (const member of row.members) member.finished = false;
  }

  hasAnyone(row: Row): boolean {
    return row.members.some(({ id }) => this.#playing(id, row.round));
  }

  beginRound(round: number, sideRolls: SideRoll[]): void {
    const { rows, casts } = this.timeline;
    this.timeline = {
      ...emptyTimeline(round, sideRolls),
      rows: rows.filter((row) => row.round === round - 1),
      casts: casts.filter(({ stage }) => stage === "casting"),
    };
    this.events.push({ type: "round-start", round });
  }

  /** Runs through every row that is left, so that each creature still starts and ends its turn. */
  skipToEnd(): void {
    this.timeline.back = 0;
    for (const member of newestRow(this.timeline)?.members ?? []) member.finished = true;
    while (this.#openNext()) for (const { id } of newestRow(this.timeline)?.members ?? []) this.finish(id);
    this.isOver = true;
  }

  /** Brings the timeline in line with the participants, and moves on while the current row has nobody left to act. */
  settle(): void {
    const { timeline } = this;
    timeline.turns = timeline.turns.filter(({ combatant }) => this.#participants.has(combatant));
    timeline.casts = timeline.casts.filter(({ combatant }) => this.#playing(combatant));
    while (timeline.back > 0 && this.#acting(currentRow(timeline)).length === 0) {
      this.goTo(timeline.rows[timeline.rows.length - timeline.back]);
    }
    const newest = newestRow(timeline);
    const acting = this.#acting(newest);
    if (newest) for (const member of acting) this.#refresh(newest, member);
    if (acting.length > 0 || timeline.back > 0 || this.#openNext()) return;
    this.isOver ||= [...this.#participants.values()].some(({ defeated }) => !defeated);
  }

  #playing(id: string, round = this.timeline.round): Participant | undefined {
    const participant = this.#participants.get(id);
    return participant && takesPart(participant, round) ? participant : undefined;
  }

  #acting(row: Row | undefined): Member[] {
    return row?.members.filter(({ id, finished }) => !finished && this.#playing(id, row.round)) ?? [];
  }

  /** A creature that changes its action in its own row keeps the row, and takes into it whatever is now due. */
  #refresh(row: Row, member: Member): void {
    const participant = this.#playing(member.id);
    if (!participant) return;
    const wanted = [...strikesLeft(this.timeline, participant).map(({ id }) => id), ...this.turn(member.id).struck];
    member.beats = member.beats.filter((beat) => beat.kind !== "strike" || wanted.includes(beat.id));
    for (const { beat, rank } of pendingRowEvents(this.timeline, participant)) {
      if (rank > row.rank) continue;
      member.beats.push(beat);
      this.#reach(row, member.id, beat);
    }
  }

  /** Closes the newest row and opens the one after it, if there is one. */
  #openNext(): boolean {
    const { timeline } = this;
    const [next, ...later] = upcomingRows(timeline, [...this.#participants.values()]);
    for (const cast of timeline.casts) if (cast.stage === "resolving") cast.stage = "ready";
    for (const member of newestRow(timeline)?.members ?? []) member.finished = true;
    this.#endTurnsWithout(next ? [next, ...later] : []);
    if (!next) return false;
    const { round, rank, members } = next;
    if (rank !== newestRow(timeline)?.rank) this.events.push({ type: "rank", round, rank });
    timeline.rows.push(next);
    for (const { id, beats } of members) for (const beat of beats) this.#reach(next, id, beat);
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
