import { stepOf } from "../board/exits.js";
import { IN_PLACE } from "../board/tiling.js";
import type { Graph } from "./graph.js";
import type { Rings } from "./rings.js";
import type { Walk } from "./walk.js";
import { claimWorkspace, CLOSED, LENGTH, type Workspace } from "./workspace.js";

/** It gives up past so many expansions for one goal, and for all together. */
const MOST_FOR_ONE = 600;
const MOST_FOR_ALL = 2500;

// An entry of the frontier is a spot and five more bits: one of the steps into it, all that rise, all that sink, or the spot itself.
const STEP_BITS = 5;
const [RISES, SINKS, ITSELF] = [29, 30, 31];
const DIRECTIONS = IN_PLACE + 1;

/**
 * A* from a goal back to any spot whose cheapest way is known, with the rings for an estimate. A step is priced only when
 * its turn comes. What one search learns of the spots that it passes tightens the estimate for the next.
 */
export class Backtrack {
  /** The spots that it has closed. */
  readonly found = new Set<number>();
  private work = 0;

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
    private readonly rings: Rings,
  ) {}

  /** Closes a spot in the graph's tables, unless it has no path or it takes too long to find. */
  closes(goal: number): boolean {
    const { graph } = this;
    // Its keys are of the way on to the goal, and its parents lie towards that.
    const back = claimWorkspace(graph.board, "backtrack", graph.tables.stamps.length, this);
    const { stamps, frontier, generation } = back;
    const passed: number[] = [];
    this.offer(back, goal, -1, 0);
    while (passed.length < MOST_FOR_ONE && this.work < MOST_FOR_ALL && graph.isIntact) {
      const entry = frontier.pop(Infinity);
      const spot = entry >> STEP_BITS;
      if (entry < 0) return false;
      const kind = entry & ITSELF;
      if (kind < RISES) this.tryStep(back, spot, kind);
      else if (kind !== ITSELF) this.addSteps(back, spot, kind === RISES ? 1 : -1);
      else if (graph.isClosed(spot)) return this.adopt(back, spot, passed);
      else if (stamps[spot] < generation + CLOSED) this.expand(back, spot, passed);
    }
    return false;
  }

  private leastTo(spot: number, cell: number, level: number): number {
    const { graph } = this;
    const { stamps, keys } = graph.tables;
    if (spot >= 0 && graph.isClosed(spot)) return keys[spot];
    return Math.max(this.rings.leastTo(cell, level), spot >= 0 && stamps[spot] >= graph.generation ? keys[spot] : 0);
  }

  private offer(back: Workspace, spot: number, onward: number, key: number): void {
    const { graph } = this;
    if (back.stamps[spot] >= back.generation && back.keys[spot] <= key) return;
    back.stamps[spot] = back.generation;
    back.keys[spot] = key;
    back.parents[spot] = onward;
    back.frontier.push((spot << STEP_BITS) | ITSELF, key + this.leastTo(spot, graph.cellOf(spot), graph.levelOf(spot)));
  }

  /** Steps that change the level are seldom needed, so they wait apart until their turn comes. */
  private expand(back: Workspace, spot: number, passed: number[]): void {
    const { graph } = this;
    const { floors } = graph.keys;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot);
    const own = back.frontier.lowestKey;
    back.stamps[spot] += CLOSED;
    passed.push(spot);
    this.work++;
    const defer = (rise: number): void => {
      if (level - rise < graph.band.low || level - rise > graph.band.high) return;
      const least =
        this.rings.leastTo(cell, level - rise, 1) + floors.straight + (rise > 0 ? floors.extraRise : floors.extraSink);
      const inPlace = this.rings.leastTo(cell, level - rise) + (rise > 0 ? floors.rise : floors.sink);
      back.frontier.push(
        (spot << STEP_BITS) | (rise > 0 ? RISES : SINKS),
        Math.max(own, back.keys[spot] + Math.min(least, inPlace)),
      );
    };
    // Of equals the last is taken first, so the steps from nearest the start's level come last.
    const towards = Math.sign(level - graph.spec.start.level);
    defer(-towards || -1);
    if (towards === 0) defer(1);
    this.addSteps(back, spot, 0);
    if (towards !== 0) defer(towards);
  }

  private addSteps(back: Workspace, spot: number, rise: number): void {
    const { graph } = this;
    const { tiling, exits } = graph;
    const { floors } = graph.keys;
    const cell = graph.cellOf(spot);
    const level = graph.levelOf(spot) - rise;
    const lane = tiling.laneAt(cell);
    const extra = rise > 0 ? floors.extraRise : rise < 0 ? floors.extraSink : 0;
    const vertical = rise > 0 ? floors.rise : rise < 0 ? floors.sink : 0;
    for (let rest = tiling.directionsInside(cell) | (rise === 0 ? 0 : 1 << IN_PLACE); rest !== 0; rest &= rest - 1) {
      const direction = 31 - Math.clz32(rest & -rest);
      const from = cell + tiling.cellSteps[lane + direction];
      const word = exits.of(from);
      if (direction !== IN_PLACE && !(word & (1 << tiling.opposite(direction)))) continue;
      const known = graph.knownIdAt(from, level);
      if (
        known >= 0 ? back.stamps[known] >= back.generation + CLOSED : level < graph.spec.space.fit.site(from).bed.level
      )
        continue;
      const least = Math.max(vertical, extra + (direction === IN_PLACE ? 0 : floors.straight));
      back.frontier.push(
        (spot << STEP_BITS) | stepOf(direction, rise),
        back.keys[spot] + least + this.leastTo(known, from, level),
      );
    }
  }

  private tryStep(back: Workspace, spot: number, step: number): void {
    const { graph, walk } = this;
    const { tiling } = graph;
    const direction = step % DIRECTIONS;
    const rise = (step - direction) / DIRECTIONS - 1;
    const cell = graph.cellOf(spot);
    const from = graph.idToEnter(cell + tiling.cellSteps[tiling.laneAt(cell) + direction], graph.levelOf(spot) - rise);
    if (from < 0 || back.stamps[from] >= back.generation + CLOSED) return;
    walk.node = from;
    const key = walk.step(direction === IN_PLACE ? IN_PLACE : tiling.opposite(direction), cell, rise, 0);
    if (key < Infinity) this.offer(back, from, spot, back.keys[spot] + key);
  }

  private adopt(back: Workspace, first: number, passed: readonly number[]): true {
    const { graph } = this;
    const { stamps, keys } = graph.tables;
    const whole = keys[first] + back.keys[first];
    for (const spot of passed) {
      stamps[spot] = graph.generation;
      keys[spot] = whole - back.keys[spot];
    }
    for (let from = first, spot = back.parents[from]; spot >= 0; from = spot, spot = back.parents[from]) {
      graph.close(spot, from, keys[spot], LENGTH);
      this.found.add(spot);
    }
    return true;
  }
}
