import { Memo, once } from "../memo.js";
import type { Quote } from "../movement/quote.js";
import type { Turn } from "../turn.js";
import type { Request } from "./entry.js";
import { foresee, type Verdict } from "./judge.js";
import type { Situation } from "./situation.js";
import { affordableIn, EXTRA_MOVE, quoteOf, type Walking, withExtraMove } from "./walking.js";

/** A path as its user is told it will go. */
export interface MovePreview {
  readonly turn: Turn;
  /** With the extra move, if the path needs it and it would do. */
  readonly quote: Quote;
  readonly needsExtraMove: boolean;
  /** How many steps the turn pays for as it is, and how many with an extra move. */
  readonly within: number;
  readonly withExtra: number;
  /** What the judge says of it, once any extra move is taken. It is worked out when it is first read. */
  readonly verdict: Verdict;
}

/** A host asks about the same path several times in a row. */
const last = new WeakMap<Turn, { question: string; preview: MovePreview }>();

/** What follows the extra move is kept through a drag, since a turn in a crowd is slow to begin. */
const extraMoveIn = once((_turn: Turn) => new Memo<Verdict>());

/** Undefined for a piece that is no creature. */
export function previewMove(
  now: Situation,
  request: Omit<Request, "commands"> & { readonly who: string },
  asked: Walking,
  isRelaxed = false,
): MovePreview | undefined {
  const turn = now.turnOf(request.who, { company: request.company, isRelaxed });
  if (!turn) return undefined;
  const question = JSON.stringify(asked);
  const known = last.get(turn);
  if (known?.question === question) return known.preview;

  // Nothing stops the GM, so the GM's steps go on past a refusal.
  const command = { ...asked, overrule: now.table.userOf(request.user).isGM };
  const plain = quoteOf(turn, command);
  const within = affordableIn(plain);
  const extended = within < plain.steps.length ? withExtraMove(turn) : undefined;
  const extra = extended && quoteOf(extended, command);
  const withExtra = extra ? affordableIn(extra) : within;
  const needsExtraMove = extra !== undefined && withExtra === extra.steps.length;
  let verdict: Verdict | undefined;
  const preview: MovePreview = {
    ...{ turn, quote: needsExtraMove ? extra : plain, needsExtraMove, within, withExtra },
    get verdict() {
      if (verdict) return verdict;
      const first = needsExtraMove
        ? extraMoveIn(turn).get([], () => foresee(now, { ...request, commands: [EXTRA_MOVE] }))
        : undefined;
      if (first && !first.ok) return (verdict = first);
      const moved = foresee(first?.after ?? now, { ...request, commands: [asked] });
      return (verdict = first && moved.ok ? { ...moved, warnings: [...first.warnings, ...moved.warnings] } : moved);
    },
  };
  last.set(turn, { question, preview });
  return preview;
}
