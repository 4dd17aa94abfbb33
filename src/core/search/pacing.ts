import type { Board } from "../board/board.js";
import type { Route } from "./router.js";

/** Runs work that could pause to its end. */
export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A search for a route, or for its goal, that a host spreads over frames. It starts again if the board changes under it. */
export class RouteSearch<Result = Route> {
  /** Undefined until it is done. Null if there is no route, or it was cancelled. */
  result: Result | null | undefined;
  private work: Generator<void, Result | null>;
  private revision: number;

  constructor(
    private readonly start: () => Generator<void, Result | null>,
    private readonly board: Board,
  ) {
    this.work = start();
    this.revision = board.revision;
  }

  /** Works for less than a millisecond. Returns whether it is done. */
  advance(): boolean {
    if (this.result !== undefined) return true;
    if (this.revision !== this.board.revision) {
      this.work.return(null);
      this.work = this.start();
      this.revision = this.board.revision;
    }
    const step = this.work.next();
    if (step.done) this.result = step.value;
    return Boolean(step.done);
  }

  /** The same as a generator, for work that has other parts. Closing it cancels the search. */
  *inSteps(): Generator<void, Result | null> {
    try {
      while (!this.advance()) yield;
      return this.result ?? null;
    } finally {
      this.cancel();
    }
  }

  cancel(): void {
    this.work.return(null);
    this.result ??= null;
  }
}
