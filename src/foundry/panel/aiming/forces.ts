import {
  type Card,
  type ForcedMove,
  forcedPlacesOf,
  isSameCell,
  type Position,
  type ResultCard,
  usualForcedMove,
} from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { situationOf } from "../../fight/store.js";
import { distanceText } from "../../fight/text.js";
import { localize } from "../../host/text.js";
import { sceneOf } from "../../terrain/boards.js";
import { drawCells } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import { positionCentredOn, positionOf } from "../../terrain/positions.js";
import type { Forecast } from "./forecast.js";
import { drawMarker } from "./marker.js";
import { pick, TONE_COLORS } from "./picker.js";

const isRisky = ({ fall, harm }: ForcedMove) => fall > 0 || harm > 0;

function forecastFor(target: Token, move: ForcedMove): Forecast {
  const warnings = [
    move.fall > 0 && localize("FLEETFOOT.Aim.Falls", { distance: distanceText(move.fall, target.parent) }),
    move.harm > 0 && localize("FLEETFOOT.Consequence.Harmed", { amount: Math.round(move.harm) }),
  ].filter(Boolean);
  const text = warnings.join(" ") || localize("FLEETFOOT.Aim.Arrives");
  return { text, tone: isRisky(move) ? "warn" : "good", arrival: move.at };
}

/** Shades the places that a push, pull or slide can leave its target in, until the user picks one. */
export async function pickForce(token: Token, card: Card<ResultCard>, target: Token): Promise<Position | undefined> {
  const [now, id, frame] = [situationOf(token), target.id ?? "", frameOf(sceneOf(token))];
  const [moves = [], { force }, start] = [forcedPlacesOf(now, card, id), card.rows[id], positionOf(target)];
  const usual = force && usualForcedMove(now, card.who, id, force, moves);
  if (!usual) return undefined;
  // Without a grid the places lie along rays, and the nearest one is meant.
  const grain = frame.kind === "gridless" ? 1 : 0.1;
  const moveAt = ([column, row]: Position) => {
    const away = ({ at }: ForcedMove) => Math.hypot(at[0] - column, at[1] - row);
    return moves
      .filter((move) => away(move) < grain)
      .sort((one, other) => away(one) - away(other))
      .at(0);
  };
  return pick<Position>(token, {
    title: localize(`FLEETFOOT.Consequence.Pick.${force.kind}`, { name: target.name }),
    help: localize("FLEETFOOT.Consequence.PickHelp"),
    start: usual.at,
    instead: { label: localize("FLEETFOOT.Consequence.Usual"), choice: usual.at },
    placeAt: (pixel) => positionCentredOn(target, pixel),
    show(at, marker) {
      for (const tone of ["good", "warn"] as const) {
        const cells = moves.filter((move) => isRisky(move) === (tone === "warn")).map((move) => move.at);
        marker.addChild(drawCells(cells, { color: TONE_COLORS[tone], width: 3, isDashed: tone === "warn" }, frame));
      }
      if (isSameCell(at, start)) return { text: localize("FLEETFOOT.Aim.Stays"), tone: "good", choice: start };
      const move = moveAt(at);
      const forecast = move
        ? forecastFor(target, move)
        : ({ text: localize("FLEETFOOT.Consequence.NotThere"), tone: "bad" } as const);
      drawMarker(marker, target, at, forecast);
      return { ...forecast, choice: move?.at };
    },
  });
}
