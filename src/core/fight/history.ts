import { isSamePosition } from "../creature/creature.js";
import { effectsDifference, withEffects } from "../creature/statuses.js";
import { Memo, once } from "../memo.js";
import type { Fact, HistoryEntry } from "./entry.js";
import { applyEffect, NO_FIGHT, withEnded, type Effect, type Fight } from "./fight.js";
import { LazyFight } from "./lazy-fight.js";

/** The numbered entries of one fight, or of one scene outside a fight. */
export interface Log {
  /** The fold of the entries that are no longer kept. */
  readonly snapshot: Fight;
  readonly entries: readonly HistoryEntry[];
  /** The number of the last entry, also once that is in the snapshot. */
  readonly last: number;
  /** The documents have been brought into line with the entries up to this number. */
  readonly written: number;
  /** Entries in the snapshot that their users have not yet cleared from among their pending ones. */
  readonly settled: readonly string[];
}

export const EMPTY_LOG: Log = { snapshot: NO_FIGHT, entries: [], last: 0, written: 0, settled: [] };

export function applyFact(fight: LazyFight, fact: Fact): LazyFight {
  if (fight.fighterOf(fact.who).changed?.[fact.aspect]?.id !== fact.after) return fight;
  return fight.withFighter(fact.who, (fighter) => {
    if (fact.aspect !== "statuses") return { ...fighter, [fact.aspect]: fact.value };
    const { added, removed } = effectsDifference(fact.was ?? [], fact.value);
    return { ...fighter, statuses: withEffects(fighter.statuses ?? [], added, removed) };
  });
}

/** Notes that the documents may not show these aspects yet. */
export function markChanged(fight: LazyFight, entry: Pick<HistoryEntry, "id" | "number" | "changes">): LazyFight {
  const { id, number = Infinity, changes } = entry;
  return fight.withFighters(
    changes.map(([who]) => who),
    (each, index) => ({ ...each, changed: { ...each.changed, [changes[index][1]]: { id, number } } }),
  );
}

/** What is left of an effect that was taken back: a result is not applied by itself again, and an effect must go. */
function leaveTrace(fight: LazyFight, effect: Effect): LazyFight {
  if (effect.kind === "statuses") return fight.withFighter(effect.who, (each) => withEnded(each, effect.added));
  if (effect.kind !== "card-change" || fight.cards[effect.card]?.kind !== "result") return fight;
  const applied = Object.entries(effect.rows ?? {}).filter(([, row]) => row.state === "applied");
  const rows = Object.fromEntries(applied.map(([target, row]) => [target, { ...row, state: "declined" }]));
  return applyEffect(fight, { ...effect, rows }, "");
}

/** A fight is folded again at every change, nearly always from the same steps. */
const steps = { standing: new WeakMap<LazyFight, Steps>(), takenBack: new WeakMap<LazyFight, Steps>() };
type Steps = WeakMap<HistoryEntry, LazyFight>;
const startOf = once((snapshot: Fight) => new LazyFight(snapshot));

function step(before: LazyFight, entry: HistoryEntry, isStanding: boolean): LazyFight {
  const memo = steps[isStanding ? "standing" : "takenBack"];
  const known = memo.get(before) ?? new WeakMap<HistoryEntry, LazyFight>();
  let fight = known.get(entry);
  if (fight) return fight;
  fight = entry.facts.reduce(applyFact, before);
  for (const effect of entry.effects) {
    fight = isStanding ? applyEffect(fight, effect, entry.partOf ?? entry.id) : leaveTrace(fight, effect);
  }
  fight = markChanged(fight, entry);
  memo.set(before, known.set(entry, fight));
  return fight;
}

function takenBackIn(entries: readonly HistoryEntry[]): Set<string> {
  const ids = new Set<string>();
  for (const { takesBack } of entries) if (takesBack) for (const id of takesBack) ids.add(id);
  return ids;
}

/** The fight after the first `count` entries, without those that any of the entries takes back. */
export function fold(snapshot: Fight, entries: readonly HistoryEntry[], count = entries.length): LazyFight {
  const takenBack = takenBackIn(entries);
  return entries
    .slice(0, count)
    .reduce((fight, entry) => step(fight, entry, !takenBack.has(entry.id)), startOf(snapshot));
}

/** Whether the creature of a pending move still stands where the move was asked for. */
function stillApplies(fight: LazyFight, { who = "", from, facts }: HistoryEntry): boolean {
  const place = from && facts.reduce(applyFact, fight).fighterOf(who).place;
  return !from || !place || isSamePosition(place.at, from);
}

/** Most changes to the documents leave the log as it is. */
const folds = once((_entries: Log["entries"]) => new Memo<LazyFight>());
const foldOf = ({ snapshot, entries }: Log): LazyFight => folds(entries).get([snapshot], () => fold(snapshot, entries));

/** These entries by their ids. */
export const byId = once((entries: readonly HistoryEntry[]) => new Map(entries.map((entry) => [entry.id, entry])));

/** A log, and after it those of the pending entries that still apply. */
export class History {
  readonly entries: readonly HistoryEntry[];
  readonly lazy: LazyFight;
  #standing?: readonly HistoryEntry[];

  constructor(
    readonly log: Log,
    readonly pending: readonly HistoryEntry[] = [],
  ) {
    const entries = [...log.entries];
    let fight = foldOf(log);
    for (const entry of pending) {
      try {
        if (!stillApplies(fight, entry)) continue;
        fight = entry.takesBack ? fold(log.snapshot, [...entries, entry]) : step(fight, entry, true);
        entries.push(entry);
      } catch {
        // A player can store anything as pending. The GM's client will void it.
      }
    }
    this.entries = entries;
    this.lazy = fight;
  }

  get fight(): Fight {
    return this.lazy.plain;
  }

  /** The entries that did something and have not been taken back, oldest first. */
  get standing(): readonly HistoryEntry[] {
    const takenBack = this.#standing ? undefined : takenBackIn(this.entries);
    return (this.#standing ??= this.entries.filter(({ id, effects }) => effects.length > 0 && !takenBack?.has(id)));
  }
}
