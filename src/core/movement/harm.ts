import { distinctHazards, type Hazard } from "../board/harm.js";
import { FROM_GROUND } from "../board/meets.js";
import { OpenSpace } from "../board/open-space.js";
import type { Place, Space } from "../board/space.js";
import { isFlight } from "./pricing.js";
import type { Choice } from "./step-cost-table.js";

/** What decides whether an area harms a creature. */
interface Victim {
  readonly side?: string;
  /** Types of damage, in lower case. */
  readonly immunities?: readonly string[];
}

/** The same for creatures whom the same areas harm. */
export const victimKey = ({ side, immunities }: Victim): string => JSON.stringify([side, immunities]);

const hurts = ({ harm: { spares, type } }: Hazard, { side, immunities }: Victim): boolean =>
  (spares === undefined || spares !== side) && !(type && immunities?.includes(type.toLowerCase()));

/** The areas that harm once a turn, of those that a place is in. */
export const hazardsAround = ({ mover }: Space, { site, elevation }: Place): Hazard[] =>
  site.hazards.filter((hazard) => {
    const { harm, band = [-Infinity, Infinity] } = hazard;
    return harm.when === "turn" && elevation >= band[0] && elevation <= band[1] && hurts(hazard, mover);
  });

/** Those that harm a step on the ground, of some that lie under a place. */
export function hazardsUnder({ mover }: Space, place: Place, hazards = place.site.hazards): Hazard[] {
  if (place.support !== FROM_GROUND) return [];
  const floor = place.site.deckUnder(place.level) ? "isOnDeck" : "isBelow";
  return hazards.filter((hazard) => hazard.harm.when === "step" && hazard[floor] && hurts(hazard, mover));
}

/** How a step is made, and what harms it: `times` is 1, but without a grid harm at each step goes by length. */
export interface Exposure {
  readonly choice: Choice;
  readonly suffered: readonly { readonly hazard: Hazard; readonly times: number }[];
  readonly mean: number;
}

/**
 * `choices` are the ways that the step could be made, the best first: a flier skims what it would tread on, if that costs
 * no more. `spent` are the areas that have harmed the mover this turn.
 */
export function exposureOf(
  space: Space,
  from: Place,
  to: Place,
  choices: readonly Choice[],
  spent: readonly Hazard[],
): Exposure {
  const newly = distinctHazards(space.groundsEntered(from, to).flatMap(({ hazards }) => hazards));
  const underfoot = hazardsUnder(space, to, newly);
  const [first] = choices;
  const choice = (underfoot.length && choices.find(({ mode, cost }) => isFlight(mode) && cost <= first.cost)) || first;
  const known = [...spent, ...hazardsAround(space, from)];
  const entered = hazardsAround(space, to).filter(({ source }) => known.every((each) => each.source !== source));
  const times = space instanceof OpenSpace ? space.lengths(from, to)[0] : 1;
  const suffered = [
    ...(isFlight(choice.mode) || !times ? [] : underfoot.map((hazard) => ({ hazard, times }))),
    ...entered.map((hazard) => ({ hazard, times: 1 })),
  ];
  return { choice, suffered, mean: suffered.reduce((sum, each) => sum + each.hazard.mean * each.times, 0) };
}
