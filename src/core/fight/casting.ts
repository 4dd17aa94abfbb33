import { hindranceToAct } from "../ranks/hindrances.js";
import { earliestRank } from "../ranks/row-events.js";
import { isUnderWay, progressOf } from "../ranks/timeline.js";
import { type Aimed, needsPlacing } from "./aiming.js";
import type { InterruptionCause } from "./cards.js";
import { delayOf, isInterruptible, isMainAction, itemOf } from "./items.js";
import { participantOf } from "./participants.js";
import type { Play } from "./play.js";
import { deny } from "./refusals.js";
import { changeTimeline, timelineFor } from "./rounds.js";
import { struckBy, targetsIn } from "./striking.js";
import { checkUses } from "./uses.js";

export interface Declaration extends Aimed {
  readonly start?: number;
  readonly asks?: boolean;
}

/** `struck` is the action that was under way when the harm was done, which is lost even if its row has since passed. */
export function interrupt(play: Play, who: string, cause: InterruptionCause, struck?: string): void {
  const cast = play.now.castOf(who);
  if (!cast || !play.now.table.settings.interruptions || play.request.spares?.includes(who)) return;
  const isDeclared = cast.stage === "declared";
  if (!(isDeclared ? cause === "incapacitated" : isUnderWay(cast) || cast.action === struck)) return;
  const { round } = timelineFor(play, who);
  changeTimeline(play, { type: "lose", combatant: who });
  play.events.push({ type: "interrupt", who, item: cast.action, cause });
  // One that had not started cost nothing, and may be a secret.
  if (!isDeclared) play.post(who, { kind: "interruption", cast, cause, round });
}

/** Gives a lost action back, in the round in which it was lost. */
export function keep(play: Play, id: string): void {
  const { now } = play;
  const card = now.fight.cards[id];
  if (card?.kind !== "interruption") deny("too-late");
  if (card.isKept) deny("already-so");
  const { who, cast, round } = card;
  const timeline = now.isFighting(who) ? timelineFor(play, who) : deny("too-late");
  const hasActedOtherwise = ![null, cast.action].includes(progressOf(timeline, who).action);
  if (timeline.round !== round || hasActedOtherwise || now.isDefeated(who) || now.castOf(who)) deny("too-late");
  play.cause = card.entry;
  changeTimeline(play, { type: "keep", cast });
  play.emit({ kind: "card-change", card: id, isKept: true });
}

/** Withdraws a cast that has not started, or abandons one that has. */
export function giveUp(play: Play, who: string): void {
  if (!play.now.castOf(who)) deny("stale");
  changeTimeline(play, { type: "lose", combatant: who });
}

/** Makes an item a creature's action. An Interruptible one starts at the rank `start`, or else as early as it can. */
export function declare(play: Play, who: string, id: string, asked: Declaration): void {
  const { now } = play;
  const item = itemOf(now, who, id);
  if (!item || !isMainAction(now, item)) deny("gone");
  if (item.isPutAway) deny("put-away");
  checkUses(play, who, item);
  if (!isInterruptible(now, item)) {
    if (now.fighterOf(who).choice !== id) play.emit({ kind: "choice", who, item: id });
    if (now.castOf(who)?.stage === "declared") giveUp(play, who);
    else if (now.isFighting(who)) changeTimeline(play, { type: "settle" });
    play.events.push({ type: "declare", who, item: id });
    return;
  }
  const [timeline, participant] = [timelineFor(play, who), participantOf(now, who)];
  const start = Math.max(asked.start ?? 0, earliestRank(timeline, participant));
  play.heed(who, hindranceToAct(timeline, participant));
  if (asked.asks && needsPlacing(item) && !asked.at && now.turnOf(who, { knowledge: "bare" })) deny("needs-area");
  const aim = { at: asked.at, targets: targetsIn(now, asked) };
  struckBy(play, who, item, aim);
  play.emit({ kind: "aim", who, aim });
  changeTimeline(play, { type: "declare", combatant: who, action: id, start, delay: delayOf(now, who, item) });
  play.events.push({ type: "declare", who, item: id, start });
}
