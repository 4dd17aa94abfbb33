import type { Board } from "../../board/board.js";
import {
  CROWDED,
  FROM_AIR,
  FROM_BURIED,
  FROM_FACE,
  STRAIGHT,
  TO_AIR,
  TO_FACE,
  TREACHEROUS,
} from "../../board/meets.js";
import type { Place, Space } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import { levelBelowDecks } from "../../board/trace.js";
import { withStance } from "../../creature/creature.js";
import type { Mode } from "../../movement/commands.js";
import { hazardsAround, hazardsUnder, victimId } from "../../movement/harm.js";
import { isFlight, pricePath } from "../../movement/pricing.js";
import type { Allowance } from "../../movement/rule-set.js";
import { State } from "../../movement/state.js";
import { meetsFooting, StepCostTable } from "../../movement/step-cost-table.js";

/** What a way involves, as bits. `CROSSES` is for one that passes a gate. */
export const [CLIMBS, SWIMS, RISKS_FOOTING, CROSSES] = [1, 2, 4, 8];

/** Where the ground has a deck, a mover that keeps to the surface is on one of two floors. */
export const FLOORS = [0, 1] as const;
export const floorOf = (place: Place): number => Number(place.site.deckUnder(place.level) !== undefined);

/** What it is like to move straight on over one ground. */
export interface Going {
  /** Feet for each cell of length: alone, and in the space of a creature that slows the mover. */
  readonly rate: number;
  readonly crowdedRate: number;
  readonly floor: number;
  readonly level: number;
  readonly elevation: number;
  readonly isSloped: boolean;
  /** The areas in it that a cautious mover minds entering. */
  readonly hazards: string;
  readonly marks: number;
}

/** What it costs to pass a gate, and the floor that it leads to. */
export interface Toll {
  readonly cost: number;
  readonly floor: number;
  readonly marks: number;
}

/** A point, and the id of the ground there. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly ground: number;
}

const marksOf = (mode: Mode): number => (mode === "climb" ? CLIMBS : mode === "swim" ? SWIMS : 0);

/**
 * The board as movers of one kind find it when they keep to its surface, or hold one elevation. Every price comes from
 * the rule set, and is kept for each kind of ground.
 */
export class Stratum {
  readonly board: Board;
  readonly space: Space;
  private readonly alone: State;
  private readonly table: StepCostTable;
  private readonly goings = new Map<number, Going | undefined>();
  private readonly tolls = new Map<number | string, Toll | undefined>();

  constructor(
    state: State,
    private readonly allowance: Allowance,
    readonly elevation: number | undefined,
    /** The feet that a point of harm counts for. */
    readonly caution: number,
  ) {
    const { board, rules, body, options, tally } = state;
    const mover = { ...body, id: victimId(state), side: state.space.mover.side, memory: undefined, stance: undefined };
    // A rider is in nobody's way, but may mind what its mount does not.
    const rider = state.riderOf(body);
    const carried = rider ? [withStance(rider, { kind: "ride", mount: mover.id })] : [];
    this.alone = new State({ board, rules, options: { ...options, budget: false } }, mover, carried, tally);
    this.space = this.alone.space;
    this.board = this.space.board;
    this.table = StepCostTable.of(this.board, rules, body, allowance.gaits);
  }

  /** The position of a mover whose middle is at a point. */
  positionOf(x: number, y: number): Point {
    const { middle } = this.space.footprint;
    return [x - 0.5 - middle[0], y - 0.5 - middle[1]];
  }

  spotAt(x: number, y: number): Spot {
    return { x, y, ground: this.board.terrain.groundIdAt([x, y]) };
  }

  /** Undefined where the mover cannot go. */
  goingAt(spot: Spot, floor: number): Going | undefined {
    const key = 2 * spot.ground + floor;
    const known = this.goings.get(key);
    if (known !== undefined || this.goings.has(key)) return known;
    const place = this.placeAt(spot, floor);
    const going = place && this.findGoing(place, floor);
    this.goings.set(key, going);
    return going;
  }

  isOpenAt(spot: Spot): boolean {
    return FLOORS.some((floor) => this.goingAt(spot, floor));
  }

  /** Undefined if the mover cannot pass. `top` is that of the wall between the two spots, if there is one. */
  tollOf(from: Spot, floor: number, to: Spot, top?: number): Toll | undefined {
    // Cantor's number for the two grounds, doubled, and the floor.
    const pair = from.ground + to.ground;
    const number = pair * (pair + 1) + 2 * to.ground + floor;
    const key = top === undefined ? number : `${number} ${top}`;
    const known = this.tolls.get(key);
    if (known !== undefined || this.tolls.has(key)) return known;
    const toll = this.findToll(from, floor, to);
    this.tolls.set(key, toll);
    return toll;
  }

  private placeAt({ x, y, ground }: Spot, floor: number): Place | undefined {
    const { space, board, elevation } = this;
    const site = board.siteOf(ground);
    const [deck] = site.decks;
    if (floor && (elevation !== undefined || !deck)) return undefined;
    const onSurface = floor ? deck.level : deck ? levelBelowDecks(space, site) : site.surface.level;
    const level = elevation === undefined ? onSurface : board.levelOf(elevation);
    return level === undefined ? undefined : space.atLevel(...this.positionOf(x, y), level, elevation);
  }

  private findGoing(place: Place, floor: number): Going | undefined {
    const { space, table } = this;
    const { site, level, elevation } = place;
    if (site.solid || place.isPinched || place.support === FROM_BURIED || elevation > this.board.ceiling)
      return undefined;
    const found = space.meetEnds(place, place, STRAIGHT | space.footingOf(place, place).marks);
    // A face lies only along an edge, and this is to hold for all of the ground.
    const meets = place.support === FROM_FACE ? found - FROM_FACE - TO_FACE + FROM_AIR + TO_AIR : found;
    const [[choice], [crowded]] = [table.choices(meets), table.choices(meets + CROWDED)];
    if (!choice) return undefined;
    const marks = marksOf(choice.mode) | (meets & TREACHEROUS && meetsFooting(choice.mode, meets) ? RISKS_FOOTING : 0);
    const [underfoot, around] = this.caution ? [hazardsUnder(space, place), hazardsAround(space, place)] : [[], []];
    const skims = table.choices(meets).some(({ mode, cost }) => isFlight(mode) && cost <= choice.cost);
    const dread = skims ? 0 : underfoot.reduce((sum, { danger }) => sum + danger * this.caution, 0);
    const hazards = around.map(({ source }) => source).join();
    return {
      rate: choice.cost + dread,
      crowdedRate: crowded.cost + dread,
      floor,
      level,
      elevation,
      isSloped: site.slope,
      hazards,
      marks,
    };
  }

  private findToll(from: Spot, floor: number, to: Spot): Toll | undefined {
    const { elevation } = this;
    const [column, row] = this.positionOf(to.x, to.y);
    const path = [elevation === undefined ? ([column, row] as const) : ([column, row, elevation] as const)];
    const { quote, footfalls, isPassable } = pricePath(
      this.alone,
      [this.allowance],
      path,
      {},
      this.placeAt(from, floor),
    );
    const end = footfalls.at(-1)?.to;
    if (!isPassable || !end) return undefined;
    const marks = quote.steps.reduce((all, { mode }) => all | marksOf(mode), CROSSES);
    return { cost: quote.cost + quote.danger * this.caution, floor: elevation === undefined ? floorOf(end) : 0, marks };
  }
}
