import { TOUCHING, type Occupant } from "../../board/crowd.js";
import type { Space } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import type { Chart } from "./chart.js";
import { cornerOf, QUARTERS, type Node, type View } from "./nodes.js";
import { clip, lengthOf, Segment } from "./segment.js";
import type { Going } from "./stratum.js";

/** How far routes keep from a creature, in cells, to bear rounding to pixels. */
const CLEARANCE = 0.025;
const NOBODY: readonly Bystander[] = [];
const NO_CORNERS: readonly Node[] = [];

interface Bystander {
  readonly occupant: Occupant;
  /** Where the mover's middle would overlap it, with the clearance. */
  readonly square: Segment;
  corners: readonly Node[] | undefined;
}

const partWithin = ({ ax, ay }: Segment, half: number, from: Point, to: Point): [enters: number, leaves: number] =>
  clip(from, to, [ax - half, ay - half], [ax + half, ay + half]);

/** Some creatures, with the box of each side by side, since most lines and points are near none. */
class Group {
  private readonly boxes: number[] = [];

  constructor(
    readonly all: readonly Bystander[],
    marginOf: (occupant: Occupant) => number,
  ) {
    for (const { occupant, square } of all) {
      const half = square.half + marginOf(occupant);
      this.boxes.push(square.ax - half, square.ay - half, square.ax + half, square.ay + half);
    }
  }

  /** Those that reach into the box between two points. */
  between(x: number, y: number, toX: number, toY: number): readonly Bystander[] {
    const { boxes } = this;
    const left = Math.min(x, toX);
    const right = Math.max(x, toX);
    const top = Math.min(y, toY);
    const bottom = Math.max(y, toY);
    let found: Bystander[] | undefined;
    for (let at = 0; at < boxes.length; at += 4) {
      if (boxes[at] <= right && boxes[at + 2] >= left && boxes[at + 1] <= bottom && boxes[at + 3] >= top)
        (found ??= []).push(this.all[at >> 2]);
    }
    return found ?? NOBODY;
  }
}

/** The creatures in a mover's way. They change with each turn, so they lie on top of a chart and not in it. */
export class Bystanders {
  private readonly inTheWay: Group;
  private readonly threats: Group;
  private readonly side: number;

  constructor(
    private readonly chart: Chart,
    { crowd, footprint, board }: Space,
    /** The mover is free of those whom it overlaps at its start, until it is out. */
    readonly overlapped: readonly Occupant[],
  ) {
    const { elevation } = chart.stratum;
    const bystanderOf = (occupant: Occupant): Bystander => {
      const {
        column,
        row,
        footprint: { side },
      } = occupant;
      const middle: Point = [column + side / 2, row + side / 2];
      return {
        occupant,
        square: new Segment(middle, middle, (side + footprint.side) / 2 + CLEARANCE),
        corners: undefined,
      };
    };
    const mayMeet = (occupant: Occupant, reach: number): boolean =>
      elevation === undefined || this.isWithin(occupant, board.levelOf(elevation), reach);
    this.side = footprint.side;
    const inTheWay = crowd.occupants.filter((each) => each.slows && each.fillsSpace && mayMeet(each, 0));
    const threats = crowd.occupants.filter((each) => each.reach >= 0 && mayMeet(each, each.reach));
    this.inTheWay = new Group(inTheWay.map(bystanderOf), () => 0);
    this.threats = new Group(threats.map(bystanderOf), ({ reach }) => reach);
  }

  get hasThreats(): boolean {
    return this.threats.all.length > 0;
  }

  /** Whether a point is nearer to one of them than routes go of their own accord. */
  isTight(x: number, y: number): boolean {
    for (const { square } of this.inTheWay.between(x, y, x, y)) if (square.holds(x, y)) return true;
    return false;
  }

  /** The corners of those that it is so near to, if a search has met them. */
  cornersAround(x: number, y: number): readonly Node[] {
    if (!this.isTight(x, y)) return NO_CORNERS;
    return this.inTheWay.all.flatMap(({ square, corners }) => (corners && square.holds(x, y) ? corners : []));
  }

  squareAlong(x: number, y: number, toX: number, toY: number): Segment | undefined {
    return this.inTheWay.between(x, y, toX, toY).find(({ square }) => square.isHitBy(x, y, toX, toY))?.square;
  }

  /** Whether a line passes one of them so closely that rounding its ends could make it touch. */
  isGrazing(x: number, y: number, toX: number, toY: number): boolean {
    return this.inTheWay
      .between(x, y, toX, toY)
      .some(
        ({ square }) =>
          square.isHitBy(x, y, toX, toY) &&
          !square.isHitBy(x, y, toX, toY, square.half - CLEARANCE - TOUCHING) &&
          !square.holds(x, y) &&
          !square.holds(toX, toY),
      );
  }

  /** What they add to the cost of a straight line: `Infinity` if one of them bars it. */
  tollOf(going: Going, x: number, y: number, toX: number, toY: number): number {
    let toll = 0;
    for (const { occupant, square } of this.inTheWay.between(x, y, toX, toY)) {
      if (!square.isHitBy(x, y, toX, toY) || !this.isWithin(occupant, going.level, 0)) continue;
      const half = square.half - CLEARANCE - TOUCHING;
      const mayGraze = square.holds(x, y) || square.holds(toX, toY);
      if (mayGraze && !square.isHitBy(x, y, toX, toY, half)) continue;
      if (occupant.blocks && !(this.overlapped.includes(occupant) && square.holds(x, y, half))) return Infinity;
      const [enters, leaves] = partWithin(square, half, [x, y], [toX, toY]);
      toll += Math.max(0, leaves - enters) * lengthOf(toX - x, toY - y) * Math.max(0, going.crowdedRate - going.rate);
    }
    return toll;
  }

  /** For each one who can be provoked, the shares between which a straight line is within its reach, walls aside. */
  threatsAlong(going: Going, x: number, y: number, toX: number, toY: number): [enters: number, leaves: number][] {
    const parts: [number, number][] = [];
    for (const { occupant, square } of this.threats.between(x, y, toX, toY)) {
      const half = square.half + occupant.reach;
      if (square.isHitBy(x, y, toX, toY, half) && this.isWithin(occupant, going.level, occupant.reach + 1))
        parts.push(partWithin(square, half, [x, y], [toX, toY]));
    }
    return parts;
  }

  /** Their corners that may be in a view. */
  cornersIn({ box }: View): readonly Node[] {
    const { chart } = this;
    const left = chart.startOf(box.left);
    const top = chart.startOf(box.top);
    const right = chart.startOf(box.right + 1);
    const bottom = chart.startOf(box.bottom + 1);
    let corners = NO_CORNERS;
    for (const bystander of this.inTheWay.between(left, top, right, bottom)) {
      bystander.corners ??= this.cornersOf(bystander.square);
      corners = corners.length ? corners.concat(bystander.corners) : bystander.corners;
    }
    return corners;
  }

  private cornersOf({ from, half }: Segment): Node[] {
    return QUARTERS.flatMap((quarter) => this.chart.nodeAt(cornerOf(from, half, quarter), quarter) ?? []);
  }

  /** Whether a mover at a level is less than `reach` above or below a creature. */
  private isWithin({ level: theirs, footprint }: Occupant, level: number, reach: number): boolean {
    return level < theirs + footprint.side + reach && theirs < level + this.side + reach;
  }
}
