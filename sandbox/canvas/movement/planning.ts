import { game } from "../../client/game.js";
import { Hooks } from "../../client/hooks.js";
import { generation, isOn } from "../../client/session.js";
import { randomID, type Source } from "../../common/utils.js";
import type { Operation } from "../../documents/document.js";
import type { TokenDocument } from "../documents/token.js";
import { addCheckpoints } from "./regions.js";
import type { Instruction, Movement, PricedWaypoint, Section, SectionTotals, Waypoint } from "./types.js";
import { completePath, MOVEMENT_FIELDS, normalize, positionOf, pricePath, samePosition } from "./waypoints.js";

/** What an update of tokens may carry [crucible module/canvas/token.mjs; foundryvtt issue 13140]. */
export interface MovementOperation extends Operation {
  movement?: Record<string, Instruction | undefined>;
  _movement?: Record<string, Movement | undefined>;
  isUndo?: boolean;
  isPaste?: boolean;
  animate?: boolean;
}

function dropMovement(token: TokenDocument, changes: Source, operation: MovementOperation): void {
  for (const key of [...MOVEMENT_FIELDS, "_movementHistory"]) Reflect.deleteProperty(changes, key);
  Reflect.deleteProperty(operation._movement ?? {}, token.id);
  if (operation.movement?.[token.id]?.continues) token.progress.stop();
}

const changesNothing = (changes: Source): boolean => Object.keys(changes).every((key) => key === "_id");

/**
 * The one pipeline, run on the client that moves: terrain, constraints, the split at the first checkpoint,
 * measurement, then the vetoes. No public page gives the whole order [foundryvtt issues 11896, 11897, 13138].
 * It runs in `_preUpdate`, since `preUpdateToken` is given the new place [monks-active-tiles monks-active-tiles.js].
 * A veto prevents the movement, and not the rest of the update [foundryvtt issue 11754]. Says whether any is left.
 */
export async function planMovement(
  token: TokenDocument,
  changes: Source,
  operation: MovementOperation,
): Promise<boolean> {
  const instruction = instructionFor(token, changes, operation);
  if (!instruction) return true;
  const movement = plan(token, instruction, operation);
  if (movement && (await isAllowed(token, movement, operation))) {
    (operation._movement ??= {})[token.id] = movement;
    write(token, movement, changes);
    return true;
  }
  dropMovement(token, changes, operation);
  return !changesNothing(changes);
}

/** A `preUpdateToken` hook stops a move by taking the new place out [monks-tokenbar monks-tokenbar.js]. */
export function settleMovements(tokens: TokenDocument[], operation: MovementOperation): boolean {
  const { updates, _movement: planned = {} } = operation;
  for (const token of [...tokens]) {
    const [movement, index] = [planned[token.id], tokens.indexOf(token)];
    if (!movement || samePosition(positionOf(updates[index], token._source), movement.destination)) continue;
    dropMovement(token, updates[index], operation);
    if (changesNothing(updates[index])) for (const list of [updates, tokens]) list.splice(index, 1);
  }
  operation._movement = Object.fromEntries(tokens.map(({ id }) => [id, planned[id]]));
  delete operation.movement;
  return tokens.length > 0;
}

/** A plain update of the position is a move too, as an undo is [crucible module/documents/token.mjs]. */
function instructionFor(token: TokenDocument, changes: Source, operation: MovementOperation): Instruction | undefined {
  const given = operation.movement?.[token.id];
  if (given?.waypoints) return given;
  const destination = positionOf(changes, token._source);
  if (samePosition(destination, token.sourcePosition)) return undefined;
  const { x, y, elevation } = token.sourcePosition;
  const isResize = destination.x === x && destination.y === y && destination.elevation === elevation;
  const isPlaced = isResize || operation.isPaste || (operation.isUndo && !isOn("undoIsConstrained"));
  const method = operation.isUndo ? "undo" : operation.isPaste ? "paste" : "api";
  return { method, waypoints: [{ ...destination, ...(isPlaced && { action: "displace" }) }], ...given };
}

function route(token: TokenDocument, instruction: Instruction, operation: MovementOperation): [Waypoint[], boolean] {
  const { waypoints = [], constrainOptions, terrainOptions, method } = instruction;
  let path = normalize(token, [{ ...token.sourcePosition, action: waypoints[0]?.action }, ...waypoints]);
  const { object } = token;
  if (!object || operation.isPaste || (operation.isUndo && !isOn("undoIsConstrained"))) return [path, false];

  const skipsTerrain = isOn("breakTerrainPath") || (isOn("onlyDragsGetTerrain") && method !== "dragging");
  const withTerrain = (given: Waypoint[]): Waypoint[] =>
    skipsTerrain ? given : object.createTerrainMovementPath(given, { ...terrainOptions, preview: false });
  path = withTerrain(path);
  const options = { ...constrainOptions, preview: false, history: token.movementHistory };
  const [kept, constrained] = object.constrainMovementPath(path, options);
  return [normalize(token, isOn("repeatedTerrainCalls") ? withTerrain(kept) : kept), constrained];
}

function plan(token: TokenDocument, instruction: Instruction, operation: MovementOperation): Movement | undefined {
  const [routed, constrained] = route(token, instruction, operation);
  const origin = token.sourcePosition;
  if (routed.every((waypoint) => samePosition(waypoint, origin))) return undefined;
  Object.assign(routed[routed.length - 1], { checkpoint: true, intermediate: false });

  const prior = instruction.continues ? token.movement : undefined;
  const id = instruction.id ?? randomID();
  const recorded = token.movementHistory;
  const unrecorded = prior && !prior.recorded ? [...prior.history.unrecorded.waypoints, ...prior.passed.waypoints] : [];
  const subpath = generation >= 14 ? { subpathId: prior?.subpathId ?? id } : {};
  const steps = completePath(token, addCheckpoints(token, routed));
  const [start, ...priced] = pricePath(token, [...recorded, ...unrecorded], steps, { preview: false });
  const split = priced.findIndex(({ checkpoint }) => checkpoint) + 1;
  const stamp = (waypoints: PricedWaypoint[], movementId: string | null): PricedWaypoint[] =>
    waypoints.map((waypoint) => ({ ...waypoint, ...subpath, userId: game.user.id, movementId }));
  const passed = section(token, stamp(priced.slice(0, split), id), start);
  const history = { recorded: section(token, recorded), unrecorded: section(token, unrecorded) };
  const { method = "api", constrainOptions = {}, terrainOptions = {}, measureOptions = {} } = instruction;

  return {
    id,
    chain: prior ? [...prior.chain, prior.id] : [],
    origin,
    destination: positionOf(priced[split - 1]),
    passed,
    pending: section(token, stamp(priced.slice(split), null), priced[split - 1]),
    history: { ...totals(token, [...recorded, ...unrecorded]), ...history },
    method,
    constrained,
    recorded: !operation.isUndo && token._shouldRecordMovementHistory(),
    constrainOptions,
    autoRotate: instruction.autoRotate ?? false,
    showRuler: instruction.showRuler ?? method === "dragging",
    ...(generation >= 14 && { ...subpath, terrainOptions, measureOptions }),
  };
}

function totals(token: TokenDocument, path: PricedWaypoint[]): SectionTotals {
  const { distance, cost, spaces, diagonals } = token.measureMovementPath(path);
  return { distance, cost, spaces, diagonals };
}

/** The origin is not among a section's waypoints [crucible module/canvas/movement.mjs]. */
function section(token: TokenDocument, waypoints: PricedWaypoint[], start?: PricedWaypoint): Section {
  return { waypoints, ...totals(token, start ? [start, ...waypoints] : waypoints) };
}

/** Only `autoRotate` and `showRuler` may be changed [api TokenPreMovementOperation]. */
async function isAllowed(token: TokenDocument, movement: Movement, operation: Operation): Promise<boolean> {
  for (const key of Object.keys(movement)) {
    Object.defineProperty(movement, key, { writable: key === "autoRotate" || key === "showRuler" });
  }
  for (const { waypoints } of [movement.passed, movement.pending]) Object.freeze(waypoints).forEach(Object.freeze);
  const hookAllows = (): boolean => Hooks.call("preMoveToken", token, movement, operation);
  if (isOn("moveHookFirst") && !hookAllows()) return false;
  if ((await token._preUpdateMovement(movement, operation)) === false && !isOn("breakMovementVeto")) return false;
  return isOn("moveHookFirst") || hookAllows();
}

/** The history starts with the first origin, and bridges a gap with a free `displace`. */
function write(token: TokenDocument, movement: Movement, changes: Source): void {
  const { origin, destination, passed, recorded } = movement;
  for (const key of MOVEMENT_FIELDS) {
    if (destination[key] !== origin[key]) changes[key] = destination[key];
    else Reflect.deleteProperty(changes, key);
  }
  if (!recorded) return;
  const history = token.movementHistory;
  const last = history.at(-1);
  if (!last || !samePosition(last, origin)) {
    const [first] = passed.waypoints;
    const marks = { terrain: null, explicit: false, checkpoint: true, intermediate: false, cost: 0 };
    history.push({ ...first, ...origin, ...marks, action: last ? "displace" : first.action });
  }
  changes._movementHistory = JSON.parse(JSON.stringify([...history, ...passed.waypoints]));
}
