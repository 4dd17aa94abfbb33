import { checkNumber } from "../validate.js";
import { RoundInPlay } from "./round-in-play.js";
import { RANK } from "./speed-rank.js";
import {
  type Cast,
  currentRow,
  emptyTimeline,
  memberOf,
  type Participant,
  rankReached,
  type SideRoll,
  type Timeline,
  type TimelineEvent,
} from "./timeline.js";

export type TimelineCommand =
  /** Takes in changes to the participants, as every other command does too. */
  | { type: "settle" }
  /** Ends the current row, or only these creatures' part in it. */
  | { type: "next"; combatants?: string[] }
  | { type: "end-round" }
  | { type: "begin-round"; sideRolls?: SideRoll[] }
  /** Ends every row of these creatures, but for those of a cast. */
  | { type: "done"; combatants: string[] }
  | { type: "wait"; combatants: string[]; until: number }
  | { type: "step-in"; combatants: string[] }
  | { type: "strike"; combatant: string; action: string; strike: string }
  | { type: "declare"; combatant: string; action: string; start: number; delay: number }
  /** The cast is rolled. */
  | { type: "resolve"; combatant: string }
  /** The cast is withdrawn, abandoned or interrupted. */
  | { type: "lose"; combatant: string }
  /** A lost cast is given back. */
  | { type: "keep"; cast: Cast };

export interface TimelineStep {
  timeline: Timeline;
  events: TimelineEvent[];
  /** The round has no row left: follow with `begin-round`, which may need dice. */
  roundOver: boolean;
}

function beginRound(play: RoundInPlay, sideRolls: SideRoll[]): void {
  const { round } = play.timeline;
  play.skipToEnd();
  play.events.push({ type: "round-end", round });
  play.isOver = false;
  play.beginRound(round + 1, sideRolls);
}

function giveUpRows(play: RoundInPlay, id: string): void {
  play.finish(id);
  const turn = play.turn(id);
  if (turn.stage === "ahead") return;
  Object.assign(turn, { done: true, waitsFor: null, stepsIn: false });
}

function wait(play: RoundInPlay, id: string, until: number): void {
  const turn = play.turn(id);
  const member = memberOf(currentRow(play.timeline), id);
  if (turn.stage === "ahead" || (turn.done && !member)) return;
  Object.assign(turn, { done: false, waitsFor: until, stepsIn: false });
  if (member)
    member.events = member.events.filter((event) => event.kind !== "strike" || turn.struck.includes(event.id));
  play.finish(id);
}

function stepIn(play: RoundInPlay, id: string): void {
  const turn = play.turn(id);
  if (turn.waitsFor !== null) Object.assign(turn, { waitsFor: rankReached(play.timeline), stepsIn: true });
}

function strike(play: RoundInPlay, combatant: string, action: string, id: string): void {
  play.spendAction(combatant, action);
  const turn = play.turn(combatant);
  if (!turn.struck.includes(id)) turn.struck = [...turn.struck, id];
  play.finishIfLanded(combatant);
}

function setCast(play: RoundInPlay, cast: Cast): void {
  play.dropCast(cast.combatant);
  play.timeline.casts.push(cast);
}

function carryOut(play: RoundInPlay, command: TimelineCommand): void {
  const { timeline } = play;
  const row = currentRow(timeline);
  switch (command.type) {
    case "settle":
      return;
    case "next":
      return (command.combatants ?? row?.members.map(({ id }) => id))?.forEach((id) => play.finish(id));
    case "end-round":
      return play.skipToEnd();
    case "begin-round":
      return beginRound(play, command.sideRolls ?? []);
    case "done":
      return command.combatants.forEach((id) => giveUpRows(play, id));
    case "wait":
      checkNumber(command.until, "until", RANK);
      return command.combatants.forEach((id) => wait(play, id, command.until));
    case "step-in":
      return command.combatants.forEach((id) => stepIn(play, id));
    case "strike":
      return strike(play, command.combatant, command.action, command.strike);
    case "declare": {
      const { combatant, action, start, delay } = command;
      checkNumber(start, "start", RANK);
      checkNumber(delay, "delay", { min: 0, whole: true });
      if (start <= rankReached(timeline)) stepIn(play, combatant);
      return setCast(play, { combatant, action, round: timeline.round, start, delay, stage: "declared" });
    }
    case "resolve":
      play.dropCast(command.combatant);
      return play.finishIfLanded(command.combatant);
    case "lose":
      return play.loseCast(command.combatant);
    case "keep":
      return setCast(play, { ...command.cast, stage: "casting" });
  }
}

function settled(play: RoundInPlay): TimelineStep {
  play.takeInChanges();
  play.moveOn();
  return { timeline: play.timeline, events: play.events, roundOver: play.isOver };
}

/** Starts a fight at the first row of `round`. */
export function beginTimeline(
  participants: readonly Participant[],
  round = 1,
  sideRolls: SideRoll[] = [],
): TimelineStep {
  const play = new RoundInPlay(emptyTimeline(round), participants);
  play.beginRound(round, sideRolls);
  return settled(play);
}

/** The timeline after a command, and what happened on the way. Its arguments are left as they were. */
export function advanceTimeline(
  timeline: Timeline,
  participants: readonly Participant[],
  command: TimelineCommand,
): TimelineStep {
  const play = new RoundInPlay(timeline, participants);
  carryOut(play, command);
  return settled(play);
}

/** The same as `advanceTimeline`, but a row that the command leaves with nobody to act stays the current one. */
export function changeWithinRow(
  timeline: Timeline,
  participants: readonly Participant[],
  command: TimelineCommand,
): TimelineStep {
  const play = new RoundInPlay(timeline, participants);
  carryOut(play, command);
  play.takeInChanges();
  return { timeline: play.timeline, events: play.events, roundOver: false };
}
