import type { Statistics } from "../attack/bonuses.js";
import type { Attack } from "../attack/hits.js";
import type { AreaShape } from "../attack/shapes.js";
import type { Board } from "../board/board.js";
import type { Creature, FullPosition, Memory, Stance } from "../creature/creature.js";
import type { StatusEffect } from "../creature/statuses.js";
import type { Aura } from "../creature/terms.js";
import type { ActionCost } from "../movement/commands.js";
import type { RuleSet } from "../movement/rule-set.js";
import type { ActionKind } from "../ranks/speed-rank.js";
import type { Spent, Uses } from "./uses.js";

export const TEMPERS = ["rush", "skirmish", "hold", "flee"] as const;
export type Temper = (typeof TEMPERS)[number];

export type Automation = "automatic" | "warn" | "off";

export interface Settings {
  /** For turns that start from now on. A turn under way keeps the rules that it began with. */
  readonly rules: RuleSet;
  readonly budget: Automation;
  readonly creatures: Automation;
  readonly falling: Automation;
  readonly timing: Automation;
  /** With `off` no attack is measured. */
  readonly range: Automation;
  readonly checkEveryCell: boolean;
  readonly criticalNeedsLowTotal: boolean;
  readonly turnOrder: "ranks" | "d20";
  readonly sideInitiative: boolean;
  readonly interruptions: boolean;
  readonly applyResults: "automatic" | "click";
}

/** A weapon, spell, action or power. */
export interface FightItem extends Attack {
  readonly id: string;
  readonly name: string;
  readonly kind: ActionKind | "feature";
  readonly isPutAway?: boolean;
  readonly cost: ActionCost;
  readonly rankModifier: number;
  readonly interruptible: boolean;
  /** How far it strikes in melee, in feet. Undefined for the reach of its wielder's size. */
  readonly reach?: number;
  readonly area?: Omit<AreaShape, "at">;
  /** Its area catches neither its user nor those of that side. */
  readonly sparesAllies?: boolean;
  /** The ids of the items that it strikes with, such as a bite and two claws. */
  readonly attacks: readonly string[];
  readonly uses?: Uses;
}

/** What a creature's sheet says. No command changes it. */
export interface Sheet extends Statistics, Pick<Creature, "size" | "speeds" | "traits"> {
  readonly isNPC: boolean;
  readonly maxHitPoints: number;
  readonly rankModifier: number;
  /** The ordinary action is at first the first multiattack among these, or else the first of them. */
  readonly items: readonly FightItem[];
  readonly auras?: readonly Aura[];
  /** How its turns are proposed. Unless set, it rushes. */
  readonly temper?: Temper;
}

export interface PiecePlace {
  readonly at: FullPosition;
  readonly stance?: Stance;
  readonly memory?: Memory;
}

/** What the fight changes of a creature and the host also keeps, where users can edit it by hand. */
export interface Tracked {
  readonly place: PiecePlace;
  readonly hitPoints: number;
  readonly temporary: number;
  readonly statuses: readonly StatusEffect[];
  readonly spent: Spent;
}
export type Aspect = keyof Tracked;

/** A token, or an actor that has none, as the host's documents have it. */
export interface Piece extends Omit<Tracked, "temporary" | "spent">, Partial<Pick<Tracked, "temporary" | "spent">> {
  readonly name: string;
  /** Undefined for one that the rules leave alone. */
  readonly sheet?: Sheet;
  readonly side?: string;
  readonly footprint?: Creature["footprint"];
  readonly isHidden?: boolean;
  readonly hasPlayer?: boolean;
  /** Those of one kind share their rows. */
  readonly kind?: string;
  readonly initiative?: number;
  /** Marked so in the tracker. */
  readonly isDefeated?: boolean;
}

export interface Surroundings {
  readonly board: Board;
  /** The ids of the other pieces that are there. */
  readonly others: readonly string[];
  readonly explored?: (column: number, row: number) => boolean;
}

/**
 * `known`: as far as this client's user knows. `bare`: the true board with nobody on it, which is quick in a crowd.
 * `public`: the board without its secrets, and with nobody on it.
 */
export type Knowledge = "known" | "true" | "bare" | "public";

export interface User {
  readonly isGM: boolean;
  owns(id: string): boolean;
}

/** All that the judge needs to know besides the history, at one moment. A host makes a new one after any change. */
export interface Table {
  readonly settings: Settings;
  readonly combatants: readonly string[];
  /** The sides that have no rows in the first round. */
  readonly surprised: readonly string[];
  readonly isPaused: boolean;
  readonly hasGM: boolean;
  pieceOf(id: string): Piece | undefined;
  /** Undefined for an actor that has no token. The same object is given for as long as it holds. */
  surroundingsOf(id: string, knowledge: Knowledge): Surroundings | undefined;
  /** The ids of all pieces that could be riding this one. */
  neighboursOf(id: string): readonly string[];
  /** Whether the ground under this piece is not what players take it for. */
  hidesGroundUnder(id: string): boolean;
  /** The elevation from which there are walls that this piece's board leaves out, since they start above it. */
  lowestWallOver?(id: string): number;
  ruleSetNamed(id: string): RuleSet;
  userOf(id: string): User;
}
