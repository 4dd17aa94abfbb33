import type { Turn } from "../../core/index.js";
import { commandIconOf } from "../fight/command-names.js";
import type { Token } from "../fight/holders.js";
import { perform } from "../fight/perform.js";
import { isCharged } from "../fight/store.js";
import { distanceText } from "../fight/units.js";
import { readNumber } from "../host/read-number.js";
import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { pickPush } from "./aiming/forces.js";
import { commandManeuver, type Maneuver } from "./maneuver.js";

const USUAL_DIFFICULTY = 10;

async function aimPush(token: Token): Promise<void> {
  const path = await pickPush(token);
  if (path?.length) await perform(token, { type: "force", path, offTurn: true });
}

async function callForSave(token: Token): Promise<void> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("maneuvers/difficulty"), {
    name: token.name,
    difficulty: USUAL_DIFFICULTY,
  });
  const answer: { difficulty?: unknown } | null = await foundry.applications.api.DialogV2.input({
    window: { title: "FLEETFOOT.Maneuver.strength-save" },
    content,
    ok: { label: "FLEETFOOT.Maneuver.Roll", icon: "fa-solid fa-dice-d20" },
  });
  if (!answer) return;
  const difficulty = readNumber(`${answer.difficulty}`.trim() || `${USUAL_DIFFICULTY}`)?.value;
  if (difficulty === undefined) {
    const field = localize("FLEETFOOT.Maneuver.Difficulty");
    return notify("error", localize("FLEETFOOT.Use.BadArgument", { field, value: `${answer.difficulty}` }));
  }
  await perform(token, { type: "strength-save", difficulty, offTurn: true });
}

/** A cell of movement more, or less. */
function adjustments(token: Token, { board, rules }: Turn): Maneuver[] {
  const distance = distanceText(board.cellSize, token.parent, rules);
  const adjust = (sign: number, id: string, label: string, icon: string) =>
    commandManeuver(token, { type: "adjust", feet: sign * board.cellSize, offTurn: true }, { id, label, icon });
  return [
    adjust(1, "give", localize("FLEETFOOT.Maneuver.Give", { distance }), "fa-plus"),
    adjust(-1, "take", localize("FLEETFOOT.Maneuver.Take", { distance }), "fa-minus"),
  ];
}

export function gmManeuvers(token: Token, turn: Turn): Maneuver[] {
  const call = (id: "force" | "strength-save", run: (token: Token) => Promise<void>): Maneuver => ({
    id,
    label: localize(`FLEETFOOT.Maneuver.${id}`),
    icon: commandIconOf(turn.rules, id),
    run: () => run(token),
  });
  return [
    call("force", aimPush),
    ...("strength-save" in turn.rules.commands ? [call("strength-save", callForSave)] : []),
    ...(isCharged(token) ? adjustments(token, turn) : []),
  ];
}
