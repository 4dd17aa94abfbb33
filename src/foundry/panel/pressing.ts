import type { Token } from "../fight/holders.js";
import { warnAbout } from "../fight/perform.js";
import { localize } from "../host/text.js";
import { maneuversOf } from "./catalog.js";
import type { Maneuver } from "./maneuver.js";

/** The maneuvers that a key or a macro can name. */
export const MANEUVER_NAMES = [
  ...(["dash", "prone", "teleport", "undo", "help-up", "labored-flight", "sprint", "climb", "swim"] as const),
  ...(["balance", "mount", "end-stance", "fall", "squeeze", "force", "strength-save"] as const),
];
export type ManeuverName = (typeof MANEUVER_NAMES)[number];

/** One that does not apply says why. The GM is not stopped here: the rules warn, and let it through. */
export async function press(token: Token, { refusal, run }: Maneuver): Promise<void> {
  if (refusal && !game.user.isGM) warnAbout(token, refusal);
  else await run();
}

/** Of several allies to help up or mounts to ride, the targeted one is meant. A key that begins a state also ends it. */
export async function pressNamed(token: Token, name: ManeuverName): Promise<void> {
  const named = maneuversOf(token).filter(({ id }) => id.split(":")[0] === name);
  const targeted = [...game.user.targets, { id: "end" }].map(({ id }) => `${name}:${id}`);
  const maneuver = named.find(({ id }) => targeted.includes(id)) ?? named.at(0);
  if (maneuver) return press(token, maneuver);
  const label = localize(`FLEETFOOT.Maneuver.${name}`);
  warnAbout(
    token,
    localize(token.isOwner ? "FLEETFOOT.Maneuver.NotNow" : "FLEETFOOT.FightRefusal.not-yours", { label }),
  );
}
