import type { Route } from "../../core/index.js";
import { isPlacing } from "../fight/moves/actions.js";
import { isHeld } from "../fight/moves/held-keys.js";
import { fittedTo, turnAlong } from "../fight/moves/preview.js";
import { toWaypoints } from "../fight/moves/to-waypoints.js";
import { readPath, type Waypoint } from "../fight/moves/waypoints.js";
import { failSafe } from "../host/faults.js";

/** A search that is carried on a little at a time. */
export interface Routing<Given> {
  /** Works for a part of a frame. Gives the waypoints once it is done: the given ones, if there is no route. */
  advance(): Given[] | undefined;
  cancel(): void;
}

const WORK_PER_FRAME_MS = 3;
/** Routes never jump, step off a drop or burrow: those go where they are pointed. */
const UNROUTED = ["jump", "drop", "burrow"];

/** The search for the cheapest way through a drag's waypoints, or undefined if the drag is to go straight. */
export function startRouting<Given extends Waypoint>(
  token: TokenDocument.Implementation,
  waypoints: Given[],
): Routing<Given> | undefined {
  if (
    isHeld("straightLine") ||
    waypoints.length < 2 ||
    waypoints.some(({ action }, index) => index && isPlacing(action))
  ) {
    return undefined;
  }
  const read = readPath(token, waypoints);
  const turn = turnAlong(token, read);
  const mode = read.command.modes[0] ?? undefined;
  if (!turn || UNROUTED.includes(mode ?? "") || new Set(read.command.modes).size > 1) return undefined;

  const fitted = fittedTo(turn, read);
  const { type, path, lenient } = fitted.command;
  const search = turn.search(path[path.length - 1], { via: path.slice(0, -1), mode, lenient, as: type });
  const along = ({ path: found, waypoints: corners, legEnds = [] }: Route) => {
    const { steps } = turn.price(corners ?? found, { mode, lenient, as: type });
    const legOf = (index: number) => Math.min(legEnds.filter((end) => end < index).length, path.length - 1);
    const byLeg = steps.map((step) => ({ ...step, waypoint: legOf(step.waypoint) }));
    // Without a grid, the corners of the route are all that Foundry needs.
    const isCorner = (index: number) => steps[index].waypoint !== steps[index + 1]?.waypoint;
    return toWaypoints(token, waypoints, fitted, byLeg, isCorner);
  };
  const work = () => {
    const deadline = performance.now() + WORK_PER_FRAME_MS;
    let isDone = search.advance();
    while (!isDone && performance.now() < deadline) isDone = search.advance();
    return { found: isDone ? (search.result ? along(search.result) : waypoints) : undefined };
  };
  return { advance: () => (failSafe(work) ?? { found: waypoints }).found, cancel: () => search.cancel() };
}
