import { checkBonuses, type CheckName, d20Formula, type Edge, rollD20, totalOf } from "../../core/index.js";
import { rollerOf } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { refTo } from "../data/token-ref.js";
import { tokenOf } from "../data/tokens.js";
import { type D20Result, describeD20, rollFormula } from "./dice.js";
import type { Token } from "./holders.js";
import { chosenAudience, messageData } from "./messages.js";

/** Rolls an ability check, a save or a skill that changes nothing in the fight, and posts it with its working. */
export async function rollCheck(
  actor: CreatureActor,
  check: CheckName,
  { token = tokenOf(actor), edge, difficulty }: { token?: Token; edge?: Edge; difficulty?: number } = {},
): Promise<D20Result> {
  const bonuses = checkBonuses(rollerOf(actor), check);
  const rolled = await rollFormula(d20Formula(totalOf(bonuses), edge));
  const result = describeD20(rollD20(() => rolled, bonuses, edge));
  const data = { ...result, roller: refTo(token ?? actor), check, difficulty };
  const message = messageData(token ?? actor, { kind: "check", data }, [rolled], { audience: chosenAudience() });
  await ChatMessage.implementation.create(message);
  return result;
}
