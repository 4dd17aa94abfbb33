import { isOwnCommand } from "./commands.js";
import { hasCommand, isEmpty, requestOf, type HistoryEntry, type Input, type Request } from "./entry.js";
import { byId, History } from "./history.js";
import type { FightHost } from "./host.js";
import { judge, judgeWithDice, type Accepted, type Verdict } from "./judge.js";
import { LogKeeper } from "./keeper.js";
import { Lane } from "./lane.js";
import { dueResult } from "./numbering.js";
import { isMove, nextBatch, runsOf, type Unsaved } from "./outbox.js";
import { Situation } from "./situation.js";
import { Waiters } from "./waiters.js";
import { isOldMove, waitsForGM, writesAfterVoid } from "./without-gm.js";
import { cardWritesFor, writesFor } from "./writes.js";

/** What may wait for a GM in a fight. Outside one, the oldest entries are forgotten instead. */
const MOST_PENDING = 200;

/** One user's seat at one history. Inputs are judged at once, after this client's own unsaved entries, and saved in order. */
export class FightClient {
  #outbox: Unsaved[] = [];
  #now: Situation | undefined;
  #inputs: Promise<unknown> = Promise.resolve();
  #inputsWaiting = 0;
  readonly #waiters = new Waiters();
  /** With no GM: this user's pending entries that the documents have been brought into line with. */
  readonly #shown = new Set<string>();
  readonly #keeper: LogKeeper;
  readonly #sending: Lane;
  readonly #showing: Lane;

  constructor(private readonly host: FightHost) {
    const fail = (error: unknown) => host.fail(error);
    this.#sending = new Lane(() => this.#send(), fail);
    this.#showing = new Lane(() => this.#showOwn(), fail);
    this.#keeper = new LogKeeper(host, {
      takeHanded: () => this.#takeHanded(),
      movers: () => this.#movers,
      changed: () => this.#changed(),
      progressed: () => this.#answerWaiters(),
    });
  }

  /** The fight as this user is to be shown it: the log, what is pending, and their own unsaved entries. */
  get now(): Situation {
    const table = this.host.table();
    if (this.#now?.table === table) return this.#now;
    const { log, unnumbered } = this.#keeper;
    const isSaved = (id: string) => byId(log.entries).has(id) || byId(unnumbered).has(id);
    const unsaved = this.#outbox.map(({ verdict }) => verdict.entry).filter(({ id }) => !isSaved(id));
    return (this.#now = new Situation(table, new History(log, [...unnumbered, ...unsaved])));
  }

  /** Whether a move of this creature could be saved at once, with nothing of this client's to go before it. */
  isFreeToMove(who: string): boolean {
    const isInTheWay = ({ state, verdict }: Unsaved) => state === "queued" || verdict.entry.who === who;
    return this.#inputsWaiting === 0 && !this.#outbox.some(isInTheWay);
  }

  requestFor(input: Input): Request {
    const { who, commands, id = this.host.newId() } = input;
    const isFromHere = who !== undefined && commands.some((command) => command && !isOwnCommand(command));
    // Old entries are forgotten outside combat with no GM, so there each must stand without those before it.
    const isBound = isFromHere && !this.#forgetsOldMoves;
    return { from: isBound ? this.now.placeOf(who)?.at : undefined, ...input, id, user: this.host.user };
  }

  /**
   * Judges an input once the earlier ones have their dice, and queues its entry to be saved. It does not wait for the
   * network: see `settled`. `confirm` has the last word, before anything is queued.
   */
  submit(
    input: Input | ((now: Situation) => Input),
    { isStep = false, confirm }: { isStep?: boolean; confirm?: (verdict: Accepted) => boolean } = {},
  ): Promise<Verdict | undefined> {
    const take = async () => {
      const request = this.requestFor(typeof input === "function" ? input(this.now) : input);
      const roll = (formula: string) => this.host.roll(formula, true);
      const judged = await judgeWithDice(() => this.now, request, roll);
      if (!judged.ok) return judged;
      if (this.#isFull) return void this.host.tell({ code: "too-many" });
      const verdict = (judged.entry.dice?.length && (await this.host.showDice?.(judged))) || judged;
      if (confirm && !confirm(verdict)) return undefined;
      if (!isEmpty(verdict.entry) || hasCommand(request, "next")) this.#enqueue(verdict, "queued", isStep);
      void this.#sending.run();
      return verdict;
    };
    this.#inputsWaiting++;
    const taken = this.#inputs.then(take).finally(() => this.#inputsWaiting--);
    this.#inputs = taken.catch(() => undefined);
    return taken;
  }

  /** For a move that the host is about to save itself. Gives the entry to save with it. */
  adopt(verdict: Accepted, saved: Promise<boolean>): HistoryEntry {
    const unsaved = this.#enqueue(verdict, "saving", false);
    void this.#afterSaving([unsaved], saved).then(() => this.#sending.run());
    return unsaved.verdict.entry;
  }

  /** Enters what the host has seen happen to its documents, such as a hand edit. One client alone must be told. */
  notice(input: Input): void {
    if (this.host.keeper() === "self") this.#keeper.notice(input);
    else this.submit({ ...input, isAutomatic: true }).catch(this.host.fail);
  }

  /** Resolves once an entry has gone as far as it can and the documents show it, to whether it took effect. */
  async settled({ id }: HistoryEntry): Promise<boolean> {
    return this.#waiters.waitFor(id) ?? !byId(this.#keeper.log.entries).get(id)?.voided;
  }

  /** The host calls this whenever its documents, or who is connected, have changed. */
  refresh(): void {
    this.#now = undefined;
    for (const { id } of this.#ownUnshown) this.#waiters.expect(id);
    this.#answerWaiters();
    for (const lane of [this.#keeper.numbering, this.#keeper.writing, this.#showing]) void lane.run();
  }

  /** Resolves when this client has nothing left to save or write. */
  async idle(): Promise<void> {
    const lanes = [this.#sending, this.#keeper.numbering, this.#keeper.writing, this.#showing];
    do await Promise.all([this.#inputs, ...lanes.map((lane) => lane.idle())]);
    while (this.#inputsWaiting > 0 || lanes.some((lane) => lane.isRunning));
  }

  /** The history is gone, as when its combat has been deleted. */
  close(): void {
    for (const id of this.#waiters.ids) this.#waiters.answer(id, false);
    this.#outbox = [];
  }

  /** The ids of the pending entries that are of no more use, for the host to clear as it saves the next. */
  staleIds(): string[] {
    const [{ unnumbered }, forgets] = [this.#keeper, this.#forgetsOldMoves];
    const isForgotten = (entry: HistoryEntry) => forgets && this.#shown.has(entry.id) && isOldMove(entry, unnumbered);
    const live = new Set(unnumbered.filter((entry) => !isForgotten(entry)).map(({ id }) => id));
    return this.host.pending().flatMap(({ id }) => (live.has(id) || this.#keeper.isBeingSaved(id) ? [] : id));
  }

  get #forgetsOldMoves(): boolean {
    return this.host.keeper() === "nobody" && !this.now.fight.timeline;
  }

  get #isFull(): boolean {
    const own = this.#keeper.unnumbered.filter(({ user }) => user === this.host.user);
    return own.length >= MOST_PENDING && this.now.fight.timeline !== null;
  }

  get #ownUnshown(): HistoryEntry[] {
    return this.#keeper.unnumbered.filter(({ id, user }) => user === this.host.user && !this.#shown.has(id));
  }

  get #movers(): (string | undefined)[] {
    return this.#outbox.filter(isMove).map(({ verdict }) => verdict.entry.who);
  }

  #takeHanded(): HistoryEntry[] {
    const handed = this.#outbox.filter(({ state }) => state === "handed");
    for (const unsaved of handed) unsaved.state = "saving";
    return handed.map(({ verdict }) => verdict.entry);
  }

  #enqueue(verdict: Accepted, state: Unsaved["state"], isStep: boolean): Unsaved {
    const earlier = [...this.host.pending(), ...this.#outbox.map((each) => each.verdict.entry)];
    const order = Math.max(0, ...earlier.map((entry) => Number(entry.order) || 0)) + 1;
    const entry = { ...verdict.entry, order, ...(this.host.keeper() === "nobody" && { isAlone: true }) };
    const unsaved = { verdict: { ...verdict, entry }, state, isStep };
    this.#outbox.push(unsaved);
    this.#waiters.expect(entry.id);
    this.#changed();
    return unsaved;
  }

  #changed(): void {
    this.#now = undefined;
    this.host.changed();
  }

  #answerWaiters(): void {
    const { host } = this;
    const { entries, settled } = host.log();
    const { written } = this.#keeper.log;
    for (const id of new Set([...this.#waiters.ids, ...this.#shown])) {
      const entry = byId(entries).get(id);
      const isOver = entry ? entry.voided || (entry.number ?? 0) <= written : settled.includes(id);
      if (entry?.voided && entry.voided.code !== "cancelled") host.tell({ ...entry.voided, who: entry.who }, entry);
      if (entry?.voided && this.#shown.has(id) && !this.#movers.includes(entry.who)) {
        host.write(writesAfterVoid(this.now, entry), [], this.now).catch(host.fail);
      }
      if (isOver) this.#shown.delete(id);
      if (isOver || this.#shown.has(id)) this.#waiters.answer(id, !entry?.voided);
    }
  }

  /** What is queued was judged after entries that may since have gone otherwise, so it is judged again. */
  #judgeQueueAgain(): void {
    for (const run of runsOf(this.#outbox.splice(0))) {
      this.#now = undefined;
      const entries = run.map(({ verdict }) => verdict.entry);
      const [first, ...joined] = entries;
      const asked = {
        commands: entries.flatMap(({ commands }) => commands),
        dice: entries.flatMap(({ dice = [] }) => dice),
      };
      const isAsJudged = joined.length === 0 && this.now.isSameAs(run[0].verdict.before);
      const verdict = isAsJudged ? run[0].verdict : judge(this.now, { ...requestOf(first), ...asked });
      for (const later of joined) this.#waiters.join(later.id, first.id);
      if (verdict.ok) {
        this.#enqueue(verdict, "queued", run[0].isStep);
      } else if (verdict.refusal.code === "dice-needed") {
        // The GM's client rolls what has become needed since.
        this.#enqueue({ ...run[0].verdict, entry: { ...first, ...asked } }, "queued", false);
      } else {
        this.host.tell(verdict.refusal, first);
        this.#waiters.answer(first.id, false);
      }
    }
    this.#changed();
  }

  async #afterSaving(batch: readonly Unsaved[], saving: Promise<unknown>): Promise<void> {
    await saving.catch(this.host.fail);
    this.#outbox = this.#outbox.filter((unsaved) => !batch.includes(unsaved));
    const { entries, settled } = this.#keeper.log;
    const isSaved = (id: string) => settled.includes(id) || byId(this.host.pending()).has(id) || byId(entries).has(id);
    for (const { verdict } of batch) if (!isSaved(verdict.entry.id)) this.#waiters.answer(verdict.entry.id, false);
    this.refresh();
    this.host.changed();
  }

  #save(batch: readonly Unsaved[]): Promise<unknown> {
    const isHanded = !isMove(batch[0]) && this.host.keeper() === "self";
    for (const unsaved of batch) unsaved.state = isHanded ? "handed" : "saving";
    if (isHanded) return this.#keeper.numbering.run();
    if (isMove(batch[0])) return Promise.all(batch.map(({ verdict }) => this.host.saveMove(verdict)));
    return this.host.savePending(batch.map(({ verdict }) => verdict.entry));
  }

  async #send(): Promise<void> {
    while (this.#outbox.length > 0 && this.#outbox.every(({ state }) => state === "queued")) {
      this.#judgeQueueAgain();
      const batch = nextBatch(this.#outbox);
      // Writes may have been held back for a move that no longer applies.
      if (batch.length === 0) return this.refresh();
      await this.#afterSaving(batch, this.#save(batch));
    }
  }

  /** With no GM, a player's client applies that player's own due results, and writes what it may. */
  async #showOwn(): Promise<void> {
    const { host } = this;
    const own = host.keeper() === "nobody" ? this.#ownUnshown : [];
    if (own.length === 0) return;
    const { log, unnumbered } = this.#keeper;
    const now = new Situation(host.table(), new History(log, unnumbered));
    const user = now.table.userOf(host.user);
    const writes = writesFor(now, (entry, who) => own.some(({ id }) => id === entry) && user.owns(who));
    if (writes.some(({ who }) => this.#movers.includes(who))) return;
    await host.write(writes, cardWritesFor(now, own), now).catch(host.fail);
    for (const { id } of own) this.#shown.add(id);
    if (own.some((entry) => waitsForGM(entry, user))) host.tell({ code: "no-gm" });
    this.#answerWaiters();
    const isMine = (target: string, id: string) =>
      user.owns(target) && unnumbered.some((entry) => entry.id === id && entry.user === host.user);
    const due = this.#outbox.length === 0 && this.#inputsWaiting === 0 && dueResult(this.now, isMine);
    if (due) await this.submit(due);
  }
}
