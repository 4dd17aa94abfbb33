import type { Circumstances } from "../attack/circumstances.js";
import { effectFrom, escapeOf } from "../attack/consequences.js";
import type { D20Roll } from "../attack/dice.js";
import type { HitPointChange } from "../attack/hit-points.js";
import { changesTarget, meetTarget, type Result, resultOf, rollSave, succeeds } from "../attack/hits.js";
import { CONDITION_STATUSES, type Status } from "../creature/statuses.js";
import type { Save } from "../creature/terms.js";
import { isUnderWay } from "../ranks/timeline.js";
import type { Card, ResultCard, ResultRow } from "./cards.js";
import { interrupt } from "./casting.js";
import type { Fight } from "./fight.js";
import { seize } from "./holds.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import type { Situation } from "./situation.js";

/** The conditions that can bring a creature down, end its stance, or stop its move. */
export const TOPPLING = ["prone", "incapacitated", "immobile"] as const;

export const topplingOf = (now: Situation, who: string): Status[] =>
  TOPPLING.map((condition) => CONDITION_STATUSES[condition]).filter((status) => now.has(who, status));

/** One whom an impact meets. */
export interface Struck {
  readonly target: string;
  readonly attack?: D20Roll;
  readonly circumstances?: Circumstances;
  /** Something that its attacker did not know of is in the way. */
  readonly isBlocked?: boolean;
}

/** A result as a row of its card, to be applied by itself or by a click. */
export function rowOf({ now }: Play, target: string, result: Result): ResultRow {
  const isWaiting = now.table.settings.applyResults === "click";
  const cast = result.damage > 0 && now.table.settings.interruptions ? now.castOf(target) : undefined;
  return {
    ...result,
    state: !changesTarget(result) ? "declined" : isWaiting ? "waiting" : "due",
    ...(isUnderWay(cast) && { interrupts: cast?.action }),
    ...(result.force && { forceFrom: now.placeOf(target)?.at }),
  };
}

export function rowFor(play: Play, card: Omit<ResultCard, "kind" | "rows">, struck: Struck): ResultRow {
  const { now, untold } = play;
  const { target, attack = card.attack, circumstances, isBlocked } = struck;
  const [told, roller] = [untold.length, now.rollerOf(target) ?? deny("gone")];
  const result = isBlocked
    ? resultOf(play.dice, card, roller, { verdict: "blocked" })
    : meetTarget(play.dice, card, roller, attack, circumstances);
  // Dice that tumble for a hidden target would give it away.
  if (now.table.pieceOf(target)?.isHidden) untold.length = told;
  return rowOf(play, target, result);
}

/** Has an impact meet its targets, and tells the table. */
export function postResult(
  play: Play,
  who: string,
  card: Omit<ResultCard, "kind" | "rows">,
  struck: readonly Struck[],
): ResultRow[] {
  const rows = struck.map((each) => [each.target, rowFor(play, card, each)] as const);
  play.post(who, { ...card, kind: "result", rows: Object.fromEntries(rows) });
  return rows.map(([, row]) => row);
}

/** Tells the table of a save that changes nothing by itself, and says whether it succeeded. */
export function postSave(play: Play, who: string, harm: ResultCard["harm"], save: Save): boolean {
  const rolled = rollSave(play.dice, play.now.rollerOf(who) ?? deny("gone"), save);
  const row = { damage: 0, healing: 0, conditions: [], saves: [rolled], state: "declined" } as const;
  play.post(who, { kind: "result", harm, rows: { [who]: row } });
  return succeeds(rolled);
}

export function resultCard({ now }: Play, id: string): Card<ResultCard> {
  const card = now.fight.cards[id];
  return card?.kind === "result" ? card : deny("gone");
}

/** Lets the rules answer what has happened to a creature since `earlier`: a flier that is felled falls. */
export function drawConsequences(play: Play, who: string, earlier: readonly Status[]): void {
  const gained = topplingOf(play.now, who).filter((status) => !earlier.includes(status));
  if (gained.includes("incapacitated")) interrupt(play, who, "incapacitated");
  for (const condition of TOPPLING) {
    if (gained.includes(condition)) befall(play, who, { type: "affect", condition, active: true });
  }
}

export function emitHitPoints(play: Play, who: string, change: HitPointChange): void {
  play.emit({ kind: "hit-points", who, change, isNPC: play.now.table.pieceOf(who)?.sheet?.isNPC ?? false });
}

/** Deals damage, then heals, then gives conditions. */
export function affect(
  play: Play,
  who: string,
  { damage, healing, interrupts, conditions = [] }: Pick<ResultRow, "damage" | "healing"> & Partial<ResultRow>,
  card?: Card<ResultCard>,
): void {
  const { maxHitPoints: max } = play.now.table.pieceOf(who)?.sheet ?? deny("gone");
  const earlier = topplingOf(play.now, who);
  if (damage > 0) emitHitPoints(play, who, { damage });
  if (healing > 0) emitHitPoints(play, who, { healing, max });
  const source = card?.item ? card.who : undefined;
  for (const each of conditions) {
    if (each.kind === "grapple") seize(play, source, who, escapeOf(each, card?.save));
    else play.emit({ kind: "inflict", who, effect: effectFrom(each, source, card?.save) });
  }
  if (damage > 0) interrupt(play, who, "damage", interrupts);
  drawConsequences(play, who, earlier);
}

/** Applies a card's result to one of its targets, or declines to. */
export function answerResult(play: Play, id: string, target: string, state: "applied" | "declined"): void {
  const card = resultCard(play, id);
  const row: ResultRow = card.rows[target] ?? deny("gone");
  if (!play.user.owns(target)) deny("not-yours");
  if (row.state === "applied" || row.state === state || !changesTarget(row)) deny("already-so");
  play.cause = card.entry;
  play.emit({ kind: "card-change", card: id, rows: { [target]: { ...row, state } } });
  if (state === "applied") affect(play, target, row, card);
}

/** Gives targets to a roll that was made with none, and applies it to those that the user owns. */
export function addTargets(play: Play, id: string, targets: readonly string[]): void {
  const card = resultCard(play, id);
  if (!play.user.owns(card.who)) deny("not-yours");
  if (Object.keys(card.rows).length > 0) deny("already-so");
  play.cause = card.entry;
  const rows = targets.map((target) => [target, rowFor(play, card, { target })] as const);
  const asked = rows.map(([target, row]) => {
    const isAsked = row.state === "waiting" && play.user.owns(target);
    return [target, isAsked ? { ...row, state: "due" } : row];
  });
  play.emit({ kind: "card-change", card: id, rows: Object.fromEntries(asked) });
}

/** Each row of each result that the fight still holds. */
export function* resultRows({ cards }: Fight): Generator<{ card: Card<ResultCard>; target: string; row: ResultRow }> {
  for (const card of Object.values(cards)) {
    if (card?.kind === "result") for (const [target, row] of Object.entries(card.rows)) yield { card, target, row };
  }
}

/** Whether a creature's Interruptible action must wait for a hit that has been neither applied nor declined. */
export function isHitPending(now: Situation, who: string): boolean {
  const [cast, recent] = [now.castOf(who), now.history.standing];
  const isSinceStart = ({ entry }: Card) =>
    recent.some(({ id, round = 0 }) => id === entry && round >= (cast?.round ?? 0));
  return [...resultRows(now.fight)].some(
    ({ card, target, row }) =>
      target === who &&
      ["due", "waiting"].includes(row.state) &&
      row.interrupts !== undefined &&
      row.interrupts === cast?.action &&
      isSinceStart(card),
  );
}
