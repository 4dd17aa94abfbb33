import { Rectangle } from "pixi.js";
import { game } from "../../client/game.js";
import { generation } from "../../client/session.js";
import type { Collection } from "../../common/collection.js";
import { GRID_TYPES } from "../../common/constants.js";
import type { Source } from "../../common/utils.js";
import * as fields from "../../data/fields.js";
import { Document, type Operation } from "../../documents/document.js";
import { canvas } from "../canvas.js";
import type { BaseGrid, GridConfiguration } from "../grid/base-grid.js";
import { createGrid } from "../grid/grids.js";
import { moveTokens, type MoveInstruction } from "../movement/commands.js";
import { byVersion, elevationRange, oneOf, requiredNumber, type Schema } from "./canvas-document.js";
import { RegionDocument } from "./region.js";
import { TokenDocument } from "./token.js";
import { AmbientLightDocument, WallDocument } from "./wall.js";

/** [crucible _source/playtest] */
export const DEFAULT_LEVEL_ID = "defaultLevel0000";
const REDRAWN_BY = ["grid", "width", "height", "padding", "background", "backgroundColor", "tokenVision", "fog"];

/** [api SceneDimensions] */
export interface Dimensions {
  width: number;
  height: number;
  size: number;
  rect: Rectangle;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  sceneRect: Rectangle;
  distance: number;
  distancePixels: number;
  ratio: number;
  maxR: number;
  rows: number;
  columns: number;
}

const picture = (): fields.DataField => new fields.FilePathField({ categories: ["IMAGE", "VIDEO"] });
const backdrop = (): fields.DataField => new fields.ColorField({ nullable: false, initial: "#999999" });

/** 14 only [api LevelData]. */
export class Level extends Document {
  static override documentName = "Level";
  declare background: { src: string | null; color: number };
  declare elevation: { bottom: number; top: number; base: number };

  static override defineSchema(): Schema {
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true, blank: false }),
      elevation: elevationRange(),
      background: new fields.SchemaField({ src: picture(), color: backdrop() }),
      sort: new fields.IntegerSortField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { elevation } = this;
    elevation.base = Number.isFinite(elevation.bottom) ? elevation.bottom : 0;
    elevation.bottom ??= -Infinity;
    elevation.top ??= Infinity;
  }

  override _onUpdate(changed: Source, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (canvas.level === this && "background" in changed) void canvas.draw();
  }
}

/** [api SceneData] */
export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: BaseGrid;
  declare dimensions: Dimensions;
  declare initial: { x: number | null; y: number | null; scale: number | null };
  declare tokenVision: boolean;
  declare fog: { exploration?: boolean; mode?: number };
  declare background?: { src: string | null };
  declare backgroundColor?: number;
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare regions: Collection<RegionDocument>;
  declare lights: Collection<AmbientLightDocument>;
  declare levels?: Collection<Level>;
  /** An id in the source; the level itself once prepared. */
  declare initialLevel?: Level;

  static override defineSchema(): Schema {
    const optional = (): fields.DataField => new fields.NumberField({ required: true, initial: null });
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true, blank: false }),
      active: new fields.BooleanField(),
      navigation: new fields.BooleanField({ initial: true }),
      navOrder: requiredNumber(0),
      navName: new fields.StringField(),
      thumb: picture(),
      width: requiredNumber(4000, { integer: true, positive: true }),
      height: requiredNumber(3000, { integer: true, positive: true }),
      padding: requiredNumber(0.25, { min: 0, max: 0.5, step: 0.05 }),
      initial: new fields.SchemaField({ x: optional(), y: optional(), scale: optional() }),
      grid: new fields.SchemaField({
        type: oneOf(GRID_TYPES, game.system.grid?.type ?? GRID_TYPES.SQUARE),
        size: requiredNumber(100, { integer: true, min: 20 }),
        style: new fields.StringField({ required: true, initial: "solidLines" }),
        thickness: requiredNumber(1, { positive: true }),
        color: new fields.ColorField({ nullable: false, initial: "#000000" }),
        alpha: new fields.AlphaField({ initial: 0.2 }),
        distance: requiredNumber(game.system.grid?.distance ?? 1, { positive: true }),
        units: new fields.StringField({ required: true, initial: game.system.grid?.units ?? "" }),
      }),
      tokenVision: new fields.BooleanField({ initial: true }),
      environment: new fields.ObjectField(),
      tokens: new fields.EmbeddedCollectionField(TokenDocument),
      walls: new fields.EmbeddedCollectionField(WallDocument),
      regions: new fields.EmbeddedCollectionField(RegionDocument),
      lights: new fields.EmbeddedCollectionField(AmbientLightDocument),
      journal: new fields.DocumentIdField({ readonly: false }),
      folder: new fields.DocumentIdField({ readonly: false }),
      sort: new fields.IntegerSortField(),
      ownership: new fields.DocumentOwnershipField(),
      flags: new fields.DocumentFlagsField(),
      _stats: new fields.DocumentStatsField(),
      ...byVersion(
        {
          background: new fields.SchemaField({ src: picture() }),
          backgroundColor: backdrop(),
          fog: new fields.SchemaField({ exploration: new fields.BooleanField({ initial: true }) }),
        },
        {
          levels: new fields.EmbeddedCollectionField(Level),
          initialLevel: new fields.DocumentIdField({ readonly: false }),
          fog: new fields.SchemaField({ mode: requiredNumber(1, { choices: [0, 1, 2] }) }),
        },
      ),
    };
  }

  /** 14 gives a scene that has no levels one, with the background that 13 kept on the scene [crucible _source/playtest]. */
  static override cleanData(data: Source = {}): Source {
    const { levels, background, backgroundColor, fog } = data as Partial<Scene> & { levels?: unknown[] };
    if (generation < 14 || levels?.length) return super.cleanData(data);
    const level = {
      _id: DEFAULT_LEVEL_ID,
      name: data.name,
      elevation: { bottom: 0, top: 20 },
      background: { ...background, color: backgroundColor },
    };
    const upgraded = {
      ...data,
      levels: [level],
      initialLevel: level._id,
      fog: { mode: fog?.exploration === false ? 0 : 1, ...fog },
    };
    return super.cleanData(upgraded);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { type, ...config } = this._source.grid as GridConfiguration & { type: number };
    this.grid = createGrid(type, { ...config, diagonals: game.settings.get("core", "gridDiagonals") as number });
    this.dimensions = this.getDimensions();
    if (this.levels)
      this.initialLevel = this.levels.get(this._source.initialLevel as string) ?? this.levels.contents[0];
  }

  getDimensions(): Dimensions {
    const { size, distance } = this.grid;
    const { x, y, ...padded } = this.grid.calculateDimensions(this.width, this.height, this.padding);
    return {
      ...padded,
      size,
      distance,
      distancePixels: size / distance,
      rect: new Rectangle(0, 0, padded.width, padded.height),
      sceneX: x,
      sceneY: y,
      sceneWidth: this.width,
      sceneHeight: this.height,
      sceneRect: new Rectangle(x, y, this.width, this.height),
      ratio: this.width / this.height,
      maxR: Math.hypot(padded.width, padded.height),
    };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    await canvas.view(this, level);
    return this;
  }

  async activate(): Promise<unknown> {
    return this.active ? this : this.update({ active: true });
  }

  async clearMovementHistories(): Promise<void> {
    await Promise.all(this.tokens.map((token) => token.clearMovementHistory()));
  }

  /** The first scene of a world becomes the active one [api Scene#_preCreate]. */
  override async _preCreate(data: Source, options: Operation, user: typeof game.user): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }

  override _onCreate(data: Source, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#onActivate(userId);
  }

  override _onUpdate(changed: Source, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) this.#onActivate(userId);
    else if (this.isView && REDRAWN_BY.some((key) => key in changed)) void canvas.draw();
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void canvas.view(null);
  }

  override _preUpdateDescendantDocuments(...args: Parameters<Document["_preUpdateDescendantDocuments"]>): void {
    const [, collection, updates, options, userId] = args;
    const isUndoable = userId === game.userId && !options.isUndo && !options._clearMovementHistory;
    if (collection === "tokens" && this.isView && isUndoable) canvas.tokens.storeHistory(updates);
  }

  #onActivate(userId: string): void {
    void this.view();
    if (userId !== game.user.id) return;
    const others = (game.scenes.contents as Scene[]).filter((scene) => scene.active && scene !== this);
    for (const scene of others) void scene.update({ active: false });
  }
}

if (generation >= 14) {
  Object.assign(Scene.prototype, {
    /** [foundryvtt issue 13580] */
    moveTokens(this: Scene, instructions: Record<string, MoveInstruction>, options: Source = {}) {
      return moveTokens(this, instructions, options);
    },
  });
}
