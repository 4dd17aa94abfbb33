import type { Creature, FullPosition, Position } from "../../core/index.js";
import { floorOfLevel, levelOfToken } from "../host/versions.js";
import { sceneOf, trueBoard } from "./boards.js";
import { type Frame, frameOf, type Pixel } from "./frame.js";
import { distinctCells } from "./outline.js";
import { fromFeet, toFeet } from "./units.js";

type Token = TokenDocument.Implementation;

/** Where a token is in Foundry's terms: its top-left corner in pixels, and its elevation in scene units. */
export interface Placement {
  x: number;
  y: number;
  elevation: number;
}

interface HexShape {
  footprint: Creature["footprint"];
  /** From the centre of the cell that is the token's position to the token's top-left corner. */
  corner: Pixel;
}

const hexShapes = new WeakMap<Frame, Map<string, HexShape>>();

function hexShapeOf(token: Token, frame: Frame): HexShape {
  const shapes = hexShapes.get(frame) ?? new Map<string, HexShape>();
  hexShapes.set(frame, shapes);
  const { width, height } = token._source;
  const key = `${width} ${height} ${token.shape}`;
  const known = shapes.get(key);
  if (known) return known;

  const { x, y } = token.getSnappedPosition({ x: token._source.x, y: token._source.y, width, height });
  const offsets = token.getOccupiedGridSpaceOffsets({ x, y, width, height });
  // On 14 a token with a depth may list a cell once for each level.
  const { anchor, footprint } = trueBoard(token).footprintOf(distinctCells(offsets.map(({ i, j }) => [j, i])));
  const centre = frame.centreOf(anchor);
  const found = { footprint, corner: { x: x - centre.x, y: y - centre.y } };
  shapes.set(key, found);
  return found;
}

/** The token's shape on hexes, for `Creature#footprint`. Undefined on other grids. */
export function footprintOf(token: Token): Creature["footprint"] {
  const frame = frameOf(sceneOf(token));
  return frame.isHex ? hexShapeOf(token, frame).footprint : undefined;
}

/**
 * The position on the board of a token, or of one of its waypoints. A token left off the grid is in the nearest cell.
 * Elevations on a board count from the floor of its scene level.
 */
export function positionOf(token: Token, at: Partial<Placement> = {}): FullPosition {
  // The source holds where the token is; the document's own fields trail it while it is animated.
  const source = token._source;
  const { x = source.x, y = source.y, elevation = source.elevation } = at;
  const scene = sceneOf(token);
  const frame = frameOf(scene);
  const feet = toFeet(scene, elevation - floorOfLevel(scene, levelOfToken(token)));
  if (frame.kind === "gridless") return [...frame.pointOf({ x, y }), feet];
  if (frame.isHex) {
    const { corner } = hexShapeOf(token, frame);
    return [...frame.cellAt({ x: x - corner.x, y: y - corner.y }), feet];
  }
  const half = (cells: number) => (Math.min(cells, 1) * scene.grid.size) / 2;
  return [...frame.cellAt({ x: x + half(source.width), y: y + half(source.height) }), feet];
}

/** Where Foundry must put a token for it to be at `position`. */
export function placementOf(token: Token, [column, row, feet = 0]: Position): Placement {
  const scene = sceneOf(token);
  const frame = frameOf(scene);
  let { x, y } = frame.pixelOf([column, row]);
  if (frame.isHex) {
    const centre = frame.centreOf([column, row]);
    const { corner } = hexShapeOf(token, frame);
    [x, y] = [centre.x + corner.x, centre.y + corner.y];
  }
  const elevation = fromFeet(scene, feet) + floorOfLevel(scene, levelOfToken(token));
  return { x: Math.round(x), y: Math.round(y), elevation };
}

/** The position at which a token's centre is nearest to a pixel, such as a click. It has no elevation. */
export function positionCentredOn(token: Token, pixel: Pixel): Position {
  const { width, height } = token.getSize();
  const [column, row] = positionOf(token, { x: pixel.x - width / 2, y: pixel.y - height / 2 });
  return [column, row];
}

/** The corners of a token's box, where it is or at a position. */
export function boxOf(token: Token, position: Position = positionOf(token)): Pixel[] {
  const [{ x, y }, { width, height }] = [placementOf(token, position), token.getSize()];
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The middle of that box. */
export function centreOf(token: Token, position?: Position): Pixel {
  const [first, , third] = boxOf(token, position);
  return { x: (first.x + third.x) / 2, y: (first.y + third.y) / 2 };
}
