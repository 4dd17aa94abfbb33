import { CARRIED, type Place, type Space } from "../board/space.js";
import { bearingAt, destination, traceLeg } from "../board/trace.js";
import { withStance, type Creature, type Position } from "../creature/creature.js";
import { type Draft } from "./draft.js";
import { fall, isAirborne, isOffGround, staysAloft } from "./falling.js";
import { suffer, sufferedAlong } from "./harm.js";
import type { Handler } from "./rule-set.js";
import { regainGuard, settle } from "./settling.js";
import { arrive } from "./travel.js";

/** The mover's own space, and where it is in it. A rider that is moved by itself leaves its mount. */
export function alone(draft: Draft): { space: Space; from: Place } {
  const space = draft.spaceOf(withStance(draft.mover, null), CARRIED);
  return { space, from: space.standing(draft.mover.at) };
}

export function putDown(draft: Draft, place: Place): void {
  if (draft.mover.stance?.kind === "ride") {
    draft.update(draft.mover, (rider) => withStance(rider, null));
    draft.events.push({ type: "dismount", who: draft.mover.id });
  }
  arrive(draft, draft.mover, place);
}

function comeToRest(draft: Draft): void {
  regainGuard(draft);
  settle(draft, true);
}

/** Pushes a creature along waypoints until something other than a creature stops it, and books the harm on the way. Returns the places passed. */
export function push(
  draft: Draft,
  mover: Creature,
  path: readonly Position[],
  goesOn: (place: Place) => boolean = () => true,
): Place[] {
  const space = draft.spaceOf(withStance(mover, null), CARRIED, []);
  const places = [space.standing(mover.at)];
  const enter = (place: Place): boolean =>
    space.meet(places[places.length - 1], place) >= 0 && goesOn(place) && places.push(place) > 0;
  path.every((waypoint) => traceLeg(space, places[places.length - 1], waypoint, "leap").every(enter));
  suffer(draft, mover, sufferedAlong(draft.spaceOf(mover), places, draft.tally.harmed).flat());
  return places.slice(1);
}

export const force: Handler<"force"> = (draft, { path }) => {
  const places = push(draft, draft.mover, path);
  const last = places.at(-1);
  if (!last) return;
  draft.path = places.map((place) => place.position);
  putDown(draft, last);
  if (draft.options.falling && isOffGround(last) && !staysAloft(draft.mover, last)) fall(draft, draft.mover);
  comeToRest(draft);
};

export const place: Handler<"place"> = (draft, { to }) => {
  const { space, from } = alone(draft);
  const target = destination(space, from, to, bearingAt(from, isAirborne(draft.mover, from)));
  putDown(draft, space.standing(target.position));
  comeToRest(draft);
};
