import { compact } from "./compaction.js";
import type { HistoryEntry, Input } from "./entry.js";
import { byId, History, type Log } from "./history.js";
import type { FightHost } from "./host.js";
import { Lane } from "./lane.js";
import { numberEntries, type Referee } from "./numbering.js";
import { Situation } from "./situation.js";
import { cardWritesFor, writesFor } from "./writes.js";

/** What the keeper needs of the client that it works on. */
interface Client {
  /** Takes the GM's own entries that wait for a number. */
  takeHanded(): HistoryEntry[];
  /** The creatures whose moves are being saved. */
  movers(): (string | undefined)[];
  /** What `log` gives has changed. */
  changed(): void;
  /** Entries have been saved in the log, or written to the documents. */
  progressed(): void;
}

const unwritten = ({ entries, written }: Log): HistoryEntry[] => entries.filter(({ number = 0 }) => number > written);

/** Reads the log. On the active GM's client it also numbers what is pending, and brings the documents into line. */
export class LogKeeper {
  readonly numbering: Lane;
  readonly writing: Lane;
  #noticed: Input[] = [];
  /** The log that this client is saving. */
  #saving: Log | undefined;
  /** Whether the documents may follow that log already. */
  #mayWrite = false;
  #written = 0;
  #unnumbered?: { log: Log; pending: readonly HistoryEntry[]; entries: readonly HistoryEntry[] };

  constructor(
    private readonly host: FightHost,
    private readonly client: Client,
  ) {
    const fail = (error: unknown) => host.fail(error);
    this.numbering = new Lane(() => this.#number(), fail);
    this.writing = new Lane(() => this.#write(), fail);
  }

  /** With what this client is saving or has written, which the host's copy does not show yet. */
  get log(): Log {
    const log = this.#saving ?? this.host.log();
    return log.written < this.#written && this.#written <= log.last ? { ...log, written: this.#written } : log;
  }

  /** The pending entries that have no number yet, in the order that every client gives them. */
  get unnumbered(): readonly HistoryEntry[] {
    const [log, pending] = [this.#saving ?? this.host.log(), this.host.pending()];
    if (this.#unnumbered?.log === log && this.#unnumbered.pending === pending) return this.#unnumbered.entries;
    const distinct = new Map(pending.map((entry) => [entry.id, entry]));
    for (const { id } of log.entries) distinct.delete(id);
    for (const id of log.settled) distinct.delete(id);
    const entries = [...distinct.values()].sort(
      (one, other) => (one.order ?? 0) - (other.order ?? 0) || (one.id < other.id ? -1 : 1),
    );
    this.#unnumbered = { log, pending, entries };
    return entries;
  }

  /** Whether an entry has its number only in a log that is still being saved, and so could yet be lost. */
  isBeingSaved(id: string): boolean {
    const { last } = this.host.log();
    return this.#saving !== undefined && (byId(this.#saving.entries).get(id)?.number ?? 0) > last;
  }

  notice(input: Input): void {
    this.#noticed.push(input);
    void this.numbering.run();
  }

  get #referee(): Referee {
    const { host } = this;
    return {
      user: host.user,
      table: () => host.table(),
      newId: () => host.newId(),
      roll: (formula) => host.roll(formula, false),
      allows: (event) => host.allows(event),
      isRolling: (card) => host.isRolling?.(card) ?? false,
    };
  }

  #situationOf(log: Log): Situation {
    return new Situation(this.host.table(), new History(log));
  }

  async #number(): Promise<void> {
    const { host } = this;
    if (host.keeper() !== "self") return;
    await host.prepare();
    const { log } = this;
    const requests = { noticed: this.#noticed.splice(0), stored: this.unnumbered, own: this.client.takeHanded() };
    const { added, warnings } = await numberEntries(log, this.#referee, requests);
    for (const warning of warnings) host.tell(warning);
    if (added.length === 0) return host.follow(this.#situationOf(log));
    await this.#save({ ...log, entries: [...log.entries, ...added], last: log.last + added.length }, added);
    this.client.progressed();
    void this.writing.run();
  }

  async #save(grown: Log, added: readonly HistoryEntry[]): Promise<void> {
    const { host } = this;
    const now = this.#situationOf(grown);
    const cards = cardWritesFor(now, unwritten(grown));
    const isInLine = !this.writing.isRunning && cards.length === 0 && writesFor(now).length === 0;
    const pending = host.pending().map(({ id }) => id);
    const exists = (id: string) => now.table.pieceOf(id) !== undefined;
    this.#saving = compact({ ...grown, written: isInLine ? grown.last : grown.written }, pending, exists);
    // What is stored as pending outlasts a loss of the log, so the documents need not wait for that.
    this.#mayWrite = added.every(({ id, effects }) => effects.length === 0 || pending.includes(id));
    this.client.changed();
    try {
      const saved = host.saveLog(this.#saving, added, now);
      const early = cards.filter(({ entry }) => entry && pending.includes(entry.id));
      if (this.#mayWrite) void this.writing.run();
      else if (early.length > 0) host.write([], early, now).catch(host.fail);
      await saved;
    } finally {
      this.#saving = undefined;
      this.client.changed();
    }
  }

  async #write(): Promise<void> {
    const { host, log } = this;
    if (host.keeper() !== "self" || log.written >= log.last || (this.#saving && !this.#mayWrite)) return;
    const now = this.#situationOf(log);
    // A token that a pending move has taken further is not pulled back.
    const ahead = [...this.unnumbered.map(({ who }) => who), ...this.client.movers()];
    const writes = writesFor(now);
    const due = writes.filter(({ who }) => !ahead.includes(who));
    await host.write(due, cardWritesFor(now, unwritten(log)), now).catch(host.fail);
    if (due.length < writes.length || host.log().last < log.last) return;
    this.#written = log.last;
    this.client.changed();
    this.client.progressed();
    host.saveWritten(log.last).catch(host.fail);
  }
}
