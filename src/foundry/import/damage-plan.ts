import type { DamageType, StatBlockEffect } from "../../core/index.js";
import { typedText } from "../data/phrases.js";
import { typesText } from "./describe.js";

type Damage = Extract<StatBlockEffect, { kind: "damage" }>;

/** A part with several types, or a choice of them, has none that a field could hold. */
const typeOf = ({ types }: Damage): DamageType | "" => (types.length === 1 ? types[0] : "");

export const formulaOf = (parts: Damage[]): string => parts.map(({ formula }) => formula).join(" + ");

/** An item has two parts of damage: the first type's, and the rest, which keep their type if they share one. */
export function damagePlan(parts: Damage[]): {
  system: object;
  played: string;
  unplayed: ReturnType<typeof typesText>;
} {
  const damageType = parts.length > 0 ? typeOf(parts[0]) : "";
  const first = parts.filter((part) => typeOf(part) === damageType);
  const rest = parts.filter((part) => !first.includes(part));
  const extraDamageType = new Set(rest.map(typeOf)).size === 1 ? typeOf(rest[0]) : "";
  const [damage, extraDamage] = [first, rest].map(formulaOf);
  return {
    system: { damage, damageType, extraDamage, extraDamageType },
    played: [typedText(damage, damageType), typedText(extraDamage, extraDamageType)].filter(Boolean).join(" + "),
    unplayed: typesText([...(damageType ? [] : first), ...(extraDamageType ? [] : rest)]),
  };
}
