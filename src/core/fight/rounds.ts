import { effectId } from "../creature/statuses.js";
import { InputError } from "../input-error.js";
import {
  advanceTimeline,
  beginTimeline,
  changeWithinRow,
  type TimelineCommand,
  type TimelineStep,
} from "../ranks/commands.js";
import { placeSides, type SideDice, sidesToRoll } from "../ranks/side-rolls.js";
import { currentRow, progressOf, type SideRoll, type Timeline, type TimelineEvent } from "../ranks/timeline.js";
import type { Fight } from "./fight.js";
import { itemOf, usesRanks } from "./items.js";
import { befall, startTurn } from "./moving.js";
import { leaderOf, participantsLanding, participantsOf, sideOf } from "./participants.js";
import type { Play } from "./play.js";
import { alignStatuses } from "./recording.js";
import { deny } from "./refusals.js";
import { combatantsPatched, patchBetween } from "./timeline-patch.js";
import { sufferStatuses, tick, tickForTheFallen, tryEscapes } from "./turn-statuses.js";
import { recharge, restoreEncounterUses, spend } from "./uses.js";

/** Dice that a module has fixed could tie for ever. */
const MOST_THROWS = 10;

/** What a press on the tracker names, so that it does nothing once the table has moved on. */
export const rowIdOf = ({ timeline }: Pick<Fight, "timeline">): string => (timeline && currentRow(timeline)?.id) ?? "";

export function timelineFor({ now }: Play, who?: string): Timeline {
  const { timeline } = now;
  return timeline && (who === undefined || now.isFighting(who)) ? timeline : deny("not-started");
}

function spendAction(play: Play, combatant: string): void {
  for (const who of new Set([combatant, leaderOf(play.now, combatant)])) {
    const isSpent = play.now.turnRecordOf(who)?.entries.some(({ counts }) => counts.action);
    if (!isSpent) befall(play, who, { type: "action" });
  }
}

/** What an event does to a creature's movement, actions and statuses. */
function applyTurnEvent(play: Play, event: TimelineEvent): void {
  if (!("combatant" in event) || !play.now.isFighting(event.combatant)) return;
  const who = event.combatant;
  if (event.type === "action-spent") {
    // A cast costs its uses as it starts, so one that is lost has still cost them.
    const cast = play.now.castOf(who);
    const item = cast?.round === event.round && cast.stage !== "declared" && itemOf(play.now, who, cast.action);
    if (item) spend(play, who, item);
    return spendAction(play, who);
  }
  if (event.type === "turn-end") {
    befall(play, who, { type: "end-turn" });
    tick(play, "expire", who);
    return tryEscapes(play, who);
  }
  tick(play, "count-down", who);
  alignStatuses(play, who);
  startTurn(play, who, { isDue: true });
  recharge(play, who);
  sufferStatuses(play, who);
  // The GM may have had it act before its turn.
  if (progressOf(timelineFor(play), who).action !== null) spendAction(play, who);
}

function applyStep(play: Play, { timeline, events }: TimelineStep): void {
  const earlier = play.now.timeline;
  const patch = patchBetween(earlier, timeline);
  if (patch) play.emit({ kind: "timeline", patch });
  play.events.push(...events);
  for (const event of events) {
    try {
      applyTurnEvent(play, event);
    } catch (error) {
      // One creature that makes no sense to the rules must not stop the round.
      if (!(error instanceof InputError)) throw error;
      play.warnings.push({ code: "nonsense", who: "combatant" in event ? event.combatant : undefined });
    }
  }
  const casters = [...(earlier?.casts ?? []), ...timeline.casts].map(({ combatant }) => combatant);
  const patched = patch && (combatantsPatched(patch) ?? casters);
  for (const who of new Set(casters)) if (patched?.includes(who)) alignStatuses(play, who);
}

/** Leaves the table on its row. Only `advance` opens another, as an entry of its own that a step back takes back. */
export function changeTimeline(play: Play, command: TimelineCommand): void {
  const lands = command.type === "strike" || command.type === "resolve";
  const participants = lands ? participantsLanding(play.now, command.combatant) : participantsOf(play.now);
  applyStep(play, changeWithinRow(timelineFor(play), participants, command));
}

function rollSides(play: Play): SideRoll[] {
  const { now } = play;
  if (!usesRanks(now) || !now.table.settings.sideInitiative) return [];
  const standing = now.table.combatants.filter((who) => !now.isDefeated(who));
  const dice: SideDice = Object.fromEntries(standing.map((who) => [sideOf(now, who), []]));
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    for (const side of sidesToRoll(dice)) dice[side].push(play.roll("1d10").total);
  }
  play.untold = [];
  return placeSides(dice);
}

/** Moves on while the current row has nobody left to act, into the next round if need be. */
export function advance(play: Play, first: TimelineCommand = { type: "settle" }): void {
  let command: TimelineCommand | undefined = first;
  while (command) {
    const step = advanceTimeline(timelineFor(play), participantsOf(play.now), command);
    applyStep(play, step);
    if (step.roundOver) tickForTheFallen(play);
    command = step.roundOver ? { type: "begin-round", sideRolls: rollSides(play) } : undefined;
  }
  // A loss of hit points by hand can be told only from a known value.
  for (const who of play.now.table.combatants) {
    if (play.now.fighterOf(who).hitPoints === undefined) play.open(who, "hitPoints");
    if (play.now.fighterOf(who).statuses === undefined) play.open(who, "statuses");
  }
}

export function start(play: Play, round: number): void {
  if (play.now.timeline) deny("already-so");
  for (const who of play.now.table.combatants) alignStatuses(play, who);
  applyStep(play, beginTimeline(participantsOf(play.now), round, rollSides(play)));
  advance(play);
}

/** Ends what lasts only while a creature has turns: there is no next one to end it. */
export function leave(play: Play, who: string): void {
  const { stance, memory = {} } = play.now.placeOf(who) ?? {};
  const { stalled, laboring, exposures, ...rest } = memory;
  if (stalled || exposures || stance?.kind === "sprint") {
    const kept = { ...rest, ...(laboring && { laboring }) };
    play.emit({ kind: "place", who, stance: stance?.kind === "sprint" ? null : stance, memory: kept });
  }
  const ended = [stalled && "immobile", exposures && "grantsAdvantage"];
  const removed = play.now
    .effectsOf(who)
    .filter(({ id, status, downed, rounds, isFixed, terms }) =>
      id === effectId("fleeting", status) || terms ? true : ended.includes(status) && !downed && !rounds && !isFixed,
    );
  if (removed.length > 0) play.emit({ kind: "statuses", who, added: [], removed });
  alignStatuses(play, who);
  restoreEncounterUses(play, who);
  if (stance?.kind === "climb" || stance?.kind === "swim") befall(play, who, { type: "settle" });
}
