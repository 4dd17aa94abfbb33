import { isSamePosition, quoteOf, type Turn } from "../../../core/index.js";
import { type Placement, placementOf, positionOf } from "../../terrain/positions.js";
import type { Token } from "../holders.js";
import { performSoon } from "../perform.js";
import { seatOf, situationOf } from "../store.js";
import { type Asked, isFreeMove, isLedBySelection, isRuled } from "./asked.js";
import { companyOf, fittedTo } from "./preview.js";
import { type PathCommand, readPath, type Waypoint } from "./waypoints.js";

/** The most steps that one key press makes, to get past creatures in whose spaces it cannot stop. */
const LONGEST_PRESS = 6;

/** Whether this client has input of its own to save first, or knows the token to be elsewhere than Foundry shows it. */
export function isBehind(token: Token): boolean {
  const [{ client }, id] = [seatOf(token), token.id ?? ""];
  return !client.isFreeToMove(id) || !isSamePosition(client.now.placeOf(id)?.at ?? [0, 0], positionOf(token));
}

const commandFor = (token: Token, turn: Turn, waypoints: readonly Waypoint[]): PathCommand =>
  fittedTo(turn, readPath(token, [placementOf(token, turn.mover.at), ...waypoints])).command;

/** Where so many presses of the same key lead, from where the token is about to be. */
function afterPresses(token: Token, turn: Turn, pressed: Waypoint, count: number): Waypoint {
  const [origin, source] = [placementOf(token, turn.mover.at), token._source];
  const shifted = (axis: keyof Placement) => origin[axis] + count * ((pressed[axis] ?? source[axis]) - source[axis]);
  return { ...pressed, x: shifted("x"), y: shifted("y"), elevation: shifted("elevation") };
}

function stepOf(token: Token, turn: Turn, pressed: Waypoint): PathCommand {
  const commandOver = (count: number) => commandFor(token, turn, [afterPresses(token, turn, pressed, count)]);
  for (let count = 1; count <= LONGEST_PRESS; count++) {
    const code = quoteOf(turn, commandOver(count)).refusal?.code;
    if (code !== "occupied") return commandOver(code === "blocked" ? 1 : count);
  }
  return commandOver(1);
}

/** Takes a key press as a step from where the token is about to be, and a drag as the way from there to its goal. */
export function queue(token: Token, asked: Asked): void {
  const company = companyOf(token);
  const turn = situationOf(token).turnOf(token.id ?? "", { company });
  if (!turn || isLedBySelection(token)) return;
  const [last, isStep] = [asked.waypoints[asked.waypoints.length - 1], asked.method === "keyboard"];
  if (isFreeMove(asked)) {
    return performSoon(token, {
      type: "place",
      to: positionOf(token, isStep ? afterPresses(token, turn, last, 1) : last),
    });
  }
  if (isStep) return performSoon(token, stepOf(token, turn, last), { company, isStep });
  const isSameStart = isSamePosition(turn.mover.at, positionOf(token));
  const command = commandFor(token, turn, isSameStart ? asked.waypoints : [last]);
  const route = asked.method === "dragging" && !isSameStart ? turn.route(command.path[0], { as: command.type }) : null;
  performSoon(token, route ? { type: command.type, path: route.path } : command, { company });
}

/**
 * Foundry works a key press out from where the token is saved, and drops it if a wall is in the way from there. So one
 * that comes before the last is saved is taken before Foundry judges it. Says whether it was.
 */
export function takesKeyPress(token: Token, asked: Asked | undefined): boolean {
  if (asked?.method !== "keyboard" || !asked.waypoints?.length || !isRuled(token) || !isBehind(token)) return false;
  queue(token, asked);
  return true;
}
