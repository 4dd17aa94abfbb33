import type { WebSocket } from "ws";
import { USER_PERMISSIONS } from "../common/constants.js";
import type { Generation, Manifest, Notice, Request, ResetOptions, Traffic, WorldData } from "../common/protocol.js";
import { deepClone, mapValues, type Source } from "../common/utils.js";
import type { SwitchName } from "../switches.js";
import { Autosave } from "./autosave.js";
import { Connection } from "./connection.js";
import type { DataFolder } from "./data-folder.js";
import { modifyWorld } from "./modify.js";
import { emptyWorld, USERS, withSettings } from "./new-world.js";
import { Uploads } from "./uploads.js";

export interface HostOptions {
  generation: Generation;
  switches: SwitchName[];
  /** Each page's round trip, in milliseconds. */
  lag: number;
  manifest: Manifest;
  packs: Record<string, Source[]>;
  /** The world after each reset, and at the start unless `world` is given. */
  firstWorld: WorldData;
  world?: WorldData;
  /** Without one, the world ends with the process. */
  folder?: DataFolder;
}

type User = (typeof USERS)[string];

const keyOf = (user: User) => Object.keys(USERS)[Object.values(USERS).indexOf(user)];

const indexOf = (pack: Source[]) => pack.map(({ _id, name, img, type, sort }) => ({ _id, name, img, type, sort }));

function requirePermission(user: User, permission: string): void {
  if (user.role < USER_PERMISSIONS[permission].defaultRole) throw new Error(`User ${user.name} lacks ${permission}.`);
}

/** Holds the world, and keeps every connected page in step with it. */
export class Host {
  world: WorldData;
  uploads: Uploads;
  readonly #autosave: Autosave;
  readonly #writes: Traffic["writes"] = [];
  readonly #cuts = new Map<string, Connection>();
  readonly #options: HostOptions;
  readonly #pages = new Map<Connection, User>();

  constructor(options: HostOptions) {
    this.#options = { ...options };
    this.world = options.world ?? deepClone(options.firstWorld);
    this.uploads = new Uploads(options.folder?.uploadsPath);
    this.#autosave = new Autosave(
      () => options.folder?.save({ generation: this.#options.generation, world: this.world }),
      (failure) => {
        console.error(failure ? `The world could not be saved: ${failure}` : "The world is saved again.");
        this.broadcast({ type: "saving", data: { failure } });
      },
    );
  }

  get traffic(): Traffic {
    return { writes: this.#writes, cuts: [...this.#cuts].filter(([, page]) => page.isCut).map(([id]) => id) };
  }

  join(socket: WebSocket, userKey: string): void {
    const page = new Connection(socket, this.#options.lag);
    const user = USERS[userKey];
    this.#setPresence(user, true);
    this.#pages.set(page, user);
    const { generation, switches, manifest, packs, folder } = this.#options;
    const activeUserIds = [...this.#pages.values()].map(({ _id }) => _id);
    const identity = { userId: user._id, userKey, joinKeys: Object.keys(USERS), activeUserIds };
    const content = { world: this.world, packIndexes: mapValues(packs, indexOf), savedIn: folder?.path ?? null };
    page.send({ type: "session", data: { generation, switches, manifest, ...identity, ...content } });
    if (this.#autosave.failure) page.send({ type: "saving", data: { failure: this.#autosave.failure } });
    page.onRequest((request) => this.#reply(page, user, request));
    page.onClose(() => {
      if (this.#pages.delete(page)) this.#setPresence(user, false);
    });
  }

  broadcast(notice: Notice): void {
    for (const page of this.#pages.keys()) page.send(notice);
  }

  #setPresence(user: User, active: boolean): void {
    const hasOtherPage = [...this.#pages.values()].includes(user);
    if (!hasOtherPage) this.broadcast({ type: "presence", data: { userId: user._id, active } });
  }

  #reset({ generation = this.#options.generation, empty, settings = {} }: ResetOptions): void {
    const world = withSettings(empty ? emptyWorld() : deepClone(this.#options.firstWorld), settings);
    // First, so that neither a failure nor a kill leaves the old world without its maps.
    this.#options.folder?.save({ generation, world });
    this.#options.generation = generation;
    this.world = world;
    this.broadcast({ type: "reload", data: null });
    this.#pages.clear();
    this.uploads = this.uploads.emptied();
  }

  #reply(page: Connection, user: User, request: Request): void {
    // After a reset, a page that has not reloaded yet still speaks of the old world.
    if (!this.#pages.has(page)) return;
    try {
      page.send({ type: "reply", data: { id: request.id, result: this.#answer(page, user, request) ?? null } });
    } catch (error) {
      page.send({ type: "reply", data: { id: request.id, error: (error as Error).message } });
    }
  }

  #answer(sender: Connection, user: User, { type, id, data }: Request): unknown {
    switch (type) {
      case "modify":
        modifyWorld(this.world, user, data);
        this.#writes.push({ user: keyOf(user), action: data.action, documentName: data.documentName });
        this.#autosave.soon();
        sender.countWrite();
        return this.broadcast({ type: "modified", data: { ...data, userId: user._id, requestId: id } });
      case "countChanges":
        return this.#writes.length;
      case "cutAfter":
        this.#cuts.set(id, sender);
        return sender.cutAfter(data.writes);
      case "readPack":
        return this.#options.packs[data.name];
      case "reset":
        return this.#reset(data);
      case "upload":
        requirePermission(user, "FILES_UPLOAD");
        return this.uploads.write(data.path, Buffer.from(data.dataUrl.split(",")[1], "base64"));
      case "createDirectory":
        requirePermission(user, "FILES_UPLOAD");
        return this.uploads.createDirectory(data.path);
      case "browse":
        requirePermission(user, "FILES_BROWSE");
        return this.uploads.browse(data.path);
      case "emit":
        for (const page of this.#pages.keys()) {
          if (page !== sender) page.send({ type: "event", data: { ...data, userId: user._id } });
        }
    }
  }
}
