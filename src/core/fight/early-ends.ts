import type { Harm } from "../board/spec.js";
import { statusesIn } from "../creature/conditions.js";
import { STATUSES } from "../creature/statuses.js";
import type { QuotedStep } from "../movement/quote.js";
import type { Turn } from "../turn.js";
import type { Play } from "./play.js";
import { EARLY_ENDS } from "./refusals.js";
import { TOPPLING } from "./results.js";
import { shortenedBySecrets } from "./secrets.js";
import { along, quoteOf, type Walking } from "./walking.js";

/** A move as far as the first step that `halts`, or the next at which it can stop. Undefined if that is all of it. */
function haltedAt(turn: Turn, command: Walking, halts: (step: QuotedStep) => boolean): Walking | undefined {
  const { steps } = quoteOf(turn, { ...command, overrule: true });
  const first = steps.findIndex(halts);
  const last = first < 0 ? -1 : steps.findIndex(({ canStop }, index) => canStop && index >= first);
  return last >= 0 && last < steps.length - 1 ? along(command, steps.slice(0, last + 1)) : undefined;
}

function mayTopple({ harm }: { harm: Harm }): boolean {
  const statuses = statusesIn(STATUSES.filter((each) => each === harm.condition?.status).map((status) => ({ status })));
  return TOPPLING.some((status) => statuses.has(status));
}

/** The move as far as it goes, with a warning of why, if it ends before its goal. */
export function endedEarly(play: Play, who: string, known: Turn, truth: Turn, command: Walking): Walking | undefined {
  const storey = play.now.table.lowestWallOver?.(who) ?? Infinity;
  const ends: Record<(typeof EARLY_ENDS)[number], (move: Walking) => Walking | false | undefined> = {
    "cut-short": (move) => truth !== known && shortenedBySecrets(known, truth, move),
    // An area's save comes before the rest of the way.
    halted: (move) =>
      truth.board.terrain.extremes.hasHarm && haltedAt(truth, move, ({ harms = [] }) => harms.some(mayTopple)),
    // Only the next move knows of the walls up there.
    "new-storey": (move) =>
      storey < Infinity && haltedAt(truth, move, ({ at, mode }) => at[2] >= storey && mode !== "jump"),
  };
  let shortest: Walking | undefined;
  for (const code of EARLY_ENDS) {
    const shorter = ends[code](shortest ?? command);
    if (!shorter) continue;
    play.warnings.push({ code, who });
    shortest = shorter;
  }
  return shortest;
}
