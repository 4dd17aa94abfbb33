import { checkList } from "../validate.js";
import { checkArea } from "./check-spec.js";
import { areSame, joinExtremes, NO_EXTREMES } from "./extremes.js";
import { boxAround, clearBox, holds, overlap, type Box } from "./geometry.js";
import { BARE_GROUND, heightAt, layOn, type Ground } from "./ground.js";
import { Patch, type Edge } from "./patch.js";
import type { Area, Point } from "./spec.js";
import type { Tiling } from "./tiling.js";

const BLOCK_SIDE = 8;

/** The areas of a board, baked into one ground for each cell. */
export class Terrain {
  /** Every ground met so far. `groundIds` points into it. */
  readonly grounds: Ground[] = [BARE_GROUND];
  readonly groundIds: Uint32Array;
  extremes = NO_EXTREMES;
  /** Grows with each change. */
  revision = 0;
  private patches: Patch[] = [];
  private bySlopes: Box[] | undefined = undefined;
  private readonly patchesByBlock = new Map<number, readonly Patch[]>();
  private readonly idsByContent = new Map([[JSON.stringify(BARE_GROUND), 0]]);
  private readonly results = new WeakMap<Area, Map<number | undefined, number[]>>();

  constructor(
    private readonly tiling: Tiling,
    private readonly cellSize: number,
  ) {
    this.groundIds = new Uint32Array(tiling.columns * tiling.rows);
  }

  get areas(): Area[] {
    return this.patches.map(({ area }) => area);
  }

  /** Returns the boxes that were baked again. */
  setAreas(areas: readonly Area[]): Box[] {
    checkList(areas, "areas");
    // An edit mostly leaves both ends of the list as they were, and only what lies between is looked at.
    const before = this.patches;
    const most = Math.min(before.length, areas.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head].area === areas[head]) head++;
    while (head + tail < most && before[before.length - 1 - tail].area === areas[areas.length - 1 - tail]) tail++;
    const replaced = before.slice(head, before.length - tail);
    const known = new Map(replaced.map((patch) => [patch.area, patch]));
    const put = areas.slice(head, areas.length - tail).map((area, index) => {
      if (!known.has(area)) checkArea(area, `areas[${head + index}]`);
      return known.get(area) ?? new Patch(area, this.tiling);
    });
    const dirty = before.length || !put.length ? this.changedBoxes(replaced, put) : [this.tiling.bounds];
    this.patches = before.slice(0, head).concat(put, before.slice(before.length - tail));
    this.patchesByBlock.clear();
    this.bySlopes = undefined;
    this.keepExtremes(replaced, put);
    this.revision += dirty.length;
    for (const box of dirty) this.bake(box);
    return dirty;
  }

  groundIdAt(point: Point): number {
    let id = 0;
    for (const patch of this.patchesNear(point))
      if (patch.holdsPoint(point)) id = this.layer(patch.area, heightAt(patch.area, point))(id);
    return id;
  }

  /** Whether a slope may lead to the ground at a point, with no ground at elevation 0 between them. */
  isBySlope([x, y]: Point): boolean {
    this.bySlopes ??= this.findBySlopes();
    return this.bySlopes.some((box) => holds(box, x, y));
  }

  private findBySlopes(): Box[] {
    const joined = new Set(this.patches.filter(({ area }) => area.slope || area.ramp));
    const uneven = this.patches.filter(({ area }) => area.height || area.water);
    for (const { box } of joined) for (const other of uneven) if (overlap(box, other.box)) joined.add(other);
    return [...joined].map(({ box }) => box);
  }

  /** Each line along which the ground may change. */
  edges(): Edge[] {
    const edges: Edge[] = [];
    // Several times as fast as `flatMap`, in a piece of work that cannot pause.
    for (const patch of this.patches) for (const edge of patch.edges) edges.push(edge);
    return edges;
  }

  /** The fractions of a line at which its ground may change. */
  cuts(from: Point, to: Point): number[] {
    const box = boxAround([from, to]);
    const isInOneBlock = [0, 1].every(
      (axis) => Math.floor(from[axis] / BLOCK_SIDE) === Math.floor(to[axis] / BLOCK_SIDE),
    );
    const patches = isInOneBlock && holds(this.tiling.bounds, from[0], from[1]) ? this.patchesNear(from) : this.patches;
    return patches.filter((patch) => overlap(box, patch.box)).flatMap((patch) => patch.cuts(from, to));
  }

  private patchesNear([x, y]: Point): readonly Patch[] {
    const left = Math.floor(x / BLOCK_SIDE) * BLOCK_SIDE;
    const top = Math.floor(y / BLOCK_SIDE) * BLOCK_SIDE;
    const key = this.tiling.indexOf(left, top);
    const known = this.patchesByBlock.get(key);
    if (known) return known;
    const block = { left, top, right: left + BLOCK_SIDE, bottom: top + BLOCK_SIDE };
    const near = this.patches.filter((patch) => overlap(block, patch.box));
    this.patchesByBlock.set(key, near);
    return near;
  }

  /** The object stays the same while its values do, and with it all that searches have worked out from them. */
  private keepExtremes(replaced: readonly Patch[], put: readonly Patch[]): void {
    const isNarrowed = replaced.some(({ extremes }) => !areSame(extremes, NO_EXTREMES));
    const [start, patches] = isNarrowed ? [NO_EXTREMES, this.patches] : [this.extremes, put];
    const joined = patches.reduce((all, { extremes }) => joinExtremes(all, extremes), start);
    if (!areSame(joined, this.extremes)) this.extremes = joined;
  }

  private changedBoxes(replaced: readonly Patch[], put: readonly Patch[]): Box[] {
    const [before, after] = [new Set(replaced), new Set(put)];
    const stayed = replaced.filter((patch) => after.has(patch));
    const reordered = put.filter((patch) => before.has(patch)).filter((patch, index) => patch !== stayed[index]);
    const changed = [...replaced, ...put].filter((patch) => before.has(patch) !== after.has(patch));
    const boxes = [...changed, ...reordered].map((patch) => patch.box);
    return boxes.length > 16 ? [this.tiling.bounds] : boxes;
  }

  private bake(box: Box): void {
    const { groundIds, tiling } = this;
    clearBox(groundIds, tiling.columns, box);
    for (const patch of this.patches) {
      const { area } = patch;
      if (!overlap(box, patch.box)) continue;
      const lay = this.layer(area, area.height);
      // A modifier adds up, so a cell that an area lists twice must be laid once.
      const laid = area.modifier ? new Set<number>() : undefined;
      patch.forEachCell(box, (column, row) => {
        const cell = row * tiling.columns + column;
        if (laid?.has(cell)) return;
        laid?.add(cell);
        const layHere = area.ramp ? this.layer(area, heightAt(area, tiling.centreOf(column, row))) : lay;
        groundIds[cell] = layHere(groundIds[cell]);
      });
    }
  }

  /** Turns a ground's id into that of the ground with this area on top. */
  private layer(area: Area, height: number | undefined): (id: number) => number {
    const byHeight = this.results.get(area) ?? new Map<number | undefined, number[]>();
    const results = byHeight.get(height) ?? [];
    if (!results.length) this.results.set(area, byHeight.set(height, results));
    return (id) => (results[id] ??= this.idOf(layOn(this.grounds[id], area, height, this.cellSize)));
  }

  private idOf(ground: Ground): number {
    const content = JSON.stringify(ground, (_, value: unknown) => (value === Infinity ? "Infinity" : value));
    const id = this.idsByContent.get(content) ?? this.grounds.push(ground) - 1;
    this.idsByContent.set(content, id);
    return id;
  }
}
