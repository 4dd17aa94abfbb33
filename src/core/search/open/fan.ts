import { lengthOf } from "./segment.js";

const SECTORS = 32;
const BANDS = 12;
/** So many are looked at faster than they are sorted. */
const UNSORTED = 64;
/** How much longer a way gets, for each cell that it goes out in a direction so many sectors from its goal's. */
const DETOURS = Array.from({ length: SECTORS }, (_, apart) => {
  const between = Math.max(0, Math.min(apart, SECTORS - apart) - 1);
  return 1 - Math.cos((between * 2 * Math.PI) / SECTORS);
});

const sectorOf = (x: number, y: number): number =>
  Math.floor((Math.atan2(y, x) / (2 * Math.PI)) * SECTORS) & (SECTORS - 1);

/** Points sorted by their direction from a start and by their distance, so that a goal looks only at those on its way. */
export class Fan<Item> {
  /** By sector and then by band. Band 1 starts a cell from the start, and each other twice as far as the one before. */
  private readonly sectors: Item[][][] = [];
  private readonly first: Item[] = [];

  constructor(
    private readonly x: number,
    private readonly y: number,
  ) {}

  add(item: Item, x: number, y: number): void {
    if (this.first.length < UNSORTED) return void this.first.push(item);
    while (this.sectors.length < SECTORS) this.sectors.push([]);
    const bands = this.sectors[sectorOf(x - this.x, y - this.y)];
    const band = Math.min(BANDS, 32 - Math.clz32(lengthOf(x - this.x, y - this.y)));
    while (bands.length <= band) bands.push([]);
    bands[band].push(item);
  }

  /** Visits each item through which the way to a goal is less than `spare` cells longer than the straight line, and some more. */
  forEachTowards(x: number, y: number, spare: number, visit: (item: Item) => void): void {
    for (const item of this.first) visit(item);
    if (this.sectors.length === 0) return;
    const heading = sectorOf(x - this.x, y - this.y);
    for (let sector = 0; sector < SECTORS; sector++) {
      const bands = this.sectors[sector];
      const detour = DETOURS[(sector - heading) & (SECTORS - 1)];
      for (let band = 0; band < bands.length && ((1 << band) >> 1) * detour < spare; band++)
        for (const item of bands[band]) visit(item);
    }
  }
}
