import { totalOf } from "../data/bonuses.js";
import { describeTerms, type Term } from "../data/working.js";
import { localize } from "../host/text.js";

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** A d20 roll as a card stores it. */
export interface D20Result {
  /** The die that counts. */
  natural: number;
  total: number;
  working: string;
}

/** Alt asks for advantage, and Ctrl or Command for disadvantage. */
export function edgeOf(event: Event | undefined): Edge | undefined {
  if (!(event instanceof MouseEvent || event instanceof KeyboardEvent)) return undefined;
  if (event.altKey) return "advantage";
  return event.ctrlKey || event.metaKey ? "disadvantage" : undefined;
}

/** Advantage and disadvantage cancel, however many causes each has. */
export function combineEdges(edges: (Edge | undefined)[]): Edge | undefined {
  const present = EDGES.filter((edge) => edges.includes(edge));
  return present.length === 1 ? present[0] : undefined;
}

export const facesOf = (roll: foundry.dice.Roll): number[] =>
  roll.dice.flatMap((die) => die.results.map(({ result }) => result));

export async function rollD20(terms: Term[], edge?: Edge): Promise<D20Result & { roll: foundry.dice.Roll }> {
  const dice = edge ? { advantage: "2d20kh", disadvantage: "2d20kl" }[edge] : "1d20";
  const bonus = totalOf(terms);
  const roll = await new foundry.dice.Roll(`${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`).evaluate();
  const natural = roll.total - bonus;
  const faces = facesOf(roll);
  const label = localize(`FLEETFOOT.Die.${edge ?? "plain"}`, { first: faces[0] ?? "", second: faces[1] ?? "" });
  return { roll, natural, total: roll.total, working: describeTerms([{ label, value: natural }, ...terms]) };
}
