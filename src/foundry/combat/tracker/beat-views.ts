import type { Timeline } from "../../../core/index.js";
import { castRanks } from "../../../core/ranks/row-events.js";
import { type RowEvent, castOf, progressOf } from "../../../core/ranks/timeline.js";
import { localize } from "../../host/text.js";
import { deedOfBeat } from "../deeds.js";
import { idOf } from "../participants.js";
import { usesRanks } from "../settings.js";
import { describeRank } from "../timing.js";
import type { ButtonView } from "./buttons.js";
import type { Line } from "./round-view.js";

/** Why a creature has this row. What its owner can roll now is a button. */
export interface BeatView {
  text: string;
  icon: string;
  classes?: string;
  roll?: ButtonView;
}

function viewItemBeat(timeline: Timeline, line: Line, { kind, id }: Extract<RowEvent, { id: string }>): BeatView {
  const { combatant, participant, tense } = line;
  const deed = deedOfBeat(combatant, id);
  const item = deed?.name ?? localize("FLEETFOOT.Combat.DeletedItem");
  const cast = castOf(timeline, idOf(combatant));
  const isOnGoing = cast?.action === id;
  if (kind === "start") {
    const when = isOnGoing ? describeRank(castRanks(timeline, participant, cast).resolve) : "";
    const text = localize(isOnGoing ? "FLEETFOOT.Tracker.Casts" : "FLEETFOOT.Tracker.Started", { item, when });
    return { text, icon: "fa-hourglass-start", classes: "ff-magic" };
  }
  const isStrike = kind === "strike";
  const isMade = isStrike ? progressOf(timeline, idOf(combatant)).struck.includes(id) : !isOnGoing;
  const text = isStrike ? item : localize("FLEETFOOT.Tracker.Resolves", { item });
  const icon = isMade ? "fa-check" : isStrike ? "fa-burst" : "fa-wand-sparkles";
  const canRoll = deed && !isMade && tense === "current" && combatant.isOwner;
  const roll = canRoll && {
    action: "useItem",
    data: { ids: idOf(combatant), item: idOf(deed) },
    name: `${line.name}-roll-${id}`,
    label: item,
    hint: localize("FLEETFOOT.Tracker.Roll", { item }),
    icon: "fa-dice-d20",
    classes: "primary",
  };
  return { text, icon, classes: isStrike ? undefined : "ff-magic", roll: roll || undefined };
}

export function viewBeats(timeline: Timeline, line: Line): BeatView[] {
  if (line.participant.defeated) return [{ text: localize("FLEETFOOT.Tracker.Defeated"), icon: "fa-skull" }];
  if (line.participant.surprised && timeline.round === 1 && line.beats.length === 0) {
    return [{ text: localize("FLEETFOOT.Tracker.Surprised"), icon: "fa-exclamation" }];
  }
  return line.beats.flatMap((beat) => {
    if ("id" in beat) return viewItemBeat(timeline, line, beat);
    if (beat.kind === "resume") return { text: localize("FLEETFOOT.Tracker.Waits"), icon: "fa-hourglass-half" };
    return usesRanks() ? { text: localize("FLEETFOOT.Tracker.Begins"), icon: "fa-shoe-prints" } : [];
  });
}
