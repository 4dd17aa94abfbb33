import { getDocumentClass } from "../client/config.js";
import { Collection } from "../common/collection.js";
import { collectionOf } from "../common/document-types.js";
import type { Source } from "../common/utils.js";
import type { Document } from "./document.js";

export interface Renderable {
  render(force?: boolean | Source, options?: Source): unknown;
  close(options?: Source): unknown;
}

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  /** Applications that render again at each change. */
  readonly apps: Renderable[] = [];

  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Makes a document of data that is already clean. */
  adopt(source: Source): T {
    const document = new this.documentClass(source, { parent: this.parent, adopt: true }) as T;
    this.set(String(source._id), document);
    return document;
  }

  /** Brings the parent's source in line after documents came or went. */
  store(): void {
    if (this.parent) this.parent._source[collectionOf(this.documentName)] = this.map(({ _source }) => _source);
  }

  render(force = false, options: Source = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }

  toObject(): Source[] {
    return this.map((document) => document.toObject());
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** Follows the parent's source. A document keeps its identity for as long as its id is there. */
  initialize(sources: Source[]): this {
    const known = new Map(this.entries());
    // A loop over the collection that awaits an update of its parent would never end if it were filled anew.
    if (`${sources.map(({ _id }) => _id)}` !== `${[...known.keys()]}`) this.clear();
    for (const source of sources) {
      const document = known.get(String(source._id));
      if (!document) this.adopt(source);
      else this.set(document.id, Object.assign(document, { _source: source }));
      document?.reset();
    }
    return this;
  }
}
