import { actingIn, type FightCommand, rowIdOf } from "../../core/index.js";
import { combatantsOf, idOf } from "./holders.js";
import { request } from "./perform.js";
import { seatAt } from "./store.js";
import { targetsFor } from "./targets.js";
import { requestAimed } from "./use.js";

type Combatant = Combatant.Implementation;

export const TURN_CHOICES = ["next", "done", "wait", "step-in"] as const;
export type TurnChoice = (typeof TURN_CHOICES)[number];

export const rowNow = (combat: Combat.Implementation): string => rowIdOf(seatAt(combat).client.now.fight);

/** Says whether it was done. `who` is the combatant that acts, if it is not for the table as a whole. */
export async function askOf(
  combat: Combat.Implementation | null,
  command: FightCommand,
  who?: Combatant,
): Promise<boolean> {
  return combat !== null && (await request(seatAt(combat), { who: who && idOf(who), commands: [command] })).ok;
}

/** The unfinished creatures of the current row that this user controls. */
export function ownedInCurrentRow(combat: Combat.Implementation): Combatant[] {
  const { now } = seatAt(combat).client;
  return actingIn(now.timeline)
    .flatMap((id) => (now.isDefeated(id) ? [] : (combatantsOf(combat).get(id) ?? [])))
    .filter(({ isOwner }) => isOwner);
}

/** Ends these creatures' part in a row, ends all their rows, has them wait, or steps them in. */
export async function chooseTurn(combatants: Combatant[], type: TurnChoice, until = 0, row?: string): Promise<boolean> {
  const combat = combatants[0]?.parent;
  if (!combat) return false;
  const command = { type, row: row ?? rowNow(combat), combatants: combatants.map(idOf), until };
  return askOf(combat, command, combatants.length === 1 ? combatants[0] : undefined);
}

/** Makes an item a creature's action. An Interruptible one starts at the rank `start`, or else as early as it can. */
export async function declare(
  combatant: Combatant,
  item: string,
  { start, asks }: { start?: number; asks?: boolean },
): Promise<boolean> {
  const { parent: combat, token } = combatant;
  const targets = asks ? targetsFor(idOf(combatant)).flatMap(({ id }) => id ?? []) : [];
  const command = { type: "declare", item, start, targets, asks } as const;
  return combat && token ? (await requestAimed(seatAt(combat), token, command)).ok : askOf(combat, command, combatant);
}
