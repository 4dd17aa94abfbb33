import { beginTurn } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { failSafe } from "../host/faults.js";
import { publicBoard } from "../terrain/boards.js";
import { footprintOf, placementOf, positionOf } from "../terrain/positions.js";
import type { Token } from "./holders.js";
import { isOnBoard, lastingOf, lastingUpdate } from "./pieces.js";

/** Foundry puts a new token on the floor of its level, which may be inside a hill or over a pit. A secret pit holds it up. */
function standOnSurface(token: Token): void {
  const [column, row, elevation] = positionOf(token);
  if (elevation !== 0 || !isCreature(token.actor)) return;
  const mover = {
    id: "",
    at: [column, row],
    size: token.actor.system.size,
    footprint: footprintOf(token),
    speeds: {},
  } as const;
  const { at } = beginTurn({ board: publicBoard(token), rules: "psr", mover }).mover;
  token.updateSource({ elevation: placementOf(token, at).elevation });
}

export function standNewTokens(): void {
  Hooks.on("preCreateToken", (token) => {
    // A copy of a rider is not on its mount.
    if (lastingOf(token).stance?.kind === "ride") token.updateSource(lastingUpdate(token, {}));
    if (isOnBoard(token)) failSafe(() => standOnSurface(token));
  });
}
