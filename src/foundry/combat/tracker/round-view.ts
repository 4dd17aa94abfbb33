import { currentRow, type Participant, type Row, type Timeline, upcomingRows } from "../../../core/index.js";
import { type RowEvent, castOf, isUnderWay } from "../../../core/ranks/timeline.js";
import { idOf, participantsOf, sideOf } from "../participants.js";
import { timelineOf } from "../state.js";

/** In a crowd, the rows further ahead than this are drawn in brief. */
const ROWS_IN_FULL = 40;

export type Tense = "past" | "current" | "upcoming";

/** One creature in one row. */
export interface Line {
  combatant: Combatant.Implementation;
  participant: Participant;
  beats: RowEvent[];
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
  timeline: Timeline;
  current: Row | undefined;
  rows: ShownRow[];
  /** The defeated and the surprised, who have no row. */
  benched: Line[];
}

export const isKnownToUser = (combatant: Combatant.Implementation): boolean =>
  combatant.testUserPermission(game.user, "OBSERVER") || sideOf(combatant) === "friendly";

/** Of a stranger's rows to come, only what anyone can see: when it begins, and a cast that is under way. */
function beatsSeen(timeline: Timeline, combatant: Combatant.Implementation, beats: RowEvent[]): RowEvent[] {
  if (isKnownToUser(combatant)) return beats;
  const isCasting = isUnderWay(castOf(timeline, idOf(combatant)));
  return beats.filter(({ kind }) => kind === "begin" || (kind === "resolve" && isCasting));
}

export function viewRound(combat: Combat.Implementation): RoundView {
  const timeline = timelineOf(combat);
  const participants = new Map(participantsOf(combat).map((participant) => [participant.id, participant]));
  const current = currentRow(timeline);
  const round = current?.round ?? timeline.round;
  const begun = timeline.rows.filter((row) => row.round === round);
  const ahead = round === timeline.round ? upcomingRows(timeline, [...participants.values()]) : [];
  const now = current ? begun.indexOf(current) : -1;
  const led = new Set<string>();
  const listed = new Set<string>();

  const rows = [...begun, ...ahead].map((row, index): ShownRow => {
    const tense = index < now ? "past" : index === now ? "current" : "upcoming";
    const lines = row.members.flatMap(({ id, beats, finished }): Line[] => {
      const combatant = combat.combatants.get(id);
      const participant = participants.get(id);
      if (!combatant?.visible || !participant || participant.defeated) return [];
      const hasBegun = index < begun.length;
      const seen = hasBegun ? beats : beatsSeen(timeline, combatant, beats);
      if (!hasBegun && seen.length === 0) return [];
      const lineTense = tense === "current" && finished ? "past" : tense;
      const isFarOff = index > now + ROWS_IN_FULL && (game.user.isGM || !combatant.isOwner);
      const leads = lineTense !== "past" && !led.has(id) && !isFarOff;
      if (leads) led.add(id);
      listed.add(id);
      return [{ combatant, participant, beats: seen, tense: lineTense, leads, name: leads ? id : `${id}-${index}` }];
    });
    return { row, tense, lines };
  });

  const benched = combat.combatants.contents.flatMap((combatant): Line[] => {
    const participant = participants.get(idOf(combatant));
    if (!participant || !combatant.visible || listed.has(idOf(combatant))) return [];
    return [{ combatant, participant, beats: [], tense: "past", leads: false, name: idOf(combatant) }];
  });
  return { combat, timeline, current, rows: rows.filter(({ lines }) => lines.length > 0), benched };
}
