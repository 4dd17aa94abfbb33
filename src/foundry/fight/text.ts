import {
  type Circumstances,
  FIGHT_CODES,
  type FightRefusal,
  LAST_RANK,
  type Reason,
  REFUSAL_CODES,
  type Situation,
  type Stretch,
} from "../../core/index.js";
import { failSafe } from "../host/faults.js";
import { localize } from "../host/text.js";
import { reactionName } from "./command-names.js";
import { usesRanks } from "./settings.js";
import { distanceText, type Unit } from "./units.js";

/** "rank 7", or "rank 2 of the next round" for a rank of 12. */
export function describeRank(rank: number): string {
  const rounds = Math.floor((rank - 1) / LAST_RANK);
  if (rounds <= 0) return localize("FLEETFOOT.Combat.When.ThisRound", { rank });
  const key = rounds === 1 ? "FLEETFOOT.Combat.When.NextRound" : "FLEETFOOT.Combat.When.LaterRound";
  return localize(key, { rank: rank - rounds * LAST_RANK, rounds });
}

const isAmong = (codes: readonly string[], code: string): boolean => codes.includes(code);

/** A whole sentence, which needs to know nothing of the creature. */
export function reasonFor({ code, detail, rank, distance = 0, most = 0 }: FightRefusal): string {
  if (code === "beyond-range") {
    return localize(`FLEETFOOT.FightRefusal.${code}`, { distance: distanceText(distance), most: distanceText(most) });
  }
  if (detail) return localize(`FLEETFOOT.RefusalDetail.${detail}`);
  if (isAmong(REFUSAL_CODES, code)) return localize(`FLEETFOOT.Refusal.${code}`);
  if (isAmong(FIGHT_CODES, code)) return localize(`FLEETFOOT.FightRefusal.${code}`);
  if (rank !== undefined && !usesRanks()) return localize("FLEETFOOT.Combat.NotItsTurn");
  return localize(`FLEETFOOT.Hindrance.${code}`, { when: describeRank(rank ?? 0) });
}

/** The same, but one about distance says how much is left, and others name what they are about. */
export function refusalText(now: Situation, refusal: FightRefusal): string {
  const { code, detail, who = "" } = refusal;
  const rules = now.rulesOf(who);
  if (code === "reaction-spent" || code === "stranded") {
    const details = { action: reactionName(rules.id), partner: now.table.pieceOf(who)?.name ?? "" };
    return localize(`FLEETFOOT.FightRefusal.${code}`, details);
  }
  const left = code === "too-far" && !detail ? (refusal.left ?? failSafe(() => now.turnOf(who)?.left.feet)) : undefined;
  if (left === undefined) return reasonFor(refusal);
  return localize("FLEETFOOT.Movement.TooFar", {
    left: leftText(distanceText(left, undefined, rules), refusal.allowance),
  });
}

/** What a user is told of a refusal or a warning, or with `isVoid` of an entry of theirs that no longer applied. */
export function warningText(now: Situation, refusal: FightRefusal, isVoid = false): string {
  const name = refusal.code === "stranded" ? undefined : now.table.pieceOf(refusal.who ?? "")?.name;
  let reason = refusalText(now, refusal);
  if (refusal.isWaived) reason = localize("FLEETFOOT.Movement.LetThrough", { reason });
  if (isVoid) reason = localize("FLEETFOOT.Movement.Void", { reason });
  return name === undefined ? reason : localize("FLEETFOOT.Movement.Warning", { name, reason });
}

/** A mode's name says these already. */
const IMPLIED_REASONS: readonly Reason[] = ["climbing", "swimming"];

/** Why a move cost what it did: "2 × difficult ground", or "climb 10 ft: 20; swim 5 ft: 10". */
export function workingText(stretches: readonly Stretch[], unit: Unit): string {
  const byMode = new Map<string, { distance: number; cost: number }>();
  const byReason = new Map<Reason, number>();
  for (const { mode, reasons, steps, distance, cost } of stretches) {
    const sum = byMode.get(mode) ?? { distance: 0, cost: 0 };
    byMode.set(mode, { distance: sum.distance + distance, cost: sum.cost + cost });
    for (const reason of reasons) {
      if (!IMPLIED_REASONS.includes(reason)) byReason.set(reason, (byReason.get(reason) ?? 0) + steps);
    }
  }
  const onlyWalks = byMode.size === 1 && byMode.has("walk");
  const modes = [...(onlyWalks ? [] : byMode)].map(([mode, { distance, cost }]) =>
    localize("FLEETFOOT.Movement.Stretch", {
      mode: localize(`FLEETFOOT.Mode.${mode}`),
      distance: unit.text(distance),
      cost: unit.amount(cost),
    }),
  );
  const reasons = [...byReason].map(([reason, steps]) =>
    localize("FLEETFOOT.Movement.Counted", { steps, reason: localize(`FLEETFOOT.Reason.${reason}`) }),
  );
  return [...modes, ...reasons].join("; ");
}

/** "to walk" or "to shift", where a bare "left" would not say which of the creature's allowances is meant. */
export const allowanceText = (allowance: string | undefined): string =>
  allowance ? localize("FLEETFOOT.Movement.Allowance", { mode: localize(`FLEETFOOT.Mode.${allowance}`) }) : "";

/** "10 ft left", or "0 ft left to walk". */
export const leftText = (distance: string, allowance: string | undefined): string =>
  localize("FLEETFOOT.Movement.LeftFor", { distance, allowance: allowanceText(allowance) }).trim();

/** "35 ft, long range; half cover: low wall; flanking". */
export function circumstancesText({ distance, cover, coverFrom, modifiers }: Circumstances, unit: Unit): string {
  const names = [...new Set(modifiers.map(([each]) => localize(`FLEETFOOT.Circumstance.${each}`)))];
  const band = modifiers[0]?.[0] === "longRange" ? names.shift() : undefined;
  const from = coverFrom.map((kind) => localize(`FLEETFOOT.CoverFrom.${kind}`)).join(", ");
  const sheltered =
    cover !== "none" && localize("FLEETFOOT.Card.Cover", { cover: localize(`FLEETFOOT.Cover.${cover}`), from });
  const measured = [distance !== undefined && unit.text(distance), band].filter(Boolean).join(", ");
  return [measured, sheltered, ...names].filter(Boolean).join("; ");
}
