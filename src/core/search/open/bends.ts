import type { Point } from "../../board/spec.js";
import type { Label } from "./labels.js";
import { FROM_END, type Gate } from "./nodes.js";
import { lengthOf } from "./segment.js";
import { CROSSES, type Going } from "./stratum.js";
import type { Tree } from "./tree.js";

const ROUNDS = 8;
const HALVINGS = 14;

interface Bend {
  at: Point;
  /** Of the line that leaves it. */
  readonly going: Going;
  readonly gate: Gate | undefined;
}

const areSides = (one?: Gate, other?: Gate): boolean =>
  one !== undefined && one.segment === other?.segment && one.along === other.along && one.offset === -other.offset;

/** The points at which a way bends, without its ends. */
export function bendsOf(tree: Tree, last: Label, goal: Point): Point[] {
  if (last.marks & CROSSES) return slidBendsOf(tree, last, goal);
  const corners: Point[] = [];
  for (let label = last; label.parent; label = label.parent) corners.push([label.x, label.y]);
  return corners.reverse();
}

/** Gates lie far apart, so each crossing is slid to its best place. */
function slidBendsOf(tree: Tree, last: Label, goal: Point): Point[] {
  const bends: Bend[] = [{ at: goal, going: last.going, gate: undefined }];
  for (let label: Label | undefined = last; label; label = label.parent)
    bends.push({ at: [label.x, label.y], going: label.going, gate: label.node.gate });
  bends.reverse();
  const crossings = [...bends.keys()].filter((index) => areSides(bends[index].gate, bends[index + 1]?.gate));
  for (let round = 0, hasMoved = true; hasMoved && round < ROUNDS; round++)
    hasMoved = crossings.filter((index) => slide(tree, bends.slice(index - 1, index + 3))).length > 0;
  const spare = crossings.map((index) => spareOf(tree, bends, index));
  return bends.slice(1, -1).flatMap(({ at }, index) => (spare.includes(index + 1) ? [] : [at]));
}

/** A line is cut at a border in any case, so on level ground only a gate's cheaper side needs a point: the other's index. */
function spareOf({ chart }: Tree, bends: readonly Bend[], index: number): number | undefined {
  const [near, far] = [bends[index], bends[index + 1]];
  const spare = index + Number(far.going.rate > near.going.rate);
  return chart.isLevelAlong(bends[spare - 1].at, bends[spare + 1].at) ? spare : undefined;
}

/** Moves both sides of a gate along its segment, to where the lines to and from them cost the least. */
function slide(tree: Tree, [before, near, far, after]: Bend[]): boolean {
  // On a slope the toll changes along the segment.
  if (!near.gate || near.going.isSloped || far.going.isSloped) return false;
  const { segment, offset } = near.gate;
  const pullOf = ({ at: [x, y] }: Bend, side: number, rate: number): ((along: number) => number) => {
    const [foot, away] = [segment.alongOf(x, y), segment.offsetOf(x, y) - side];
    return (along) => (rate * (along - foot)) / (lengthOf(along - foot, away) || 1);
  };
  const [back, forth] = [pullOf(before, offset, before.going.rate), pullOf(after, -offset, far.going.rate)];
  const costOf = (going: Going, from: Point, to: Point): number =>
    tree.chart.blockerOf(...from, ...to) ? Infinity : tree.costOf(going, ...from, ...to);
  const costThrough = (one: Point, other: Point): number =>
    costOf(before.going, before.at, one) + costOf(far.going, other, after.at);

  let [low, high] = [FROM_END, segment.length - FROM_END];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (back(middle) + forth(middle) < 0) low = middle;
    else high = middle;
  }
  const now = segment.alongOf(...near.at);
  if (Math.abs(low - now) < 0.005) return false;
  const cost = costThrough(near.at, far.at);
  for (const share of [1, 0.5, 0.25]) {
    const [one, other] = [offset, -offset].map((side) => segment.pointAt(now + (low - now) * share, side));
    if (!tree.chart.nodeAt(one) || !tree.chart.nodeAt(other) || costThrough(one, other) > cost - 1e-4) continue;
    [near.at, far.at] = [one, other];
    return true;
  }
  return false;
}
