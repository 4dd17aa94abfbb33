import { getDocumentClass } from "../client/config.js";
import { findInWorld, game } from "../client/game.js";
import { BASE_DOCUMENT_TYPE, DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../common/constants.js";
import { collectionOf, embeddedTypes, type Action } from "../common/document-types.js";
import { mayModify, ownershipLevel } from "../common/permissions.js";
import { getProperty, type Source } from "../common/utils.js";
import { DataModel, type ModelContext } from "../data/data-model.js";
import { readInput } from "../data/operators.js";
import { EmbeddedCollection } from "./collections.js";
import type { Document } from "./document.js";
import { requestOperation, type OperationOptions } from "./requests.js";
import type { User } from "./user.js";

function requireFlagScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** What a document is to its caller: identity, permissions, flags and the ways to change it. [api Document] */
export class BaseDocument extends DataModel {
  declare ["constructor"]: typeof Document;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string;
  declare flags: Record<string, Source>;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return [BASE_DOCUMENT_TYPE, ...Object.keys(game.system.documentTypes[this.documentName] ?? {})];
  }

  static get metadata(): Source {
    const { documentName: name } = this;
    return { name, collection: collectionOf(name), label: `DOCUMENT.${name}`, hasTypeData: this.schema.has("system") };
  }

  override _configure(this: Document, { pack }: ModelContext): void {
    const collectionEntry = (type: string) => [collectionOf(type), new EmbeddedCollection(type, this)];
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: Object.fromEntries(embeddedTypes(this.documentName).map(collectionEntry)) },
    });
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get collectionName(): string {
    return collectionOf(this.documentName);
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [holder, this.documentName, this.id].filter(Boolean).join(".");
  }

  getUserLevel(user: User = game.user): number {
    return ownershipLevel(user, this, findInWorld);
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user: User, action: Action, changes: object = {}): boolean {
    return mayModify(user, action, this, readInput(changes), findInWorld);
  }

  getFlag(scope: string, key: string): unknown {
    requireFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    requireFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    requireFlagScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]*$/, "-=$&")}`]: null });
  }

  static createDocuments(data: object[] = [], options: OperationOptions = {}): Promise<Document[]> {
    return requestOperation(this.implementation, "create", data, options);
  }

  static updateDocuments(updates: object[] = [], options: OperationOptions = {}): Promise<Document[]> {
    return requestOperation(this.implementation, "update", updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: OperationOptions = {}): Promise<Document[]> {
    return requestOperation(
      this.implementation,
      "delete",
      ids.map((_id) => ({ _id })),
      options,
    );
  }

  static create<T extends { prototype: unknown }>(
    this: T,
    data: object[],
    options?: OperationOptions,
  ): Promise<T["prototype"][]>;
  static create<T extends { prototype: unknown }>(
    this: T,
    data: object,
    options?: OperationOptions,
  ): Promise<T["prototype"] | undefined>;
  static async create(data: object, options?: OperationOptions): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  /** Resolves to undefined when nothing changed. */
  async update(changes: object = {}, options: OperationOptions = {}): Promise<this | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    const updated = await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context);
    return updated.length > 0 ? this : undefined;
  }

  async delete(options: OperationOptions = {}): Promise<this | undefined> {
    const deleted = await this.constructor.deleteDocuments([this.id], {
      ...options,
      parent: this.parent,
      pack: this.pack,
    });
    return deleted.length > 0 ? this : undefined;
  }

  override clone(changes: object = {}, { keepId = false, ...context }: ModelContext = {}): this {
    if (context.save) throw new Error("The sandbox does not model saving a clone.");
    return super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context });
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection =
      this.collections[name] ?? Object.values(this.collections).find((found) => found.documentName === name);
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  /** Every document below this one, each with the path of its collection. */
  *traverseEmbeddedDocuments(): Generator<[string, Document]> {
    for (const [name, collection] of Object.entries(this.collections)) {
      for (const child of collection) {
        yield [name, child];
        for (const [path, descendant] of child.traverseEmbeddedDocuments()) yield [`${name}.${path}`, descendant];
      }
    }
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(
    this: Document,
    name: string,
    data?: object[],
    options?: OperationOptions,
  ): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    this: Document,
    name: string,
    updates?: object[],
    options?: OperationOptions,
  ): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(
    this: Document,
    name: string,
    ids?: string[],
    options?: OperationOptions,
  ): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }
}
