import { emptyTimeline, progressOf, type Cast, type Member, type Row, type Timeline } from "../ranks/timeline.js";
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
  one === other || JSON.stringify(one) === JSON.stringify(other);

function changedFields<Data extends object>(before: Data, after: Data): Partial<Data>[] {
  const keys = (Object.keys(after) as (keyof Data)[]).filter((key) => !isSameData(before[key], after[key]));
  return keys.length > 0 ? [Object.fromEntries(keys.map((key) => [key, after[key]])) as Partial<Data>] : [];
}

export function patchBetween(before: Timeline | null, after: Timeline): TimelinePatch | undefined {
  if (before?.round !== after.round) return { whole: after };
  const patch = {
    rows: after.rows.slice(before.rows.length),
    members: before.rows.flatMap(({ id: row, members }, index) =>
      members.flatMap((member, at) =>
        changedFields(member, after.rows[index].members[at]).map((fields) => ({ ...fields, row, id: member.id })),
      ),
    ),
    turns: after.turns.flatMap(({ combatant }, index) =>
      changedFields(progressOf(before, combatant), after.turns[index]).map((fields) => ({ ...fields, combatant })),
    ),
    casts: after.casts.filter((cast) => !before.casts.some((earlier) => isSameData(earlier, cast))),
    ended: before.casts.map(({ combatant }) => combatant).filter((id) => !after.casts.some((c) => c.combatant === id)),
  };
  const filled = Object.entries(patch).filter(([, { length }]) => length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

export function applyPatch(earlier: Timeline | null, patch: TimelinePatch): Timeline {
  const { whole, rows = [], members = [], turns = [], casts = [], ended = [] } = patch;
  if (whole) return whole;
  const timeline = earlier ?? emptyTimeline(1);
  const patchRow = (row: Row): Row => {
    const own = members.filter((member) => member.row === row.id);
    const patched = (member: Member): Member => {
      const { events = member.events, finished = member.finished } = own.find(({ id }) => id === member.id) ?? {};
      return { id: member.id, events, finished };
    };
    return own.length > 0 ? { ...row, members: row.members.map(patched) } : row;
  };
  const progress = new Map(timeline.turns.map((turn) => [turn.combatant, turn]));
  for (const turn of turns) progress.set(turn.combatant, { ...progressOf(timeline, turn.combatant), ...turn });
  const replaced = [...ended, ...casts.map(({ combatant }) => combatant)];
  return {
    ...timeline,
    rows: [...timeline.rows.map(patchRow), ...rows],
    turns: [...progress.values()],
    casts: [...timeline.casts.filter(({ combatant }) => !replaced.includes(combatant)), ...casts],
  };
}

/** The ids of the combatants that a patch is about. Undefined if it moves the round on, which is about everyone. */
export function combatantsPatched({ whole, rows, members = [], ...patch }: TimelinePatch): string[] | undefined {
  const { turns = [], casts = [], ended = [] } = patch;
  if (whole || rows) return undefined;
  return [...members.map(({ id }) => id), ...[...turns, ...casts].map(({ combatant }) => combatant), ...ended];
}
