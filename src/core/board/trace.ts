import type { Position } from "../creature/creature.js";
import { InputError } from "../input-error.js";
import { LIMITS } from "../validate.js";
import { FROM_AIR, FROM_BURIED, FROM_FACE, FROM_GROUND, FROM_WATER } from "./meets.js";
import { OpenSpace } from "./open-space.js";
import type { Site } from "./site.js";
import type { Place, Space } from "./space.js";

/**
 * How a line to a waypoint without an elevation takes the ground. `follow` keeps to the surface and climbs as needed.
 * `hold` keeps its elevation. `leap` follows the ground until that falls away or turns to water, and then holds.
 */
export type Bearing = "follow" | "hold" | "leap";

export function checkStepCount(steps: number): void {
  if (steps > LIMITS.pathSteps)
    throw new InputError(`path must have at most ${LIMITS.pathSteps.toLocaleString("en")} steps.`);
}

/** A mover in the air, under water or under ground holds its elevation. */
export function bearingAt(place: Place, isAirborne: boolean): Bearing {
  if (place.support === FROM_WATER) return place.level < place.surface.level ? "hold" : "follow";
  return place.support & (FROM_AIR | FROM_BURIED) || (place.support === FROM_FACE && isAirborne) ? "hold" : "follow";
}

/** The level of the surface under a site's decks, if the mover fits there. A swimmer ducks under a low bridge. */
export function levelBelowDecks({ footprint }: Space, { decks, water, bed }: Site): number | undefined {
  const headroom = decks[0].level - footprint.side;
  const below = water ? Math.min(water.level, headroom) : bed.level;
  return below >= bed.level && below <= headroom ? below : undefined;
}

/** The level of the surface that a mover would keep to: of two the nearer, and on a tie the same kind as before. */
export function surfaceLevel(space: Space, site: Site, from: Place): number {
  if (!site.decks.length) return site.surface.level;
  const decks = site.decks.map(({ level }) => level);
  const below = levelBelowDecks(space, site);
  const nearest = decks.reduce((one, other) =>
    Math.abs(other - from.level) < Math.abs(one - from.level) ? other : one,
  );
  const nearer = Math.abs(nearest - from.level) - Math.abs(site.surface.level - from.level);
  const keepsBelow = from.site.deckUnder(from.level) ? false : Boolean(site.water) === (from.support === FROM_WATER);
  return below !== undefined && (nearer > 0 || (nearer === 0 && keepsBelow)) ? below : nearest;
}

/** Straight up, then over the edge; or over the edge, then straight down. */
function followTo(space: Space, from: Place, column: number, row: number, places: Place[]): void {
  const { board } = space;
  const site = space.siteAt(column, row);
  const barrier = space.barrier(from, column, row);
  if (barrier === Infinity || (site.solid && !from.site.solid))
    return void places.push(space.atLevel(column, row, from.level));
  const straddled = space.straddled(column, row);
  const perch = Number.isFinite(straddled) ? board.levelClearing(straddled) : -Infinity;
  const goal = Math.max(surfaceLevel(space, site, from), perch);
  const isInTheWay = barrier > Math.min(from.elevation, site.surfaceUnder(goal).elevation);
  const clearing = isInTheWay ? board.levelClearing(barrier) : -Infinity;
  const leaving = Math.max(from.level, goal - 1, clearing);
  checkStepCount(places.length + 2 * leaving - from.level - goal);
  for (let level = from.level + 1; level <= leaving; level++) places.push(space.atLevel(from.column, from.row, level));
  for (let level = Math.max(goal, leaving - 1, clearing); level >= goal; level--)
    places.push(space.atLevel(column, row, level));
}

function leapTo(space: Space, from: Place, column: number, row: number, places: Place[]): void {
  const site = space.siteAt(column, row);
  const rise = surfaceLevel(space, site, from) - from.level;
  const isWalked = from.support === FROM_GROUND && Math.abs(rise) === 1 && (site.slope || from.site.slope);
  places.push(space.atLevel(column, row, from.level + (isWalked ? rise : 0), from.elevation));
}

/** The places on the straight line to a waypoint, blocked or not. */
export function traceLeg(space: Space, from: Place, waypoint: Position, bearing: Bearing): Place[] {
  const [column, row, elevation = bearing === "hold" ? from.elevation : undefined] = waypoint;
  const rise = elevation === undefined ? 0 : space.board.levelOf(elevation) - from.level;
  checkStepCount(Math.max(Math.abs(column - from.column), Math.abs(row - from.row), Math.abs(rise)));
  const halts = space.line(from, column, row, Math.abs(rise));
  const places: Place[] = [];
  for (const [haltColumn, haltRow, share] of halts) {
    const level = from.level + rise * share;
    if (elevation === undefined)
      (bearing === "leap" ? leapTo : followTo)(space, places.at(-1) ?? from, haltColumn, haltRow, places);
    else if (share === 1) places.push(space.at([column, row, elevation]));
    else if (rise && space instanceof OpenSpace) places.push(space.between(haltColumn, haltRow, level));
    else places.push(space.atLevel(haltColumn, haltRow, Math.floor(level + 0.5 + 1e-9), from.elevation));
  }
  return places;
}

/** Where a waypoint is, however the mover gets there. An elevation that it holds gives way to higher ground. */
export function destination(space: Space, from: Place, waypoint: Position, bearing: Bearing): Place {
  if (waypoint.length > 2 && waypoint[2] !== undefined) return space.at(waypoint);
  const column = waypoint[0];
  const row = waypoint[1];
  const held = bearing === "hold" ? space.at([column, row, from.elevation]) : undefined;
  if (held && (held.support !== FROM_BURIED || space.habits.burrows) && !held.isPinched) return held;
  return space.atLevel(column, row, surfaceLevel(space, space.siteAt(column, row), from));
}
