import { type CreatureActor, isCreature } from "./creature-data.js";

/** Someone on a card. The name is kept so that the card outlives the token. */
export interface TokenRef {
  /** Of the token, or of the actor where it has none. */
  uuid: string;
  name: string;
  wasHidden: boolean;
  /** An area caught it, and no player could know that it was there. */
  wasUnseen?: boolean;
}

export const refTo = (who: TokenDocument.Implementation | Actor.Implementation): TokenRef => ({
  uuid: who.uuid,
  name: who.name,
  wasHidden: who instanceof TokenDocument && who.hidden,
});

function tokenOfRef({ uuid }: TokenRef): TokenDocument.Implementation | undefined {
  const found = foundry.utils.fromUuidSync(uuid);
  return found instanceof TokenDocument ? found : undefined;
}

function actorOfRef(ref: TokenRef): CreatureActor | undefined {
  const found = tokenOfRef(ref)?.actor ?? foundry.utils.fromUuidSync(ref.uuid);
  return found instanceof Actor && isCreature(found) ? found : undefined;
}

/** Whether this user may read its sheet, and so its bonuses and defenses. */
export const knowsNumbersOf = (ref: TokenRef): boolean =>
  game.user.isGM || (actorOfRef(ref)?.testUserPermission(game.user, "OBSERVER") ?? false);

/** Whether this user may be told that it is there. */
export const knowsOf = (ref: TokenRef): boolean =>
  game.user.isGM || actorOfRef(ref)?.isOwner || !(ref.wasUnseen || (tokenOfRef(ref)?.hidden ?? ref.wasHidden));
