import type { Area, Board, Cell, Wall } from "../../core/index.js";
import { floorOfLevel, viewedLevel } from "../host/versions.js";
import { type Frame, frameOf, type Pixel } from "./frame.js";
import { forEachCellIn, linesOfSight } from "./line-of-sight.js";
import { cellsOfMarking, type Marking } from "./markings.js";

const [UNASKED, UNSEEN, IN_SIGHT, RECORDED] = [0, 1, 2, 3];
const NEARBY_CELLS = 12;
/** What was in a line of sight may enter Foundry's record with any of its next so many updates. */
const RECORDS_BEHIND = 2;
/** So many other cells are asked about with each update, which shows when the fog was reset or replaced. */
const SAMPLES = 32;

export const isKnownToPlayer = (token: TokenDocument.Implementation): boolean =>
  !token.hidden && ((token.object?.visible ?? true) || token.isOwner);

const boundsOfOwnTokens = ({ tokens }: Scene.Implementation) =>
  tokens
    .filter(({ isOwner }) => isOwner)
    .map((token) => ({ x: token._source.x, y: token._source.y, ...token.getSize() }));

/**
 * What this user has seen of the viewed scene. Foundry is asked about a cell once, and again only while it is in a line
 * of sight and not yet in Foundry's record.
 */
export class Fog {
  readonly #frame: Frame;
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Uint8Array;
  /** For how many more updates of the record each cell may be coming into view. */
  readonly #watched: Uint8Array;
  #ownTokens: ReturnType<typeof boundsOfOwnTokens>;
  #exploration = canvas.fog?.exploration;
  /** For how many more updates nothing that was recorded is taken for granted. */
  #doubts = 0;
  #samplings = 0;
  /** For each token that has an aura, whether it was in view when last asked about. */
  readonly #auraOwners = new Map<string, boolean>();
  readonly #seenParts = new WeakMap<Area, { key: string; part: Area | undefined }>();

  constructor(scene: Scene.Implementation) {
    this.#frame = frameOf(scene);
    this.#ownTokens = boundsOfOwnTokens(scene);
    ({ columns: this.#columns, rows: this.#rows } = this.#frame.extent);
    this.#cells = new Uint8Array(this.#columns * this.#rows);
    // The record may not have been read yet.
    this.#watched = new Uint8Array(this.#cells.length).fill(1);
    this.watchSight();
  }

  /** The record of what is explored trails sight by half a second. Testing sight is dear, so it makes up for that nearby. */
  #ask(index: number): number {
    const pixel = this.#frame.centreOf([index % this.#columns, Math.floor(index / this.#columns)]);
    const keepsRecord = canvas.fog?.fogExploration;
    if (keepsRecord && canvas.fog.isPointExplored(pixel)) return RECORDED;
    if (this.#isNearOwnToken(pixel, 0)) return IN_SIGHT;
    if (keepsRecord && !this.#isNearOwnToken(pixel, NEARBY_CELLS * this.#frame.scene.grid.size)) return UNSEEN;
    const point = { ...pixel, elevation: floorOfLevel(this.#frame.scene, viewedLevel()) };
    return canvas.visibility?.testVisibility(point, { tolerance: 0 }) ? IN_SIGHT : UNSEEN;
  }

  #isNearOwnToken(pixel: Pixel, margin: number): boolean {
    return this.#ownTokens.some(
      ({ x, y, width, height }) =>
        pixel.x > x - margin && pixel.x < x + width + margin && pixel.y > y - margin && pixel.y < y + height + margin,
    );
  }

  readonly hasSeen = (column: number, row: number): boolean => {
    if (column < 0 || row < 0 || column >= this.#columns || row >= this.#rows) return false;
    const index = Math.floor(row) * this.#columns + Math.floor(column);
    return (this.#cells[index] ||= this.#ask(index)) >= IN_SIGHT;
  };

  /** Notes what is in a line of sight now. A token that moves explores on every frame of its way. */
  watchSight(): void {
    const polygons = linesOfSight();
    if (!polygons) return void this.#watched.fill(RECORDS_BEHIND);
    const spaces = this.#ownTokens.map(({ x, y, width, height }) => {
      const [right, bottom] = [x + width, y + height];
      return [x, y, right, y, right, bottom, x, bottom];
    });
    const size = { columns: this.#columns, rows: this.#rows };
    for (const corners of [...polygons, ...spaces])
      forEachCellIn(corners, this.#frame, size, (index) => (this.#watched[index] = RECORDS_BEHIND));
  }

  /** Returns whether the answer for any cell has changed. `isRecordNew` after Foundry has updated its record. */
  recheck(isRecordNew: boolean): boolean {
    const [cells, watched] = [this.#cells, this.#watched];
    this.#ownTokens = boundsOfOwnTokens(this.#frame.scene);
    this.watchSight();
    if (this.#exploration !== canvas.fog?.exploration || (isRecordNew && !this.#passesSamples()))
      this.#doubts = RECORDS_BEHIND;
    this.#exploration = canvas.fog?.exploration;
    const isAging = isRecordNew || !canvas.fog?.fogExploration;
    let changed = [...this.#auraOwners.keys()].filter((id) => this.recheckToken(id)).length > 0;
    cells.forEach((before, index) => {
      const mayDiffer = this.#doubts > 0 || before === IN_SIGHT || (before === UNSEEN && watched[index] > 0);
      if (before !== UNASKED && mayDiffer) cells[index] = this.#ask(index);
      changed ||= cells[index] >= IN_SIGHT !== before >= IN_SIGHT;
      if (isAging && watched[index] > 0) watched[index]--;
    });
    if (isAging && this.#doubts > 0) this.#doubts--;
    return changed;
  }

  /** Whether some of the cells that are taken for granted, others each time, are still as they were. */
  #passesSamples(): boolean {
    const [recorded, unseen]: number[][] = [[], []];
    this.#cells.forEach((state, index) => {
      if (state === RECORDED) recorded.push(index);
      else if (state === UNSEEN && this.#watched[index] === 0) unseen.push(index);
    });
    this.#samplings++;
    return [recorded, unseen].every((cells) => {
      const stride = Math.ceil((2 * cells.length) / SAMPLES);
      return cells.every((index, at) => (at + this.#samplings) % stride || this.#ask(index) === this.#cells[index]);
    });
  }

  /** Whether the user has seen a cell within one of the wall. */
  knowsWall({ from, to }: Wall): boolean {
    // The part of a wall that lies far off the board is never seen.
    const span = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    const steps = Math.min(Math.max(1, Math.ceil(span)), 4 * (this.#columns + this.#rows));
    for (let step = 0; step <= steps; step++) {
      const x = from[0] + ((to[0] - from[0]) * step) / steps;
      const y = from[1] + ((to[1] - from[1]) * step) / steps;
      for (const column of [x - 0.5, x + 0.5]) {
        if (this.hasSeen(column, y - 0.5) || this.hasSeen(column, y + 0.5)) return true;
      }
    }
    return false;
  }

  #sees(tokenId: string): boolean {
    const token = this.#frame.scene.tokens.get(tokenId);
    return !token || token.hasPlayerOwner || isKnownToPlayer(token);
  }

  /** Returns whether the token has an aura, and has come into view or left it. */
  recheckToken(id: string): boolean {
    const before = this.#auraOwners.get(id);
    return before !== undefined && this.#auraOwners.set(id, this.#sees(id)).get(id) !== before;
  }

  /** An aura would say where its creature is, so it shows only with that creature. */
  seenCellsOf(marking: Marking, board: Board): readonly Cell[] {
    const owner = marking.terrain?.owner;
    if (owner && !this.#auraOwners.has(owner)) this.#auraOwners.set(owner, this.#sees(owner));
    if (owner && !this.#auraOwners.get(owner)) return [];
    return cellsOfMarking(marking, board).filter(([column, row]) => this.hasSeen(column, row));
  }

  /** The cells of an area that the user has seen, as the same object while they stay the same. */
  seenPartOf(marking: Marking, board: Board): Area | undefined {
    const { area } = marking;
    const known = this.#seenParts.get(area);
    const cells = cellsOfMarking(marking, board);
    const seen = this.seenCellsOf(marking, board);
    const key = seen.join();
    if (known && known.key === key) return known.part;
    const { rings, ...marks } = area;
    // Cutting a gridless area to cells would change the price of ground in plain sight.
    const isWhole = seen.length === cells.length || (seen.length > 0 && this.#frame.kind === "gridless");
    const part = isWhole ? area : seen.length ? { ...marks, cells: seen } : undefined;
    this.#seenParts.set(area, { key, part });
    return part;
  }
}
