/** What the sandbox's server and its pages say to one another. */
import type { SwitchName } from "../switches.js";
import type { Action } from "./document-types.js";
import type { Source } from "./utils.js";

export type Generation = 13 | 14;

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string; layer?: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, Source>>;
  packs: PackMetadata[];
  grid: { type: number; distance: number; units: string; diagonals: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags: Source;
}

/** Every document of a world, by collection. */
export type WorldData = Record<string, Source[]>;

export interface Session {
  generation: Generation;
  switches: SwitchName[];
  manifest: Manifest;
  userId: string;
  /** This user's `?user=` in the address, and all that there are. */
  userKey: string;
  joinKeys: string[];
  activeUserIds: string[];
  world: WorldData;
  /** The folder in which the world is kept, if it is. */
  savedIn: string | null;
  packIndexes: Record<string, Source[]>;
}

export interface Modification {
  action: Action;
  documentName: string;
  /** The way down from the world to the parent. A token's synthetic actor is an `Actor` below its `Token`. */
  ancestors: { documentName: string; id: string }[];
  /** New documents, changes or, to delete, only ids: each has its `_id`. */
  entries: Source[];
  options: Source;
}

export interface ResetOptions {
  /** A world with nothing but its users. */
  empty?: boolean;
  generation?: Generation;
  /** World settings by `namespace.key`. */
  settings?: Source;
}

/** What `/traffic.json` holds, for tests. */
export interface Traffic {
  /** Every change that the server has accepted, oldest first. `user` is the `?user=` of the address. */
  writes: { user: string; action: Action; documentName: string }[];
  /** The ids of the `cutAfter` requests whose page has been cut off. */
  cuts: string[];
}

export interface Requests {
  modify: { data: Modification; result: null };
  /** Answered with the number of changes that the server has accepted. */
  countChanges: { data: null; result: number };
  /** Accepts this many more changes from the page, then drops all that it sends or is sent. */
  cutAfter: { data: { writes: number }; result: null };
  readPack: { data: { name: string }; result: Source[] };
  reset: { data: ResetOptions; result: null };
  upload: { data: { path: string; dataUrl: string }; result: null };
  createDirectory: { data: { path: string }; result: null };
  browse: { data: { path: string }; result: { target: string; dirs: string[]; files: string[] } };
  /** Passes an event to the other pages. */
  emit: { data: { event: string; args: unknown[] }; result: null };
}

export type Request = { [K in keyof Requests]: { type: K; id: string; data: Requests[K]["data"] } }[keyof Requests];

export interface Notices {
  session: Session;
  reply: { id: string; result?: unknown; error?: string };
  modified: Modification & { userId: string; requestId: string };
  presence: { userId: string; active: boolean };
  event: { event: string; args: unknown[]; userId: string };
  hotReload: { extension: string; path: string; content: string };
  /** Saving has stopped working, or works again. */
  saving: { failure: string | null };
  reload: null;
}

export type Notice = { [K in keyof Notices]: { type: K; data: Notices[K] } }[keyof Notices];
