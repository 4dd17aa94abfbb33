import type { Command, Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { turnOf } from "../../fight/store.js";
import { localize } from "../../host/text.js";
import { positionCentredOn } from "../../terrain/positions.js";
import { type Landing, landingOf } from "./landing.js";
import { drawMarker } from "./marker.js";
import { pick } from "./picker.js";

interface Destination {
  readonly at: Position;
  readonly command: Command;
  readonly landing: Landing;
}

/** Has the user pick where a teleport takes a token. */
export const pickDestination = (
  token: Token,
  title: string,
  commandFor: (to: Position) => Command,
): Promise<Destination | undefined> =>
  pick<Destination>(token, {
    title,
    help: localize("FLEETFOOT.Aim.Help"),
    placeAt: (pixel) => positionCentredOn(token, pixel),
    show(at, marker) {
      const [turn, command] = [turnOf(token), commandFor(at)];
      if (!turn) return { text: "", tone: "bad" };
      const landing = landingOf(token, turn, command);
      drawMarker(marker, token, at, landing);
      return { ...landing, elevation: landing.arrival?.[2], choice: { at, command, landing } };
    },
  });
