import { InputError } from "../../core/index.js";
import { localize } from "../host/text.js";
import { type CreatureActor, isCreature } from "./creature-data.js";
import { tokenOf } from "./tokens.js";

/** Whoever a macro acts for. */
export type Subject = Token.Implementation | TokenDocument.Implementation | Actor.Implementation;

/** Macros are not type-checked, so the API checks each argument and names the one that is wrong. */
export function refuseArgument(field: string, value: unknown): never {
  throw new InputError(localize("FLEETFOOT.Use.BadArgument", { field, value: String(value) }));
}

export function readSubject(
  subject: Subject,
  field = "token",
): { actor: CreatureActor; token: TokenDocument.Implementation | undefined } {
  const document = subject instanceof foundry.canvas.placeables.Token ? subject.document : subject;
  const actor = document instanceof TokenDocument ? document.actor : document;
  if (!isCreature(actor)) throw new InputError(localize("FLEETFOOT.Use.NoCreature", { field }));
  return { actor, token: document instanceof TokenDocument ? document : tokenOf(actor) };
}

/** The placed token that a macro means. */
export function readToken(subject: Subject, field = "token"): TokenDocument.Implementation {
  const { token } = readSubject(subject, field);
  return token?.parent ? token : refuseArgument(field, subject.name);
}
