import { beginTurn } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { failSafe } from "../host/faults.js";
import { publicBoard } from "../terrain/boards.js";
import { footprintOf, placementOf, positionOf } from "../terrain/positions.js";
import type { Token } from "./holders.js";
import { isOnBoard, lastingOf, lastingUpdate } from "./pieces.js";

/** The elevation at which a creature's token stands on the ground where it is. A secret pit holds it up. */
function surfaceUnder(token: Token): number | undefined {
  if (!isOnBoard(token) || !isCreature(token.actor)) return undefined;
  const [column, row] = positionOf(token);
  const mover = {
    id: "",
    at: [column, row],
    size: token.actor.system.size,
    footprint: footprintOf(token),
    speeds: {},
  } as const;
  const { at } = beginTurn({ board: publicBoard(token), rules: "psr", mover }).mover;
  return placementOf(token, at).elevation;
}

/** Foundry puts a new token on the floor of its level, which may be inside a hill or over a pit. */
function standOnSurface(token: Token): void {
  const elevation = isOnBoard(token) && positionOf(token)[2] === 0 ? surfaceUnder(token) : undefined;
  if (elevation !== undefined) token.updateSource({ elevation });
}

/** A pasted token comes with the elevation of the place that it was copied or cut from. */
function standPasted(original: Token, pasted: { elevation?: number }): void {
  const data = { ...original.toObject(), ...pasted };
  const elevation = surfaceUnder(new CONFIG.Token.documentClass(data, { parent: canvas.scene }));
  if (elevation !== undefined) pasted.elevation = elevation;
}

export function standNewTokens(): void {
  Hooks.on("preCreateToken", (token) => {
    // A copy of a rider is not on its mount.
    if (lastingOf(token).stance?.kind === "ride") token.updateSource(lastingUpdate(token, {}));
    failSafe(() => standOnSurface(token));
  });
  Hooks.on("pasteToken", (originals, data) => {
    // The types have it as one token's data, where it is a list.
    const pasted = [data].flat();
    originals.forEach(({ document }, index) => failSafe(() => standPasted(document, pasted[index])));
  });
}
