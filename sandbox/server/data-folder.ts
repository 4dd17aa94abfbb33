import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ClassicLevel } from "classic-level";
import { replaceFile } from "./files.js";
import { readWorld, type SavedWorld } from "./new-world.js";

const LOCK = "lock";
const ADVICE = "Choose another folder with --data <folder>, or play without saving with --world adventure.";

/** Where the sandbox keeps a world and its uploads from one run to the next. */
export class DataFolder {
  readonly path: string;
  readonly uploadsPath: string;
  readonly #worldPath: string;
  /** An empty LevelDB, for its lock: the operating system frees that however the process ends. */
  #lock?: ClassicLevel;

  constructor(path: string) {
    this.path = resolve(path);
    this.uploadsPath = join(this.path, "uploads");
    this.#worldPath = join(this.path, "world.json");
  }

  /** Takes the folder for this process, and gives the world that it holds, if any. */
  async open(): Promise<SavedWorld | undefined> {
    await this.#claim().catch((error: Error) => {
      const cause: NodeJS.ErrnoException = (error.cause as Error | undefined) ?? error;
      const reason = cause.code === "LEVEL_LOCKED" ? "another sandbox is using it" : cause.message;
      throw new Error(`The world cannot be kept in ${this.path}: ${reason}.\n${ADVICE}`, { cause });
    });
    if (!existsSync(this.#worldPath)) return undefined;
    return readWorld(this.#worldPath).catch((cause: Error) => {
      throw new Error(`${cause.message}\nMend that file, or move it away to start afresh.`, { cause });
    });
  }

  save({ generation, world }: Required<SavedWorld>): void {
    replaceFile(this.#worldPath, JSON.stringify({ generation, ...world }));
  }

  async #claim(): Promise<void> {
    const names = existsSync(this.path) ? readdirSync(this.path).filter((name) => !name.startsWith(".")) : [];
    // A reset deletes files, which must never be someone else's.
    if (names.length > 0 && !names.includes(LOCK)) throw new Error("it holds other files");
    this.#lock = new ClassicLevel(join(this.path, LOCK));
    await this.#lock.open();
  }
}
