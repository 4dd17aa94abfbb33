import {
  currentRow,
  type FightClient,
  type FightEvent,
  type HistoryEntry,
  participantsOf,
  type Situation,
  type Table,
} from "../../core/index.js";
import { reportFault } from "../host/faults.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { combatantsOf, type Token } from "./holders.js";
import { usesRanks } from "./settings.js";

type Combat = Combat.Implementation;

/** What Foundry sorts `Combat#turns` by. It is stored, because they are first sorted before any actor has loaded. */
interface SortKey {
  name: string;
  personal: number;
  dexterity: number;
}

declare global {
  interface FlagConfig {
    Combatant: { fleetfoot: { version: number; sortKey: SortKey } };
  }
}

/** The options of the update that saves a log carry to every client what happened on the way. */
export const eventsIn = (options: object): FightEvent[] =>
  (foundry.utils.getProperty(options, `${SYSTEM_ID}.events`) as FightEvent[] | undefined) ?? [];

async function storeSortKeys(combat: Combat, now: Situation): Promise<void> {
  const updates = participantsOf(now).flatMap(({ id, name, personal, dexterity }) => {
    const [combatant, sortKey] = [combatantsOf(combat).get(id), { name, personal, dexterity }];
    const stored = combatant?.flags[SYSTEM_ID]?.sortKey;
    if (!combatant || (stored?.name === name && stored.personal === personal && stored.dexterity === dexterity))
      return [];
    return { _id: combatant.id, flags: { [SYSTEM_ID]: { version: DATA_VERSION, sortKey } } };
  });
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** Under d20 initiative nobody holds up the fight by not having rolled. */
export async function rollMissingInitiative(combat: Combat): Promise<void> {
  const missing = usesRanks() ? [] : combat.combatants.filter(({ initiative }) => initiative === null);
  if (missing.length > 0) await combat.rollInitiative(missing.flatMap(({ id }) => id ?? []));
}

const triedToStart = new WeakSet<Table>();

export async function prepareCombat(combat: Combat, client: FightClient): Promise<void> {
  if (combat.started) await rollMissingInitiative(combat);
  await storeSortKeys(combat, client.now);
  const { timeline, table } = client.now;
  if (!combat.started || timeline || triedToStart.has(table)) return;
  // It was made under way, as in an Adventure.
  triedToStart.add(table);
  client.notice({ commands: [{ type: "start", round: combat.round }] });
}

/** Foundry's own pointers, for its turn marker and for modules: the first creature still to act in the current row. */
function roundAndTurn(combat: Combat, now: Situation): { round: number; turn: number | null } {
  const { timeline } = now;
  if (!timeline) return { round: combat.round, turn: combat.turn };
  const acting = currentRow(timeline)?.members.filter(({ id, finished }) => !finished && !now.isDefeated(id));
  const combatants = acting?.flatMap(({ id }) => combatantsOf(combat).get(id) ?? []) ?? [];
  const combatant = combatants.find(({ token }) => !token?.hidden) ?? combatants.at(0);
  return { round: timeline.round, turn: combatant ? combat.turns.indexOf(combatant) : null };
}

const beingCleared = new WeakSet<Token>();

/** Whether this client is clearing a token's movement history for the start of its turn, which refunds nothing. */
export const isBeingCleared = (token: Token): boolean => beingCleared.has(token);

/** It may take a write for each token, so the turns of a round that was skipped leave it to the next. */
async function clearMovementHistories(combat: Combat, events: readonly FightEvent[], round: number): Promise<void> {
  const combatants = events
    .flatMap((event) =>
      event.type === "turn-start" && event.round === round ? (combatantsOf(combat).get(event.combatant) ?? []) : [],
    )
    .filter(({ token }) => token?.movementHistory.length);
  const tokens = combatants.flatMap(({ token }) => token ?? []);
  for (const token of tokens) beingCleared.add(token);
  try {
    if (tokens.length > 0) await combat.clearMovementHistories(new Set(combatants));
  } finally {
    for (const token of tokens) beingCleared.delete(token);
  }
}

/** Saves a log, and in the same update points Foundry at the current row. */
export async function saveCombat(
  combat: Combat,
  log: object,
  added: readonly HistoryEntry[],
  now: Situation,
): Promise<void> {
  const { round, turn } = roundAndTurn(combat, now);
  const events = added.flatMap((entry) => entry.events);
  const direction = added.some(({ takesBack }) => takesBack) ? -1 : 1;
  const delta = combat.round > 0 ? (round - combat.round) * CONFIG.time.roundTime : 0;
  // The hooks that Foundry's own steps call before they save.
  const [step, note] = [{ round, turn: turn ?? 0 }, { direction, advanceTime: delta } as const];
  if (combat.round === 0 && round > 0) Hooks.callAll("combatStart", combat, step);
  else if (round !== combat.round) Hooks.callAll("combatRound", combat, step, note);
  else if (turn !== combat.turn) Hooks.callAll("combatTurn", combat, step, note);
  const options = { direction, worldTime: { delta }, [SYSTEM_ID]: { events } } as const;
  const saved = combat.update({ ...log, round, turn }, options);
  clearMovementHistories(combat, events, round).catch(reportFault);
  await saved;
}

/** The pointers are put back if they are set directly. */
export async function followFight(combat: Combat, now: Situation): Promise<void> {
  const { round, turn } = roundAndTurn(combat, now);
  if (round !== combat.round || turn !== combat.turn) await combat.update({ round, turn });
}
