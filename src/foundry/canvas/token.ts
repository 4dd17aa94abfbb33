import { isCreature } from "../data/creature-data.js";
import { isFree, isPlacing } from "../fight/moves/actions.js";
import { doorStopping } from "../fight/moves/doors.js";
import { previewDrag } from "../fight/moves/preview.js";
import { toWaypoints } from "../fight/moves/to-waypoints.js";
import { hasFixedPath } from "../fight/moves/token-document.js";
import { arrivesAt, type Waypoint } from "../fight/moves/waypoints.js";
import { failSafe } from "../host/faults.js";
import { inSlices, ROUTE_BY_FRAME } from "../host/slices.js";
import { ignoresWalls, leavesLevel } from "../host/versions.js";
import { sceneOf } from "../terrain/boards.js";
import { fromFeet } from "../terrain/units.js";
import { type Routing, routingOf } from "./route.js";

const { Token } = foundry.canvas.placeables;
type Base = foundry.canvas.placeables.Token;
type FindArgs = Parameters<Base["findMovementPath"]>;
type Job = ReturnType<Base["findMovementPath"]>;
type ConstrainArgs = Parameters<Base["constrainMovementPath"]>;
type MeasureArgs = Parameters<Base["measureMovementPath"]>;
type Measurable = Waypoint & { cost?: unknown };

/** Foundry calls these in an order that is not documented, and some twice, so each is safe to repeat. */
export class FleetfootToken extends Token {
  override findMovementPath(...[waypoints, options]: FindArgs): Job {
    const finish = (path: FindArgs[0]) => super.findMovementPath(path, options);
    return ignoresWalls(options) ? finish(waypoints) : jobOf(routingOf(this.document, waypoints), finish);
  }

  /** Follows the ground, puts in climbing steps and chooses modes. */
  createTerrainMovementPath(waypoints: Waypoint[], options?: { preview?: boolean }): Waypoint[] {
    const create = (Token.prototype as TokenWithTerrain).createTerrainMovementPath<Waypoint>;
    return create.call(this, this.#laid(waypoints, options?.preview), options);
  }

  /** Stops a player at what Foundry does not know to be in the way. */
  override constrainMovementPath(...[waypoints, options]: ConstrainArgs): ReturnType<Base["constrainMovementPath"]> {
    const laid = this.#laid(waypoints, options?.preview);
    const isExempt = game.user.isGM || this.#isFinal(laid, options?.preview);
    const kept = (isExempt ? undefined : failSafe(() => this.#upToObstacle(laid, options?.preview))) ?? laid;
    const [path, wasConstrained] = super.constrainMovementPath(kept, options);
    // Foundry stops a token right at the wall, between two cells.
    const end = path[path.length - 1];
    const isBetweenSteps = wasConstrained && path.length > 1 && !kept.some(({ x, y }) => x === end.x && y === end.y);
    const isRuled = () => !this.document.parent?.grid.isGridless && isCreature(this.document.actor);
    return [isBetweenSteps && isRuled() ? path.slice(0, -1) : path, wasConstrained || kept.length < laid.length];
  }

  /** A waypoint's own cost overrides Foundry's cost functions, and their median over a big token's cells. */
  override measureMovementPath(...[waypoints, options]: MeasureArgs): ReturnType<Base["measureMovementPath"]> {
    return super.measureMovementPath(failSafe(() => this.#priced(waypoints as Measurable[])) ?? waypoints, options);
  }

  #isFinal(waypoints: readonly Waypoint[], preview = false): boolean {
    const isPlacement = waypoints.slice(1).some(({ action }) => isPlacing(action));
    return isPlacement || leavesLevel(this.document, waypoints) || (!preview && hasFixedPath(this.document));
  }

  #laid<Given extends Waypoint>(waypoints: Given[], preview?: boolean): Given[] {
    if (this.#isFinal(waypoints, preview)) return waypoints;
    const lay = () => {
      const drag = previewDrag(this.document, waypoints, true);
      return drag && toWaypoints(this.document, waypoints, drag.path, drag.preview.quote.steps);
    };
    return failSafe(lay) ?? waypoints;
  }

  #upToObstacle<Given extends Waypoint>(waypoints: Given[], preview?: boolean): Given[] {
    const drag = previewDrag(this.document, waypoints, true);
    const code = drag?.preview.quote.refusal?.code;
    if (!drag || (code !== "blocked" && code !== "no-mode")) return waypoints;
    const { command, sources } = drag.path;
    if (doorStopping(this.document, drag.preview.turn, command)) return waypoints;
    const last = drag.preview.quote.steps.findLast(
      ({ canStop, at, waypoint }) => canStop && arrivesAt(at, command.path[waypoint]),
    );
    if (last) return waypoints.slice(0, sources[last.waypoint] + 1);
    // A move cut to nothing would fail in silence. Left whole, it is refused with its reason.
    return preview ? waypoints.slice(0, 1) : waypoints;
  }

  /** What has been priced before, such as the history in front of a planned path, keeps its cost. */
  #priced(waypoints: Measurable[]): Measurable[] {
    const start = Math.max(
      0,
      waypoints.findLastIndex(({ cost, action }) => cost !== undefined || isPlacing(action) || isFree(action)),
    );
    const drag = previewDrag(this.document, waypoints.slice(start));
    if (!drag) return waypoints;
    const costs = waypoints.map(() => 0);
    for (const { waypoint, cost } of drag.preview.quote.steps) costs[start + drag.path.sources[waypoint]] += cost;
    const scene = sceneOf(this.document);
    return waypoints.map((each, index) => (index > start ? { ...each, cost: fromFeet(scene, costs[index]) } : each));
  }
}

/** A job that searches a little on each frame, and then has Foundry check what it found. Most are done at once. */
function jobOf<Given>(routing: Routing<Given>, finish: (waypoints: Given[]) => Job): Job {
  let found: Given[] | undefined;
  function* search(): Generator<void, void> {
    found = yield* routing;
  }
  const work = search();
  const searched = inSlices(work, ROUTE_BY_FRAME, () => true);
  if (found) return finish(found);

  const { promise, resolve } = Promise.withResolvers<Awaited<Job["promise"]>>();
  const settle = (result: Awaited<Job["promise"]>) => {
    if (job.result === undefined) resolve((job.result = result));
  };
  const cancel = () => {
    // At once, so that the next search can take over its tables.
    work.return();
    settle(null);
  };
  const job: Job = { result: undefined, promise, cancel };
  void searched.then(async () => {
    if (found && job.result === undefined) settle(await finish(found).promise);
  });
  return job;
}
