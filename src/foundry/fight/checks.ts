import { checkBonuses, type CheckName, d20Formula, type Edge, rollD20, totalOf } from "../../core/index.js";
import { rollerOf } from "../data/bonuses.js";
import { type CreatureActor, isCreature } from "../data/creature-data.js";
import { refTo } from "../data/token-ref.js";
import { tokenOf } from "../data/tokens.js";
import { type D20Result, describeD20, rollFormula } from "./dice.js";
import type { Body, Token } from "./holders.js";
import { chosenAudience, messageData } from "./messages.js";

interface CheckOptions {
  edge?: Edge;
  difficulty?: number;
}

async function rolledBy(actor: CreatureActor, body: Body, check: CheckName, { edge, difficulty }: CheckOptions) {
  const bonuses = checkBonuses(rollerOf(actor), check);
  const rolled = await rollFormula(d20Formula(totalOf(bonuses), edge));
  const result = describeD20(rollD20(() => rolled, bonuses, edge));
  const card = { kind: "check", data: { ...result, roller: refTo(body), check, difficulty } } as const;
  return { body, rolled, result, card };
}

/** Rolls an ability check, a save or a skill that changes nothing in the fight, and posts it with its working. */
export async function rollCheck(
  actor: CreatureActor,
  check: CheckName,
  { token = tokenOf(actor), ...options }: CheckOptions & { token?: Token } = {},
): Promise<D20Result> {
  const { body, rolled, result, card } = await rolledBy(actor, token ?? actor, check, options);
  await ChatMessage.implementation.create(messageData(body, card, [rolled], { audience: chosenAudience() }));
  return result;
}

/** The same for several tokens, on one card. The hidden ones have a second, for GMs alone. */
export async function rollChecks(tokens: readonly Token[], check: CheckName, options: CheckOptions): Promise<void> {
  const rolling = tokens.flatMap((token) =>
    isCreature(token.actor) ? rolledBy(token.actor, token, check, options) : [],
  );
  const groups = Map.groupBy(await Promise.all(rolling), ({ card }) => card.data.roller.wasHidden);
  const messages = [...groups.values()].map((rolls) => {
    const data = Object.fromEntries(rolls.map(({ body, card }) => [body.id, card]));
    const dice = rolls.map(({ rolled }) => rolled);
    return messageData(rolls[0].body, { kind: "group", data }, dice, { audience: chosenAudience() });
  });
  await ChatMessage.implementation.createDocuments(messages);
}
