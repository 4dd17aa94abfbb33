import { AMENDMENTS, changesTarget, entryAnswering, type FightCommand, isForcePending } from "../../core/index.js";
import { knowsOf } from "../data/token-ref.js";
import { joinList } from "../data/working.js";
import type { CardData, TargetData } from "../fight/card-data.js";
import { chooseForce } from "../fight/use.js";
import { localize, notify } from "../host/text.js";
import { answer, type CardButton, type CardRow, type CardView, type Live } from "./card-view.js";
import { consequenceText, descriptionOf, outcomeRow, saveRows, sharedRows, subtitleOf } from "./result-rows.js";

type ResultData = CardData["impact"];

const rowsIn = (live: Live | undefined) => (live?.card.kind === "result" ? live.card.rows : {});

const owns = ({ seat }: Live, id: string) => seat.client.now.table.userOf(game.user.id).owns(id);

const applying = ({ card }: Live, target: string): FightCommand => ({ type: "apply", card: card.id, target });

function buttonsFor(live: Live, target: string, consequence: string): CardButton[] {
  const { now } = live.seat.client;
  const row = rowsIn(live)[target];
  if (!row || !changesTarget(row) || !owns(live, target)) return [];
  if (row.state === "applied") {
    const entry = entryAnswering(now, "apply", live.card.id, target);
    if (!entry || !(game.user.isGM || (entry.user === game.user.id && !entry.isAutomatic))) return [];
    const onClick = () => answer(live, [{ type: "undo", entry: entry.id }]);
    return [
      { label: localize("FLEETFOOT.Card.Applied", { consequence }), icon: "fa-solid fa-check" },
      { label: localize("FLEETFOOT.Card.Undo"), icon: "fa-solid fa-rotate-left", onClick },
    ];
  }
  const apply = {
    label: localize("FLEETFOOT.Card.Apply", { consequence }),
    icon: "fa-solid fa-check",
    onClick: () => answer(live, [applying(live, target)], target),
  };
  const ignore = {
    label: localize("FLEETFOOT.Card.Ignore"),
    onClick: () => answer(live, [{ type: "decline", card: live.card.id, target }], target),
  };
  // A spell waits for a hit that has been neither applied nor ignored.
  return row.state === "waiting" && row.interrupts !== undefined ? [apply, ignore] : [apply];
}

const AMENDMENT_ICONS = { turn: "arrows-rotate", halve: "divide", double: "xmark", give: "share" };

/** The GM's word on a row. It is given to the token that the GM has selected or targeted. */
function toolsFor(live: Live, target: string): CardButton[] {
  const row = rowsIn(live)[target];
  const amend = (change: (typeof AMENDMENTS)[number]) => {
    const others = [...(canvas.tokens?.controlled ?? []), ...game.user.targets].map(({ id }) => id);
    const to = others.find((id) => !(id in rowsIn(live)) && id !== live.card.who);
    if (change === "give" && !to) return notify("warn", localize("FLEETFOOT.Card.NobodyToGiveTo"));
    return answer(live, [{ type: "amend", card: live.card.id, target, change, to }]);
  };
  return (row && game.user.isGM ? AMENDMENTS : [])
    .filter((change) => (change === "turn" ? row.verdict : change === "give" || row.damage + row.healing > 0))
    .map((change) => ({
      label: localize(`FLEETFOOT.Card.Amend.${change}`),
      icon: `fa-solid fa-${AMENDMENT_ICONS[change]}`,
      onClick: () => amend(change),
    }));
}

function targetRow(data: ResultData, id: string, outcome: TargetData, live: Live | undefined): CardRow {
  const [row, consequence] = [outcomeRow(data, outcome), consequenceText(outcome)];
  const buttons = live ? buttonsFor(live, id, consequence) : [];
  const isApplied = id in rowsIn(live) ? rowsIn(live)[id].state === "applied" : outcome.applied;
  if (buttons.length > 0 || !isApplied)
    return { ...row, buttons, keepsPlaces: true, tools: live && toolsFor(live, id) };
  return { ...row, text: localize("FLEETFOOT.Card.Took", { name: row.text, consequence }) };
}

/** A push waits for the attacker's player, or the GM, to say where it goes. */
function forceRows(id: string, { target, force }: TargetData, live: Live | undefined): CardRow[] {
  if (!force) return [];
  const text = localize("FLEETFOOT.Consequence.SaveOf", { name: target.name, save: force });
  if (
    live?.card.kind !== "result" ||
    !owns(live, live.card.who) ||
    !isForcePending(live.seat.client.now, live.card, id)
  )
    return [{ text }];
  const { seat, card } = live;
  const choose = {
    label: localize("FLEETFOOT.Consequence.Choose"),
    icon: "fa-solid fa-crosshairs",
    onClick: () => chooseForce(seat, card.id, id),
  };
  const usual = {
    label: localize("FLEETFOOT.Consequence.Usual"),
    onClick: () => answer(live, [{ type: "force-target", card: card.id, target: id }], card.who),
  };
  return [{ text, buttons: [choose, usual] }];
}

/** For a roll that was made with nobody targeted. */
async function applyToSelected(live: Live): Promise<void> {
  const selected = canvas.tokens?.controlled.map(({ id }) => id) ?? [];
  const targets = selected.filter((id) => live.seat.client.now.rollerOf(id));
  if (targets.length === 0) notify("warn", localize("FLEETFOOT.Card.NoneSelected"));
  else await answer(live, [{ type: "add-targets", card: live.card.id, targets }]);
}

/** An area that caught only hidden creatures must look like one that caught nobody. */
const knownOutcomes = ({ outcomes }: ResultData) =>
  Object.entries(outcomes).filter(([, { target, isGivenAway }]) => knowsOf(target) && !isGivenAway);

function closingRows(data: ResultData, live: Live): CardRow[] {
  const rows = Object.entries(rowsIn(live));
  if (knownOutcomes(data).length === 0 && "isArea" in live.card)
    return [{ text: localize("FLEETFOOT.Aim.CatchesNobody") }];
  if (rows.length === 0 && owns(live, live.card.who) && "consequences" in live.card) {
    const button = { label: localize("FLEETFOOT.Card.ApplyToSelected"), onClick: () => applyToSelected(live) };
    return [{ text: localize("FLEETFOOT.Card.NoTarget"), buttons: [button] }];
  }
  const waiting = rows.filter(([id, row]) => changesTarget(row) && row.state !== "applied" && owns(live, id));
  if (waiting.length < 2) return [];
  // Each is an entry of its own, so that each can be undone alone.
  const onClick = () => Promise.all(waiting.map(([target]) => answer(live, [applying(live, target)], target)));
  const button = { label: localize("FLEETFOOT.Card.ApplyAll"), icon: "fa-solid fa-check-double", onClick };
  return [{ text: localize("FLEETFOOT.Card.Waiting", { count: waiting.length }), buttons: [button] }];
}

const targetRows = (data: ResultData, live: Live | undefined): CardRow[] =>
  knownOutcomes(data).flatMap(([id, outcome]) => [
    // A card that is only a save has no more to say of its roller.
    ...(data.source || data.damage || outcome.conditions?.length || !outcome.saves?.length
      ? [targetRow(data, id, outcome, live)]
      : []),
    ...saveRows(data, outcome),
    ...forceRows(id, outcome, live),
  ]);

/** For a card that it shares with others: its first row says who did what, and has the damage rolled as its note. */
export function briefRows(data: ResultData, live: Live | undefined): CardRow[] {
  const [first, ...rest] = [...targetRows(data, live), ...(live ? closingRows(data, live) : [])];
  const lands = knownOutcomes(data).some(([, { damage, healing }]) => damage + healing > 0);
  const rolls = sharedRows(data).flatMap(({ text, total, detail }) =>
    detail ? joinList([`${text} ${total}`, detail]) : [],
  );
  const text = localize("FLEETFOOT.Mob.Row", {
    name: data.source?.name ?? "",
    item: data.title,
    target: first?.text ?? "",
  });
  return [{ ...first, text, note: [first?.note, ...(lands ? rolls : [])].filter(Boolean).join("; ") }, ...rest];
}

/** The card of an attack, a spell or a fall: its rolls, then a row for each target, to apply or undo. */
export function viewResult(data: ResultData, live: Live | undefined): CardView {
  const rows = [...sharedRows(data), ...targetRows(data, live), ...(live ? closingRows(data, live) : [])];
  return { title: data.title, subtitle: subtitleOf(data), img: data.img, description: descriptionOf(data), rows };
}
