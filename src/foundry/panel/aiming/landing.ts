import { type Command, type Entry, type FullPosition, meanOf, type Turn } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { reasonFor } from "../../fight/text.js";
import { distanceText } from "../../fight/units.js";
import { localize } from "../../host/text.js";

/** What would come of a teleport or a push, as far as this user can know. */
export interface Landing {
  readonly text: string;
  readonly tone: "good" | "warn" | "bad";
  /** Where the token would end up. */
  readonly arrival?: FullPosition;
  readonly isRefused?: boolean;
  /** The teleport would fail, and cost its action all the same. */
  readonly isWasted?: boolean;
}

function warningsOf({ events }: Entry, distance: (feet: number) => string): string[] {
  return events.flatMap((event) => {
    if (event.type === "fall") return localize("FLEETFOOT.Aim.Falls", { distance: distance(event.distance) });
    if (event.type === "harm")
      return localize("FLEETFOOT.Consequence.Harmed", { amount: Math.round(meanOf(event.harm.dice) * event.times) });
    return event.type === "teleport" && event.result === "displaced" ? localize("FLEETFOOT.Aim.Displaced") : [];
  });
}

export function landingOf(token: Token, turn: Turn, command: Command): Landing {
  const result = turn.preview(command);
  if (!result.ok) return { text: reasonFor(result.refusal), tone: "bad", isRefused: true };
  const { entry } = result;
  if (entry.events.some((event) => event.type === "teleport" && event.result === "failed")) {
    return { text: localize("FLEETFOOT.Aim.WouldFail"), tone: "bad", isWasted: true };
  }
  const distance = (feet: number) => distanceText(feet, token.parent, turn.rules);
  const arrival = entry.changes.find(({ id }) => id === token.id)?.at?.to;
  if (!arrival) return { text: localize("FLEETFOOT.Aim.Stays"), tone: "warn" };
  const warnings = warningsOf(entry, distance);
  const arrives = localize(arrival[2] ? "FLEETFOOT.Aim.ArrivesAt" : "FLEETFOOT.Aim.Arrives", {
    elevation: distance(arrival[2]),
  });
  return { text: warnings.join(" ") || arrives, tone: warnings.length > 0 ? "warn" : "good", arrival };
}
