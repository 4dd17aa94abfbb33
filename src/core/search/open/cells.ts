import { FROM_AIR, FROM_FACE } from "../../board/meets.js";
import type { Place, Space } from "../../board/space.js";
import { surfaceLevel } from "../../board/trace.js";
import type { FullPosition, Position } from "../../creature/creature.js";
import { cheapestOf, type Course } from "../course.js";

// What the geometry's plans leave out, such as a way along a cliff's face or under a low ceiling of flight, is looked
// for on the board's cells, as if it had a grid.

/** The nearest place on a cell, of the four around a place, that no wall cuts off from it. */
export function nearestCell(open: Space, cells: Space, place: Place): Place | undefined {
  const { column, row } = place;
  const corners = [Math.floor(column), Math.ceil(column)].flatMap((x) =>
    [Math.floor(row), Math.ceil(row)].map((y) => [x, y]),
  );
  const away = ([x, y]: number[]): number => Math.hypot(x - column, y - row);
  const places = corners
    .sort((one, other) => away(one) - away(other))
    .map(([x, y]) => {
      const isOnSurface = place.level === place.surface.level;
      return cells.atLevel(
        x,
        y,
        isOnSurface ? surfaceLevel(cells, cells.siteAt(x, y), place) : place.level,
        place.elevation,
      );
    });
  const usable = places.filter(
    (each) => !each.site.solid && place.elevation >= open.barrier(place, each.column, each.row),
  );
  return usable.find((each) => each.level === place.level && cells.isOpen(each)) ?? usable[0];
}

/** A path of cells as waypoints: those on the surface keep to it, and the climbing between them is left to that. */
function asWaypoints(cells: Space, path: readonly FullPosition[], flies: boolean): Position[] {
  const places = path.map((position) => cells.at(position));
  const isAloft = (place: Place | undefined): boolean =>
    Boolean(flies && place && place.support & (FROM_AIR | FROM_FACE));
  return places.flatMap((place, index): Position[] => {
    if (isAloft(place) || isAloft(places[index - 1]) || index === 0) return [place.position];
    if (place.support === FROM_FACE) return [];
    return [place.level === place.surface.level ? [place.column, place.row] : place.position];
  });
}

/** Waypoints by way of the cells to a goal, of which `end` is the waypoint. */
export function* throughCells(
  open: Space,
  courses: readonly Course[],
  goal: Place,
  end: Position,
): Generator<void, Position[] | undefined> {
  if (!courses.length) return undefined;
  const { space, start, keys } = courses[0].spec;
  const cell = nearestCell(open, space, goal);
  const found = cell && (yield* cheapestOf(courses, cell));
  if (!found) return undefined;
  const waypoints = asWaypoints(space, [start.position, ...found.path], keys.flies);
  return [...waypoints, waypoints.some((waypoint, index) => index && waypoint[2] !== undefined) ? goal.position : end];
}
