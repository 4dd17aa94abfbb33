import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { getProperty, type Source } from "../common/utils.js";
import type { ActorToken } from "./actor-token.js";
import { DocumentCollection } from "./collections.js";
import type { Collection } from "../common/collection.js";
import type { Combat } from "./combat.js";
import type { CompendiumCollection } from "./compendium.js";
import type { Document, OperationOptions } from "./document.js";
import type { User } from "./user.js";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** A stored document that is not valid is reported and left out. */
  load(sources: Source[]): void {
    for (const source of sources) {
      try {
        this.set(String(source._id), new this.documentClass(source) as T);
      } catch (error) {
        Hooks.onError(`${this.documentName} ${source._id}`, error, { log: "error" });
      }
    }
  }

  fromCompendium(document: Document, { keepId = false } = {}): Source {
    const { _id, folder, sort, ownership, ...source } = document.toObject();
    return { ...source, ...(keepId && { _id }), _stats: { ...Object(source._stats), compendiumSource: document.uuid } };
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Source = {},
    options: OperationOptions = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${id} is not in ${pack.collection}.`);
    const source = { ...this.fromCompendium(document, { keepId: !!options.keepId }), ...changes };
    return this.get((await this.documentClass.create(source, options))?.id);
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** Every client picks the same one: the highest role, then the lowest id. [issues 11242, 11698] */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
}

/** As much of a scene as the documents need. The canvas defines the rest. */
export interface WorldScene extends Document {
  active: boolean;
  readonly isView: boolean;
  tokens: Collection<ActorToken>;
}

export class Scenes extends WorldCollection<WorldScene> {
  get active(): WorldScene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): WorldScene | undefined {
    return this.find((scene) => scene.isView);
  }

  get current(): WorldScene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** The tracker. [api CombatEncounters#directory] */
  get directory(): unknown {
    return getProperty(globalThis, "ui.combat");
  }

  /** Those of the current scene, and those of none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  /** The one that the tracker shows, which need not be active. [issue 13351] */
  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
