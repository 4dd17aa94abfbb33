import type { CardWrite, Rolled, Situation } from "../../core/index.js";
import { idsOfGMs } from "../host/documents.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { applyChosenVisibility } from "../host/versions.js";
import { type StoredCard, storedCardOf } from "./card-data.js";
import { summaryOf } from "./card-summary.js";
import { actorOf, type Body, bodyIn, combatantsOf, type Holder, tokenIn } from "./holders.js";

/** A card's message stores only data, from which each client draws what its user may see and do. */
export type CardFlags = (StoredCard | Group) & {
  version: number;
  /** The UUID of the holder of the history that it came of, and the state there that it shows. */
  history?: string;
  shows?: string;
  isUndone?: boolean;
};

/** One message for the rolls of several creatures, each under the id of its own card. */
export interface Group {
  kind: "group";
  data: Record<string, StoredCard & Pick<CardFlags, "shows" | "isUndone">>;
}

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
const contentOf = (card: StoredCard | Group): string =>
  card.kind === "group"
    ? Object.values(card.data).map(contentOf).join("")
    : `<p>${Handlebars.escapeExpression(summaryOf(card))}</p>`;

export const rollsOf = (dice: readonly Rolled[]): Roll<Record<string, unknown>>[] =>
  dice.flatMap(({ record }) => (record ? foundry.dice.Roll.fromData(JSON.parse(record)) : []));

export function messageData(
  body: Body,
  card: (StoredCard | Group) & Pick<CardFlags, "history" | "shows" | "isUndone">,
  dice: readonly Rolled[],
  { audience = {}, isSecret = false }: { audience?: Audience; isSecret?: boolean },
): ChatMessage.CreateData {
  const token = body instanceof Actor ? undefined : body;
  const rolls = rollsOf(dice);
  // A secret goes without its rolls, since Foundry tells everyone that a whispered roll was made.
  const seen =
    isSecret || token?.hidden
      ? { whisper: idsOfGMs() }
      : rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice, whisper: audience.whisper, blind: audience.blind };
  return {
    speaker: card.kind === "group" ? {} : ChatMessage.getSpeaker({ actor: actorOf(body), token }),
    content: contentOf(card),
    flags: { [SYSTEM_ID]: { version: DATA_VERSION, ...card } },
    ...seen,
  };
}

/** A card that was posted and is gone has been deleted on purpose. */
const posted = new Set<string>();

const diceOf = ({ card, entry }: CardWrite) => card.dice.flatMap((index) => entry?.dice?.[index] ?? []);

/** The id of the message that a card shares: with the other attacks of its batch, but for those of hidden creatures. */
function groupIdOf(holder: Holder, { card }: CardWrite): string | undefined {
  const id =
    card.kind === "result" && card.item && !game.messages.has(card.id) ? card.batch?.padEnd(16, "0") : undefined;
  const group = id && game.messages.get(id);
  const isIn = group && card.id in (cardFlagsOf(group)?.data ?? {});
  return isIn || !tokenIn(holder, card.who)?.hidden ? id : undefined;
}

/** What makes the message with this id hold these cards too. */
function groupWrite(holder: Holder, id: string, cards: readonly CardWrite[], now: Situation) {
  const message = game.messages.get(id);
  const before = (message && (cardFlagsOf(message) as Group | undefined)?.data) ?? {};
  const [data, added] = [{} as Group["data"], cards.filter(({ card, entry }) => entry && !(card.id in before))];
  for (const { card, isUndone } of cards) {
    const [stored, shows] = [storedCardOf(holder, card, now), JSON.stringify([isUndone, card])];
    const isKnown = card.id in before || added.some((each) => each.card === card);
    if (stored && isKnown && before[card.id]?.shows !== shows) data[card.id] = { ...stored, shows, isUndone };
  }
  const body = bodyIn(holder, cards[0].card.who);
  if (Object.keys(data).length === 0 || !body) return {};
  const dice = added.flatMap(diceOf);
  if (message) {
    const rolls = dice.length > 0 && { rolls: [...message.rolls, ...rollsOf(dice)] };
    const content = contentOf({ kind: "group", data: { ...before, ...data } });
    return message.isOwner ? { update: { _id: id, flags: { [SYSTEM_ID]: { data } }, content, ...rolls } } : {};
  }
  const { audience }: { audience?: Audience } = added[0].entry?.note ?? {};
  const card = { kind: "group", data, history: holder.uuid } as const;
  return posted.has(id) ? {} : { creation: { ...messageData(body, card, dice, { audience }), _id: id } };
}

/** Posts the cards that are missing, and brings the others into line. A message has the id of its card. */
export async function writeCards(holder: Holder, cards: readonly CardWrite[], now: Situation): Promise<void> {
  const [created, updates]: object[][] = [[], []];
  const groups = Map.groupBy(cards, (write) => groupIdOf(holder, write));
  for (const [id, shared] of groups) {
    const { creation, update } = id ? groupWrite(holder, id, shared, now) : {};
    if (creation) created.push(creation);
    if (update) updates.push(update);
  }
  for (const write of groups.get(undefined) ?? []) {
    const { card, entry, isUndone } = write;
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
    const isOwn = card.kind !== "provocation" && card.kind !== "interruption" && !isSecret;
    if (message) {
      const changes = isUndone ? { shows: flags.shows, isUndone } : flags;
      if (message.isOwner && cardFlagsOf(message)?.shows !== flags.shows)
        updates.push({
          _id: card.id,
          flags: { [SYSTEM_ID]: changes },
          ...(!isUndone && { content: contentOf(stored) }),
        });
    } else if (entry && !posted.has(card.id) && (isOwn || game.user.isGM)) {
      const { audience }: { audience?: Audience } = entry.note ?? {};
      const author = (isOwn && game.users.get(entry.user)) || game.user;
      created.push({
        ...messageData(body, flags, diceOf(write), { audience, isSecret }),
        _id: card.id,
        author: author.id,
      });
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
