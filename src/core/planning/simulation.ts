import type { Dice } from "../attack/dice.js";
import type { Card } from "../fight/cards.js";
import type { FightCommand } from "../fight/commands.js";
import { cardsPostedBy } from "../fight/entry.js";
import { usualForces } from "../fight/forcing.js";
import { itemOf } from "../fight/items.js";
import { judge } from "../fight/judge.js";
import { isOpen, mayStop } from "../fight/provoking.js";
import type { FightRefusal } from "../fight/refusals.js";
import { rowIdOf } from "../fight/rounds.js";
import { Situation } from "../fight/situation.js";
import { actingIn } from "../ranks/timeline.js";
import { proposeTurn } from "./groups.js";
import { isPlayable } from "./options.js";
import type { Proposal } from "./proposal.js";
import { stillHolds } from "./proposing.js";

/** A fight that is played with nobody at the table, and keeps no history. */
export class Simulation {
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
    const posted = cardsPostedBy(verdict.entry);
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
      for (const command of usualForces(this.now, card)) this.run(undefined, [command]);
    }
    for (const enemy of card.kind === "provocation" ? Object.keys(card.rows) : []) {
      const opening = () => {
        const current = this.now.lazy.cards[card.id];
        return current?.kind === "provocation" ? ([this.now, current, current.rows[enemy]] as const) : undefined;
      };
      const before = opening();
      const item = before?.[2].attacks.find((id) => isPlayable(this.now, enemy, itemOf(this.now, enemy, id)));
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
  const simulation = new Simulation(now, dice);
  if (!now.timeline) simulation.run(undefined, [{ type: "start" }]);
  if (!actingIn(simulation.now.timeline).includes(who)) return simulation.now;
  simulation.play(proposeTurn(simulation.now, who));
  simulation.next([who]);
  return simulation.now;
}
