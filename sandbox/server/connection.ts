import type { WebSocket } from "ws";
import type { Notice, Request } from "../common/protocol.js";

/** The line to one page. Each way takes half of `lag`, and keeps its order. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #lag: number;
  #writesLeft = Infinity;

  constructor(socket: WebSocket, lag: number) {
    this.#socket = socket;
    this.#lag = lag;
    socket.on("error", () => socket.terminate());
  }

  /** Whether nothing passes any more, either way. The socket stays open, as it does when a network fails. */
  get isCut(): boolean {
    return this.#writesLeft <= 0;
  }

  cutAfter(writes: number): void {
    this.#writesLeft = writes;
  }

  countWrite(): void {
    this.#writesLeft--;
  }

  send(notice: Notice): void {
    if (this.isCut) return;
    const text = JSON.stringify(notice);
    this.#delay(() => this.#socket.send(text));
  }

  onRequest(listener: (request: Request) => void): void {
    this.#socket.on("message", (text) =>
      this.#delay(() => {
        try {
          if (!this.isCut) listener(JSON.parse(String(text)));
        } catch {
          this.#socket.close(1007, "The server could not read a message.");
        }
      }),
    );
  }

  /** Heard after every request that the page sent before it left. */
  onClose(listener: () => void): void {
    this.#socket.on("close", () => this.#delay(listener));
  }

  /** Node runs timers of one length in the order in which they were set. */
  #delay(task: () => void): void {
    if (this.#lag > 0) setTimeout(task, this.#lag / 2);
    else task();
  }
}
