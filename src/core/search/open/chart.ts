import type { Board } from "../../board/board.js";
import { boxAround, forEachIndex, overlap, touches, type Box } from "../../board/geometry.js";
import { WALL_MARGIN } from "../../board/open-space.js";
import type { Edge } from "../../board/patch.js";
import type { Point, Wall } from "../../board/spec.js";
import { topOf } from "../../board/walls.js";
import { bordersAlong, CLEAR_OF_GROUND } from "./borders.js";
import { carriesOn, cornerOf, gateBeside, gatesOf, Node, QUARTERS, type Gate } from "./nodes.js";
import { clip, findAlong, lengthOf, partOf, passesBy, Segment } from "./segment.js";
import { FLOORS, type Stratum } from "./stratum.js";

/** Routes keep this many cells from walls, which bears rounding to pixels; but on a coarse scene, no more than a foot. */
const CLEAR_OF_WALL = 0.05;
const MOST_FEET_CLEAR = 0.7;
/** Buckets start this far before the board, so that walls and borders seldom lie along their sides. */
const SHIFT = 0.371;

const EFFORT = { bucket: 12, segment: 4, edge: 10, corner: 3, gate: 16 };

/** One square of a chart. */
export interface Bucket {
  /** All that reach into it. */
  readonly segments: readonly Segment[];
  /** The ends and the `half` of each, side by side. */
  readonly figures: readonly number[];
  /** The parts of those, within it, that hide what lies behind them. Each is four numbers of `ends`. */
  readonly hiding: readonly Segment[];
  readonly ends: readonly number[];
  /** Worked out only when something looks into it. */
  nodes: readonly Node[] | undefined;
  readonly walls: readonly Segment[];
}

/** A point on a border has the ground that lies to its right, or else below it. */
const nudged = (x: number, y: number): Point => [x + 1e-7, y + 1e-10];

/**
 * The geometry of a stratum: what a straight line may not touch, and the nodes at which a way may bend. It is worked out
 * a bucket at a time as searches ask, and a change of walls makes it forget only the buckets near by.
 */
export class Chart {
  /** The side of a bucket, in cells. */
  readonly side: number;
  readonly columns: number;
  readonly rows: number;
  /** What it has worked out so far, in about microseconds, so that a search can tell when it is time to pause. */
  effort = 0;
  private readonly board: Board;
  private readonly buckets: (Bucket | undefined)[];
  private readonly edges = new Map<number, Edge[]>();
  private readonly borders = new Map<Edge, readonly Segment[]>();
  private readonly wallSegments = new WeakMap<Wall, Segment>();
  /** How far the centres of the mover's cells lie from its middle. */
  private readonly bulk: number;
  private readonly wallHalf: number;
  /** How far from a bucket a wall can still bear on its nodes. */
  private readonly margin: number;
  private readonly edgeCount: number;
  private readonly terrainRevision: number;
  private revision: number;
  private nodeCount = 0;

  constructor(readonly stratum: Stratum) {
    const board = (this.board = stratum.board);
    const edges = board.terrain.edges();
    this.edgeCount = edges.length;
    this.side = this.bestSide;
    this.columns = this.bucketOf(board.columns) + 1;
    this.rows = this.bucketOf(board.rows) + 1;
    this.buckets = new Array<Bucket | undefined>(this.columns * this.rows).fill(undefined);
    this.bulk = (stratum.space.footprint.side - 1) / 2;
    this.wallHalf = this.bulk + Math.max(1.1 * WALL_MARGIN, Math.min(CLEAR_OF_WALL, MOST_FEET_CLEAR / board.cellSize));
    this.margin = 6 * this.wallHalf;
    this.revision = board.revision;
    this.terrainRevision = board.terrain.revision;
    for (const edge of edges) {
      forEachIndex(this.columns, this.bucketsAround(edge, 0.1), (index) => {
        if (!this.edges.get(index)?.push(edge)) this.edges.set(index, [edge]);
      });
    }
  }

  /** Catches up with the board's walls. Returns false if more has changed, and a new chart is needed. */
  mend(): boolean {
    const { board, buckets } = this;
    if (this.revision === board.revision) return true;
    const changes = board.changesSince(this.revision);
    // A player's board gains walls as they come into view, and may outgrow its buckets.
    if (!changes || this.terrainRevision !== board.terrain.revision || this.side > 2 * this.bestSide) return false;
    this.revision = board.revision;
    const boxes = changes.map(({ left, top, right, bottom }) =>
      this.bucketsAround(
        [
          [left, top],
          [right + 1, bottom + 1],
        ],
        this.margin,
      ),
    );
    for (const box of boxes) forEachIndex(this.columns, box, (index) => (buckets[index] = undefined));
    for (const bucket of buckets) {
      for (const { views } of bucket?.nodes ?? []) {
        views.forEach((view, quarter) => {
          if (view && boxes.some((box) => overlap(box, view.box))) views[quarter] = undefined;
        });
      }
    }
    return true;
  }

  /** The column or row of the bucket that holds a coordinate. */
  bucketOf(coordinate: number): number {
    return Math.floor((coordinate + SHIFT) / this.side);
  }

  /** The coordinate at which a column or row of buckets starts. */
  startOf(bucket: number): number {
    return bucket * this.side - SHIFT;
  }

  indexAt(x: number, y: number): number {
    return this.bucketOf(y) * this.columns + this.bucketOf(x);
  }

  /** Whether it has worked out the bucket at a point. */
  knows(x: number, y: number): boolean {
    return this.buckets[this.indexAt(x, y)] !== undefined;
  }

  bucketAt(column: number, row: number): Bucket {
    return (this.buckets[row * this.columns + column] ??= this.makeBucket(column, row));
  }

  nodesAt(column: number, row: number): readonly Node[] {
    const bucket = this.bucketAt(column, row);
    return (bucket.nodes ??= this.makeNodes(bucket, column, row));
  }

  /** A node at a point, unless the mover cannot be there or it is too near something. */
  nodeAt([x, y]: Point, [outX, outY]: Point = [0, 0], gate?: Gate): Node | undefined {
    if (!this.isOnBoard(x, y) || this.segmentsAt(x, y).some((each) => !each.stoppedSide && each.holds(x, y)))
      return undefined;
    this.effort += gate ? EFFORT.gate : EFFORT.corner;
    const spot = this.stratum.spotAt(x, y);
    return this.stratum.isOpenAt(spot) ? new Node(x, y, spot.ground, outX, outY, gate) : undefined;
  }

  /** A gate just for a start or a goal that lies close to a border: the node on its near side, which has a twin. */
  gateBeside(x: number, y: number): Node | undefined {
    const gate = gateBeside(x, y, this.segmentsAt(x, y));
    const [near, far] = (gate && this.gateAt(gate)) ?? [];
    if (!near || !far || this.isShut(near, far.x, far.y) || this.isShut(far, near.x, near.y)) return undefined;
    near.twin = far;
    return near;
  }

  /** The node on the other side of a gate, unless something shuts it. */
  across(node: Node, { segment, along, offset }: Gate): Node | undefined {
    if (node.twin) return node.twin;
    const [x, y] = segment.pointAt(along, -offset);
    if (!this.isOpen(segment, node, x, y)) return undefined;
    return this.nodesAt(this.bucketOf(x), this.bucketOf(y)).find((other) => other.x === x && other.y === y);
  }

  /** Whether a point is nearer to a wall or a border than routes go of their own accord. */
  isTight(x: number, y: number): boolean {
    for (const segment of this.segmentsAt(x, y)) if (segment.holds(x, y)) return true;
    return false;
  }

  /** Whether a mover there touches a wall, or has one running through it. */
  isOnWall(x: number, y: number): boolean {
    return this.segmentsAt(x, y).some((segment) => segment.wall && segment.holds(x, y, this.bulk + 1.01 * WALL_MARGIN));
  }

  /** Something in the way of a straight line. With `mayGraze` the line need keep no clearance. */
  blockerOf(x: number, y: number, toX: number, toY: number, mayGraze = false): Segment | undefined {
    return this.findAlong(x, y, toX, toY, (column, row) => {
      const { segments, figures: of } = this.bucketAt(column, row);
      for (let at = 0; at < of.length; at += 5) {
        if (passesBy(of[at] - x, of[at + 1] - y, of[at + 2] - x, of[at + 3] - y, of[at + 4], toX - x, toY - y))
          continue;
        if (this.blocks(segments[at / 5], x, y, toX, toY, mayGraze)) return segments[at / 5];
      }
      return undefined;
    });
  }

  /** Works out the buckets along a line, as far as something blocks it. */
  *survey(from: Point, to: Point, slice: number): Generator<void, void> {
    const pieces = Math.ceil(lengthOf(to[0] - from[0], to[1] - from[1]) / this.side);
    for (let piece = 0, until = this.effort + slice; piece < pieces; piece++) {
      if (this.blockerOf(...partOf(from, to, piece / pieces), ...partOf(from, to, (piece + 1) / pieces))) return;
      if (this.effort < until) continue;
      yield;
      until = this.effort + slice;
    }
  }

  /** A line that starts or ends within a segment's clearance is held only to the rules. */
  blocks(segment: Segment, x: number, y: number, toX: number, toY: number, mayGraze: boolean): boolean {
    if (!segment.isHitBy(x, y, toX, toY)) return false;
    return !(mayGraze || segment.holds(x, y) || segment.holds(toX, toY)) || this.stops(segment, x, y, toX, toY);
  }

  /** Whether a line passes something so closely that rounding its ends could make it touch. */
  isGrazing(x: number, y: number, toX: number, toY: number): boolean {
    return this.isAnyAlong(
      x,
      y,
      toX,
      toY,
      (segment) => this.blocks(segment, x, y, toX, toY, false) && !this.stops(segment, x, y, toX, toY),
    );
  }

  /** Whether a line comes near no wall, rock or change of height. */
  isLevelAlong([x, y]: Point, [toX, toY]: Point): boolean {
    return !this.isAnyAlong(x, y, toX, toY, (other) => other.half > CLEAR_OF_GROUND && other.isHitBy(x, y, toX, toY));
  }

  /** A bucket should hold a segment or two. */
  private get bestSide(): number {
    const { columns, rows, walls } = this.board;
    return Math.max(2, Math.round(1.2 * Math.sqrt((columns * rows) / (1 + walls.all.size + this.edgeCount / 2))));
  }

  /** The nodes on both sides of a gate, if the mover can pass it one way or the other. */
  private gateAt(gate: Gate): [near: Node, far: Node] | undefined {
    const { segment, along, offset } = gate;
    const near = this.nodeAt(segment.pointAt(along, offset), undefined, gate);
    const far = near && this.nodeAt(segment.pointAt(along, -offset), undefined, { segment, along, offset: -offset });
    const passes = (from: Node, to: Node): boolean =>
      this.isOpen(segment, from, to.x, to.y) &&
      FLOORS.some(
        (floor) => this.stratum.goingAt(from, floor) && this.stratum.tollOf(from, floor, to, segment.wall?.top),
      );
    return near && far && (passes(near, far) || passes(far, near)) ? [near, far] : undefined;
  }

  /** Whether a line through a gate is its only way past the segment, and nothing else bars it. */
  private isOpen(segment: Segment, from: Node, x: number, y: number): boolean {
    return segment.isHitBy(from.x, from.y, x, y) && !this.isShut(from, x, y);
  }

  private isShut({ x, y }: Node, toX: number, toY: number): boolean {
    return this.isAnyAlong(x, y, toX, toY, (segment) => !segment.isGated && segment.isHitBy(x, y, toX, toY));
  }

  private segmentsAt(x: number, y: number): readonly Segment[] {
    return this.bucketAt(this.bucketOf(x), this.bucketOf(y)).segments;
  }

  private isAnyAlong(x: number, y: number, toX: number, toY: number, test: (segment: Segment) => boolean): boolean {
    return Boolean(this.findAlong(x, y, toX, toY, (column, row) => this.bucketAt(column, row).segments.find(test)));
  }

  private findAlong(
    x: number,
    y: number,
    toX: number,
    toY: number,
    ask: (column: number, row: number) => Segment | undefined,
  ): Segment | undefined {
    const { side } = this;
    return findAlong((x + SHIFT) / side, (y + SHIFT) / side, (toX + SHIFT) / side, (toY + SHIFT) / side, ask);
  }

  private stops(segment: Segment, x: number, y: number, toX: number, toY: number): boolean {
    const { wall } = segment;
    if (!wall) return touches(segment.from, segment.to, nudged(x, y), nudged(toX, toY));
    const { bulk } = this;
    const reach = bulk + 1.01 * WALL_MARGIN;
    if (bulk > 0 && !segment.holds(x, y, reach) && !segment.holds(toX, toY, reach))
      return segment.isHitBy(x, y, toX, toY, reach);
    // A big creature that was put across a wall is free of it only until it is out, so it goes a cell at a time.
    const from: Point = [x - bulk, y - bulk];
    const to: Point = [toX - bulk, toY - bulk];
    const piece = bulk > 0 ? 1 / lengthOf(toX - x, toY - y) : 1;
    const { footprint } = this.stratum.space;
    for (let share = 0; share < 1; share += piece) {
      const [start, end] = [partOf(from, to, share), partOf(from, to, Math.min(1, share + piece))];
      if (footprint.isStoppedBy(wall, start, end, WALL_MARGIN)) return true;
    }
    return false;
  }

  isOnBoard(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.board.columns && y < this.board.rows;
  }

  private bucketsAround([from, to]: Edge, margin: number): Box {
    return {
      left: Math.max(0, this.bucketOf(Math.min(from[0], to[0]) - margin)),
      top: Math.max(0, this.bucketOf(Math.min(from[1], to[1]) - margin)),
      right: Math.min(this.columns - 1, this.bucketOf(Math.max(from[0], to[0]) + margin)),
      bottom: Math.min(this.rows - 1, this.bucketOf(Math.max(from[1], to[1]) + margin)),
    };
  }

  /** The shares of a segment between which it is within `margin` of a bucket. */
  private clip({ from, to }: Segment, column: number, row: number, margin: number): [number, number] {
    const low: Point = [this.startOf(column) - margin, this.startOf(row) - margin];
    return clip(from, to, low, [this.startOf(column + 1) + margin, this.startOf(row + 1) + margin]);
  }

  private makeBucket(column: number, row: number): Bucket {
    const isWithin = (segment: Segment, margin: number): boolean => {
      const [enters, leaves] = this.clip(segment, column, row, margin);
      return enters <= leaves;
    };
    const corners = [0, 1].map((far): Point => [this.startOf(column + far), this.startOf(row + far)]);
    const elevation = this.stratum.elevation ?? -Infinity;
    const walls = [...this.board.walls.near(boxAround(corners, Math.ceil(this.margin)))]
      .filter((wall) => topOf(wall) > elevation)
      .map((wall) => this.segmentOf(wall))
      .filter((segment) => isWithin(segment, this.margin));
    const borders = (this.edges.get(row * this.columns + column) ?? []).flatMap((edge) => this.bordersOf(edge));
    const segments = [...walls, ...borders].filter((segment) => isWithin(segment, segment.half + 1e-6));
    const hiding = segments.filter((segment) => !segment.stoppedSide && isWithin(segment, 0));
    const ends = hiding.flatMap((segment) =>
      this.clip(segment, column, row, 0).flatMap((share) => partOf(segment.from, segment.to, share)),
    );
    this.effort += EFFORT.bucket + EFFORT.segment * (walls.length + borders.length);
    const figures: number[] = [];
    for (const { ax, ay, bx, by, half } of segments) figures.push(ax, ay, bx, by, half);
    return { segments, figures, hiding, ends, nodes: undefined, walls };
  }

  private segmentOf(wall: Wall): Segment {
    const isGated = wall.top !== undefined && this.stratum.elevation === undefined;
    const segment = this.wallSegments.get(wall) ?? new Segment(wall.from, wall.to, this.wallHalf, isGated, wall);
    this.wallSegments.set(wall, segment);
    return segment;
  }

  private bordersOf(edge: Edge): readonly Segment[] {
    let borders = this.borders.get(edge);
    if (borders) return borders;
    const { columns, rows } = this.board;
    const others = new Set<Edge>();
    forEachIndex(this.columns, this.bucketsAround(edge, 0), (index) =>
      this.edges.get(index)?.forEach((other) => others.add(other)),
    );
    const [enters, leaves] = clip(...edge, [0, 0], [columns, rows]);
    borders =
      enters < leaves ? bordersAlong(this.stratum, [partOf(...edge, enters), partOf(...edge, leaves)], others) : [];
    this.effort += EFFORT.edge + others.size / 4;
    this.borders.set(edge, borders);
    return borders;
  }

  private makeNodes({ segments, walls }: Bucket, column: number, row: number): Node[] {
    const nodes: Node[] = [];
    const isFresh = ([x, y]: Point): boolean =>
      this.bucketOf(x) === column && this.bucketOf(y) === row && !nodes.some((node) => node.x === x && node.y === y);
    const add = (node: Node | undefined): unknown => node && nodes.push(node);
    for (const segment of segments) {
      for (const end of [segment.from, segment.to]) {
        for (const quarter of QUARTERS) {
          const point = cornerOf(end, segment.half, quarter);
          if (isFresh(point) && !segments.some((other) => carriesOn(other, segment, end, quarter)))
            add(this.nodeAt(point, quarter));
        }
      }
      if (!segment.isGated || !segment.length) continue;
      const [first, last] = this.clip(segment, column, row, 2 * segment.half).map((share) => share * segment.length);
      for (const gate of gatesOf(segment, first, last, walls)) {
        const point = segment.pointAt(gate.along, gate.offset);
        if (isFresh(point)) add(this.gateAt(gate)?.[0]);
      }
    }
    for (const node of nodes) node.id = this.nodeCount++;
    return nodes;
  }
}
