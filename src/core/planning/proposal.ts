import type { FullPosition, Position } from "../creature/creature.js";
import type { FightCommand } from "../fight/commands.js";

/** Commands for the judge that happen together, and hold only while the creature stands at `from`. */
export interface ProposalStep {
  readonly kind: "approach" | "action" | "withdrawal";
  readonly from: FullPosition;
  readonly commands: readonly FightCommand[];
}

/** What a creature would do in the current row. */
export interface Proposal {
  readonly who: string;
  readonly why:
    | "attack"
    | "interrupt"
    | "area"
    | "heal"
    | "approach"
    | "escape"
    | "flee"
    | "hold"
    | "placed"
    | "casting"
    | "spent"
    | "no-way"
    | "no-enemy";
  /** Every step to the place that it acts from, which is `at`. */
  readonly path: readonly FullPosition[];
  readonly at: FullPosition;
  /** Its way on from there, once it has struck. */
  readonly withdrawal: readonly FullPosition[];
  /** The id of the item that is its action. */
  readonly item?: string;
  /** Those whom it strikes, heals or catches in its area. */
  readonly targets: readonly string[];
  readonly area?: readonly FullPosition[];
  /** The hit points that its targets can be expected to lose. */
  readonly harm: number;
  /** `later`: the action lands in a row still to come. */
  readonly notes: readonly ("dash" | "cover" | "provokes" | "later")[];
  readonly steps: readonly ProposalStep[];
}

/** What the GM has settled for one creature. The rest is proposed around it. */
export interface Wish {
  readonly at?: Position;
  readonly target?: string;
}
