import type {
  Accepted,
  CardWrite,
  FightClient,
  FightEvent,
  FightHost,
  FightRefusal,
  HistoryEntry,
  Log,
  Situation,
  Write,
} from "../../core/index.js";
import { reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { notify } from "../host/text.js";
import { isWorldCurrent } from "../host/world.js";
import { followFight, prepareCombat, saveCombat } from "./combat-pointers.js";
import { areDiceRolling, diceLanded, throwChecks } from "./dice-so-nice.js";
import { rollFormula } from "./dice.js";
import { type Holder, type Token, tokenIn } from "./holders.js";
import { allowedByHooks } from "./hooks.js";
import { writeCards } from "./messages.js";
import { Journey } from "./moves/journey.js";
import { pendingFor, pendingUpdate } from "./pending.js";
import { type Flags, logOf, logUpdate, writtenUpdate } from "./storage.js";
import { DocumentTable } from "./table.js";
import { warningText } from "./text.js";
import { writeCreature } from "./writes.js";

/** Lends the core's client Foundry's documents: they go in as a table and a log, and entries come out. */
export class DocumentHost implements FightHost {
  readonly user = game.user.id;
  readonly roll = rollFormula;
  #read: { table?: DocumentTable; log?: Log; pending?: HistoryEntry[] } = {};
  #closedUntil = 0;

  constructor(
    readonly holder: Holder,
    readonly client: () => FightClient,
    private readonly isStale: Parameters<typeof pendingUpdate>[3],
    readonly changed: () => void,
  ) {}

  forget(isOnlyMap: boolean): void {
    this.#read = isOnlyMap ? { ...this.#read, table: undefined } : {};
  }

  close(milliseconds: number): void {
    this.#closedUntil = performance.now() + milliseconds;
  }

  get #isClosed(): boolean {
    return performance.now() < this.#closedUntil;
  }

  readonly fail = (error: unknown): void => {
    // Another user has deleted a document while it was being written, which leaves nothing to write.
    if (!this.#isClosed && !/does not exist/.test(String(error))) reportFault(error);
  };

  keeper(): ReturnType<FightHost["keeper"]> {
    if (this.#isClosed || !game.ready || !isWorldCurrent()) return "other";
    return game.user.isActiveGM ? "self" : game.users.activeGM ? "other" : "nobody";
  }

  table(): DocumentTable {
    return (this.#read.table ??= new DocumentTable(this.holder));
  }

  log(): Log {
    return (this.#read.log ??= logOf(this.holder));
  }

  pending(): readonly HistoryEntry[] {
    return (this.#read.pending ??= pendingFor(this.holder));
  }

  newId(): string {
    return foundry.utils.randomID(12);
  }

  allows(event: FightEvent): boolean {
    return allowedByHooks(this.holder, event);
  }

  isRolling(card: string): boolean {
    if (!areDiceRolling(card)) return false;
    void diceLanded(card).then(() => this.client().refresh());
    return true;
  }

  showDice(verdict: Accepted): Promise<Accepted> {
    return throwChecks(verdict, tokenIn(this.holder, verdict.entry.who));
  }

  /** The update that stores entries as pending on a user or a token. */
  pendingUpdate(carrier: User.Implementation | Token, entries: readonly HistoryEntry[]): Flags {
    return pendingUpdate(carrier, this.holder, entries, this.isStale);
  }

  savePending(entries: readonly HistoryEntry[]): Promise<unknown> {
    return this.#update(this.pendingUpdate(game.user, entries), game.user);
  }

  async saveMove(verdict: Accepted): Promise<void> {
    const token = tokenIn(this.holder, verdict.entry.who);
    if (token) await new Journey(token, this, verdict).steer();
  }

  async prepare(): Promise<void> {
    if (this.holder instanceof Combat) await prepareCombat(this.holder, this.client());
  }

  async saveLog(log: Log, added: readonly HistoryEntry[], now: Situation): Promise<void> {
    const { holder } = this;
    if (this.#isClosed) return;
    if (holder instanceof Combat) await saveCombat(holder, logUpdate(holder, log), added, now);
    else await this.#update(logUpdate(holder, log));
  }

  async follow(now: Situation): Promise<void> {
    if (this.holder instanceof Combat && !this.#isClosed) await followFight(this.holder, now);
  }

  async saveWritten(number: number): Promise<void> {
    if (!this.#isClosed) await this.#update(writtenUpdate(number));
  }

  async write(writes: readonly Write[], cards: readonly CardWrite[], now: Situation): Promise<void> {
    if (this.#isClosed) return;
    const posting = inOrder("cards", () => writeCards(this.holder, cards, now));
    const writing = writes.map((write) => writeCreature(this.holder, write, now));
    await Promise.all([posting, ...writing].map((each) => each.catch(this.fail)));
  }

  tell(refusal: FightRefusal, entry?: HistoryEntry): void {
    notify(refusal.code === "no-gm" ? "info" : "warn", warningText(this.client().now, refusal, entry !== undefined));
  }

  #update(changes: object, document: { update(changes: object, options: object): Promise<unknown> } = this.holder) {
    return document.update(changes, { render: false });
  }
}
