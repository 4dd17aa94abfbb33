import {
  castOf,
  choicesOf,
  delayOf,
  earliestRank,
  type FightItem,
  hindranceToAct,
  isInterruptible,
  isSpent,
  LAST_RANK,
  ordinaryActionOf,
  rankReached,
  readyRank,
  strikesOf,
  usesOf,
} from "../../core/index.js";
import { usesRanks } from "../fight/settings.js";
import { describeRank } from "../fight/text.js";
import { localize } from "../host/text.js";
import { type ButtonView, disclosure, idsOf, pressed, rankPicker, type RankPicker } from "./buttons.js";
import type { Line, RoundView } from "./round-view.js";

/** One thing that a creature could do with its action. An Interruptible one can also be started later. */
export interface ChoiceView {
  button: ButtonView;
  later?: ButtonView;
  picker?: RankPicker;
}

function ordinaryLook(
  { now, timeline }: RoundView,
  { participant }: Line,
  choice: FightItem,
  canAct: boolean,
): Partial<ButtonView> {
  if (!usesRanks()) return {};
  const notBefore = canAct ? rankReached(timeline) : 0;
  const ranks = strikesOf(now, participant.id, choice).map(({ delay }) =>
    Math.max(readyRank(timeline, participant, delay), notBefore),
  );
  const rank = [...new Set(ranks)].sort((a, b) => a - b).join(", ");
  return { rank, hint: localize("FLEETFOOT.Tracker.LandsAt", { item: choice.name, rank }) };
}

function castChoice(
  { now, timeline }: RoundView,
  { participant }: Line,
  choice: FightItem,
  button: ButtonView,
): ChoiceView {
  const start = earliestRank(timeline, participant);
  const resolve = start + delayOf(now, participant.id, choice);
  const item = choice.name;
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
  const { now, timeline } = view;
  const able = lines.filter(({ participant }) => hindranceToAct(timeline, participant) === undefined);
  const choosers = able.length > 0 || !forLater ? able : lines;
  const [first] = choosers;
  if (!first) return [];
  const mayCast = now.fight.timeline !== null && able.length > 0;
  const choices = choicesOf(now, first.participant.id).filter((choice) => mayCast || !isInterruptible(now, choice));
  const chosen = choosers.map(({ participant: { id } }) => {
    const cast = castOf(timeline, id);
    return cast?.stage === "declared" ? cast.action : ordinaryActionOf(now, id)?.id;
  });
  if (choices.length === 1 && !isInterruptible(now, choices[0]) && chosen[0] === choices[0].id) return [];
  return choices.map((choice) => {
    const button: ButtonView = {
      action: "chooseAction",
      data: { ids: idsOf(choosers.map(({ combatant }) => combatant)), item: choice.id },
      name: `${name}-choose-${choice.id}`,
      label: choice.name,
      state: pressed(chosen.every((id) => id === choice.id)),
    };
    const uses = usesOf(now, first.participant.id, choice);
    if (uses) button.label = localize("FLEETFOOT.Uses.Left", { item: choice.name, ...uses });
    if (choosers.every(({ participant }) => isSpent(now, participant.id, choice)))
      return { button: { ...button, isDisabled: true } };
    if (isInterruptible(now, choice)) return castChoice(view, first, choice, button);
    return { button: { ...button, ...ordinaryLook(view, first, choice, able.length > 0) } };
  });
}
