import type { Board } from "../board/board.js";
import { cellCentresOf, middleOf, siteAt, type Body } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import { boxAround, grow, holds, intersect } from "../board/geometry.js";
import { isInTheWay, isStopped, profileOf, stripAlong, type Profile } from "../board/profile.js";
import type { Point } from "../board/spec.js";
import type { FullPosition } from "../creature/creature.js";
import type { Battlefield, Figure } from "./battlefield.js";
import { coverFromArea, type CoverWorking, type Eye } from "./cover.js";
import { volumeOf, type AreaShape, type Volume } from "./shapes.js";

export interface AreaOfEffect {
  /** Each has the elevation of its bottom. */
  readonly cells: FullPosition[];
  /** The ids of those who are caught. */
  readonly creatures: string[];
  /** The cover of each of them from it, by id. */
  readonly covers: Record<string, CoverWorking>;
}

const NUDGE = 2 ** -10;

/** A source that lies right on a wall or a rock's face, as a grid corner can, is on its user's side of it. */
function offWalls(board: Board, source: Eye, user: Body): Eye {
  const { point, elevation } = source;
  if (!isStopped(profileOf(stripAlong(board, point, point), point, point, elevation, true), elevation, elevation))
    return source;
  const [x, y] = middleOf(board, user).map((towards, axis) => point[axis] + Math.sign(towards - point[axis]) * NUDGE);
  return { point: [x, y], elevation };
}

/** Whether an area spreads along a line, or along the same line lifted by a cell. It is never lifted through a deck. */
function spreads(profile: Profile, from: number, to: number, lift: number): boolean {
  if (!isStopped(profile, from, to)) return true;
  if (isStopped(profile, from + lift, to + lift)) return false;
  return !profile.some(({ kind, part, bottom, top }) => {
    const isOver = (end: number): boolean => isInTheWay({ kind, part: [0, 1], bottom, top }, end, end + lift);
    return kind === "deck" && ((part[0] < TOUCHING && isOver(from)) || (part[1] > 1 - TOUCHING && isOver(to)));
  });
}

/** Those of the levels from `low` to `high` over a point that are in the area. */
function levelsAt(board: Board, volume: Volume, point: Point, low: number, high: number): number[] {
  const { cellSize, ceiling } = board;
  const { source } = volume;
  const isInShape = volume.over(point);
  const levels: number[] = [];
  let bed: number | undefined;
  let profile: Profile | undefined;
  for (let level = low; level <= high && level * cellSize <= ceiling + TOUCHING; level++) {
    if (!isInShape(level)) continue;
    const centre = (level + 0.5) * cellSize;
    if (centre <= (bed ??= siteAt(board, point).bed.elevation) + TOUCHING) continue;
    profile ??= profileOf(
      stripAlong(board, source.point, point),
      source.point,
      point,
      Math.min(source.elevation, centre),
    );
    if (spreads(profile, source.elevation, centre, cellSize)) levels.push(level);
  }
  return levels;
}

export function areaOf(battlefield: Battlefield, user: Figure, shape: AreaShape): AreaOfEffect {
  const { board, figures } = battlefield;
  const whole = volumeOf(board, user.body, shape);
  const volume = { ...whole, source: offWalls(board, whole.source, user.body) };
  const { low, high } = volume;
  const corners = [low, high].map(([x, y]): Point => [x, y]);
  const box = boxAround(corners, 1);
  const { left, top, right, bottom } = intersect(box, board.tiling.bounds);
  const [lowest, highest] = [Math.floor(low[2]) + 0, Math.floor(high[2])];
  const cells: FullPosition[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (const level of levelsAt(board, volume, board.tiling.centreOf(column, row), lowest, highest))
        cells.push([column, row, level * board.cellSize]);
    }
  }

  // Without a grid a creature's cells are not the board's, so its own are tried.
  const isOnBoard = (point: Point): boolean => holds(board.tiling.bounds, ...board.cellAt(point));
  const isCaught = ({ body }: Figure): boolean =>
    holds(grow(box, body.footprint.radius + 1), body.column, body.row) &&
    cellCentresOf(board, body).some(
      (point) =>
        isOnBoard(point) && levelsAt(board, volume, point, body.level, body.level + body.footprint.side - 1).length,
    );
  const caught = figures.filter(isCaught);
  const covers = caught.map((figure) => [figure.creature.id, coverFromArea(battlefield, volume.source, figure)]);
  return { cells, creatures: caught.map(({ creature }) => creature.id), covers: Object.fromEntries(covers) };
}
