import { castOf, progressOf, STATUSES } from "../../core/index.js";
import { effectText, statusIcon } from "../data/statuses.js";
import { joinList } from "../data/working.js";
import { noteOnArea } from "../fight/coming-areas.js";
import { idOf } from "../fight/holders.js";
import { usesRanks } from "../fight/settings.js";
import { noteOnStoppers } from "../fight/stoppers.js";
import { movementLeft } from "../fight/summary.js";
import { distanceText } from "../fight/units.js";
import { failSafe } from "../host/faults.js";
import { localize } from "../host/text.js";
import { type ButtonView, disclosure, doneButton, unfolded } from "./buttons.js";
import { type ChoiceView, viewChoices } from "./choices.js";
import { type Shelf, viewDrawer } from "./drawer.js";
import { type EventView, viewEvents } from "./event-views.js";
import { viewProposal } from "./proposal-view.js";
import { isKnownToUser, type Line, type RoundView } from "./round-view.js";

interface LeftView {
  text: string;
  hint: string;
  /** From 0 to 100. */
  share: number;
  actions: { id: string; count: number; hint: string }[];
}

/** What `line.hbs` draws: one creature in one row, or the heading of a group. */
export interface LineView {
  id?: string;
  name: string;
  img: string;
  classes: string;
  count?: number;
  events: EventView[];
  statuses?: { name: string; img: string }[];
  isHidden?: boolean;
  resource?: string;
  hitPoints?: { text: string; tone: string };
  proposal?: ReturnType<typeof viewProposal>;
  left?: LeftView;
  initiative?: { value: number | null; label: string; name: string; canEdit: boolean; roll?: ButtonView };
  toggle?: ButtonView;
  notes?: string[];
  choices?: ChoiceView[];
  buttons?: ButtonView[];
  drawer?: Shelf[];
}

/** Until its turn begins, a creature is shown with the movement that it will have. */
export function viewLeft({ now, timeline }: RoundView, { combatant, participant }: Line): LeftView | undefined {
  const { token } = combatant;
  const left = token && !participant.defeated && isKnownToUser(combatant) ? movementLeft(token) : undefined;
  if (!left) return undefined;
  const isAhead = progressOf(timeline, idOf(combatant)).stage === "ahead";
  const isHeld = now.has(participant.id, "immobile") && !now.placeOf(participant.id)?.memory?.stalled;
  const isWhole = isAhead && !isHeld && !now.has(participant.id, "incapacitated");
  const text = isWhole ? distanceText(left.full, token?.parent ?? undefined) : left.text;
  const share = left.full > 0 ? Math.min(100, Math.round((100 * (isWhole ? left.full : left.feet)) / left.full)) : 0;
  const actions = (isAhead ? [] : left.actions).map(({ id, label, count }) => ({
    id,
    count,
    hint: localize("FLEETFOOT.Tracker.ActionsLeft", { label, count }),
  }));
  return { text, share, actions, hint: localize("FLEETFOOT.Tracker.MovementLeft") };
}

function viewHitPoints({ now }: RoundView, id: string): LineView["hitPoints"] {
  const [value, max] = [now.hitPointsOf(id), now.table.pieceOf(id)?.sheet?.maxHitPoints];
  if (value === undefined || max === undefined) return undefined;
  return { text: `${value}/${max}`, tone: value <= max / 2 ? "bad" : "plain" };
}

function viewInitiative({ combatant, name }: Line): LineView["initiative"] {
  const label = localize("FLEETFOOT.Tracker.Initiative", { name: `${combatant.name}` });
  const value = combatant.initiative ?? null;
  const roll = {
    action: "rollD20",
    data: { ids: idOf(combatant) },
    name: `${name}-d20`,
    hint: label,
    icon: "fa-dice-d20",
  };
  const canEdit = game.user.isGM || (combatant.isOwner && !combatant.parent?.started);
  return { value, label, name: `${name}-initiative`, canEdit, roll: value === null && canEdit ? roll : undefined };
}

/** What an owner can do between a creature's rows, or about its cast. */
function turnButtons({ timeline }: RoundView, { combatant, name, tense, leads }: Line): ButtonView[] {
  const { stage, done, waitsFor, stepsIn } = progressOf(timeline, idOf(combatant));
  const cast = castOf(timeline, idOf(combatant));
  const data = { ids: idOf(combatant) };
  const buttons: ButtonView[] = [];
  if (leads && waitsFor !== null && !stepsIn) {
    const look = { label: localize("FLEETFOOT.Tracker.StepIn"), hint: localize("FLEETFOOT.Tracker.StepInHint") };
    buttons.push({ action: "chooseTurn", data: { ...data, choice: "step-in" }, name: `${name}-step-in`, ...look });
  }
  if (leads && tense === "upcoming" && stage === "begun" && !done && !cast && !game.user.isGM) {
    buttons.push(doneButton(name, [combatant]));
  }
  if (leads && cast && cast.stage !== "ready") {
    const key = cast.stage === "declared" ? "FLEETFOOT.Tracker.Withdraw" : "FLEETFOOT.Tracker.Abandon";
    buttons.push({ action: "giveUpCast", data, name: `${name}-give-up`, label: localize(key), icon: "fa-xmark" });
  }
  return buttons;
}

/** The GM is not offered the choices of players' characters until their row comes. */
export const offersChoices = ({ combatant, leads, tense }: Line): boolean =>
  leads && combatant.isOwner && (tense === "current" || !game.user.isGM || combatant.isNPC);

function viewControls(view: RoundView, line: Line, isInGroup: boolean): Partial<LineView> {
  const { combatant, name } = line;
  const hint = localize("FLEETFOOT.Tracker.More", { name: `${combatant.name}` });
  const isUnfolded = unfolded.has(`${name}-more`);
  const showsChoices = isUnfolded || (!isInGroup && offersChoices(line));
  return {
    toggle: disclosure(`${name}-more`, { hint, icon: "fa-ellipsis-vertical", classes: "quiet" }),
    choices: showsChoices ? viewChoices(view, name, [line], isUnfolded) : [],
    buttons: turnButtons(view, line),
    drawer: isUnfolded ? viewDrawer(view, line) : undefined,
  };
}

/** A line with little room leaves out what goes without saying. */
const withoutBeginning = (line: Line): Line => ({
  ...line,
  events: line.events.filter(({ kind }) => kind !== "begin"),
});

/** A creature's later rows, like those that are over, take one short line. */
export const classesOf = ({ participant, tense, leads }: Line): string =>
  `ff-${tense} ff-${participant.side}${leads ? "" : " ff-brief"}`;

export function viewLine(view: RoundView, line: Line, isInGroup = false): LineView {
  const { combatant, participant, tense, leads } = line;
  const { resource } = combatant;
  const statuses = STATUSES.flatMap((status) => {
    const causes = view.now.effectsOf(participant.id).filter((effect) => leads && effect.status === status);
    return causes.length > 0 ? { name: joinList([...new Set(causes.map(effectText))]), img: statusIcon(status) } : [];
  });
  const states = [tense === "current" && "active", participant.defeated && "defeated"].filter(Boolean);
  return {
    id: combatant.id ?? undefined,
    name: `${combatant.name}`,
    img: combatant.img ?? CONST.DEFAULT_TOKEN,
    classes: ["combatant", classesOf(line), ...states].join(" "),
    events: viewEvents(view, isInGroup || tense === "past" ? withoutBeginning(line) : line),
    statuses,
    isHidden: combatant.hidden || combatant.token?.hidden,
    resource: leads && combatant.testUserPermission(game.user, "OBSERVER") ? resource?.toString() : undefined,
    hitPoints: leads && game.user.isGM ? viewHitPoints(view, participant.id) : undefined,
    proposal: viewProposal(view, line),
    left: leads || tense === "past" ? viewLeft(view, line) : undefined,
    initiative: usesRanks() ? undefined : viewInitiative(line),
    notes:
      leads && view.now.castOf(participant.id)
        ? [noteOnArea, noteOnStoppers].flatMap((note) => failSafe(() => note(combatant)) ?? [])
        : [],
    ...(combatant.isOwner && viewControls(view, line, isInGroup)),
  };
}
