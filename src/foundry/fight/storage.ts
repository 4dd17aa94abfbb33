import { EMPTY_LOG, type HistoryEntry, type Log } from "../../core/index.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { deletionOf } from "../host/versions.js";
import { type Holder } from "./holders.js";

/*
 * Each entry is JSON text under a key of its own. An update merges objects, so it carries only what is new, and two
 * users who write at once lose nothing.
 */

interface StoredLog extends Pick<Log, "last" | "written" | "settled"> {
  /** A copy of a scene has its flags, but not its history. */
  holder: string;
  snapshot: string;
  entries: Record<string, string>;
}

export const flagOf = (document: { _source: object }, name: string): unknown =>
  Object(document._source).flags?.[SYSTEM_ID]?.[name];

const storedLogOf = (holder: Holder) => flagOf(holder, "history") as StoredLog | undefined;

/** The same text gives the same object, on which the folds are kept. */
const parsed = new WeakMap<object, Map<string, unknown>>();

export function parseAll<Data>(owner: object, texts: readonly string[], parse: (text: string) => Data): Data[] {
  const known = parsed.get(owner) as Map<string, Data> | undefined;
  const now = new Map(texts.map((text) => [text, known?.get(text) ?? parse(text)]));
  parsed.set(owner, now);
  return [...now.values()];
}

export function logOf(holder: Holder): Log {
  const stored = storedLogOf(holder);
  if (stored?.holder !== holder.id) return EMPTY_LOG;
  const [snapshot, ...entries] = parseAll(
    holder,
    [stored.snapshot, ...Object.values(stored.entries ?? {})],
    JSON.parse,
  );
  entries.sort((one, other) => one.number - other.number);
  return { snapshot, entries, last: stored.last, written: stored.written, settled: stored.settled };
}

export const hasLog = (holder: Holder): boolean => storedLogOf(holder)?.holder === holder.id;

export interface Flags {
  flags: { [SYSTEM_ID]: object };
}

export const flagsUpdate = (data: object): Flags => ({ flags: { [SYSTEM_ID]: { version: DATA_VERSION, ...data } } });

/** The update that turns what a holder has stored into this log. */
export function logUpdate(holder: Holder, { snapshot, entries, last, written, settled }: Log): Flags {
  const before = storedLogOf(holder)?.entries ?? {};
  const kept = new Set(entries.map(({ id }) => id));
  const isNew = ({ id }: HistoryEntry) => !hasLog(holder) || !(id in before);
  const changes = Object.assign(
    Object.fromEntries(entries.filter(isNew).map((entry) => [entry.id, JSON.stringify(entry)])),
    ...Object.keys(before).flatMap((id) => (kept.has(id) ? [] : deletionOf(id))),
  );
  const folded = snapshot !== logOf(holder).snapshot || !hasLog(holder) ? { snapshot: JSON.stringify(snapshot) } : {};
  return flagsUpdate({ history: { holder: holder.id, last, written, settled, entries: changes, ...folded } });
}

export const writtenUpdate = (written: number): object => flagsUpdate({ history: { written } });
