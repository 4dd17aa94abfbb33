import { bodyOf, gapOnMap, middleOf, type Body } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { CARRIED, type Place, type Space } from "../board/space.js";
import type { Point } from "../board/spec.js";
import { traceLeg } from "../board/trace.js";
import { withStance, type Creature, type FullPosition } from "../creature/creature.js";
import { isOffGround, staysAloft } from "../movement/falling.js";
import { sufferedAlong, totalHarm } from "../movement/harm.js";
import type { State } from "../movement/state.js";

export const FORCES = ["push", "pull", "slide"] as const;

export interface Force {
  readonly kind: (typeof FORCES)[number];
  /** In feet. */
  readonly distance: number;
}

export interface ForcedMove {
  /** Where it ends, before any fall. */
  readonly at: FullPosition;
  /** The shortest way there, without the start. */
  readonly path: FullPosition[];
  /** How far the creature then falls, in feet. */
  readonly fall: number;
  /** The mean damage of the harmful areas on the way, and of those that it falls into. */
  readonly harm: number;
  /** The index in `path` of the first step that harms. */
  readonly firstHarm?: number;
}

interface ForcedPath {
  readonly place: Place;
  /** From the start on. */
  readonly places: readonly Place[];
  /** Of the ways with the fewest steps, the shortest on the map is kept. */
  readonly length: number;
  /** The steps that it can go on by. */
  readonly headings: readonly Point[];
}

const GRIDLESS_HEADINGS = 16;

/** Without a grid, a cell's length in directions all round, starting with the one straight away from the source. */
function headingsOf({ board }: Space, source: Body, target: Body): readonly Point[] {
  if (board.grid !== "gridless") return board.tiling.steps;
  const [from, to] = [middleOf(board, source), middleOf(board, target)];
  const away = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return Array.from({ length: GRIDLESS_HEADINGS }, (_, index) => {
    const angle = away + (2 * Math.PI * index) / GRIDLESS_HEADINGS;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => (Math.abs(part) < TOUCHING ? 0 : part));
    return [x, y];
  });
}

const wouldFall = (creature: Creature, place: Place): boolean => isOffGround(place) && !staysAloft(creature, place);

const entersCreature = (space: Space, from: Place, to: Place): boolean =>
  space.crowd.rules.blocking && to.company.overlaps.some((other) => !from.company.overlaps.includes(other));

/** The places of one step, or nothing if it is blocked. Without a grid there can be several, and an edge cuts it short. */
function stepFrom(space: Space, start: Place, heading: Point): Place[] | undefined {
  const places: Place[] = [];
  for (const to of traceLeg(space, start, space.board.tiling.shifted(start.column, start.row, heading), "leap")) {
    const from = places.at(-1) ?? start;
    if (space.meet(from, to) < 0 || entersCreature(space, from, to)) return undefined;
    places.push(to);
    if (wouldFall(space.mover, to)) break;
  }
  return places;
}

/** A fall onto spikes is no step on them. */
function harmOf(
  space: Space,
  places: readonly Place[],
  fall: number,
  harmed: readonly string[],
): Pick<ForcedMove, "harm" | "firstHarm"> {
  const { column, row, surface } = places[places.length - 1];
  const landing = fall ? [space.atLevel(column, row, surface.level)] : [];
  const steps = sufferedAlong(space, [...places, ...landing], harmed);
  const first = steps.findIndex(({ length }) => length);
  return {
    harm: totalHarm(steps.flat(), "mean"),
    ...(first >= 0 && { firstHarm: Math.min(first, places.length - 2) }),
  };
}

const keyOf = ({ column, row, level }: Place): string => `${column} ${row} ${level}`;

/** Each place where the mover's push, pull or slide can leave a creature, those fewest steps away first. `harmed` is from the tally of that creature's own turn. */
export function forcedMoves(
  state: State,
  target: Creature,
  { kind, distance }: Force,
  harmed: readonly string[] = [],
): ForcedMove[] {
  const { board } = state;
  const source = bodyOf(board, state.mover, state.others);
  // A rider is moved out of its saddle, and a mount takes its rider along.
  const space = state.spaceOf(withStance(target, null), CARRIED);
  const start = space.standing(target.at);
  const isAllowed = (from: Place, to: Place): boolean => {
    if (kind === "slide") return true;
    const [before, after] = [gapOnMap(board, source, from), gapOnMap(board, source, to)];
    return kind === "push" ? after > before + TOUCHING : Math.max(after, -1) < before - TOUCHING;
  };

  const seen = new Set([keyOf(start)]);
  const moves: ForcedMove[] = [];
  let paths: ForcedPath[] = [{ place: start, places: [start], length: 0, headings: headingsOf(space, source, start) }];
  for (let steps = 1; steps <= distance / board.cellSize + TOUCHING; steps++) {
    const next = new Map<string, ForcedPath>();
    for (const { place: from, places: passed, length: sofar, headings } of paths) {
      for (const heading of headings) {
        const places = stepFrom(space, from, heading);
        const place = places?.at(-1);
        if (!places || !place || seen.has(keyOf(place)) || !isAllowed(from, place)) continue;
        const length = sofar + board.tiling.span(from.column, from.row, place.column, place.row);
        if (length > (next.get(keyOf(place))?.length ?? Infinity) - TOUCHING) continue;
        next.set(keyOf(place), {
          place,
          places: [...passed, ...places],
          length,
          headings: board.grid === "gridless" ? [heading] : headings,
        });
      }
    }
    paths = [];
    for (const [key, forced] of next) {
      const { place, places } = forced;
      const falls = wouldFall(target, place);
      const fall = falls && state.options.falling ? place.elevation - place.surface.elevation : 0;
      seen.add(key);
      const path = places.slice(1).map(({ position }) => position);
      if (space.canStopAt(place))
        moves.push({ at: place.position, path, fall, ...harmOf(space, places, fall, harmed) });
      if (!falls) paths.push(forced);
    }
  }
  return moves;
}
