import type { DamageType, StatBlockEffect } from "../../core/index.js";
import type { ConsequenceData } from "../data/consequences.js";
import { typedText } from "../data/phrases.js";
import { typesText } from "./describe.js";

type Damage = Extract<StatBlockEffect, { kind: "damage" }>;

/** A part with several types, or a choice of them, has none that a field could hold. */
const typeOf = ({ types }: Damage): DamageType | "" => (types.length === 1 ? types[0] : "");

export const formulaOf = (parts: Damage[]): string => parts.map(({ formula }) => formula).join(" + ");

/** A line for each type of damage. */
export function damagePlan(parts: Damage[]): {
  lines: Partial<ConsequenceData>[];
  played: string;
  unplayed: ReturnType<typeof typesText>;
} {
  const lines = [...new Set(parts.map(typeOf))].map((damageType) => {
    const dice = formulaOf(parts.filter((part) => typeOf(part) === damageType));
    return { on: "hit", kind: "damage", dice, damageType } as const;
  });
  return {
    lines,
    played: lines.map(({ dice, damageType }) => typedText(dice, damageType)).join(" + "),
    unplayed: typesText(parts.filter((part) => !typeOf(part))),
  };
}
