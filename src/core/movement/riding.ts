import { bodyOf } from "../board/body.js";
import { canReach } from "../board/crowd.js";
import { type Creature, has, mountIdOf, willCarry, withStance } from "../creature/creature.js";
import { sizeStep } from "../creature/size.js";
import { refuse, type Draft } from "./draft.js";
import { nearestOpen } from "./landing.js";
import type { Handler } from "./rule-set.js";

/** The creature with this id, if it is beside the mover with no wall between. */
export function neighbour(draft: Draft, id: string): Creature {
  const other = draft.others.find((each) => each.id === id && !has(each, "defeated"));
  const isBeside = other && canReach(draft.board, draft.place, bodyOf(draft.board, other, draft.others), 1);
  return isBeside ? other : refuse("not-applicable", "not-adjacent");
}

export const mount: Handler<"mount"> = (draft, command) => {
  const { mover } = draft;
  if (draft.mount || draft.riderOf(mover)) refuse("not-applicable", "riding");
  const steed = neighbour(draft, command.mount);
  if (sizeStep(steed.size) <= sizeStep(mover.size)) refuse("not-applicable", "mount-too-small");
  if (!willCarry(steed, mover) && !command.overrule) refuse("not-applicable", "mount-unwilling");
  if (draft.riderOf(steed) || draft.mountOf(steed)) refuse("not-applicable", "mount-taken");
  if (has(mover, "prone") || has(steed, "prone")) refuse("prone");
  if (has(mover, "immobile")) draft.object({ code: "immobile" });
  const at = draft.placeOf(steed).position;
  draft.update(mover, (rider) => ({ ...withStance(rider, { kind: "ride", mount: steed.id }), at }));
  draft.remember(mover, { airborne: false, clinging: false, fallen: 0 });
};

/** Ends a ride. A rider that is still in its mount's space goes to the nearest open place. */
export function dismount(draft: Draft, creature: Creature): void {
  const rider = draft.update(creature, (each) => withStance(each, null));
  const space = draft.spaceOf(rider);
  const place = space.standing(rider.at);
  draft.relocate(rider, (space.isOpen(place) ? place : (nearestOpen(space, place, place) ?? place)).position);
  draft.events.push({ type: "dismount", who: rider.id });
}

/** The rider of the ride that the mover is part of, if that ride cannot go on. */
export function thrownRider(draft: Draft): Creature | undefined {
  const rider = mountIdOf(draft.mover) === undefined ? draft.riderOf(draft.mover) : draft.mover;
  if (!rider) return undefined;
  const steed = draft.mountOf(rider);
  return !steed || has(steed, "defeated") || has(steed, "prone") || has(rider, "prone") ? rider : undefined;
}
