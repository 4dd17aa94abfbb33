import { Collection } from "../common/collection.js";
import type { Manifest } from "../common/protocol.js";
import type { Actor } from "../documents/actor.js";
import type { ChatMessage } from "../documents/chat-message.js";
import type { Combat } from "../documents/combat.js";
import type { CompendiumCollection } from "../documents/compendium.js";
import type { Document } from "../documents/document.js";
import type { Item } from "../documents/item.js";
import type { JournalEntry } from "../documents/journal.js";
import type { Macro } from "../documents/macro.js";
import type { Folder } from "../documents/folder.js";
import type { User } from "../documents/user.js";
import type { CombatEncounters, Scenes, Users, WorldCollection } from "../documents/world-collections.js";
import type { Localization } from "./localization.js";
import type { GameSocket } from "./game-socket.js";
import type { ClientSettings } from "./settings.js";

/** Filled while the page starts: as in Foundry, the world's documents are not there during `init`. [api Game] */
export interface Game {
  release: { generation: number; build: number; version: string };
  version: string;
  system: Manifest & { active: true };
  world: { id: string; title: string };
  modules: Collection<{ active: boolean }>;
  userId: string;
  i18n: Localization;
  settings: ClientSettings;
  socket: GameSocket;
  paused: boolean;
  togglePause(paused: boolean, options?: { broadcast?: boolean }): boolean;
  /** It counts from 0 at each load. */
  time: { worldTime: number };
  ready: boolean;
  _documentsReady: boolean;
  /** By document name. */
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  folders: WorldCollection<Folder>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  scenes: Scenes;
  combats: CombatEncounters;
  readonly combat: Combat | null;
}

export const game = {
  ...{ ready: false, paused: false, time: { worldTime: 0 }, _documentsReady: false },
  collections: new Collection(),
} as Game;

export const findInWorld = (documentName: string, id: unknown): Document["_source"] | undefined =>
  game.collections.get(documentName)?.get(String(id))?._source;
