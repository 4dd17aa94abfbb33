import { type Command, FIGHT_COMMANDS, type FightCommand } from "../../core/index.js";
import type { Token } from "./holders.js";

/** A `reason` refuses a player and warns a GM. `confirm` asks first, and the command goes ahead if it gives true. */
type Objection = { readonly reason: string } | { readonly confirm: () => Promise<boolean> };
type Guard = (attempt: { readonly token: Token; readonly command: Command }) => Objection | undefined;

const guards: Guard[] = [];

/** A module's guards also decide which buttons are disabled, so they must change nothing. */
export const addGuard = (guard: Guard): void => void guards.push(guard);

/** What the guards have against these commands: the first reason, and every question to ask. */
export function objectionsTo(
  token: Token,
  commands: readonly FightCommand[],
): { reason?: string; questions: (() => Promise<boolean>)[] } {
  const ruled = commands.filter((command) => !(command?.type in FIGHT_COMMANDS)) as Command[];
  const all = ruled.flatMap((command) => guards.flatMap((guard) => guard({ token, command }) ?? []));
  return {
    reason: all.flatMap((objection) => ("reason" in objection ? objection.reason : [])).at(0),
    questions: all.flatMap((objection) => ("confirm" in objection ? objection.confirm : [])),
  };
}
