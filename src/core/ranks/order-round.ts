import { checkList, checkObject, checkOptionalFlag, checkOptionalNumber, checkText, refuseInput } from "../validate.js";
import { upcomingRows } from "./rows.js";
import { actionDelay, checkRanked, FIRST_RANK, RANK, type Ranked, type RankedAction, speedRank } from "./speed-rank.js";
import { emptyTimeline, type Participant } from "./timeline.js";

export interface RankedCombatant extends Ranked {
  id: string;
  name: string;
  /** An Interruptible action counts from `start`, which is never before the Personal rank. */
  action?: RankedAction & { interruptible?: boolean; start?: number };
}

export interface OrderedRow {
  id: string;
  combatant: string;
  rank: number;
}

function checkCombatants(combatants: readonly RankedCombatant[]): void {
  checkList(combatants, "combatants");
  const ids = new Set<string>();
  for (const [index, combatant] of combatants.entries()) {
    const field = `combatants[${index}]`;
    checkObject(combatant, field);
    const { id, name, action } = combatant;
    checkText(id, `${field}.id`);
    if (ids.has(id)) refuseInput(`${field}.id`, "an id that no other combatant has", id);
    ids.add(id);
    checkText(name, `${field}.name`);
    checkRanked(combatant, action, `${field}.`);
    checkOptionalFlag(action?.interruptible, `${field}.action.interruptible`);
    checkOptionalNumber(action?.start, `${field}.action.start`, RANK);
  }
}

/** The rows of one round, in order. An Interruptible action that would resolve past rank 10 has no row for that. */
export function orderRound(combatants: readonly RankedCombatant[]): OrderedRow[] {
  checkCombatants(combatants);
  const timeline = emptyTimeline(1);
  const participants = combatants.map((combatant) => {
    const { id, name, dexterity, action } = combatant;
    const participant: Participant = { id, name, dexterity, personal: speedRank(combatant).rank };
    if (!action) return participant;
    const { kind, interruptible, start = FIRST_RANK } = action;
    const delay = actionDelay(combatant, action);
    if (interruptible) timeline.casts.push({ combatant: id, action: kind, round: 1, start, delay, stage: "declared" });
    else participant.action = { id: kind, strikes: [{ id: kind, delay }] };
    return participant;
  });
  return upcomingRows(timeline, participants).map(({ id, rank, members }) => ({ id, combatant: members[0].id, rank }));
}
