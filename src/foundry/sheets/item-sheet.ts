import { isCreature } from "../data/creature-data.js";
import { ITEM_TYPES } from "../data/item-data.js";
import { isActionItem } from "../data/item-kinds.js";
import { rankOf, rankView } from "../data/ranks.js";
import { SYSTEM_ID, templatePath } from "../host/system.js";
import { localize } from "../host/text.js";
import { COMMON_ACTIONS, COMMON_OPTIONS, COMMON_PARTS, editorOf, effectRows } from "./common.js";
import { LINE_ACTIONS } from "./consequence-lines.js";
import { formSheet } from "./form-sheet.js";
import { itemGroups } from "./item-fields.js";

type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

class FleetfootItemSheet extends formSheet(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    ...COMMON_OPTIONS,
    classes: ["ff-sheet", "ff-item-sheet"],
    position: { width: 600, height: 640 },
    actions: { ...COMMON_ACTIONS, ...LINE_ACTIONS },
  };

  static PARTS = { header: { template: templatePath("items/header") }, ...COMMON_PARTS };

  static override TABS = {
    primary: {
      tabs: [{ id: "details" }, { id: "notes", label: "FLEETFOOT.Tab.description" }, { id: "effects" }],
      initial: "details",
      labelPrefix: "FLEETFOOT.Tab",
    },
  };

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    const { item, id } = this;
    return Object.assign(await super._prepareContext(options), {
      item,
      sheetId: id,
      typeLabel: localize(`TYPES.Item.${item.type}`),
      rank: isActionItem(item) && isCreature(item.actor) && rankView(item.actor, rankOf(item.actor, item)),
      tabs: this._prepareTabs("primary"),
      groups: itemGroups(id, item),
      effects: effectRows(item),
      editor: await editorOf(item, "system.description"),
    });
  }
}

export function registerItemSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, FleetfootItemSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "FLEETFOOT.Sheet.ItemSheet",
  });
}
