import { type Area, type Board, createBoard, type Wall } from "../../core/index.js";
import { isOnLevel, type LevelId } from "../host/versions.js";
import type { Fog } from "./fog.js";
import { frameOf } from "./frame.js";
import { bottomOf, ceilingOf } from "./heights.js";
import { markingsOf } from "./markings.js";
import { toFeet } from "./units.js";
import { groundAlong, wallOf } from "./walls.js";

/** What a board leaves out. */
export interface Blindness {
  readonly toSecrets?: boolean;
  /** The walls whose bottom is this high or higher, but for those that stand on ground as high. In scene units. */
  readonly toWallsFrom: number;
  readonly fog?: Fog;
}

/** Keeps the board of one scene level in step with its documents. What has changed is baked when next asked for. */
export class SceneBoard {
  readonly #board: Board;
  readonly #staleWalls = new Set<string>();
  readonly #baked = new Set<string>();
  /** The bottom of each wall that is left out because it hangs, in feet. */
  readonly #hanging = new Map<string, number>();
  #areas: readonly Area[] = [];
  #areasAreStale = true;
  #fogIsStale = false;

  constructor(
    readonly scene: Scene.Implementation,
    readonly level: LevelId,
    readonly blindness: Blindness,
  ) {
    const ceiling = ceilingOf(scene);
    const walls = scene.walls.contents.flatMap((wall) => (this.#isAbove(wall) ? [] : (this.#known(wall) ?? [])));
    this.#board = createBoard({ ...frameOf(scene).extent, ceiling: ceiling && toFeet(scene, ceiling), walls });
    for (const { id } of walls) if (id) this.#baked.add(id);
  }

  get board(): Board {
    this.#bake();
    return this.#board;
  }

  /** In feet. */
  get lowestHanging(): number {
    this.#bake();
    return [...this.#hanging.values()].reduce((lowest, bottom) => Math.min(lowest, bottom), Infinity);
  }

  wallChanged(id: string): void {
    this.#staleWalls.add(id);
  }

  regionChanged(): void {
    this.#areasAreStale = true;
  }

  fogChanged(): void {
    if (this.blindness.fog) this.#fogIsStale = this.#areasAreStale = true;
  }

  #bake(): void {
    if (this.#fogIsStale) this.#findWallsInFog();
    if (this.#areasAreStale) this.#bakeAreas();
    if (this.#staleWalls.size) this.#bakeWalls();
  }

  #isAbove(document: WallDocument.Implementation): boolean {
    return (bottomOf(document, this.level) ?? -Infinity) >= this.blindness.toWallsFrom;
  }

  /** Undefined for a wall that does not hang. */
  #hangsAt(document: WallDocument.Implementation | undefined): number | undefined {
    if (!document || !this.#isAbove(document)) return undefined;
    const bottom = toFeet(this.scene, bottomOf(document, this.level) ?? 0);
    return groundAlong(document, frameOf(this.scene), this.#board) < bottom ? bottom : undefined;
  }

  #known(document: WallDocument.Implementation | undefined): Wall | null {
    const wall = document && isOnLevel(document, this.level) ? wallOf(document, frameOf(this.scene), this.level) : null;
    return wall && (this.blindness.fog?.knowsWall(wall) ?? true) ? wall : null;
  }

  /** A wall once seen is remembered. */
  #findWallsInFog(): void {
    for (const { id } of this.scene.walls.contents) if (id && !this.#baked.has(id)) this.#staleWalls.add(id);
    this.#fogIsStale = false;
  }

  #bakeWalls(): void {
    for (const id of this.#staleWalls) {
      const document = this.scene.walls.get(id);
      const bottom = this.#hangsAt(document);
      if (bottom === undefined) this.#hanging.delete(id);
      else this.#hanging.set(id, bottom);
      const wall = bottom === undefined ? this.#known(document) : null;
      if (this.#baked.delete(id) || wall) this.#board.setWall(id, wall);
      if (wall) this.#baked.add(id);
      this.#staleWalls.delete(id);
    }
  }

  #bakeAreas(): void {
    const { toSecrets, fog } = this.blindness;
    const areas = markingsOf(this.scene, this.level)
      .filter(({ terrain }) => !(toSecrets && terrain?.secret))
      .flatMap((marking) => (fog ? (fog.seenPartOf(marking, this.#board) ?? []) : marking.area));
    const isSame = areas.length === this.#areas.length && areas.every((area, index) => area === this.#areas[index]);
    if (!isSame) this.#board.setAreas(areas);
    // Whether one of these hangs depends on the ground.
    for (const wall of this.blindness.toWallsFrom < Infinity ? this.scene.walls.contents : [])
      if (wall.id && this.#isAbove(wall)) this.#staleWalls.add(wall.id);
    this.#areas = areas;
    this.#areasAreStale = false;
  }
}
