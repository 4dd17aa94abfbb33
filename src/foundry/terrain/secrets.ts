import type { Board, FullPosition } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { hasStatus } from "../data/statuses.js";
import { levelOfToken } from "../host/versions.js";
import { boardProblem, sceneOf, trueBoard } from "./boards.js";
import { type Frame, frameOf } from "./frame.js";
import { cellsOfMarking, type Marking, markingsOf } from "./markings.js";
import { footprintOf, type Placement, positionOf } from "./positions.js";

type Token = TokenDocument.Implementation;

/** The GM can place monsters, and walk them about unseen, without giving a secret away. */
const isWatched = (token: Token): boolean =>
  !token.hidden && (token.actor?.hasPlayerOwner === true || token.combatant?.combat?.started === true);

/** A zone fills the air above it, and a cloud its band. Other terrain is met at its surface, and a pit at its rim. */
function isTouching({ area }: Marking, [column, row, feet]: FullPosition, board: Board): boolean {
  if (area.zone) return true;
  if (area.band) return feet >= area.band[0] && feet <= area.band[1];
  const ground = board.groundAt(Math.round(column), Math.round(row));
  return feet < Math.max(area.deck ?? 0, ground?.height ?? 0, 0) + board.cellSize / 2;
}

function holds(marking: Marking, [column, row]: FullPosition, board: Board, frame: Frame): boolean {
  if (frame.kind !== "gridless") return cellsOfMarking(marking, board).some(([x, y]) => x === column && y === row);
  const { x, y } = frame.centreOf([column, row]);
  return marking.region.polygons.filter((polygon) => polygon.contains(x, y)).length % 2 === 1;
}

/** Without a grid Foundry lists only the corners of a path, so the lines between them are sampled. */
const placesOn = (waypoints: readonly Placement[], frame: Frame): readonly Placement[] =>
  frame.kind === "gridless"
    ? waypoints.flatMap((to, index) =>
        frame.along(waypoints[index - 1] ?? to, to).map((pixel) => ({ ...pixel, elevation: to.elevation })),
      )
    : waypoints;

/** Reveals each secret region that a token has been in on its way through `waypoints`. */
async function revealEntered(token: Token, waypoints: readonly Placement[]): Promise<void> {
  const { actor } = token;
  const [scene, level] = [sceneOf(token), levelOfToken(token)];
  // An aura stays secret for as long as its creature is unseen, whoever steps into it.
  const secrets = markingsOf(scene, level).filter(({ terrain }) => terrain?.secret && !terrain.owner);
  if (!secrets.length || !isCreature(actor) || !isWatched(token) || boardProblem(scene, level)) return;
  const [board, frame] = [trueBoard(token), frameOf(scene)];
  const conditions = hasStatus(actor, "squeezing") ? (["squeezing"] as const) : [];
  const body = { size: actor.system.size, conditions, footprint: footprintOf(token) };
  const trodden = placesOn(waypoints, frame).flatMap((place) => {
    const at = positionOf(token, place);
    return board.cellsUnder({ ...body, at }).map(([column, row]): FullPosition => [column, row, at[2]]);
  });
  const entered = secrets.filter((secret) =>
    trodden.some((at) => holds(secret, at, board, frame) && isTouching(secret, at, board)),
  );
  await Promise.all(entered.map(({ behavior }) => behavior.update({ system: { secret: false } })));
}

export function revealSecretsOnEntry(): void {
  Hooks.on("moveToken", (token, { origin, passed }) => {
    if (game.user.isActiveGM) void revealEntered(token, [origin, ...passed.waypoints]);
  });
  // A player may have walked into one while no GM was connected.
  Hooks.on("canvasReady", ({ scene }) => {
    if (!game.user.isActiveGM) return;
    for (const token of scene?.tokens ?? []) void revealEntered(token, token.movementHistory.slice(-1));
  });
}
