import {
  type Amount,
  type Card,
  type CheckCard,
  type CheckName,
  effectFrom,
  type HitOrMiss,
  type InterruptionCause,
  isUnseenByPlayers,
  itemOf,
  type Opening,
  PACE,
  type ResultCard,
  type ResultRow,
  type Save,
  type Situation,
  type StatusEffect,
} from "../../core/index.js";
import { isActionItem } from "../data/item-kinds.js";
import { statusName } from "../data/statuses.js";
import { refTo, type TokenRef } from "../data/token-ref.js";
import { joinList, showFormula } from "../data/working.js";
import { localize } from "../host/text.js";
import { type D20Result, describeD20 } from "./dice.js";
import { actorOf, bodyIn, type Holder, tokenIn } from "./holders.js";
import { circumstancesText } from "./text.js";
import { unitOf } from "./units.js";

/** What an attack, a spell or a fall does to one target. */
export interface TargetData extends Omit<
  ResultRow,
  "d20" | "state" | "verdict" | "circumstances" | "unresisted" | "saves" | "conditions" | "force" | "forceFrom"
> {
  target: TokenRef;
  /** The attack, or the target's save. */
  d20?: D20Result;
  verdict?: HitOrMiss;
  /** Range, cover and the like, in words. */
  circumstances?: string;
  unresisted?: number | null;
  /** Further saves, and those that end a condition. */
  saves?: (D20Result & Save)[];
  /** The conditions that it gives, each with how long it lasts. */
  conditions?: Omit<StatusEffect, "id">[];
  /** Its push, pull or slide, in words. */
  force?: string;
  applied: boolean;
}

/** What each kind of card stores. It outlives the history, so it has names and working in words. */
export interface CardData {
  impact: Pick<ResultCard, "save" | "defense" | "isOpportunity"> &
    Partial<Record<"damage" | "healing", Pick<Amount, "total" | "critical" | "type"> & { working: string }>> & {
      /** Its damage after the first. */
      furtherDamage?: ReturnType<typeof describeAmount>[];
      title: string;
      img?: string;
      description?: string;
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

function describeAmount({ formula, faces, total, critical, type }: Amount) {
  const shown = { formula: showFormula(formula), faces: joinList(faces.map(String)) };
  return { total, critical, type, working: shown.faces ? localize("FLEETFOOT.Card.Dice", shown) : shown.formula };
}

const LONGEST_DESCRIPTION = 600;

/** What an item says of itself, without its secrets. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", " </p>"), "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  const text = `${body.textContent}`.replace(/\s+/g, " ").trim();
  return text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION)}…` : text;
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
  const unit = unitOf(tokenIn(holder, card.who)?.parent, now.rulesOf(card.who));
  const distance = unit.text;
  const isUnseen = (id: string) => "isArea" in card && isUnseenByPlayers(now, id);
  const byRef = <Row, Data>(rows: Record<string, Row>, describe: (ref: TokenRef, row: Row) => Data) =>
    Object.fromEntries(
      Object.entries(rows).flatMap(([id, row]) =>
        [bodyIn(holder, id) ?? []]
          .flat()
          .map((each) => [id, describe({ ...refTo(each), ...(isUnseen(id) && { wasUnseen: true }) }, row)]),
      ),
    );
  const falls = (feet: number) => localize("FLEETFOOT.Report.Falls", { distance: distance(feet) });

  switch (card.kind) {
    case "result": {
      const { item, harm, consequences = [], save, defense, isOpportunity, attack } = card;
      const amounts = (wanted: string) =>
        consequences.flatMap(({ kind, amount }) => (kind === wanted && amount ? describeAmount(amount) : []));
      const [[damage, ...furtherDamage], [healing]] = [amounts("damage"), amounts("healing")];
      const used = actorOf(body)?.items.get(item?.id ?? "");
      const befell =
        harm &&
        (harm.cause === "fall"
          ? falls(harm.distance ?? 0)
          : localize(`FLEETFOOT.Report.Harm.${harm.cause}`, { status: harm.status ? statusName(harm.status) : "" }));
      const data = {
        ...{ title: item?.name ?? befell ?? "", source: item && own, save, defense, isOpportunity },
        img: used?.img ?? undefined,
        description: isActionItem(used) ? plainText(used.system.description) : undefined,
        ...{ damage, furtherDamage, healing },
        attack: attack && describeD20(attack),
        outcomes: byRef(
          card.rows,
          (target, { d20, state, circumstances, saves = [], conditions, force, forceFrom, ...row }) => ({
            ...{ ...row, target, d20: d20 && describeD20(d20) },
            circumstances: circumstances && circumstancesText(circumstances, unit),
            // An update merges, so what a row no longer has must be said.
            ...{ unresisted: row.unresisted ?? null, scale: row.scale ?? 1 },
            saves: saves.map(({ d20: roll, ...each }) => ({ ...describeD20(roll), ...each })),
            conditions: conditions.map((each) => effectFrom(each, card.who, save)),
            force: force
              ? localize(`FLEETFOOT.Consequence.Forced.${force.kind}`, { distance: distance(force.distance) })
              : "",
            applied: state === "applied",
          }),
        ),
      };
      return { kind: "impact", data };
    }
    case "check": {
      const { check, difficulty, purpose, paces = 0 } = card;
      const [title, meaning] = [localize(`FLEETFOOT.Trial.Title.${purpose}`), meaningOf(card, distance(paces * PACE))];
      return { kind: "check", data: { ...describeD20(card.d20), roller: own, check, title, difficulty, meaning } };
    }
    case "notice": {
      const titles = { "teleport-failed": "FLEETFOOT.History.teleport", "target-lost": "FLEETFOOT.Interruption.Lost" };
      const title =
        card.notice === "unharmed" || card.notice === "still-falling"
          ? falls(card.distance)
          : localize(titles[card.notice]);
      return { kind: "notice", data: { title, text: localize(`FLEETFOOT.Report.Notice.${card.notice}`, { name }) } };
    }
    case "recharge": {
      const { item, die, least } = card;
      const text = localize(`FLEETFOOT.Uses.${die < least ? "NotRecharged" : "Recharged"}`, { die, least });
      return { kind: "notice", data: { title: item, text } };
    }
    case "rest": {
      const text = localize(`FLEETFOOT.Uses.Rested.${card.length}`, { name, amount: card.healing });
      return { kind: "notice", data: { title: localize(`FLEETFOOT.Uses.Rest.${card.length}`), text } };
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
