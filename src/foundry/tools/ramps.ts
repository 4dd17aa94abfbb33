import type { Board, Cell } from "../../core/index.js";
import { type Frame, heading, type Pixel } from "../terrain/frame.js";
import { cellKey } from "../terrain/outline.js";
import { endsOfTrail, type Brush, type Trail } from "./strokes.js";

/** Heights in feet. */
interface Ramp {
  readonly cells: readonly Cell[];
  readonly bottom: number;
  readonly top: number;
}

const QUARTERS = [0, 90, 180, 270];

function ahead({ x, y }: Pixel, bearing: number, pixels: number): Pixel {
  const way = heading(bearing);
  return { x: x + way.x * pixels, y: y + way.y * pixels };
}

export const turned = (bearing: number, quarters: number): number => (bearing + 90 * quarters) % 360;

/** The share of one edge of a ramp that opens on ground at this height. Off the map is the floor. */
function landing({ cells }: Ramp, bearing: number, height: number, frame: Frame, board: Board): number {
  const own = new Set(cells.map(cellKey));
  const exits = cells
    .map((cell) => [cell, frame.cellAt(ahead(frame.centreOf(cell), bearing, frame.scene.grid.size))])
    .filter(([, beyond]) => !own.has(cellKey(beyond)));
  const open = exits.filter(([cell, beyond]) => {
    const ground = board.groundAt(...beyond);
    const isShut = ground?.solid || board.walls.cutOff(board.centreOf(cell), board.centreOf(beyond), height);
    return !isShut && [ground?.height ?? 0, ground?.deck].includes(height);
  });
  return open.length / Math.max(1, exits.length);
}

/** A block is a wide flight of stairs, climbed across its short side, until it is twice as long as it is wide. */
function suitsShape(bearing: number, columns: number, rows: number): boolean {
  const isRamp = Math.max(columns, rows) >= 2 * Math.min(columns, rows);
  const risesUpOrDown = isRamp ? rows > columns : rows <= columns;
  return risesUpOrDown === (bearing % 180 === 0);
}

/**
 * The compass bearing in which a ramp rises. A drag from corner to corner goes two ways at once: the one that joins
 * the ground at the ramp's two heights is meant, or else the one that suits its shape. A click may go any way.
 */
export function uphillOf(ramp: Ramp, brush: Brush, trail: Trail, frame: Frame, board: Board): number {
  const [from, to] = endsOfTrail(trail).map((pixel) => frame.centreOf(frame.cellAt(pixel)));
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const isClick = dx === 0 && dy === 0;
  if (brush === "paint" && !isClick) {
    const step = frame.isHex ? 30 : 45;
    return (Math.round((Math.atan2(dx, -dy) * 180) / Math.PI / step) * step + 360) % 360;
  }
  const run = (bearing: number) => Math.round(dx * heading(bearing).x + dy * heading(bearing).y);
  const fit = (bearing: number) =>
    landing(ramp, bearing, ramp.top, frame, board) + landing(ramp, bearing + 180, ramp.bottom, frame, board);
  const ways = QUARTERS.filter((bearing) => isClick || run(bearing) > 0);
  const [columns, rows] = [dx, dy].map((pixels) => Math.round(Math.abs(pixels) / frame.scene.grid.size) + 1);
  const rated = ways.map((way) => ({ way, fit: fit(way), suits: Number(suitsShape(way, columns, rows)) }));
  return rated.sort((a, b) => b.fit - a.fit || b.suits - a.suits)[0].way;
}

/** The outline of an arrowhead in the middle of some cells. */
export function arrowOver(cells: readonly Cell[], bearing: number, frame: Frame): Pixel[] {
  const centres = cells.map((cell) => frame.centreOf(cell));
  const mean = (axis: "x" | "y") => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const middle = { x: mean("x"), y: mean("y") };
  const corner = (turn: number, length: number) => ahead(middle, bearing + turn, length * frame.scene.grid.size);
  return [corner(0, 0.35), corner(140, 0.35), corner(180, 0.1), corner(220, 0.35)];
}
