import { checkBonuses } from "../attack/bonuses.js";
import { DAMAGE_TYPES } from "../attack/damage.js";
import { plainDamage, rollAmount } from "../attack/hits.js";
import { meanOf } from "../board/harm.js";
import { ABILITIES } from "../creature/abilities.js";
import type { Condition } from "../creature/creature.js";
import { CONDITION_STATUSES, effectId, STANCE_STATUSES, type Status, STATUSES } from "../creature/statuses.js";
import type { Event } from "../movement/commands.js";
import type { CheckEvent } from "../movement/draft.js";
import type { Change, Entry } from "../movement/ledger.js";
import type { QuotedStep } from "../movement/quote.js";
import { isUnderWay } from "../ranks/timeline.js";
import type { ResultCard } from "./cards.js";
import { interrupt } from "./casting.js";
import type { Play } from "./play.js";
import { postResult } from "./results.js";

/** A shorter fall cannot hurt, and is not worth a card. */
const NOTABLE_FALL = 10;

/** The statuses that only show a stance or a cast. */
const SHOWING: readonly Status[] = [...Object.values(STANCE_STATUSES), "casting"];

/**
 * Has a creature's statuses agree with its token's stance and cast, and ends the fleeting ones that nothing keeps up.
 * An actor's statuses follow it to other scenes, and its token's stance does not.
 */
export function alignStatuses(play: Play, who: string): void {
  const { now } = play;
  if (!now.table.pieceOf(who)?.sheet) return;
  const { stance, memory } = now.placeOf(who) ?? {};
  const shown = [stance && STANCE_STATUSES[stance.kind], isUnderWay(now.castOf(who)) && "casting"];
  const keptUp = [memory?.stalled && "immobile", memory?.exposures && "grantsAdvantage"];
  const removed = now.effectsOf(who).filter(({ id, status, isFixed }) => {
    if (id === effectId("fleeting", status)) return !keptUp.includes(status);
    return !isFixed && SHOWING.includes(status) && !shown.includes(status);
  });
  const missing = SHOWING.filter((status) => shown.includes(status) && !now.has(who, status));
  const added = missing.map((status) => ({ id: effectId("rules", status), status }));
  if (added.length + removed.length > 0) play.emit({ kind: "statuses", who, added, removed });
}

function recordChange(play: Play, { id: who, at, stance, memory, gained = [], lost = [] }: Change): void {
  if (at || stance || memory) play.emit({ kind: "place", who, at: at?.to, stance: stance?.to, memory: memory?.to });
  const isFleeting = (condition: Condition) =>
    condition === "immobile" ? memory?.to.stalled : condition === "grants-advantage" && memory?.to.exposures;
  const added = gained.map((condition) => {
    const status = CONDITION_STATUSES[condition];
    return { id: effectId(isFleeting(condition) ? "fleeting" : "rules", status), status };
  });
  const ended = lost.map((condition) => CONDITION_STATUSES[condition]);
  // The end of a failed save's hold must not free a creature that has since been felled or pinned.
  const endsOnlyOwn = (status: Status) => status === "immobile" && memory?.from.stalled && !memory.to.stalled;
  const removed = play.now
    .effectsOf(who)
    .filter(({ status, isFixed }) => !isFixed && ended.includes(status))
    .filter(({ status, downed, rounds }) => !endsOnlyOwn(status) || (!downed && rounds === undefined));
  if (added.length + removed.length > 0) play.emit({ kind: "statuses", who, added, removed });
  if (stance || memory) alignStatuses(play, who);
  if (gained.includes("incapacitated")) interrupt(play, who, "incapacitated");
}

function postCheck(play: Play, mover: string, event: CheckEvent, isSwept: boolean): void {
  const { purpose, difficulty, result, paces, parts, d20: natural, total } = event;
  // It is the mount that climbs, swims or slips.
  const who = (purpose === "sprint" || purpose === "fatigue" ? undefined : play.before.mountOf(mover)) ?? mover;
  const check = event.check === "strength" ? "strengthSave" : event.check;
  const roller = play.before.rollerOf(who);
  const own = roller ? checkBonuses(roller, check, { withoutArmor: true }) : [];
  const others = parts.flatMap(({ source, value }) => (source === "skill" ? [] : { source, value }));
  const d20 = { natural, total, faces: [natural], bonuses: [...own, ...others].filter(({ value }) => value) };
  play.post(who, { kind: "check", check, d20, purpose, difficulty, result, paces, isSwept });
}

/** An area's condition lasts until the save that it asks for succeeds, or without one for a round. Prone lasts until one stands. */
function impactOf(
  { dice }: Play,
  { harm, times }: Extract<Event, { type: "harm" }>,
): Omit<ResultCard, "kind" | "rows"> {
  const { condition, type } = harm;
  const status = STATUSES.find((each) => each === condition?.status);
  const save = condition?.save && {
    ...condition.save,
    ability: ABILITIES.find((each) => each === condition.save?.ability) ?? ("" as const),
  };
  const duration = status === "prone" ? "removed" : save && !condition.rounds ? "save" : "rounds";
  const formula = harm.dice.replace(/(\d*)(d\d+)|\d+/gi, (term, count: string, die?: string) =>
    die ? `${Number(count || 1) * times}${die}` : `${Number(term) * times}`,
  );
  const amount = meanOf(harm.dice) > 0 && rollAmount(dice, formula);
  const damage = amount ? [plainDamage({ ...amount, type: DAMAGE_TYPES.find((each) => each === type) })] : [];
  const line = { on: "hit", kind: "condition", status, save, duration, rounds: condition?.rounds } as const;
  return { harm: { cause: "area" }, consequences: [...damage, ...(status ? [line] : [])] };
}

/** A rider and its mount each get their own card. */
function postEvent(play: Play, mover: string, event: Event, events: readonly Event[]): void {
  const theirs = events.filter((each) => "who" in each && "who" in event && each.who === event.who);
  if (event.type === "damage") {
    const harm = { cause: event.cause, distance: theirs.find((each) => each.type === "fall")?.distance ?? 0 };
    postResult(play, event.who, { harm, consequences: [plainDamage(rollAmount(play.dice, event.dice))] }, [
      { target: event.who },
    ]);
  } else if (event.type === "harm") {
    postResult(play, event.who, impactOf(play, event), [{ target: event.who }]);
  } else if (event.type === "fall" && event.distance >= NOTABLE_FALL && !theirs.some(({ type }) => type === "damage")) {
    const notice = event.landed ? "unharmed" : "still-falling";
    play.post(event.who, { kind: "notice", notice, distance: event.distance });
  } else if (event.type === "teleport" && event.result === "failed") {
    play.post(mover, { kind: "notice", notice: "teleport-failed", distance: 0 });
  }
}

function postEvents(play: Play, mover: string, events: readonly Event[]): void {
  const isSwept = events.some(({ type }) => type === "swept");
  const checks = events.filter((event) => event.type === "check");
  // A macro may have brought the first dice itself.
  const dice = play.untold;
  checks.forEach((check, index) => {
    play.untold = dice.filter((_, at) => dice.length - at === checks.length - index);
    postCheck(play, mover, check, isSwept);
  });
  for (const event of events) postEvent(play, mover, event, events);
}

/** An entry that records nothing, such as a check for a fall that finds firm ground. */
const isIdle = ({ events, changes, counts, marks }: Entry): boolean =>
  [events, changes, Object.keys(counts), Object.keys(marks)].every(({ length }) => length === 0);

/** Makes an entry of a creature's turn part of the fight. With `rules`, it begins the turn. */
export function record(play: Play, who: string, entry: Entry, steps: readonly QuotedStep[] = [], rules?: string): void {
  if (rules === undefined && isIdle(entry)) return;
  // The timeline says when a creature may act, by the world's setting, so the end of a turn locks nothing here.
  const { ended, ...marks } = entry.marks;
  play.emit({ kind: "turn", who, entry: { ...entry, marks }, rules });
  play.movements.push({ who, entry, steps });
  for (const change of entry.changes) recordChange(play, change);
  if (!play.isPreview) postEvents(play, who, entry.events);
}
