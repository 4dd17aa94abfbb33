import type { Event } from "../../core/index.js";
import { hasStatus } from "../data/statuses.js";
import { inOrder } from "../data/write-queue.js";
import { onOutcome, onTurnChange } from "../movement/extensions.js";
import { ledgerOf, type Line } from "../movement/ledger.js";
import { defineRequest } from "../relay/index.js";
import { partyOf } from "../rolls/parties.js";
import { provokingCard } from "./card.js";
import { hindrancesOf, stateOf, whyNoAttack } from "./provocation.js";
import { attacksTooShort } from "./reaching.js";

type Token = TokenDocument.Implementation;
type Provokes = Extract<Event, { type: "provokes" }>;

/** How far back in the chat log open cards are kept up to date. Older ones are checked when they are clicked. */
const RECENT_MESSAGES = 50;

const isProvokes = (event: Event): event is Provokes => event.type === "provokes";
const isUnseen = ({ hidden, actor }: Token) => hidden || (actor !== null && hasStatus(actor, "invisible"));

/** Unseen enemies get a card of their own, which only GMs know of. */
async function postCards(mover: Token, lineId: string): Promise<void> {
  const line = ledgerOf(mover)?.lines.find(({ id }) => id === lineId);
  const events = line?.entries.flatMap((entry) => entry.events).filter(isProvokes) ?? [];
  const target = events[0] && mover.parent?.tokens.get(events[0].who);
  if (!target) return;
  const able = events.flatMap(({ by, step, at }) => {
    const enemy = mover.parent?.tokens.get(by);
    return enemy && !whyNoAttack(enemy) ? { enemy, step, at } : [];
  });
  const move = { mover: partyOf(mover), target: partyOf(target), lineId, hindrances: hindrancesOf(target) };
  for (const gmOnly of [false, true]) {
    const openings = able
      .filter(({ enemy }) => (isUnseen(enemy) && !enemy.hasPlayerOwner) === gmOnly)
      .map(({ enemy, step, at }) => [
        enemy.id,
        { enemy: partyOf(enemy), step, at, tooShort: attacksTooShort(enemy, target, at) },
      ]);
    if (openings.length > 0)
      await provokingCard.post({ ...move, openings: Object.fromEntries(openings) }, { token: target, gmOnly });
  }
}

const recentCards = () =>
  game.messages.contents.slice(-RECENT_MESSAGES).flatMap((message) => {
    const provocation = provokingCard.read(message);
    return provocation ? { message, provocation } : [];
  });

// The GM's client posts the card from the stored ledger, since the author of a message always sees it.
const askToPost = defineRequest("postProvocation", {
  about: "Token",
  fields: { lineId: "string" },
  async handle(mover, { lineId }) {
    if (!recentCards().some(({ provocation }) => provocation.lineId === lineId)) await postCards(mover, lineId);
  },
});

function updateCards({ uuid }: Token): void {
  for (const { message, provocation } of game.user.isActiveGM ? recentCards() : []) {
    if (provocation.isLapsed || ![provocation.mover.uuid, provocation.target.uuid].includes(uuid)) continue;
    const state = stateOf(provocation);
    if (state.isLapsed || state.isStopped !== Boolean(provocation.isStopped))
      void inOrder(message, () => provokingCard.update(message, state));
  }
}

export function registerProvoking(): void {
  onOutcome(async ({ token, events }) => {
    if (!events.some(isProvokes)) return;
    const provoked = (line: Line) => line.entries.some((entry) => entry.events.some(isProvokes));
    const line = ledgerOf(token)?.lines.findLast(provoked);
    if (line) await askToPost(token, { lineId: line.id });
  });
  onTurnChange(updateCards);
}
