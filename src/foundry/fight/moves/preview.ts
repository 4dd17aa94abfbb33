import {
  isSamePosition,
  type MovePreview,
  type Position,
  previewMove,
  quoteOf,
  type Situation,
  type Turn,
} from "../../../core/index.js";
import { withinLimits } from "../../host/faults.js";
import { positionOf } from "../../terrain/positions.js";
import type { Token } from "../holders.js";
import { situationOf } from "../store.js";
import { isFlight } from "./actions.js";
import { type DragPath, type PathCommand, readPath, type Waypoint } from "./waypoints.js";

/** The other selected tokens, which a drag or a key moves at the same time. */
export function companyOf(token: Token): string[] | undefined {
  const others = token.object?.controlled
    ? canvas.tokens?.controlled.filter((each) => each !== token.object)
    : undefined;
  return others?.length ? others.map(({ id }) => id) : undefined;
}

/** Foundry also asks about paths that start elsewhere than the token stands, such as the part past a wall. */
function situationAlong(token: Token, { origin }: DragPath): Situation {
  const now = situationOf(token);
  const isThere =
    isSamePosition(origin, positionOf(token)) && isSamePosition(origin, now.placeOf(token.id ?? "")?.at ?? origin);
  return isThere ? now : now.supposing(token.id ?? "", origin);
}

/** The turn that a drag along this path is priced in. */
export const turnAlong = (token: Token, path: DragPath): Turn | undefined =>
  situationAlong(token, path).turnOf(token.id ?? "", { company: companyOf(token) });

export interface DragPreview {
  readonly path: DragPath;
  readonly preview: MovePreview;
}

/** What the judge says of a drag. Undefined for a token that is no creature, and for a path with only its origin. */
export function previewDrag(token: Token, waypoints: readonly Waypoint[], isRelaxed = false): DragPreview | undefined {
  const read = waypoints.length > 1 && token.parent ? readPath(token, waypoints) : undefined;
  const turn = read && turnAlong(token, read);
  if (!read || !turn) return undefined;
  return withinLimits(() => {
    const path = fittedTo(turn, read);
    const asking = {
      id: "preview",
      user: game.user.id,
      who: token.id ?? "",
      company: companyOf(token),
      overrule: false,
    };
    const preview = previewMove(situationAlong(token, path), asking, path.command, isRelaxed);
    return preview && { path, preview };
  });
}

/**
 * Without a grid Foundry is handed no steps, which whole pixels would spoil, but only the elevation that each leg ends
 * at. So an elevation that following the ground arrives at anyway is read as none, unless the leg is flown.
 */
function alongTheGround(turn: Turn, command: PathCommand): PathCommand {
  const path: Position[] = [];
  command.path.forEach((at, leg) => {
    const flat: Position = [at[0], at[1]];
    const arrival = () =>
      quoteOf(turn, {
        ...command,
        path: [...path, flat],
        modes: command.modes.slice(0, leg + 1),
        overrule: true,
      }).steps.at(-1);
    const end = at[2] === undefined || isFlight(command.modes[leg]) ? undefined : arrival();
    path.push(end && isSamePosition(end.at, at) ? flat : at);
  });
  return { ...command, path };
}

/** The path as this turn takes it. The key for Shift does nothing under rules that have none. */
export function fittedTo(turn: Turn, path: DragPath): DragPath {
  const command: PathCommand =
    path.command.type in turn.rules.commands ? path.command : { ...path.command, type: "move" };
  return { ...path, command: turn.board.grid === "gridless" ? alongTheGround(turn, command) : command };
}
