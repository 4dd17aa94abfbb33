import { stepOf, STEPS_AROUND } from "../board/exits.js";
import { IN_PLACE } from "../board/tiling.js";
import type { Graph } from "./graph.js";
import type { Rings } from "./rings.js";
import type { Walk } from "./walk.js";
import { claimWorkspace, CLOSED, LENGTH, type Workspace } from "./workspace.js";

/** It gives up past so many expansions for one goal, and for all together. */
const MOST_FOR_ONE = 600;
const MOST_FOR_ALL = 4000;
/** In entries of its frontier, and questions to the board, which count for several. */
const WORK_A_SLICE = 800;
const WORK_OF_ASKING = 8;

export const [NO_PATH, GIVEN_UP, PAUSED] = [-1, -2, -3];

// An entry of the frontier is a spot and six more bits. They name one of the steps into it; a group of those, by how they
// rise and by the ring that they come from; all groups from one ring; or the spot itself.
const STEP_BITS = 6;
const [GROUP, RING, ITSELF] = [32, 48, 63];
/** The ring before a cell's, its own, and those after. */
const [INWARD, BESIDE, OUTWARD] = [0, 1, 2];
const DIRECTIONS = IN_PLACE + 1;

const isBeaten = ({ stamps, keys, generation }: Workspace, spot: number, key: number): boolean =>
  stamps[spot] >= generation && keys[spot] <= key;

/**
 * A* from a goal back to any spot whose cheapest way is known, with the rings for an estimate. A step is priced only when
 * its turn comes. What one search learns of the spots that it passes tightens the estimate for the next.
 *
 * Where gaits run out, a step's price depends on the way before it. The search then builds on an `unlimited` one, prices
 * each step after the least that this way can cost, and checks what it finds.
 */
export class Backtrack {
  private work = 0;
  /** Over plain ground, the way in hand need not change its level: it can as well rise later, and sink sooner. */
  private hugsGround = false;
  /** The spots that the search in hand has expanded. */
  private readonly passed: number[] = [];
  private paused: { readonly goal: number; readonly back: Workspace } | undefined = undefined;

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
    private readonly rings: Rings,
    private readonly unlimited?: Backtrack,
  ) {}

  /**
   * Closes a spot in the graph's tables, and returns the last on the way there that was closed before. Returns `NO_PATH` if
   * none has a key below `most`, or `GIVEN_UP`. After `PAUSED`, the next call for that spot goes on.
   */
  close(goal: number, most: number): number {
    const { graph, passed, paused } = this;
    if (this.isProved(goal)) return goal;
    const back = paused?.goal === goal && paused.back.owner === this ? paused.back : this.startFrom(goal);
    const { stamps, frontier, generation } = back;
    const { exits } = graph;
    let slice = WORK_A_SLICE + exits.asked * WORK_OF_ASKING;
    this.paused = undefined;
    for (let entry = frontier.pop(most); entry >= 0; entry = frontier.pop(most)) {
      const spot = entry >> STEP_BITS;
      const kind = entry & ITSELF;
      if (kind < STEPS_AROUND) {
        if (!graph.isIntact) return GIVEN_UP;
        this.tryStep(back, spot, kind);
      } else if (kind < RING) this.addSteps(back, spot, (kind & 3) - 1, (kind - GROUP) >> 2);
      else if (kind < ITSELF) this.addGroups(back, spot, kind - RING);
      else if (this.isProved(spot)) return this.adopt(back, spot);
      else if (stamps[spot] < generation + CLOSED) {
        if (passed.push(spot) > MOST_FOR_ONE || ++this.work > MOST_FOR_ALL) return GIVEN_UP;
        stamps[spot] += CLOSED;
        this.addGroups(back, spot, INWARD);
      }
      if (--slice > exits.asked * WORK_OF_ASKING) continue;
      this.paused = { goal, back };
      return PAUSED;
    }
    return graph.isIntact ? NO_PATH : GIVEN_UP;
  }

  /** The keys of its tables are of the way on to the goal, and their parents lie towards that. */
  private startFrom(goal: number): Workspace {
    const { graph } = this;
    const back = claimWorkspace(graph.board, "backtrack", graph.tables.stamps.length, this);
    const { start, space } = graph.spec;
    const isGrounded = goal < graph.cells && start.level === start.site.surface.level;
    this.hugsGround = graph.keys.risesLate && isGrounded && !this.unlimited && !space.board.walls.oneWayCount;
    this.passed.length = 0;
    this.offer(back, goal, -1, 0);
    return back;
  }

  private isProved(spot: number): boolean {
    return this.graph.isClosed(spot) || (this.unlimited !== undefined && this.inherits(this.unlimited.graph, spot));
  }

  /** Closes a spot if the cheapest of all ways there is known, and can be paid for. */
  private inherits(unlimited: Graph, spot: number): boolean {
    if (!unlimited.isClosed(spot)) return false;
    const { stamps, keys, parents } = unlimited.tables;
    const from = parents[spot];
    if (from >= 0 && !(this.isProved(from) && this.keyAfter(from, spot) === keys[spot])) return false;
    this.graph.close(spot, from, keys[spot], stamps[spot] & LENGTH);
    return true;
  }

  /** The key of the way to a closed spot, and one step on. */
  private keyAfter(from: number, to: number): number {
    const { graph } = this;
    const direction = graph.tiling.directionBetween(graph.cellOf(from), graph.cellOf(to));
    return this.walk.between(from, direction, to, graph.tables.keys[from]);
  }

  /** What has been proved or learnt of the key of the way to a spot. */
  private knownTo(spot: number): number {
    const { tables, generation } = this.graph;
    const own = tables.stamps[spot] >= generation ? tables.keys[spot] : 0;
    return this.unlimited === undefined ? own : Math.max(own, this.unlimited.knownTo(spot));
  }

  private leastTo(spot: number): number {
    const { graph, rings } = this;
    return Math.max(rings.leastAt(rings.ringOf(graph.cellOf(spot)), graph.levelOf(spot)), this.knownTo(spot));
  }

  private leastOfStep(rise: number, isAcross: boolean): number {
    const { floors } = this.graph.keys;
    const across = isAcross ? floors.straight : 0;
    if (rise === 0) return across;
    return rise > 0
      ? Math.max(floors.rise, floors.extraRise + across)
      : Math.max(floors.sink, floors.extraSink + across);
  }

  private offer(back: Workspace, spot: number, onward: number, key: number): void {
    if (isBeaten(back, spot, key)) return;
    back.stamps[spot] = back.generation;
    back.keys[spot] = key;
    back.parents[spot] = onward;
    back.frontier.push((spot << STEP_BITS) | ITSELF, key + this.leastTo(spot));
  }

  /** Of a spot's steps few are ever needed, so they wait in groups, each under the least that any of it can come to. */
  private addGroups(back: Workspace, spot: number, side: number): void {
    const { graph, rings } = this;
    const { frontier } = back;
    const { lowestKey } = frontier;
    const level = graph.levelOf(spot);
    const cell = graph.cellOf(spot);
    const ring = rings.ringOf(cell) + side - 1;
    const key = back.keys[spot];
    if (this.hugsGround && graph.isPlain(cell)) {
      const least = key + rings.leastAt(ring + 1, level) + this.leastOfStep(0, true);
      if (side !== OUTWARD) frontier.push((spot << STEP_BITS) | (RING + side + 1), Math.max(lowestKey, least));
      return this.addSteps(back, spot, 0, side);
    }
    if (side !== OUTWARD) {
      const least = key + rings.leastAt(ring + 1, level) + this.leastOfStep(0, true);
      const rising = key + rings.leastAt(ring + 1, level - 1) + this.leastOfStep(1, side !== INWARD);
      const sinking = key + rings.leastAt(ring + 1, level + 1) + this.leastOfStep(-1, side !== INWARD);
      frontier.push((spot << STEP_BITS) | (RING + side + 1), Math.max(lowestKey, Math.min(least, rising, sinking)));
    }
    // Of equals the last is taken first, so the steps from nearest the start's level come last.
    const towards = Math.sign(level - graph.spec.start.level);
    for (let turn = 0; turn < 3; turn++) {
      const rise = turn === 2 ? towards : turn === 0 ? -towards || -1 : Number(towards === 0);
      if (level - rise < graph.band.low || level - rise > graph.band.high) continue;
      const least = key + rings.leastAt(ring, level - rise) + this.leastOfStep(rise, side !== BESIDE || rise === 0);
      if (turn === 2 && least <= lowestKey) this.addSteps(back, spot, rise, side);
      else frontier.push((spot << STEP_BITS) | (GROUP + (side << 2) + rise + 1), Math.max(lowestKey, least));
    }
  }

  private addSteps(back: Workspace, spot: number, rise: number, side: number): void {
    const { graph, rings } = this;
    const { tiling } = graph;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot) - rise;
    const lane = tiling.laneAt(cell);
    const least = rings.leastAt(rings.ringOf(cell) + side - 1, level);
    const across = back.keys[spot] + this.leastOfStep(rise, true);
    let rest = side === INWARD ? rings.inwardFrom(cell) : rings.asideFrom(cell, side === OUTWARD);
    if (side === BESIDE && rise !== 0) rest |= 1 << IN_PLACE;
    for (; rest !== 0; rest &= rest - 1) {
      const direction = 31 - Math.clz32(rest & -rest);
      const fromCell = cell + tiling.cellSteps[lane + direction];
      const from = graph.knownIdAt(fromCell, level);
      const key = direction === IN_PLACE ? back.keys[spot] + this.leastOfStep(rise, false) : across;
      if (graph.isBuried(fromCell, level) || (from >= 0 && isBeaten(back, from, key))) continue;
      const entry = (spot << STEP_BITS) | stepOf(direction, rise);
      back.frontier.push(entry, key + (from < 0 ? least : Math.max(least, this.knownTo(from))));
    }
  }

  private tryStep(back: Workspace, spot: number, step: number): void {
    const { graph } = this;
    const { tiling } = graph;
    const rise = ((step / DIRECTIONS) | 0) - 1;
    const direction = step - stepOf(0, rise);
    const cell = graph.cellOf(spot);
    const from = graph.idAt(cell + tiling.cellSteps[tiling.laneAt(cell) + direction], graph.levelOf(spot) - rise);
    if (isBeaten(back, from, back.keys[spot] + this.leastOfStep(rise, direction !== IN_PLACE))) return;
    const before = this.unlimited === undefined ? 0 : this.leastTo(from);
    const key = this.walk.between(from, direction === IN_PLACE ? IN_PLACE : tiling.opposite(direction), spot, before);
    if (key < Infinity) this.offer(back, from, spot, back.keys[spot] + key - before);
  }

  private adopt(back: Workspace, first: number): number {
    const { graph } = this;
    const { stamps, keys } = graph.tables;
    const whole = keys[first] + back.keys[first];
    for (const spot of this.passed) {
      stamps[spot] = graph.generation;
      keys[spot] = whole - back.keys[spot];
    }
    for (let from = first, spot = back.parents[from]; spot >= 0; from = spot, spot = back.parents[from]) {
      if (this.unlimited !== undefined && this.keyAfter(from, spot) !== keys[spot]) return GIVEN_UP;
      graph.close(spot, from, keys[spot], LENGTH);
    }
    return first;
  }
}
