import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import type { Requests } from "../common/protocol.js";
import { replaceFile } from "./files.js";

export const WORLD_FOLDER = "worlds/sandbox";

/** Foundry refuses other kinds of file. [api CONST.UPLOADABLE_FILE_EXTENSIONS] */
const MEDIA_TYPES = new Map(
  Object.entries({
    ".apng": "image/apng",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".tiff": "image/tiff",
    ".webp": "image/webp",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".csv": "text/csv",
    ".json": "application/json",
    ".md": "text/markdown",
    ".pdf": "application/pdf",
    ".txt": "text/plain",
  }),
);

const typeOf = (path: string) => MEDIA_TYPES.get(posix.extname(path).toLowerCase());
/** No path leads out of the folder. Windows takes a backslash for a slash. */
const tidy = (path: string) => posix.join("/", path.replaceAll("\\", "/"), ".").slice(1);
const folderOf = (path: string) => tidy(posix.dirname(tidy(path)));

/** The user's data folder. It is held in memory and, given a `root`, kept on the disk too. */
export class Uploads {
  readonly #folders = new Set(["", "worlds", WORLD_FOLDER]);
  readonly #files = new Map<string, Buffer>();
  readonly #root?: string;

  constructor(root?: string) {
    this.#root = root;
    if (root && existsSync(root)) this.#load(root, "");
  }

  read(path: string): { type: string; content: Buffer } | undefined {
    const [type, content] = [typeOf(path), this.#files.get(tidy(path))];
    return type && content ? { type, content } : undefined;
  }

  write(path: string, content: Buffer): void {
    if (!typeOf(path)) throw new Error(`The file ${path} has an extension that may not be uploaded.`);
    this.#requireFolder(folderOf(path));
    if (this.#root) replaceFile(join(this.#root, tidy(path)), content);
    this.#files.set(tidy(path), content);
  }

  createDirectory(path: string): void {
    if (this.#folders.has(tidy(path))) throw new Error(`EEXIST: file already exists, mkdir '${path}'`);
    this.#requireFolder(folderOf(path));
    if (this.#root) mkdirSync(join(this.#root, tidy(path)), { recursive: true });
    this.#folders.add(tidy(path));
  }

  browse(path: string): Requests["browse"]["result"] {
    const target = tidy(path);
    this.#requireFolder(target);
    const inside = (paths: Iterable<string>) => [...paths].filter((found) => found && folderOf(found) === target);
    return { target, dirs: inside(this.#folders), files: inside(this.#files.keys()).map(encodeURI) };
  }

  /** Deletes every upload, and gives the empty folder. */
  emptied(): Uploads {
    if (this.#root) rmSync(this.#root, { recursive: true, force: true });
    return new Uploads(this.#root);
  }

  #load(root: string, folder: string): void {
    this.#folders.add(folder);
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) this.#load(root, path);
      else if (entry.isFile() && typeOf(path)) this.#files.set(path, readFileSync(join(root, path)));
    }
  }

  #requireFolder(path: string): void {
    if (!this.#folders.has(path)) throw new Error(`Directory ${path} does not exist or is not accessible.`);
  }
}
