import { distinctHazards, type Hazard } from "../board/harm.js";
import { FROM_GROUND } from "../board/meets.js";
import { OpenSpace } from "../board/open-space.js";
import type { Place, Space } from "../board/space.js";
import { type Creature, mountIdOf } from "../creature/creature.js";
import type { Draft } from "./draft.js";
import { isFlight } from "./pricing.js";
import type { State } from "./state.js";
import type { Choice } from "./step-cost-table.js";

/** What one area does at one step: `times` is 1, but without a grid harm at each step goes by length. */
export interface Suffering {
  readonly hazard: Hazard;
  readonly times: number;
}

/** Lengths that differ by less than this, in cells, are the same: a drop is rounded to pixels. */
const SLIVER = 0.02;

/** The mover's id, if some area treats it unlike others of its side, and else nothing. */
export function victimId({ board, body, mover, tally }: State): string {
  const isOwner = board.terrain.areas.some(({ harm }) => harm?.owner === body.id || harm?.owner === mover.id);
  return isOwner || tally.harmed.length ? body.id : "";
}

/** The same for movers whom the same areas harm. */
export function victimKey(state: State): string {
  const { side, immunities } = state.space.mover;
  const rider = state.riderOf(state.body);
  return JSON.stringify([side, immunities, rider && [rider.id, rider.immunities], victimId(state), state.tally.harmed]);
}

/** What a turn's `harmed` holds once an area has harmed a creature. */
const markOf = ({ id }: Creature, { key }: Hazard): string => `${id} ${key}`;

/** A mount keeps its rider off harmful ground, but not out of a cloud or an aura. */
const reachesRider = ({ harm, hugsGround }: Hazard): boolean => harm.when === "turn" && !hugsGround;

const isImmune = ({ immunities }: Creature, { harm: { type } }: Hazard): boolean =>
  !!type && !!immunities?.includes(type.toLowerCase());

/** Those that concern the mover or its rider. One that is immune to an area's damage still meets its condition. */
function hurting({ mover, others }: Space, hazards: readonly Hazard[]): Hazard[] {
  const isRider = (test: (rider: Creature) => boolean) =>
    others.some((each) => mountIdOf(each) === mover.id && test(each));
  const isOwn = (id: string) => id === mover.id || isRider((rider) => rider.id === id);
  return hazards.flatMap((hazard) => {
    const { spares, owner, condition } = hazard.harm;
    if ((spares !== undefined && spares === mover.side) || (owner !== undefined && isOwn(owner))) return [];
    if (!isImmune(mover, hazard) || (reachesRider(hazard) && isRider((rider) => !isImmune(rider, hazard))))
      return hazard;
    return condition ? { ...hazard, mean: 0, danger: hazard.danger - hazard.mean } : [];
  });
}

/** Whether a place is less than a cell above the floor that an area lies on. */
function isAtFloor({ board }: Space, { site, level }: Place, { source, isOnDeck, isBelow }: Hazard): boolean {
  const deck = site.deckUnder(level);
  if (deck) return isOnDeck && level === deck.level;
  return (
    isBelow &&
    site.grounds.some(
      ({ hazards, height, bed }) =>
        level >= board.levelOf(bed) && level <= board.levelOf(height) && hazards.some((each) => each.source === source),
    )
  );
}

/** The areas that harm once a turn, of those that a place is in. */
export const hazardsAround = (space: Space, place: Place): Hazard[] =>
  hurting(space, place.site.hazards).filter((hazard) => {
    const { harm, hugsGround, band: [bottom, top] = [-Infinity, Infinity] } = hazard;
    const isWithin = harm.when === "turn" && place.elevation >= bottom && place.elevation <= top;
    return isWithin && (!hugsGround || isAtFloor(space, place, hazard));
  });

/** Those that harm a step on the ground, of some that lie under a place. */
export function hazardsUnder(space: Space, place: Place, hazards = place.site.hazards): Hazard[] {
  if (place.support !== FROM_GROUND) return [];
  const floor = place.site.deckUnder(place.level) ? "isOnDeck" : "isBelow";
  return hurting(space, hazards).filter((hazard) => hazard.harm.when === "step" && hazard[floor]);
}

/** The areas that harm once a turn which a place is in, but for those that have, and those that `from` was in. */
function entered(space: Space, place: Place, harmed: readonly string[], from?: Place): Suffering[] {
  const known = from ? hazardsAround(space, from) : [];
  return hazardsAround(space, place)
    .filter((hazard) => !harmed.includes(markOf(space.mover, hazard)))
    .filter(({ source }) => known.every((each) => each.source !== source))
    .map((hazard) => ({ hazard, times: 1 }));
}

function trodden(space: Space, from: Place, to: Place): Suffering[] {
  const newly = distinctHazards(space.groundsEntered(from, to).flatMap(({ hazards }) => hazards));
  const times = space instanceof OpenSpace ? space.lengths(from, to)[0] : 1;
  return times ? hazardsUnder(space, to, newly).map((hazard) => ({ hazard, times })) : [];
}

export const totalHarm = (suffered: readonly Suffering[], measure: "mean" | "danger"): number =>
  suffered.reduce((sum, { hazard, times }) => sum + hazard[measure] * times, 0);

/** What a turn remembers of the harm that a creature has suffered. */
export const marksOf = (creature: Creature, suffered: readonly Suffering[]): string[] =>
  suffered.flatMap(({ hazard }) => (hazard.harm.when === "turn" ? markOf(creature, hazard) : []));

/** How a step is made, and what harms it. */
export interface StepHarm {
  readonly choice: Choice;
  readonly suffered: readonly Suffering[];
  readonly danger: number;
}

/**
 * `choices` are the ways that the step could be made, the best first: a flier skims what it would tread on, if that costs
 * no more. `harmed` is what the turn remembers.
 */
export function harmOfStep(
  space: Space,
  from: Place,
  to: Place,
  choices: readonly Choice[],
  harmed: readonly string[],
): StepHarm {
  const underfoot = trodden(space, from, to);
  const [first] = choices;
  const choice = (underfoot.length && choices.find(({ mode, cost }) => isFlight(mode) && cost <= first.cost)) || first;
  const suffered = [...(isFlight(choice.mode) ? [] : underfoot), ...entered(space, to, harmed, from)];
  return { choice, suffered, danger: totalHarm(suffered, "danger") };
}

/** What harms a creature at each step, when it is moved by force from the first of some places through the rest. */
export function sufferedAlong(space: Space, places: readonly Place[], earlier: readonly string[]): Suffering[][] {
  const harmed = [...earlier];
  return places.slice(1).map((to, index) => {
    if (!to.site.hazards.length) return [];
    const suffered = [...trodden(space, places[index], to), ...entered(space, to, harmed, places[index])];
    harmed.push(...marksOf(space.mover, suffered));
    return suffered;
  });
}

/** Books harm to a creature, as one event for each area. */
export function suffer(draft: Draft, creature: Creature, suffered: readonly Suffering[]): void {
  const hazards = distinctHazards(suffered.map(({ hazard }) => hazard));
  for (const { source, harm } of hazards.filter((each) => each.harm.condition || !isImmune(creature, each))) {
    const length = suffered.reduce((sum, { hazard, times }) => sum + (hazard.source === source ? times : 0), 0);
    draft.events.push({ type: "harm", who: creature.id, harm, times: Math.max(1, Math.ceil(length - SLIVER)) });
  }
  const marks = marksOf(creature, suffered);
  if (marks.length) draft.mark({ harmed: [...draft.tally.harmed, ...marks] });
  const rider = suffered.length > 0 && draft.riderOf(creature);
  if (rider) suffer(draft, rider, reachingRider(draft, rider, suffered));
}

function reachingRider(draft: Draft, rider: Creature, suffered: readonly Suffering[]): Suffering[] {
  const clouds = suffered.map(({ hazard }) => hazard).filter(reachesRider);
  return hurting(draft.spaceOf(rider), clouds)
    .filter((hazard) => !draft.tally.harmed.includes(markOf(rider, hazard)))
    .map((hazard) => ({ hazard, times: 1 }));
}

/** Harms a creature that has appeared, landed or begun its turn in an area that harms once a turn. */
export function sufferInPlace(draft: Draft, creature: Creature): void {
  if (!draft.board.terrain.extremes.hasHarm) return;
  const now = draft.current(creature);
  const space = draft.spaceOf(now);
  suffer(draft, now, entered(space, space.standing(now.at), draft.tally.harmed));
}
