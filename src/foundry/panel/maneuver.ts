import type { Command } from "../../core/index.js";
import { commandIconOf, commandName } from "../fight/command-names.js";
import type { Token } from "../fight/holders.js";
import { perform, whyNot } from "../fight/perform.js";
import { situationOf } from "../fight/store.js";

/** One button of the HUD and the sheet, which a key or a macro can press too. */
export interface Maneuver {
  readonly id: string;
  readonly label: string;
  /** The name of a Font Awesome icon. */
  readonly icon: string;
  /** Why it does not apply just now. */
  readonly refusal?: string;
  run(): Promise<unknown>;
}

export function commandManeuver(token: Token, command: Command, look: Partial<Maneuver> = {}): Maneuver {
  const rules = situationOf(token).rulesOf(token.id ?? "");
  return {
    id: command.type,
    label: commandName(rules, command.type),
    icon: commandIconOf(rules, command.type),
    refusal: whyNot(token, command),
    run: () => perform(token, command),
    ...look,
  };
}
