import { castOf, dueStrikesOf, LAST_RANK, progressOf, type RowEvent, shiftBySideRoll } from "../../core/index.js";
import { rankLabel, rankName } from "../data/ranks.js";
import { joinList } from "../data/working.js";
import { usesRanks } from "../fight/settings.js";
import { localize } from "../host/text.js";
import { type ButtonView, disclosure, idsOf, unfolded } from "./buttons.js";
import { viewChoices } from "./choices.js";
import { viewEvents } from "./event-views.js";
import { classesOf, type LineView, offersChoices, viewLeft, viewLine } from "./line-view.js";
import type { Line, RoundView, ShownRow } from "./round-view.js";

interface RowView {
  id: string;
  isCurrent: boolean;
  classes: string;
  heading?: LineView;
  lines: LineView[];
}

const isGroup = ({ lines }: ShownRow): boolean =>
  lines.length > 1 && lines.every(({ combatant }) => combatant.actorId === lines[0].combatant.actorId);

function leftInCommon(view: RoundView, lines: Line[]): LineView["left"] {
  const [first, ...others] = lines.map((line) => viewLeft(view, line));
  return first && others.every((left) => left?.text === first.text) ? { ...first, actions: [] } : undefined;
}

const hitPointsText = ({ now }: RoundView, lines: Line[]): string =>
  localize("FLEETFOOT.Mob.HitPoints", {
    list: joinList(lines.map(({ participant }) => `${now.hitPointsOf(participant.id)}`)),
  });

/** One press for every attack of the group that has landed and is not yet rolled. */
function rollButtons({ now }: RoundView, key: string, lines: Line[]): ButtonView[] {
  const ready = lines.filter(
    ({ tense, combatant, participant }) =>
      tense === "current" && combatant.isOwner && dueStrikesOf(now, participant.id).length > 0,
  );
  const look = {
    label: localize("FLEETFOOT.Mob.Roll"),
    hint: localize("FLEETFOOT.Mob.RollHint"),
    icon: "fa-dice-d20",
    classes: "primary",
  };
  const data = { ids: idsOf(ready.map(({ combatant }) => combatant)) };
  return ready.length > 1 ? [{ action: "rollTogether", data, name: `${key}-roll`, ...look }] : [];
}

function viewGroup(view: RoundView, { row, tense, lines }: ShownRow): Pick<RowView, "heading" | "lines"> {
  const { timeline } = view;
  const [first] = lines;
  const { combatant } = first;
  const key = `group-${row.id.replaceAll("/", "-")}`;
  const name = `${combatant.token?.baseActor?.prototypeToken.name ?? combatant.name}`;
  const needsOwnLine = ({ participant: { id }, leads }: Line) =>
    leads && (castOf(timeline, id) !== undefined || progressOf(timeline, id).waitsFor !== null);
  const isAlwaysOpen = tense === "current" || lines.some(needsOwnLine);
  const isOpen = isAlwaysOpen || unfolded.has(key);
  const isShownHere = ({ kind }: RowEvent) => !isOpen || kind === "begin";
  const events = lines.flatMap((line) => viewEvents(view, { ...line, events: line.events.filter(isShownHere) }));
  const look = { hint: localize("FLEETFOOT.Tracker.Members", { name }), classes: "quiet" };
  const heading: LineView = {
    name,
    count: lines.length,
    img: combatant.img ?? CONST.DEFAULT_TOKEN,
    classes: `ff-group-heading ${classesOf({ ...first, tense, leads: lines.some(({ leads }) => leads) })}`,
    events: [...new Map(events.map((event) => [event.text, event])).values()],
    left: isOpen || !first.leads ? undefined : leftInCommon(view, lines),
    toggle: isAlwaysOpen ? undefined : disclosure(key, { ...look, icon: isOpen ? "fa-angle-up" : "fa-angle-down" }),
    choices: viewChoices(view, key, lines.filter(offersChoices)),
    buttons: rollButtons(view, key, lines),
    notes: isOpen || !game.user.isGM || !first.leads ? [] : [hitPointsText(view, lines)],
  };
  return { heading, lines: isOpen ? lines.map((line) => viewLine(view, line, true)) : [] };
}

function viewRow(view: RoundView, shown: ShownRow): RowView {
  const { row, tense, lines } = shown;
  const content = isGroup(shown) ? viewGroup(view, shown) : { lines: lines.map((line) => viewLine(view, line)) };
  return { id: row.id, isCurrent: tense === "current", classes: `ff-${tense}`, ...content };
}

function describeSideRolls({ timeline, rows }: RoundView): string[] {
  const seen = new Set(rows.flatMap(({ lines }) => lines.map(({ participant }) => participant.side)));
  return timeline.sideRolls
    .filter(({ side }) => seen.has(side))
    .map(({ side, roll }) => {
      const shift = ["earlier", "plain", "later"][1 + shiftBySideRoll(roll)];
      return localize(`FLEETFOOT.Tracker.SideRoll.${shift}`, { side: localize(`FLEETFOOT.Side.${side}`), roll });
    });
}

/** The context of `rows.hbs`. */
export function rowsContext(view: RoundView): object {
  // The last rank that this user has seen begin: the true one could give away a hidden creature.
  const now = view.rows.findLast(({ tense }) => tense !== "upcoming")?.row.rank ?? 0;
  const ranks = Array.from({ length: LAST_RANK }, (_, index) => {
    const rank = index + 1;
    const rows = view.rows.filter(({ row }) => row.rank === rank).map((shown) => viewRow(view, shown));
    return { rank, name: rankName(rank), label: rankLabel(rank), isCurrent: rank === now, isPast: rank < now, rows };
  });
  return {
    usesRanks: usesRanks(),
    ranks,
    sideRolls: describeSideRolls(view),
    benched: view.benched.map((line) => viewLine(view, line)),
    isEmpty: view.rows.length + view.benched.length === 0,
  };
}
