import { rowIdOf } from "../../core/index.js";
import { combatantsOf } from "../fight/holders.js";
import { onProposalsChange } from "../fight/proposals.js";
import { usesRanks } from "../fight/settings.js";
import { onFightChange } from "../fight/store.js";
import { isRepeatedClick } from "../host/clicks.js";
import { numberIn, targetOf } from "../host/inputs.js";
import { SYSTEM_ID, templatePath } from "../host/system.js";
import { TRACKER_ACTIONS } from "./actions.js";
import { unfolded } from "./buttons.js";
import { controlsContext } from "./controls-context.js";
import { type RoundView, viewRound } from "./round-view.js";
import { rowsContext } from "./rows-context.js";
import { SteadyTracker } from "./steady-tracker.js";

import CombatTracker = foundry.applications.sidebar.tabs.CombatTracker;

const partials = ["button", "shelf", "line"].map((name) => templatePath(`combat/${name}`));

const INITIATIVE = { min: -999, max: 999, fractional: true };

async function onPress(this: RankTracker, event: Event, button: HTMLElement): Promise<void> {
  const { viewed: combat } = this;
  const data = button.dataset;
  if (!combat || isRepeatedClick(event)) return;
  const combatants = data.ids?.split(" ").flatMap((id) => combatantsOf(combat).get(id) ?? []);
  if (combatants?.length === 0) return;
  if (data.folds) unfolded.delete(data.folds);
  const row = button.closest<HTMLElement>("[data-current-row]")?.dataset.currentRow;
  await TRACKER_ACTIONS[data.action ?? ""]({ combat, combatants: combatants ?? [], data, event, row });
}

function onUnfold(this: RankTracker, _event: Event, button: HTMLElement): void {
  const name = button.getAttribute("name") ?? "";
  if (!unfolded.delete(name)) unfolded.add(name);
  void this.render();
}

/** Foundry's tracker, with its own header, around the round's timeline. */
class RankTracker extends SteadyTracker {
  static override DEFAULT_OPTIONS = {
    classes: ["ff-tracker"],
    actions: { unfold: onUnfold, ...Object.fromEntries(Object.keys(TRACKER_ACTIONS).map((name) => [name, onPress])) },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("combat/rows"), templates: partials, scrollable: [".ff-rows"] },
    footer: { template: templatePath("combat/controls"), templates: partials },
  };

  #rowScrolledTo: string | undefined;
  /** Both parts are drawn from one view. */
  readonly #views = new WeakMap<object, RoundView>();

  protected override async _preparePartContext(
    ...[partId, context, options]: Parameters<CombatTracker["_preparePartContext"]>
  ): ReturnType<CombatTracker["_preparePartContext"]> {
    const combat = this.viewed;
    if (partId === "header") return super._preparePartContext(partId, context, options);
    if (!combat) return context;
    const view = this.#views.get(options) ?? viewRound(combat);
    this.#views.set(options, view);
    return {
      ...context,
      ...(partId === "tracker" ? rowsContext : controlsContext)(view),
      row: rowIdOf(view.now.fight),
    } as typeof context;
  }

  protected override async _onRender(...args: Parameters<CombatTracker["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.element.classList.toggle("ff-by-rank", usesRanks());
    const row = this.element.querySelector<HTMLElement>(".ff-row.ff-current");
    if (row?.dataset.rowId !== this.#rowScrolledTo) row?.scrollIntoView({ block: "nearest" });
    this.#rowScrolledTo = row?.dataset.rowId;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => {
      const input = targetOf(event, ".ff-initiative");
      const initiative =
        input && numberIn(input, { label: `${input.ariaLabel}`, limits: INITIATIVE, mayBeBlank: true });
      if (initiative !== undefined) void this.viewed?.combatants.get(input?.dataset.ids ?? "")?.update({ initiative });
    });
  }
}

export function registerTracker(): void {
  CONFIG.ui.combat = RankTracker;
  onFightChange((change) => ui.combat instanceof RankTracker && ui.combat.follow(change));
  onProposalsChange(() => ui.combat?.viewed && ui.combat.render());
  game.keybindings.register(SYSTEM_ID, "nextRow", {
    name: "FLEETFOOT.Tracker.NextHint",
    editable: [{ key: "KeyN" }],
    onDown() {
      void game.combat?.nextTurn();
      return game.combat?.started === true;
    },
  });
}
