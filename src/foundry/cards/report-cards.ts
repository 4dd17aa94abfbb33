import { checkName } from "../data/bonuses.js";
import { knowsNumbersOf } from "../data/token-ref.js";
import { joinList } from "../data/working.js";
import type { CardData } from "../fight/card-data.js";
import { localize } from "../host/text.js";
import { answer, type CardRow, type CardView, type Live } from "./card-view.js";

function verdictOf({ total, difficulty }: CardData["check"]): CardRow["verdict"] {
  if (difficulty === undefined) return undefined;
  return total >= difficulty
    ? { text: localize("FLEETFOOT.Check.Success"), tone: "good" }
    : { text: localize("FLEETFOOT.Check.Failure"), tone: "bad" };
}

export function viewCheck(data: CardData["check"]): CardView {
  const { roller, check, title, difficulty, meaning, total, working } = data;
  const isOpen = knowsNumbersOf(roller);
  const against = isOpen && difficulty !== undefined && localize("FLEETFOOT.Check.Difficulty", { difficulty });
  return {
    title: title ?? checkName(check),
    subtitle: joinList([title && checkName(check), against]),
    rows: [{ text: meaning ?? roller.name, total, verdict: verdictOf(data), ...(isOpen && { detail: working }) }],
  };
}

export function viewInterruption(data: CardData["lostCast"], live: Live | undefined): CardView {
  const card = live?.card.kind === "interruption" ? live.card : undefined;
  const isKept = card ? card.isKept : data.isKept;
  const mayKeep = game.user.isGM && !isKept && card && card.round === live?.seat.client.now.fight.timeline?.round;
  const keep = mayKeep && {
    label: localize("FLEETFOOT.Interruption.Keep"),
    onClick: () => answer(live, [{ type: "keep", card: card.id }]),
  };
  const verdict: CardRow["verdict"] = isKept
    ? { text: localize("FLEETFOOT.Interruption.Kept"), tone: "good" }
    : { text: localize("FLEETFOOT.Interruption.Lost"), tone: "bad" };
  const text = localize(`FLEETFOOT.Interruption.Cause.${data.cause}`, { name: data.name });
  return {
    title: data.item,
    subtitle: localize("FLEETFOOT.Interruption.Title"),
    rows: [{ text, verdict, buttons: keep ? [keep] : [] }],
  };
}
