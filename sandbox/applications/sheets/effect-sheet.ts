import { ACTIVE_EFFECT_MODES } from "../../common/constants.js";
import { generation } from "../../client/session.js";
import { getProperty, setProperty, type Source } from "../../common/utils.js";
import type { Context, RenderOptions } from "../api/options.js";
import { h, localize, required } from "../dom.js";
import { createSelectInput, createTextInput } from "../fields/inputs.js";
import type { FormDataExtended } from "../ux/form-data.js";
import { FieldSheet } from "./field-sheet.js";

// 14 moved the list, and names the operation where 13 numbers it. [issues 13740, 14136]
const [LIST, OPERATION] = generation >= 14 ? ["system.changes", "type"] : ["changes", "mode"];

function changeRow(change: Source, index: number) {
  const input = (key: string) => ({
    name: `rows.${index}.${key}`,
    value: change[key],
    aria: { label: localize(`FIELDS.changes.${key}`) },
  });
  const options = Object.entries(ACTIVE_EFFECT_MODES).map(([name, mode]) => ({
    value: generation >= 14 ? name.toLowerCase() : String(mode),
    label: name.toLowerCase(),
  }));
  const dataset = { dtype: generation >= 14 ? "String" : "Number" };
  const operation = createSelectInput({ ...input(OPERATION), options, dataset });
  return h("li", { class: "flexrow" }, createTextInput(input("key")), operation, createTextInput(input("value")));
}

/** Always shows one empty row to fill in; a row without a key is dropped. */
export class ActiveEffectConfig extends FieldSheet {
  static override PATHS = ["name", "disabled", "transfer"];

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    const blank = { mode: ACTIVE_EFFECT_MODES.ADD, type: "add" };
    const rows = [...(getProperty(this.document._source, LIST) as Source[]), blank].map(changeRow);
    const list = h("fieldset", {}, h("legend", {}, localize("EFFECT.Changes")), h("ol", { class: "plain" }, ...rows));
    required(this.element, ".scrollable").append(list);
    await super._onRender(context, options);
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Source {
    const { rows, ...changes } = super._processFormData(event, form, data);
    setProperty(
      changes,
      LIST,
      Object.values(rows as Record<string, Source>).filter(({ key }) => key),
    );
    return changes;
  }
}
