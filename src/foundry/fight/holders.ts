export type Token = TokenDocument.Implementation;

/** A token, or an actor that has none. */
export type Body = Token | Actor.Implementation;

/** The document that keeps a history: a fight's Combat, a Scene outside a fight, or an Actor that has no token. */
export type Holder = Combat.Implementation | Scene.Implementation | Actor.Implementation;

/** A combatant goes by its token's id, which is also its id in the rules of movement. */
export const idOf = ({ tokenId, id }: Combatant.Implementation): string => tokenId ?? id ?? "";

const indexes = new Map<Combat.Implementation, Map<string, Combatant.Implementation>>();

export const forgetCombatants = (): void => indexes.clear();

/** A combat's combatants by the ids that the rules know them by. */
export function combatantsOf(combat: Combat.Implementation): Map<string, Combatant.Implementation> {
  const index = indexes.get(combat) ?? new Map(combat.combatants.map((combatant) => [idOf(combatant), combatant]));
  indexes.set(combat, index);
  return index;
}

/** The token's place in a combat that has started, whichever combat this user is looking at. */
export function combatantOf(token: Token): Combatant.Implementation | undefined {
  for (const combat of game.combats) {
    const combatant = combat.started ? combatantsOf(combat).get(token.id ?? "") : undefined;
    if (combatant && combatant.sceneId === token.parent?.id) return combatant;
  }
  return undefined;
}

export function holderOf(body: Body): Holder {
  if (body instanceof Actor) return body;
  const holder = combatantOf(body)?.parent ?? body.parent;
  if (!holder) throw new Error(`The token "${body.name}" is in no scene.`);
  return holder;
}

export function scenesOf(holder: Holder): Scene.Implementation[] {
  if (holder instanceof Actor) return [];
  if (holder instanceof Scene) return [holder];
  const ids = new Set([holder.scene?.id, ...holder.combatants.map(({ sceneId }) => sceneId)]);
  return [...ids].flatMap((id) => game.scenes.get(id ?? "") ?? []);
}

/** The document behind an id in a history. */
export function bodyIn(holder: Holder, id: string): Body | undefined {
  const combatant = holder instanceof Combat ? combatantsOf(holder).get(id) : undefined;
  if (combatant) return combatant.token ?? combatant.actor ?? undefined;
  return scenesOf(holder).flatMap(({ tokens }) => tokens.get(id) ?? [])[0] ?? game.actors.get(id);
}

export function tokenIn(holder: Holder, id: string | undefined): Token | undefined {
  const body = id === undefined ? undefined : bodyIn(holder, id);
  return body instanceof Actor ? undefined : body;
}

export const actorOf = (body: Body | undefined): Actor.Implementation | undefined =>
  body instanceof Actor ? body : (body?.actor ?? undefined);
