import { game } from "../../client/game.js";
import { expandObject, getProperty, type Source } from "../../common/utils.js";
import type { Document } from "../../documents/document.js";
import { localize } from "../dom.js";
import { FilePicker } from "../ux/file-picker.js";
import type { FormDataExtended } from "../ux/form-data.js";
import { ApplicationV2 } from "./application.js";
import type { Configuration, Context, Options, RenderOptions } from "./options.js";

/** [api DocumentSheetV2] */
export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#save },
  };

  declare readonly options: Readonly<
    Configuration & { document: Document; viewPermission: "LIMITED"; editPermission: "OWNER" }
  >;

  static async #save(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    options: Context = {},
  ) {
    if (!this.isEditable) return;
    const { updateData, ...operation } = options;
    await this._processSubmitData(
      event,
      form,
      this._prepareSubmitData(event, form, data, updateData as Source),
      operation,
    );
  }

  static #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
    const path = target.dataset.edit;
    if (!target.matches("img") || !path) throw new Error("editImage needs an <img> with data-edit.");
    const current = String(getProperty(this.document._source, path));
    return new FilePicker({ current, callback: (image) => this.document.update({ [path]: image }) }).browse();
  }

  override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${(merged.document as Document).uuid.replaceAll(".", "-")}`;
    return merged;
  }

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name, type } = this.document as Document & { name?: string; type?: string };
    const typeKey = `TYPES.${documentName}.${type}`;
    const kind = localize(game.i18n.has(typeKey) ? typeKey : `DOCUMENT.${documentName}`);
    return name ? `${kind}: ${name}` : kind;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  /** The packs of a system are locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(localize("SHEETS.DocumentSheetPrivate"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are disabled too. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (this.window.content?.contains(control) && !control.matches("fieldset"))
        control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Source {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData: Source = {}): Source {
    const changes = { ...this._processFormData(event, form, data), ...updateData };
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Source,
    operation: Context = {},
  ): Promise<void> {
    await this.document.update(changes, operation);
  }
}
