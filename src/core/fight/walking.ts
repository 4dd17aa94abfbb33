import type { Command } from "../movement/commands.js";
import type { Quote, QuotedStep } from "../movement/quote.js";
import type { Turn } from "../turn.js";

/** A command that takes a creature along a path under its own power. */
export type Walking = Command<"move" | "shift" | "sprint">;

export const isWalking = (command: { readonly type: string }): command is Walking =>
  ["move", "shift", "sprint"].includes(command.type) && "path" in command && command.path !== undefined;

/** Whether a command puts a creature somewhere without taking it through the places between. */
export const isDisplacing = ({ type }: Command): boolean => ["teleport", "place", "mount", "end-stance"].includes(type);

export const EXTRA_MOVE = { type: "extra-move" } as const;

/** The same command along exactly these steps. */
export const along = (command: Walking, steps: readonly QuotedStep[]): Walking => ({
  ...command,
  path: steps.map(({ at }) => at),
  modes: steps.map(({ mode }) => mode),
  mode: undefined,
  lenient: true,
});

export const quoteOf = (turn: Turn, { type, path = [], mode, modes, lenient, overrule }: Walking): Quote =>
  turn.price(path, { as: type === "shift" ? "shift" : "move", mode, modes, lenient, overrule });

/** The steps as far as the last on which a move may end. */
export const upToLastStop = (steps: readonly QuotedStep[]): QuotedStep[] =>
  steps.slice(0, steps.findLastIndex(({ canStop }) => canStop) + 1);

/** How many of its steps the turn pays for. A refusal that names no step is of the whole move. */
export const affordableIn = ({ steps, refusal }: Quote): number =>
  refusal && refusal.step === undefined ? 0 : steps.filter(({ affordable }) => affordable).length;

const extended = new WeakMap<Turn, Turn | undefined>();

/** The turn as it would be after a Dash or a converted action, if it can take one. */
export function withExtraMove(turn: Turn): Turn | undefined {
  if (!extended.has(turn)) extended.set(turn, turn.after(EXTRA_MOVE));
  return extended.get(turn);
}

/** The mode, or `shift`, where the creature has more left for moving in some other way. */
export function allowanceOf({ left }: Turn, { type }: Command, { steps }: Quote): string | undefined {
  const mode = steps.at(-1)?.mode ?? "walk";
  return type === "shift" ? type : (left.byMode[mode] ?? left.feet) < left.feet ? mode : undefined;
}

/** The feet that a move has to spend: those left of the speed that its last step takes, which may not be the best. */
export function leftFor(turn: Turn, command: Command): { left: number; allowance?: string } {
  const quote = isWalking(command) ? quoteOf(turn, { ...command, overrule: true }) : undefined;
  if (!quote) return { left: turn.left.feet };
  return { left: Math.max(0, quote.left + quote.cost), allowance: allowanceOf(turn, command, quote) };
}
