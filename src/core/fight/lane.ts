/** One kind of work that is never done twice at once. Asked for while it runs, it runs once more afterwards. */
export class Lane {
  #running: Promise<void> | undefined;
  #isAsked = false;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly fail: (error: unknown) => void,
  ) {}

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Resolves once a run that began after this call has ended. A burst of calls gives one run. */
  run(): Promise<void> {
    this.#isAsked = true;
    return (this.#running ??= Promise.resolve().then(() => this.#loop()));
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #loop(): Promise<void> {
    while (this.#isAsked) {
      this.#isAsked = false;
      await this.work().catch(this.fail);
    }
    this.#running = undefined;
  }
}
