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
import { situationOf, turnOf } from "../../fight/store.js";
import { distanceText } from "../../fight/units.js";
import { localize } from "../../host/text.js";
import { sceneOf } from "../../terrain/boards.js";
import { drawCells } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import { positionCentredOn, positionOf } from "../../terrain/positions.js";
import type { Landing } from "./landing.js";
import { drawMarker } from "./marker.js";
import { pick, TONE_COLORS } from "./picker.js";

const isRisky = ({ fall, harm }: ForcedMove) => fall > 0 || harm > 0;

function landingFor(target: Token, move: ForcedMove): Landing {
  const warnings = [
    move.fall > 0 && localize("FLEETFOOT.Aim.Falls", { distance: distanceText(move.fall, target.parent) }),
    move.harm > 0 && localize("FLEETFOOT.Consequence.Harmed", { amount: Math.round(move.harm) }),
  ].filter(Boolean);
  const text = warnings.join(" ") || localize("FLEETFOOT.Aim.Arrives");
  return { text, tone: isRisky(move) ? "warn" : "good", arrival: move.at };
}

/** How far the GM's own push is shaded, in cells. */
const GM_PUSH = 12;

/** Shades the places that a target can be left in, until the user picks one. `token` is the one that acts. */
function pickMove(token: Token, target: Token, moves: readonly ForcedMove[], title: string, usual?: ForcedMove) {
  const [frame, start] = [frameOf(sceneOf(token)), positionOf(target)];
  const [safe, risky] = [false, true].map((wanted) => moves.filter((move) => isRisky(move) === wanted));
  // Without a grid the places lie along rays, and the nearest one is meant.
  const grain = frame.kind === "gridless" ? 1 : 0.1;
  const moveAt = ([column, row]: Position) => {
    const away = ({ at }: ForcedMove) => Math.hypot(at[0] - column, at[1] - row);
    return moves
      .filter((move) => away(move) < grain)
      .sort((one, other) => away(one) - away(other))
      .at(0);
  };
  return pick<Pick<ForcedMove, "at" | "path">>(token, {
    title,
    help: localize(usual ? "FLEETFOOT.Consequence.PickHelp" : "FLEETFOOT.Consequence.PushHelp"),
    start: usual?.at ?? start,
    instead: usual && { label: localize("FLEETFOOT.Consequence.Usual"), choice: usual },
    placeAt: (pixel) => positionCentredOn(target, pixel),
    backdrop: () =>
      [safe, risky].map((some) => {
        const pen = { color: TONE_COLORS[some === safe ? "good" : "warn"], width: 3, isDashed: some === risky };
        return drawCells(
          some.map(({ at }) => at),
          pen,
          frame,
        );
      }),
    show(at, marker) {
      if (isSameCell(at, start))
        return { text: localize("FLEETFOOT.Aim.Stays"), tone: "good", choice: { at: start, path: [] } };
      const move = moveAt(at);
      const landing = move
        ? landingFor(target, move)
        : ({ text: localize("FLEETFOOT.Consequence.NotThere"), tone: "bad" } as const);
      drawMarker(marker, target, at, landing);
      return { ...landing, choice: move };
    },
  });
}

/** For the push, pull or slide on a card. */
export async function pickForce(token: Token, card: Card<ResultCard>, target: Token): Promise<Position | undefined> {
  const [now, id] = [situationOf(token), target.id ?? ""];
  const [moves = [], { force }] = [forcedPlacesOf(now, card, id), card.rows[id]];
  const usual = force && usualForcedMove(now, card.who, id, force, moves);
  const title = force && localize(`FLEETFOOT.Consequence.Pick.${force.kind}`, { name: target.name });
  return usual && title ? (await pickMove(token, target, moves, title, usual))?.at : undefined;
}

/** The GM's own push, which may go any way. Gives its path. */
export async function pickPush(token: Token): Promise<readonly Position[] | undefined> {
  const turn = turnOf(token);
  const moves = turn?.forcedMoves(turn.mover.id, { kind: "slide", distance: GM_PUSH * turn.board.cellSize }, turn);
  const title = localize("FLEETFOOT.Consequence.Pick.push", { name: token.name });
  return moves && (await pickMove(token, token, moves, title))?.path;
}
