import { totalOf, type Bonus } from "./bonuses.js";

/** A formula that the host has rolled. */
export interface Rolled {
  readonly formula: string;
  readonly total: number;
  /** The part of the total that the dice gave. */
  readonly diceTotal: number;
  readonly faces: readonly number[];
  /** The host's own record of the roll, such as it needs to animate it. */
  readonly record?: string;
}

export type Dice = (formula: string) => Rolled;

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

export interface D20Roll {
  /** The die that counts. */
  readonly natural: number;
  readonly total: number;
  readonly faces: readonly number[];
  readonly edge?: Edge;
  readonly bonuses: readonly Bonus[];
}

/** Advantage and disadvantage cancel, however many causes each has. */
export function combineEdges(edges: readonly (Edge | undefined)[]): Edge | undefined {
  const present = EDGES.filter((edge) => edges.includes(edge));
  return present.length === 1 ? present[0] : undefined;
}

export function d20Formula(bonus: number, edge?: Edge): string {
  const dice = edge ? { advantage: "2d20kh", disadvantage: "2d20kl" }[edge] : "1d20";
  return `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

export function rollD20(dice: Dice, bonuses: readonly Bonus[], edge?: Edge): D20Roll {
  const bonus = totalOf(bonuses);
  const { total, faces } = dice(d20Formula(bonus, edge));
  return { natural: total - bonus, total, faces, bonuses: bonuses.filter(({ value }) => value), ...(edge && { edge }) };
}
