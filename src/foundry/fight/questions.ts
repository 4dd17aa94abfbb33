import {
  type FightRefusal,
  type Input,
  itemOf,
  type Offer,
  type Question,
  rowIdOf,
  type Situation,
} from "../../core/index.js";
import { localize, notify } from "../host/text.js";
import { commandIconOf, commandName, termOf } from "./command-names.js";
import { type Token, tokenIn } from "./holders.js";
import { onFightChange, type Seat } from "./store.js";
import { leftText } from "./text.js";
import { distanceText } from "./units.js";

export interface Option<Answer> {
  /** Unique in the question. */
  readonly id: string;
  readonly label: string;
  readonly icon: string;
  readonly answer: Answer;
}

/** The open questions by their dialogs' ids, each with whether what it was about still holds. */
const open = new Map<string, () => boolean>();

const close = (id: string) => foundry.applications.instances.get(id)?.close({ animate: false });

export function registerQuestions(): void {
  onFightChange(() => Promise.all([...open].map(([id, holds]) => holds() || close(id))));
}

/**
 * One click answers, and Enter takes the first option. Undefined when the user stays put, and when the question has
 * lapsed. A creature has one question at a time, or a key held down would pile them up. All text is plain.
 */
export async function ask<Answer>(
  { about, title, text, holds = () => true }: { about: string; title: string; text: string; holds?: () => boolean },
  options: Option<Answer>[],
): Promise<Answer | undefined> {
  const id = `fleetfoot-question-${about}`;
  const buttons = options.map(({ id: action, label, icon }, index) => ({
    ...{ action, label, icon: `fa-solid ${icon}` },
    default: index === 0,
  }));
  await close(id);
  open.set(id, holds);
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    id,
    window: { title },
    classes: ["ff-offer"],
    position: { width: 420 },
    content: `<p>${Handlebars.escapeExpression(text)}</p>`,
    buttons: [...buttons, { action: "stay", label: localize("FLEETFOOT.Movement.Stay"), icon: "fa-solid fa-xmark" }],
  });
  if (open.get(id) === holds) open.delete(id);
  return holds() ? options.find((option) => option.id === chosen)?.answer : undefined;
}

/** What an offer is about: this row, and this creature as it stands. For the GM's step back, all that has been done. */
function subjectOf(now: Situation, who: string | undefined): string {
  const state =
    who === undefined
      ? now.history.standing.findLast(({ isAutomatic }) => !isAutomatic)?.id
      : [now.placeOf(who)?.at, now.turnRecordOf(who)?.entries.length, now.castOf(who)?.stage];
  return JSON.stringify([rowIdOf(now.fight), state]);
}

function optionFor(now: Situation, who: string, offer: Offer): Option<Offer> {
  const rules = now.rulesOf(who);
  const { id, needsExtraMove } = offer;
  const isCommand = id in rules.commands;
  const name = isCommand ? commandName(rules, id) : localize(`FLEETFOOT.Offer.Answer.${id}`);
  const price = termOf(rules, "withExtraMove").toLocaleLowerCase(game.i18n.lang);
  const label = needsExtraMove ? localize("FLEETFOOT.Offer.WithExtraMove", { name, price }) : name;
  return {
    id,
    label,
    icon: isCommand ? commandIconOf(rules, id) : id === "risk" ? "fa-dice-d20" : "fa-check",
    answer: offer,
  };
}

/** Puts what the judge offers to the user. The question lapses when what it was about has changed. */
export function chooseOffer(
  { holder, client }: Seat,
  { who }: Input,
  { subject, offers, cost = 0, left = 0, allowance }: Question,
  { roll }: FightRefusal,
): Promise<Offer | undefined> {
  const { now } = client;
  const id = who ?? "";
  const rules = now.rulesOf(id);
  const distance = (feet: number) => distanceText(feet, tokenIn(holder, who)?.parent, rules);
  const details = {
    name: now.table.pieceOf(id)?.name ?? "",
    item: itemOf(now, id, now.castOf(id)?.action ?? "")?.name ?? localize("FLEETFOOT.Combat.DeletedItem"),
    ...{ cost: distance(cost), left: leftText(distance(left), allowance), difficulty: roll?.difficulty ?? 0 },
    question: termOf(rules, "extraMoveQuestion"),
  };
  const title = subject === "extra-move" ? termOf(rules, "extraMove") : localize(`FLEETFOOT.Offer.Title.${subject}`);
  const text = localize(`FLEETFOOT.Offer.Question.${subject}`, details);
  const asked = subjectOf(now, who);
  const holds = () => subjectOf(client.now, who) === asked;
  return ask(
    { about: who ?? "table", title, text, holds },
    offers.map((offer) => optionFor(now, id, offer)),
  );
}

/** Says whether the door is open now. Whether it is locked is learnt only by trying it. */
export async function offerToOpen({ client }: Seat, token: Token, door: WallDocument.Implementation): Promise<boolean> {
  if (!game.user.can("WALL_DOORS")) {
    notify("warn", localize("FLEETFOOT.Offer.NoDoors"));
    return false;
  }
  const who = token.id ?? "";
  const [title, text] = [
    localize("FLEETFOOT.Offer.Title.door"),
    localize("FLEETFOOT.Offer.Question.door", { name: token.name }),
  ];
  const asked = subjectOf(client.now, who);
  const opening = { id: "open", label: localize("FLEETFOOT.Offer.Answer.open"), icon: "fa-door-open", answer: true };
  if (!(await ask({ about: who, title, text, holds: () => subjectOf(client.now, who) === asked }, [opening])))
    return false;
  const { LOCKED, OPEN } = CONST.WALL_DOOR_STATES;
  if (door.ds === LOCKED) notify("warn", localize("FLEETFOOT.Offer.Locked"));
  else await door.update({ ds: OPEN });
  return door.ds === OPEN;
}
