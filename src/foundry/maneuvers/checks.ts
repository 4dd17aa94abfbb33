import type { CheckRequest, Command, Event } from "../../core/index.js";
import { PACE } from "../../core/movement/open4e/budget.js";
import { isCreature } from "../data/creature-data.js";
import { localize } from "../host/text.js";
import { distanceText } from "../movement/text.js";
import { mountOf, turnOf } from "../movement/turns.js";
import { rollCheck } from "../rolls/checks.js";
import type { Token } from "./maneuver.js";

const withDie = (command: Command, die: number): Command => ({ ...command, d20: [command.d20 ?? [], die].flat() });

/** What the die means, in the words of the chat card: "Climbs 2 paces." */
function meaningOf(token: Token, command: Command): string {
  const turn = turnOf(token, { secrets: true });
  const result = turn?.preview({ ...command, overrule: true });
  const events: readonly Event[] = result?.ok ? result.events : [];
  const check = events.findLast((event) => event.type === "check");
  // With no verdict yet there is another check to come, so this one was passed.
  if (!check) return localize("FLEETFOOT.Trial.GoesOn");
  if (events.some(({ type }) => type === "swept")) return localize("FLEETFOOT.Trial.Swept");
  const distance = distanceText((check.paces ?? 0) * PACE, token.parent, turn?.rules);
  const outcome = `${check.purpose}.${check.result}`;
  return localize(`FLEETFOOT.Trial.Outcome.${outcome}`, { distance });
}

/** Rolls the check that a command waits for, in chat, and gives the command with its die. */
export async function rollFor(token: Token, command: Command, request: CheckRequest): Promise<Command[]> {
  const { purpose, check, difficulty, parts } = request;
  // It is the mount that climbs, swims or slips.
  const roller = (purpose === "sprint" || purpose === "fatigue" ? undefined : mountOf(token)) ?? token;
  if (!isCreature(roller.actor)) return [];
  const label = localize("FLEETFOOT.Trial.Area");
  const { natural } = await rollCheck(roller.actor, check === "strength" ? "strengthSave" : check, {
    token: roller,
    difficulty,
    withoutArmor: !parts.some(({ source }) => source === "armor"),
    title: localize(`FLEETFOOT.Trial.Title.${purpose}`),
    modifiers: parts.filter(({ source }) => source === "area").map(({ value }) => ({ label, value })),
    describe: (roll) => meaningOf(token, withDie(command, roll.natural)),
  });
  return [withDie(command, natural)];
}
