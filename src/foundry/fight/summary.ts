import type { Entry } from "../../core/index.js";
import { localize } from "../host/text.js";
import { commandName, termOf } from "./command-names.js";
import type { Token } from "./holders.js";
import { isCharged, situationOf, turnOf } from "./store.js";
import { workingText } from "./text.js";
import { unitOf } from "./units.js";

export interface MovementLeft {
  /** In the best mode. */
  readonly feet: number;
  /** One whole move. */
  readonly full: number;
  /** "20 ft" */
  readonly text: string;
  readonly actions: readonly { readonly id: string; readonly label: string; readonly count: number }[];
}

/** Undefined when the token's moves are not charged. */
export function movementLeft(token: Token): MovementLeft | undefined {
  const turn = isCharged(token) ? turnOf(token, { knowledge: "bare" }) : undefined;
  if (!turn) return undefined;
  const { feet, speed, actions } = turn.left;
  return {
    feet,
    full: speed,
    text: unitOf(token.parent, turn.rules).text(feet),
    actions: Object.entries(actions).map(([id, count]) => ({ id, label: termOf(turn.rules, id), count })),
  };
}

export interface MoveMade {
  readonly label: string;
  /** "20 ft", or empty for what cost no movement. */
  readonly cost: string;
  readonly detail: string;
}

/** What the token has done since its turn began, oldest first. */
export function movesThisTurn(token: Token): MoveMade[] {
  const [now, id] = [situationOf(token), token.id ?? ""];
  const rules = now.rulesOf(id);
  const unit = unitOf(token.parent, rules);
  const nameOf = ({ command, events }: Entry) => {
    if (command.type === "affect" && command.condition === "squeezing") return localize("FLEETFOOT.Maneuver.squeeze");
    if (command.type === "affect" && events.some(({ type }) => type === "fall")) return commandName(rules, "fall");
    const dismounts = command.type === "end-stance" && events.some(({ type }) => type === "dismount");
    return dismounts ? localize("FLEETFOOT.Maneuver.Dismount") : commandName(rules, command.type);
  };
  const describe = (entry: Entry): MoveMade => ({
    label: nameOf(entry),
    cost: entry.cost ? unit.text(entry.cost) : "",
    detail: entry.command.type === "adjust" ? unit.text(entry.command.feet) : workingText(entry.stretches, unit),
  });
  const entries = now.turnRecordOf(id)?.entries.slice(1) ?? [];
  return entries.filter(({ command }) => command.type !== "end-turn").map(describe);
}
