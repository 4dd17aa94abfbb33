import { FROM_FACE, FROM_TREACHEROUS, FROM_WATER } from "../board/meets.js";
import { has, withStance, type Creature, type Exposure } from "../creature/creature.js";
import type { Draft } from "./draft.js";
import { fall, isUnsupported } from "./falling.js";
import { isDown } from "./gait.js";
import { dismount, thrownRider } from "./riding.js";

/** Begins or ends one of the reasons for which a creature grants advantage. */
export function expose(draft: Draft, creature: Creature, reason: Exposure, active: boolean): void {
  const earlier = draft.current(creature).memory?.exposures ?? [];
  if (earlier.includes(reason) === active) return;
  const exposures = active ? [...earlier, reason] : earlier.filter((each) => each !== reason);
  draft.remember(creature, { exposures });
  draft.setCondition(creature, "grants-advantage", exposures.length > 0);
}

/** Ends a Climb that has left its face, a Swim that has left the water, and the advantage of a swimmer or a balancer. */
export function regainGuard(draft: Draft): void {
  if (!draft.body.memory?.exposures && !draft.body.stance) return;
  const { body, place } = draft;
  const isOver = { climb: place.support !== FROM_FACE, swim: place.support !== FROM_WATER, sprint: false, ride: false };
  if (body.stance && isOver[body.stance.kind]) draft.update(body, (each) => withStance(each, null));
  if (place.support !== FROM_WATER) expose(draft, body, "swim", false);
  if (!(place.leaving & FROM_TREACHEROUS)) expose(draft, body, "balance", false);
}

/** It may still spend its action on labored flight. */
const mayYetFly = (draft: Draft, creature: Creature): boolean =>
  creature === draft.body &&
  Boolean(creature.traits?.laboredFlight) &&
  !isDown(creature) &&
  !has(creature, "immobile") &&
  !creature.memory?.laboring &&
  draft.actionsLeft("action") > 0;

function fallIfUnsupported(draft: Draft, creature: Creature, isShaken: boolean): void {
  const isFalling = Boolean(creature.memory?.fallen);
  const losesGrip =
    isShaken && isDown(creature) && !creature.traits?.hover && draft.placeOf(creature).support === FROM_FACE;
  if (!losesGrip && !isUnsupported(draft, creature)) return void (isFalling && draft.remember(creature, { fallen: 0 }));
  if (draft.options.falling && !isFalling && !(isShaken && mayYetFly(draft, creature))) fall(draft, creature);
}

/**
 * Draws the consequences of a command: what has no support falls, and being prone ends a stance. `isShaken` says that
 * a condition or the ground has changed, which is when a climber that is down loses its grip.
 */
export function settle(draft: Draft, isShaken = false): void {
  fallIfUnsupported(draft, draft.body, isShaken);
  const { mover, body } = draft;
  const rider = thrownRider(draft);
  if (rider) {
    dismount(draft, rider);
    fallIfUnsupported(draft, draft.current(rider), true);
  }
  for (const each of [mover, body])
    draft.update(each, (now) => (now.stance && has(now, "prone") ? withStance(now, null) : now));
}

/** Ends the mover's stance, whatever it is. */
export function leaveStance(draft: Draft): void {
  if (draft.mover.stance?.kind === "ride") dismount(draft, draft.mover);
  else draft.update(draft.mover, (mover) => withStance(mover, null));
}
