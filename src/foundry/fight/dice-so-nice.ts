interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Dice So Nice throws no dice in a tab that is out of sight, and a card may never be posted. */
const LONGEST_THROW_MS = 6000;

const dice3d = (): Dice3D | undefined => Reflect.get(game, "dice3d");

/** Dice So Nice marks a message while its dice roll. Its older versions would wait for ever on any other. */
const isAnimating = (id: string): boolean => Reflect.get(game.messages.get(id) ?? {}, "_dice3danimating") === true;

/** The cards that are waited for, and those that are waited for no longer although their dice have not landed. */
const throws = new Map<string, Promise<void>>();
const overdue = new Set<string>();

/** Whether Dice So Nice is showing a card's dice on this client, or will once the card is posted. */
export const areDiceRolling = (card: string): boolean =>
  dice3d() !== undefined && !overdue.has(card) && (!game.messages.has(card) || isAnimating(card));

async function watchThrow(card: string): Promise<void> {
  const [posted, late] = [Promise.withResolvers<undefined>(), Promise.withResolvers<undefined>()];
  const hook = Hooks.on("createChatMessage", ({ id }) => id === card && posted.resolve(undefined));
  const timer = setTimeout(() => late.resolve(undefined), LONGEST_THROW_MS);
  if (game.messages.has(card)) posted.resolve(undefined);
  const landed = posted.promise.then(() => isAnimating(card) && dice3d()?.waitFor3DAnimationByMessageID(card));
  await Promise.race([landed.catch(console.error), late.promise]);
  Hooks.off("createChatMessage", hook);
  clearTimeout(timer);
  throws.delete(card);
  if (areDiceRolling(card)) overdue.add(card);
}

/** Resolves once a card's dice are no longer rolling. */
export async function diceLanded(card: string): Promise<void> {
  if (areDiceRolling(card) && !throws.has(card)) throws.set(card, watchThrow(card));
  await throws.get(card);
}
