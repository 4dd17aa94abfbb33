import { mountIdOf, type Creature } from "../creature/creature.js";
import type { Board } from "./board.js";
import type { Footprint } from "./footprint.js";
import { BARE_GROUND } from "./ground.js";
import { Site } from "./site.js";
import type { Point } from "./spec.js";

/** A footprint in one position. */
export interface Body {
  readonly footprint: Footprint;
  readonly column: number;
  readonly row: number;
  readonly level: number;
  /** Exact, in feet. */
  readonly elevation: number;
}

export function middleOf({ tiling }: Board, { footprint, column, row }: Omit<Body, "level" | "elevation">): Point {
  const centre = tiling.centreOf(column, row);
  return [centre[0] + footprint.middle[0], centre[1] + footprint.middle[1]];
}

export const cellCentresOf = ({ tiling }: Board, { footprint, column, row }: Body): Point[] =>
  footprint.pointsAt(tiling.centreOf(column, row)).slice(0, -1);

/** In feet. */
export const heightOf = (board: Board, body: Body): number => body.footprint.side * board.cellSize;

/** What lies under a point of the map. Beyond the board it is bare ground. */
export function siteAt(board: Board, point: Point): Site {
  const { tiling, terrain } = board;
  const cell = tiling.indexOf(...tiling.cellAt(point));
  return board.siteOf(cell < 0 ? 0 : board.grid === "gridless" ? terrain.groundIdAt(point) : terrain.groundIds[cell]);
}

function siteUnder(board: Board, creature: Creature, footprint: Footprint): Site {
  const [column, row] = creature.at;
  if (board.grid === "gridless" || footprint.side === 1)
    return siteAt(board, middleOf(board, { footprint, column, row }));
  const grounds = board.cellsUnder(creature).map((cell) => board.groundAt(...cell) ?? BARE_GROUND);
  return new Site([...new Set(grounds)], board.cellSize);
}

/** One that was put below its floor stands on it, unless it burrowed there. */
function elevationOf(board: Board, creature: Creature, footprint: Footprint): number {
  const given = creature.at[2];
  if (given !== undefined && (given >= board.terrain.extremes.highest || creature.memory?.burrowed)) return given;
  const site = siteUnder(board, creature, footprint);
  if (given === undefined) return site.surfaceUnder(0).elevation;
  return Math.max(given, (site.deckUnder(board.levelOf(given)) ?? site.bed).elevation);
}

/** A creature's body. A rider's is its mount's. */
export function bodyOf(board: Board, creature: Creature, others: readonly Creature[] = []): Body {
  const mountId = mountIdOf(creature);
  const carrier = (mountId !== undefined && others.find(({ id }) => id === mountId)) || creature;
  const footprint = board.footprintFor(carrier);
  const elevation = elevationOf(board, carrier, footprint);
  return { footprint, column: carrier.at[0], row: carrier.at[1], level: board.levelOf(elevation), elevation };
}

/** The cells of space between two stretches of one axis, each given by its start and its length. */
export const gapOnAxis = (start: number, length: number, otherStart: number, otherLength: number): number =>
  Math.max(start - otherStart - otherLength, otherStart - start - length);

export const gapInHeight = (one: Body, other: Body): number =>
  gapOnAxis(one.level, one.footprint.side, other.level, other.footprint.side);

/** The cells of space between two bodies seen from above: 0 when they are side by side, and less when they overlap. */
export function gapOnMap({ tiling }: Board, one: Omit<Body, "level" | "elevation">, other: Body): number {
  if (!tiling.isHex) {
    return Math.max(
      gapOnAxis(one.column, one.footprint.side, other.column, other.footprint.side),
      gapOnAxis(one.row, one.footprint.side, other.row, other.footprint.side),
    );
  }
  let steps = Infinity;
  for (const offset of one.footprint.offsets) {
    const [column, row] = tiling.shifted(one.column, one.row, offset);
    for (const theirs of other.footprint.offsets) {
      steps = Math.min(steps, tiling.distance(column, row, ...tiling.shifted(other.column, other.row, theirs)));
    }
  }
  return steps - 1;
}

/** The same in three dimensions: the largest of the gaps. */
export const gapBetween = (board: Board, one: Body, other: Body): number =>
  Math.max(gapOnMap(board, one, other), gapInHeight(one, other));
