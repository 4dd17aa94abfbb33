import type { Board, Point, Wall } from "../../core/index.js";
import type { LevelId } from "../host/versions.js";
import type { Frame, Pixel } from "./frame.js";
import { defaultTopOf, givenTopOf } from "./heights.js";
import { toFeet } from "./units.js";

export const endsOf = ({ c: [x0, y0, x1, y1] }: WallDocument.Implementation): [Pixel, Pixel] => [
  { x: x0, y: y0 },
  { x: x1, y: y1 },
];

const GRAIN = 2 ** 20;

/** Rounds alike in every cell, so that a wall's end that lies on a diagonal in pixels still lies on it in cells. */
const exact = ([x, y]: Point): Point => [Math.round(x * GRAIN) / GRAIN, Math.round(y * GRAIN) / GRAIN];

/**
 * A Foundry wall as the board's, or null if it stops nobody.
 * A secret door gets no mark of its own, so that shut it is a wall like any other.
 */
export function wallOf(wall: WallDocument.Implementation, frame: Frame, level: LevelId): Wall | null {
  const isOpen = wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
  if (isOpen || wall.move === CONST.WALL_MOVEMENT_TYPES.NONE) return null;
  const [from, to] = endsOf(wall).map((end) => exact(frame.pointOf(end)));
  const top = givenTopOf(wall, level) ?? defaultTopOf(frame.scene);
  return {
    id: wall.id ?? undefined,
    from,
    to,
    top: top === undefined ? undefined : toFeet(frame.scene, top),
    blocks: blockedHand(wall),
    seeThrough: !wall.sight,
  };
}

/** The highest ground, in feet, on either side of a wall's middle. A bridge is not ground. */
export function groundAlong(wall: WallDocument.Implementation, frame: Frame, board: Board): number {
  const [a, b] = endsOf(wall);
  const scale = frame.scene.grid.size / 4 / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const heights = [scale, -scale].map((aside) => {
    const pixel = { x: (a.x + b.x) / 2 - aside * (b.y - a.y), y: (a.y + b.y) / 2 + aside * (b.x - a.x) };
    return board.groundAt(...frame.cellAt(pixel))?.height ?? -Infinity;
  });
  return Math.max(...heights);
}

function blockedHand({ dir }: WallDocument.Implementation): Wall["blocks"] {
  if (!dir) return undefined;
  return dir === 1 ? "left" : "right";
}
