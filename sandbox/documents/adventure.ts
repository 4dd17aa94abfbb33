import { getDocumentClass } from "../client/config.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { ADVENTURE_TYPES, childrenOf, collectionOf } from "../common/document-types.js";
import type { Source } from "../common/utils.js";
import * as fields from "../data/fields.js";
import { confirm } from "./dialogs.js";
import { Document } from "./document.js";
import { listedFields } from "./schema.js";

/** Unconfirmed: the order of the keys of an exported Adventure, where combats come before scenes. [crucible _source/playtest] */
const IMPORT_ORDER = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "Macro", "Folder"];

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare img: string | null;
  declare caption: string;
  declare description: string;

  static override defineSchema(): fields.DataSchema {
    const contents = ADVENTURE_TYPES.map((type) => [collectionOf(type), new fields.SetField(new fields.ObjectField())]);
    return {
      ...listedFields(),
      img: new fields.FilePathField(),
      caption: new fields.HTMLField(),
      description: new fields.HTMLField(),
      ...Object.fromEntries(contents),
    };
  }

  /** Ids are kept, so a second import overwrites the first, after asking. [api Adventure#import] */
  async import({ dialog = true, ...options }: Source = {}): Promise<{ created: Source; updated: Source }> {
    const [toCreate, toUpdate]: Record<string, Source[]>[] = [{}, {}];
    for (const type of IMPORT_ORDER) {
      for (const source of childrenOf(this._source, type)) {
        const batches = game.collections.get(type)?.has(String(source._id)) ? toUpdate : toCreate;
        (batches[type] ??= []).push(new (getDocumentClass(type))(source).toObject());
      }
    }
    const result: { created: Source; updated: Source } = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return result;
    const mustAsk = dialog && Object.keys(toUpdate).length > 0;
    if (mustAsk && !(await confirm("Overwrite existing content?", "Importing again replaces its documents.")))
      return result;

    for (const [type, data] of Object.entries(toCreate)) {
      result.created[type] = await getDocumentClass(type).createDocuments(data, { keepId: true });
    }
    for (const [type, data] of Object.entries(toUpdate)) {
      result.updated[type] = await getDocumentClass(type).updateDocuments(data, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    const imports = Object(game.settings.get("core", "adventureImports"));
    await game.settings.set("core", "adventureImports", { ...imports, [this.uuid]: true });
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
