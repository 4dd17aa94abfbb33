import type { Area } from "./spec.js";

/** What a creature's traits take out of a board. */
export class Outlook {
  private readonly areas = new WeakMap<Area, Area>();

  constructor(
    readonly isPhasing: boolean,
    private readonly homeGround: readonly string[],
    private readonly cellSize: number,
  ) {}

  /** An area as the creature finds it. It is the same object each time, so that a board bakes only what has changed. */
  of(area: Area): Area {
    const found = this.areas.get(area) ?? this.withoutRock(this.atHome(area));
    this.areas.set(area, found);
    return found;
  }

  private atHome(area: Area): Area {
    if (area.ground === undefined || !this.homeGround.includes(area.ground)) return area;
    const { difficult, treacherous, hard, harm, zone, water, ...rest } = area;
    // Water too shallow to swim in is only difficult ground.
    const depth = water !== undefined && water < this.cellSize - 1e-9 ? 0 : water;
    return { ...rest, water: depth, zone: zone === "slow" ? undefined : zone };
  }

  private withoutRock(area: Area): Area {
    return this.isPhasing && area.solid ? { ...area, solid: false } : area;
  }
}
