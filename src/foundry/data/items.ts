import { assetPath } from "../host/system.js";
import { applyItemEffectsInPlace } from "../host/versions.js";
import { ITEM_MODELS, ITEM_TYPES } from "./item-data.js";

class FleetfootActiveEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** A weapon or armor that is not equipped gives nothing. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || foundry.utils.getProperty(this, "parent.system.equipped") === false;
  }
}

export function registerItems(): void {
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  CONFIG.ActiveEffect.documentClass = FleetfootActiveEffect;
  applyItemEffectsInPlace();
  Hooks.on("preCreateItem", (item) => {
    if (item.img === Item.DEFAULT_ICON && ITEM_TYPES.some((type) => type === item.type))
      item.updateSource({ img: assetPath(`documents/${item.type}.svg`) });
  });
}
