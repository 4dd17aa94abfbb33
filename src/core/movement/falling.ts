import { FROM_AIR, FROM_FACE, TOO_HIGH } from "../board/meets.js";
import type { Place } from "../board/space.js";
import { has, type Creature, type FullPosition } from "../creature/creature.js";
import type { Draft } from "./draft.js";
import { flySpeedOf, isDown } from "./gait.js";
import { sufferInPlace } from "./harm.js";
import { nearestOpen } from "./landing.js";
import type { State } from "./state.js";

const FALL_AT_ONCE = 500;
const WATER_SOFTENS = 50;
const GLIDER_SINKS = 5;

export const isOffGround = ({ support }: Place): boolean => Boolean(support & (FROM_AIR | FROM_FACE));

export const hasWings = (creature: Creature): boolean => flySpeedOf(creature) > 0 || Boolean(creature.speeds.glide);

/** In the air, or beside a face that it flew to. One that was put there flies if it can. */
export const isAirborne = (creature: Creature, { support }: Place): boolean =>
  support === FROM_AIR ||
  (support === FROM_FACE && (creature.memory?.airborne ?? (hasWings(creature) && !creature.memory?.climbed)));

const canFlyAt = (creature: Creature, place: Place): boolean =>
  flySpeedOf(creature) > 0 && !(place.arriving & TOO_HIGH);

export function staysAloft(creature: Creature, place: Place): boolean {
  if (creature.traits?.hover) return true;
  return (
    !isDown(creature) && !has(creature, "immobile") && (canFlyAt(creature, place) || Boolean(creature.speeds.glide))
  );
}

export function isUnsupported(state: State, creature: Creature): boolean {
  const place = state.placeOf(creature);
  return isAirborne(creature, place) && !staysAloft(creature, place);
}

/** One that would land in another creature's space takes the nearest that is free. */
function freeLanding(state: State, creature: Creature, at: FullPosition): FullPosition {
  const space = state.spaceOf(creature);
  const place = space.standing(at);
  return space.canStopAt(place) ? at : (nearestOpen(space, place, place)?.position ?? at);
}

/** Drops a creature, with its rider, as far as it falls at once. */
export function fall(draft: Draft, creature: Creature): void {
  const place = draft.placeOf(creature);
  if (!isOffGround(place)) return;
  const drop = place.elevation - place.surface.elevation;
  const landed = drop <= FALL_AT_ONCE;
  const distance = Math.min(drop, FALL_AT_ONCE);
  const fallen = (creature.memory?.fallen ?? 0) + distance;
  const below = [place.column, place.row, landed ? place.surface.elevation : place.elevation - distance] as const;
  draft.relocate(creature, landed ? freeLanding(draft, creature, below) : below);
  draft.remember(creature, { fallen: landed ? 0 : fallen, airborne: !landed, climbed: false, clinging: false });

  const felt = fallen - (place.surface === place.site.water ? WATER_SOFTENS : 0);
  const { die, most } = draft.rules.fallDamage;
  const dice = landed ? Math.min(most, Math.floor(felt / 10 + 1e-9)) : 0;
  for (const each of [creature, draft.riderOf(creature)]) {
    if (!each) continue;
    draft.events.push({ type: "fall", who: each.id, distance: landed ? fallen : distance, landed });
    if (dice < 1) continue;
    draft.events.push({ type: "damage", who: each.id, dice: `${dice}d${die}`, cause: "fall" });
    draft.setCondition(each, "prone", true);
  }
  sufferInPlace(draft, creature);
}

/** At the end of its turn, a creature that only its glide speed keeps up sinks a little. */
export function sinkIfGliding(draft: Draft): void {
  const { body, place } = draft;
  if (!isAirborne(body, place) || body.traits?.hover || canFlyAt(body, place) || !staysAloft(body, place)) return;
  const lower = draft.space.at([
    place.column,
    place.row,
    Math.max(place.surface.elevation, place.elevation - GLIDER_SINKS),
  ]);
  draft.relocate(body, [place.column, place.row, isOffGround(lower) ? lower.elevation : place.surface.elevation]);
  draft.remember(body, { airborne: lower.support === FROM_FACE });
  sufferInPlace(draft, body);
}
