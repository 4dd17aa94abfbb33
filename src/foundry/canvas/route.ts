import { quoteOf, type Route, type Turn, withExtraMove } from "../../core/index.js";
import type { Token } from "../fight/holders.js";
import { ATTACK, isPlacing } from "../fight/moves/actions.js";
import { doorStopping, wayThroughDoor } from "../fight/moves/doors.js";
import { enemyAt, placeToAttack } from "../fight/moves/dropping.js";
import { isHeld } from "../fight/moves/held-keys.js";
import { companyOf, fittedTo, turnAlong } from "../fight/moves/preview.js";
import { toWaypoints } from "../fight/moves/to-waypoints.js";
import { type DragPath, type PathCommand, readPath, type Waypoint } from "../fight/moves/waypoints.js";
import { isCharged } from "../fight/store.js";
import { failSafe } from "../host/faults.js";
import { placementOf } from "../terrain/positions.js";
import { workForSlice } from "./reach/frames.js";

/** A search that is carried on a little at a time. */
export interface Routing<Given> {
  /** Works for a part of a frame. Gives the waypoints once it is done: the given ones, if there is no route. */
  advance(): Given[] | undefined;
  cancel(): void;
}

/** Routes never jump, step off a drop or burrow: those go where they are pointed. */
const UNROUTED = ["jump", "drop", "burrow"];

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
  return toWaypoints(
    token,
    waypoints,
    drag,
    steps,
    (index) => stop.steps[index].waypoint !== stop.steps[index + 1]?.waypoint,
  );
}

/** For a drag that ends on an enemy: the way to where the attack reaches, and then a last waypoint for the attack. */
function wayToAttack<Given extends Waypoint>(token: Token, turn: Turn, waypoints: Given[], { command }: DragPath) {
  const [[goal], dropped] = [command.path, waypoints[waypoints.length - 1]];
  const enemy =
    goal[2] === undefined && command.type === "move" && !companyOf(token) ? enemyAt(token, turn, goal) : undefined;
  const place = enemy && placeToAttack(token, turn, enemy);
  const route = place && turn.route(place.at);
  if (!place || !route) return undefined;
  const attack = { ...dropped, action: ATTACK };
  if (route.path.length === 0) return [waypoints[0], attack];
  const given = [
    waypoints[0],
    { ...dropped, ...placementOf(token, place.at), explicit: false, checkpoint: false },
    attack,
  ];
  const { steps } = turn.price(route.waypoints ?? route.path);
  const isCorner = (index: number) => steps[index].waypoint !== steps[index + 1]?.waypoint;
  return toWaypoints(
    token,
    given,
    readPath(token, given),
    steps.map((step) => ({ ...step, waypoint: 0 })),
    isCorner,
  );
}

/** The search for the cheapest way through a drag's waypoints, or undefined if the drag is to go straight. */
export function startRouting<Given extends Waypoint>(token: Token, waypoints: Given[]): Routing<Given> | undefined {
  if (
    isHeld("straightLine") ||
    waypoints.length < 2 ||
    waypoints.some(({ action }, index) => index && (isPlacing(action) || action === ATTACK))
  ) {
    return undefined;
  }
  const read = readPath(token, waypoints);
  const turn = turnAlong(token, read);
  const mode = read.command.modes[0] ?? undefined;
  if (!turn || UNROUTED.includes(mode ?? "") || new Set(read.command.modes).size > 1) return undefined;

  const fitted = fittedTo(turn, read);
  const { type, path, lenient } = fitted.command;
  const toAttack = path.length === 1 && wayToAttack(token, turn, waypoints, fitted);
  if (toAttack) return { advance: () => toAttack, cancel: () => undefined };
  const search = turn.search(path[path.length - 1], { via: path.slice(0, -1), mode, lenient, as: type });
  const along = ({ path: found, waypoints: corners, legEnds = [] }: Route) => {
    const { steps } = turn.price(corners ?? found, { mode, lenient, as: type });
    let leg = 0;
    const byLeg = steps.map((step) => {
      while (leg < path.length - 1 && legEnds[leg] < step.waypoint) leg++;
      return { ...step, waypoint: leg };
    });
    // Without a grid, the corners of the route are all that Foundry needs.
    const isCorner = (index: number) => steps[index].waypoint !== steps[index + 1]?.waypoint;
    return toWaypoints(token, waypoints, fitted, byLeg, isCorner);
  };
  function* routed(turn: Turn): Generator<void, Given[]> {
    const route = yield* search.inSteps();
    yield;
    const isPlain = path.length === 1 && mode === undefined && !isWithinTurn(turn, type, route);
    return (isPlain && (yield* shortCut(token, turn, waypoints, fitted))) || (route ? along(route) : waypoints);
  }
  const work = routed(turn);
  const advance = () => {
    const step = failSafe(() => workForSlice(work));
    return step ? (step.done ? step.value : undefined) : waypoints;
  };
  return { advance, cancel: () => void work.return(waypoints) };
}
