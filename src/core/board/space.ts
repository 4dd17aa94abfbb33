import type { Creature, FullPosition, Position } from "../creature/creature.js";
import type { Board } from "./board.js";
import type { Body } from "./body.js";
import { ALONE, Crowd, type Company, type CrowdRules } from "./crowd.js";
import type { Footprint } from "./footprint.js";
import type { Ground } from "./ground.js";
import {
  BY_CEILING,
  BY_CREATURE,
  BY_EDGE,
  BY_GROUND,
  BY_SOLID,
  BY_WALL,
  CROWDED,
  FROM_AIR,
  FROM_BURIED,
  FROM_FACE,
  FROM_GROUND,
  FROM_TREACHEROUS,
  FROM_WATER,
  MULTIPLIERS_UNIT,
  PROVOKES,
  RISES,
  SHEER,
  SINKS,
  SLOPE,
  TO_SHIFT,
  TOO_HIGH,
  TREACHEROUS,
} from "./meets.js";
import { OUTSIDE, type Footing, type Height, type Site } from "./site.js";
import type { Point } from "./spec.js";

/** A creature in one position, with all that it finds there. */
export class Place implements Body {
  /** One of the `FROM_` bits. */
  support = FROM_AIR;
  company: Company = ALONE;
  /** What every step that ends here meets. */
  arriving = 0;
  /** What every step that starts here meets. */
  leaving = 0;
  /** A deck runs through it. */
  isPinched = false;

  constructor(
    readonly footprint: Footprint,
    readonly column: number,
    readonly row: number,
    readonly level: number,
    readonly elevation: number,
    readonly site: Site,
  ) {}

  get position(): FullPosition {
    return [this.column, this.row, this.elevation];
  }

  /** What it would come down on. */
  get surface(): Height {
    return this.site.surfaceUnder(this.level);
  }
}

export interface Habits {
  /** Holds on to walls and rock. */
  readonly clings?: boolean;
  /** May be below the floor. */
  readonly burrows?: boolean;
  /** False: walls, rock and creatures stop even one that can phase. */
  readonly phases?: boolean;
}

/** Those of a creature that does not move on its own legs: it is pushed or put somewhere, or teleports. */
export const CARRIED: Habits = { burrows: false, phases: false };

/** Where a straight line halts on the map, and how far along the line that is. */
export type Halt = readonly [column: number, row: number, share: number];

/** The board and the other creatures as one mover finds them: its places, and what a step between two meets. */
export abstract class Space {
  readonly footprint: Footprint;
  readonly crowd: Crowd;
  /** `whole` without what the mover's traits let it ignore. */
  readonly board: Board;
  readonly isPhasing: boolean;
  private readonly flightCeiling: number;
  private firm?: Space;

  constructor(
    readonly whole: Board,
    readonly mover: Creature,
    readonly others: readonly Creature[],
    rules: CrowdRules,
    readonly habits: Habits,
  ) {
    this.isPhasing = Boolean(mover.traits?.phasing) && habits.phases !== false;
    this.board = whole.viewFor(this.isPhasing, mover.traits?.homeGround);
    this.footprint = this.board.footprintFor(mover);
    this.crowd = Crowd.of(whole, mover, others, rules, this.isPhasing);
    this.flightCeiling = mover.traits?.flightCeiling ?? Infinity;
  }

  abstract siteAt(column: number, row: number): Site;
  /** The steps of a straight line that also rises or sinks by `levels`. */
  abstract line(from: Body, column: number, row: number, levels: number): Halt[];
  /** The top of the highest wall in the way of a step. */
  abstract barrier(from: Place, column: number, row: number): number;
  /** The top of the highest wall that would run through the creature. */
  abstract straddled(column: number, row: number): number;
  /** What a step meets, or its obstacle. */
  abstract meet(from: Place, to: Place): number;
  /** The footing of what a step newly covers. */
  abstract footingOf(from: Place, to: Place): Footing;
  /** The grounds that a step newly covers. */
  abstract groundsEntered(from: Place, to: Place): readonly Ground[];
  abstract groundsBeside(place: Place): Ground[];
  protected abstract hasFace(place: Place): boolean;
  /** The space of the same mover, alone, when it does not phase. */
  protected abstract unphased(): Space;

  /** The place at a level. Its elevation is the surface's if that is on this level, or else `held` if that is. */
  atLevel(column: number, row: number, level: number, held = 0): Place {
    const site = this.siteAt(column, row);
    const surface = site.surfaceUnder(level);
    const free = this.board.levelOf(held) === level ? held : level * this.board.cellSize;
    const elevation =
      surface.level === level ? surface.elevation : site.bed.level === level ? site.bed.elevation : free;
    return this.survey(new Place(this.footprint, column, row, level, elevation, site));
  }

  /** The place at an exact elevation. Within the floor's own level, it is never below the floor. */
  at([column, row, elevation = 0]: Position): Place {
    const site = this.siteAt(column, row);
    const level = this.board.levelOf(elevation);
    const floor = site.deckUnder(level) ?? site.bed;
    const exact = floor.level === level ? Math.max(elevation, floor.elevation) : elevation;
    return this.survey(new Place(this.footprint, column, row, level, exact, site));
  }

  /** Where a creature that was put in this position stands: on its floor if it was below it, or given no elevation. */
  standing(position: Position): Place {
    const place = this.at(position);
    const isSunk = place.support === FROM_BURIED && !this.habits.burrows;
    if (position[2] !== undefined && !isSunk) return place;
    return this.atLevel(place.column, place.row, (position[2] === undefined ? place.surface : place.site.bed).level);
  }

  /** Whether the map has room for the creature here. */
  fits(place: Place): boolean {
    const isClear = !place.site.solid && !place.isPinched && place.support !== FROM_BURIED;
    return (
      isClear && place.elevation <= this.board.ceiling && place.elevation >= this.straddled(place.column, place.row)
    );
  }

  /** Whether the creature could appear here. */
  isOpen(place: Place): boolean {
    return this.fits(place) && !place.company.overlaps.length && !this.isEmbedded(place);
  }

  canStopAt(place: Place): boolean {
    return (!place.company.overlaps.length || !this.crowd.rules.blocking) && !this.isEmbedded(place);
  }

  middleOf({ column, row }: Pick<Place, "column" | "row">): Point {
    const centre = this.board.tiling.centreOf(column, row);
    return [centre[0] + this.footprint.middle[0], centre[1] + this.footprint.middle[1]];
  }

  /** What stops a step whatever the grid, or 0. What the creature is already in does not hold it. */
  protected obstacle(from: Place, to: Place, barrier: number): number {
    if (to.site.solid && (to.site === OUTSIDE || !from.site.solid)) {
      const isComingBack = from.site === OUTSIDE && this.overhang(to) < this.overhang(from);
      if (!isComingBack) return to.site === OUTSIDE ? BY_EDGE : BY_SOLID;
    }
    if (Math.min(from.elevation, to.elevation) < barrier) return BY_WALL;
    if (to.support === FROM_BURIED && !this.habits.burrows) return BY_GROUND;
    if (to.elevation > this.board.ceiling && to.level >= from.level) return BY_CEILING;
    if (to.site.decks.length && ((to.isPinched && !from.isPinched) || passesThroughDeck(from, to))) return BY_GROUND;
    if (to.company === ALONE) return 0;
    return to.company.overlaps.some((other) => other.blocks && !from.company.overlaps.includes(other))
      ? BY_CREATURE
      : 0;
  }

  /** What a step meets at its ends, joined with what the grid found between them. */
  meetEnds(from: Place, to: Place, between: number): number {
    let meets = between | from.leaving | to.arriving;
    if (to.level > from.level) meets |= RISES | (to.support === FROM_GROUND && to.site.sheer ? SHEER : 0);
    if (to.level < from.level) meets |= SINKS | (from.support === FROM_GROUND && from.site.sheer ? SHEER : 0);
    if (from.company !== ALONE && this.crowd.provoked(from.company, to.company).length) meets |= PROVOKES;
    const { surcharges } = to.site;
    return surcharges.length ? meets + this.board.multipliersAt(surcharges, to.elevation) * MULTIPLIERS_UNIT : meets;
  }

  protected survey(place: Place): Place {
    const { site, level } = place;
    place.support = this.supportOf(place);
    place.company = this.crowd.companyOf(place);
    if (site.decks.length)
      place.isPinched = site.decks.some((deck) => level < deck.level && deck.level < level + this.footprint.side);
    const slope = site.slope ? SLOPE : 0;
    const isTreacherous = place.support === FROM_GROUND && site.footingAt(level).marks & TREACHEROUS;
    place.leaving = place.support | slope | (isTreacherous ? FROM_TREACHEROUS : 0);
    place.arriving = (place.support << TO_SHIFT) | slope | site.zones;
    if (place.company !== ALONE && place.company.overlaps.some((other) => other.slows)) place.arriving |= CROWDED;
    if (place.elevation - place.surface.elevation > this.flightCeiling + 1e-9) place.arriving |= TOO_HIGH;
    return place;
  }

  /** It is phasing through rock or a wall. */
  private isEmbedded({ column, row, elevation }: Place): boolean {
    if (!this.isPhasing) return false;
    this.firm ??= this.unphased();
    return this.firm.siteAt(column, row).solid || elevation < this.firm.straddled(column, row);
  }

  private supportOf(place: Place): number {
    const { site, level } = place;
    const deck = site.deckUnder(level);
    if (level < site.bed.level) return FROM_BURIED;
    if (!deck && site.water && level <= site.water.level) return FROM_WATER;
    if (level === (deck ?? site.bed).level) return FROM_GROUND;
    return site !== OUTSIDE && this.hasFace(place) ? FROM_FACE : FROM_AIR;
  }

  private overhang({ column, row }: Place): number {
    const { side } = this.footprint;
    return Math.max(0, -column, column + side - this.board.columns) + Math.max(0, -row, row + side - this.board.rows);
  }
}

function passesThroughDeck(from: Place, to: Place): boolean {
  const isCrossed = (deck: Height): boolean => from.level >= deck.level !== to.level >= deck.level;
  return to.site.decks.some((deck) => isCrossed(deck) && from.site.decks.some(({ level }) => level === deck.level));
}
