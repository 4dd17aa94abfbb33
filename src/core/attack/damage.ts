import { DAMAGE_TYPES, type DamageType } from "../creature/damage-types.js";
import { InputError } from "../input-error.js";

export { DAMAGE_TYPES, type DamageType };

/** What an attack roll is held against. */
export const DEFENSES = ["armorClass", "fortitude", "reflex", "will"] as const;
export type Defense = (typeof DEFENSES)[number];

/** With an `amount` it takes that much off or adds it. Without one it halves or doubles. */
export interface Susceptibility {
  readonly type: DamageType | "all";
  readonly amount?: number;
}

export interface Protections {
  readonly resistances?: readonly Susceptibility[];
  readonly vulnerabilities?: readonly Susceptibility[];
  readonly immunities?: readonly Susceptibility[];
}

export interface DamagePart {
  readonly amount: number;
  readonly type?: DamageType;
}

/**
 * Reads a list as a stat block has it: "fire, cold 5" or "10 poison; all 2".
 * @throws {InputError} that names the first entry which is no damage type.
 */
export function readSusceptibilities(text: string): Susceptibility[] {
  const entries = text.split(/[,;]|\band\b/i).map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry) => {
    const [, before, name, after] = /^(\d{1,4})?\s*([a-z]+)\s*(\d{1,4})?$/.exec(entry.toLowerCase()) ?? [];
    const type = [...DAMAGE_TYPES, "all" as const].find((each) => each === name);
    if (!type || (before && after)) throw new InputError(`"${entry}" is not a damage type.`);
    return (before ?? after) ? { type, amount: Number(before ?? after) } : { type };
  });
}

/** Like ones do not add up: the strongest number counts, and halving or doubling counts once. */
function strongest(list: readonly Susceptibility[] = [], type: DamageType | undefined) {
  const matching = list.filter((each) => each.type === "all" || each.type === type);
  return {
    isAny: matching.length > 0,
    scales: matching.some(({ amount }) => amount === undefined),
    amount: Math.max(0, ...matching.map(({ amount = 0 }) => amount)),
  };
}

/** What one part of a hit's damage does to a creature. Numbers come first, then resistance, then vulnerability. */
export function damageTaken({ amount, type }: DamagePart, protections: Protections): number {
  if (amount <= 0 || strongest(protections.immunities, type).isAny) return 0;
  const [resists, suffers] = [protections.resistances, protections.vulnerabilities].map((list) =>
    strongest(list, type),
  );
  const adjusted = Math.max(0, amount + suffers.amount - resists.amount);
  return Math.floor(adjusted / (resists.scales ? 2 : 1)) * (suffers.scales ? 2 : 1);
}
