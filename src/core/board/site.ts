import { BARE_GROUND, higher, type Ground, type Surcharge } from "./ground.js";
import { distinctHazards, type Hazard } from "./harm.js";
import { DIFFICULT, FAST_ZONE, MARKS_SHIFT, SLOW_ZONE, TREACHEROUS } from "./meets.js";

/** Heights are priced in whole cells, rounded half up. The nudge absorbs the error of a conversion from metres. */
export const levelOf = (elevation: number, cellSize: number): number => Math.floor(elevation / cellSize + 0.5 + 1e-9);

export interface Height {
  readonly elevation: number;
  readonly level: number;
}

export interface Footing {
  /** `DIFFICULT` and `TREACHEROUS`. */
  readonly marks: number;
  readonly difficulty: number | undefined;
}

export const FIRM: Footing = { marks: 0, difficulty: undefined };

function footingOf(difficult: boolean, difficulty: number | undefined): Footing {
  return { marks: (difficult ? DIFFICULT : 0) | (difficulty === undefined ? 0 : TREACHEROUS), difficulty };
}

export function worse(one: Footing, other: Footing): Footing {
  if (!one.marks || !other.marks) return one.marks ? one : other;
  return { marks: one.marks | other.marks, difficulty: higher(one.difficulty, other.difficulty) };
}

const lastUpTo = (heights: readonly Height[], level: number): Height | undefined =>
  heights.findLast((height) => height.level <= level);

/** What lies under all of a creature in one spot of the map, at every height. */
export class Site {
  readonly solid: boolean;
  readonly slope: boolean;
  /** The highest ground is sheer. */
  readonly sheer: boolean;
  readonly zones: number;
  /** The highest ground. */
  readonly bed: Height;
  /** Only where every cell is water. */
  readonly water: Height | undefined;
  /** The water's surface, or else the highest ground. */
  readonly surface: Height;
  /** From the lowest up. */
  readonly decks: readonly Height[];
  readonly surcharges: readonly Surcharge[];
  readonly hazards: readonly Hazard[];
  /** Dry, with no deck and no multipliers. */
  readonly isSimple: boolean;
  readonly footing: Footing;
  /** Its footing and zones, shifted down by `MARKS_SHIFT`. */
  readonly plainMarks: number;
  private readonly deckFooting: Footing;

  constructor(
    readonly grounds: readonly Ground[],
    cellSize: number,
  ) {
    const heightOf = (elevation: number): Height => ({ elevation, level: levelOf(elevation, cellSize) });
    this.solid = grounds.some((ground) => ground.solid);
    this.slope = grounds.some((ground) => ground.slope);
    this.zones = grounds.reduce(
      (zones, each) => zones | (each.slowZone ? SLOW_ZONE : 0) | (each.fastZone ? FAST_ZONE : 0),
      0,
    );
    this.bed = heightOf(Math.max(...grounds.map((ground) => ground.bed)));
    this.sheer = grounds.every((ground) => ground.sheer || ground.bed < this.bed.elevation);
    const isWater = grounds.every((ground) => ground.isWater);
    this.water = isWater ? heightOf(Math.max(...grounds.map((ground) => ground.height))) : undefined;
    this.surface = this.water ?? this.bed;
    const decks = new Set(
      grounds.flatMap(({ deck }) => (deck !== undefined && deck >= this.bed.elevation ? [deck] : [])),
    );
    this.decks = [...decks].sort((one, other) => one - other).map(heightOf);
    this.surcharges = grounds.flatMap((ground) => ground.surcharges);
    this.hazards = distinctHazards(grounds.flatMap((ground) => ground.hazards));
    this.isSimple = !isWater && !this.decks.length && !this.surcharges.length;
    this.footing = grounds.map((each) => footingOf(each.difficult || each.isShallow, each.treacherous)).reduce(worse);
    this.plainMarks = (this.footing.marks | this.zones) >> MARKS_SHIFT;
    this.deckFooting = grounds.map((each) => footingOf(each.deckDifficult, each.deckTreacherous)).reduce(worse);
  }

  /** The deck that a creature at this level is on or over. */
  deckUnder(level: number): Height | undefined {
    return this.decks.length === 0 ? undefined : lastUpTo(this.decks, level);
  }

  /** What a creature at this level would come down on. */
  surfaceUnder(level: number): Height {
    return this.deckUnder(level) ?? this.surface;
  }

  footingAt(level: number): Footing {
    return this.deckUnder(level) ? this.deckFooting : this.footing;
  }
}

/** The site of a creature that is not wholly on the board. */
export const OUTSIDE = new Site([{ ...BARE_GROUND, solid: true }], 1);
