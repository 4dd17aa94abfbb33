import { documentConfig } from "../client/config.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { BASE_DOCUMENT_TYPE, DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.js";
import { escapeHTML, type Source } from "../common/utils.js";
import { TypeDataModel, type ModelContext } from "../data/data-model.js";
import { BaseDocument } from "./base-document.js";
import type { DocumentCollection, Renderable } from "./collections.js";
import { confirm } from "./dialogs.js";
import type { Operation } from "./requests.js";
import type { User } from "./user.js";

export type { Operation, OperationOptions } from "./requests.js";

type BeforeDescendants<Entry> = [
  parent: Document,
  collection: string,
  entries: Entry[],
  options: Source,
  userId: string,
];

export type AfterDescendants<Entry> = [
  parent: Document,
  collection: string,
  documents: Document[],
  entries: Entry[],
  options: Source,
  userId: string,
];

/** Documents that are being initialized. They prepare their embedded documents themselves, afterwards. */
const initializing = new Set<Document>();
const sheets = new WeakMap<Document, Renderable>();

const typeModelOf = ({ system }: Document) => (system instanceof TypeDataModel ? system : undefined);

/** What a document does on a client: preparation, sheets, and the steps around each change. [api ClientDocument] */
export class Document extends BaseDocument {
  declare readonly apps: Record<string, Renderable>;
  declare name: string;
  declare system: unknown;

  override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  protected override _initialize(context?: ModelContext): void {
    initializing.add(this);
    try {
      super._initialize(context);
    } finally {
      initializing.delete(this);
    }
    if (game._documentsReady && !(this.parent && initializing.has(this.parent))) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`${this.uuid}#prepareData`, error, { log: "error" });
    }
  }

  /** [issue 10411] */
  prepareData(): void {
    typeModelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData(): void {}

  get collection(): DocumentCollection | undefined {
    if (this.parent) return this.parent.collections[this.collectionName];
    return this.pack ? game.packs.get(this.pack) : game.collections.get(this.documentName);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get permission(): number {
    return game.user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel();
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  get sheet(): Renderable | null {
    const type = String(this._source.type ?? BASE_DOCUMENT_TYPE);
    const choices = Object.values(documentConfig(this.documentName).sheetClasses[type] ?? {});
    const choice = choices.findLast((sheet) => sheet.default) ?? choices.at(-1);
    if (choice && !sheets.has(this)) sheets.set(this, Reflect.construct(choice.cls, [{ document: this }]));
    return sheets.get(this) ?? null;
  }

  render(force = false, context: Source = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  toDragData(): Source {
    return { type: this.documentName, uuid: this.uuid };
  }

  async deleteDialog(): Promise<this | undefined> {
    const type = game.i18n.localize(`DOCUMENT.${this.documentName}`);
    const isSure = await confirm(`Delete ${type}: ${this.name}`, `${escapeHTML(this.name)} will be deleted for good.`);
    return isSure ? this.delete() : undefined;
  }

  // Before a change, on the client that asks for it. False cancels.

  async _preCreate(data: Source, options: Source, user: User): Promise<unknown> {
    return typeModelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Source, options: Source, user: User): Promise<unknown> {
    return typeModelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Source, user: User): Promise<unknown> {
    return typeModelOf(this)?._preDelete(options, user);
  }

  static async _preCreateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<unknown> {
    return undefined;
  }

  static async _preUpdateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<unknown> {
    return undefined;
  }

  static async _preDeleteOperation(_documents: Document[], _operation: Operation, _user: User): Promise<unknown> {
    return undefined;
  }

  // After a change, on every client.

  _onCreate(data: Source, options: Source, userId: string): void {
    typeModelOf(this)?._onCreate(data, options, userId);
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
  }

  _onUpdate(changes: Source, options: Source, userId: string): void {
    typeModelOf(this)?._onUpdate(changes, options, userId);
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
  }

  _onDelete(options: Source, userId: string): void {
    typeModelOf(this)?._onDelete(options, userId);
    this.closeApplications();
  }

  /** Of this document and of all that it holds. */
  closeApplications(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child.closeApplications());
  }

  static async _onCreateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Operation, _user: User): Promise<void> {}

  // Around a change anywhere below this document, on every client.

  _preCreateDescendantDocuments(..._args: BeforeDescendants<Source>): void {}
  _preUpdateDescendantDocuments(..._args: BeforeDescendants<Source>): void {}
  _preDeleteDescendantDocuments(..._args: BeforeDescendants<string>): void {}

  _onCreateDescendantDocuments(...[, collection, , data, options]: AfterDescendants<Source>): void {
    if (options.render) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }

  _onUpdateDescendantDocuments(...[, collection, , changes, options]: AfterDescendants<Source>): void {
    if (options.render) this.render(false, { renderContext: `update${collection}`, renderData: changes });
  }

  _onDeleteDescendantDocuments(...[, collection, , ids, options]: AfterDescendants<string>): void {
    if (options.render) this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }
}
