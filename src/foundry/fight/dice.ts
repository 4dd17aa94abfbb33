import type { D20Roll, Edge, Rolled } from "../../core/index.js";
import { termsOf } from "../data/bonuses.js";
import { sum } from "../data/statistics.js";
import { describeTerms } from "../data/working.js";
import { localize } from "../host/text.js";

/** A d20 roll as a card stores it. */
export interface D20Result {
  /** The die that counts. */
  natural: number;
  total: number;
  working: string;
}

/** Alt asks for advantage, and Ctrl or Command for disadvantage. */
export function edgeOf(event: Event | undefined): Edge | undefined {
  const { altKey, ctrlKey, metaKey }: Partial<MouseEvent> = event ?? {};
  if (altKey) return "advantage";
  return ctrlKey || metaKey ? "disadvantage" : undefined;
}

export async function rollFormula(formula: string, allowInteractive = true): Promise<Rolled> {
  const roll = await new foundry.dice.Roll(formula).evaluate({ allowInteractive });
  return {
    formula,
    total: roll.total,
    diceTotal: sum(roll.dice.map((die) => die.total ?? 0)),
    faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)),
    record: JSON.stringify(roll),
  };
}

export function describeD20({ natural, total, faces, edge, bonuses }: D20Roll): D20Result {
  const label = localize(`FLEETFOOT.Die.${edge ?? "plain"}`, { first: faces[0] ?? "", second: faces[1] ?? "" });
  return { natural, total, working: describeTerms([{ label, value: natural }, ...termsOf(bonuses)]) };
}
