import type { Occupant } from "../../board/crowd.js";
import type { Space } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import type { Chart } from "./chart.js";
import { cornerOf, QUARTERS, type Node, type View } from "./nodes.js";
import { clip, lengthOf, Segment } from "./segment.js";
import type { Going } from "./stratum.js";

/** How far routes keep from a creature, in cells, to bear rounding to pixels. */
const CLEARANCE = 0.025;
const TOUCHING = 1e-6;
const NO_CORNERS: readonly Node[] = [];

interface Bystander {
  readonly occupant: Occupant;
  /** Where the mover's middle would overlap it, with the clearance. */
  readonly square: Segment;
  corners: readonly Node[] | undefined;
}

/** The creatures in a mover's way. They change with each turn, so they lie on top of a chart and not in it. */
export class Bystanders {
  private readonly inTheWay: Bystander[];
  private readonly threats: Bystander[];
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
    this.inTheWay = crowd.occupants
      .filter((each) => each.slows && each.fillsSpace && mayMeet(each, 0))
      .map(bystanderOf);
    this.threats = crowd.occupants.filter((each) => each.reach >= 0 && mayMeet(each, each.reach)).map(bystanderOf);
  }

  get hasThreats(): boolean {
    return this.threats.length > 0;
  }

  /** Whether a point is nearer to one of them than routes go of their own accord. */
  isTight(x: number, y: number): boolean {
    for (const { square } of this.inTheWay) if (square.holds(x, y)) return true;
    return false;
  }

  isAnyAlong(x: number, y: number, toX: number, toY: number): boolean {
    return this.inTheWay.some(({ square }) => square.isHitBy(x, y, toX, toY));
  }

  /** Whether a line passes one of them so closely that rounding its ends could make it touch. */
  isGrazing(x: number, y: number, toX: number, toY: number): boolean {
    return this.inTheWay.some(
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
    for (const { occupant, square } of this.inTheWay) {
      if (!square.isHitBy(x, y, toX, toY) || !this.isWithin(occupant, going.level, 0)) continue;
      const half = square.half - CLEARANCE - TOUCHING;
      const mayGraze = square.holds(x, y) || square.holds(toX, toY);
      if (mayGraze && !square.isHitBy(x, y, toX, toY, half)) continue;
      if (occupant.blocks && !(this.overlapped.includes(occupant) && square.holds(x, y, half))) return Infinity;
      const { ax, ay } = square;
      const [enters, leaves] = clip([x, y], [toX, toY], [ax - half, ay - half], [ax + half, ay + half]);
      toll += Math.max(0, leaves - enters) * lengthOf(toX - x, toY - y) * Math.max(0, going.crowdedRate - going.rate);
    }
    return toll;
  }

  /** Whether a straight line comes within the reach of one who can be provoked, walls aside. */
  mayProvoke(going: Going, x: number, y: number, toX: number, toY: number): boolean {
    for (const { occupant, square } of this.threats) {
      if (
        square.isHitBy(x, y, toX, toY, square.half + occupant.reach) &&
        this.isWithin(occupant, going.level, occupant.reach + 1)
      )
        return true;
    }
    return false;
  }

  /** Their corners that may be in a view. */
  cornersIn({ box }: View): readonly Node[] {
    const { chart } = this;
    const left = chart.startOf(box.left);
    const top = chart.startOf(box.top);
    const right = chart.startOf(box.right + 1);
    const bottom = chart.startOf(box.bottom + 1);
    let corners = NO_CORNERS;
    for (const bystander of this.inTheWay) {
      const { ax, ay, half } = bystander.square;
      if (ax + half < left || ax - half > right || ay + half < top || ay - half > bottom) continue;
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
