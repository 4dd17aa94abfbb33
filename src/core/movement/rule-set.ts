import type { CrowdRules } from "../board/crowd.js";
import type { Condition, Creature } from "../creature/creature.js";
import type { ActionCost, Command, CommandType, Refusal } from "./commands.js";
import type { Draft } from "./draft.js";
import type { Gait } from "./gait.js";
import type { Activity } from "./ledger.js";
import type { Reason } from "./quote.js";
import type { State } from "./state.js";

export type MoveKind = "move" | "shift";
export type ActionSlot = Exclude<ActionCost, "free">;

/** All that the price of a step may depend on. Prices are kept in tables, so `rate` must use nothing else. */
export interface StepFacts {
  readonly gait: Omit<Gait, "speed">;
  /** `DIFFICULT` is set only where it hinders this gait and this creature. */
  readonly meets: number;
  /** An area's multiplier for this mode, or 1. */
  readonly multiplier: number;
  readonly conditions: readonly Condition[];
}

export interface Rate {
  /** The factors on the step's length on the map, and on its rise. */
  readonly across: number;
  readonly vertical: number;
  /** The parts are added, whatever the diagonal rule. */
  readonly adds?: boolean;
  readonly reasons: readonly Reason[];
}

/** What a move could be paid from. */
export interface Allowance {
  readonly activity: Activity;
  readonly gaits: readonly Gait[];
  readonly provokes: boolean;
  /** Treacherous ground asks for its check. */
  readonly risksFooting: boolean;
  /** Why it cannot be used. Paths are still priced by it. */
  readonly refusal?: Refusal;
  leftFor(gait: Gait): number;
  /** Which of the turn's moves pays for a step that ends this many feet into the path. */
  moveAt(feet: number, gait: Gait): number;
  /** Books a move that cost `feet`, and whose last step fell in that move of the turn. */
  pay(draft: Draft, feet: number, lastMove: number): void;
}

export type Handler<Type extends CommandType> = (draft: Draft, command: Command<Type>) => void;

/** All that the rules, the judge and the buttons know of one command. */
export interface CommandDefinition<Type extends CommandType = CommandType> {
  /** Throws an `InputError` that names the field at fault. */
  check?(command: Command<Type>, onGrid: boolean): void;
  handle(draft: Draft, command: Command<Type>): void;
  /** The action that it takes, unless the command names another. */
  readonly cost?: ActionCost;
  /** Taking that action does not end the movement that is under way. */
  readonly keepsActivity?: boolean;
  /** In a row of the creature's own, unless set. What happens `always` can also happen to one that must fly or fall. */
  readonly when?: "any-row" | "always";
  readonly isForGM?: boolean;
  /** It abandons an Interruptible action that is under way. */
  readonly abandonsCast?: boolean;
  /** Gives it a button wherever it applies. `icon` is a Font Awesome class, and `label` may be a language key. */
  readonly button?: { readonly icon: string; readonly label?: string };
}

/** In the order of their buttons. */
export type CommandDefinitions = { readonly [Type in CommandType]?: CommandDefinition<Type> };

/** A number to add to an attack roll, or an edge on it. */
export type AttackModifier = number | "advantage" | "disadvantage";

/** What circumstances do to an attack. */
export interface AttackRules {
  readonly longRange: AttackModifier;
  /** A ranged attack with an enemy adjacent. */
  readonly crowded: AttackModifier | "provokes";
  readonly proneAttacker: AttackModifier;
  readonly proneInMelee: AttackModifier;
  /** Against a ranged attack a prone target has half cover beyond 20 ft, or +2 unless it is adjacent. */
  readonly proneAtRange: "cover" | "defense";
  readonly flanking: number;
  readonly unseenTarget: AttackModifier;
  readonly unseenAttacker: AttackModifier;
  /** By a condition of the attacker's, or by a target that is Dodging. */
  readonly hindered: AttackModifier;
  /** A creature about to be forced over an edge or into harm stays where it is, Prone, on this or more on a d20. */
  readonly catchItself?: number;
  /** A critical hit rolls its dice twice, or takes them at their most. */
  readonly critical: "twice" | "most";
}

export interface RuleSet extends Omit<CrowdRules, "blocking"> {
  readonly id: string;
  readonly unit: "feet" | "paces";
  /** What a turn has. */
  readonly actions: { readonly [slot in ActionSlot]?: number };
  /** What pays for a cost that is not among `actions`. */
  readonly spareSlot: ActionSlot;
  /** What can be spent in place of an action that is used up, the first choice first. */
  readonly trades?: { readonly [slot in ActionSlot]?: readonly ActionSlot[] };
  readonly attacks: AttackRules;
  readonly jumpCost: ActionCost;
  /** One die for each full 10 feet, up to a number of dice. */
  readonly fallDamage: { readonly die: number; readonly most: number };
  readonly commands: CommandDefinitions;
  rate(facts: StepFacts): Rate;
  gaits(state: State): Gait[];
  /** Those that a move of this kind could use, the one to prefer first. */
  allowances(state: State, kind: MoveKind, gaits: readonly Gait[]): Allowance[];
  /** Why the creature cannot move like this at all. */
  forbids(creature: Creature, way: MoveKind | "jump"): Refusal | undefined;
  /** The refusal of a step that none of the mover's gaits can make. */
  refusalOf(meets: number): Refusal;
  /** What armor adds to its checks. */
  armorPenalty(creature: Creature): number;
}
