import type { Fighter } from "../fight/fight.js";
import type { Situation } from "../fight/situation.js";
import { currentRow, memberOf, progressOf, rankReached } from "../ranks/timeline.js";
import { proposeTurn } from "./groups.js";
import { apparentHitPointsOf } from "./knowing.js";
import { isFleeing } from "./planner.js";
import type { Proposal } from "./proposal.js";

const MOST_KEPT = 50_000;

/** Proposes turns for many runs of one fight. Runs meet the same position again and again, and it is weighed once. */
export class ProposalCache {
  readonly #proposals = new Map<string, Proposal>();
  readonly #numbers = new Map<string, number>();
  readonly #looks = new Map<string, WeakMap<Fighter, number>>();

  propose(now: Situation, who: string): Proposal {
    const key = this.#positionOf(now, who);
    const proposal = this.#proposals.get(key) ?? proposeTurn(now, who);
    if (this.#proposals.size < MOST_KEPT) this.#proposals.set(key, proposal);
    return proposal;
  }

  /** All that a proposal is made from and that a fight can change. */
  #positionOf(now: Situation, who: string): string {
    const { timeline, table } = now;
    const time = timeline && [
      rankReached(timeline),
      progressOf(timeline, who),
      memberOf(currentRow(timeline), who)?.events,
      timeline.sideRolls,
      timeline.casts.map((cast) => [
        { ...cast, round: timeline.round - cast.round },
        now.fighterOf(cast.combatant).aim,
      ]),
    ];
    const { choice, turn } = now.fighterOf(who);
    const paid = turn?.entries.map(({ counts, marks }) => [counts, marks]);
    const own = JSON.stringify([who, time, choice, paid, now.valueOf(who, "spent"), isFleeing(now, who)]);
    const mayReact = (id: string) => Number(timeline !== null && progressOf(timeline, id).stage !== "ahead");
    return own + table.combatants.map((id) => 2 * this.#lookOf(now, id) + mayReact(id)).join();
  }

  /** A number for all that another can tell of a creature. */
  #lookOf(now: Situation, id: string): number {
    const [fighter, looks] = [now.fighterOf(id), this.#looks.get(id) ?? new WeakMap<Fighter, number>()];
    let number = looks.get(fighter);
    if (number !== undefined) return number;
    const hasReacted = fighter.turn?.entries.some(({ counts }) => counts.reaction) ?? false;
    const look = [
      now.placeOf(id),
      now.effectsOf(id).map((effect) => effect.id),
      apparentHitPointsOf(now, id),
      hasReacted,
    ];
    const text = now.isDefeated(id) ? "" : JSON.stringify(look);
    number = this.#numbers.get(text) ?? this.#numbers.size;
    this.#numbers.set(text, number);
    this.#looks.set(id, looks.set(fighter, number));
    return number;
  }
}
