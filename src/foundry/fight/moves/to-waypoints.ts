import { isNear, isSameCell, type Mode, type Position, type QuotedStep } from "../../../core/index.js";
import { sceneOf } from "../../terrain/boards.js";
import { type Placement, placementOf, positionOf } from "../../terrain/positions.js";
import { actionFor, ATTACK, AUTO, FREE, isFlight, isFree } from "./actions.js";
import { arrivesAt, type DragPath, type Waypoint } from "./waypoints.js";

type Token = TokenDocument.Implementation;

/** Without a grid a step can end a hair short of a wall or a cliff, and the nearest whole pixel may be past it. */
function placementShortOf(token: Token, at: Position, from: Position): Placement {
  const placement = placementOf(token, at);
  const rounded = positionOf(token, placement);
  const overshoot = (axis: 0 | 1) => {
    const heading = Math.sign(at[axis] - from[axis]);
    return (rounded[axis] - at[axis]) * heading > 1e-9 ? heading : 0;
  };
  return { ...placement, x: placement.x - overshoot(0), y: placement.y - overshoot(1) };
}

/** Each step as a waypoint of its own. */
export function waypointsFor(
  token: Token,
  origin: Position,
  steps: readonly QuotedStep[],
  shifting: boolean,
): Required<Waypoint>[] {
  const snapped = !sceneOf(token).grid.isGridless;
  return steps.map(({ at, mode, overWall }, index) => ({
    ...(snapped ? placementOf(token, at) : placementShortOf(token, at, steps[index - 1]?.at ?? origin)),
    action: actionFor(mode, overWall, shifting),
    snapped,
    explicit: false,
    checkpoint: false,
    intermediate: false,
  }));
}

/** The action of a straight line without a grid. One that is flown all the way says so, and then holds its course. */
function actionOver(steps: readonly QuotedStep[], wish: Mode | null, shifting: boolean): string {
  const isFlown = steps.every(({ mode }) => mode === steps[0].mode && isFlight(mode));
  const overWall = steps.some((step) => step.overWall);
  return actionFor(isFlown ? steps[0].mode : (wish ?? AUTO), overWall, shifting);
}

/** Without a grid, a climb that cannot be finished ends at its foot. A straight line to where it stops would slant. */
function upToLastClimb(steps: readonly QuotedStep[], { origin, command }: DragPath): readonly QuotedStep[] {
  const last = steps.at(-1);
  if (last?.mode !== "climb" || arrivesAt(last.at, command.path[last.waypoint])) return steps;
  const isOnFace = ({ at, waypoint }: QuotedStep, index: number) =>
    waypoint === last.waypoint && isSameCell(at, steps[index - 1]?.at ?? origin);
  return steps.slice(0, steps.findLastIndex((step, index) => !isOnFace(step, index)) + 1);
}

/**
 * The waypoints with one for every step, each with its elevation and mode, so that Foundry's straight lines are ours.
 * Without a grid, only the last step of a leg gets one, and those that `isCorner` names. What lies past the last step,
 * where the way is blocked, stays as it was.
 */
export function toWaypoints<Given extends Waypoint>(
  token: Token,
  waypoints: readonly Given[],
  drag: DragPath,
  quoted: readonly QuotedStep[],
  isCorner: (step: number) => boolean = () => false,
): Given[] {
  const { origin, command, sources, placements } = drag;
  const { isGridless } = sceneOf(token).grid;
  const steps = isGridless ? upToLastClimb(quoted, drag) : quoted;
  const shifting = command.type === "shift";
  const forSteps = waypointsFor(token, origin, steps, shifting);
  const laid = [waypoints[0]];
  let { elevation } = placements[0];
  let next = 0;
  sources.forEach((source, leg) => {
    const [given, start, goal] = [waypoints[source], sources[leg - 1] ?? 0, command.path[leg]];
    const own: (Given & Placement)[] = [];
    for (let first = next; steps[next]?.waypoint === leg; next += 1) {
      if (isGridless && !isCorner(next) && steps[next + 1]?.waypoint === leg) continue;
      const action = isGridless
        ? actionOver(steps.slice(first, next + 1), command.modes[leg], shifting)
        : forSteps[next].action;
      own.push({ ...given, ...forSteps[next], action: isFree(given.action) ? FREE : action });
      first = next + 1;
    }
    const arrives = own.length > 0 && arrivesAt(steps[next - 1].at, goal);
    const arrival = arrives ? own.pop() : undefined;
    elevation = (arrival ?? own.at(-1))?.elevation ?? elevation;
    const asked = placements[source].elevation;
    if (asked !== placements[start].elevation && (!arrival || isNear(asked, elevation))) elevation = asked;
    // Between two neighbours, Foundry's own waypoints stay: they mark where regions begin.
    laid.push(...(own.length > 0 ? own : waypoints.slice(start + 1, source)));
    laid.push({ ...given, ...placements[source], elevation, ...(arrival && { action: arrival.action }) });
  });
  return [...laid, ...waypoints.filter(({ action }, index) => index > 0 && action === ATTACK)];
}
