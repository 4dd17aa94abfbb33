import type { Label } from "./labels.js";
import { isWithin, lengthOf } from "./segment.js";

const SECTORS = 32;
/** So many are looked at faster than they are sorted. */
const UNSORTED = 32;
/** The direction in which each sector starts. */
const EDGES = Array.from({ length: SECTORS }, (_, sector) => (sector * 2 * Math.PI) / SECTORS);
const [COSINES, SINES] = [EDGES.map(Math.cos), EDGES.map(Math.sin)];
/** How many cells from the start each band begins. */
const RADII = [0, 2, 4, 7, 10, 14, 18, 23, 29, 36, 48, 64, 96, 128, 256];

const sectorOf = (x: number, y: number): number =>
  Math.floor((Math.atan2(y, x) / (2 * Math.PI)) * SECTORS) & (SECTORS - 1);

/** The x, y and cost of each label lie side by side, since a goal passes over most labels by these alone. */
export class Bin {
  readonly labels: Label[] = [];
  readonly figures: number[] = [];
  /** The least that the way to any of them costs more than a straight line at the least rate. */
  leastDetour = Infinity;
}

/** Labels sorted by their direction from a start and by their distance, so that a goal looks only at those on its way. */
export class Fan {
  /** By sector and then by band. */
  private readonly sectors: Bin[][] = [];
  private readonly first = new Bin();

  /** No ground costs less than `leastRate`. */
  constructor(
    private readonly x: number,
    private readonly y: number,
    private readonly leastRate: number,
  ) {}

  /** Takes a label that is new, or has a new cost. */
  set(label: Label): void {
    const { x, y, cost } = label;
    if (label.bin === undefined) {
      label.bin = this.first.labels.length < UNSORTED ? this.first : this.binAt(x - this.x, y - this.y);
      label.slot = label.bin.labels.push(label) - 1;
      label.bin.figures.push(x, y, cost);
    }
    const { bin, slot } = label;
    bin.figures[3 * slot + 2] = cost;
    bin.leastDetour = Math.min(bin.leastDetour, cost - this.leastRate * lengthOf(x - this.x, y - this.y));
  }

  /** Visits each label through which the way to a goal may cost less than `bound`. */
  forEachTowards(x: number, y: number, bound: number, visit: (label: Label) => void): void {
    this.visitIn(this.first, x, y, bound, visit);
    if (this.sectors.length === 0) return;
    const dx = x - this.x;
    const dy = y - this.y;
    const away = lengthOf(dx, dy);
    const heading = sectorOf(dx, dy);
    const { leastRate } = this;
    for (let sector = 0; sector < SECTORS; sector++) {
      const bins = this.sectors[sector];
      if (bins.length === 0) continue;
      // Where the goal lies from the line along the sector's nearer edge.
      const next = (sector + 1) & (SECTORS - 1);
      const along =
        sector === heading
          ? away
          : Math.max(dx * COSINES[sector] + dy * SINES[sector], dx * COSINES[next] + dy * SINES[next]);
      const aside = Math.sqrt(Math.max(0, away * away - along * along));
      for (let band = 0; band < bins.length; band++) {
        const feet = bound - RADII[band] * leastRate;
        if (!isWithin(along - RADII[band], aside, feet, leastRate)) break;
        if (isWithin(along - RADII[band], aside, feet - bins[band].leastDetour, leastRate))
          this.visitIn(bins[band], x, y, bound, visit);
      }
    }
  }

  private visitIn({ labels, figures }: Bin, x: number, y: number, bound: number, visit: (label: Label) => void): void {
    for (let at = 0; at < figures.length; at += 3)
      if (isWithin(x - figures[at], y - figures[at + 1], bound - figures[at + 2], this.leastRate))
        visit(labels[at / 3]);
  }

  private binAt(dx: number, dy: number): Bin {
    while (this.sectors.length < SECTORS) this.sectors.push([]);
    const bands = this.sectors[sectorOf(dx, dy)];
    const band = RADII.findLastIndex((radius) => radius * radius <= dx * dx + dy * dy);
    while (bands.length <= band) bands.push(new Bin());
    return bands[band];
  }
}
