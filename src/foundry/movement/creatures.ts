import { withCondition } from "../../core/creature/creature.js";
import type { Creature } from "../../core/index.js";
import { creatureOf } from "../data/creature.js";
import { isCreature } from "../data/creature-data.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { footprintOf, positionOf } from "../terrain/positions.js";
import { combatantOf } from "./ledger.js";

type Token = TokenDocument.Implementation;

/** What the rules keep about one token that neither its actor nor its position tells. */
export type Lasting = Pick<Creature, "stance" | "memory">;

declare global {
  interface FlagConfig {
    Token: { fleetfoot: { lasting?: { version: number; json: string } } };
  }
}

export function lastingOf(token: Token): Lasting {
  const json = token.flags.fleetfoot?.lasting?.json;
  return json ? JSON.parse(json) : {};
}

/** Stored as text, since an update would merge an object and keep what has been forgotten. */
export async function writeLasting(token: Token, { stance, memory }: Lasting): Promise<void> {
  const json = JSON.stringify({ stance, memory });
  if (json === JSON.stringify(lastingOf(token))) return;
  await token.setFlag(SYSTEM_ID, "lasting", { version: DATA_VERSION, json });
}

/** The token that this one rides. */
export function mountOf(token: Token): Token | undefined {
  const { stance } = lastingOf(token);
  return stance?.kind === "ride" ? token.parent?.tokens.get(stance.mount) : undefined;
}

/** The token that rides this one. */
export const riderOf = (token: Token): Token | undefined =>
  token.parent?.tokens.find((other) => mountOf(other) === token);

export const partnerOf = (token: Token): Token | undefined => mountOf(token) ?? riderOf(token);

function sideOf({ disposition }: Token): string | undefined {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE ? "hostile" : undefined;
}

/** The token as the rules see it. Undefined for one with no actor, or with an actor of a module's type. */
export function creatureAt(token: Token): Creature | undefined {
  const { actor, id } = token;
  if (!id || !isCreature(actor)) return undefined;
  const { stance, memory } = lastingOf(token);
  const hasLostMount = stance?.kind === "ride" && !mountOf(token);
  const creature: Creature = {
    ...creatureOf(actor),
    id,
    side: sideOf(token),
    at: positionOf(token),
    footprint: footprintOf(token),
    stance: hasLostMount ? undefined : stance,
    memory,
  };
  return combatantOf(token)?.isDefeated ? withCondition(creature, "defeated", true) : creature;
}
