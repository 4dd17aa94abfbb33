import type { Rolled } from "../attack/dice.js";
import type { FullPosition } from "../creature/creature.js";
import type { TimelineEvent } from "../ranks/timeline.js";
import type { Card, InterruptionCause } from "./cards.js";
import type { FightCommand } from "./commands.js";
import type { Effect } from "./fight.js";
import type { FightRefusal } from "./refusals.js";
import type { Aspect, Tracked } from "./table.js";

/** Commands that happen together or not at all, and are undone as one. */
export interface Request {
  /** At most 12 letters and digits, since the ids of its cards are made from it. */
  readonly id: string;
  readonly user: string;
  /** The creature that acts. */
  readonly who?: string;
  readonly commands: readonly FightCommand[];
  readonly dice?: readonly Rolled[];
  /** Where the creature stood when its move was asked for. Once it is elsewhere, the move no longer applies. */
  readonly from?: FullPosition;
  /** Those that move at the same time, and so are not in the way. */
  readonly company?: readonly string[];
  /** The id of a move that the host saves in parts. Each part replaces the one before. */
  readonly partOf?: string;
  /** False holds a GM to the rules. */
  readonly overrule?: boolean;
  /** Treacherous ground is risked, although there is a careful way over it. */
  readonly takesRisk?: boolean;
  /** Its user's own client has judged it already, by what that user knew. */
  readonly isJudged?: boolean;
  /** Requests with the same id here were made by one press, and one undo takes them all back. */
  readonly batch?: string;
  /** The rules asked for it, and no user did. */
  readonly isAutomatic?: boolean;
  /** A macro asked for it, and answers for the power that a teleport needs. */
  readonly isMacro?: boolean;
  /** The id of the entry that it answers, and is taken back with. */
  readonly cause?: string;
  /** Those whose Interruptible actions a module will not have lost. */
  readonly spares?: readonly string[];
  /** The host's own, carried as it is. */
  readonly note?: object;
}

/** A request, less what the client fills in. */
export type Input = Omit<Request, "id" | "user"> & { readonly id?: string };

export type FightEvent =
  | TimelineEvent
  | { readonly type: "declare"; readonly who: string; readonly item: string; readonly start?: number }
  | { readonly type: "interrupt"; readonly who: string; readonly item: string; readonly cause: InterruptionCause };

/** What the documents showed that the history did not know. It is the truth, and no undo takes it back. */
export type Fact = {
  [Each in Aspect]: {
    readonly who: string;
    readonly aspect: Each;
    readonly value: Tracked[Each];
    /** The last entry that had changed the aspect. Once another has, the fact is out of date. */
    readonly after?: string;
    /** For statuses: what the history had, so that only the difference is taken as a fact. */
    readonly was?: Tracked[Each];
  };
}[Aspect];

/** A request with its outcome. */
export interface HistoryEntry extends Request {
  /** Its place in the log. A pending entry has none. */
  readonly number?: number;
  /** Its place among the pending entries. */
  readonly order?: number;
  /** No GM was connected when it was made. */
  readonly isAlone?: boolean;
  /** The round that it left the fight in. */
  readonly round?: number;
  readonly facts: readonly Fact[];
  readonly effects: readonly Effect[];
  /** What the documents must be brought into line with. */
  readonly changes: readonly (readonly [who: string, aspect: Aspect])[];
  readonly events: readonly FightEvent[];
  readonly takesBack?: readonly string[];
  /** Why it no longer applied when it came to be numbered. */
  readonly voided?: FightRefusal;
}

/** What was asked for, to be judged again. Any risk in it has been chosen already. */
export function requestOf(entry: HistoryEntry): Request {
  const { id, user, who, commands, dice, from, company, partOf, overrule, isAutomatic, isMacro, batch, note } = entry;
  return {
    id,
    user,
    who,
    commands,
    dice,
    from,
    company,
    partOf,
    overrule,
    isAutomatic,
    isMacro,
    batch,
    note,
    takesRisk: true,
    isJudged: true,
  };
}

export const isEmpty = ({ effects, takesBack }: HistoryEntry): boolean => effects.length === 0 && !takesBack;

export const hasCommand = ({ commands }: Request, ...types: FightCommand["type"][]): boolean =>
  commands.some(({ type }) => types.includes(type));

export const changesRow = ({ effects }: HistoryEntry): boolean =>
  effects.some((effect) => effect.kind === "timeline" && Boolean(effect.patch.whole ?? effect.patch.rows));

export const moves = ({ effects }: HistoryEntry, who: string | undefined): boolean =>
  effects.some((effect) => effect.kind === "place" && effect.who === who && effect.at);

export const cardsPostedBy = ({ effects }: HistoryEntry): Card[] =>
  effects.flatMap((effect) => (effect.kind === "card" ? effect.card : []));
