/** One save covers a burst of changes. */
const DELAY_MS = 250;

/** Saves soon after each change, and as the process ends. A save that fails is tried again at the next of these. */
export class Autosave {
  /** Why the last save failed, if it did. */
  failure: string | null = null;
  readonly #save: () => void;
  readonly #report: (failure: string | null) => void;
  #timer?: NodeJS.Timeout;

  /** `report` hears when saving stops working, and when it works again. */
  constructor(save: () => void, report: (failure: string | null) => void) {
    this.#save = save;
    this.#report = report;
    process.on("exit", () => {
      if (this.#timer || this.failure) this.now();
    });
  }

  soon(): void {
    this.#timer ??= setTimeout(() => this.now(), DELAY_MS);
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const before = this.failure;
    try {
      this.#save();
      this.failure = null;
    } catch (error) {
      this.failure = (error as Error).message;
    }
    if (this.failure !== before) this.#report(this.failure);
  }
}
