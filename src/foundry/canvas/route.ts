import { InputError, type QuotedStep, quoteOf, type Route, type Turn, withExtraMove } from "../../core/index.js";
import type { Token } from "../fight/holders.js";
import { ATTACK, isPlacing } from "../fight/moves/actions.js";
import { doorStopping, wayThroughDoor } from "../fight/moves/doors.js";
import { enemyAt, placeToAttack } from "../fight/moves/dropping.js";
import { isHeld } from "../fight/moves/held-keys.js";
import { companyOf, fittedTo, turnAlong } from "../fight/moves/preview.js";
import { toWaypoints } from "../fight/moves/to-waypoints.js";
import { type DragPath, type PathCommand, readPath, type Waypoint } from "../fight/moves/waypoints.js";
import { isCharged } from "../fight/store.js";
import { reportFault } from "../host/faults.js";
import { placementOf } from "../terrain/positions.js";

/** A search that pauses often, and gives a drag's waypoints. */
export type Routing<Given> = Generator<void, Given[]>;

/** Routes never jump, step off a drop or burrow: those go where they are pointed. */
const UNROUTED = ["jump", "drop", "burrow"];

/** Without a grid, the corners of a route are all that Foundry needs. */
const cornersIn = (steps: readonly QuotedStep[]) => (index: number) =>
  steps[index].waypoint !== steps[index + 1]?.waypoint;

function isWithinTurn(turn: Turn, as: PathCommand["type"], route: Route | null | undefined): boolean {
  if (!route) return false;
  const pays = (each: Turn | undefined) =>
    each?.price(route.waypoints ?? route.path, { as }).refusal?.code !== "too-far";
  return route.cost <= turn.left.feet || pays(withExtraMove(turn) ?? turn);
}

/** Where no way round can be paid for: the straight one if a Climb or a Swim opens it, or one through a shut door. */
function* shortCut<Given extends Waypoint>(token: Token, turn: Turn, waypoints: Given[], drag: DragPath) {
  const { command } = drag;
  const able = turn.left.feet > 0 ? turn : (withExtraMove(turn) ?? turn);
  const code = quoteOf(able, command).refusal?.code;
  if (code === "needs-climb" || code === "needs-swim") return waypoints;
  if (companyOf(token)) return undefined;
  const round = yield* wayThroughDoor(token, turn, command.path[0]);
  const stop = doorStopping(token, turn, round ? { type: command.type, path: round } : command);
  if (!stop) return undefined;
  const most = (withExtraMove(turn) ?? turn).left.feet;
  if (isCharged(token) && stop.steps.reduce((sum, { cost }) => sum + cost, 0) > most) return undefined;
  // Foundry must let the path through, so that the drop reaches the judge whole.
  const steps = stop.steps.map((step, index) => ({
    ...step,
    waypoint: 0,
    overWall: step.overWall || index === stop.index,
  }));
  return toWaypoints(token, waypoints, drag, steps, cornersIn(stop.steps));
}

/** For a drag that ends on an enemy: the way to where the attack reaches, and then a last waypoint for the attack. */
function* wayToAttack<Given extends Waypoint>(token: Token, turn: Turn, waypoints: Given[], { command }: DragPath) {
  const [[goal], dropped] = [command.path, waypoints[waypoints.length - 1]];
  const enemy =
    goal[2] === undefined && command.type === "move" && !companyOf(token) ? enemyAt(token, turn, goal) : undefined;
  const place = enemy && (yield* placeToAttack(token, turn, enemy));
  const route = place && (yield* turn.search(place.at).inSteps());
  if (!place || !route) return undefined;
  const attack = { ...dropped, action: ATTACK };
  if (route.path.length === 0) return [waypoints[0], attack];
  const given = [
    waypoints[0],
    { ...dropped, ...placementOf(token, place.at), explicit: false, checkpoint: false },
    attack,
  ];
  yield;
  const { steps } = turn.price(route.waypoints ?? route.path);
  const oneLeg = steps.map((step) => ({ ...step, waypoint: 0 }));
  return toWaypoints(token, given, readPath(token, given), oneLeg, cornersIn(steps));
}

/** The cheapest way through a drag's waypoints: the given ones, if it is to go straight or there is no route. */
function* wayThrough<Given extends Waypoint>(token: Token, waypoints: Given[]): Routing<Given> {
  if (
    isHeld("straightLine") ||
    waypoints.length < 2 ||
    waypoints.some(({ action }, index) => index && (isPlacing(action) || action === ATTACK))
  ) {
    return waypoints;
  }
  const read = readPath(token, waypoints);
  const turn = turnAlong(token, read);
  const mode = read.command.modes[0] ?? undefined;
  if (!turn || UNROUTED.includes(mode ?? "") || new Set(read.command.modes).size > 1) return waypoints;

  const fitted = fittedTo(turn, read);
  const { type, path, lenient } = fitted.command;
  const toAttack = path.length === 1 && (yield* wayToAttack(token, turn, waypoints, fitted));
  if (toAttack) return toAttack;
  const route = yield* turn
    .search(path[path.length - 1], { via: path.slice(0, -1), mode, lenient, as: type })
    .inSteps();
  yield;
  const isPlain = path.length === 1 && mode === undefined && !isWithinTurn(turn, type, route);
  const cut = isPlain && (yield* shortCut(token, turn, waypoints, fitted));
  if (cut || !route) return cut || waypoints;

  const { legEnds = [] } = route;
  const { steps } = turn.price(route.waypoints ?? route.path, { mode, lenient, as: type });
  let leg = 0;
  const byLeg = steps.map((step) => {
    while (leg < path.length - 1 && legEnds[leg] < step.waypoint) leg++;
    return { ...step, waypoint: leg };
  });
  return toWaypoints(token, waypoints, fitted, byLeg, cornersIn(steps));
}

/** The same, but a fault or a path past a limit leaves the waypoints as they were given. */
export function* routingOf<Given extends Waypoint>(token: Token, waypoints: Given[]): Routing<Given> {
  try {
    return yield* wayThrough(token, waypoints);
  } catch (error) {
    if (!(error instanceof InputError)) reportFault(error);
    return waypoints;
  }
}
