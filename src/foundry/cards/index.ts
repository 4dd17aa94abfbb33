import { cardFlagsOf } from "../fight/messages.js";
import { onFightChange, seatNamed } from "../fight/store.js";
import { localize } from "../host/text.js";
import { type CardView, drawCard, type Live } from "./card-view.js";
import { viewGroup } from "./group-card.js";
import { viewProvocation } from "./provocation-card.js";
import { viewCheck, viewInterruption } from "./report-cards.js";
import { viewResult } from "./result-card.js";

type Message = ChatMessage.Implementation;

/** A card can be answered for as long as its history holds it. */
function liveOf(message: Message): Live | undefined {
  const seat = seatNamed(cardFlagsOf(message)?.history);
  const card = seat?.client.now.fight.cards[message.id ?? ""];
  return seat && card && { seat, card };
}

function sharesLive(message: Message): boolean {
  const stored = cardFlagsOf(message);
  const cards = stored?.kind === "group" && seatNamed(stored.history)?.client.now.fight.cards;
  return !!cards && Object.keys(stored.data).some((id) => id in cards);
}

function viewOf(message: Message, live: Live | undefined): CardView | undefined {
  const stored = cardFlagsOf(message);
  switch (stored?.kind) {
    case "impact":
      return viewResult(stored.data, live);
    case "provocation":
      return viewProvocation(stored.data, live);
    case "lostCast":
      return viewInterruption(stored.data, live);
    case "check":
      return viewCheck(stored.data);
    case "group":
      return viewGroup(stored, seatNamed(stored.history));
    case "notice":
      return { title: stored.data.title, rows: [{ text: stored.data.text }] };
  }
}

function shownView(message: Message, live = liveOf(message)): CardView | undefined {
  const view = message.isContentVisible ? viewOf(message, live) : undefined;
  if (!view || !cardFlagsOf(message)?.isUndone || live) return view;
  return { title: view.title, img: view.img, subtitle: localize("FLEETFOOT.Card.Undone"), rows: [] };
}

/** Foundry puts a message in the page some time after its hook. */
const INSERTED_WITHIN_MS = 10_000;

/** Drawing replaces a card's element, so the keyboard is put back on its row before the next key can come. */
function keepFocus(message: Message, { ownerDocument }: Element, card: HTMLElement): void {
  const row = ownerDocument.activeElement?.closest(`[data-message-id="${message.id}"] .ff-card-row`);
  if (!row?.parentElement) return;
  const index = [...row.parentElement.children].indexOf(row);
  const insertion = new MutationObserver(() => {
    if (!card.isConnected) return;
    insertion.disconnect();
    card.children[index]?.querySelector<HTMLElement>("button:enabled")?.focus();
  });
  insertion.observe(ownerDocument.body, { childList: true, subtree: true });
  setTimeout(() => insertion.disconnect(), INSERTED_WITHIN_MS);
}

/** The cards that may yet change without their messages, by the element that holds each. */
const drawn = new Map<Element, { message: Message; shows: string; since: number }>();

function draw(message: Message, into: Element): void {
  const live = liveOf(message);
  const view = shownView(message, live);
  const [shows, before] = [JSON.stringify(view), drawn.get(into)];
  if (live || sharesLive(message)) drawn.set(into, { message, shows, since: before?.since ?? Date.now() });
  else drawn.delete(into);
  if (!view || shows === before?.shows) return;
  const card = drawCard(view);
  keepFocus(message, into, card);
  into.replaceChildren(card);
}

export function registerCards(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const content = html.querySelector(".message-content");
    if (content) draw(message, content);
  });
  onFightChange(() => {
    for (const [element, { message, since }] of [...drawn]) {
      if (element.isConnected || Date.now() < since + INSERTED_WITHIN_MS) draw(message, element);
      else drawn.delete(element);
    }
  });
}
