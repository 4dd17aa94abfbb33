import type { Harm } from "../board/spec.js";
import type { Check, Condition, FullPosition, Position } from "../creature/creature.js";

/** `jump`, `drop` (stepping off an edge) and `burrow` are used only when the mover asks for them. */
export const MODES = ["walk", "swim", "climb", "fly", "glide", "burrow", "jump", "drop"] as const;
export type Mode = (typeof MODES)[number];

/** Open 4E calls `action` standard, `bonus` minor and `reaction` immediate. A rule set pays a cost that it lacks with its nearest. */
export const ACTION_COSTS = ["action", "move", "bonus", "reaction", "free"] as const;
export type ActionCost = (typeof ACTION_COSTS)[number];

export interface PathOptions {
  /** Insist on one mode. */
  readonly mode?: Mode;
  /** A mode for the leg that arrives at each waypoint; null for no wish. */
  readonly modes?: readonly (Mode | null)[];
  /** Steps that the mode asked for cannot make take any other, as on the way to a cliff. */
  readonly lenient?: boolean;
}

interface Moving extends PathOptions {
  readonly path: readonly Position[];
  /** More of the same move follows, so this part may end in another creature's space. */
  readonly passing?: boolean;
}

export interface CommandFields {
  move: Moving;
  shift: Moving;
  /** Without a path, the Move under way counts as the sprint's move; with none under way, the next drag does. */
  sprint: Partial<Moving>;
  "extra-move": object;
  /** Spends an action, `action` unless set, on something else. */
  action: { readonly cost?: ActionCost };
  "drop-prone": object;
  stand: object;
  /** Helps itself up, or the adjacent creature with this id. */
  "help-up": { readonly target?: string };
  fall: object;
  /** Falls if nothing keeps it up. For when the ground or its speed has changed. */
  settle: object;
  "end-stance": object;
  teleport: {
    readonly to: Position;
    /** In feet. */
    readonly range?: number;
    readonly cost?: ActionCost;
    readonly needsSight?: boolean;
    /** A blocked destination gives the nearest open one, also under rules where the teleport would fail. */
    readonly displaces?: boolean;
  };
  /** A push: free, stops at walls. */
  force: { readonly path: readonly Position[] };
  /** The GM's placement: free, through anything. */
  place: { readonly to: Position };
  affect: { readonly condition: Condition; readonly active: boolean };
  /** Adds feet to the movement left, or takes them away. */
  adjust: { readonly feet: number };
  /** Grants a move or shift of `distance` feet, which the next `move` or `shift` spends. */
  power: { readonly grants: "move" | "shift"; readonly distance: number; readonly cost?: ActionCost };
  mount: { readonly mount: string };
  "labored-flight": object;
  "strength-save": { readonly difficulty?: number };
  climb: object;
  swim: object;
  balance: object;
  /** The first entry of every turn. `beginTurn` makes it. */
  "start-turn": object;
  "end-turn": object;
}
export type CommandType = keyof CommandFields;

export interface CommandOptions {
  /** The die for a check; several, in order, when one command makes several checks. */
  readonly d20?: number | readonly number[];
  /** The GM's word: done and charged although it is too far, blocked or lacks its action. Checks are still rolled. */
  readonly overrule?: boolean;
  /** Lets a reaction, a push or a fall follow `end-turn`. */
  readonly offTurn?: boolean;
}

export type Command<Type extends CommandType = CommandType> = {
  [Each in Type]: { readonly type: Each } & CommandFields[Each] & CommandOptions;
}[Type];

export const REFUSAL_CODES = [
  "blocked",
  "no-mode",
  "too-far",
  "occupied",
  "no-action",
  "immobile",
  "prone",
  "needs-climb",
  "needs-swim",
  "roll-needed",
  "out-of-range",
  "must-fly-or-fall",
  "not-applicable",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** A closer reason. Show it in place of the code where there is one. */
export const REFUSAL_DETAILS = [
  "wall",
  "solid",
  "ground",
  "edge",
  "ceiling",
  "creature",
  "diagonal",
  "gap-too-wide",
  "jump-slowed",
  "turn-ended",
  "incapacitated",
  "no-sight",
  "not-in-rules",
  "not-prone",
  "already-prone",
  "not-aloft",
  "no-stance",
  "no-labored-flight",
  "nothing-to-climb",
  "no-water",
  "no-treacherous-ground",
  "not-adjacent",
  "mount-too-small",
  "mount-unwilling",
  "mount-taken",
  "riding",
  "already-sprinting",
] as const;
export type RefusalDetail = (typeof REFUSAL_DETAILS)[number];

export type CheckPurpose = "treacherous" | "strength-save" | "climb" | "swim" | "balance" | "sprint" | "fatigue";

/** A d20 check: what to roll, and its working. */
export interface CheckRequest {
  readonly purpose: CheckPurpose;
  readonly check: Check;
  /** The sum of the parts. */
  readonly bonus: number;
  readonly parts: readonly { readonly source: "skill" | "armor" | "area"; readonly value: number }[];
  readonly difficulty?: number;
}

export interface Refusal {
  readonly code: RefusalCode;
  readonly detail?: RefusalDetail;
  /** The index of the step at fault. */
  readonly step?: number;
  /** With `roll-needed`: roll this, add the die to the command's `d20`, and perform it again. */
  readonly roll?: CheckRequest;
}

export type Event =
  | {
      readonly type: "damage";
      readonly dice: string;
      readonly who: string;
      readonly cause: "fall" | "drowning" | "fatigue";
    }
  /** An area's harm, to be dealt `times` over. */
  | { readonly type: "harm"; readonly who: string; readonly harm: Harm; readonly times: number }
  | { readonly type: "fall"; readonly distance: number; readonly who: string; readonly landed: boolean }
  /** `who` stepped away from `at` on the step with this index. */
  | {
      readonly type: "provokes";
      readonly by: string;
      readonly who: string;
      readonly step: number;
      readonly at: FullPosition;
    }
  | (CheckRequest & {
      readonly type: "check";
      readonly d20: number;
      readonly total: number;
      readonly result: "success" | "failure" | "critical";
      /** What a Climb, Swim, Balance or Sprint won. */
      readonly paces?: number;
    })
  | { readonly type: "teleport"; readonly result: "arrived" | "displaced" | "failed" }
  | { readonly type: "swept"; readonly to: FullPosition }
  | { readonly type: "dismount"; readonly who: string };
