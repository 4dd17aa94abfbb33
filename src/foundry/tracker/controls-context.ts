import { rankReached } from "../../core/index.js";
import { ownedInCurrentRow } from "../fight/rounds.js";
import { usesRanks } from "../fight/settings.js";
import { SIDES } from "../fight/table.js";
import { localize } from "../host/text.js";
import { type ButtonView, disclosure, doneButton, pressed, unfolded, waitControls } from "./buttons.js";
import type { Shelf } from "./drawer.js";
import { legendaryShelves, playButtons } from "./proposal-view.js";
import type { RoundView } from "./round-view.js";

const step = (method: string, look: Partial<ButtonView>): ButtonView => ({
  action: "step",
  data: { method },
  name: method,
  ...look,
});

const quietStep = (method: string, key: string, icon: string): ButtonView =>
  step(method, { hint: localize(key), icon, classes: "quiet" });

const forecastButton = (): ButtonView => ({
  ...{ action: "forecast", name: "forecast", icon: "fa-chart-simple", classes: "quiet" },
  hint: localize("FLEETFOOT.Forecast.Open"),
});

function surpriseShelf({ now: { table } }: RoundView): Shelf {
  const { surprised, combatants } = table;
  const present = new Set([...combatants.map((id) => table.pieceOf(id)?.side ?? "neutral"), ...surprised]);
  const buttons = SIDES.filter((side) => present.has(side)).map((side) => ({
    action: "toggleSurprised",
    data: { side },
    name: `surprised-${side}`,
    label: localize(`FLEETFOOT.Side.${side}`),
    state: pressed(surprised.includes(side)),
  }));
  return { title: localize("FLEETFOOT.Tracker.Surprised"), buttons };
}

function gmButtons(isFirstRound: boolean): ButtonView[] {
  const surprise = { hint: localize("FLEETFOOT.Tracker.Surprise"), icon: "fa-exclamation", classes: "quiet" };
  return [
    quietStep("previousRound", "FLEETFOOT.Tracker.PreviousRound", "fa-backward-step"),
    quietStep("previousTurn", "FLEETFOOT.Tracker.Back", "fa-arrow-left"),
    step("endCombat", { action: "end", label: localize("FLEETFOOT.Tracker.End"), classes: "quiet ff-wide" }),
    ...(isFirstRound ? [disclosure("surprise", surprise)] : []),
    forecastButton(),
    quietStep("nextRound", "FLEETFOOT.Tracker.NextRound", "fa-forward-step"),
  ];
}

function beforeStart(view: RoundView): object {
  if (!game.user.isGM) return { status: localize("FLEETFOOT.FightRefusal.not-started") };
  const label = localize("FLEETFOOT.Tracker.Begin");
  return {
    shelves: view.combat.combatants.size > 0 ? [surpriseShelf(view)] : [],
    main: [
      forecastButton(),
      step("startCombat", { action: "begin", label, icon: "fa-play", classes: "primary ff-wide" }),
    ],
  };
}

/** The context of `controls.hbs`. Next stays in one place, so that the pointer can rest on it. */
export function controlsContext(view: RoundView): object {
  const { combat, now, timeline } = view;
  if (!now.fight.timeline) return beforeStart(view);
  const { isGM } = game.user;
  const acting = ownedInCurrentRow(combat);
  const hasLaterRows = usesRanks() && acting.length > 0;
  const wait = hasLaterRows ? waitControls("row", acting, rankReached(timeline)) : {};
  const next = step("nextTurn", {
    label: localize("FLEETFOOT.Tracker.Next"),
    hint: localize("FLEETFOOT.Tracker.NextHint"),
    icon: "fa-arrow-right",
    classes: "primary ff-wide",
  });
  const isFirstRound = timeline.round === 1;
  const status = !game.users.activeGM
    ? "FLEETFOOT.Tracker.NoGM"
    : !isGM && acting.length === 0 && "FLEETFOOT.Tracker.OthersAct";
  return {
    status: status && localize(status),
    play: isGM ? playButtons(view) : [],
    shelves: [
      ...legendaryShelves(view),
      isGM && isFirstRound && unfolded.has("surprise") && surpriseShelf(view),
      wait.picker,
    ].filter(Boolean),
    main: [wait.button, hasLaterRows && doneButton("row", acting), (isGM || acting.length > 0) && next].filter(Boolean),
    minor: isGM ? gmButtons(isFirstRound) : [],
  };
}
