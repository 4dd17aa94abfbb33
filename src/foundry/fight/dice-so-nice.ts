import { type Accepted, cardsPostedBy } from "../../core/index.js";
import type { Token } from "./holders.js";
import { cardFlagsOf, chosenAudience, rollsOf } from "./messages.js";

interface Dice3D {
  showForRoll(
    roll: object,
    user: User,
    isShared: boolean,
    seenBy: unknown[] | null,
    isBlind: boolean,
  ): Promise<unknown>;
}

/** Dice So Nice throws no dice in a tab that is out of sight, and a card may never be posted. */
const LONGEST_THROW_MS = 6000;
const THROW_HOOKS = ["createChatMessage", "updateChatMessage", "diceSoNiceRollComplete"];

const dice3d = (): Dice3D | undefined => Reflect.get(game, "dice3d");

async function withinLongestThrow(landing: Promise<unknown>): Promise<void> {
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(late.resolve, LONGEST_THROW_MS);
  await Promise.race([landing.catch(console.error), late.promise]);
  clearTimeout(timer);
}

/** A card has a message of its own, or shares one with the rest of its batch. */
const messageOf = (card: string): ChatMessage.Implementation | undefined =>
  game.messages.get(card) ??
  game.messages.contents.findLast((message) => {
    const stored = cardFlagsOf(message);
    return stored?.kind === "group" && card in stored.data;
  });

/** The cards that are waited for, and those that are waited for no longer although their dice have not landed. */
const throws = new Map<string, Promise<void>>();
const overdue = new Set<string>();

/** Whether Dice So Nice is showing a card's dice on this client, or will once the card is posted. */
export function areDiceRolling(card: string): boolean {
  if (!dice3d() || overdue.has(card)) return false;
  const message = messageOf(card);
  return !message || Reflect.get(message, "_dice3danimating") === true;
}

async function watchThrow(card: string): Promise<void> {
  const landed = Promise.withResolvers<undefined>();
  // The module's own listeners mark the message, and a shared one may have several throws.
  const look = () => queueMicrotask(() => areDiceRolling(card) || landed.resolve(undefined));
  const hooks: { on(hook: string, listener: () => void): unknown; off(hook: string, listener: () => void): void } =
    Hooks;
  for (const hook of THROW_HOOKS) hooks.on(hook, look);
  await withinLongestThrow(landed.promise);
  for (const hook of THROW_HOOKS) hooks.off(hook, look);
  throws.delete(card);
  if (areDiceRolling(card)) overdue.add(card);
}

/** Resolves once a card's dice are no longer rolling. */
export async function diceLanded(card: string): Promise<void> {
  if (areDiceRolling(card) && !throws.has(card)) throws.set(card, watchThrow(card));
  await throws.get(card);
}

/**
 * Where a token goes would tell how its checks went, so their dice are thrown before it moves. Gives the verdict with
 * those dice marked, so that the module does not throw them again for their cards.
 */
export async function throwChecks(verdict: Accepted, token: Token | undefined): Promise<Accepted> {
  const { entry } = verdict;
  const module = dice3d();
  if (!module || token?.hidden) return verdict;
  const checks = cardsPostedBy(entry).flatMap(({ kind, dice }) => (kind === "check" ? dice : []));
  if (checks.length === 0) return verdict;
  const { whisper, blind } = chosenAudience();
  const seenBy = [whisper ?? []].flat();
  const isBlind = Boolean(blind) && !game.user.isGM;
  const throwing = (entry.dice ?? []).map(async (rolled, index) => {
    const [roll] = checks.includes(index) ? rollsOf([rolled]) : [];
    if (!roll) return rolled;
    const show = async () => module.showForRoll(roll, game.user, true, seenBy.length > 0 ? seenBy : null, isBlind);
    await withinLongestThrow(show());
    for (const result of roll.dice.flatMap(({ results }) => results)) Object.assign(result, { hidden: true });
    return { ...rolled, record: JSON.stringify(roll) };
  });
  return { ...verdict, entry: { ...entry, dice: await Promise.all(throwing) } };
}
