import { chanceOf } from "../attack/hits.js";
import type { Harm } from "../board/spec.js";
import { once } from "../memo.js";
import type { Event } from "../movement/commands.js";
import { cardsPostedBy } from "./entry.js";
import type { Verdict } from "./judge.js";

/** What a request would bring about besides what was asked for. */
export interface Risks {
  /** Those who would be offered an attack, each with the index of the step that provokes it. */
  readonly attackers: readonly { readonly id: string; readonly step: number; readonly isSecret: boolean }[];
  /** `chance` is of success, from 0 to 1. */
  readonly checks: readonly (Extract<Event, { type: "check" }> & { readonly chance: number })[];
  /** `dice` is undefined for a fall that does no harm. */
  readonly falls: readonly { readonly distance: number; readonly dice?: string }[];
  readonly harms: readonly { readonly harm: Harm; readonly times: number }[];
}

/** For a verdict of `foresee`, in which every check is passed. */
export const risksOf = once((verdict: Verdict): Risks => {
  if (!verdict.ok) return { attackers: [], checks: [], falls: [], harms: [] };
  const cards = cardsPostedBy(verdict.entry);
  const events = verdict.movements.flatMap(({ entry }) => entry.events);
  const own = events.filter((event) => !("who" in event) || event.who === verdict.entry.who);
  const dice = own.find((event) => event.type === "damage" && event.cause === "fall");
  return {
    attackers: cards
      .filter((card) => card.kind === "provocation")
      .flatMap(({ rows, isSecret = false }) => Object.entries(rows).map(([id, { step }]) => ({ id, step, isSecret }))),
    checks: own.flatMap((event) =>
      event.type === "check" && event.difficulty !== undefined
        ? { ...event, chance: chanceOf(event.bonus, event.difficulty) }
        : [],
    ),
    harms: own.filter((event) => event.type === "harm"),
    falls: own.flatMap((event) =>
      event.type === "fall" ? { distance: event.distance, dice: dice?.type === "damage" ? dice.dice : undefined } : [],
    ),
  };
});
