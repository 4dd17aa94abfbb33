type Resolve = (isDone: boolean) => void;

/** This user's entries whose fate is still open, each with those who wait to hear it. */
export class Waiters {
  readonly #byEntry = new Map<string, Resolve[]>();

  get ids(): string[] {
    return [...this.#byEntry.keys()];
  }

  expect(id: string): void {
    if (!this.#byEntry.has(id)) this.#byEntry.set(id, []);
  }

  /** Undefined for an entry that is not expected. */
  waitFor(id: string): Promise<boolean> | undefined {
    const waiting = this.#byEntry.get(id);
    return waiting && new Promise((resolve) => waiting.push(resolve));
  }

  /** One entry has become part of another, and shares its fate. */
  join(part: string, whole: string): void {
    this.#byEntry.get(whole)?.push(...(this.#byEntry.get(part) ?? []));
    this.#byEntry.delete(part);
  }

  answer(id: string, isDone: boolean): void {
    for (const resolve of this.#byEntry.get(id) ?? []) resolve(isDone);
    this.#byEntry.delete(id);
  }
}
