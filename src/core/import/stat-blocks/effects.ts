import type { Ability } from "../../creature/abilities.js";
import { DAMAGE_TYPES, type DamageType } from "../../creature/damage-types.js";
import type { Size } from "../../creature/size.js";

export type StatBlockDamageType = DamageType;

/** By the names that stat blocks use. A grapple is an effect of its own, and only an immunity names it here. */
export const CONDITIONS = [
  "blinded",
  "charmed",
  "dazed",
  "deafened",
  "dominated",
  "frightened",
  "grantsAdvantage",
  "grappled",
  "immobilized",
  "incapacitated",
  "marked",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "rattled",
  "restrained",
  "slowed",
  "stunned",
  "unconscious",
  "weakened",
] as const;
export type StatBlockCondition = (typeof CONDITIONS)[number];

export const DEFENSES = ["fortitude", "reflex", "will"] as const;
export type StatBlockDefense = (typeof DEFENSES)[number];

export type StatBlockDuration =
  /** Where the rounds are rolled, `rounds` is the mean of the `dice`. */
  | { until: "rounds"; rounds: number; dice?: string }
  | { until: "turnStart" | "turnEnd"; of: "source" | "bearer" }
  | { until: "grappleEnds" | "encounterEnds" };

/** With neither field, it lasts until it is removed. With both, until the first of them. */
export interface Lasting {
  duration?: StatBlockDuration;
  /** The bearer saves against it at the end of each of its turns. */
  saveEnds?: true;
}

export interface Harm {
  /** Such as `2d6+3`. */
  formula: string;
  /** Empty for untyped damage. */
  types: StatBlockDamageType[];
  /** It has one of its types, and not all of them. */
  anyOne?: true;
}

export interface Outcomes {
  /** For a hit, or a failed save. */
  hit: StatBlockEffect[];
  /** For a miss, or a successful save. */
  miss: StatBlockEffect[];
}

export type Roll = Outcomes &
  (
    | { kind: "save"; ability: Ability; difficulty: number }
    | { kind: "attack"; bonus: number; defense?: StatBlockDefense }
  );

export interface Force {
  kind: "push" | "pull" | "slide";
  distance: number;
}

/** One thing that an action does, with distances in feet. */
export type StatBlockEffect = (
  | Roll
  | Force
  | ({ kind: "damage" } & Harm)
  /** Half of the damage of a hit. */
  | { kind: "half" }
  /** Damage at the start of each turn of its bearer or its source. */
  | ({ kind: "ongoing"; turnOf: "source" | "bearer" } & Harm & Lasting)
  | ({ kind: "condition"; condition: StatBlockCondition } & Lasting)
  | { kind: "grapple"; escape?: number }
  | { kind: "healing"; formula: string; temporary?: true }
  | { kind: "move" | "shift" | "teleport"; distance: number }
) & {
  /** The largest target that it affects. */
  maxSize?: Size;
};

export const FOR_THE_USER: readonly StatBlockEffect["kind"][] = ["healing", "move", "shift", "teleport"];

export interface StatBlockArea {
  shape: "sphere" | "burst" | "cube" | "cone" | "line";
  size: number;
  /** Of a line that is not 5 ft wide. */
  width?: number;
}

const OTHER_SPELLINGS: Record<string, StatBlockCondition> = {
  blind: "blinded",
  grabbed: "grappled",
  immobile: "immobilized",
  immobilised: "immobilized",
  paralysed: "paralyzed",
};

export const CONDITION_WORDS = [...CONDITIONS, ...Object.keys(OTHER_SPELLINGS)].join("|");

export const conditionNamed = (word: string): StatBlockCondition | undefined =>
  CONDITIONS.find((condition) => condition === word) ??
  (Object.hasOwn(OTHER_SPELLINGS, word) ? OTHER_SPELLINGS[word] : undefined);

export const damageTypeNamed = (word: string): StatBlockDamageType | undefined =>
  DAMAGE_TYPES.find((type) => type === word);
