import type { Harm } from "../board/spec.js";
import type { FullPosition } from "../creature/creature.js";
import type { Mode, Refusal } from "./commands.js";

/** Why a step costs more or less than its length. */
export const REASONS = [
  "slow",
  "fast",
  "prone",
  "squeezing",
  "slow-zone",
  "fast-zone",
  "difficult",
  "climbing",
  "swimming",
  "crowded",
  "rising",
  "sinking",
  "multiplier",
] as const;
export type Reason = (typeof REASONS)[number];

export interface QuotedStep {
  readonly at: FullPosition;
  readonly mode: Mode;
  readonly cost: number;
  readonly reasons: readonly Reason[];
  /** What the step would cost with no reasons, in feet. */
  readonly distance: number;
  /** The index of the waypoint that this step leads to. */
  readonly waypoint: number;
  /** Whether the turn can pay for it, and for all before it. */
  readonly affordable: boolean;
  /** Whether a move may end here. */
  readonly canStop: boolean;
  /** It passes over a wall that has a top, or phases through any. */
  readonly overWall: boolean;
  /** It asks for a check, or holds an earlier one against this difficulty. */
  readonly risk?: { readonly purpose: "treacherous" | "strength-save"; readonly difficulty: number };
  /** What harms it, if anything. `times` is 1, but without a grid harm at each step counts the cells of length. */
  readonly harms?: readonly { readonly harm: Harm; readonly times: number }[];
  /** The ids of those whom this step is the first to provoke. */
  readonly provokes: readonly string[];
}

export interface Quote {
  /** Of all of `steps`, also when that is too far. */
  readonly cost: number;
  /** Every step, up to one that is blocked or has no mode. */
  readonly steps: readonly QuotedStep[];
  readonly provokes: readonly string[];
  /** The mean damage of the harmful areas on the way. */
  readonly harm: number;
  /** What a route keeps low: `harm`, and a point for each unwelcome condition. */
  readonly danger: number;
  /** Feet left afterwards in the mode of the last step; negative when it is too far. */
  readonly left: number;
  /** How many of the steps make the longest move that would not be refused. */
  readonly legalSteps: number;
  readonly refusal?: Refusal;
}
