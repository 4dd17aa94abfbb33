import {
  currentRow,
  emptyTimeline,
  placesInTurns,
  progressOf,
  type Cast,
  type Member,
  type Row,
  type Timeline,
} from "../ranks/timeline.js";
import type { TurnProgress } from "../ranks/timeline.js";

/** What a command did to the timeline, field by field, so that it stands when an earlier one is taken back. */
export interface TimelinePatch {
  /** A new round replaces everything. */
  readonly whole?: Timeline;
  readonly rows?: readonly Row[];
  readonly members?: readonly (Partial<Member> & { readonly row: string; readonly id: string })[];
  readonly turns?: readonly (Partial<TurnProgress> & { readonly combatant: string })[];
  readonly casts?: readonly Cast[];
  /** The combatants whose casts are over. */
  readonly ended?: readonly string[];
}

export const isSameData = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

/** The fields that differ, added to those that say what they are of. Undefined if none does. */
function changedFields<Data extends object, Name extends object>(name: Name, before: Data, after: Data) {
  let fields: (Name & Partial<Data>) | undefined;
  for (const key in after) {
    if (!isSameData(before[key], after[key])) fields = Object.assign(fields ?? name, { [key]: after[key] });
  }
  return fields;
}

export function patchBetween(before: Timeline | null, after: Timeline): TimelinePatch | undefined {
  if (before?.round !== after.round) return { whole: after };
  // Only the row that was current can have changed, and a turn that has not is the same object.
  const row = after.rows[before.rows.length - 1];
  const lists = {
    rows: after.rows.slice(before.rows.length),
    members: currentRow(before)
      ?.members.map((member, at) => changedFields({ row: row.id, id: member.id }, member, row.members[at]))
      .filter(Boolean),
    turns: after.turns
      .filter((turn, index) => turn !== before.turns[index])
      .map((turn) => changedFields({ combatant: turn.combatant }, progressOf(before, turn.combatant), turn))
      .filter(Boolean),
    casts: after.casts.filter((cast) => !before.casts.some((earlier) => isSameData(earlier, cast))),
    ended: before.casts.map(({ combatant }) => combatant).filter((id) => !after.casts.some((c) => c.combatant === id)),
  };
  const filled = Object.entries(lists).filter(([, list]) => list?.length);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

export function applyPatch(earlier: Timeline | null, patch: TimelinePatch): Timeline {
  const { whole, rows = [], members = [], turns = [], casts = [], ended = [] } = patch;
  if (whole) return whole;
  const timeline = earlier ?? emptyTimeline(1);
  const patchRow = (row: Row): Row => {
    if (!members.some((member) => member.row === row.id)) return row;
    const own = new Map(members.filter((member) => member.row === row.id).map((member) => [member.id, member]));
    const patched = (member: Member): Member => {
      const { events = member.events, finished = member.finished } = own.get(member.id) ?? {};
      return { id: member.id, events, finished };
    };
    return { ...row, members: row.members.map(patched) };
  };
  const progress = turns.length > 0 ? [...timeline.turns] : timeline.turns;
  for (const turn of turns) {
    const [place = progress.length] = placesInTurns(timeline.turns, turn.combatant);
    progress[place] = { ...progressOf(timeline, turn.combatant), ...turn };
  }
  const replaced = [...ended, ...casts.map(({ combatant }) => combatant)];
  return {
    ...timeline,
    rows: members.length + rows.length > 0 ? [...timeline.rows.map(patchRow), ...rows] : timeline.rows,
    turns: progress,
    casts: [...timeline.casts.filter(({ combatant }) => !replaced.includes(combatant)), ...casts],
  };
}

/** The ids of the combatants that a patch is about. Undefined if it moves the round on, which is about everyone. */
export function combatantsPatched({ whole, rows, members = [], ...patch }: TimelinePatch): string[] | undefined {
  const { turns = [], casts = [], ended = [] } = patch;
  if (whole || rows) return undefined;
  return [...members.map(({ id }) => id), ...[...turns, ...casts].map(({ combatant }) => combatant), ...ended];
}
