import { CONFIG } from "../../client/config.js";
import { game } from "../../client/game.js";
import { generation } from "../../client/session.js";
import { TOKEN_DISPOSITIONS, TOKEN_SHAPES } from "../../common/constants.js";
import { getProperty, type Source } from "../../common/utils.js";
import * as fields from "../../data/fields.js";
import { ActorToken } from "../../documents/actor-token.js";
import type { Document, Operation } from "../../documents/document.js";
import { canvas } from "../canvas.js";
import type { ElevatedPoint } from "../geometry.js";
import type { Measurement, Offset } from "../grid/base-grid.js";
import { footprintOf } from "../grid/footprint.js";
import * as commands from "../movement/commands.js";
import { planMovement, settleMovements } from "../movement/planning.js";
import { MovementProgress, type MovementState } from "../movement/progress.js";
import type { CostAggregator, Movement, MovementCost, Position } from "../movement/types.js";
import type { PricedWaypoint, Waypoint, WaypointInput } from "../movement/types.js";
import { completePath, measurePath, occupiedOffsets, positionOf, revive, snap } from "../movement/waypoints.js";
import type { Token } from "../placeables/token.js";
import { byVersion, oneOf, requiredNumber, type Schema } from "./canvas-document.js";
import type { RegionDocument } from "./region.js";
import type { Scene } from "./scene.js";
import { appearanceFields } from "./token-fields.js";

/** [api TokenDocument#getBarAttribute] */
export interface BarData {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
}

/**
 * [api TokenDocument]. While a token animates, `x`, `y` and `elevation` are where it is shown, and only `_source`
 * says where it is [dnd5e module/canvas/layers/tokens.mjs; foundryvtt issue 11122].
 */
export class TokenDocument extends ActorToken implements Position {
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare shape: number;
  declare level?: string;
  declare texture: { src: string | null; scaleX: number; scaleY: number; tint: number };
  declare alpha: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare sight: { enabled: boolean; range: number | null };
  declare movementAction: string;

  /** The sandbox's own record of the move under way. */
  readonly progress: MovementProgress = new MovementProgress(this);

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...appearanceFields(),
      x: requiredNumber(0, { integer: true }),
      y: requiredNumber(0, { integer: true }),
      elevation: requiredNumber(0),
      shape: oneOf(TOKEN_SHAPES, TOKEN_SHAPES.ELLIPSE_1),
      sort: requiredNumber(0),
      hidden: new fields.BooleanField(),
      locked: new fields.BooleanField(),
      _movementHistory: new fields.ArrayField(new fields.ObjectField()),
      ...byVersion({}, { level: new fields.DocumentIdField({ readonly: false, initial: "defaultLevel0000" }) }),
    };
  }

  static override async _preUpdateOperation(
    documents: Document[],
    operation: Operation,
    user: typeof game.user,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdateOperation(documents, operation, user)) === false) return false;
    return settleMovements(documents as TokenDocument[], operation);
  }

  static override async _onUpdateOperation(
    documents: Document[],
    operation: Operation,
    user: typeof game.user,
  ): Promise<void> {
    for (const token of documents as TokenDocument[]) token.progress.announce(operation, user);
    await super._onUpdateOperation(documents, operation, user);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.movementAction ??= this._inferMovementAction();
  }

  get scene(): Scene {
    return this.parent as Scene;
  }

  /** Only the tokens of the viewed scene have one. */
  get object(): Token | null {
    return this.scene?.isView ? (canvas.tokens.get(this.id) ?? null) : null;
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  get isSecret(): boolean {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get sourcePosition(): Position {
    return positionOf(this._source);
  }

  get regions(): Set<RegionDocument> {
    return new Set(this.scene.regions.filter((region) => this.testInsideRegion(region)));
  }

  get movement(): MovementState {
    return this.progress.current;
  }

  get movementHistory(): PricedWaypoint[] {
    return (this._source._movementHistory as PricedWaypoint[]).map(revive);
  }

  getSize(data: Partial<Position> = {}): { width: number; height: number } {
    const { width, height } = footprintOf(this.scene.grid, positionOf(data, this));
    return { width, height };
  }

  getCenterPoint(data: Partial<Position> = {}): ElevatedPoint {
    const position = positionOf(data, this);
    const { center } = footprintOf(this.scene.grid, position);
    return { x: position.x + center.x, y: position.y + center.y, elevation: position.elevation };
  }

  getSnappedPosition(data: Partial<Position> = {}): ElevatedPoint {
    const { x, y, elevation } = snap(this, positionOf(data, this));
    return { x, y, elevation };
  }

  getOccupiedGridSpaceOffsets(data: Partial<Position> = {}): Offset[] {
    return occupiedOffsets(this, positionOf(data, this));
  }

  getCompleteMovementPath(waypoints: WaypointInput[]): Waypoint[] {
    return completePath(this, waypoints);
  }

  /** Uses no cost function but the one it is given [foundryvtt issue 11723]. */
  measureMovementPath(
    waypoints: WaypointInput[],
    options: { cost?: MovementCost; aggregator?: CostAggregator } = {},
  ): Measurement {
    return measurePath(this, waypoints, options);
  }

  /** By its centre on 13, and by the centre of any cell that it covers on 14 [foundryvtt issues 10831, 13633]. */
  testInsideRegion(region: RegionDocument, data: Partial<Position> = {}): boolean {
    const { x, y, elevation, level, ...size } = positionOf(data, this._source);
    const { center, cells } = footprintOf(this.scene.grid, size);
    const holds = (point: typeof center): boolean => region.testPoint({ x: x + point.x, y: y + point.y, elevation });
    return region.includedInLevel(level) && (generation >= 14 ? cells.some(holds) : holds(center));
  }

  getBarAttribute(bar: "bar1" | "bar2"): BarData | null {
    const { attribute } = this[bar];
    const data = attribute && this.actor ? getProperty(this.actor, `system.${attribute}`) : undefined;
    if (!attribute || data === undefined || data === null) return null;
    if (typeof data === "number") return { type: "value", attribute, value: data };
    const { value, max } = data as { value: number; max: number };
    return { type: "bar", attribute, value, max };
  }

  /** [foundryvtt issue 11843] */
  async move(waypoints: WaypointInput | WaypointInput[], options: Source = {}): Promise<boolean> {
    const results = await commands.moveTokens(this.scene, { [this.id]: { waypoints: [waypoints].flat() } }, options);
    return results[this.id];
  }

  stopMovement(): boolean {
    return this.progress.stop();
  }

  pauseMovement(): (() => Promise<boolean>) | null {
    return this.progress.pause();
  }

  async clearMovementHistory(): Promise<void> {
    if (this.movementHistory.length > 0) await this.update({ _movementHistory: [] }, { _clearMovementHistory: true });
  }

  revertRecordedMovement(movementId?: string): Promise<boolean> {
    return commands.revertMovement(this, movementId);
  }

  _inferMovementAction(): string {
    return CONFIG.Token.movement.defaultAction;
  }

  /** [foundryvtt issue 11730] */
  _shouldRecordMovementHistory(): boolean {
    return Boolean(this.combatant?.combat?.started);
  }

  async _preUpdateMovement(_movement: Movement, _operation: Operation): Promise<boolean | undefined> {
    return undefined;
  }

  _onUpdateMovement(_movement: Movement, _operation: Operation, _user: typeof game.user): void {}

  _onMovementRecorded(): void {}

  override async _preUpdate(changes: Source, options: Operation, user: typeof game.user): Promise<boolean> {
    return (await super._preUpdate(changes, options, user)) !== false && planMovement(this, changes, options);
  }

  override _onCreate(data: Source, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.scene.isView) canvas.tokens.add(this);
  }

  override _onUpdate(changed: Source, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.progress.receive(options, userId);
    this.object?._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    this.progress.abandon();
    this.object?._onDelete(options, userId);
  }

  override _onRelatedUpdate(update: Source, operation: Operation): void {
    super._onRelatedUpdate(update, operation);
    this.object?.refresh();
  }
}
