import {
  type Command,
  type FullPosition,
  isNear,
  isSameCell,
  isSamePosition,
  type Mode,
  type Position,
} from "../../../core/index.js";
import { sceneOf } from "../../terrain/boards.js";
import { type Placement, placementOf, positionOf } from "../../terrain/positions.js";
import { ATTACK, holdsElevation, isFlight, isShift, modeOf } from "./actions.js";
import { isHeld } from "./held-keys.js";

type Token = TokenDocument.Implementation;

/** What we read of Foundry's many kinds of waypoint. What one leaves out is as at the one before. */
export interface Waypoint extends Partial<Placement> {
  action?: string;
  explicit?: boolean;
  snapped?: boolean;
  checkpoint?: boolean;
  intermediate?: boolean;
}

export type PathCommand = Command<"move" | "shift"> & { readonly modes: readonly (Mode | null)[] };

/** Foundry's waypoints in the rules' terms. */
export interface DragPath {
  readonly origin: FullPosition;
  readonly command: PathCommand;
  /** For each position of the command's path, the index of the waypoint that it was read from. */
  readonly sources: readonly number[];
  /** Where each waypoint is, with nothing left out. */
  readonly placements: readonly Placement[];
  /** Where the token was dropped, if that is on an enemy. */
  readonly attacks?: FullPosition;
}

/** Whether a step ends at a waypoint, which may leave its elevation open. */
export const arrivesAt = (at: Position, waypoint: Position): boolean =>
  (waypoint[2] === undefined ? isSameCell : isSamePosition)(at, waypoint);

export const placementIn = ({ x, y, elevation }: Placement): Placement => ({ x, y, elevation });

function fillIn(token: Token, waypoints: readonly Waypoint[]): Placement[] {
  let last = placementIn(token._source);
  return waypoints.map(({ x = last.x, y = last.y, elevation = last.elevation }) => (last = { x, y, elevation }));
}

/** Foundry adds waypoints of its own: in the cells between two of ours, and off the grid at the edges of regions. */
function isFoundrys(token: Token, waypoint: Waypoint, { x, y }: Placement, at: Position): boolean {
  const { intermediate = false, explicit, checkpoint = false } = waypoint;
  if (intermediate || explicit || !checkpoint) return intermediate;
  if (sceneOf(token).grid.isGridless) return true;
  const onGrid = placementOf(token, at);
  return Math.abs(onGrid.x - x) > 1 || Math.abs(onGrid.y - y) > 1;
}

/** One who asks to climb, swim, jump or dig gets there by any means. One who asks to walk or fly does nothing else. */
const isStrict = (mode: Mode | null) => mode === null || mode === "walk" || mode === "fly";

/**
 * Reads waypoints, of which the first is the origin. An unchanged elevation means "keep to the surface", except on
 * a single step that is known to hold its height; so does one that Foundry has only snapped to the grid. So a path that
 * `toWaypoints` made reads as exactly its steps.
 */
export function readPath(token: Token, waypoints: readonly Waypoint[]): DragPath {
  const placements = fillIn(token, waypoints);
  const positions = placements.map((placement) => positionOf(token, placement));
  const last = waypoints.findLastIndex(({ action }, index) => index === 0 || action !== ATTACK);
  const sources = [...waypoints.keys()].filter(
    (index) =>
      index > 0 &&
      index <= last &&
      (index === last || !isFoundrys(token, waypoints[index], placements[index], positions[index])),
  );
  const { isGridless, distance } = sceneOf(token).grid;
  const path = sources.map((source, index): Position => {
    const [before, at] = [positions[sources[index - 1] ?? 0], positions[source]];
    const next: Position | undefined = positions[sources[index + 1]];
    const { action } = waypoints[source];
    const [was, is] = [placements[sources[index - 1] ?? 0].elevation, placements[source].elevation];
    if (isGridless) return was !== is || isFlight(action) ? at : [at[0], at[1]];

    const holds = holdsElevation(action) || (next && isSameCell(at, next) && next[2] !== at[2]);
    const isOneStep = Math.abs(at[0] - before[0]) <= 1 && Math.abs(at[1] - before[1]) <= 1;
    const isSnapped = Math.abs(is - was) < distance && isNear(is, is.toNearest(distance));
    const keepsLevel = was === is || (isSnapped && !holds && !isSameCell(before, at));
    return keepsLevel && !(isOneStep && holds) ? [at[0], at[1]] : at;
  });
  const actions = sources.map((source) => waypoints[source].action ?? token.movementAction ?? undefined);
  const modes = actions.map((action) => modeOf(action) ?? null);
  const shifts = actions.some(isShift) || (isHeld("shift") && token.object?.controlled);
  const command: PathCommand = { type: shifts ? "shift" : "move", path, modes, lenient: !modes.every(isStrict) };
  const attacks = last < waypoints.length - 1 ? positions.at(-1) : undefined;
  return { origin: positions[0], command, sources, placements, attacks };
}
