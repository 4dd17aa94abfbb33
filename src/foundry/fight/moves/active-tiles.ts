// Monk's Active Tiles looks for tiles along a straight line from where a token is to where an update puts it.
import { isModuleActive } from "../../host/modules.js";
import type { Pixel } from "../../terrain/frame.js";
import type { Waypoint } from "./waypoints.js";

/** Waypoints are in whole pixels, so a straight row of hexes wavers by this much. */
const STRAIGHT_WITHIN_PIXELS = 1.5;

function bends(before: Pixel, at: Pixel, after: Pixel): boolean {
  const [inX, inY, outX, outY] = [at.x - before.x, at.y - before.y, after.x - at.x, after.y - at.y];
  const aside = Math.abs(inX * outY - inY * outX) / Math.hypot(inX + outX, inY + outY);
  return inX * outX + inY * outY < 0 || aside > STRAIGHT_WITHIN_PIXELS;
}

/** Makes each corner of a way a checkpoint, which Foundry saves as an update of its own, while the module is active. */
export function withCornersSaved<Step extends Pixel & Waypoint>(origin: Pixel, way: readonly Step[]): Step[] {
  if (!isModuleActive("activeTiles")) return [...way];
  let corner = origin;
  return way.map((step, index) => {
    const next: Step | undefined = way[index + 1];
    if (!next || !bends(corner, step, next)) return step;
    corner = step;
    return { ...step, checkpoint: true };
  });
}

/** The options of an update that the module is to pass over, since the token does not walk that way. */
export const unseenByTiles = (): object => (isModuleActive("activeTiles") ? { bypass: true } : {});
