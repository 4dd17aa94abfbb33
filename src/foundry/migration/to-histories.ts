import type { Effect, Entry, Fighter, HistoryEntry, Log, Row, RowEvent, Timeline } from "../../core/index.js";
import { logUpdate } from "../fight/storage.js";
import { SYSTEM_ID } from "../host/system.js";
import { deletionOf } from "../host/versions.js";
import type { MigrationStep } from "./steps.js";

/* Version 1 kept the timeline on the Combat and each turn on its Combatant, all by combatant id. */

interface Line {
  id: string;
  entries: Entry[];
  movement?: { ids: string[] };
  byGM: boolean;
}

interface StoredCombatant {
  _id: string;
  tokenId: string | null;
  sceneId: string | null;
  flags: { [SYSTEM_ID]?: { action?: string; ledger?: { rules: string; opening: [Entry]; lines: Line[] } } };
}

type StoredRow = Omit<Row, "members"> & { members: { id: string; beats: RowEvent[]; finished: boolean }[] };

interface StoredCombat {
  _id: string;
  combatants: StoredCombatant[];
  flags: { [SYSTEM_ID]?: { history?: object; timeline?: (Omit<Timeline, "rows"> & { rows: StoredRow[] }) | null } };
}

const idOf = ({ tokenId, _id }: StoredCombatant) => tokenId ?? _id;

function timelineOf({ flags, combatants }: StoredCombat): Timeline | null {
  const stored = flags[SYSTEM_ID]?.timeline;
  if (!stored) return null;
  const ids = new Map(combatants.map((combatant) => [combatant._id, idOf(combatant)]));
  const renamed = (id: string) => ids.get(id) ?? id;
  const rows = stored.rows.filter(({ round }) => round === stored.round);
  return {
    round: stored.round,
    rows: rows.map(({ id, members, ...row }) => ({
      ...row,
      id: id.split("/").map(renamed).join("/"),
      members: members.map(({ id: member, beats, finished }) => ({ id: renamed(member), events: beats, finished })),
    })),
    turns: stored.turns.map((turn) => ({ ...turn, combatant: renamed(turn.combatant) })),
    casts: stored.casts.map((cast) => ({ ...cast, combatant: renamed(cast.combatant) })),
    sideRolls: stored.sideRolls,
  };
}

/** A line with a move counted only once the token had made it, and its last writing stood for all. */
function linesOf({ flags, sceneId, tokenId }: StoredCombatant): Line[] {
  const token = game.scenes.get(sceneId ?? "")?.tokens.get(tokenId ?? "");
  const made = token?.movementHistory.map(({ movementId }) => movementId) ?? [];
  const counted = flags[SYSTEM_ID]?.ledger?.lines.filter(
    ({ movement }) => movement?.ids.every((id) => made.includes(id)) ?? true,
  );
  return [...new Map(counted?.map((line) => [line.id, line])).values()];
}

/** A line becomes an entry that can be undone. Its conditions are on the actor already, and stay there. */
function entryOf(combatant: StoredCombatant, { id, entries, movement, byGM }: Line, round?: number): HistoryEntry {
  const who = idOf(combatant);
  const moves = entries.flatMap(({ changes }) => changes.filter(({ at }) => at));
  const effects: Effect[] = [
    ...entries.map(
      ({ marks: { ended, ...marks }, ...entry }) => ({ kind: "turn", who, entry: { ...entry, marks } }) as const,
    ),
    ...moves.map(({ id: moved, at }) => ({ kind: "place", who: moved, at: at?.to }) as const),
  ];
  const origins = moves.filter((move, index) => moves.findIndex((each) => each.id === move.id) === index);
  return {
    ...{ id, who, round, effects, user: byGM ? game.user.id : "", events: [], note: { movements: movement?.ids } },
    commands: entries.map(({ command }) => command),
    isAutomatic: entries.every(({ command }) => command.type === "end-turn"),
    facts: origins.flatMap(({ id: moved, at }) => (at ? { who: moved, aspect: "place", value: { at: at.from } } : [])),
    changes: origins.map(({ id: moved }) => [moved, "place"]),
  };
}

function logOf(combat: StoredCombat): Log {
  const timeline = timelineOf(combat);
  const fighterOf = ({ flags }: StoredCombatant): Fighter => {
    const { action, ledger } = flags[SYSTEM_ID] ?? {};
    return { choice: action, turn: ledger && { rules: ledger.rules, entries: [{ ...ledger.opening[0], source: "" }] } };
  };
  const fighters = Object.fromEntries(combat.combatants.map((combatant) => [idOf(combatant), fighterOf(combatant)]));
  const entries = combat.combatants
    .flatMap((combatant) => linesOf(combatant).map((line) => entryOf(combatant, line, timeline?.round)))
    .map((entry, index) => ({ ...entry, number: index + 1 }));
  const last = entries.length;
  return { snapshot: { timeline, fighters, cards: {} }, entries, last, written: last, settled: [] };
}

function without(source: object, ...flags: string[]): object | undefined {
  const stored = flags.filter((flag) => foundry.utils.hasProperty(source, `flags.${SYSTEM_ID}.${flag}`));
  return stored.length > 0 ? { flags: { [SYSTEM_ID]: Object.assign({}, ...stored.map(deletionOf)) } } : undefined;
}

interface StoredImpact {
  status?: { id: string; rounds: number | null };
  outcomes?: Record<string, { inflictsStatus?: boolean }>;
}

/** A card had one status for all its targets. */
function withConditions(source: object): object | undefined {
  const { status, outcomes = {} }: StoredImpact = Object(foundry.utils.getProperty(source, `flags.${SYSTEM_ID}.data`));
  const conditions = [{ status: status?.id, rounds: status?.rounds ?? undefined }];
  const rows = Object.keys(outcomes).flatMap((id) => (outcomes[id].inflictsStatus ? [[id, { conditions }]] : []));
  return status && rows.length > 0
    ? { flags: { [SYSTEM_ID]: { data: { outcomes: Object.fromEntries(rows) } } } }
    : undefined;
}

export const TO_HISTORIES: MigrationStep = {
  version: 2,
  changesFor(documentName, source) {
    if (documentName === "User") return without(source, "relay");
    if (documentName === "Combatant") return without(source, "ledger", "action");
    if (documentName === "ChatMessage") return withConditions(source);
    const stored = source as StoredCombat;
    const combat = documentName === "Combat" && !stored.flags[SYSTEM_ID]?.history && game.combats.get(stored._id);
    if (!combat) return undefined;
    const { flags } = logUpdate(combat, logOf(stored));
    return { flags: { [SYSTEM_ID]: { ...flags[SYSTEM_ID], ...deletionOf("timeline") } } };
  },
  // Its table is used to applying results by a click.
  finish: () => game.settings.set(SYSTEM_ID, "applyResults", "click"),
};
