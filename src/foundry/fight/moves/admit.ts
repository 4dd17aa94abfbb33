import {
  type Accepted,
  type Command,
  InputError,
  isEarlyEnd,
  isSameCell,
  isSamePosition,
  judge,
  lastEntryOf,
  type Position,
  quoteOf,
  type Turn,
  type Walking,
} from "../../../core/index.js";
import { reportFault } from "../../host/faults.js";
import { localize } from "../../host/text.js";
import { leavesLevel } from "../../host/versions.js";
import { type Placement, positionOf } from "../../terrain/positions.js";
import { objectionsTo } from "../guards.js";
import { type Token, tokenIn } from "../holders.js";
import { chosenAudience } from "../messages.js";
import { clearToGo, completed, performSoon, warnAbout } from "../perform.js";
import { seatOf, situationOf } from "../store.js";
import { refusalText } from "../text.js";
import { undo } from "../undo.js";
import { ATTACK, isPlacing } from "./actions.js";
import { withCornersSaved } from "./active-tiles.js";
import { type Asked, isFreeMove, isLedBySelection, isRuled } from "./asked.js";
import { doorStopping } from "./doors.js";
import { enemyAt, walkAndAttack } from "./dropping.js";
import { isCrowded, joinFile } from "./group.js";
import { Journey, waypointsOf } from "./journey.js";
import { companyOf, fittedTo } from "./preview.js";
import { isBehind, queue } from "./queueing.js";
import { readPath, type Waypoint } from "./waypoints.js";

type Movement = TokenDocument.PreMovementOptions;

function isPlacement(token: Token, { method, waypoints }: Asked): boolean {
  const isResized = (waypoint: Waypoint) => "width" in waypoint && waypoint.width !== token._source.width;
  const isPlaced =
    ["paste", "config"].includes(method) || waypoints.some((each) => isPlacing(each.action) || isResized(each));
  return isPlaced || leavesLevel(token, waypoints);
}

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

/** Whether the verdict leaves the token just where Foundry is about to. A nudge within a cell and level takes no step. */
function endsAt(token: Token, verdict: Accepted, origin: Position, end: Position): boolean {
  const arrival = waypointsOf(token, verdict).at(-1);
  if (verdict.warnings.some(isEarlyEnd)) return false;
  return arrival ? isSamePosition(positionOf(token, arrival), end) : isSameCell(origin, end);
}

/** A macro's move is left as it is, since the macro is told whether it was made. */
const needsCheckpoints = (token: Token, verdict: Accepted, { method }: Asked): boolean =>
  method === "dragging" &&
  withCornersSaved(token._source, waypointsOf(token, verdict)).some(({ checkpoint }) => checkpoint);

/** Has a move made in another way than Foundry is about to, where creatures or a door are in its way. */
function isTakenOver(token: Token, turn: Turn, command: Walking, asked: Asked, operation: object): boolean {
  const code = quoteOf(turn, command).refusal?.code;
  const isGroup = ["dragging", "keyboard"].includes(asked.method) && companyOf(token) !== undefined;
  if (isGroup && isCrowded(token, operation)) joinFile(token, command);
  else if (code === "occupied" && asked.method === "keyboard") queue(token, asked);
  else if (code === "blocked" && doorStopping(token, turn, command)) performSoon(token, command);
  else return false;
  return true;
}

function admitAsItIs(token: Token, movement: Movement, asked: Asked, operation: object): Journey | boolean {
  const seat = seatOf(token);
  const [{ now }, who] = [seat.client, token.id ?? ""];
  const company = ["dragging", "keyboard"].includes(asked.method) ? companyOf(token) : undefined;
  const turn = now.turnOf(who, { company });
  if (!turn) return true;
  const path = fittedTo(turn, readPath(token, [{ ...movement.origin }, ...asked.waypoints]));
  if (path.attacks) {
    const enemy = enemyAt(token, turn, path.attacks);
    if (enemy) walkAndAttack(token, path, enemy).catch(reportFault);
    return false;
  }
  const end = positionOf(token, path.placements.at(-1));
  const command: Command = isFreeMove(asked) ? { type: "place", to: end } : path.command;
  if (!isFreeMove(asked) && isTakenOver(token, turn, path.command, asked, operation)) return false;
  const { reason, questions } = objectionsTo(token, [command]);
  const note = { audience: chosenAudience() };
  const verdict = judge(now, seat.client.requestFor({ who, commands: [command], company, note }));
  const goesAsItIs = verdict.ok && endsAt(token, verdict, path.origin, end) && !needsCheckpoints(token, verdict, asked);
  if (questions.length > 0 || (reason && !game.user.isGM) || !goesAsItIs) {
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
export function admit(token: Token, movement: Movement, operation: object): Journey | boolean {
  const { method, constrainOptions, passed, pending } = movement;
  const asked = { method, constrainOptions, waypoints: [...passed.waypoints, ...pending.waypoints] };
  if (!isRuled(token)) return true;
  if (method === "undo") return admitUndo(token, pending.waypoints.at(-1) ?? movement.destination);
  if (isPlacement(token, asked)) return mayBePlaced(token);
  if (["dragging", "keyboard"].includes(method) && isLedBySelection(token)) return false;
  try {
    if (!isBehind(token) || asked.waypoints.at(-1)?.action === ATTACK)
      return admitAsItIs(token, movement, asked, operation);
    queue(token, asked);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warnAbout(token, error.message);
  }
  return false;
}
