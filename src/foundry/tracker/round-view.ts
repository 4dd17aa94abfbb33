import {
  castOf,
  currentRow,
  emptyTimeline,
  isUnderWay,
  type Participant,
  participantsOf,
  type Row,
  type RowEvent,
  type Situation,
  type Timeline,
  upcomingRows,
} from "../../core/index.js";
import { combatantsOf, idOf, type Token } from "../fight/holders.js";
import { isOnBoard } from "../fight/pieces.js";
import { seatAt, turnOf } from "../fight/store.js";
import { standsOnOneCell } from "../fight/support.js";

/** In a crowd, the rows further ahead than this are drawn in brief. */
const ROWS_IN_FULL = 40;

export type Tense = "past" | "current" | "upcoming";

/** One creature in one row. */
export interface Line {
  combatant: Combatant.Implementation;
  participant: Participant;
  events: RowEvent[];
  tense: Tense;
  /** Its first row that is not over, which carries its controls. */
  leads: boolean;
  /** Unique in the tracker, and fit for a form control's name. */
  name: string;
}

export interface ShownRow {
  row: Row;
  tense: Tense;
  lines: Line[];
}

/** A round as this user may see it. */
export interface RoundView {
  combat: Combat.Implementation;
  now: Situation;
  /** An empty first round until the fight begins. */
  timeline: Timeline;
  current: Row | undefined;
  rows: ShownRow[];
  /** The defeated and the surprised, who have no row. */
  benched: Line[];
}

export const isKnownToUser = (combatant: Combatant.Implementation): boolean =>
  combatant.testUserPermission(game.user, "OBSERVER") ||
  combatant.token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** Of a stranger's rows to come, only what anyone can see: when it begins, and a cast that is under way. */
function eventsSeen(timeline: Timeline, combatant: Combatant.Implementation, events: RowEvent[]): RowEvent[] {
  if (isKnownToUser(combatant)) return events;
  const isCasting = isUnderWay(castOf(timeline, idOf(combatant)));
  return events.filter(({ kind }) => kind === "begin" || (kind === "resolve" && isCasting));
}

export function viewRound(combat: Combat.Implementation): RoundView {
  const { now } = seatAt(combat).client;
  const timeline = now.fight.timeline ?? emptyTimeline(1);
  const participants = new Map(participantsOf(now).map((participant) => [participant.id, participant]));
  const current = currentRow(timeline);
  const begun = timeline.rows;
  const ahead = upcomingRows(timeline, [...participants.values()]);
  const present = begun.length - 1;
  const led = new Set<string>();
  const listed = new Set<string>();

  const rows = [...begun, ...ahead].map((row, index): ShownRow => {
    const tense = index < present ? "past" : index === present ? "current" : "upcoming";
    const lines = row.members.flatMap(({ id, events, finished }): Line[] => {
      const combatant = combatantsOf(combat).get(id);
      const participant = participants.get(id);
      if (!combatant?.visible || !participant || participant.defeated) return [];
      const hasBegun = index < begun.length;
      const seen = hasBegun ? events : eventsSeen(timeline, combatant, events);
      if (!hasBegun && seen.length === 0) return [];
      const lineTense = tense === "current" && finished ? "past" : tense;
      const isFarOff = index > present + ROWS_IN_FULL && (game.user.isGM || !combatant.isOwner);
      const leads = lineTense !== "past" && !led.has(id) && !isFarOff;
      if (leads) led.add(id);
      listed.add(id);
      return [{ combatant, participant, events: seen, tense: lineTense, leads, name: leads ? id : `${id}-${index}` }];
    });
    return { row, tense, lines };
  });

  const benched = combat.combatants.contents.flatMap((combatant): Line[] => {
    const participant = participants.get(idOf(combatant));
    if (!participant || !combatant.visible || listed.has(idOf(combatant))) return [];
    return [{ combatant, participant, events: [], tense: "past", leads: false, name: idOf(combatant) }];
  });
  return { combat, now, timeline, current, rows: rows.filter(({ lines }) => lines.length > 0), benched };
}

/**
 * As text, all that the map changes in the tracker: the movement left of those who may lack support. Undefined while
 * it has notes on a cast.
 */
export function mapShownIn(combat: Combat.Implementation): string | undefined {
  if (seatAt(combat).client.now.timeline?.casts.length) return undefined;
  const leftOf = (token: Token) => turnOf(token, { knowledge: "bare" })?.left.feet;
  return combat.combatants
    .map(({ token }) => (token && isOnBoard(token) && !standsOnOneCell(token) ? leftOf(token) : ""))
    .join();
}
