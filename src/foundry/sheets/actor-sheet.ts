import { CHECK_NAMES, type Edge, EDGES, RESTS } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { ArmorData, ITEM_TYPES, WeaponData } from "../data/item-data.js";
import { tokenOf } from "../data/tokens.js";
import { rollCheck } from "../fight/checks.js";
import { edgeOf } from "../fight/dice.js";
import { perform } from "../fight/perform.js";
import { useItem } from "../fight/use.js";
import { isRepeatedClick } from "../host/clicks.js";
import { SYSTEM_ID, templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { actorContext } from "./actor-context.js";
import {
  COMMON_ACTIONS,
  COMMON_OPTIONS,
  COMMON_PARTS,
  documentOfRow,
  editorOf,
  effectRows,
  FIELD_TEMPLATES,
  ROW_TEMPLATES,
} from "./common.js";
import { formSheet } from "./form-sheet.js";
import { CHECK_DRAG_TYPE } from "./hotbar.js";
import { panelOf } from "./turn-panel.js";

type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

class FleetfootActorSheet extends formSheet(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    ...COMMON_OPTIONS,
    classes: ["ff-sheet", "ff-actor-sheet"],
    position: { width: 664, height: 740 },
    actions: {
      ...COMMON_ACTIONS,
      rollCheck: FleetfootActorSheet.#rollCheck,
      useItem: FleetfootActorSheet.#useItem,
      addItem: FleetfootActorSheet.#addItem,
      toggleEquipped: FleetfootActorSheet.#toggleEquipped,
      spendUses: FleetfootActorSheet.#spendUses,
      rest: FleetfootActorSheet.#rest,
      chooseEdge: FleetfootActorSheet.#chooseEdge,
      pressPanelButton: FleetfootActorSheet.#pressPanelButton,
    },
  };

  static PARTS = {
    header: { template: templatePath("actors/header"), templates: FIELD_TEMPLATES },
    ranks: { template: templatePath("actors/ranks") },
    turn: { template: templatePath("actors/movement") },
    checks: { template: templatePath("actors/checks"), templates: FIELD_TEMPLATES, scrollable: [""] },
    tabs: COMMON_PARTS.tabs,
    items: { template: templatePath("actors/items"), templates: ROW_TEMPLATES, scrollable: [""] },
    details: COMMON_PARTS.details,
    effects: COMMON_PARTS.effects,
    notes: COMMON_PARTS.notes,
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "items" }, { id: "details" }, { id: "effects" }, { id: "notes" }],
      initial: "items",
      labelPrefix: "FLEETFOOT.Tab",
    },
  };

  /** Chosen for the next roll, by those who cannot hold a key while they click. */
  #edge: Edge | undefined;

  get #token(): TokenDocument.Implementation | undefined {
    return tokenOf(this.actor);
  }

  protected override _configureRenderOptions(options: { parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (this.actor.limited) options.parts = ["header"];
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    const { actor, id } = this;
    const context = Object.assign(await super._prepareContext(options), { actor, sheetId: id });
    if (!isCreature(actor) || actor.limited) return context;
    return Object.assign(context, actorContext(id, actor), {
      tabs: this._prepareTabs("primary"),
      panel: panelOf(this.#token),
      edges: EDGES.map((edge) => ({ edge, label: localize(`FLEETFOOT.Edge.${edge}`), isChosen: edge === this.#edge })),
      effects: effectRows(actor),
      editor: await editorOf(actor, "system.notes"),
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-check]")) {
      const data = { type: CHECK_DRAG_TYPE, uuid: this.actor.uuid, check: button.dataset.check };
      button.ondragstart = (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    }
  }

  #takeEdge(event: Event): Edge | undefined {
    const chosen = this.#edge;
    if (chosen) this.#setEdge(undefined);
    return edgeOf(event) ?? chosen;
  }

  #setEdge(edge: Edge | undefined): void {
    this.#edge = edge;
    void this.render({ parts: ["checks"] });
  }

  static #chooseEdge(this: FleetfootActorSheet, _event: Event, button: HTMLElement): void {
    this.#setEdge(EDGES.find((edge) => edge === button.dataset.edge && edge !== this.#edge));
  }

  static async #rollCheck(this: FleetfootActorSheet, event: Event, button: HTMLElement): Promise<void> {
    const check = CHECK_NAMES.find((each) => each === button.dataset.check);
    if (check && !isRepeatedClick(event) && isCreature(this.actor))
      await rollCheck(this.actor, check, { edge: this.#takeEdge(event) });
  }

  static async #useItem(this: FleetfootActorSheet, event: Event, button: HTMLElement): Promise<void> {
    const item = await documentOfRow(button);
    if (item instanceof Item && !isRepeatedClick(event)) await useItem(item, { edge: this.#takeEdge(event) });
  }

  static async #spendUses(this: FleetfootActorSheet, _event: Event, button: HTMLElement): Promise<void> {
    const item = (await documentOfRow(button))?.id ?? "";
    await perform(this.#token ?? this.actor, { type: "spend-uses", item, amount: Number(button.dataset.amount) });
  }

  static async #rest(this: FleetfootActorSheet, event: Event, button: HTMLElement): Promise<void> {
    const length = RESTS.find((each) => each === button.dataset.length);
    if (length && !isRepeatedClick(event)) await perform(this.#token ?? this.actor, { type: "rest", length });
  }

  static async #addItem(this: FleetfootActorSheet, _event: Event, button: HTMLElement): Promise<void> {
    const type = ITEM_TYPES.find((each) => each === button.dataset.type);
    if (!type) return;
    const data = { type, name: localize(`TYPES.Item.${type}`) };
    await Item.implementation.create(data, { parent: this.actor, renderSheet: true });
  }

  static async #toggleEquipped(_event: Event, button: HTMLElement): Promise<void> {
    const item = await documentOfRow(button);
    if (item instanceof Item && (item.system instanceof WeaponData || item.system instanceof ArmorData))
      await item.update({ system: { equipped: !item.system.equipped } });
  }

  static async #pressPanelButton(this: FleetfootActorSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const button = panelOf(this.#token).buttons.find(({ id }) => id === target.dataset.button);
    if (button?.refusal) notify("warn", button.refusal);
    else await button?.onClick(event);
  }
}

export function registerActorSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, FleetfootActorSheet, {
    types: ["character", "npc"],
    makeDefault: true,
    label: "FLEETFOOT.Sheet.ActorSheet",
  });
}
