import { game } from "../../client/game.js";
import { Hooks } from "../../client/hooks.js";
import type { Combat } from "../../documents/combat.js";
import type { Combatant } from "../../documents/combatant.js";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application.js";
import type { Context, Options, RenderOptions } from "../api/options.js";
import { closest } from "../dom.js";
import type { MenuEntry } from "../ux/context-menu.js";
import { AbstractSidebarTab } from "./sidebar.js";

interface Placeable {
  visible: boolean;
  center: object;
  control(options: object): void;
  _onHoverIn(event: Event, options: object): void;
  _onHoverOut(event: Event): void;
}

const part = (name: string): Part => ({ template: `templates/sidebar/tabs/combat/${name}.hbs`, scrollable: [""] });
const placeableOf = (combatant?: Combatant) => (combatant?.token as { object?: Placeable | null } | null)?.object;

/** [api CombatTracker; draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs] */
export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat" as const;
  static override PARTS = { header: part("header"), tracker: part("tracker"), footer: part("footer") };
  static override DEFAULT_OPTIONS: Options = {
    actions: {
      activateCombatant: CombatTracker.#select,
      createCombat: CombatTracker.#create,
      toggleHidden: CombatTracker.#control,
      toggleDefeated: CombatTracker.#control,
      rollInitiative: CombatTracker.#control,
      panToCombatant: CombatTracker.#control,
      pingCombatant: CombatTracker.#control,
    },
  };

  get viewed(): Combat | null {
    return game.combat ?? null;
  }

  static #select(this: CombatTracker, event: PointerEvent, target: HTMLElement) {
    this._onCombatantMouseDown(event, target);
  }

  static #control(this: CombatTracker, event: PointerEvent, target: HTMLElement) {
    return this._onCombatantControl(event, target);
  }

  static #create() {
    return game.combats.documentClass.create({ active: true });
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  override async _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    context.user = game.user;
    await (partId === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }

  async _prepareCombatContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, { combat, hasCombat: combat !== null, control: combat?.combatant?.isOwner });
  }

  async _prepareTrackerContext(context: Context, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const rows = combat.turns.flatMap((each, index) =>
      each.visible ? this._prepareTurnContext(combat, each, index) : [],
    );
    context.turns = await Promise.all(rows);
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Context> {
    const { id, name, img, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = (combatant.actor?.temporaryEffects ?? []).map(({ img, name }) => ({ img, name }));
    return {
      id,
      name,
      img,
      hidden,
      isDefeated,
      isOwner,
      initiative,
      active,
      css,
      canPing: true,
      effects: { icons, tooltip: "" },
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    game.combats.apps.push(this);
    // It shows the fight of the scene in view. [api CombatEncounters#combats]
    Hooks.on("canvasReady", () => void this.render());
    const hookName = "getCombatantContextOptions";
    if (game.user.isGM) this._createContextMenu(() => this._getEntryContextOptions(), ".combatant", { hookName });
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const at = (event: Event) => this.#combatantAt(closest(event, ".combatant"));
    const { element } = this;
    element.addEventListener("pointerover", (event) =>
      placeableOf(at(event))?._onHoverIn(event, { hoverOutOthers: true }),
    );
    element.addEventListener("pointerout", (event) => placeableOf(at(event))?._onHoverOut(event));
    // Also on a row's buttons [foundryvtt issue 12036].
    element.addEventListener("dblclick", (event) => {
      const actor = closest(event, "input") ? null : at(event)?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER")) void actor.sheet?.render({ force: true });
    });
  }

  _onCombatantMouseDown(_event: PointerEvent, target: HTMLElement): void {
    const combatant = this.#combatantAt(target);
    if (combatant?.isOwner) placeableOf(combatant)?.control({ releaseOthers: true });
  }

  _onCombatantControl(_event: PointerEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    const { action } = target.dataset;
    if (!combatant) return undefined;
    if (action === "toggleHidden") return combatant.update({ hidden: !combatant.hidden });
    if (action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") return this.viewed?.rollInitiative([combatant.id]);
    return this._onPingCombatant(combatant);
  }

  _onPingCombatant(combatant: Combatant): unknown {
    const token = placeableOf(combatant);
    return token?.visible && Reflect.get(globalThis, "canvas").animatePan(token.center);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect("dead", { overlay: true, active: defeated });
  }

  /** Any other action is the name of a method of the combat. */
  override async _onClickAction(_event: PointerEvent, target: HTMLElement): Promise<void> {
    const method = this.viewed && Reflect.get(this.viewed, target.dataset.action ?? "");
    if (typeof method !== "function") return;
    target.toggleAttribute("disabled", true);
    await Promise.resolve(method.call(this.viewed)).finally(() => target.toggleAttribute("disabled", false));
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      {
        name: "COMBAT.CombatantRemove",
        icon: "fa-solid fa-trash",
        callback: (row) => this.#combatantAt(row)?.delete(),
      },
    ];
  }

  hoverCombatant({ id }: Combatant, hover: boolean): void {
    this.element.querySelector(`.combatant[data-combatant-id="${id}"]`)?.classList.toggle("hover", hover);
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
