import { isCreature } from "../data/creature-data.js";
import { inOrder } from "../data/write-queue.js";
import { localize, notify } from "../host/text.js";
import { defineRequest, RequestRefused } from "../relay/index.js";
import { applyOutcome, undoOutcome } from "./applying.js";
import { defineCard, type CardButton, type CardRow } from "./cards.js";
import { consequenceText, outcomeRow, sharedRows, subtitleOf, type ImpactData } from "./impact-rows.js";
import { changesTarget, meetTarget, type Outcome, type Target } from "./outcomes.js";
import { actorOfParty, knowsOf, partyOf } from "./parties.js";

type Message = ChatMessage.Implementation;

export const targetsAmong = (tokens: TokenDocument.Implementation[]): Target[] =>
  tokens.flatMap((token) => (isCreature(token.actor) ? [{ party: partyOf(token), actor: token.actor }] : []));

/** Does nothing when the outcome is already so, as after a double click or when two users click at once. */
function writeApplied(message: Message, key: string, isApplied: boolean): Promise<void> {
  return inOrder(message, async () => {
    const data = impactCard.read(message);
    const outcome = data?.outcomes[key];
    const actor = outcome && actorOfParty(outcome.target);
    if (!actor || isApplied === Boolean(outcome.applied)) return;
    if (outcome.applied) await undoOutcome(actor, outcome.applied);
    const applied = isApplied ? await applyOutcome(actor, data, outcome) : null;
    await impactCard.update(message, { outcomes: { [key]: { applied } } });
  });
}

const askToApply = defineRequest("applyOutcome", {
  about: "Actor",
  fields: { messageId: "string", key: "string", isApplied: "boolean" },
  async handle(actor, { messageId, key, isApplied }) {
    const message = game.messages.get(messageId);
    const target = impactCard.read(message)?.outcomes[key]?.target;
    if (!message || !target || actorOfParty(target)?.uuid !== actor.uuid)
      throw new RequestRefused(localize("FLEETFOOT.Card.Gone"));
    await writeApplied(message, key, isApplied);
  },
});

/** One GM makes every change, so that none is made twice. With none there, players see to their own cards. */
async function setApplied(message: Message, key: string, isApplied: boolean): Promise<void> {
  const target = impactCard.read(message)?.outcomes[key]?.target;
  const actor = target && actorOfParty(target);
  if (!actor) notify("warn", localize("FLEETFOOT.Card.Gone"));
  else if (!game.users.activeGM && message.isOwner) await writeApplied(message, key, isApplied);
  else await askToApply(actor, { messageId: message.id ?? "", key, isApplied });
}

const mayChange = (outcome: Outcome) => changesTarget(outcome) && actorOfParty(outcome.target)?.isOwner === true;

function targetRow(message: Message, data: ImpactData, [key, outcome]: [string, Outcome]): CardRow {
  const { applied } = outcome;
  const consequence = consequenceText(data, outcome);
  const button: CardButton = {
    label: localize(applied ? "FLEETFOOT.Card.Undo" : "FLEETFOOT.Card.Apply", { consequence }),
    icon: applied ? "fa-solid fa-rotate-left" : "fa-solid fa-check",
    onClick: () => setApplied(message, key, !applied),
  };
  const row = outcomeRow(data, outcome);
  if (mayChange(outcome)) return { ...row, buttons: [button] };
  return applied ? { ...row, text: localize("FLEETFOOT.Card.Took", { name: row.text, consequence }) } : row;
}

/** For a roll that was made with nobody targeted. */
async function applyToSelected(message: Message, data: ImpactData): Promise<void> {
  const targets = targetsAmong(canvas.tokens?.controlled.map((token) => token.document) ?? []);
  if (targets.length === 0) return notify("warn", localize("FLEETFOOT.Card.NoneSelected"));
  const met = await Promise.all(targets.map((target) => meetTarget(data, target, data.attack)));
  await impactCard.update(message, { outcomes: Object.fromEntries(met.map(({ outcome }) => outcome).entries()) });
  for (const [key, { outcome }] of Object.entries(met))
    if (changesTarget(outcome)) await setApplied(message, key, true);
}

function closingRows(message: Message, data: ImpactData): CardRow[] {
  const outcomes = Object.entries(data.outcomes);
  if (outcomes.length === 0 && message.isOwner && (data.damage || data.healing || data.status)) {
    const button = { label: localize("FLEETFOOT.Card.ApplyToSelected"), onClick: () => applyToSelected(message, data) };
    return [{ text: localize("FLEETFOOT.Card.NoTarget"), buttons: [button] }];
  }
  const waiting = outcomes.filter(([, outcome]) => mayChange(outcome) && !outcome.applied);
  if (waiting.length < 2) return [];
  const applyAll = async () => {
    for (const [key] of waiting) await setApplied(message, key, true);
  };
  const button = { label: localize("FLEETFOOT.Card.ApplyAll"), icon: "fa-solid fa-check-double", onClick: applyAll };
  return [{ text: localize("FLEETFOOT.Card.Waiting", { count: waiting.length }), buttons: [button] }];
}

/** The card of an attack, a spell or a fall: its rolls, then a row for each target, to apply or undo. */
export const impactCard = defineCard<ImpactData>("impact", (data, message) => {
  const known = Object.entries(data.outcomes).filter(([, { target }]) => knowsOf(target));
  const targets = known.map((entry) => targetRow(message, data, entry));
  return {
    title: data.title,
    subtitle: subtitleOf(data),
    img: data.img,
    rows: [...sharedRows(data), ...targets, ...closingRows(message, data)],
  };
});
