import type { Command, Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { turnOf } from "../../fight/store.js";
import { localize } from "../../host/text.js";
import { positionCentredOn } from "../../terrain/positions.js";
import { type Forecast, forecastOf } from "./forecast.js";
import { drawMarker } from "./marker.js";
import { pick } from "./picker.js";

interface Choice {
  readonly at: Position;
  readonly command: Command;
  readonly forecast: Forecast;
}

/** Has the user pick where a teleport or a push takes a token. */
export const aim = (token: Token, title: string, commandFor: (to: Position) => Command): Promise<Choice | undefined> =>
  pick<Choice>(token, {
    title,
    help: localize("FLEETFOOT.Aim.Help"),
    placeAt: (pixel) => positionCentredOn(token, pixel),
    show(at, marker) {
      const [turn, command] = [turnOf(token), commandFor(at)];
      if (!turn) return { text: "", tone: "bad" };
      const forecast = forecastOf(token, turn, command);
      drawMarker(marker, token, at, forecast);
      return { ...forecast, elevation: forecast.arrival?.[2], choice: { at, command, forecast } };
    },
  });
