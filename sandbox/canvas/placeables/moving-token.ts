import { Container } from "pixi.js";
import { ui } from "../../applications/ui.js";
import { CONFIG } from "../../client/config.js";
import { game } from "../../client/game.js";
import { generation, isOn } from "../../client/session.js";
import type { TokenDocument } from "../documents/token.js";
import type { ElevatedPoint } from "../geometry.js";
import type { Measurement, Offset } from "../grid/base-grid.js";
import { constrainPath } from "../movement/constrain.js";
import { attachTerrain } from "../movement/regions.js";
import type { ActionCost, ConstrainOptions, FindOptions, MovementCost } from "../movement/types.js";
import type { PathJob, Waypoint, WaypointInput } from "../movement/types.js";

/** The part of `Token` that systems override to change movement [api Token]. */
export class MovingToken extends Container {
  constructor(readonly document: TokenDocument) {
    super();
  }

  /** Core only constrains; it does not route [foundryvtt issue 11725]. 14 nests the options [api TokenFindMovementPathOptions]. */
  findMovementPath(waypoints: WaypointInput[], options: FindOptions = {}): PathJob {
    const { preview = false, delay, constrainOptions, ...flat } = options;
    // It takes terrain into account [foundryvtt issue 13138].
    const given = isOn("pathfindingSkipsTerrain") ? waypoints : this.createTerrainMovementPath(waypoints, { preview });
    const [path] = this.constrainMovementPath(given, { ...(generation >= 14 ? constrainOptions : flat), preview });
    // A path may be cut at a cell that it only crossed [dnd5e module/canvas/token.mjs].
    const result = path
      .filter(({ intermediate }, index) => !intermediate || index === path.length - 1)
      .map(({ terrain, intermediate, ...waypoint }) => waypoint);
    return { result, promise: Promise.resolve(result), cancel: () => undefined };
  }

  createTerrainMovementPath(waypoints: WaypointInput[], options: { preview?: boolean } = {}): Waypoint[] {
    return attachTerrain(this.document, waypoints, options);
  }

  constrainMovementPath(waypoints: WaypointInput[], options: ConstrainOptions = {}): [Waypoint[], boolean] {
    return constrainPath(this.document, waypoints, options);
  }

  measureMovementPath(waypoints: WaypointInput[], options: object = {}): Measurement {
    return this.document.measureMovementPath(waypoints, { cost: this._getMovementCostFunction(options) });
  }

  getCenterPoint(position: Partial<ElevatedPoint> = {}): ElevatedPoint {
    return this.document.getCenterPoint(position);
  }

  getSnappedPosition(position: Partial<ElevatedPoint> = {}): ElevatedPoint {
    return this.document.getSnappedPosition(position);
  }

  /** Terrain first, then the action [crucible module/canvas/token.mjs]. */
  _getMovementCostFunction(options: object = {}): MovementCost {
    const terrainCost = CONFIG.Token.movement.TerrainData.getMovementCostFunction(this.document, options);
    const actionCosts: Record<string, ActionCost> = {};
    return (from, to, distance, segment) => {
      const actionCost = (actionCosts[segment.action] ??= segment.actionConfig.getCostFunction(this.document, options));
      return actionCost(terrainCost(from, to, distance, segment), from, to, distance, segment);
    };
  }

  /** [dnd5e module/canvas/token.mjs] */
  _getDragConstrainOptions(): ConstrainOptions {
    const isFree = game.user.isGM && Boolean(ui.controls.controls.tokens.tools.unconstrainedMovement.active);
    return { ignoreWalls: isFree, ignoreCost: isFree };
  }

  /** [foundryvtt issue 11848] */
  _getDragPathfindingOptions(): FindOptions {
    const constrainOptions = { ...this._getDragConstrainOptions(), history: true };
    return { preview: true, delay: 250, ...(generation >= 14 ? { constrainOptions } : constrainOptions) };
  }

  _getDragMovementAction(): string {
    return this.document.movementAction;
  }

  _getKeyboardMovementAction(): string {
    return this.document.movementAction;
  }

  /** [foundryvtt issue 12230] */
  _getHUDMovementAction(): string {
    return this.document.movementAction;
  }

  /** One cell away. Between two hexes, the one that keeps to the row or column is taken. */
  _getShiftedPosition(dx: number, dy: number, dz: number): ElevatedPoint {
    const { grid } = this.document.scene;
    const from = this.getSnappedPosition(this.document.sourcePosition);
    const elevation = this.document.sourcePosition.elevation + dz * grid.distance;
    if (!grid.isHexagonal || !(dx || dy)) return { x: from.x + dx * grid.size, y: from.y + dy * grid.size, elevation };
    const [{ i, j }] = this.document.getOccupiedGridSpaceOffsets(from);
    const centerOf = (cell: Offset): ElevatedPoint => ({ ...grid.getCenterPoint(cell), elevation });
    const [start, end] = [centerOf({ i, j }), centerOf({ i: i + dy, j: j + dx })];
    return { x: Math.round(from.x + end.x - start.x), y: Math.round(from.y + end.y - start.y), elevation };
  }
}
