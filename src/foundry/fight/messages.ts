import type { CardWrite, Rolled, Situation } from "../../core/index.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { applyChosenVisibility } from "../host/versions.js";
import { type StoredCard, storedCardOf, summaryOf } from "./card-data.js";
import { actorOf, type Body, bodyIn, combatantsOf, type Holder } from "./holders.js";

/** A card's message stores only data, from which each client draws what its user may see and do. */
export type CardFlags = StoredCard & {
  version: number;
  /** The UUID of the holder of the history that it came of, and the state there that it shows. */
  history?: string;
  shows?: string;
  isUndone?: boolean;
};

declare global {
  interface FlagConfig {
    ChatMessage: { [SYSTEM_ID]: { version: number; kind: string; data: object } };
  }
}

export const cardFlagsOf = (message: ChatMessage.Implementation): CardFlags | undefined =>
  message.flags[SYSTEM_ID] as CardFlags | undefined;

type Audience = Pick<ChatMessage.CreateData, "whisper" | "blind">;

/** Who sees this user's rolls, as they have chosen under the chat log. It goes with a request, for whoever posts. */
export function chosenAudience(): Audience {
  const data: ChatMessage.CreateData = {};
  applyChosenVisibility(data);
  return { whisper: data.whisper ?? [], blind: data.blind ?? false };
}

// Foundry draws a message's rolls itself unless its content has an element.
const contentOf = (card: StoredCard) => `<p>${Handlebars.escapeExpression(summaryOf(card))}</p>`;

export function messageData(
  body: Body,
  card: StoredCard & Partial<CardFlags>,
  dice: readonly Rolled[],
  { audience = {}, isSecret = false }: { audience?: Audience; isSecret?: boolean },
): ChatMessage.CreateData {
  const token = body instanceof Actor ? undefined : body;
  const rolls = dice.flatMap(({ record }) => (record ? foundry.dice.Roll.fromData(JSON.parse(record)) : []));
  // A secret goes without its rolls, since Foundry tells everyone that a whispered roll was made.
  const seen =
    isSecret || token?.hidden
      ? { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id) }
      : rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice, whisper: audience.whisper, blind: audience.blind };
  return {
    speaker: ChatMessage.getSpeaker({ actor: actorOf(body), token }),
    content: contentOf(card),
    flags: { [SYSTEM_ID]: { version: DATA_VERSION, ...card } },
    ...seen,
  };
}

/** A card that was posted and is gone has been deleted on purpose. */
const posted = new Set<string>();

/** Posts the cards that are missing, and brings the others into line. A message has the id of its card. */
export async function writeCards(holder: Holder, cards: readonly CardWrite[], now: Situation): Promise<void> {
  const [created, updates]: object[][] = [[], []];
  for (const { card, entry, isUndone } of cards) {
    const [message, body, stored] = [
      game.messages.get(card.id),
      bodyIn(holder, card.who),
      storedCardOf(holder, card, now),
    ];
    if (!stored || !body) continue;
    const flags = { ...stored, history: holder.uuid, shows: JSON.stringify([isUndone, card]), isUndone };
    const isHidden = holder instanceof Combat && combatantsOf(holder).get(card.who)?.hidden;
    const isSecret = card.isSecret || (card.kind === "interruption" && isHidden);
    // A message's author always sees it, so what a player may not know of is posted by a GM, as a GM.
    const isOwn = (card.kind === "result" || card.kind === "check" || card.kind === "notice") && !isSecret;
    if (message) {
      const changes = isUndone ? { shows: flags.shows, isUndone } : flags;
      if (message.isOwner && cardFlagsOf(message)?.shows !== flags.shows)
        updates.push({
          _id: card.id,
          flags: { [SYSTEM_ID]: changes },
          ...(!isUndone && { content: contentOf(stored) }),
        });
    } else if (entry && !posted.has(card.id) && (isOwn || game.user.isGM)) {
      const dice = card.dice.flatMap((index) => entry.dice?.[index] ?? []);
      const { audience }: { audience?: Audience } = entry.note ?? {};
      const author = (isOwn && game.users.get(entry.user)) || game.user;
      created.push({ ...messageData(body, flags, dice, { audience, isSecret }), _id: card.id, author: author.id });
    }
    if (message) posted.add(card.id);
  }
  const { implementation } = ChatMessage;
  const [messages = []] = await Promise.all([
    created.length > 0 ? implementation.createDocuments(created, { keepId: true }) : undefined,
    updates.length > 0 && implementation.updateDocuments(updates),
  ]);
  for (const { id } of messages) posted.add(id);
}
