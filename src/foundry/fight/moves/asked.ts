import { isWorldCurrent } from "../../host/world.js";
import type { Token } from "../holders.js";
import { situationOf } from "../store.js";
import { isFree } from "./actions.js";
import { companyOf } from "./preview.js";
import type { Waypoint } from "./waypoints.js";

/** A move as Foundry has been asked for it. */
export interface Asked {
  readonly method: string;
  readonly waypoints: readonly Waypoint[];
  readonly constrainOptions?: { ignoreWalls?: boolean; ignoreCost?: boolean };
}

export const isFreeMove = ({ constrainOptions, waypoints }: Asked): boolean =>
  game.user.isGM &&
  Boolean(
    (constrainOptions?.ignoreWalls && constrainOptions.ignoreCost) || waypoints.some(({ action }) => isFree(action)),
  );

/** A mount that is selected with its rider leaves the move to the rider, or the pair would pay twice. */
export function isLedBySelection(token: Token): boolean {
  const rider = situationOf(token).riderOf(token.id ?? "");
  return rider !== undefined && Boolean(companyOf(token)?.includes(rider));
}

export const isRuled = (token: Token): boolean =>
  isWorldCurrent() && situationOf(token).turnOf(token.id ?? "") !== undefined;
