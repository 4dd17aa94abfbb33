import type { Rolled } from "../attack/dice.js";
import type { FightEvent, HistoryEntry } from "./entry.js";
import type { Log } from "./history.js";
import type { Accepted } from "./judge.js";
import type { FightRefusal } from "./refusals.js";
import type { Situation } from "./situation.js";
import type { Table } from "./table.js";
import type { CardWrite, Write } from "./writes.js";

/** What a `FightClient` needs of the place where its history is stored. Each save resolves once it can be read back. */
export interface FightHost {
  readonly user: string;
  /** Who numbers entries: the active GM's client. */
  keeper(): "self" | "other" | "nobody";
  table(): Table;
  log(): Log;
  /** All that any user has stored as pending, in any order, numbered since or not. A change gives a new list. */
  pending(): readonly HistoryEntry[];
  newId(): string;
  /** `isAsked`: this user asked for it, and so may be asked to roll it by hand. */
  roll(formula: string, isAsked: boolean): Promise<Rolled>;
  allows(event: FightEvent): boolean;
  /** Whether a card's dice are still being shown, so that its result must wait. The host calls `refresh` afterwards. */
  isRolling?(card: string): boolean;
  /** Shows the dice that must land before anything of an input is seen. It may change only their `record`s. */
  showDice?(verdict: Accepted): Promise<Accepted>;

  savePending(entries: readonly HistoryEntry[]): Promise<unknown>;
  /** Moves a token, and stores the entry as pending in the same update. */
  saveMove(verdict: Accepted): Promise<unknown>;
  /** Called before each numbering, for what the host must have in place by then. */
  prepare(): Promise<void>;
  saveLog(log: Log, added: readonly HistoryEntry[], now: Situation): Promise<unknown>;
  /** Called in place of `saveLog` when there was nothing to add. */
  follow(now: Situation): Promise<void>;
  saveWritten(number: number): Promise<unknown>;
  write(writes: readonly Write[], cards: readonly CardWrite[], now: Situation): Promise<unknown>;

  /** Tells this user why an entry of theirs is void, or without one warns them. */
  tell(refusal: FightRefusal, entry?: HistoryEntry): void;
  /** What `FightClient#now` gives has changed. */
  changed(): void;
  readonly fail: (error: unknown) => void;
}
