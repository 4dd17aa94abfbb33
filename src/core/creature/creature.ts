import type { Size } from "./size.js";

/** A creature's lowest top-left cell, and its elevation in feet. Fractions of a cell are for gridless boards. */
export type Position = readonly [column: number, row: number, elevation?: number];
export type FullPosition = readonly [column: number, row: number, elevation: number];

/** Within more than a pixel's rounding on a gridless scene, in cells or feet. */
export const isNear = (one = 0, other = 0): boolean => Math.abs(one - other) < 0.06;

export const isSameCell = (one: Position, other: Position): boolean =>
  isNear(one[0], other[0]) && isNear(one[1], other[1]);

export const isSamePosition = (one: Position, other: Position): boolean =>
  isSameCell(one, other) && isNear(one[2], other[2]);

export const SPEEDS = ["walk", "swim", "climb", "fly", "glide", "burrow"] as const;
export type Speed = (typeof SPEEDS)[number];
/** In feet, with every bonus and penalty already in. */
export type Speeds = { readonly [speed in Speed]?: number };

export const CONDITIONS = [
  "slow",
  "fast",
  "prone",
  "incapacitated",
  "immobile",
  "squeezing",
  "grants-advantage",
  "defeated",
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CHECKS = ["strength", "athletics", "acrobatics", "endurance"] as const;
export type Check = (typeof CHECKS)[number];

export interface Traits {
  readonly climber?: boolean;
  readonly hover?: boolean;
  readonly opportunist?: boolean;
  readonly surefooted?: boolean;
  /** It can enter and stop in others' spaces, and they in its. */
  readonly swarm?: boolean;
  /** Its moves provoke nothing. */
  readonly elusive?: boolean;
  /** It passes walls, solid rock and creatures, but ends its move in a free place. */
  readonly phasing?: boolean;
  /** An area whose `ground` is among these neither slows, checks nor harms it. */
  readonly homeGround?: readonly string[];
  /** How far above the surface its fly speed works, in feet. */
  readonly flightCeiling?: number;
  /** The fly speed that its action buys, in feet. */
  readonly laboredFlight?: number;
  /** In feet. 5 unless set; 0 for a Tiny creature. */
  readonly reach?: number;
  /** Lets a creature of any side ride it. Allies are always willing. */
  readonly willingMount?: boolean;
  readonly trainedMount?: boolean;
}

/** The traits that a creature simply has or lacks. */
export const KNACKS = ["climber", "hover", "opportunist", "surefooted", "swarm", "elusive", "phasing"] as const;
export type Knack = (typeof KNACKS)[number];

export const STANCES = ["climb", "swim", "sprint", "ride"] as const;
export type Stance =
  | { readonly kind: "climb" | "swim" }
  | { readonly kind: "sprint"; /** Feet on top of the doubled speed. */ readonly bonus?: number }
  | { readonly kind: "ride"; /** The mount's id. */ readonly mount: string };

export type Exposure = "climb" | "swim" | "balance";

/** What the rules remember from turn to turn. A host stores it whole and hands it back. */
export interface Memory {
  /** It flew to the face that it is beside, and does not hold on to it. */
  readonly airborne?: boolean;
  /** It could fly, but climbed to the face that it is on. */
  readonly climbed?: boolean;
  /** It holds on to a wall or to solid rock. */
  readonly clinging?: boolean;
  readonly burrowed?: boolean;
  /** Feet fallen so far in a fall that has not ended. */
  readonly fallen?: number;
  /** Its `immobile` comes from a failed Strength save, and ends when its next turn starts. */
  readonly stalled?: boolean;
  /** It has its labored fly speed until its next turn starts. */
  readonly laboring?: boolean;
  /** Why it grants advantage. */
  readonly exposures?: readonly Exposure[];
}

export interface Creature {
  /** Types of damage, in lower case. */
  readonly immunities?: readonly string[];
  readonly id: string;
  /** Creatures of one side are allies. Without a side it is nobody's ally. */
  readonly side?: string;
  readonly size: Size;
  readonly at: Position;
  readonly speeds: Speeds;
  readonly traits?: Traits;
  readonly conditions?: readonly Condition[];
  /** Bonuses to the d20. */
  readonly checks?: { readonly [check in Check]?: number };
  /** The Strength score: the widest gap that it jumps, in feet. 10 unless set. */
  readonly strength?: number;
  /** 0 or negative. */
  readonly armorPenalty?: number;
  readonly stance?: Stance;
  readonly memory?: Memory;
  /** On hexes, a shape other than the usual one for its size: see `Board#footprintOf`. */
  readonly footprint?: readonly (readonly [q: number, r: number])[];
}

export const has = (creature: Pick<Creature, "conditions">, condition: Condition): boolean =>
  creature.conditions?.includes(condition) ?? false;

export const areAllies = (one: Creature, other: Creature): boolean => one.side !== undefined && one.side === other.side;

/** A neutral creature is nobody's ally, and nobody's enemy. */
export const areEnemies = (one: Creature, other: Creature): boolean =>
  !!one.side && !!other.side && one.side !== other.side;

export const willCarry = (steed: Creature, rider: Creature): boolean =>
  Boolean(areAllies(rider, steed) || steed.traits?.willingMount || steed.traits?.trainedMount);

export const mountIdOf = ({ stance }: Pick<Creature, "stance">): string | undefined =>
  stance?.kind === "ride" ? stance.mount : undefined;

export function withCondition(creature: Creature, condition: Condition, active: boolean): Creature {
  if (has(creature, condition) === active) return creature;
  const others = (creature.conditions ?? []).filter((each) => each !== condition);
  return { ...creature, conditions: active ? [...others, condition] : others };
}

/** Sets things to remember. What is false, 0 or empty is forgotten, so that stored memory stays small. */
export function remembering(creature: Creature, changes: Memory): Creature {
  const { memory, ...rest } = creature;
  const kept = Object.entries({ ...memory, ...changes }).filter(([, value]) =>
    Array.isArray(value) ? value.length : value,
  );
  return kept.length ? { ...rest, memory: Object.fromEntries(kept) } : rest;
}

export function withStance(creature: Creature, next: Stance | null): Creature {
  const { stance, ...rest } = creature;
  return next ? { ...rest, stance: next } : rest;
}
