import type { QuotedStep } from "../movement/quote.js";
import type { Turn } from "../turn.js";
import type { Situation } from "./situation.js";
import { along, quoteOf, type Walking } from "./walking.js";

type Steps = readonly QuotedStep[];

const isAlike = (one: QuotedStep, other: QuotedStep) =>
  one.mode === other.mode &&
  (one.harms?.length ?? 0) === (other.harms?.length ?? 0) &&
  one.risk?.difficulty === other.risk?.difficulty &&
  `${one.reasons}` === `${other.reasons}`;

/** The step by which a walker falls into a pit that it did not know of, where the rules would have it climb in. */
function stumble(truth: Turn, command: Walking, seen: Steps, real: Steps, index: number): QuotedStep[] | undefined {
  const meant: QuotedStep | undefined = seen[real[index]?.waypoint ?? (real.at(-1)?.waypoint ?? -1) + 1];
  if (meant?.mode !== "walk" || (real[index] && real[index].mode !== "climb")) return undefined;
  const last = quoteOf(truth, along(command, [...real.slice(0, index), { ...meant, mode: "drop" }])).steps.slice(-1);
  return last[0]?.mode === "drop" ? last : undefined;
}

/**
 * A move that is sound as far as the player knows, as it really goes: it ends on the first step that is not what it
 * seemed, or before one that cannot be made. Undefined if no secret touches it.
 */
export function shortenedBySecrets(known: Turn, truth: Turn, command: Walking): Walking | undefined {
  const seen = quoteOf(known, command).steps;
  const asAsked = quoteOf(truth, command).steps;
  const isSame = (step: QuotedStep, index: number) =>
    isAlike(step, seen[index]) && `${step.at}` === `${seen[index].at}`;
  if (asAsked.length === seen.length && asAsked.every(isSame) && asAsked.at(-1)?.canStop === seen.at(-1)?.canStop) {
    return undefined;
  }

  // The walker keeps to the steps that it meant to take, and does not follow ground that it knew nothing of.
  const honest = { ...command, overrule: false };
  const real = quoteOf(truth, along(honest, seen)).steps;
  const surprise = real.findIndex((step) => !isAlike(step, seen[step.waypoint]));
  const goesThrough = real.at(-1)?.waypoint === seen.length - 1 && real.at(-1)?.canStop === seen.at(-1)?.canStop;
  if (seen.length === 0 || (surprise < 0 && goesThrough)) return undefined;

  const index = surprise < 0 ? real.length : surprise;
  const reached = [
    ...real.slice(0, index),
    ...(stumble(truth, honest, seen, real, index) ?? real.slice(index, index + 1)),
  ];
  const mayEnd = ({ canStop, affordable }: QuotedStep) => canStop && (affordable || command.overrule);
  return along(command, reached.slice(0, reached.findLastIndex(mayEnd) + 1));
}

/** Players do not know where an Invisible creature is, unless one of them owns it. */
export const isUnseenByPlayers = (now: Situation, who: string): boolean =>
  !now.table.pieceOf(who)?.hasPlayer && now.has(who, "invisible");
