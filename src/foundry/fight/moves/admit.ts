import {
  type Accepted,
  type Command,
  InputError,
  isSameCell,
  isSamePosition,
  judge,
  lastEntryOf,
  type Position,
} from "../../../core/index.js";
import { localize } from "../../host/text.js";
import { leavesLevel } from "../../host/versions.js";
import { isWorldCurrent } from "../../host/world.js";
import { type Placement, placementOf, positionOf } from "../../terrain/positions.js";
import { objectionsTo } from "../guards.js";
import { type Token, tokenIn } from "../holders.js";
import { chosenAudience } from "../messages.js";
import { clearToGo, completed, performSoon, warnAbout } from "../perform.js";
import { seatOf, situationOf } from "../store.js";
import { refusalText } from "../text.js";
import { undo } from "../undo.js";
import { isFree, isPlacing } from "./actions.js";
import { Journey, waypointsOf } from "./journey.js";
import { companyOf, fittedTo } from "./preview.js";
import { readPath, type Waypoint } from "./waypoints.js";

type Movement = TokenDocument.PreMovementOptions;

/** A move as Foundry has been asked for it. */
interface Asked {
  readonly method: string;
  readonly waypoints: readonly Waypoint[];
  readonly constrainOptions?: { ignoreWalls?: boolean; ignoreCost?: boolean };
}

function isPlacement(token: Token, { method, waypoints }: Asked): boolean {
  const isResized = (waypoint: Waypoint) => "width" in waypoint && waypoint.width !== token._source.width;
  const isPlaced =
    ["paste", "config"].includes(method) || waypoints.some((each) => isPlacing(each.action) || isResized(each));
  return isPlaced || leavesLevel(token, waypoints);
}

const isFreeMove = ({ constrainOptions, waypoints }: Asked): boolean =>
  game.user.isGM &&
  Boolean(
    (constrainOptions?.ignoreWalls && constrainOptions.ignoreCost) || waypoints.some(({ action }) => isFree(action)),
  );

/** A rider must not be parted from a mount that nobody is there to bring along. */
function mayBePlaced(token: Token): boolean {
  const { holder, client } = seatOf(token);
  const partner = tokenIn(holder, client.now.partnerOf(token.id ?? ""));
  if (!partner || partner.isOwner || game.users.activeGM) return true;
  warnAbout(token, refusalText(client.now, { code: "stranded", who: partner.id ?? "" }));
  return false;
}

/** Foundry's own undo of a move that the history has is the history's undo. */
function admitUndo(token: Token, destination: Placement): boolean {
  const [now, id] = [situationOf(token), token.id ?? ""];
  const changes = lastEntryOf(now, id)?.effects.flatMap((effect) =>
    effect.kind === "turn" ? effect.entry.changes : [],
  );
  const origin = changes?.find((change) => change.id === id && change.at)?.at?.from;
  if (origin && isSamePosition(origin, positionOf(token, destination))) void undo(token);
  else if (game.user.isGM || !now.isFighting(id)) return mayBePlaced(token);
  else warnAbout(token, localize("FLEETFOOT.FightRefusal.nothing-to-undo"));
  return false;
}

/** A mount that is selected with its rider leaves the move to the rider, or the pair would pay twice. */
function isLedBySelection(token: Token): boolean {
  const rider = situationOf(token).riderOf(token.id ?? "");
  return rider !== undefined && Boolean(companyOf(token)?.includes(rider));
}

/** Whether this client has input of its own to save first, or knows the token to be elsewhere than Foundry shows it. */
function isBehind(token: Token): boolean {
  const [{ client }, id] = [seatOf(token), token.id ?? ""];
  return !client.isFreeToMove(id) || !isSamePosition(client.now.placeOf(id)?.at ?? [0, 0], positionOf(token));
}

const isRuled = (token: Token): boolean => isWorldCurrent() && situationOf(token).turnOf(token.id ?? "") !== undefined;

/** Takes a key press as a step from where the token is about to be, and a drag as the way from there to its goal. */
function queue(token: Token, asked: Asked): void {
  const [now, id, company] = [situationOf(token), token.id ?? "", companyOf(token)];
  const [turn, at] = [now.turnOf(id, { company }), now.placeOf(id)?.at];
  if (!turn || !at || isLedBySelection(token)) return;
  const [origin, source, last] = [placementOf(token, at), token._source, asked.waypoints[asked.waypoints.length - 1]];
  const shifted = (axis: keyof Placement) => origin[axis] + (last[axis] ?? source[axis]) - source[axis];
  const isStep = asked.method === "keyboard";
  const goal = isStep ? { ...last, x: shifted("x"), y: shifted("y"), elevation: shifted("elevation") } : last;
  const isSameStart = isSamePosition(at, positionOf(token)) && !isStep;
  const { command } = fittedTo(turn, readPath(token, [origin, ...(isSameStart ? asked.waypoints : [goal])]));
  const route = asked.method === "dragging" && !isSameStart ? turn.route(command.path[0], { as: command.type }) : null;
  const ruled = route ? { type: command.type, path: route.path } : command;
  performSoon(token, isFreeMove(asked) ? { type: "place", to: positionOf(token, goal) } : ruled, { company, isStep });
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

/** Whether the verdict leaves the token just where Foundry is about to. A nudge within a cell and level takes no step. */
function endsAt(token: Token, verdict: Accepted, origin: Position, end: Position): boolean {
  const arrival = waypointsOf(token, verdict).at(-1);
  if (verdict.warnings.some(({ code }) => code === "cut-short")) return false;
  return arrival ? isSamePosition(positionOf(token, arrival), end) : isSameCell(origin, end);
}

function admitAsItIs(token: Token, movement: Movement, asked: Asked): Journey | boolean {
  const seat = seatOf(token);
  const [{ now }, who] = [seat.client, token.id ?? ""];
  const company = ["dragging", "keyboard"].includes(asked.method) ? companyOf(token) : undefined;
  const turn = now.turnOf(who, { company });
  if (!turn) return true;
  const path = fittedTo(turn, readPath(token, [{ ...movement.origin }, ...asked.waypoints]));
  const end = positionOf(token, path.placements.at(-1));
  const command: Command = isFreeMove(asked) ? { type: "place", to: end } : path.command;
  const { reason, questions } = objectionsTo(token, [command]);
  const note = { audience: chosenAudience() };
  const verdict = judge(now, seat.client.requestFor({ who, commands: [command], company, note }));
  if (questions.length > 0 || (reason && !game.user.isGM) || !verdict.ok || !endsAt(token, verdict, path.origin, end)) {
    performSoon(token, command, { company, isStep: asked.method === "keyboard" });
    return false;
  }
  if (reason) warnAbout(token, reason);
  if (!clearToGo(seat, verdict)) return false;
  return verdict.movements.length === 0 || new Journey(token, seat.host, verdict, () => void completed(seat, verdict));
}

/**
 * Judges a move that the user began in Foundry: by dragging, a key, the HUD or a macro. Gives its journey if it can go
 * just as it is, true if it is a hand edit or none of the rules' business, and false to cancel it. Waypoints cannot be
 * changed now, and no dialog may be awaited, so a move that needs either is cancelled and then performed as a command.
 */
export function admit(token: Token, movement: Movement): Journey | boolean {
  const { method, constrainOptions, passed, pending } = movement;
  const asked = { method, constrainOptions, waypoints: [...passed.waypoints, ...pending.waypoints] };
  if (!isRuled(token)) return true;
  if (method === "undo") return admitUndo(token, pending.waypoints.at(-1) ?? movement.destination);
  if (isPlacement(token, asked)) return mayBePlaced(token);
  if (["dragging", "keyboard"].includes(method) && isLedBySelection(token)) return false;
  try {
    if (!isBehind(token)) return admitAsItIs(token, movement, asked);
    queue(token, asked);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warnAbout(token, error.message);
  }
  return false;
}
