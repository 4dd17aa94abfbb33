import { TOKEN_DISPOSITIONS } from "../../common/constants.js";
import { CONFIG } from "../../client/config.js";
import { getProperty } from "../../common/utils.js";
import { SchemaField, type DataField } from "../../data/fields.js";
import type { DataModel } from "../../data/data-model.js";
import type { Document } from "../../documents/document.js";
import type { Context, Options, RenderOptions } from "../api/options.js";
import { closest, h, iconButton, localize, required } from "../dom.js";
import { hasInput } from "../fields/field-inputs.js";
import { askNameAndType } from "../sidebar/create-dialog.js";
import { FieldSheet, type Fieldset } from "./field-sheet.js";

export class WallConfig extends FieldSheet {
  static override PATHS = ["move", "sight", "dir", "door", "ds"];
}

export class TokenConfig extends FieldSheet {
  static override PATHS = ["name", "disposition", "hidden", "elevation", "width", "height"];
  /** [dnd5e module/data/region-behavior/difficult-terrain.mjs] */
  static TOKEN_DISPOSITIONS = Object.fromEntries(Object.entries(TOKEN_DISPOSITIONS).map(([name, id]) => [id, name]));
}

export class SceneConfig extends FieldSheet {
  static override PATHS = [
    "name",
    "width",
    "height",
    "tokenVision",
    "grid.type",
    "grid.size",
    "grid.distance",
    "grid.units",
  ];
}

export class RegionConfig extends FieldSheet {
  static override PATHS = ["name", "color"];

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const behaviors = this.document.getEmbeddedCollection("RegionBehavior");
    const row = (behavior: Document) =>
      h(
        "li",
        { class: "flexrow", "data-behavior-id": behavior.id },
        h("span", {}, String(behavior._source.name)),
        iconButton("fa-solid fa-pen-to-square", "SHEETS.Edit", { "data-action": "behaviorEdit" }),
        iconButton("fa-solid fa-trash", "Delete", { "data-action": "behaviorDelete" }),
      );
    const add = h("button", { type: "button", "data-action": "behaviorCreate" }, localize("REGION.AddBehavior"));
    const list = h("ol", { class: "plain" }, ...behaviors.map(row));
    required(this.element, ".scrollable").append(
      h("fieldset", {}, h("legend", {}, localize("REGION.Behaviors")), list, add),
    );
  }

  override async _onClickAction(event: PointerEvent, { dataset: { action } }: HTMLElement): Promise<void> {
    const id = closest(event, "[data-behavior-id]")?.dataset.behaviorId ?? "";
    let behavior = this.document.getEmbeddedCollection("RegionBehavior").get(id);
    if (action === "behaviorDelete") return void behavior?.delete();
    if (action === "behaviorCreate") {
      const { dataModels } = Reflect.get(CONFIG, "RegionBehavior") as { dataModels: object };
      const data = await askNameAndType("RegionBehavior", Object.keys(dataModels));
      if (data) [behavior] = await this.document.createEmbeddedDocuments("RegionBehavior", [data]);
    }
    await behavior?.sheet?.render({ force: true });
  }
}

/** Lists every field of the behavior's model that has an input. [dnd5e module/applications/region-behavior] */
export class RegionBehaviorConfig extends FieldSheet {
  static override DEFAULT_OPTIONS: Options = { classes: ["region-behavior-config"] };
  static override PATHS = ["name", "disabled"];

  override _getFields(): Fieldset[] {
    const { system, type, _source } = this.document as Document & { system: DataModel; type: string };
    const leaves = (field: DataField): DataField[] =>
      field instanceof SchemaField ? Object.values(field.fields).flatMap(leaves) : [field];
    const fields = leaves(system.schema)
      .filter(hasInput)
      .map((field) => ({ field, value: getProperty(_source, field.fieldPath) }));
    return [...super._getFields(), { legend: `TYPES.RegionBehavior.${type}`, fields }];
  }
}
