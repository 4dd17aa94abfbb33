import { castOf, castRanks, itemOf, progressOf, type RowEvent } from "../../core/index.js";
import { usesRanks } from "../fight/settings.js";
import { describeRank } from "../fight/text.js";
import { localize } from "../host/text.js";
import type { ButtonView } from "./buttons.js";
import type { Line, RoundView } from "./round-view.js";

/** Why a creature has this row. What its owner can roll now is a button. */
export interface EventView {
  text: string;
  icon: string;
  classes?: string;
  roll?: ButtonView;
}

function viewItemEvent(
  { now, timeline }: RoundView,
  line: Line,
  { kind, id }: Extract<RowEvent, { id: string }>,
): EventView {
  const { combatant, participant, tense } = line;
  const used = itemOf(now, participant.id, id);
  const item = used?.name ?? localize("FLEETFOOT.Combat.DeletedItem");
  const cast = castOf(timeline, participant.id);
  const isOnGoing = cast?.action === id;
  if (kind === "lost") return { text: localize("FLEETFOOT.Tracker.Lost", { item }), icon: "fa-xmark" };
  if (kind === "start") {
    const when = isOnGoing ? describeRank(castRanks(timeline, participant, cast).resolve) : "";
    const text = localize(isOnGoing ? "FLEETFOOT.Tracker.Casts" : "FLEETFOOT.Tracker.Started", { item, when });
    return { text, icon: "fa-hourglass-start", classes: "ff-magic" };
  }
  const isStrike = kind === "strike";
  const isMade = isStrike ? progressOf(timeline, participant.id).struck.includes(id) : !isOnGoing;
  const text = isStrike ? item : localize("FLEETFOOT.Tracker.Resolves", { item });
  const icon = isMade ? "fa-check" : isStrike ? "fa-burst" : "fa-wand-sparkles";
  const canRoll = used && !isMade && tense === "current" && combatant.isOwner;
  const roll = canRoll && {
    action: "useItem",
    data: { ids: participant.id, item: used.id },
    name: `${line.name}-roll-${id}`,
    label: item,
    hint: localize("FLEETFOOT.Tracker.Roll", { item }),
    icon: "fa-dice-d20",
    classes: "primary",
  };
  return { text, icon, classes: isStrike ? undefined : "ff-magic", roll: roll || undefined };
}

export function viewEvents(view: RoundView, line: Line): EventView[] {
  if (line.participant.defeated) return [{ text: localize("FLEETFOOT.Tracker.Defeated"), icon: "fa-skull" }];
  if (line.participant.surprised && view.timeline.round === 1 && line.events.length === 0) {
    return [{ text: localize("FLEETFOOT.Tracker.Surprised"), icon: "fa-exclamation" }];
  }
  return line.events.flatMap((event) => {
    if ("id" in event) return viewItemEvent(view, line, event);
    if (event.kind === "resume") return { text: localize("FLEETFOOT.Tracker.Waits"), icon: "fa-hourglass-half" };
    return usesRanks() ? { text: localize("FLEETFOOT.Tracker.Begins"), icon: "fa-shoe-prints" } : [];
  });
}
