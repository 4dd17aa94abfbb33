import type { Source } from "./utils.js";

export type Action = "create" | "update" | "delete";

interface DocumentType {
  /** Its field in a parent, and its collection in the world. */
  collection: string;
  embedded?: string[];
}

export const DOCUMENT_TYPES: Record<string, DocumentType> = {
  ActiveEffect: { collection: "effects" },
  Actor: { collection: "actors", embedded: ["Item", "ActiveEffect"] },
  Adventure: { collection: "adventures" },
  AmbientLight: { collection: "lights" },
  ChatMessage: { collection: "messages" },
  Combat: { collection: "combats", embedded: ["Combatant"] },
  Combatant: { collection: "combatants" },
  Folder: { collection: "folders" },
  Item: { collection: "items", embedded: ["ActiveEffect"] },
  JournalEntry: { collection: "journal", embedded: ["JournalEntryPage"] },
  JournalEntryPage: { collection: "pages" },
  Level: { collection: "levels" },
  Macro: { collection: "macros" },
  Region: { collection: "regions", embedded: ["RegionBehavior"] },
  RegionBehavior: { collection: "behaviors" },
  Scene: { collection: "scenes", embedded: ["Token", "Wall", "Region", "AmbientLight", "Level"] },
  Setting: { collection: "settings" },
  Token: { collection: "tokens" },
  User: { collection: "users" },
  Wall: { collection: "walls" },
};

/** What an Adventure can hold. */
export const ADVENTURE_TYPES = ["Folder", "Actor", "Item", "Scene", "Combat", "JournalEntry", "Macro"];

export const WORLD_TYPES = ["Setting", "User", ...ADVENTURE_TYPES, "ChatMessage"];

export const collectionOf = (documentName: string): string => DOCUMENT_TYPES[documentName].collection;

export const embeddedTypes = (documentName: string): string[] => DOCUMENT_TYPES[documentName]?.embedded ?? [];

/** The stored documents of one type in a parent, a world or an Adventure. */
export const childrenOf = (holder: Source, documentName: string): Source[] =>
  (holder[collectionOf(documentName)] ?? []) as Source[];

export const findChild = (holder: Source, documentName: string, id: unknown): Source | undefined =>
  childrenOf(holder, documentName).find(({ _id }) => _id === id);
