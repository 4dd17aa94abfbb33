import { has, SPEEDS, type Creature } from "../creature/creature.js";
import { checkText, LIMITS, refuseInput } from "../validate.js";
import { checkArea, checkBoardSpec, checkWall } from "./check-spec.js";
import { Exits } from "./exits.js";
import { Fit } from "./fit.js";
import { fittingSide, Footprint, usualOffsets, type Shaped } from "./footprint.js";
import { boxAround, type Box } from "./geometry.js";
import type { Ground, Surcharge } from "./ground.js";
import { Lattice } from "./lattice.js";
import { Outlook } from "./outlook.js";
import { Patch } from "./patch.js";
import { levelOf, Site } from "./site.js";
import type { Area, BoardSpec, Cell, CostMultipliers, Diagonals, GridKind, Point, Wall } from "./spec.js";
import { Terrain } from "./terrain.js";
import { Tiling, type Offset } from "./tiling.js";
import { NO_WALL, Walls } from "./walls.js";

const CHANGES_KEPT = 64;
const VIEWS_KEPT = 8;

function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** A map, baked for pricing and searching. Make one with `createBoard`. */
export class Board {
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  readonly grid: GridKind;
  /** On hexes `equal`, and without a grid `exact`, whatever was asked for. */
  readonly diagonals: Diagonals;
  readonly ceiling: number;
  /** Grows with each change. */
  revision = 0;
  readonly tiling: Tiling;
  readonly terrain: Terrain;
  readonly walls: Walls;
  /** Each set of multipliers that a step has met. */
  readonly multipliers: CostMultipliers[] = [{}];
  private readonly changes: Box[] = [];
  private readonly multiplierIds = new Map([["", 0]]);
  private readonly wallsById = new Map<string, Wall>();
  private readonly sites: Site[] = [];
  private readonly footprints = new Map<string | number, Footprint>();
  private readonly lattices = new Map<string, Lattice>();
  private readonly fits = new Map<Footprint, Fit>();
  private readonly exits = new Map<Fit, Exits>();

  private readonly views = new Map<string, { readonly board: Board; readonly outlook: Outlook }>();

  constructor(spec: BoardSpec) {
    checkBoardSpec(spec);
    this.columns = spec.columns;
    this.rows = spec.rows;
    this.cellSize = spec.cellSize ?? 5;
    this.grid = spec.grid ?? "square";
    this.diagonals =
      this.grid === "square" ? (spec.diagonals ?? "equal") : this.grid === "gridless" ? "exact" : "equal";
    this.ceiling = spec.ceiling ?? Infinity;
    this.tiling = new Tiling(this.grid, this.columns, this.rows);
    this.terrain = new Terrain(this.tiling, this.cellSize);
    this.walls = new Walls(this.tiling.bounds);
    spec.walls?.forEach((wall, index) => checkWall(wall, `walls[${index}]`));
    for (const wall of spec.walls ?? []) this.putUp(wall.id, wall);
    this.terrain.setAreas(spec.areas ?? []);
    this.lattice([0, 0]);
  }

  /** No heights, water or decks, and no wall has a top. */
  get isFlat(): boolean {
    return this.terrain.extremes.isLevel && this.walls.highestTop === NO_WALL;
  }

  /** Adds a wall, replaces it (to open a door, say) or with `null` removes it. */
  setWall(id: string, wall: Wall | null): void {
    checkText(id, "id");
    if (wall !== null) checkWall(wall, "wall");
    const earlier = this.wallsById.get(id);
    if (wall && !earlier && this.walls.all.size >= LIMITS.walls) {
      refuseInput("walls", `at most ${LIMITS.walls.toLocaleString("en")}`, LIMITS.walls + 1);
    }
    for (const [key, { outlook }] of this.views) if (!outlook.isPhasing) this.views.delete(key);
    if (earlier) this.walls.remove(earlier);
    this.wallsById.delete(id);
    if (wall) this.putUp(id, wall);
    for (const { from, to } of [earlier, wall].filter((each) => !!each)) {
      const box = boxAround([from, to]);
      for (const lattice of this.lattices.values()) lattice.rebake(box);
      this.forget(box);
    }
  }

  /** Replaces the list of areas. One that is the same object as before is taken to be unchanged. */
  setAreas(areas: readonly Area[]): void {
    for (const box of this.terrain.setAreas(areas)) this.forget(box);
    for (const { board, outlook } of this.views.values()) board.setAreas(areas.map((area) => outlook.of(area)));
  }

  /**
   * The board as a creature finds it that phases, or is at home on some grounds. That is a second board with those
   * things left out, so that prices and searches need know nothing of either trait.
   */
  viewFor(isPhasing: boolean, homeGround: readonly string[] = []): Board {
    if (!isPhasing && !homeGround.length) return this;
    const { areas } = this.terrain;
    const grounds = homeGround.filter((each) => areas.some(({ ground }) => ground === each)).sort();
    if (!isPhasing && !grounds.length) return this;
    const key = JSON.stringify([isPhasing, grounds]);
    if (!this.views.has(key) && this.views.size >= VIEWS_KEPT) this.views.delete([...this.views.keys()][0]);
    return remember(this.views, key, () => {
      const { columns, rows, cellSize, grid, diagonals, ceiling } = this;
      const outlook = new Outlook(isPhasing, grounds, cellSize);
      const board = new Board({
        ...{ columns, rows, cellSize, grid, diagonals },
        ceiling: Number.isFinite(ceiling) ? ceiling : undefined,
        walls: isPhasing ? [] : [...this.walls.all],
        areas: areas.map((area) => outlook.of(area)),
      });
      return { board, outlook };
    }).board;
  }

  /** Where it has changed since a revision, unless that is too long ago. */
  changesSince(revision: number): Box[] | undefined {
    const first = this.changes.length - (this.revision - revision);
    return first < 0 ? undefined : this.changes.slice(first);
  }

  groundAt(column: number, row: number): Ground | undefined {
    return this.terrain.grounds[this.terrain.groundIds[this.tiling.indexOf(column, row)]];
  }

  cellsOf(area: Area): Cell[] {
    checkArea(area, "area");
    const cells: Cell[] = [];
    new Patch(area, this.tiling).forEachCell(this.tiling.bounds, (column, row) => cells.push([column, row]));
    return cells;
  }

  cellsUnder(creature: Shaped & Pick<Creature, "at">): Cell[] {
    return this.footprintFor(creature).offsets.map((offset) =>
      this.tiling.shifted(creature.at[0], creature.at[1], offset),
    );
  }

  /** For a creature that covers these cells: the cell of its position, and its `footprint`. */
  footprintOf(cells: readonly Cell[]): { anchor: Cell; footprint: Offset[] } {
    const axial = cells.map((cell): Offset => [this.tiling.q(...cell), this.tiling.r(...cell)]);
    const [first] = axial.sort((one, other) => one[1] - other[1] || one[0] - other[0]);
    return { anchor: this.tiling.fromAxial(...first), footprint: axial.map(([q, r]) => [q - first[0], r - first[1]]) };
  }

  centreOf(cell: Cell): Point {
    return this.tiling.centreOf(cell[0], cell[1]);
  }

  cornersOf(cell: Cell): Point[] {
    return this.tiling.cornersOf(cell[0], cell[1]);
  }

  cellAt(point: Point): Cell {
    return this.tiling.cellAt(point);
  }

  levelOf(elevation: number): number {
    return levelOf(elevation, this.cellSize);
  }

  /** The lowest level that is at or above a wall's top. */
  levelClearing(top: number): number {
    return Math.ceil(top / this.cellSize - 1e-9) + 0;
  }

  siteOf(groundId: number): Site {
    return this.sites[groundId] ?? this.makeSite(groundId);
  }

  footprintFor(creature: Shaped): Footprint {
    const side = fittingSide(creature);
    const own = this.tiling.isHex && !has(creature, "squeezing") ? creature.footprint : undefined;
    const key = own && side > 1 ? `${side}:${own.join(" ")}` : side;
    const make = () => new Footprint(this.tiling, own && side > 1 ? own : usualOffsets(this.tiling, side), side);
    return this.footprints.get(key) ?? remember(this.footprints, key, make);
  }

  fitFor(footprint: Footprint): Fit {
    return this.fits.get(footprint) ?? remember(this.fits, footprint, () => new Fit(this, footprint));
  }

  exitsFor(fit: Fit): Exits {
    return this.exits.get(fit) ?? remember(this.exits, fit, () => new Exits(fit));
  }

  lattice(shift: Point): Lattice {
    return remember(this.lattices, shift.join(), () => new Lattice(this.tiling, this.walls, shift));
  }

  /** The index in `multipliers` of what these surcharges come to at an elevation. Of two, the larger counts. */
  multipliersAt(surcharges: readonly Surcharge[], elevation: number): number {
    const holding = surcharges.filter(({ band }) => !band || (elevation >= band[0] && elevation <= band[1]));
    const entries = SPEEDS.flatMap((mode) => {
      const values = holding.map(({ multipliers }) => multipliers[mode] ?? 1).filter((value) => value !== 1);
      return values.length ? [[mode, Math.max(...values)] as const] : [];
    });
    return remember(this.multiplierIds, entries.join(), () => this.multipliers.push(Object.fromEntries(entries)) - 1);
  }

  private makeSite(groundId: number): Site {
    while (this.sites.length <= groundId)
      this.sites.push(new Site([this.terrain.grounds[this.sites.length]], this.cellSize));
    return this.sites[groundId];
  }

  private putUp(id: string | undefined, wall: Wall): void {
    if (id !== undefined) this.wallsById.set(id, wall);
    if (!wall.open) this.walls.add(wall);
  }

  private forget(box: Box): void {
    this.revision++;
    if (this.changes.push(box) > CHANGES_KEPT) this.changes.shift();
    for (const baked of [...this.exits.values(), ...this.fits.values()]) baked.forget(box);
  }
}

export const createBoard = (spec: BoardSpec): Board => new Board(spec);
