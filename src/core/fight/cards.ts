import type { CheckName } from "../attack/bonuses.js";
import type { D20Roll } from "../attack/dice.js";
import type { Impact, Result } from "../attack/hits.js";
import type { FullPosition } from "../creature/creature.js";
import type { Status } from "../creature/statuses.js";
import type { CheckEvent } from "../movement/draft.js";
import type { Cast } from "../ranks/timeline.js";
import type { Rest } from "./resting.js";

/** A result that is `due` is applied by itself, and one that is `waiting` by a click. */
export interface ResultRow extends Result {
  readonly state: "due" | "waiting" | "applied" | "declined";
  /** It struck while the target had this Interruptible action under way, which it loses whenever it is applied. */
  readonly interrupts?: string;
  /** The GM has given it to another target. */
  readonly isGivenAway?: boolean;
  /** Where the target stands while its push, pull or slide waits to be chosen. */
  readonly forceFrom?: FullPosition;
}

export interface ResultCard extends Impact {
  readonly kind: "result";
  /** The item that `who` used, or else what befell it. */
  readonly item?: { readonly id: string; readonly name: string };
  readonly harm?: {
    readonly cause: "fall" | "drowning" | "fatigue" | "area" | "ongoing" | "escape" | "edge";
    readonly distance?: number;
    /** The one that an `escape` would end. */
    readonly status?: Status;
  };
  readonly isOpportunity?: boolean;
  /** The map said whom it meets, even if that is nobody. */
  readonly isArea?: boolean;
  /** An attack that was rolled with no target. */
  readonly attack?: D20Roll;
  /** By target. */
  readonly rows: Readonly<Record<string, ResultRow>>;
}

export interface CheckCard extends Pick<CheckEvent, "purpose" | "difficulty" | "result" | "paces"> {
  readonly kind: "check";
  readonly check: CheckName;
  readonly d20: D20Roll;
  readonly isSwept: boolean;
}

export interface NoticeCard {
  readonly kind: "notice";
  readonly notice: "unharmed" | "still-falling" | "teleport-failed" | "target-lost";
  readonly distance: number;
}

/** One enemy's chance to attack. */
export interface Opening {
  /** The index of the step that provoked it, and where the mover stood before that step. */
  readonly step: number;
  readonly at: FullPosition;
  /** The ids of the enemy's melee attacks that reach that far. */
  readonly attacks: readonly string[];
  readonly state: "waiting" | "passed" | "missed" | "hit" | "stopped";
}

/** All that one move provoked. `who` is attacked: the mover, or its mount. */
export interface ProvocationCard {
  readonly kind: "provocation";
  readonly mover: string;
  /** Where the move stands among the entries of the mover's turn. */
  readonly index: number;
  /** Those of the statuses that stop a move that it had already. */
  readonly hindrances: readonly Status[];
  /** It was a ranged attack that provoked, so there is no move to stop. */
  readonly isShot?: boolean;
  /** By enemy. */
  readonly rows: Readonly<Record<string, Opening>>;
}

export type InterruptionCause = "damage" | "incapacitated";

export interface InterruptionCard {
  readonly kind: "interruption";
  readonly cast: Cast;
  readonly cause: InterruptionCause;
  readonly round: number;
  readonly isKept?: boolean;
}

export interface RechargeCard {
  readonly kind: "recharge";
  /** Its name. */
  readonly item: string;
  readonly die: number;
  readonly least: number;
}

export interface RestCard {
  readonly kind: "rest";
  readonly length: Rest;
  readonly healing: number;
}

export type CardContent =
  ResultCard | CheckCard | NoticeCard | ProvocationCard | InterruptionCard | RechargeCard | RestCard;

/** Something that the table is told, and may answer. */
export type Card<Content extends CardContent = CardContent> = Content & {
  readonly id: string;
  /** The id of the entry that it came of. */
  readonly entry: string;
  readonly who: string;
  /** The indexes of its rolls among that entry's dice. */
  readonly dice: readonly number[];
  /** That of its entry. */
  readonly batch?: string;
  /** For GMs alone. */
  readonly isSecret?: boolean;
};
