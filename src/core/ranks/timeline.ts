import { once } from "../memo.js";
import { FIRST_RANK } from "./speed-rank.js";

/** One attack of an ordinary action, `delay` ranks after the Personal rank. */
export interface Strike {
  id: string;
  delay: number;
}

export interface OrdinaryAction {
  id: string;
  strikes: Strike[];
}

/** A creature as it is now. The timeline keeps none of this, so any of it may change between two commands. */
export interface Participant {
  id: string;
  name: string;
  personal: number;
  dexterity: number;
  side?: string;
  /** Those of one group share a row whenever they have one on the same rank. */
  group?: string;
  /** Higher goes first within a rank. With everyone on one rank, this is ordinary initiative. */
  initiative?: number;
  action?: OrdinaryAction;
  /** Its action went on something that has no row, such as a Dash. */
  actionSpent?: boolean;
  /** It has movement left, for which a row stays open after its attack has landed. */
  canMove?: boolean;
  defeated?: boolean;
  /** Has no rows in the first round. */
  surprised?: boolean;
}

/** A reason to have a row: the turn begins, a wait is over, an attack lands, a cast starts, resolves or is lost. */
export type RowEvent = { kind: "begin" | "resume" } | { kind: "strike" | "start" | "resolve" | "lost"; id: string };

export interface Member {
  id: string;
  events: RowEvent[];
  /** Has nothing more to do in this row. */
  finished: boolean;
}

export interface Row {
  /** The same before and after the row begins. */
  id: string;
  round: number;
  rank: number;
  members: Member[];
}

export interface TurnProgress {
  combatant: string;
  stage: "ahead" | "begun" | "ended";
  /** Wants no more rows this round, but for those of a cast. */
  done: boolean;
  waitsFor: number | null;
  /** Has stopped waiting, and comes straight after the present row. */
  stepsIn: boolean;
  /** What its action has gone on, and which of that action's strikes are made. */
  action: string | null;
  struck: string[];
}

/** An Interruptible action. It can be lost while `casting` or `resolving`; `ready` is past that, but not yet rolled. */
export interface Cast {
  combatant: string;
  action: string;
  round: number;
  start: number;
  delay: number;
  stage: "declared" | "casting" | "resolving" | "ready";
}

export interface SideRoll {
  side: string;
  /** A d10. */
  roll: number;
  /** 0 goes first. Sides that tied have rolled again for this. */
  place: number;
}

/** Where a fight stands, as plain data. Rows that have not begun are worked out from this and the participants. */
export interface Timeline {
  round: number;
  /** The rows of this round that have begun. */
  rows: Row[];
  turns: TurnProgress[];
  casts: Cast[];
  sideRolls: SideRoll[];
}

export type TimelineEvent =
  | { type: "round-start" | "round-end"; round: number }
  | { type: "rank"; round: number; rank: number }
  | { type: "turn-start" | "turn-end" | "action-spent"; round: number; combatant: string };

export const emptyTimeline = (round: number, sideRolls: SideRoll[] = []): Timeline => ({
  round,
  rows: [],
  turns: [],
  casts: [],
  sideRolls,
});

export const currentRow = ({ rows }: Timeline): Row | undefined => rows.at(-1);

/** The rank that the round has reached. No row can be put before it. */
export const rankReached = (timeline: Timeline): number => currentRow(timeline)?.rank ?? FIRST_RANK;

export const memberOf = (row: Row | undefined, id: string): Member | undefined =>
  row?.members.find((member) => member.id === id);

export const castOf = ({ casts }: Timeline, id: string): Cast | undefined =>
  casts.find(({ combatant }) => combatant === id);

export const isUnderWay = (cast: Cast | undefined): boolean => cast?.stage === "casting" || cast?.stage === "resolving";

/** Finds the places at which a list names a creature. A timeline's lists only grow, so an index is kept and extended. */
function indexBy<Item>(idsOf: (item: Item) => string[]): (list: readonly Item[], id: string) => readonly number[] {
  const indexOf = once((_list: readonly Item[]) => ({ length: 0, places: new Map<string, number[]>() }));
  return (list, id) => {
    const index = indexOf(list);
    for (const { places } = index; index.length < list.length; index.length++) {
      for (const each of idsOf(list[index.length]))
        places.set(each, places.get(each)?.concat(index.length) ?? [index.length]);
    }
    return index.places.get(id) ?? [];
  };
}

export const placesInTurns = indexBy(({ combatant }: TurnProgress) => [combatant]);
export const placesInRows = indexBy(({ members }: Row) => members.map(({ id }) => id));

export const progressOf = ({ turns }: Timeline, id: string): TurnProgress =>
  turns[placesInTurns(turns, id)[0] ?? turns.length] ?? {
    combatant: id,
    stage: "ahead",
    done: false,
    waitsFor: null,
    stepsIn: false,
    action: null,
    struck: [],
  };

export const takesPart = ({ defeated, surprised }: Participant, round: number): boolean =>
  !defeated && !(surprised && round === 1);

/** The ids of those who are still to finish the current row. */
export const actingIn = (timeline: Timeline | null): string[] =>
  ((timeline && currentRow(timeline)?.members) ?? []).flatMap(({ id, finished }) => (finished ? [] : id));
