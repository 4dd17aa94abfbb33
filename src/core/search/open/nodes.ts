import type { Box } from "../../board/geometry.js";
import type { Point } from "../../board/spec.js";
import { lengthOf, type Segment } from "./segment.js";
import type { Spot } from "./stratum.js";

/** How far outside its segment a node lies, so that a line along the segment does not touch it. */
const OUTSIDE = 1e-7;
/** In cells, between the gates of a straight border, and of one that is made of short edges. */
const GATE_SPACING = 0.5;
const FINE_SPACING = 0.4;
/** A gate stays this far from the ends of its segment. */
export const FROM_END = 0.02;

/** The four quarters of the compass, as the signs of x and y. */
export const QUARTERS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** The nodes in sight within one quarter, and the buckets that had a say in that: their indices, and a box around them. */
export interface View {
  readonly nodes: readonly Node[];
  /** For each node, how far off it is along x, along y and in all, and its id. Most are passed over by these alone. */
  readonly figures: readonly number[];
  readonly buckets: readonly number[];
  readonly box: Box;
}

/** Where a border or a low wall can be crossed. Each side has a node. */
export interface Gate {
  readonly segment: Segment;
  readonly along: number;
  /** From the segment's line. The other side is as far the other way. */
  readonly offset: number;
}

/** A point at which a cheapest way may bend: a corner that it goes round, or one side of a gate. */
export class Node implements Spot {
  readonly views: (View | undefined)[] = [undefined, undefined, undefined, undefined];
  /** The other side of a gate that is no part of a chart. */
  twin: Node | undefined = undefined;
  /** Its number in a chart, or −1 if it is no part of one. */
  id = -1;

  /** A corner points away from its segment, into the quarter `outX`, `outY`. Any other node has 0 for both. */
  constructor(
    readonly x: number,
    readonly y: number,
    readonly ground: number,
    readonly outX = 0,
    readonly outY = 0,
    readonly gate?: Gate,
  ) {}

  /** Whether a line in this direction only grazes the corner. No taut way bends there otherwise. */
  isGrazedBy(dx: number, dy: number): boolean {
    return dx * this.outX * dy * this.outY <= 1e-9;
  }
}

export const cornerOf = ([x, y]: Point, half: number, [outX, outY]: Point): Point => [
  x + outX * (half + OUTSIDE),
  y + outY * (half + OUTSIDE),
];

/** Whether another segment carries on from an end of this one into a quarter, so that no corner sticks out there. */
export function carriesOn(other: Segment, segment: Segment, [x, y]: Point, [outX, outY]: Point): boolean {
  const sign = other.ax === x && other.ay === y ? 1 : other.bx === x && other.by === y ? -1 : 0;
  if (!sign || !other.length || other.half < segment.half) return false;
  if (other !== segment && (other.stoppedSide || (other.isGated && !segment.isGated))) return false;
  return sign * (other.bx - other.ax) * outX >= 0 && sign * (other.by - other.ay) * outY >= 0;
}

const offsetOf = ({ half, slant }: Segment): number => half * slant + OUTSIDE;

/** On the near side of the border nearest to a point, if one is so near that its own gates would be a detour. */
export function gateBeside(x: number, y: number, segments: readonly Segment[]): Gate | undefined {
  let [gate, least]: [Gate | undefined, number] = [undefined, GATE_SPACING];
  for (const segment of segments) {
    if (!segment.isGated || segment.wall || segment.length < 2 * FROM_END) continue;
    const [foot, aside] = [segment.alongOf(x, y), segment.offsetOf(x + 1e-7, y + 1e-10)];
    const along = Math.max(FROM_END, Math.min(segment.length - FROM_END, foot));
    const away = lengthOf(foot - along, aside);
    if (away < least) [gate, least] = [{ segment, along, offset: Math.sign(aside) * offsetOf(segment) }, away];
  }
  return gate;
}

/** The gates between two distances along a segment: evenly spaced, and beside each end of `walls` that may leave a gap. */
export function gatesOf(segment: Segment, first: number, last: number, walls: readonly Segment[]): Gate[] {
  const { length, from, to } = segment;
  const offset = offsetOf(segment);
  const isApart = (axis: number): boolean =>
    Math.floor(from[axis] / FINE_SPACING) !== Math.floor(to[axis] / FINE_SPACING);
  const count =
    length > FINE_SPACING / 2 || segment.wall ? Math.ceil(length / GATE_SPACING) : Number(isApart(0) || isApart(1));
  // Many ways cross just where two borders meet.
  const alongs = count > 1 && !segment.wall ? [3 * FROM_END, length - 3 * FROM_END] : [];
  for (
    let index = Math.max(0, Math.floor((first / length) * count));
    index < Math.min(count, (last / length) * count);
    index++
  )
    alongs.push(((index + 0.5) * length) / count);
  for (const wall of walls) {
    const clear = 1.5 * (wall.half + offset);
    for (const [x, y] of wall === segment ? [] : [wall.from, wall.to]) {
      if (Math.abs(segment.offsetOf(x, y)) > clear) continue;
      alongs.push(
        ...[-clear, clear].map((aside) => segment.alongOf(x, y) + aside).filter((along) => along > 0 && along < length),
      );
    }
  }
  return alongs.flatMap((along) => [offset, -offset].map((side) => ({ segment, along, offset: side })));
}
