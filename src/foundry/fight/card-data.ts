import {
  type Amount,
  type Card,
  type CheckCard,
  type CheckName,
  type HitOrMiss,
  type InterruptionCause,
  itemOf,
  type Opening,
  PACE,
  type ResultCard,
  type ResultRow,
  type Situation,
} from "../../core/index.js";
import { refTo, type TokenRef } from "../data/token-ref.js";
import { joinList, showFormula } from "../data/working.js";
import { localize } from "../host/text.js";
import { type D20Result, describeD20 } from "./dice.js";
import { actorOf, bodyIn, type Holder, tokenIn } from "./holders.js";
import { distanceText } from "./text.js";

/** What an attack, a spell or a fall does to one target. */
export interface TargetData extends Omit<ResultRow, "d20" | "state" | "verdict"> {
  target: TokenRef;
  /** The attack, or the target's save. */
  d20?: D20Result;
  verdict?: HitOrMiss;
  applied: boolean;
}

/** What each kind of card stores. It outlives the history, so it has names and working in words. */
export interface CardData {
  impact: Pick<ResultCard, "status" | "save" | "isOpportunity"> &
    Partial<Record<"damage" | "healing", { total: number; working: string; critical?: number }>> & {
      title: string;
      img?: string;
      /** Who caused it, if anyone. */
      source?: TokenRef;
      /** An attack that was rolled with no target. */
      attack?: D20Result;
      outcomes: Record<string, TargetData>;
    };
  check: D20Result & { roller: TokenRef; check: CheckName; title?: string; difficulty?: number; meaning?: string };
  notice: { title: string; text: string };
  provocation: {
    target: TokenRef;
    /** What the rule set calls the action that an attack costs. */
    reaction?: string;
    openings: Record<string, { enemy: TokenRef; answer?: Opening["state"] }>;
  };
  lostCast: { name: string; item: string; cause: InterruptionCause; isKept: boolean };
}

export type StoredCard = { [Kind in keyof CardData]: { kind: Kind; data: CardData[Kind] } }[keyof CardData];

function describeAmount({ formula, faces, total, critical }: Amount) {
  const shown = { formula: showFormula(formula), faces: joinList(faces.map(String)) };
  return { total, critical, working: shown.faces ? localize("FLEETFOOT.Card.Dice", shown) : shown.formula };
}

/** What the die means: "May climb 2 paces." */
function meaningOf({ purpose, result, isSwept }: CheckCard, distance: string): string {
  const outcome = `${purpose}.${result}`;
  return isSwept ? localize("FLEETFOOT.Trial.Swept") : localize(`FLEETFOOT.Trial.Outcome.${outcome}`, { distance });
}

/** A card of the history, in words. Those whose tokens have since been deleted are left out. */
export function storedCardOf(holder: Holder, card: Card, now: Situation): StoredCard | undefined {
  const body = bodyIn(holder, card.who);
  if (!body) return undefined;
  const [own, { name }] = [refTo(body), body];
  const distance = (feet: number) => distanceText(feet, tokenIn(holder, card.who)?.parent, now.rulesOf(card.who));
  const byRef = <Row, Data>(rows: Record<string, Row>, describe: (ref: TokenRef, row: Row) => Data) =>
    Object.fromEntries(
      Object.entries(rows).flatMap(([id, row]) =>
        [bodyIn(holder, id) ?? []].flat().map((each) => [id, describe(refTo(each), row)]),
      ),
    );
  const falls = (feet: number) => localize("FLEETFOOT.Report.Falls", { distance: distance(feet) });

  switch (card.kind) {
    case "result": {
      const { item, harm, damage, healing, status, save, isOpportunity, attack } = card;
      const befell =
        harm && (harm.cause === "fall" ? falls(harm.distance) : localize(`FLEETFOOT.Report.Harm.${harm.cause}`));
      const data = {
        ...{ title: item?.name ?? befell ?? "", source: item && own, status, save, isOpportunity },
        img: actorOf(body)?.items.get(item?.id ?? "")?.img ?? undefined,
        damage: damage && describeAmount(damage),
        healing: healing && describeAmount(healing),
        attack: attack && describeD20(attack),
        outcomes: byRef(card.rows, (target, { d20, state, ...row }) => ({
          ...{ ...row, target, d20: d20 && describeD20(d20) },
          applied: state === "applied",
        })),
      };
      return { kind: "impact", data };
    }
    case "check": {
      const { check, difficulty, purpose, paces = 0 } = card;
      const [title, meaning] = [localize(`FLEETFOOT.Trial.Title.${purpose}`), meaningOf(card, distance(paces * PACE))];
      return { kind: "check", data: { ...describeD20(card.d20), roller: own, check, title, difficulty, meaning } };
    }
    case "notice": {
      const title = card.notice === "teleport-failed" ? localize("FLEETFOOT.History.teleport") : falls(card.distance);
      return { kind: "notice", data: { title, text: localize(`FLEETFOOT.Report.Notice.${card.notice}`, { name }) } };
    }
    case "provocation": {
      const openings = byRef(card.rows, (enemy, { state }) => ({ enemy, answer: state }));
      return { kind: "provocation", data: { target: own, reaction: now.rulesOf(card.who).id, openings } };
    }
    case "interruption": {
      const item = itemOf(now, card.who, card.cast.action)?.name ?? localize("FLEETFOOT.Combat.DeletedItem");
      return { kind: "lostCast", data: { name, item, cause: card.cause, isKept: Boolean(card.isKept) } };
    }
  }
}
