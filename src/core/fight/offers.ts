import { isSamePosition } from "../creature/creature.js";
import type { Command } from "../movement/commands.js";
import type { Turn } from "../turn.js";
import type { FightCommand } from "./commands.js";
import { hindranceTo, previewAtBest } from "./moving.js";
import type { FightRefusal } from "./refusals.js";
import type { Situation } from "./situation.js";
import {
  affordableIn,
  along,
  EXTRA_MOVE,
  isWalking,
  leftFor,
  quoteOf,
  upToLastStop,
  type Walking,
  withExtraMove,
} from "./walking.js";

type Attempt = "climb" | "swim" | "balance" | "labored-flight" | "fall";

/** Something to do in place of a request that was refused. */
export interface Offer {
  readonly id: Attempt | "extra-move" | "jump" | "risk" | "abandon" | "with-actions";
  readonly commands: readonly FightCommand[];
  /** It is paid for with a Dash or a converted action. */
  readonly needsExtraMove?: boolean;
}

export interface Question {
  readonly subject: "extra-move" | "climb" | "swim" | "jump" | "treacherous" | "aloft" | "abandon" | "step-back";
  readonly offers: readonly Offer[];
  /** For an extra move: the feet that the move costs, and those left of the speed that would make it. */
  readonly cost?: number;
  readonly left?: number;
  readonly allowance?: string;
}

/** A move in two parts: as far as it can go as things are, and the rest. */
export interface Split {
  readonly approach: Walking;
  readonly rest: Walking;
}

/** The way that this command opens, if the rules have it and the turn can pay, if need be with its extra move. */
function offerOf(turn: Turn, type: Attempt, then: readonly FightCommand[] = []): Offer[] {
  if (previewAtBest(turn, { type }).ok) return [{ id: type, commands: [{ type }, ...then] }];
  const extended = withExtraMove(turn);
  const isPaid = extended && previewAtBest(extended, { type }).ok;
  return isPaid ? [{ id: type, needsExtraMove: true, commands: [EXTRA_MOVE, { type }, ...then] }] : [];
}

export function mayBalance(now: Situation, who: string): boolean {
  const turn = now.turnOf(who);
  return turn !== undefined && offerOf(turn, "balance").length > 0;
}

function extraMoveFor(turn: Turn, command: Command): Question | undefined {
  const extended = isWalking(command) && withExtraMove(turn);
  if (!extended) return undefined;
  const quote = quoteOf(extended, command);
  if (quote.refusal || quote.steps.length === 0 || affordableIn(quote) < quote.steps.length) return undefined;
  return {
    subject: "extra-move",
    offers: [{ id: "extra-move", commands: [EXTRA_MOVE, command] }],
    cost: quote.cost,
    ...leftFor(turn, command),
  };
}

/** A jump straight to the move's goal, if that gets there with what the turn has. */
function jumpFor(turn: Turn, command: Command): Offer[] {
  const goal = command.type === "move" && !command.modes?.includes("jump") ? command.path.at(-1) : undefined;
  if (!goal) return [];
  const jump = { type: "move", path: [[goal[0], goal[1]]], mode: "jump", lenient: true } as const;
  const { steps, refusal } = quoteOf(turn, jump);
  const end = quoteOf(turn, { ...(command as Walking), overrule: true }).steps.at(-1)?.at;
  const arrives = !refusal && end && isSamePosition(steps.at(-1)?.at ?? turn.mover.at, end);
  return arrives && steps.some(({ mode }) => mode === "jump") ? [{ id: "jump", commands: [jump] }] : [];
}

/** The check that a move's very first step needs, which a lack of actions hides. */
function attemptAtOnce(turn: Turn, command: Command): "climb" | "swim" | undefined {
  const extended = isWalking(command) && withExtraMove(turn);
  const refusal = extended ? quoteOf(extended, command).refusal : undefined;
  if (refusal?.step !== 0) return undefined;
  return refusal.code === "needs-climb" ? "climb" : refusal.code === "needs-swim" ? "swim" : undefined;
}

function questionOnMove(now: Situation, who: string, turn: Turn, command: Command, { code }: FightRefusal) {
  const about = (subject: Question["subject"], ...offers: Offer[]): Question | undefined =>
    offers.length > 0 ? { subject, offers } : undefined;
  const { activity } = turn.left;
  switch (code) {
    case "roll-needed":
      return about("treacherous", ...offerOf(turn, "balance"), { id: "risk", commands: [command] });
    case "needs-climb":
      return about("climb", ...jumpFor(turn, command), ...offerOf(turn, "climb"));
    case "needs-swim":
      return about("swim", ...jumpFor(turn, command), ...offerOf(turn, "swim"));
    case "no-mode":
      return about("jump", ...jumpFor(turn, command));
    case "must-fly-or-fall":
      return about("aloft", ...offerOf(turn, "labored-flight", [command]), ...offerOf(turn, "fall"));
    case "too-far":
    case "no-action": {
      const extra =
        hindranceTo(now, who, EXTRA_MOVE) && now.table.settings.timing === "automatic"
          ? undefined
          : extraMoveFor(turn, command);
      // The paces that a check won have run out.
      const isTrying = code === "too-far" && (activity === "climb" || activity === "swim");
      const jump = jumpFor(turn, command);
      if (extra) return { ...extra, offers: [...extra.offers, ...jump] };
      const attempt = isTrying ? activity : attemptAtOnce(turn, command);
      return about("jump", ...jump) ?? (attempt && about(attempt, ...offerOf(turn, attempt)));
    }
    default:
      return undefined;
  }
}

/** The ways round a refusal that are part of play: a Dash, a check to roll, a cliff, water, or a spell to give up. */
export function questionOn(
  now: Situation,
  who: string | undefined,
  turn: Turn | undefined,
  command: FightCommand,
  refusal: FightRefusal,
): Question | undefined {
  if (refusal.code === "acted-since" && command.type === "step-back") {
    return { subject: "step-back", offers: [{ id: "with-actions", commands: [{ ...command, withActions: true }] }] };
  }
  if (refusal.code === "abandons") {
    return { subject: "abandon", offers: [{ id: "abandon", commands: [{ type: "give-up" }, command] }] };
  }
  return who !== undefined && turn ? questionOnMove(now, who, turn, command as Command, refusal) : undefined;
}

/** Whether play goes on from the step at fault with a roll: at a cliff, at water, or where the paces won run out. */
function isWorthApproaching({ left }: Turn, { code }: FightRefusal): boolean {
  if (code === "too-far") return ["climb", "swim", "balance"].includes(left.activity);
  return code === "roll-needed" || code === "needs-climb" || code === "needs-swim";
}

/** Undefined for a move that is refused as a whole, or that is at what stops it already. */
export function splitAt(turn: Turn, command: FightCommand, refusal: FightRefusal): Split | undefined {
  if (!isWalking(command) || command.type === "sprint" || !isWorthApproaching(turn, refusal)) return undefined;
  const { steps } = quoteOf(turn, { ...command, overrule: true });
  const count = upToLastStop(steps.slice(0, refusal.step ?? 0)).length;
  return count > 0
    ? { approach: along(command, steps.slice(0, count)), rest: along(command, steps.slice(count)) }
    : undefined;
}
