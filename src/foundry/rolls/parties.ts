import { isCreature, type CreatureActor } from "../data/creature-data.js";

/** Someone on a card. The name is kept so that the card outlives the token. */
export interface Party {
  /** Of the token, or of the actor where it has none. */
  uuid: string;
  name: string;
  wasHidden: boolean;
}

export const partyOf = (who: TokenDocument.Implementation | Actor.Implementation): Party => ({
  uuid: who.uuid,
  name: who.name,
  wasHidden: who instanceof TokenDocument && who.hidden,
});

export function tokenOfParty({ uuid }: Party): TokenDocument.Implementation | undefined {
  const found = foundry.utils.fromUuidSync(uuid);
  return found instanceof TokenDocument ? found : undefined;
}

export function actorOfParty(party: Party): CreatureActor | undefined {
  const found = tokenOfParty(party)?.actor ?? foundry.utils.fromUuidSync(party.uuid);
  return found instanceof Actor && isCreature(found) ? found : undefined;
}

/** Whether this user may read the party's sheet, and so its bonuses and defenses. */
export const knowsNumbersOf = (party: Party): boolean =>
  game.user.isGM || (actorOfParty(party)?.testUserPermission(game.user, "OBSERVER") ?? false);

/** Whether this user may be told that the party is there. */
export const knowsOf = (party: Party): boolean =>
  game.user.isGM || actorOfParty(party)?.isOwner || !(tokenOfParty(party)?.hidden ?? party.wasHidden);
