import type { Rolled } from "../attack/dice.js";
import { Memo } from "../memo.js";
import { isOwnCommand } from "./commands.js";
import { editOf } from "./edits.js";
import {
  type Fact,
  type FightEvent,
  hasCommand,
  type HistoryEntry,
  type Input,
  isEmpty,
  type Request,
  requestOf,
} from "./entry.js";
import type { Effect } from "./fight.js";
import { History, type Log } from "./history.js";
import { type Accepted, judgeWithDice, type Verdict } from "./judge.js";
import type { FightRefusal } from "./refusals.js";
import { resultRows } from "./results.js";
import { Situation } from "./situation.js";
import type { Table, User } from "./table.js";

/** What the active GM's client lends the numbering. */
export interface Referee {
  readonly user: string;
  table(): Table;
  newId(): string;
  roll(formula: string): Promise<Rolled>;
  /** Modules can keep a rank from beginning, and an action from being interrupted. */
  allows(event: FightEvent): boolean;
  isRolling(card: string): boolean;
}

/** Since its user's own client was the only one to judge it, the map may have changed under such a move. */
const OF_THE_MAP: readonly FightRefusal["code"][] = ["blocked", "occupied", "no-mode", "too-far", "not-applicable"];

/** Whether an effect touches only what this user could change by hand anyway. */
function isOwnBusiness(effect: Effect, user: User): boolean {
  if ("who" in effect) return user.owns(effect.who);
  if (effect.kind !== "card" || !user.owns(effect.card.who)) return false;
  return effect.card.kind !== "result" || Object.keys(effect.card.rows).every((target) => user.owns(target));
}

const listOf = <Item>(stored: readonly Item[]): readonly Item[] =>
  Array.isArray(stored) ? stored.filter(Boolean) : [];

/** The next result that is to be applied by itself, as a request. */
export function dueResult(now: Situation, mayApply: (target: string, entry: string) => boolean): Input | undefined {
  const due = [...resultRows(now.fight)].find(
    ({ card, target, row }) => row.state === "due" && now.table.pieceOf(target)?.sheet && mayApply(target, card.entry),
  );
  const commands = due && ([{ type: "apply", card: due.card.id, target: due.target }] as const);
  return commands && { who: due.target, commands, isAutomatic: true };
}

/** One sitting of the active GM's client: it judges each request again, and adds what follows from it. */
class Numbering {
  readonly added: HistoryEntry[] = [];
  readonly warnings: FightRefusal[] = [];
  /** Those that are stored as pending and still to be numbered. */
  waiting: readonly HistoryEntry[] = [];
  readonly #situation = new Memo<Situation>();

  constructor(
    private readonly log: Log,
    private readonly referee: Referee,
  ) {}

  /** The documents may already show what a pending entry did, so for that the history is believed. */
  situation(facts: readonly Fact[] = []): Situation {
    const table = this.referee.table();
    const make = () => {
      const changes = this.waiting.flatMap((entry) => this.ownChanges(entry));
      const ahead = { id: "", user: "", commands: [], facts, effects: [], changes, events: [] };
      const log = this.added.length > 0 ? { ...this.log, entries: [...this.log.entries, ...this.added] } : this.log;
      return new Situation(table, new History(log, [ahead]));
    };
    return this.#situation.get([table, this.waiting, this.added.at(-1), ...facts], make);
  }

  ownChanges({ changes, user }: HistoryEntry): HistoryEntry["changes"] {
    const author = this.referee.table().userOf(user);
    return listOf(changes).filter((change) => Array.isArray(change) && author.owns(change[0]));
  }

  ownFacts({ facts, user }: HistoryEntry): readonly Fact[] {
    const author = this.referee.table().userOf(user);
    return listOf(facts).filter(({ who, aspect, value }) => author.owns(who) && isSound(aspect, value));
  }

  add(entry: HistoryEntry): void {
    const { order, isAlone, ...rest } = entry;
    this.added.push({ ...rest, number: this.log.last + this.added.length + 1 });
  }

  async judge(request: Request, facts: readonly Fact[] = []): Promise<Verdict> {
    const { roll, allows } = this.referee;
    const nowOf = () => this.situation(facts);
    const verdict = await judgeWithDice(nowOf, { ...request, spares: undefined }, roll);
    if (!verdict.ok) return verdict;
    const { events, dice } = verdict.entry;
    const spares = events.flatMap((event) => (event.type === "interrupt" && !allows(event) ? event.who : []));
    if (events.some((event) => event.type === "rank" && !allows(event))) return refusedAs("cancelled");
    return spares.length > 0 ? judgeWithDice(nowOf, { ...request, dice, spares }, roll) : verdict;
  }

  async addAutomatic(request: Input): Promise<Verdict> {
    const verdict = await this.judge({
      ...request,
      id: this.referee.newId(),
      user: this.referee.user,
      isAutomatic: true,
    });
    if (!verdict.ok || (isEmpty(verdict.entry) && verdict.entry.facts.length === 0)) return verdict;
    this.add(verdict.entry);
    this.warnings.push(...verdict.warnings);
    return verdict;
  }

  /** Takes in what pending entries saw of aspects that the log knows nothing of, before they changed them. */
  addFirstFacts(): void {
    const { lazy } = new History(this.log);
    const all = this.waiting.flatMap((entry) => this.ownFacts(entry));
    const facts = all.filter(
      ({ who, aspect }, index) =>
        lazy.fighterOf(who)[aspect] === undefined &&
        all.findIndex((fact) => fact.who === who && fact.aspect === aspect) === index,
    );
    const { newId, user } = this.referee;
    const empty = { commands: [], effects: [], changes: [], events: [], isAutomatic: true };
    if (facts.length > 0)
      this.add({ ...empty, id: newId(), user, facts: facts.map((fact) => ({ ...fact, after: undefined })) });
  }

  async addEdits(): Promise<void> {
    const now = this.situation();
    for (const who of now.fight.timeline ? now.table.combatants : []) {
      const edit = editOf(now, who);
      if (edit) await this.addAutomatic({ who, commands: [{ type: "edit", ...edit }] });
    }
  }

  /** A result whose dice are still being shown is not applied yet, and the round does not move on past it. */
  awaitsDice({ fight }: Situation): boolean {
    return [...resultRows(fight)].some(
      ({ card, row }) => row.state === "due" && card.dice.length > 0 && this.referee.isRolling(card.id),
    );
  }

  /** Applies the results that are due and moves the round on, until nothing is left to do. */
  async addFollowUps(cause?: HistoryEntry): Promise<void> {
    for (let count = -1; count < this.added.length;) {
      count = this.added.length;
      const now = this.situation();
      if (this.awaitsDice(now)) return;
      const due = dueResult(now, () => true);
      if (due) await this.addAutomatic(due);
      if (count < this.added.length || !now.timeline) continue;
      const verdict = await this.addAutomatic({ commands: [{ type: "advance" }], cause: cause?.id });
      // A rank that a module cancels leaves the fight on its row, as it was before the press.
      if (verdict.ok || !cause || this.added.at(-1)?.id !== cause.id || !hasCommand(cause, "next", "done", "wait"))
        continue;
      this.added.pop();
      this.addVoid(cause, verdict.refusal);
      return;
    }
  }

  addVoid(pending: HistoryEntry, voided: FightRefusal): void {
    const { id, user, who } = pending;
    const [facts, changes] = [this.ownFacts(pending).filter(isOfPlace), this.ownChanges(pending)];
    this.add({ id, user, who, commands: [], facts, effects: [], changes, events: [], voided });
  }

  /** With no GM, a player's client was the judge of that player's own moves, and history keeps its price. */
  isTakenAsStored(pending: HistoryEntry, verdict: Verdict): boolean {
    const user = this.referee.table().userOf(pending.user);
    const isOwn = ({ effects }: HistoryEntry) => effects.every((effect) => isOwnBusiness(effect, user));
    if (!pending.isAlone || pending.takesBack || pending.commands.some(isOwnCommand) || !isOwn(pending)) return false;
    if (!new History(this.situation().history.log, [pending]).entries.includes(pending)) return false;
    return verdict.ok
      ? isOwn(verdict.entry)
      : !this.situation().fight.timeline || OF_THE_MAP.includes(verdict.refusal.code);
  }

  async addPending(pending: HistoryEntry): Promise<void> {
    const facts = this.ownFacts(pending).filter(isOfPlace);
    try {
      const verdict = await this.judge(requestOf(pending), facts);
      const entry = this.isTakenAsStored(pending, verdict) ? { ...pending, facts: [] } : verdict.ok && verdict.entry;
      if (!entry) return this.addVoid(pending, verdict.ok ? { code: "nonsense" } : verdict.refusal);
      const changes = [...(verdict.ok ? verdict.entry.changes : []), ...this.ownChanges(pending)];
      const distinct = [...new Map(changes.map((change) => [`${change}`, change])).values()];
      this.add({ ...entry, facts: [...facts, ...entry.facts], changes: distinct });
    } catch {
      this.addVoid(pending, { code: "nonsense" });
    }
  }
}

/** Nothing follows from one that the next would have to wait for, so a crowd that moves is looked over once. */
function isOnlyWalk(entry: HistoryEntry | undefined): boolean {
  const [commands, effects] = [listOf(entry?.commands ?? []), listOf(entry?.effects ?? [])];
  const isMove = commands.length === 1 && commands[0].type === "move";
  return isMove && effects.every(({ kind }) => kind === "turn" || kind === "place");
}

const isOfPlace = ({ aspect }: Fact): boolean => aspect === "place";

function isSound(aspect: string, value: unknown): boolean {
  if (aspect === "hitPoints" || aspect === "temporary") return Number.isFinite(value);
  if (aspect === "statuses") return Array.isArray(value) && value.every((effect) => typeof effect?.id === "string");
  if (aspect === "spent") return Object.values(value ?? [NaN]).every(Number.isFinite);
  const { at } = Object(value);
  return aspect === "place" && Array.isArray(at) && at.length === 3 && at.every(Number.isFinite);
}

const refusedAs = (code: FightRefusal["code"]): Exclude<Verdict, Accepted> => ({
  ok: false,
  refusal: { code },
  earlier: [],
  split: () => undefined,
  question: () => undefined,
});

/**
 * The entries that these requests add to a log: first what was noticed in the documents, then what is stored as
 * pending, then the GM's own. A request that no longer applies gives a void entry.
 */
export async function numberEntries(
  log: Log,
  referee: Referee,
  requests: {
    noticed: readonly Input[];
    stored: readonly HistoryEntry[];
    own: readonly HistoryEntry[];
  },
): Promise<{ added: HistoryEntry[]; warnings: FightRefusal[] }> {
  const numbering = new Numbering(log, referee);
  numbering.waiting = requests.stored;
  numbering.addFirstFacts();
  for (const request of requests.noticed) await numbering.addAutomatic(request);
  await numbering.addEdits();
  const all = [...requests.stored, ...requests.own];
  // What was asked for in a row is judged in that row, even if a hand edit has since emptied it.
  if (all.length === 0) await numbering.addFollowUps();
  for (const [index, pending] of all.entries()) {
    await numbering.addPending(pending);
    numbering.waiting = requests.stored.slice(index + 1);
    const [last, next] = [numbering.added.at(-1), all.at(index + 1)];
    // With no GM, a player's client has asked for its own due results.
    if (!next?.isAutomatic && !(isOnlyWalk(last) && isOnlyWalk(next))) await numbering.addFollowUps(last);
  }
  return numbering;
}
