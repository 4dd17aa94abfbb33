import { inOrder } from "../data/write-queue.js";
import { localize, notify } from "../host/text.js";
import type { ActionItem } from "../data/item-kinds.js";
import { performUnasked } from "../movement/perform.js";
import { defineRequest, RequestRefused } from "../relay/index.js";
import { defineCard, type CardButton, type CardRow } from "../rolls/cards.js";
import { edgeOf } from "../rolls/d20.js";
import { isHit } from "../rolls/outcomes.js";
import { knowsOf, tokenOfParty } from "../rolls/parties.js";
import { useItem } from "../rolls/use.js";
import {
  ANSWERS,
  isOpen,
  meleeAttacksOf,
  reactionName,
  stateOf,
  whyNoAttack,
  type Opening,
  type Provocation,
} from "./provocation.js";
import { putBack } from "./putting-back.js";

type Token = TokenDocument.Implementation;
type Message = ChatMessage.Implementation;

/** The enemy's own row on a card whose move still stands. */
function findOpening(messageId: string, enemy: Token) {
  const message = game.messages.get(messageId);
  const provocation = provokingCard.read(message);
  const opening = provocation?.openings[enemy.id ?? ""];
  const isValid = message && provocation && opening?.enemy.uuid === enemy.uuid && !stateOf(provocation).isLapsed;
  return isValid ? { message, provocation, opening } : undefined;
}

const askToAnswer = defineRequest("answerProvocation", {
  about: "Token",
  fields: { messageId: "string", answer: "string" },
  async handle(enemy, payload) {
    const found = findOpening(payload.messageId, enemy);
    const answer = ANSWERS.find((each) => each === payload.answer);
    if (!found || !answer || found.opening.answer) throw new RequestRefused(localize("FLEETFOOT.Provoking.Over"));
    await provokingCard.update(found.message, { openings: { [enemy.id ?? ""]: { answer } } });
  },
});

const askToPutBack = defineRequest("putMoverBack", {
  about: "Token",
  fields: { messageId: "string" },
  async handle(enemy, { messageId }) {
    const found = findOpening(messageId, enemy);
    const mover = found && tokenOfParty(found.provocation.mover);
    if (!mover || !mayPutBack({ ...found.provocation, ...stateOf(found.provocation) }, found.opening))
      throw new RequestRefused(localize("FLEETFOOT.Provoking.Over"));
    if (await putBack(mover, found.provocation.lineId, found.opening))
      await provokingCard.update(found.message, { putBackAt: found.opening.step });
  },
});

const mayPutBack = ({ isLapsed, isStopped, putBackAt = Infinity }: Provocation, { answer, step }: Opening) =>
  answer === "hit" && isStopped && !isLapsed && step < putBackAt;

async function attack(messageId: string, enemy: Token, deed: ActionItem, event: Event): Promise<void> {
  const found = findOpening(messageId, enemy);
  const target = found && isOpen(found.provocation, found.opening) && tokenOfParty(found.provocation.target);
  const refusal = target ? whyNoAttack(enemy) : localize("FLEETFOOT.Provoking.Over");
  if (refusal) notify("warn", refusal);
  if (!target || (refusal && !game.user.isGM)) return;
  const outcomes = await useItem(deed, {
    token: enemy,
    targets: [target],
    edge: edgeOf(event),
    occasion: "opportunity",
  });
  if (!outcomes) return;
  await performUnasked(enemy, { type: "action", cost: "reaction" });
  await askToAnswer(enemy, { messageId, answer: outcomes.some(isHit) ? "hit" : "missed" });
}

function buttonsFor(messageId: string, provocation: Provocation, opening: Opening): CardButton[] {
  const enemy = tokenOfParty(opening.enemy);
  if (!enemy?.isOwner) return [];
  if (mayPutBack(provocation, opening)) {
    const label = localize("FLEETFOOT.Provoking.PutBack", { name: provocation.target.name });
    return [{ label, icon: "fa-solid fa-hand", onClick: () => askToPutBack(enemy, { messageId }) }];
  }
  if (!isOpen(provocation, opening)) return [];
  const reaching = meleeAttacksOf(enemy).filter(({ id }) => !opening.tooShort.includes(id ?? ""));
  const attacks = reaching.map((deed) => ({
    label: localize("FLEETFOOT.Provoking.Attack", { item: deed.name }),
    icon: "fa-solid fa-burst",
    onClick: (event: Event) => inOrder(enemy, () => attack(messageId, enemy, deed, event)),
  }));
  const pass = () => askToAnswer(enemy, { messageId, answer: "passed" });
  return [...attacks, { label: localize("FLEETFOOT.Provoking.Pass"), onClick: pass }];
}

function rowOf(message: Message, provocation: Provocation, opening: Opening): CardRow {
  const state = opening.answer ?? (isOpen(provocation, opening) ? "waiting" : "lapsed");
  const tone = ({ waiting: "warn", hit: "good", missed: "bad", passed: "plain", lapsed: "plain" } as const)[state];
  return {
    text: opening.enemy.name,
    detail: provocation.putBackAt === opening.step ? localize("FLEETFOOT.Provoking.WasPutBack") : undefined,
    verdict: { text: localize(`FLEETFOOT.Provoking.State.${state}`), tone },
    buttons: buttonsFor(message.id ?? "", provocation, opening),
  };
}

/** Lets each provoked enemy's owner attack or pass. Nothing waits for it. */
export const provokingCard = defineCard<Provocation>("provocation", (provocation, message) => ({
  title: localize("FLEETFOOT.Provoking.Title", { name: provocation.target.name }),
  subtitle: localize("FLEETFOOT.Provoking.Subtitle", {
    action: reactionName(),
  }),
  rows: Object.values(provocation.openings)
    .filter(({ enemy }) => knowsOf(enemy))
    .map((opening) => rowOf(message, provocation, opening)),
}));
