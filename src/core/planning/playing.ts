import type { Dice } from "../attack/dice.js";
import type { Card } from "../fight/cards.js";
import type { FightCommand } from "../fight/commands.js";
import { isForcePending } from "../fight/forcing.js";
import { judge } from "../fight/judge.js";
import { isOpen, mayStop } from "../fight/provoking.js";
import type { FightRefusal } from "../fight/refusals.js";
import { rowIdOf } from "../fight/rounds.js";
import { Situation } from "../fight/situation.js";
import { currentRow, memberOf } from "../ranks/timeline.js";
import type { Proposal } from "./proposal.js";
import { proposeTurn, stillHolds } from "./proposing.js";

/** A fight that is played with nobody at the table, and keeps no history. */
export class Trial {
  /** What the judge has refused of what was proposed. */
  readonly refusals: FightRefusal[] = [];
  /** How many steps of proposals have been taken. */
  steps = 0;
  #requests = 0;

  constructor(
    public now: Situation,
    private readonly dice: Dice,
  ) {}

  /** Has the judge rule on commands, and answers every card that they post as a GM would. */
  run(who: string | undefined, commands: readonly FightCommand[]): FightRefusal | undefined {
    const id = `t${(this.#requests++).toString(36).padStart(11, "0")}`;
    const { table, history, lazy } = this.now;
    const verdict = judge(this.now, { id, user: "", who, commands, overrule: false, takesRisk: true }, this.dice);
    if (!verdict.ok) return verdict.refusal;
    this.now = new Situation(table, history, verdict.after.lazy);
    const posted = verdict.entry.effects.flatMap((effect) => (effect.kind === "card" ? effect.card : []));
    for (const card of posted) this.#answer(card);
    if (posted.length > 0) this.now = new Situation(table, history, this.now.lazy.with({ cards: lazy.cards }));
    return undefined;
  }

  play(proposal: Proposal): void {
    for (const step of proposal.steps) {
      const refusal = stillHolds(this.now, proposal, step) ? this.run(proposal.who, step.commands) : null;
      if (refusal) this.refusals.push(refusal);
      if (refusal !== undefined) return;
      this.steps++;
    }
  }

  /** Ends the current row, or these creatures' part in it, and opens the next. */
  next(combatants?: readonly string[]): void {
    this.run(undefined, [{ type: "next", row: rowIdOf(this.now), combatants }, { type: "advance" }]);
  }

  #answer(card: Card): void {
    if (card.kind === "result") {
      const rows = Object.entries(card.rows);
      const due = rows.filter(([, { state }]) => state === "due" || state === "waiting");
      if (due.length > 0)
        this.run(
          undefined,
          due.map(([target]) => ({ type: "apply", card: card.id, target })),
        );
      for (const [target] of rows)
        if (isForcePending(this.now, card, target))
          this.run(undefined, [{ type: "force-target", card: card.id, target }]);
    }
    for (const enemy of card.kind === "provocation" ? Object.keys(card.rows) : []) {
      const opening = () => {
        const current = this.now.lazy.cards[card.id];
        return current?.kind === "provocation" ? ([this.now, current, current.rows[enemy]] as const) : undefined;
      };
      const before = opening();
      const item = before?.[2].attacks.at(0);
      if (!before || item === undefined || !isOpen(...before)) continue;
      this.run(enemy, [{ type: "use", item, opening: card.id }]);
      const after = opening();
      if (after && mayStop(...after)) this.run(enemy, [{ type: "stop-mover", card: card.id }]);
    }
  }
}

/**
 * Plays what is proposed for a creature, with all that follows from it, and ends its part in the row. A fight that has
 * not begun is begun first. Gives the fight afterwards.
 */
export function playTurn(now: Situation, who: string, dice: Dice): Situation {
  const trial = new Trial(now, dice);
  if (!now.timeline) trial.run(undefined, [{ type: "start" }]);
  const { timeline } = trial.now;
  if (!timeline || !memberOf(currentRow(timeline), who)) return trial.now;
  trial.play(proposeTurn(trial.now, who));
  trial.next([who]);
  return trial.now;
}
