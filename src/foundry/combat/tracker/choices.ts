import type { Timeline } from "../../../core/index.js";
import { earliestRank, readyRank } from "../../../core/ranks/row-events.js";
import { hindranceToAct } from "../../../core/ranks/hindrances.js";
import { LAST_RANK } from "../../../core/ranks/speed-rank.js";
import { castOf, rankReached } from "../../../core/ranks/timeline.js";
import { localize } from "../../host/text.js";
import type { ActionItem } from "../../data/item-kinds.js";
import { attacksIn, choicesOf, delayOf, isInterruptible, ordinaryDeedOf } from "../deeds.js";
import { idOf } from "../participants.js";
import { usesRanks } from "../settings.js";
import { describeRank } from "../timing.js";
import { type ButtonView, disclosure, idsOf, pressed, type RankPicker, rankPicker } from "./buttons.js";
import type { Line, RoundView } from "./round-view.js";

/** One thing that a creature could do with its action. An Interruptible one can also be started later. */
export interface ChoiceView {
  button: ButtonView;
  later?: ButtonView;
  picker?: RankPicker;
}

function ordinaryLook(
  timeline: Timeline,
  { participant }: Line,
  deed: ActionItem,
  canAct: boolean,
): Partial<ButtonView> {
  if (!usesRanks()) return {};
  const notBefore = canAct ? rankReached(timeline) : 0;
  const ranks = attacksIn(deed).map(({ delay }) => Math.max(readyRank(timeline, participant, delay), notBefore));
  const rank = [...new Set(ranks)].sort((a, b) => a - b).join(", ");
  return { rank, hint: localize("FLEETFOOT.Tracker.LandsAt", { item: deed.name, rank }) };
}

function castChoice(timeline: Timeline, { participant }: Line, deed: ActionItem, button: ButtonView): ChoiceView {
  const start = earliestRank(timeline, participant);
  const resolve = start + delayOf(deed);
  const item = deed.name;
  const hint = localize("FLEETFOOT.Tracker.StartsAt", { item, start, resolve: describeRank(resolve) });
  const name = `${button.name}-later`;
  const title = localize("FLEETFOOT.Tracker.StartAt");
  const look = { hint: localize("FLEETFOOT.Tracker.StartLater", { item }), icon: "fa-clock", classes: "ff-magic" };
  return {
    button: { ...button, hint, rank: `${start}→${resolve}`, classes: "ff-magic" },
    later: start < LAST_RANK ? disclosure(name, look) : undefined,
    picker: rankPicker(name, title, start + 1, button),
  };
}

/**
 * The actions that these creatures, all of one actor, can choose. With `forLater` they are offered also when nothing
 * more can be done this round.
 */
export function viewChoices(view: RoundView, name: string, lines: Line[], forLater = false): ChoiceView[] {
  const { combat, timeline } = view;
  const able = lines.filter(({ participant }) => hindranceToAct(timeline, participant) === undefined);
  const choosers = able.length > 0 || !forLater ? able : lines;
  const [first] = choosers;
  if (!first) return [];
  const mayCast = combat.started && able.length > 0;
  const deeds = choicesOf(first.combatant).filter((deed) => mayCast || !isInterruptible(deed));
  const chosen = choosers.map(({ combatant }) => {
    const cast = castOf(timeline, idOf(combatant));
    return cast?.stage === "declared" ? cast.action : ordinaryDeedOf(combatant)?.id;
  });
  if (deeds.length === 1 && !isInterruptible(deeds[0]) && chosen[0] === deeds[0].id) return [];
  return deeds.map((deed) => {
    const button: ButtonView = {
      action: "chooseAction",
      data: { ids: idsOf(choosers.map(({ combatant }) => combatant)), item: idOf(deed) },
      name: `${name}-choose-${deed.id}`,
      label: deed.name,
      state: pressed(chosen.every((id) => id === deed.id)),
    };
    if (isInterruptible(deed)) return castChoice(timeline, first, deed, button);
    return { button: { ...button, ...ordinaryLook(timeline, first, deed, able.length > 0) } };
  });
}
