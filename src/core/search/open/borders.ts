import { crossing } from "../../board/geometry.js";
import type { Edge } from "../../board/patch.js";
import { partOf, Segment } from "./segment.js";
import { FLOORS, type Going, type Stratum } from "./stratum.js";

// A host rounds each corner of a route to whole pixels, and the route must stay on its side of a border. In cells:
const CLEAR_OF_DROP = 0.025;
export const CLEAR_OF_GROUND = 0.012;
const BESIDE = 1e-5;

/** The parts of an area's edge at which the going changes. `others` are the edges that may cross it. */
export function bordersAlong(stratum: Stratum, [from, to]: Edge, others: Iterable<Edge>): Segment[] {
  const cuts = new Set([0, 1]);
  for (const other of others) cuts.add(crossing(from, to, other[0], other[1]) ?? 0);
  const ends = [...cuts].sort((one, other) => one - other).map((share) => partOf(from, to, share));
  return ends.slice(1).flatMap((end, index) => borderOf(stratum, new Segment(ends[index], end, 0)) ?? []);
}

function borderOf(stratum: Stratum, line: Segment): Segment | undefined {
  const { columns, rows } = stratum.board;
  const sides = [BESIDE, -BESIDE].map((offset) => line.pointAt(line.length / 2, offset));
  if (line.length < 1e-9 || sides.some(([x, y]) => x < 0 || y < 0 || x >= columns || y >= rows)) return undefined;
  const [left, right] = sides.map(([x, y]) => stratum.spotAt(x, y));
  const differIn = (name: keyof Going): boolean =>
    FLOORS.some((floor) => stratum.goingAt(left, floor)?.[name] !== stratum.goingAt(right, floor)?.[name]);
  // Beside a ramp the heights may agree just here, and nowhere else along the edge.
  const isSloped = [left, right].some((side) => stratum.goingAt(side, 0)?.isSloped);
  const isUneven = stratum.elevation === undefined && (isSloped || differIn("elevation"));
  if (!isUneven && !differIn("rate") && !differIn("marks") && !differIn("hazards")) return undefined;
  const isGated = stratum.isOpenAt(left) && stratum.isOpenAt(right);
  return new Segment(line.from, line.to, isUneven || !isGated ? CLEAR_OF_DROP : CLEAR_OF_GROUND, isGated);
}
